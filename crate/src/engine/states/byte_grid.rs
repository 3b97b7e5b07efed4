//! A rectangle of cells at a byte each, stepped from one buffer to the other.
//!
//! A *margin* as wide as the rule's range lies round the cells. It holds whatever is beyond the
//! edges, so stepping knows nothing of them. Under a rule of range 1, a block of 16×16 cells is
//! stepped only if something in or beside it has just changed. Under a longer range, only the
//! rectangle around the occupied cells is.

use bytemuck::{cast_slice, cast_slice_mut};
use wide::u8x16;

use super::long_range::{LongRange, Pass};
use super::range_one::{Block, LANES, RangeOne, first_lanes, load};
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory::Buffer;
use crate::cells::Coding;
use crate::cells::bit_grid::{BitGrid, set_bits};
use crate::cells::layers::Layers;
use crate::cells::topology::Topology;
use crate::engine::choice::Workload;

/// What looking at a block for changes costs, besides stepping it.
const BLOCK_COST: u64 = 60;

/// Up to [`LANES`] cells of the margin, from index `to`, that show those from index `from`.
#[derive(Clone, Copy, Debug)]
struct Seam {
    to: u32,
    from: u32,
    length: u32,
}

#[derive(Debug)]
pub struct ByteGrid {
    /// The cells, in the board's coordinates.
    pub area: Rect,
    margin: usize,
    /// Bytes from a row to the next. Each row has 64 to spare, so that vectors can overshoot.
    pitch: usize,
    cells: Buffer<u64>,
    /// The generation before. A block that sleeps is the same in both.
    spare: Buffer<u64>,
    seams: Buffer<Seam>,
    /// 0 on walls and gates, and 255 elsewhere. Empty if there are none.
    open: Buffer<u8>,
    /// By block, with a ring of blocks that are never stepped.
    awake: Buffer<bool>,
    waking: Buffer<bool>,
    /// Around all that is not in state 0, in `cells` and in `spare`, counted from the first byte.
    occupied: [Rect; 2],
}

fn grown(area: Rect, by: i64) -> Rect {
    Rect::new(area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by)
}

impl ByteGrid {
    /// `layers` are not of size zero, and have their corner at `corner` on the board.
    pub fn new(layers: &Layers, corner: Point, margin: usize, coding: Coding) -> Result<Self> {
        let (area, width, height) =
            (layers.rect().moved_by(corner), layers.width(), layers.height());
        let pitch = (width + 2 * margin + 64).next_multiple_of(8);
        let words = (pitch / 8).saturating_mul(height + 2 * margin);
        let blocks = (width.div_ceil(LANES) + 2) * (height.div_ceil(LANES) + 2);
        let mut grid = Self {
            area,
            margin,
            pitch,
            cells: Buffer::filled(words, 0)?,
            spare: Buffer::filled(words, 0)?,
            seams: Buffer::new(),
            open: Buffer::new(),
            awake: Buffer::filled(blocks, false)?,
            waking: Buffer::filled(blocks, false)?,
            occupied: Default::default(),
        };
        grid.read(layers, coding);
        Ok(grid)
    }

    /// The index of a cell, counted from the grid's corner.
    fn index(&self, x: i64, y: i64) -> usize {
        (y + self.margin as i64) as usize * self.pitch + (x + self.margin as i64) as usize
    }

    /// The cells, counted from the first byte.
    fn inside(&self) -> Rect {
        Rect { x: self.margin as i64, y: self.margin as i64, ..self.area }
    }

    fn block_columns(&self) -> usize {
        (self.area.width as usize).div_ceil(LANES) + 2
    }

    fn read(&mut self, layers: &Layers, coding: Coding) {
        let columns = self.block_columns();
        for y in 0..layers.height() {
            let start = self.index(0, y as i64);
            let row: &mut [u8] = &mut cast_slice_mut(&mut self.cells)[start..];
            for word in 0..layers.live.stride() {
                let any = layers.state_layers().fold(0, |any, layer| any | layer.row(y)[word]);
                for x in set_bits(any).map(|bit| 64 * word + bit) {
                    row[x] = coding.decode(layers.code(x, y));
                    self.waking[(y / LANES + 1) * columns + x / LANES + 1] = true;
                }
            }
        }
        for block in 0..self.waking.len() {
            if std::mem::take(&mut self.waking[block]) {
                wake(&mut self.awake, block, columns, [0xffff; 3]);
            }
        }
        let bounds = layers.extent();
        self.occupied[0] =
            bounds.map_or(Rect::default(), |all| all.moved_by(self.inside().corner()));
    }

