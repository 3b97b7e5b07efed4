//! Four moves of equal cost among scattered walls: breadth-first search on 128 cells at a time.
//!
//! The board is cut into tiles of 8 columns by 16 rows. A set of a tile's cells is one vector, with
//! a lane for each column and a bit for each row, so a few shifts move its whole front a step. Only
//! the tiles that the front is crossing are awake.
//!
//! Nothing is done for a single cell until the end. Each tile keeps its distances as 16 such sets,
//! one for each bit of their Gray code. From one level to the next just one bit of that code
//! changes, so a step flips one set, in the cells that are still to be reached.

use bytemuck::{cast, cast_slice_mut};
use wide::{i16x8, i32x8, u8x16, u16x8};

use super::INF;
use super::obstacles::Obstacles;
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::{BitGrid, set_bits};

const COLUMNS: usize = 8;
const ROWS: usize = 16;

/// Distances are 16-bit numbers here. This stands for unreached, and -1 for blocked.
const UNREACHED: u16 = i16::MAX as u16;
/// In place of the level at which a tile fell asleep.
const AWAKE: u16 = u16::MAX;

/// Some of a tile's cells.
type Set = u16x8;
/// The Gray codes of a tile's distances, lowest bit first.
type Codes = [[u16; COLUMNS]; 16];
/// How many values take up as much room.
const VALUES_FOR_CODES: usize = size_of::<Codes>() / size_of::<i32>();

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Tile {
    /// The cells reached at the latest even and odd level. An old front does no harm, since all
    /// its neighbours have been reached.
    fronts: [Set; 2],
    /// The rooms that are still to be reached.
    open: Set,
    /// At least those cells from which the front would enter a sleeping tile.
    exits: Set,
}

struct BitWave<'a> {
    /// In row order, inside a frame of empty ones. `stride` is how many a row has.
    tiles: Buffer<Tile>,
    stride: usize,
    codes: &'a mut [Codes],
    asleep_since: Buffer<u16>,
    awake: Buffer<u32>,
    /// The latest level that has been reached.
    level: u16,
}

/// Fills a board with dead edges. Returns false, with `values` spoilt, if a distance needs more than
/// 15 bits, or if the board is so narrow that the codes do not fit where its values will go.
pub fn fill(values: &mut [i32], obstacles: Obstacles, gates: &BitGrid) -> Result<bool> {
    let (stride, bands) = (gates.width().div_ceil(COLUMNS) + 1, gates.height().div_ceil(ROWS));
    let Some(codes) = values.get_mut(..stride * bands * VALUES_FOR_CODES) else { return Ok(false) };
    let (count, codes) = (stride * (bands + 2), cast_slice_mut(codes));
    let mut wave = BitWave {
        tiles: Buffer::filled(count, Tile::default())?,
        stride,
        codes,
        asleep_since: Buffer::filled(count, 0)?,
        awake: Buffer::new(),
        level: 0,
    };
    wave.load(obstacles, gates)?;
    let mut notable = Buffer::new();
    while !wave.awake.is_empty() {
        if wave.level + 1 == UNREACHED {
            return Ok(false);
        }
        notable.resize(wave.awake.len().max(notable.len()), 0)?;
        let count = wave.step(&mut notable);
        notable[..count].iter().try_for_each(|&tile| wave.attend_to(tile as usize))?;
    }
    let BitWave { tiles, .. } = wave;
    spell_out(&tiles, stride, values, gates.width()).map(|()| true)
}

