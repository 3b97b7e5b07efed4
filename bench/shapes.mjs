// Valid texts that grow along one axis: each takes a size, and gives about that many characters.
// A reader that looks back, or looks ahead more than once, is slow on at least one of them.

const fill = (piece, size) => piece.repeat(size / piece.length);

function numbered(line, size) {
  const lines = [];
  for (let length = 0; length < size; length += lines.at(-1).length + 1) {
    lines.push(line(lines.length + 1));
  }
  return lines.join("\n");
}

/** Leaves, and then each four nodes under a parent, up to one root. */
function macrocell(size) {
  const lines = Array.from({ length: size / 12 }, () => ".*$*$");
  for (let level = 4, first = 1; first < lines.length; level++) {
    for (const last = lines.length; first <= last; first = Math.min(first + 4, last + 1)) {
      const quadrants = [0, 1, 2, 3].map((index) => (first + index <= last ? first + index : 0));
      lines.push(`${level} ${quadrants.join(" ")}`);
    }
  }
  return `[M2]\n${lines.join("\n")}`;
}

export const SHAPES = {
  "RLE, one row": (size) => `${fill("o2b", size)}!`,
  "RLE, one column": (size) => `x = 1, y = 1\n${fill("o$\n", size)}!`,
  "RLE, long runs": (size) => `${fill(`${"5000o$".padEnd(60)}`, size)}!`,
  "RLE, comments": (size) => `${fill("#C x\n", size)}x = 1, y = 1\no!`,
  "RLE, header settings": (size) => `x = 1, y = 1, ${fill("h = 1, ", size)}rule = Life\no!`,
  "RLE, titles": (size) => `${fill("type words\n\n", size)}x = 1, y = 1\no!`,
  plaintext: (size) => `!\n${fill(".O.OO..O\n", size)}`,
  "Life 1.06": (size) => `#Life 1.06\n${numbered((n) => `${(n * 7919) % 1009} ${n >> 6}`, size)}`,
  macrocell,
  apgcode: (size) => `xs1_${fill("1v", size)}`,
  "nested matrix": (size) => `[${fill(`[${"INF,-1,0,".repeat(20)}],`, size)}]`,
  "matrix, one row": (size) => fill("0 1 ", size),
  "matrix, titles": (size) => `${fill("[ a title\n", size)}0,1\n1,0`,
  "matrix, trailing commas": (size) => `0,1\n1,0${fill(",", size)}`,
  CSV: (size) => fill(`${"INF;-1;0;".repeat(20)}\r\n`, size),
  maze: (size) => fill(`${"#. G".repeat(20)}\n`, size),
  "Moving AI": (size) =>
    `type octile\nheight ${size / 100}\nwidth 99\nmap\n${fill(`${".@T".repeat(33)}\n`, size)}`,
  Tiled: (size) =>
    `{"width":100,"height":${size / 200},"layers":[{"data":[${fill("0,1,", size).slice(0, -1)}]}]}`,
  "json, keys": (size) => `{"lifegate":1${fill(',"other":[{}]', size)}}`,
  "json, escapes": (size) => `{"lifegate":1,"live":"${fill("ob\\n", size)}"}`,
};
