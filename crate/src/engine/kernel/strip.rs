//! One column of vectors in a band of a bounded board.

use bytemuck::{cast, pod_read_unaligned};

use super::{Circuit, Row};

/// A row's vector, and the same moved one lane either way, overlap in this many bytes.
pub const ROW_BYTES: usize = 24;
/// From one of those three to the next.
pub const LANE_BYTES: usize = 4;

pub struct Strip<'a> {
    /// From one lane before the row above the first. Circuits work in eights, so this goes on to
    /// the row below a multiple of eight, whatever those rows hold.
    pub input: &'a [u8],
    /// Bytes from one row of the input to the next.
    pub pitch: usize,
    /// From the first row's vector.
    pub output: &'a mut [[u64; 2]],
    /// Vectors from one row of the output to the next.
    pub columns: usize,
    pub rows: usize,
}

impl Strip<'_> {
    #[inline(always)]
    pub(super) fn by_eights(self, circuit: &mut impl Circuit) {
        let Self { input, pitch, output, columns, rows } = self;
        let row = |input: &[u8], y: usize| {
            let bytes = &input[y * pitch..][..ROW_BYTES];
            let vector = |lane: usize| pod_read_unaligned(&bytes[lane * LANE_BYTES..][..16]);
            Row::between(vector(0), vector(1), vector(2))
        };
        // Takes the last eight rows when fewer than eight of them exist.
        let mut spare = [[0; 2]; 8];
        let mut window = circuit.start(row(input, 0), row(input, 1));
        for top in (0..rows).step_by(8) {
            let is_short = top + 8 > rows;
            let output = &mut output[top * columns..];
            let step = if is_short { 1 } else { columns };
            let target = if is_short { &mut spare[..] } else { &mut *output };
            // Slicing to the exact lengths here spares each of the eight rows its bounds checks.
            let below = &input[(top + 2) * pitch..][..7 * pitch + ROW_BYTES];
            let target = &mut target[..7 * step + 1];
            circuit.eight(
                &mut window,
                |i| row(below, i),
                |i, cells| target[i * step] = cast(cells),
            );
            if is_short {
                for (to, from) in output.iter_mut().step_by(columns).zip(spare).take(rows - top) {
                    *to = from;
                }
            }
        }
    }
}
