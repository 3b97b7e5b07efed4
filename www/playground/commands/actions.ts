// Everything that a button or a key can do. Bars, keys and the help panel all read this table.
import * as icons from "lucide";
import type { Speed } from "../../client/player.js";
import type { Tool } from "../../view/toolbox.js";
import { CellIcon, GateIcon, WallIcon } from "../../view/icon.js";
import type { Turn } from "../../worker/commands.js";
import type { App, PanelName } from "../app.js";
import { copy, cut, paste } from "../files/clipboard.js";
import { saveBoard } from "../export/text.js";
import { clearBoard } from "./new-board.js";
import { chooseAndOpen } from "../files/dropped.js";
import { chooseTool, randomFill, selectAll, toggleField } from "./shape.js";
import { faster, slower } from "./speeds.js";
import { nextSoup } from "../study/soups.js";

export interface Action {
  label: string;
  icon?: icons.IconNode;
  /** The first is the one shown. "Mod" is Ctrl, or Cmd on a Mac. */
  keys?: string[];
  run(app: App): unknown;
  enabled?(app: App): boolean;
  pressed?(app: App): boolean;
}

const hasRun = ({ board: { status } }: App): boolean => status.generation > status.origin;
const hasArea = ({ selection }: App): boolean => selection.area !== null && !selection.floating;
const hasPiece = ({ selection }: App): boolean => Boolean(selection.area ?? selection.floating);

export function setSpeed(app: App, speed: Speed): void {
  app.player.speed = speed;
  app.update({});
}

export const TIME = {
  play: { label: "Play", icon: icons.Play, keys: ["Enter"], run: (app) => app.player.toggle() },
  step: {
    label: "Step",
    icon: icons.StepForward,
    keys: ["Space"],
    run: (app) => app.player.step(1n),
  },
  back: {
    label: "Back",
    icon: icons.StepBack,
    keys: ["B"],
    run: (app) => app.player.step(-1n),
    enabled: hasRun,
  },
  reset: {
    label: "Reset",
    icon: icons.RotateCcw,
    keys: ["R"],
    run: (app) => (hasRun(app) ? app.player.reset() : app.player.pause()),
  },
  faster: {
    label: "Faster",
    keys: ["+", "="],
    run: (app) => setSpeed(app, faster(app.player.speed)),
  },
  slower: {
    label: "Slower",
    keys: ["-", "_"],
    run: (app) => setSpeed(app, slower(app.player.speed)),
  },
  fill: {
    label: "Fill gates",
    keys: ["G"],
    run: toggleField,
    pressed: (app) => app.board.status.fill !== null,
  },
} satisfies Record<string, Action>;

const tool = (name: Tool, label: string, icon: icons.IconNode, key: string): Action => ({
  ...{ label, icon, keys: [key] },
  run: (app) => chooseTool(app, name),
  pressed: (app) => app.toolbox.brush.tool === name,
});

function toggleBrush(app: App): void {
  if (!app.brushOpen && ["select", "pan", "note"].includes(app.toolbox.brush.tool))
    app.toolbox.choose({ tool: "cell" });
  app.update({ brushOpen: !app.brushOpen });
}

export const TOOLS = {
  cell: tool("cell", "Cell", CellIcon, "1"),
  wall: tool("wall", "Wall", WallIcon, "2"),
  gate: tool("gate", "Gate", GateIcon, "3"),
  erase: tool("erase", "Erase", icons.Eraser, "4"),
  weight: tool("weight", "Weight", icons.Weight, "5"),
  select: tool("select", "Select", icons.SquareDashed, "6"),
  pan: tool("pan", "Pan", icons.Hand, "7"),
  note: tool("note", "Note", icons.MessageSquareText, "9"),
} satisfies Record<string, Action>;

export const BRUSH: Action = {
  label: "Brush",
  icon: icons.Shapes,
  keys: ["8"],
  run: toggleBrush,
  pressed: (app) => app.brushOpen,
};

export const EDIT = {
  undo: {
    label: "Undo",
    icon: icons.Undo2,
    keys: ["Mod+Z"],
    run: (app) => app.apply({ type: "undo" }),
    enabled: (app) => app.board.status.canUndo || app.selection.floating !== null,
  },
  redo: {
    label: "Redo",
    icon: icons.Redo2,
    keys: ["Mod+Shift+Z", "Mod+Y"],
    run: (app) => app.apply({ type: "redo" }),
    enabled: (app) => app.board.status.canRedo,
  },
  random: { label: "Random fill", icon: icons.Dices, keys: ["N"], run: randomFill },
  clear: { label: "Clear", icon: icons.Trash2, run: clearBoard },
} satisfies Record<string, Action>;

export const NEXT_SOUP: Action = { label: "Next soup", keys: ["Shift+N"], run: nextSoup };