impl BitWave<'_> {
    /// Cuts the board into tiles, and wakes those that have gates.
    fn load(&mut self, obstacles: Obstacles, gates: &BitGrid) -> Result<()> {
        let (width, height) = (gates.width(), gates.height());
        let mut gated = Buffer::new();
        for top in (0..height).step_by(ROWS) {
            for (word, left) in (0..width).step_by(64).enumerate() {
                let mut sets = [Set::ZERO; ROWS];
                for (set, y) in sets.iter_mut().zip(top..height) {
                    let rooms = !obstacles.word(y * gates.stride() + word) & gates.word_mask(word);
                    *set = cast([rooms, gates.row(y)[word]]);
                }
                // Each now has the rooms of four columns that are 16 apart, and then their gates.
                transpose(&mut sets);
                let sets: [[u16; 8]; 16] = cast(sets);
                for column in (0..(width - left).min(64)).step_by(COLUMNS) {
                    let gather = |lane: usize| -> Set {
                        std::array::from_fn(|x| sets[column % 16 + x][lane]).into()
                    };
                    let (free, gates) = (gather(column / 16), gather(column / 16 + 4));
                    let index = (top / ROWS + 1) * self.stride + (left + column) / COLUMNS;
                    let fronts = [gates, Set::ZERO];
                    self.tiles[index] = Tile { fronts, open: free & !gates, exits: !Set::ZERO };
                    let codes = &mut self.codes[index - self.stride];
                    *codes = Codes::default();
                    // This is the Gray code of -1.
                    codes[15] = (!free).to_array();
                    if any(gates) {
                        gated.push(index)?;
                    }
                }
            }
        }
        gated.iter().try_for_each(|&index| self.attend_to(index))
    }

    /// Moves the front on in every tile that is awake. Lists the tiles in which it has died or has
    /// come to an exit, and returns how many they are. The former leave `awake`.
    #[inline(never)]
    fn step(&mut self, notable: &mut [u32]) -> usize {
        let (last, stride) = (usize::from(self.level % 2), self.stride);
        self.level += 1;
        let flipped = self.level.trailing_zeros() as usize % 16;
        let (tiles, awake, codes) = (&mut *self.tiles, &mut *self.awake, &mut *self.codes);
        let (mut kept, mut count) = (0, 0);
        for place in 0..awake.len() {
            let index = awake[place];
            let front = next_front(tiles, index as usize, stride, last);
            let (tile, code) =
                (&mut tiles[index as usize], &mut codes[index as usize - stride][flipped]);
            *code = (Set::from(*code) ^ tile.open).to_array();
            tile.open ^= front;
            tile.fronts[1 - last] = front;
            let goes_on = any(front);
            awake[kept] = index;
            kept += usize::from(goes_on);
            notable[count] = index;
            count += usize::from(!goes_on | any(front & tile.exits));
        }
        self.awake.truncate(kept);
        count
    }

    /// Puts a tile whose front has died to sleep, or else wakes the tiles that its front is to enter.
    #[inline(never)]
    fn attend_to(&mut self, index: usize) -> Result<()> {
        let neighbours = [index - self.stride, index + 1, index + self.stride, index - 1];
        let Tile { fronts, open, .. } = self.tiles[index];
        let front = fronts[usize::from(self.level % 2)];
        if !any(front) {
            self.asleep_since[index] = self.level;
            if any(open) && !self.wake_if_due(index)? {
                for (side, neighbour) in neighbours.into_iter().enumerate() {
                    self.tiles[neighbour].exits |= across(open, side);
                }
            }
            return Ok(());
        }
        let mut exits = Set::ZERO;
        for (side, neighbour) in neighbours.into_iter().enumerate() {
            if self.asleep_since[neighbour] != AWAKE {
                let doors = across(self.tiles[neighbour].open, (side + 2) % 4);
                if any(doors & front) {
                    self.wake(neighbour)?;
                } else {
                    exits |= doors;
                }
            }
        }
        self.tiles[index].exits = exits;
        if self.asleep_since[index] == AWAKE { Ok(()) } else { self.wake(index) }
    }

    /// Wakes it if a neighbour's front is about to enter it, and says whether one is.
    fn wake_if_due(&mut self, index: usize) -> Result<bool> {
        let is_due = any(next_front(&self.tiles, index, self.stride, usize::from(self.level % 2)));
        if is_due { self.wake(index).map(|()| true) } else { Ok(false) }
    }

    /// Its open cells catch up with the levels that they slept through.
    #[inline]
    fn wake(&mut self, index: usize) -> Result<()> {
        let changed = self.level ^ std::mem::replace(&mut self.asleep_since[index], AWAKE);
        let (open, codes) = (self.tiles[index].open, &mut self.codes[index - self.stride]);
        for bit in set_bits((changed ^ changed >> 1).into()) {
            codes[bit % 16] = (Set::from(codes[bit % 16]) ^ open).to_array();
        }
        self.awake.push(index as u32)
    }
}

