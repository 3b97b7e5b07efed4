const MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** A shortcut as this computer's keyboard labels it. */
export const spellKey = (key: string): string => key.replace("Mod", MAC ? "Cmd" : "Ctrl");
