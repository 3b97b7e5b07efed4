//! Steps a bounded board in place.
//!
//! The board is taken a band of rows at a time. The band is copied to scratch inside a frame of
//! its neighbours, which is all that the kind of edge affects, and the kernel then runs down each
//! column of vectors, from the scratch back to the board. A long run of a large board is handed
//! to `sleeping`, which leaves out the parts that have settled.

mod edges;
mod sleeping;

use bytemuck::{cast, cast_slice};

use self::edges::Seams;
use self::sleeping::Sleeping;
use super::BoundedEngine;
use super::kernel::{Circuit, Job, Kernel, Strip, Vector};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::Layers;
use crate::cells::topology::{Joins, Topology};
use crate::rule::Rule;

/// A band and its copy should fit the nearest cache together.
const BAND_WORDS: usize = 1024;
const MOST_BAND_ROWS: usize = 32;
/// On a narrower board, generating code for Life would take longer than most runs do.
const WIDE: usize = 512;
/// What copying and framing a row costs.
const ROW_COST: u64 = 10;
/// A shorter run would not win back the copying that sleeping takes.
const LONG_RUN: u64 = 64;

#[derive(Debug)]
pub struct Dense {
    topology: Topology,
    kernel: Kernel,
    band_rows: usize,
    /// The row above the band, the band, the row below, and the board's first row as it was. Each
    /// has one more word at either end.
    scratch: Buffer<u64>,
    /// For any joins but a plain torus, which wraps as its rows are framed.
    seams: Option<Seams>,
    /// Only until the run ends.
    sleeping: Option<Sleeping>,
}

impl BoundedEngine for Dense {
    fn plan(&mut self, layers: &Layers, generations_left: u64) {
        if generations_left == 0 {
            self.sleeping = None;
        } else if self.sleeping.is_none()
            && generations_left >= LONG_RUN
            && Sleeping::suits(self.topology)
        {
            // Without memory for it, the run is only slower.
            self.sleeping = Sleeping::new(&layers.live, self.topology).ok();
        }
    }

    fn forget_cells(&mut self) {
        self.sleeping = None;
    }

    fn advance(
        &mut self,
        layers: &mut Layers,
        odd: bool,
        generations: u64,
        budget: &mut Budget,
    ) -> Result<u64> {
        if layers.live.words().is_empty() {
            return Ok(generations);
        }
        if odd != self.kernel.is_odd() {
            self.kernel.turn();
        }
        if let Some(board) = &mut self.sleeping {
            let mut done = 0;
            while done < generations && (done == 0 || !budget.is_spent()) {
                budget.spend(board.step(&mut self.kernel, layers));
                self.kernel.turn();
                done += 1;
            }
            board.write(&mut layers.live);
            budget.spend(layers.live.words().len() as u64 / 2);
            return Ok(done);
        }
        let (rows, columns) = (layers.height() as u64, layers.live.stride() as u64 / 2);
        let cost = rows * ROW_COST + rows.div_ceil(8) * columns * self.kernel.cost();
        let cost = cost + self.seams.as_ref().map_or(0, Seams::cost);
        let done = generations.min((budget.left() / cost).max(1));
        for _ in 0..done {
            self.step(layers);
            self.kernel.turn();
        }
        budget.spend(done * cost);
        Ok(done)
    }
}

impl Dense {
    pub fn new(topology: Topology, rule: &Rule) -> Result<Self> {
        let width = topology.rect().width as usize;
        let pitch = width.div_ceil(128) * 2 + 2;
        let band_rows = (BAND_WORDS / (pitch - 2).max(1)).clamp(8, MOST_BAND_ROWS) / 8 * 8;
        let scratch = Buffer::filled((band_rows + 3) * pitch, 0)?;
        let kernel = if width < WIDE { Kernel::new(rule) } else { Kernel::for_strips(rule) }?;
        Ok(Self {
            topology,
            sleeping: None,
            kernel,
            band_rows,
            scratch,
            seams: Seams::of(topology)?,
        })
    }