#[inline(always)]
fn any(set: Set) -> bool {
    cast::<_, u8x16>(set.simd_eq(Set::ZERO)).to_bitmask() != 0xffff
}

/// The cells of the next tile to the north, east, south or west that touch this set.
#[inline(always)]
fn across(set: Set, side: usize) -> Set {
    let lanes = set.to_array();
    match side {
        0 => set << 15,
        1 => Set::from([lanes[7], 0, 0, 0, 0, 0, 0, 0]),
        2 => set >> 15,
        _ => Set::from([0, 0, 0, 0, 0, 0, 0, lanes[0]]),
    }
}

/// The open cells of a tile that touch the fronts of this parity.
#[inline(always)]
fn next_front(tiles: &[Tile], index: usize, stride: usize, parity: usize) -> Set {
    let front = |index: usize| tiles[index].fronts[parity];
    let own = front(index);
    let [a, b, c, d, e, f, g, h] = own.to_array();
    let (west, east) = (front(index - 1).to_array()[7], front(index + 1).to_array()[0]);
    let sideways = Set::from([west, a, b, c, d, e, f, g]) | Set::from([b, c, d, e, f, g, h, east]);
    let from_beyond = across(front(index - stride), 2) | across(front(index + stride), 0);
    (own << 1u32 | own >> 1u32 | sideways | from_beyond) & tiles[index].open
}

/// Turns the codes at the start of `values` into the values. It goes from the last band of tiles to
/// the first, so that it overwrites only codes that it has read.
#[inline(never)]
fn spell_out(tiles: &[Tile], stride: usize, values: &mut [i32], width: usize) -> Result<()> {
    let mut band = Buffer::filled(stride - 1, [Set::ZERO; ROWS])?;
    let height = values.len() / width;
    for top in (0..height).step_by(ROWS).rev() {
        let (first, size) = (top / ROWS * stride, VALUES_FOR_CODES);
        let codes: &mut [Codes] = cast_slice_mut(&mut values[first * size..][..stride * size]);
        for ((rows, codes), tile) in band.iter_mut().zip(codes).zip(&tiles[first + stride..]) {
            let mut bit = Set::from(codes[15]);
            rows[15] = bit;
            for place in (0..15).rev() {
                bit ^= Set::from(codes[place]);
                rows[place] = bit | tile.open;
            }
            transpose(rows);
        }
        for (y, row) in values[top * width..].chunks_mut(width).take(ROWS).enumerate() {
            let (whole, rest) = row.as_chunks_mut();
            whole.iter_mut().zip(band.iter()).for_each(|(cells, rows)| *cells = widened(rows[y]));
            rest.copy_from_slice(&widened(band[stride - 2][y])[..rest.len()]);
        }
    }
    Ok(())
}

#[inline(always)]
fn widened(distances: Set) -> [i32; COLUMNS] {
    let wide = i32x8::from_i16x8(cast::<_, i16x8>(distances));
    (wide | wide.simd_eq(i32x8::splat(UNREACHED.into())) & i32x8::splat(INF)).to_array()
}

/// In each lane, bit `i` of set `j` changes places with bit `j` of set `i`.
#[inline(always)]
fn transpose(sets: &mut [Set; 16]) {
    exchange::<8>(sets, 0x00ff);
    exchange::<4>(sets, 0x0f0f);
    exchange::<2>(sets, 0x3333);
    exchange::<1>(sets, 0x5555);
}

#[inline(always)]
fn exchange<const SPAN: usize>(sets: &mut [Set; 16], low: u16) {
    for pair in 0..8 {
        let first = pair / SPAN * 2 * SPAN + pair % SPAN;
        let differing = (sets[first] >> SPAN as u32 ^ sets[first + SPAN]) & Set::splat(low);
        sets[first] ^= differing << SPAN as u32;
        sets[first + SPAN] ^= differing;
    }
}
