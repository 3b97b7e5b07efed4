// Reads a WebAssembly module as far as placing probes needs, and writes it out again.
import { ByteReader, ByteWriter, unsigned } from "./bytes.js";

export const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];

const SECTION = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
};
const HEADER_SIZE = 8;
const FUNCTION_NAMES = 1;
export const EXPORT_KIND = { function: 0, global: 3 };

export interface Signature {
  parameters: number[];
  results: number[];
}

export interface WasmFunction {
  index: number;
  /** As C++ writes it, with its parameters. */
  name: string;
  signature: Signature;
  /** Its locals and then its instructions. An import has none. */
  body: Uint8Array;
  /** Where the body starts in the code section, which is how debug information counts. */
  address: number;
}

export interface Export {
  name: string;
  kind: number;
  index: number;
}

export interface Changes {
  bodies: Map<WasmFunction, Uint8Array>;
  /** How many mutable `i32` globals to add. They start as 0. */
  globals: number;
  exports: Export[];
}

const listOf = <T>(reader: ByteReader, read: (reader: ByteReader) => T): T[] =>
  Array.from({ length: reader.unsigned() }, () => read(reader));

export class WasmModule {
  readonly signatures: Signature[];
  /** The imports come first. */
  readonly functions: WasmFunction[] = [];
  readonly exports: Export[];
  readonly globalCount: number;
  /** The indexes of the functions that may be called through a pointer. */
  readonly table: number[];
  readonly custom: Record<string, Uint8Array> = {};

  private readonly sections = new Map<number, Uint8Array>();

  constructor(private readonly wasm: Uint8Array) {
    for (const reader = new ByteReader(wasm, HEADER_SIZE); !reader.isDone;) {
      const id = reader.byte();
      const content = new ByteReader(reader.take(reader.unsigned()));
      if (id === SECTION.custom) this.custom[content.name()] = content.bytes.subarray(content.at);
      else this.sections.set(id, content.bytes);
    }
    this.signatures = this.list(SECTION.type, (reader) => {
      reader.byte();
      const [parameters, results] = [0, 1].map(() => [...reader.take(reader.unsigned())]);
      return { parameters, results };
    });
    this.readFunctions();
    this.exports = this.list(SECTION.export, (reader) => {
      return { name: reader.name(), kind: reader.byte(), index: reader.unsigned() };
    });
    this.globalCount = this.reader(SECTION.global).unsigned();
    // The linker writes one segment: its flags, `i32.const 1`, `end`, and the functions.
    this.table = this.list(SECTION.element, (reader) => {
      reader.take(4);
      return listOf(reader, () => reader.unsigned());
    }).flat();
  }

  /** The index of an exported function or global. */
  exported(name: string): number {
    return this.exports.find((one) => one.name === name)!.index;
  }

  /** The changed module, without the custom sections, which would no longer be true. */
  write({ bodies, globals, exports }: Changes): Uint8Array<ArrayBuffer> {
    const out = new ByteWriter();
    const extend = (id: number, entries: number[][]) => {
      const reader = this.reader(id);
      out.write(unsigned(reader.unsigned() + entries.length));
      out.write(reader.bytes.subarray(reader.at));
      out.write(entries.flat());
    };
    const zero = [I32, 1, 0x41, 0, 0x0b];
    const exportEntry = ({ name, kind, index }: Export) => {
      return [name.length, ...new TextEncoder().encode(name), kind, ...unsigned(index)];
    };
    const writeCode = () => {
      const defined = this.functions.filter(({ body }) => body.length > 0);
      out.write(unsigned(defined.length));
      for (const one of defined) out.sized(() => out.write(bodies.get(one) ?? one.body));
    };

    out.write(this.wasm.subarray(0, HEADER_SIZE));
    for (const [id, bytes] of this.sections) {
      out.write([id]);
      out.sized(() => {
        if (id === SECTION.global) extend(id, Array(globals).fill(zero));
        else if (id === SECTION.export) extend(id, exports.map(exportEntry));
        else if (id === SECTION.code) writeCode();
        else out.write(bytes);
      });
    }
    return out.bytes;
  }

  private reader(id: number): ByteReader {
    return new ByteReader(this.sections.get(id) ?? Uint8Array.of(0));
  }

  private list<T>(id: number, read: (reader: ByteReader) => T): T[] {
    return listOf(this.reader(id), read);
  }

  private readFunctions(): void {
    const add = (name: string, type: number, body: Uint8Array, address: number) => {
      const index = this.functions.length;
      this.functions.push({ index, name, signature: this.signatures[type], body, address });
    };
    // Clang imports only functions.
    this.list(SECTION.import, (reader) => {
      const [, name, , type] = [reader.name(), reader.name(), reader.byte(), reader.unsigned()];
      add(name, type, new Uint8Array(), 0);
    });
    const types = this.list(SECTION.function, (reader) => reader.unsigned()).values();
    this.list(SECTION.code, (reader) => {
      const body = reader.take(reader.unsigned());
      add("", types.next().value!, body, reader.at - body.length);
    });

    for (const reader = new ByteReader(this.custom.name); !reader.isDone;) {
      const [id, names] = [reader.byte(), new ByteReader(reader.take(reader.unsigned()))];
      if (id !== FUNCTION_NAMES) continue;
      listOf(names, () => {
        const [one, name] = [this.functions[names.unsigned()], names.name()];
        one.name ||= name;
      });
    }
  }
}
