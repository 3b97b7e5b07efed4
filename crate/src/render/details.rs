//! What JavaScript draws on cells that are large enough.

use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::layers::Cell;

/// The low three bits of a mark. www/worker/frame.ts has the same numbers.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Live = 1,
    Wall = 2,
    Gate = 3,
    Unreachable = 4,
    /// A room that only the field's limit keeps from being reached.
    PastLimit = 6,
}

const KIND_BITS: u8 = 7;
/// Flags in a mark, each with the step to a cell in another gate's region: right, below, or below
/// right, which shares a side on hexagons.
pub(super) const BORDERS: [(u8, (usize, usize)); 3] = [(8, (1, 0)), (16, (0, 1)), (32, (1, 1))];

/// One entry a texel in each buffer, or none at all.
#[derive(Debug, Default)]
pub struct Details {
    pub marks: Buffer<u8>,
    pub weights: Buffer<u8>,
    /// The next step towards a gate, as `3 * (dy + 1) + (dx + 1)`: 4 is none.
    pub arrows: Buffer<u8>,
    /// How much of a heavy room the wavefront has crossed, in 255ths. 0 once it is across.
    pub crossed: Buffer<u8>,
    /// 0 where there is no number to show.
    pub distances: Buffer<f64>,
}

impl Details {
    pub(super) fn reset(&mut self, texels: usize) -> Result<()> {
        for (bytes, blank) in [
            (&mut self.marks, 0),
            (&mut self.weights, 1),
            (&mut self.arrows, 4),
            (&mut self.crossed, 0),
        ] {
            bytes.clear();
            bytes.resize(texels, blank)?;
        }
        self.distances.clear();
        self.distances.resize(texels, 0.0)
    }

    pub(super) fn mark_one(&mut self, index: usize, kind: Kind) {
        self.marks[index] = self.marks[index] & !KIND_BITS | kind as u8;
    }

    pub(super) fn mark(&mut self, cell: Cell, shades: &[u8]) {
        for (mark, _) in self.marks.iter_mut().zip(shades).filter(|(_, shade)| **shade > 0) {
            let kind = match cell {
                Cell::Wall => Kind::Wall,
                Cell::Gate => Kind::Gate,
                _ => Kind::Live,
            };
            *mark = *mark & !KIND_BITS | kind as u8;
        }
    }
}
