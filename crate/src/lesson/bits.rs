//! Life a row at a time, through the kernel's own circuit.

use super::{Matrix, Trace};
use crate::base::geometry::Point;
use crate::engine::kernel::Wires;

/// Seven steps a row. Each word of the listing is a table one row high; the answer is `board`.
pub(super) fn trace(board: &Matrix) -> Trace {
    let size = board.rect();
    let word = |y| board.find(1).filter(|at| at.y == y).fold(0, |word, at| word | 1 << at.x);
    let bit = |word: u32, x: i64| (word >> x & 1) as i32;
    let mut trace = Trace::start(board, &[]);
    for y in 0..size.height {
        let Wires { rows: [up, row, down], sums: [u, s, d, units], two_or_three, next } =
            Wires::of([word(y - 1), word(y), word(y + 1)]);
        let stages: [(_, &[_]); 7] = [
            ("rows", &[("up", up[1]), ("row", row[1]), ("down", down[1])]),
            ("up", &[("up << 1", up[0]), ("up >> 1", up[2]), ("u1", u[0]), ("u2", u[1])]),
            ("sides", &[("row << 1", row[0]), ("row >> 1", row[2]), ("s1", s[0]), ("s2", s[1])]),
            ("down", &[("down << 1", down[0]), ("down >> 1", down[2]), ("d1", d[0]), ("d2", d[1])]),
            ("ones", &[("odd", units[0]), ("carry", units[1])]),
            ("twos", &[("oneTwo", two_or_three)]),
            ("decide", &[("next", next)]),
        ];
        for (line, words) in stages {
            for x in 0..size.width {
                for &(table, word) in words {
                    trace.write(table, Point::new(x, 0), bit(word, x));
                }
                if line == "decide" {
                    trace.write("board", Point::new(x, y), bit(next, x));
                }
            }
            trace.step(line, Point::new(0, y), 0);
        }
    }
    trace.done()
}
