//! A long run of a large bounded board, in which only the parts near a change are stepped.
//!
//! Two generations are kept, each inside a frame of its neighbours, and a step overwrites the
//! older. The board is cut into *blocks* of 128×8 cells. As with the plane's tiles, a block that is
//! not awake already holds its next generation, so still lifes and blinkers cost nothing. While
//! nearly all blocks are awake, looking for changes would only cost time, and is seldom done.
//!
//! A row starts with one spare vector, whose high word is the frame to its west. The low word is
//! the frame to the east of the row before.

use bytemuck::{cast, cast_slice, cast_slice_mut};

use crate::Result;
use crate::base::memory::{self, Buffer};
use crate::cells::bit_grid::{BitGrid, set_bits};
use crate::cells::layers::Layers;
use crate::cells::topology::{Joins, Topology};
use crate::engine::kernel::{Circuit, Job, Kernel, Strip, Vector, eight_times};

type Words = [u64; 2];

const BLOCK_ROWS: usize = 8;
/// A *band* is as many blocks high as a byte has bits.
const BAND_BLOCKS: usize = 8;
const BAND_ROWS: usize = BAND_BLOCKS * BLOCK_ROWS;

/// A smaller board gains little, and a larger one would take much memory.
const CELLS: std::ops::RangeInclusive<i64> = 1 << 16..=1 << 24;
/// Below this, fetching the frame of a joined board is a large part of a step.
const LEAST_JOINED_SIDE: i64 = 512;
/// While more than this share of the blocks are awake, all are stepped.
const BUSY: f64 = 0.7;
/// How many generations such a board runs before changes are looked for again.
const BLIND_STEPS: u32 = 31;
/// What looking for changes in a block costs.
const WATCHING_COST: u64 = 10;

#[derive(Debug)]
pub struct Sleeping {
    layout: Layout,
    now: Buffer<Words>,
    /// The generation before `now`, turning into the one after.
    next: Buffer<Words>,
    awake: Awake,
    waking: Awake,
    /// Each cell of the frame that shows a cell of the board, and that cell, as bits of a buffer.
    seams: Buffer<[u32; 2]>,
    /// How many more generations are stepped whole.
    blind_steps: u32,
}

#[derive(Clone, Copy, Debug)]
struct Layout {
    height: usize,
    /// Vectors of cells in a row.
    columns: usize,
    /// The cells of the last of those that are on the board.
    last_mask: Vector,
}

impl Layout {
    fn pitch(self) -> usize {
        self.columns + 1
    }

    fn index(self, column: usize, y: usize) -> usize {
        (y + 1) * self.pitch() + 1 + column
    }

    fn bit(self, x: i64, y: i64) -> u32 {
        (128 * ((y + 1) * self.pitch() as i64 + 1) + x) as u32
    }
}

/// A byte for each column of each band, with a bit for each of its blocks. A ring of bytes that
/// are never stepped lies around them.
#[derive(Debug)]
struct Awake {
    blocks: Buffer<u8>,
    pitch: usize,
}

impl Awake {
    fn new(layout: Layout) -> Result<Self> {
        let pitch = layout.columns + 2;
        Ok(Self {
            blocks: Buffer::filled(pitch * (layout.height.div_ceil(BAND_ROWS) + 2), 0)?,
            pitch,
        })
    }

    fn index(&self, band: usize, column: usize) -> usize {
        (band + 1) * self.pitch + column + 1
    }

    /// Bit 0 of `blocks` is the last block of the band above, and bit 9 the first of the one below.
    #[inline(always)]
    fn wake(&mut self, index: usize, blocks: u32) {
        self.blocks[index - self.pitch] |= (blocks << 7) as u8;
        self.blocks[index] |= (blocks >> 1) as u8;
        self.blocks[index + self.pitch] |= (blocks >> 9) as u8;
    }

    /// Wakes the blocks beside a cell of the frame.
    #[cold]
    fn wake_beside(&mut self, bit: u32, layout: Layout) {
        let row_bits = 128 * layout.pitch();
        // Counted from the frame's corner, which is one cell before the first.
        let from_corner = bit as usize - 127;
        let (x, y) = (from_corner % row_bits, from_corner / row_bits);
        for y in [y.saturating_sub(2), y.min(layout.height - 1)] {
            for column in [x.saturating_sub(2) / 128, x / 128] {
                let index = self.index(y / BAND_ROWS, column);
                self.blocks[index] |= 1 << (y % BAND_ROWS / BLOCK_ROWS);
            }
        }
    }
}

impl Sleeping {
    pub fn suits(topology: Topology) -> bool {
        let board = topology.rect();
        let cells = board.width * board.height;
        let is_joined = topology.joins() != Joins::Dead;
        let least_side = if is_joined { LEAST_JOINED_SIDE } else { BAND_ROWS as i64 };
        CELLS.contains(&cells)
            && board.width.min(board.height) >= least_side
            && cells as usize <= memory::available()
    }

