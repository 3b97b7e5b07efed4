export interface Pattern {
  name: string;
  /** Other names that people search for. */
  aliases?: string[];
  kind:
    | "reflector"
    | "still life"
    | "oscillator"
    | "spaceship"
    | "gun"
    | "puffer"
    | "methuselah"
    | "replicator";
  about: string;
  discoverer?: string;
  year?: number;
  /** Generations until it repeats, fires again, repeats its trail or has copied itself. */
  period?: number;
  /** Of a spaceship or puffer, where c is one cell a generation: such as "c/4 diagonal". */
  speed?: string;
  /** Generations until a methuselah settles or dies. */
  lifespan?: number;
  /** A whole RLE file, with its rule. */
  rle: string;
}

/** Puts a header, with the size that the runs come to, on top of an RLE body. */
export function rle(body: string, rule = "B3/S23"): string {
  const spelled = body.replace(/(\d+)(\D)/g, (_, count, cell: string) => cell.repeat(count));
  const rows = spelled.replace("!", "").split("$");
  const width = Math.max(...rows.map((row) => row.length));
  return `x = ${width}, y = ${rows.length}, rule = ${rule}\n${body}\n`;
}