export const VIEW = {
  zoomOut: {
    label: "Zoom out",
    icon: icons.ZoomOut,
    keys: ["["],
    run: (app) => app.view.framing.move((camera) => camera.zoomBy(-1)),
  },
  zoomIn: {
    label: "Zoom in",
    icon: icons.ZoomIn,
    keys: ["]"],
    run: (app) => app.view.framing.move((camera) => camera.zoomBy(1)),
  },
  fit: { label: "Fit", icon: icons.Maximize, keys: ["F"], run: (app) => app.view.framing.fit() },
  follow: {
    ...{ label: "Follow", icon: icons.LocateFixed, keys: ["Shift+F"] },
    run: ({ view }) => view.framing.follow(!view.framing.follows),
    enabled: (app) => !app.board.status.size,
    pressed: (app) => app.view.framing.follows,
  },
} satisfies Record<string, Action>;

const turn = (label: string, icon: icons.IconNode, key: string, turn: Turn): Action => ({
  ...{ label, icon, keys: [key], enabled: hasPiece },
  run: (app) => app.selection.turn(turn),
});

export const TURNS = {
  left: turn("Rotate left", icons.RotateCcwSquare, "<", "left"),
  right: turn("Rotate right", icons.RotateCwSquare, ">", "right"),
  flipX: turn("Flip left to right", icons.FlipVertical2, "X", "flipX"),
  flipY: turn("Flip top to bottom", icons.FlipHorizontal2, "Y", "flipY"),
  advance: {
    label: "Advance one generation",
    icon: icons.ChevronsRight,
    keys: ["A"],
    run: (app) => app.apply({ type: "advance" }),
    enabled: hasPiece,
  } satisfies Action,
};

export const PLACE: Action = {
  label: "Place",
  icon: icons.Check,
  keys: ["Enter"],
  run: (app) => app.selection.place(),
};

export const SELECTION = {
  all: {
    label: "Select all",
    icon: icons.SquareDashedMousePointer,
    keys: ["Mod+A"],
    run: selectAll,
  },
  cut: { label: "Cut", icon: icons.Scissors, keys: ["Mod+X"], run: cut, enabled: hasArea },
  copy: { label: "Copy", icon: icons.Copy, keys: ["Mod+C"], run: copy, enabled: hasArea },
  paste: { label: "Paste", icon: icons.ClipboardPaste, keys: ["Mod+V"], run: paste },
  inside: {
    label: "Clear inside",
    icon: icons.SquareX,
    keys: ["Delete", "Backspace"],
    run: (app) => app.selection.clearInside(),
    enabled: hasArea,
  },
  outside: {
    label: "Clear outside",
    icon: icons.Crop,
    keys: ["Shift+Delete", "Shift+Backspace"],
    run: (app) => app.selection.clearOutside(),
    enabled: hasArea,
  },
} satisfies Record<string, Action>;

const panel = (name: PanelName, label: string, icon: icons.IconNode, keys?: string[]): Action => ({
  ...{ label, icon, keys },
  run: (app) => app.update({ panel: app.panel === name ? null : name }),
  pressed: (app) => app.panel === name,
});

/** It opens from the Note tool's bar, and from a pattern's title. */
export const NOTES_PANEL = panel("notes", "Notes and tour", icons.NotebookPen);

export const PANELS: Record<Exclude<PanelName, "notes">, Action> = {
  learn: panel("learn", "Learn", icons.GraduationCap),
  library: panel("library", "Library", icons.LayoutGrid, ["L"]),
  study: panel("study", "Study", icons.Microscope, ["I"]),
  setup: panel("setup", "Setup", icons.SlidersHorizontal),
  field: panel("field", "Field", icons.Route),
  files: panel("files", "Files", icons.FolderOpen),
  share: panel("share", "Share", icons.Share2),
  help: panel("help", "Help", icons.CircleQuestionMark, ["?"]),
};

/** Puts away the topmost thing that is in the way. */
function dismiss(app: App): void {
  if (app.menuOpen) app.update({ menuOpen: false });
  else if (app.toolbox.pressed) app.toolbox.cancel();
  else if (hasPiece(app)) app.selection.dismiss();
  else if (app.noteTool.selected) app.noteTool.select(-1);
  else if (app.tour.index >= 0) app.tour.leave();
  else if (app.player.journey) app.player.pause();
  else if (app.notice) app.update({ notice: null });
  else if (app.panel) app.update({ panel: null });
  else if (app.brushOpen) toggleBrush(app);
  else if (app.welcoming) app.update({ welcoming: false });
  else app.emit("toBoard");
}

export const PAGE = {
  open: {
    label: "Open a file",
    icon: icons.FolderOpen,
    keys: ["Mod+O"],
    run: chooseAndOpen,
  },
  save: {
    label: "Save a file",
    icon: icons.Download,
    keys: ["Mod+S"],
    run: (app) => saveBoard(app.board),
  },
  dismiss: { label: "Cancel or close", icon: icons.X, keys: ["Escape"], run: dismiss },
} satisfies Record<string, Action>;

export const GROUPS: Record<string, Action[]> = {
  Running: [...Object.values(TIME), NEXT_SOUP],
  Tools: [...Object.values(TOOLS), BRUSH],
  Editing: [EDIT, SELECTION, TURNS].flatMap(Object.values),
  View: Object.values(VIEW),
  Page: [PANELS, PAGE].flatMap(Object.values),
};
