/** Spaces in place of a text, so that all that follows keeps its line and its offset. */
export const blank = (text: string): string => text.replace(/[^\n]/g, " ");

export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split("\n").length;