    pub fn new(live: &BitGrid, topology: Topology) -> Result<Self> {
        let last_words = [live.stride() - 2, live.stride() - 1];
        let layout = Layout {
            height: live.height(),
            columns: live.stride() / 2,
            last_mask: cast(last_words.map(|word| live.word_mask(word))),
        };
        // The kernel works in eights, and reads the row below them.
        let vectors = layout.index(0, layout.height.next_multiple_of(BLOCK_ROWS) + 1);
        let mut seams = Buffer::new();
        for (at, shown) in topology.margin(1) {
            seams.push([layout.bit(at.x, at.y), layout.bit(shown.x, shown.y)])?;
        }
        let mut board = Self {
            layout,
            now: Buffer::filled(vectors, [0; 2])?,
            next: Buffer::filled(vectors, [0; 2])?,
            awake: Awake::new(layout)?,
            waking: Awake::new(layout)?,
            seams,
            // The older generation is not yet there to compare with.
            blind_steps: 1,
        };
        for y in 0..layout.height {
            board.next[layout.index(0, y)..][..layout.columns]
                .copy_from_slice(cast_slice(live.row(y)));
        }
        board.finish_generation();
        Ok(board)
    }

    pub fn write(&self, live: &mut BitGrid) {
        let Layout { height, columns, last_mask } = self.layout;
        for y in 0..height {
            let row: &mut [Words] = cast_slice_mut(live.row_mut(y));
            row.copy_from_slice(&self.now[self.layout.index(0, y)..][..columns]);
            row[columns - 1] = cast(cast::<_, Vector>(row[columns - 1]) & last_mask);
        }
    }

    /// One generation among the walls and gates of `layers`. Returns the cost.
    pub fn step(&mut self, kernel: &mut Kernel, layers: &Layers) -> u64 {
        let blocks = (self.layout.height.div_ceil(BLOCK_ROWS) * self.layout.columns) as u64;
        let overhead = (self.seams.len() + self.awake.blocks.len()) as u64;
        if self.blind_steps > 0 {
            self.blind_steps -= 1;
            kernel.run(StepAll { board: self, layers });
            self.finish_generation();
            self.awake.blocks.fill(u8::MAX);
            return overhead + blocks * kernel.cost();
        }
        let (stepped, changed) = kernel.run(StepAwake { board: self, layers });
        self.finish_generation();
        if changed as f64 > BUSY * blocks as f64 {
            self.blind_steps = BLIND_STEPS;
        }
        overhead + stepped * (kernel.cost() + WATCHING_COST)
    }

    /// Frames the generation in `next`, and makes it the current one.
    fn finish_generation(&mut self) {
        let words: &mut [u32] = cast_slice_mut(&mut self.next);
        for &[to, from] in self.seams.iter() {
            let flips = (words[to as usize / 32] >> (to % 32)
                ^ words[from as usize / 32] >> (from % 32))
                & 1;
            if flips != 0 {
                words[to as usize / 32] ^= 1 << (to % 32);
                self.waking.wake_beside(to, self.layout);
            }
        }
        std::mem::swap(&mut self.now, &mut self.next);
        std::mem::swap(&mut self.awake, &mut self.waking);
        self.waking.blocks.fill(0);
    }
}

/// The kernel's input for a column, from row `top` down.
#[inline(always)]
fn input(cells: &[Words], layout: Layout, column: usize, top: usize) -> &[u8] {
    // It starts one lane before the row above.
    &cast_slice(cells)[16 * (layout.index(column, top) - layout.pitch()) - 4..]
}

/// Clears the walls and gates in a column of vectors that lie `pitch` apart, from row `top` down.
#[inline(always)]
fn clear_fixtures(
    cells: &mut [Words],
    pitch: usize,
    layers: &Layers,
    column: usize,
    rows: std::ops::Range<usize>,
) {
    for fixed in layers.fixtures() {
        for (cells, y) in cells.iter_mut().step_by(pitch).zip(rows.clone()) {
            let fixed: Words = cast_slice(fixed.row(y))[column];
            *cells = cast(cast::<_, Vector>(*cells) & !cast::<_, Vector>(fixed));
        }
    }
}

struct StepAll<'a> {
    board: &'a mut Sleeping,
    layers: &'a Layers,
}