    /// Overwrites the live cells and state bits of layers of the grid's size.
    pub fn write(&self, layers: &mut Layers, coding: Coding) {
        let grids = std::iter::once(&mut layers.live).chain(&mut layers.state_bits);
        grids.enumerate().for_each(|(layer, grid)| self.write_layer(grid, layer, coding));
    }

    fn write_layer(&self, grid: &mut BitGrid, layer: usize, coding: Coding) {
        let words = grid.width().div_ceil(64);
        let last_mask = grid.word_mask(words - 1);
        for y in 0..grid.height() {
            let cells: &[u8] = &cast_slice(&self.cells)[self.index(0, y as i64)..];
            let row = &mut grid.row_mut(y)[..words];
            for (word, cells) in row.iter_mut().zip(cells.as_chunks::<64>().0) {
                let quarter = |x: usize| u64::from(coding.bits(load(cells, x), layer)) << x;
                *word = quarter(0) | quarter(16) | quarter(32) | quarter(48);
            }
            row[words - 1] &= last_mask;
        }
    }

    pub fn join_edges(&mut self, topology: Topology) -> Result<()> {
        for (at, shown) in topology.margin(self.margin as i64) {
            let [to, from] = [at, shown].map(|cell| self.index(cell.x, cell.y) as u32);
            let goes_on = |seam: &&mut Seam| {
                (seam.to + seam.length, seam.from + seam.length) == (to, from)
                    && seam.length < LANES as u32
            };
            match self.seams.last_mut().filter(goes_on) {
                Some(seam) => seam.length += 1,
                None => self.seams.push(Seam { to, from, length: 1 })?,
            }
        }
        Ok(())
    }

    /// Keeps the set cells of `fixed` in state 0.
    pub fn block(&mut self, fixed: &BitGrid) -> Result<()> {
        self.open.resize(8 * self.cells.len(), u8::MAX)?;
        for (x, y) in fixed.ones() {
            let index = self.index(x as i64, y as i64);
            self.open[index] = 0;
            cast_slice_mut::<_, u8>(&mut self.cells)[index] = 0;
        }
        Ok(())
    }

    /// Equal words mean equal cells.
    pub fn words(&self) -> &[u64] {
        &self.cells
    }

    /// Squares are 8×8 cells, and the population is that of the states' bits, as in the tree.
    pub fn workload(&self) -> Workload {
        let row_words = self.pitch / 8;
        let mut squares = 0;
        for band in self.cells.chunks(8 * row_words) {
            let has_cells =
                |&column: &usize| band[column..].iter().step_by(row_words).any(|&it| it != 0);
            squares += (0..row_words).filter(has_cells).count();
        }
        let population = self.cells.iter().map(|word| u64::from(word.count_ones())).sum();
        Workload { squares, population }
    }

    /// How far the nearest cell that is not in state 0 is from an edge; `None` if there is none.
    pub fn clearance(&self) -> Option<i64> {
        let (all, inside) =
            (occupied(cast_slice(&self.cells), self.pitch, self.inside())?, self.inside());
        let gaps = [
            all.x - inside.x,
            all.y - inside.y,
            inside.right() - all.right(),
            inside.bottom() - all.bottom(),
        ];
        gaps.into_iter().min()
    }

    fn fill_margin(&mut self) {
        let cells: &mut [u8] = cast_slice_mut(&mut self.cells);
        for &Seam { to, from, length } in self.seams.iter() {
            let (to, from) = (to as usize, from as usize);
            let copied = first_lanes(length as usize).select(load(cells, from), load(cells, to));
            cells[to..][..LANES].copy_from_slice(copied.as_array());
        }
    }

    /// One generation under a rule of range 1. Returns the cost.
    pub fn step_range_one(&mut self, rule: &mut RangeOne) -> u64 {
        self.fill_margin();
        let columns = self.block_columns();
        let rows = self.awake.len() / columns;
        if !self.seams.is_empty() {
            // Any change along an edge may show at any other.
            for y in 1..rows - 1 {
                let step = if y == 1 || y == rows - 2 { 1 } else { (columns - 3).max(1) };
                (1..columns - 1).step_by(step).for_each(|x| self.awake[y * columns + x] = true);
            }
        }
        let mut cost = (self.awake.len() + self.seams.len()) as u64;
        for y in 1..rows - 1 {
            for x in 1..columns - 1 {
                if self.awake[y * columns + x] {
                    let (spent, changes) = self.step_block(rule, (x - 1) * LANES, (y - 1) * LANES);
                    wake(&mut self.waking, y * columns + x, columns, changes);
                    cost += spent + BLOCK_COST;
                }
            }
        }
        std::mem::swap(&mut self.awake, &mut self.waking);
        self.waking.fill(false);
        std::mem::swap(&mut self.cells, &mut self.spare);
        cost
    }

