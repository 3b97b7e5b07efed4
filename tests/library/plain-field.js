// Distance fields the slow and obvious way, from what `get` and `weight` say of a board.
import { Cell, INF } from "lifegate";

/** Every `[x, y]` of a board or field, in row order. */
export const places = ({ width, height }) =>
  Array.from({ length: width * height }, (_, cell) => [cell % width, Math.floor(cell / width)]);

export const gatesOf = (board) => places(board).filter((at) => board.get(...at) === Cell.Gate);

/** Values as `distances()` spells them. */
export const asDistances = (values) =>
  values.map((value) => (Number.isNaN(value) ? -1 : Math.min(value, INF)));

const OFFSETS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

export class PlainField {
  constructor(board, { moves = "four", live = "block", cutCorners = false, size = 1, costs } = {}) {
    const { width, height, edges } = board;
    Object.assign(this, { width, height, edges, moves, cutCorners });
    const own = (x, y) => (board.get(x, y) === Cell.Wall ? 0 : board.weight(x, y));
    const cost = (at, cell) => (costs?.call ? costs(...at) : (costs?.[cell] ?? own(...at)));
    const isTaken = (at) => live === "block" && board.get(...at) === Cell.Live;
    this.blocked = places(board).map((at, cell) => cost(at, cell) === 0 || isTaken(at));
    this.weights = places(board).map((at, cell) =>
      costs ? cost(at, cell) || 1 : board.weight(...at),
    );
    const square = places({ width: size, height: size });
    this.blocked = this.blocked.map((_, cell) =>
      square.some((offset) => this.beside(cell, ...offset) === undefined),
    );
  }

  index([x, y]) {
    return y * this.width + x;
  }

  /** The free cell at this offset, if there is one. */
  beside(cell, dx, dy) {
    const { width, height } = this;
    let [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
    if (this.edges === "wrap") [x, y] = [(x + width) % width, (y + height) % height];
    const inside = x >= 0 && y >= 0 && x < width && y < height;
    return inside && !this.blocked[y * width + x] ? y * width + x : undefined;
  }

  /** The legal steps from a cell, as `[cell, length]`. */
  steps(cell) {
    const steps = [];
    for (const [dx, dy] of OFFSETS) {
      const next = this.beside(cell, dx, dy);
      if (next === undefined || next === cell) continue;
      const clear = ![this.beside(cell, dx, 0), this.beside(cell, 0, dy)].includes(undefined);
      if (dx === 0 || dy === 0) steps.push([next, 1]);
      else if (this.moves === "six") {
        if (dx === dy) steps.push([next, 1]);
      } else if (this.moves !== "four" && (clear || this.cutCorners)) {
        steps.push([next, this.moves === "octile" ? Math.SQRT2 : 1]);
      }
    }
    return steps;
  }

  /** The square of the straight distance, the shorter way round on a torus. */
  gap(from, to) {
    const [across, down] = [this.width, this.height].map((size, axis) => {
      const direct = to[axis] - from[axis];
      if (this.edges !== "wrap") return [direct];
      // Among hexagons, many laps of a thin torus can be a short cut.
      const most = this.moves === "six" ? Math.ceil(Math.max(this.width, this.height) / size) : 1;
      return Array.from({ length: 2 * most + 1 }, (_, lap) => direct + (lap - most) * size);
    });
    const slant = this.moves === "six" ? 1 : 0;
    return Math.min(...across.flatMap((x) => down.map((y) => x * x - slant * x * y + y * y)));
  }

  /** What a route's steps cost; Infinity if one is not legal. */
  priceOf(route) {
    const cells = route.map((at) => this.index(at));
    return cells.slice(1).reduce((sum, to, i) => {
      const ways = this.steps(cells[i]).filter(([next]) => next === to);
      return sum + this.weights[cells[i]] * Math.min(...ways.map(([, length]) => length));
    }, 0);
  }

  /** What it costs to reach each cell from a start, which may be blocked. */
  costsFrom(start, limit = Infinity) {
    const costs = this.blocked.map(() => Infinity);
    costs[this.index(start)] = 0;
    const waiting = new Set([this.index(start)]);
    while (waiting.size > 0) {
      const least = [...waiting].reduce((a, b) => (costs[b] < costs[a] ? b : a));
      waiting.delete(least);
      for (const [next, length] of this.steps(least)) {
        const cost = costs[least] + this.weights[least] * length;
        if (cost >= costs[next] || cost > limit) continue;
        costs[next] = cost;
        waiting.add(next);
      }
    }
    return costs;
  }

  /** Dijkstra's algorithm over the cells that `enters` allows: NaN blocked, Infinity unreached. */
  values(goals, { limit = Infinity, enters = () => true } = {}) {
    const values = this.blocked.map((blocked) => (blocked ? NaN : Infinity));
    const waiting = new Set();
    const offer = (cell, value) => {
      if (!(value < values[cell] && value <= limit && enters(cell))) return;
      values[cell] = value;
      waiting.add(cell);
    };
    for (const [x, y, value = 0] of goals) offer(this.index([x, y]), value);
    while (waiting.size > 0) {
      const least = [...waiting].reduce((a, b) => (values[b] < values[a] ? b : a));
      waiting.delete(least);
      for (const [next, length] of this.steps(least)) {
        offer(next, values[least] + this.weights[next] * length);
      }
    }
    return values;
  }
}