impl Job for StepAll<'_> {
    type Output = ();

    #[inline(never)]
    fn run(self, circuit: &mut impl Circuit) {
        let Sleeping { layout, now, next, .. } = self.board;
        let (layout, pitch) = (*layout, layout.pitch());
        for top in (0..layout.height).step_by(BAND_ROWS / 2) {
            let rows = (BAND_ROWS / 2).min(layout.height - top);
            for column in 0..layout.columns {
                let input = input(now, layout, column, top);
                let output = &mut next[layout.index(column, top)..];
                circuit.strip(Strip { input, pitch: 16 * pitch, output, columns: pitch, rows });
                clear_fixtures(output, pitch, self.layers, column, top..top + rows);
            }
            if layout.last_mask != Vector::splat(u32::MAX) {
                let last = next[layout.index(layout.columns - 1, top)..].iter_mut().step_by(pitch);
                for cells in last.take(rows) {
                    *cells = cast(cast::<_, Vector>(*cells) & layout.last_mask);
                }
            }
        }
    }
}

struct StepAwake<'a> {
    board: &'a mut Sleeping,
    layers: &'a Layers,
}

impl Job for StepAwake<'_> {
    /// How many blocks were stepped, and how many of those changed.
    type Output = (u64, u64);

    #[inline(never)]
    fn run(self, circuit: &mut impl Circuit) -> (u64, u64) {
        let Sleeping { layout, now, next, awake, waking, .. } = self.board;
        let (layout, pitch) = (*layout, layout.pitch());
        let mut stepped = [[0; 2]; BAND_ROWS];
        let mut counts = (0, 0);
        for (band, band_top) in (0..layout.height).step_by(BAND_ROWS).enumerate() {
            let band_rows = BAND_ROWS.min(layout.height - band_top);
            let on_board = (1 << band_rows.div_ceil(BLOCK_ROWS)) - 1;
            for column in 0..layout.columns {
                let index = awake.index(band, column);
                let blocks = u32::from(awake.blocks[index]) & on_board;
                if blocks == 0 {
                    continue;
                }
                // The kernel takes each run of awake blocks in one piece.
                for first in set_bits((blocks & !(blocks << 1)).into()) {
                    let (from, length) = (first * BLOCK_ROWS, (blocks >> first).trailing_ones());
                    let (top, rows) =
                        (band_top + from, (length as usize * BLOCK_ROWS).min(band_rows - from));
                    let (input, output) = (input(now, layout, column, top), &mut stepped[from..]);
                    circuit.strip(Strip { input, pitch: 16 * pitch, output, columns: 1, rows });
                    clear_fixtures(output, 1, self.layers, column, top..top + rows);
                }
                let is_last = column == layout.columns - 1;
                let mask = if is_last { layout.last_mask } else { Vector::splat(u32::MAX) };
                let mut reach = [0; 3];
                for block in set_bits(blocks.into()) {
                    let from = block * BLOCK_ROWS;
                    let old = &mut next[layout.index(column, band_top + from)..];
                    let new = &stepped.as_chunks().0[block];
                    let changes = overwrite(old, pitch, new, mask, band_rows - from);
                    for (reach, changes) in reach.iter_mut().zip(changes) {
                        *reach |= changes << block;
                    }
                    counts = (counts.0 + 1, counts.1 + u64::from(changes[1] != 0));
                }
                for (index, blocks) in (index - 1..).zip(reach) {
                    waking.wake(index, blocks);
                }
            }
        }
        counts
    }
}

/// Writes the cells of `mask` in the first `rows` rows of a block over those that lie `pitch` apart.
/// For the blocks to its west, in its column and to its east, it returns three bits: whether a
/// change is in reach of the one above, the one level with it, and the one below.
#[inline(always)]
fn overwrite(
    old: &mut [Words],
    pitch: usize,
    new: &[Words; BLOCK_ROWS],
    mask: Vector,
    rows: usize,
) -> [u32; 3] {
    let none = Vector::splat(0);
    let old = &mut old[..=(BLOCK_ROWS - 1) * pitch];
    let mut changes = [none; BLOCK_ROWS];
    let mut write = |y: usize| {
        let before: Vector = cast(old[y * pitch]);
        changes[y] = (before ^ cast::<_, Vector>(new[y])) & mask;
        old[y * pitch] = cast(before ^ changes[y]);
    };
    if rows >= BLOCK_ROWS {
        eight_times!(y => { write(y) });
    } else {
        (0..rows).for_each(write);
    }
    let any = changes.iter().fold(none, |any, &row| any | row);
    let levels = [changes[0], any, changes[BLOCK_ROWS - 1]].map(cast::<_, Words>);
    let bits = |test: fn(Words) -> u64| {
        (test(levels[0]) | test(levels[1]) << 1 | test(levels[2]) << 2) as u32
    };
    [
        bits(|[west, _]| west & 1),
        bits(|[west, east]| u64::from(west | east != 0)),
        bits(|[_, east]| east >> 63),
    ]
}