    /// Returns the cost, and the columns that changed in the first row, in any, and in the last.
    #[inline(never)]
    fn step_block(&mut self, rule: &mut RangeOne, x: usize, y: usize) -> (u64, [u16; 3]) {
        let block = Block {
            corner: self.index(x as i64, y as i64),
            pitch: self.pitch,
            width: LANES.min(self.area.width as usize - x),
            height: LANES.min(self.area.height as usize - y),
        };
        let (cells, next) = (cast_slice(&self.cells), cast_slice_mut(&mut self.spare));
        let cost = rule.step(cells, next, block);
        let rows = (0..block.height).map(|row| block.corner + row * block.pitch);
        if !self.open.is_empty() {
            for at in rows.clone() {
                let kept = load(next, at) & load(&self.open, at);
                next[at..][..LANES].copy_from_slice(kept.as_array());
            }
        }
        let change = |at: usize| load(cells, at) ^ load(next, at);
        let columns = |change: u8x16| {
            !(change.simd_eq(u8x16::splat(0)).to_bitmask() as u16)
                & u16::MAX >> (LANES - block.width)
        };
        let any = rows.fold(u8x16::splat(0), |any, at| any | change(at));
        let last = block.corner + (block.height - 1) * block.pitch;
        (cost, [change(block.corner), any, change(last)].map(columns))
    }

    /// One generation under a rule of a longer range. Returns the cost.
    pub fn step_long_range(&mut self, rule: &LongRange, odd_generation: bool) -> Result<u64> {
        self.fill_margin();
        let (inside, pitch, margin) = (self.inside(), self.pitch, self.margin as i64);
        let source = if self.seams.is_empty() { self.occupied[0] } else { grown(inside, margin) };
        if source.is_empty() {
            return Ok(1);
        }
        let target = grown(source, margin).intersect(inside).unwrap_or_default();
        let (cells, next) = (cast_slice(&self.cells), cast_slice_mut::<_, u8>(&mut self.spare));
        if self.occupied[1].intersect(target) != Some(self.occupied[1]) {
            rows_of(self.occupied[1], pitch).for_each(|row| next[row].fill(0));
        }
        let starts_odd = (self.area.x + self.area.y) % 2 != 0;
        let pass = Pass { cells, next, pitch, source, target, starts_odd, odd_generation };
        let cost = rule.step(pass)?;
        for row in rows_of(target, pitch).take_while(|_| !self.open.is_empty()) {
            next[row.clone()]
                .iter_mut()
                .zip(&self.open[row])
                .for_each(|(state, open)| *state &= open);
        }
        // A joined grid is stepped whole, wherever its cells are.
        let now = if self.seams.is_empty() { occupied(next, pitch, target) } else { Some(target) };
        self.occupied = [now.unwrap_or_default(), self.occupied[0]];
        std::mem::swap(&mut self.cells, &mut self.spare);
        Ok(cost + self.seams.len() as u64)
    }
}

/// Wakes the blocks that can see these columns of a block's first row, of any, and of its last.
#[inline]
fn wake(awake: &mut [bool], block: usize, columns: usize, changes: [u16; 3]) {
    for (middle, changed) in [block - columns, block, block + columns].into_iter().zip(changes) {
        awake[middle - 1] |= changed & 1 != 0;
        awake[middle] |= changed != 0;
        awake[middle + 1] |= changed >> (LANES - 1) != 0;
    }
}

/// The indices of each row of `area`.
fn rows_of(area: Rect, pitch: usize) -> impl DoubleEndedIterator<Item = std::ops::Range<usize>> {
    let starts = (area.y..area.bottom()).map(move |y| y as usize * pitch + area.x as usize);
    starts.map(move |start| start..start + area.width as usize)
}

/// The rectangle around the cells of `area` that are not in state 0.
fn occupied(cells: &[u8], pitch: usize, area: Rect) -> Option<Rect> {
    // A fold looks at every byte, and so compiles to vectors.
    let has_any = |cells: &[u8]| cells.iter().fold(0, |any, state| any | state) != 0;
    let top = rows_of(area, pitch).position(|row| has_any(&cells[row]))? as i64;
    let below = rows_of(area, pitch).rev().position(|row| has_any(&cells[row]))? as i64;
    let rows = Rect { y: area.y + top, height: area.height - top - below, ..area };
    let (mut left, mut right) = (area.width as usize, 0);
    for row in rows_of(rows, pitch).map(|row| &cells[row]) {
        if has_any(&row[..left]) {
            left = row.iter().position(|&state| state != 0)?;
        }
        if has_any(&row[right..]) {
            right = row.iter().rposition(|&state| state != 0)? + 1;
        }
    }
    Some(Rect { x: area.x + left as i64, width: (right - left) as i64, ..rows })
}
