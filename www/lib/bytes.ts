// Turning files and links into text, within the limit on text.
import { failure, typeError } from "./errors.js";

export const TEXT_BYTES = 256 * 2 ** 20;

export function tooMuchText(): Error {
  return failure("limit", "Too large: the limit is 256 MiB of text.");
}

/** Unpacks a blob, and stops as soon as it passes the limit. `damaged` is the message if it fails. */
export async function inflate(
  packed: Blob,
  format: CompressionFormat,
  damaged: string,
): Promise<Blob> {
  const reader = packed.stream().pipeThrough(new DecompressionStream(format)).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= TEXT_BYTES;) {
    const { done, value } = await reader.read().catch((cause: unknown) => {
      throw failure("cut-off", damaged, { cause });
    });
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw tooMuchText();
}

/** A file's text, whether or not it is gzipped. */
export async function readText(file: Blob | ArrayBuffer | ArrayBufferView): Promise<string> {
  if (!(file instanceof Blob || file instanceof ArrayBuffer || ArrayBuffer.isView(file))) {
    throw typeError("A file must be a Blob, an ArrayBuffer or bytes. For text, use Board.parse.");
  }
  const blob = file instanceof Blob ? file : new Blob([file as BlobPart]);
  if (blob.size > TEXT_BYTES) throw tooMuchText();
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  const gzipped = first === 0x1f && second === 0x8b;
  return (
    gzipped ? await inflate(blob, "gzip", "The gzip file is cut off or damaged.") : blob
  ).text();
}
