// The palettes that a board can wear. Each has a light and a dark form.

export const PALETTES = ["default", "ocean", "ember", "forest", "colourblind", "print"] as const;
export type PaletteName = (typeof PALETTES)[number];

export const PALETTE_LABELS: Record<PaletteName, string> = {
  default: "Default",
  ocean: "Ocean",
  ember: "Ember",
  forest: "Forest",
  colourblind: "Colour-blind safe",
  print: "Print",
};

export interface Swatches {
  board: string;
  /** Around a bounded board. */
  backdrop: string;
  live: string;
  wall: string;
  gate: string;
  accent: string;
  /** With history: a newborn cell, one that has just died, and one that died long ago. */
  young: string;
  trail: string;
  envelope: string;
  /** Heavy rooms. */
  mud: string;
  good: string;
  bad: string;
  /** From the gates outwards. */
  heat: string[];
  regions: string[];
}

type Forms = Record<"light" | "dark", Partial<Swatches>>;

// Each heat map changes steadily in lightness, from the gates outwards, so that it reads the same
// with any kind of colour vision. Live cells and numbers stand out on all of it.

/** What every palette starts from. The theme has the rest, where a host's CSS can change it. */
export const COMMON = {
  light: {
    young: "#1273de",
    trail: "#ffb866",
    envelope: "#e4ebf5",
    mud: "#8a5a22",
    good: "#1b7a3d",
    bad: "#c62828",
    heat: ["#fff3b8", "#cfeab0", "#96d5c0", "#7db8dc", "#949ddd"],
    regions: ["#f6d9a0", "#b9def5", "#a9dfcb", "#f7f0a8", "#a9c0e8", "#f2bb9d", "#e8c5da"],
  },
  dark: {
    young: "#56ccff",
    trail: "#8e3f9e",
    envelope: "#1b2644",
    mud: "#b9803c",
    good: "#63d68c",
    bad: "#ff8078",
    heat: ["#4d7f35", "#1f7562", "#235a78", "#2e3c72", "#2a1d4a"],
    regions: ["#6b4e12", "#2a5874", "#115640", "#5c5a22", "#23376e", "#6e3515", "#603a51"],
  },
};

export const FORMS: Record<PaletteName, Forms> = {
  default: { light: {}, dark: {} },
  ocean: {
    light: {
      board: "#f3fafd",
      backdrop: "#dfebf2",
      live: "#0a2e5c",
      wall: "#6f8aa1",
      accent: "#0369a1",
      young: "#0785a8",
      trail: "#86c8f2",
      envelope: "#dbedf9",
    },
    dark: {
      board: "#04101f",
      backdrop: "#020811",
      live: "#f0fbff",
      wall: "#5d7896",
      accent: "#5fc8ff",
      young: "#2ee6f0",
      trail: "#1748d1",
      envelope: "#0a1f4d",
    },
  },
  ember: {
    light: {
      board: "#fff9f0",
      backdrop: "#f1e6d8",
      live: "#43140a",
      wall: "#96806f",
      gate: "#6d28d9",
      accent: "#b3400b",
      young: "#e03e0b",
      trail: "#ffc54d",
      envelope: "#fcebd2",
    },
    dark: {
      board: "#120a08",
      backdrop: "#090403",
      live: "#fff3b0",
      wall: "#86706a",
      gate: "#c4a5ff",
      accent: "#ffab4a",
      young: "#ffa21f",
      trail: "#b3200e",
      envelope: "#37110d",
    },
  },
  forest: {
    light: {
      board: "#f7faf1",
      backdrop: "#e4ebda",
      live: "#12351f",
      wall: "#7b8a72",
      accent: "#2b6e34",
      young: "#2f8f2b",
      trail: "#dccf62",
      envelope: "#e5efd2",
    },
    dark: {
      board: "#08120d",
      backdrop: "#040906",
      live: "#eaffdf",
      wall: "#667f70",
      accent: "#8be28f",
      young: "#7af04f",
      trail: "#127268",
      envelope: "#0f2c25",
    },
  },
  // Blue against orange and yellow, which every common kind of colour vision tells apart.
  colourblind: {
    light: {
      board: "#ffffff",
      backdrop: "#ececec",
      live: "#000000",
      wall: "#808080",
      gate: "#c45200",
      accent: "#0065a0",
      young: "#0072b2",
      trail: "#f0b03a",
      envelope: "#ebebeb",
      good: "#0065a0",
      bad: "#c45200",
      heat: ["#fff6bd", "#e8dda8", "#c5c6b8", "#9db2cf", "#7a9fdb"],
      regions: ["#f5cf80", "#b5dff7", "#fbf7c0", "#7fb2d8", "#e3e3e3", "#d9a06b", "#b9a9c9"],
    },
    dark: {
      board: "#000000",
      backdrop: "#161616",
      live: "#ffffff",
      wall: "#8a8a8a",
      gate: "#ffab1f",
      accent: "#56b4e9",
      young: "#56b4e9",
      trail: "#9c5c00",
      envelope: "#262626",
      good: "#56b4e9",
      bad: "#ffab1f",
      heat: ["#7a6f2a", "#5f5f47", "#434d63", "#243a6b", "#0d2252"],
      regions: ["#7a5500", "#1f5878", "#3a3a3a", "#6d6a30", "#13285e", "#4d2800", "#5c5470"],
    },
  },
  print: {
    light: {
      board: "#ffffff",
      backdrop: "#ffffff",
      live: "#000000",
      wall: "#6b6b6b",
      gate: "#000000",
      accent: "#333333",
      young: "#5c5c5c",
      trail: "#bdbdbd",
      envelope: "#ececec",
      mud: "#555555",
      good: "#000000",
      bad: "#000000",
      heat: ["#ffffff", "#ededed", "#dadada", "#c6c6c6", "#b0b0b0"],
      regions: ["#ffffff", "#cfcfcf", "#ececec", "#b5b5b5", "#dedede", "#c2c2c2", "#f5f5f5"],
    },
    dark: {
      board: "#000000",
      backdrop: "#000000",
      live: "#ffffff",
      wall: "#949494",
      gate: "#ffffff",
      accent: "#d6d6d6",
      young: "#b3b3b3",
      trail: "#575757",
      envelope: "#202020",
      mud: "#aaaaaa",
      good: "#ffffff",
      bad: "#ffffff",
      heat: ["#5c5c5c", "#484848", "#353535", "#232323", "#101010"],
      regions: ["#000000", "#424242", "#1f1f1f", "#5c5c5c", "#303030", "#4f4f4f", "#121212"],
    },
  },
};
