// Random actions, through the page's own keys, pointer events and controls.

/** Runs in the page. Each action is three numbers. Returns the errors shown, which no question is. */
export async function act(app, { actions, pointerType }) {
  const root = document.querySelector("lifegate-playground").shadowRoot;
  const canvas = root.querySelector("lifegate-canvas").shadowRoot.querySelector("canvas");
  const pick = (choices, number) => choices[number % choices.length];
  const loose = { bubbles: true, composed: true };
  const key = (key, ctrlKey) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, ...loose }));
  const point = (type, number, pointerId = 1) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const at = { clientX: left + (number % width), clientY: top + ((number >> 11) % height) };
    canvas.dispatchEvent(new PointerEvent(type, { ...at, pointerType, pointerId, ...loose }));
  };
  const within = (parent, selector) =>
    [...parent.querySelectorAll("*")].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? within(element.shadowRoot, selector) : []),
    ]);
  const tap = (control) => {
    control?.dispatchEvent(new PointerEvent("pointerdown", { pointerType, ...loose }));
    control?.click();
  };
  /** Leaves the text in the box, for whatever comes next to deal with. */
  const type = (box, text) => {
    if (!box) return;
    box.focus();
    box.value = text;
    box.dispatchEvent(new InputEvent("input", loose));
  };
  const pinch = (a, b) => {
    point("pointerdown", a);
    point("pointerdown", b, 2);
    point("pointermove", a + b, 2);
    point("pointerup", a + b, 2);
    point("pointerup", a);
  };
  const TEXTS = ["bo$2bo$3o!", "[[0,1,1],[1,1,0]]", "#####\n#G..#\n#####", "b2o$2o$bo!"];
  const RULES = ["B3/S23", "B36/S23", "B3/S2-i34q", "B2/S34H"];
  const moves = [
    (a, b) => [point("pointerdown", a), point("pointermove", b), point("pointerup", b)],
    (a) => [point("pointerdown", a), point("pointerup", a)],
    (a, b) => (pointerType === "touch" ? pinch(a, b) : point("pointermove", a)),
    (a) => key(pick([..."12345678"], a)),
    (a) => key(pick([" ", " ", "Enter", "b", "r", "g", "n", "f", "Escape"], a)),
    (a) => key(pick([..."<>xy[]d+-", "Delete", "ArrowUp", "ArrowLeft"], a)),
    (a) => key(pick([..."zzya"], a), true),
    (a) => app.update({ panel: pick([null, "share", "setup", "field", "field", "files"], a) }),
    (a) => app.apply({ type: "rule", rule: pick(RULES, a) }),
    (a, b) => {
      const area = { x: 0, y: 0, width: 1 + (a % 130), height: 1 + (b % 70) };
      const edges = pick(["dead", "wrap"], b >> 8);
      const command = a % 5 ? { type: "bound", area, edges } : { type: "unbound" };
      return app.attempt(() => app.apply(command));
    },
    (a) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pick(TEXTS, a));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, ...loose }));
    },
    (a) => tap(pick([...root.querySelectorAll(".bar button:not([title^=P], [title^=C])")], a)),
    (a) => tap(pick(within(root, "[type=radio], [type=checkbox]"), a)),
    (a, b) =>
      type(
        pick(within(root, "lifegate-box [type=number]"), a),
        pick(["", "2", "9", "300", "-1"], b),
      ),
  ];
  const errors = [];
  const watching = new AbortController();
  app.board.on("error", ({ message, offers }) => offers ?? errors.push(message), watching.signal);
  for (const [index, [move, a, b]] of actions.entries()) {
    await pick(moves, move)(a, b);
    await app.board.ask("status");
    if (index % 4 === 0) await new Promise(requestAnimationFrame);
  }
  watching.abort();
  app.player.pause();
  // Flooding the open plane is rightly refused.
  return errors.filter((message) => !message.startsWith("Nothing encloses"));
}
