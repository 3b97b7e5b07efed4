// A picture as a board: its dark pixels are walls or live cells.
import type { App } from "../app.js";
import type { Offer } from "../question.js";

const MOST_PIXELS = 2 ** 24;

interface Bitmap {
  name: string;
  width: number;
  height: number;
  /** 1 for each dark pixel, in row order. */
  dark: Uint8Array;
  /** The side of the squares that it is made of, as when a small drawing was enlarged. */
  block: number;
}

interface Choices {
  layer: "walls" | "live";
  inverted: boolean;
  /** Pixels to a cell's side. */
  step: number;
}

async function pixelsOf(file: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(file).catch((cause: unknown) => {
    throw new Error("This picture is damaged, or of a kind that the browser cannot read.", {
      cause,
    });
  });
  try {
    const { width, height } = bitmap;
    if (width * height > MOST_PIXELS) {
      throw new Error("Too large: the limit is 2^24 pixels for a picture.");
    }
    const context = new OffscreenCanvas(width, height).getContext("2d")!;
    // What is transparent counts as paper.
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, width, height);
  } finally {
    bitmap.close();
  }
}

/** Dark is below halfway from the darkest pixel to the lightest. */
function darkPixels({ data }: ImageData): Uint8Array {
  const lightness = new Uint8Array(data.length / 4);
  let darkest = 255;
  let lightest = 0;
  for (let i = 0; i < lightness.length; i++) {
    lightness[i] = (2 * data[4 * i] + 7 * data[4 * i + 1] + data[4 * i + 2]) / 10;
    darkest = Math.min(darkest, lightness[i]);
    lightest = Math.max(lightest, lightness[i]);
  }
  const halfway = darkest === lightest ? 128 : (darkest + lightest) / 2;
  return lightness.map((pixel) => Number(pixel < halfway));
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** The largest side that divides the picture's own, and every place where dark meets light. */
function blockOf(dark: Uint8Array, width: number, height: number): number {
  let block = commonDivisor(width, height);
  for (let i = 0; i < dark.length && block > 1; i++) {
    const x = i % width;
    if (x > 0 && dark[i] !== dark[i - 1]) block = commonDivisor(block, x);
    if (i >= width && dark[i] !== dark[i - width]) block = commonDivisor(block, (i - x) / width);
  }
  return block;
}

/** In the `json` format. */
function boardOf(picture: Bitmap, { layer, inverted, step }: Choices): string {
  const width = picture.width / step;
  const height = picture.height / step;
  const rowBytes = Math.ceil(width / 8);
  const bytes = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isSet = picture.dark[(y * picture.width + x) * step] ^ Number(inverted);
      bytes[y * rowBytes + (x >> 3)] |= isSet << (x % 8);
    }
  }
  const bits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const { name } = picture;
  return JSON.stringify({ lifegate: 1, name, width, height, [layer]: { columns: width, bits } });
}

async function show(app: App, picture: Bitmap, choices: Choices): Promise<void> {
  const { layer, inverted, step } = choices;
  await app.open({ text: boardOf(picture, choices), fillIfWalls: true });
  const again = (label: string, changes: Partial<Choices>): Offer => ({
    label,
    take: () => show(app, picture, { ...choices, ...changes }),
  });
  const shade = inverted ? "light" : "dark";
  const cells = layer === "walls" ? "walls" : "live cells";
  const scale = step > 1 ? `, at ${step}×${step} pixels to a cell` : "";
  app.tell(
    `Opened the picture's ${shade} parts as ${cells}${scale}.`,
    layer === "walls"
      ? again("Read as live cells", { layer: "live" })
      : again("Read as walls", { layer: "walls" }),
    again("Swap dark and light", { inverted: !inverted }),
    ...(step > 1 ? [again("A cell for each pixel", { step: 1 })] : []),
  );
}

export async function openImage(app: App, file: Blob, name: string): Promise<void> {
  const pixels = await pixelsOf(file);
  const { width, height } = pixels;
  const dark = darkPixels(pixels);
  const picture = { name, width, height, dark, block: blockOf(dark, width, height) };
  await show(app, picture, { layer: "walls", inverted: false, step: picture.block });
}