    #[inline(never)]
    fn step(&mut self, layers: &mut Layers) {
        let (height, stride) = (layers.height(), layers.live.stride());
        let pitch = stride + 2;
        let wraps = self.topology.joins() == Joins::Torus;
        let (band, first_row) = self.scratch.split_at_mut((self.band_rows + 2) * pitch);
        if wraps {
            frame(first_row, &layers.live, 0, wraps);
            frame(&mut band[..pitch], &layers.live, height - 1, wraps);
        } else {
            first_row.fill(0);
            band[..pitch].fill(0);
        }
        if let Some(seams) = &mut self.seams {
            seams.fetch(&layers.live, &mut band[..pitch], first_row);
        }
        let last_masks = [stride - 2, stride - 1].map(|index| layers.live.word_mask(index));
        for top in (0..height).step_by(self.band_rows) {
            let rows = self.band_rows.min(height - top);
            frame(&mut band[pitch..], &layers.live, top, wraps);
            if let Some(seams) = &self.seams {
                seams.frame(band[pitch..].chunks_exact_mut(pitch), top);
            }
            if top + rows == height {
                band[(rows + 1) * pitch..][..pitch].copy_from_slice(first_row);
            }
            let words = top * stride..(top + rows) * stride;
            let output = &mut layers.live.words_mut()[words.clone()];
            self.kernel.run(Band { framed: cast_slice(band), output, stride });
            if last_masks[1] != u64::MAX {
                for row in output.chunks_mut(stride) {
                    row[stride - 2] &= last_masks[0];
                    row[stride - 1] &= last_masks[1];
                }
            }
            for fixed in [&layers.walls, &layers.gates].into_iter().flatten() {
                for (word, fixed) in output.iter_mut().zip(&fixed.words()[words.clone()]) {
                    *word &= !fixed;
                }
            }
            band.copy_within(rows * pitch..(rows + 1) * pitch, 0);
        }
    }
}

/// Copies as many rows from `top` down as there are and as fit, each between its neighbours to
/// the west and east.
#[inline(never)]
fn frame(framed: &mut [u64], live: &BitGrid, top: usize, wraps: bool) {
    let (width, stride) = (live.width(), live.stride());
    // In wasm a plain copy is a call into the runtime, which costs more than a row's few vectors
    // do. The mask keeps the compiler from making one.
    let all = std::hint::black_box(Vector::splat(u32::MAX));
    let rows = live.words()[top * stride..].chunks_exact(stride);
    for (framed, row) in framed.chunks_exact_mut(stride + 2).zip(rows) {
        for (to, &from) in framed[1..].as_chunks_mut().0.iter_mut().zip(row.as_chunks::<2>().0) {
            *to = cast::<_, [u64; 2]>(cast::<_, Vector>(from) & all);
        }
        (framed[0], framed[stride + 1]) = (0, 0);
        if wraps {
            framed[0] = row[(width - 1) / 64] << (63 - (width - 1) % 64);
            framed[1 + width / 64] |= (row[0] & 1) << (width % 64);
        }
    }
}

struct Band<'a> {
    /// The kernel works in eights, so below a short band this has rows that do not matter.
    framed: &'a [u8],
    output: &'a mut [u64],
    stride: usize,
}

impl Job for Band<'_> {
    type Output = ();

    #[inline(never)]
    fn run(self, circuit: &mut impl Circuit) {
        let (output, _) = self.output.as_chunks_mut::<2>();
        let columns = self.stride / 2;
        let rows = output.len() / columns;
        let pitch = (self.stride + 2) * 8;
        for column in 0..columns {
            // A strip starts one lane before its cells, which follow the frame's word.
            let input = &self.framed[column * 16 + 4..];
            circuit.strip(Strip { input, pitch, output: &mut output[column..], columns, rows });
        }
    }
}
