// The encodings that WebAssembly and DWARF share: little-endian words and LEB128.

const decoder = new TextDecoder();

export class ByteReader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++];
  }

  fixed(size: number): number {
    let value = 0;
    for (let index = 0; index < size; index++) value += this.byte() * 256 ** index;
    return value;
  }

  unsigned(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (!(byte & 0x80)) return value;
    }
  }

  signed(): number {
    const start = this.at;
    const value = this.unsigned();
    return this.bytes[this.at - 1] & 0x40 ? value - 128 ** (this.at - start) : value;
  }

  take(size: number): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** Text that ends in a zero. */
  text(): string {
    return decoder.decode(this.take(this.bytes.indexOf(0, this.at) + 1 - this.at).subarray(0, -1));
  }

  /** Text that starts with its length. */
  name(): string {
    return decoder.decode(this.take(this.unsigned()));
  }
}

export function unsigned(value: number): number[] {
  const low = value & 0x7f;
  return value < 0x80 ? [low] : [low | 0x80, ...unsigned(value >>> 7)];
}

export function signed(value: number): number[] {
  const low = value & 0x7f;
  return value >= -0x40 && value < 0x40 ? [low] : [low | 0x80, ...signed(value >> 7)];
}

export class ByteWriter {
  private buffer = new Uint8Array(1 << 16);
  private length = 0;

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.length);
  }

  write(bytes: ArrayLike<number>): void {
    const length = this.length + bytes.length;
    if (length > this.buffer.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.length);
    this.length = length;
  }

  /** Writes what `fill` writes, after its length, which is padded to five bytes. */
  sized(fill: () => void): void {
    const start = this.length;
    this.write([0, 0, 0, 0, 0]);
    fill();
    const size = this.length - start - 5;
    const padded = [0, 7, 14, 21].map((shift) => ((size >>> shift) & 0x7f) | 0x80);
    this.buffer.set(padded, start);
  }
}
