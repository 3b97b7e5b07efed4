// The table in `.debug_line`, which gives the place in the source of each stretch of code.
import { ByteReader } from "../wasm/bytes.js";

/** It holds from its address to the next row's. Line 0 is code that belongs to no line. */
export interface Row {
  address: number;
  file: number;
  line: number;
  column: number;
  /** The function's arguments are in place from here on. */
  endsPrologue: boolean;
}

const OP = {
  extended: 0,
  copy: 1,
  advanceAddress: 2,
  advanceLine: 3,
  setFile: 4,
  setColumn: 5,
  addConstant: 8,
  endPrologue: 10,
};
const EXTENDED = { endSequence: 1, setAddress: 2 };

const firstRow = (): Row => ({ address: 0, file: 1, line: 1, column: 0, endsPrologue: false });

/** The names of the files, which count from 1, and the rows by address. */
export function readLines(section: Uint8Array): { files: string[]; rows: Row[] } {
  const reader = new ByteReader(section);
  const end = reader.fixed(4) + reader.at;
  // The version, the header's length, and three fields that mean nothing for WebAssembly.
  reader.take(2 + 4 + 3);
  const lineBase = reader.byte() - 256;
  const lineRange = reader.byte();
  const firstSpecial = reader.byte();
  const operandCounts = reader.take(firstSpecial - 1);
  while (reader.text());
  const files = [""];
  for (let name; (name = reader.text());) {
    files.push(name);
    for (let field = 0; field < 3; field++) reader.unsigned();
  }

  const rows: Row[] = [];
  let row = firstRow();
  const addRow = () => {
    rows.push(row);
    row = { ...row, endsPrologue: false };
  };
  const addressStep = (op: number) => Math.floor((op - firstSpecial) / lineRange);
  while (reader.at < end) {
    const op = reader.byte();
    if (op >= firstSpecial) {
      row.address += addressStep(op);
      row.line += lineBase + ((op - firstSpecial) % lineRange);
      addRow();
    } else if (op === OP.extended) {
      const operands = new ByteReader(reader.take(reader.unsigned()));
      const extended = operands.byte();
      if (extended === EXTENDED.endSequence) {
        rows.push({ ...row, line: 0 });
        row = firstRow();
      }
      if (extended === EXTENDED.setAddress) row.address = operands.fixed(4);
    } else if (op === OP.copy) addRow();
    else if (op === OP.advanceAddress) row.address += reader.unsigned();
    else if (op === OP.advanceLine) row.line += reader.signed();
    else if (op === OP.setFile) row.file = reader.unsigned();
    else if (op === OP.setColumn) row.column = reader.unsigned();
    else if (op === OP.addConstant) row.address += addressStep(255);
    else if (op === OP.endPrologue) row.endsPrologue = true;
    else for (let left = operandCounts[op - 1]; left > 0; left--) reader.unsigned();
  }
  return { files, rows: rows.sort((a, b) => a.address - b.address) };
}

/** The row that holds at an address. */
export function rowAt(rows: Row[], address: number): Row | undefined {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rows[middle].address <= address) low = middle + 1;
    else high = middle;
  }
  return rows[low - 1];
}
