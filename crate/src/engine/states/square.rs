//! Larger than Life on a square neighbourhood, in three passes over bytes with no carry between
//! lanes.
//!
//! 1. A row of *column sums* gains the row that enters the window, and loses the one that leaves.
//! 2. Each four neighbouring column sums are added.
//! 3. The window's fours and its last few columns are added, and the cell is decided.
//!
//! That last sum stops at 255, which is exact as long as the rule treats all higher counts alike.

use wide::u8x16;

use super::long_range::{Fate, Pass};
use super::range_one::{LANES, aged, first_lanes, load};
use crate::Result;
use crate::base::memory::Buffer;

/// Cells are taken this many at a time, so that few bounds are checked.
const CHUNK: usize = 4 * LANES;
/// Four columns of a longer range would not fit in a byte.
const LONGEST_RANGE: usize = 31;

type Chunk = [u8x16; CHUNK / LANES];

#[inline(always)]
fn chunk_at(bytes: &[u8], at: usize) -> Chunk {
    let bytes = &bytes[at..][..CHUNK];
    [load(bytes, 0), load(bytes, LANES), load(bytes, 2 * LANES), load(bytes, 3 * LANES)]
}

/// A vector at a time, since in wasm a plain copy is a call into the runtime.
#[inline(always)]
fn put_chunk(bytes: &mut [u8], at: usize, chunk: Chunk) {
    let (parts, _) = bytes[at..][..CHUNK].as_chunks_mut::<LANES>();
    (parts[0], parts[1]) = (chunk[0].to_array(), chunk[1].to_array());
    (parts[2], parts[3]) = (chunk[2].to_array(), chunk[3].to_array());
}

#[inline(always)]
fn zip(a: Chunk, b: Chunk, join: impl Fn(u8x16, u8x16) -> u8x16) -> Chunk {
    [join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])]
}

#[inline(always)]
fn has_any([a, b, c, d]: Chunk) -> bool {
    (a | b | c | d).simd_eq(u8x16::splat(0)).to_bitmask() != 0xffff
}

/// A [`Fate`] in every lane.
#[derive(Clone, Copy, Debug)]
struct Test {
    state: u8x16,
    least: u8x16,
    /// From the least count to the most.
    span: u8x16,
}

#[derive(Debug)]
pub struct SquareSums {
    range: usize,
    /// For even and odd generations.
    tests: [Vec<Test>; 2],
    last_state: u8,
    /// Whether a cell with no live one in its window is always in state 0 next.
    has_empty_space: bool,
}

impl SquareSums {
    /// `None` if bytes cannot hold this rule's counts.
    pub fn new(range: usize, fates: &[Vec<Fate>; 2], last_state: u8) -> Option<Self> {
        let cells = (2 * range as i32 + 1).pow(2);
        let fits = |fate: &Fate| {
            let is_open_ended = fate.most == cells - 1 + i32::from(fate.state);
            fate.most < 255 || is_open_ended && fate.least <= 255
        };
        let test = |fate: &Fate| Test {
            state: u8x16::splat(fate.state),
            least: u8x16::splat(fate.least as u8),
            span: u8x16::splat((fate.most.min(255) - fate.least) as u8),
        };
        let all = || fates.iter().flatten();
        (range <= LONGEST_RANGE && all().all(fits)).then(|| Self {
            range,
            tests: fates.each_ref().map(|fates| fates.iter().map(test).collect()),
            last_state,
            has_empty_space: last_state == 1 && all().all(|fate| fate.least > 0),
        })
    }

    /// Returns the cost.
    pub fn step(&self, pass: Pass) -> Result<u64> {
        let Pass { cells, next, pitch, target, .. } = pass;
        let (range, width) = (self.range, target.width as usize);
        let (left, top) = (target.x as usize, target.y as usize);
        // The sums start `range` cells to the left of the target.
        let length = (width + 2 * range).next_multiple_of(CHUNK);
        let row = |y: usize| &cells[y * pitch + left - range..][..length];
        let blank = Buffer::filled(length + 2 * CHUNK, 0)?;
        let (mut columns, mut fours) = (blank.try_clone()?, blank.try_clone()?);
        for y in top - range..top + range {
            slide(&mut columns, row(y), &blank);
        }
        let tests = &self.tests[usize::from(pass.odd_generation)];
        for y in top..target.bottom() as usize {
            let leaving = if y > top { row(y - range - 1) } else { &blank };
            let has_cells = slide(&mut columns, row(y + range), leaving);
            let at = y * pitch + left;
            if has_cells || !self.has_empty_space {
                add_fours(&mut fours[..length], &columns);
                self.decide(tests, [&columns, &fours], &cells[at..], &mut next[at..], width);
            } else {
                next[at..][..width].fill(0);
            }
        }
        Ok((length * target.height as usize * (range + 12) / 64) as u64)
    }

    #[inline(never)]
    fn decide(
        &self,
        tests: &[Test],
        [columns, fours]: [&[u8]; 2],
        states: &[u8],
        next: &mut [u8],
        width: usize,
    ) {
        let (zero, one) = (u8x16::splat(0), u8x16::splat(1));
        let side = 2 * self.range + 1;
        for x in (0..width.div_ceil(CHUNK)).map(|chunk| chunk * CHUNK) {
            let mut counts = chunk_at(columns, x + side - 1);
            for offset in side / 4 * 4..side - 1 {
                counts = zip(counts, chunk_at(columns, x + offset), u8x16::saturating_add);
            }
            for four in 0..side / 4 {
                counts = zip(counts, chunk_at(fours, x + 4 * four), u8x16::saturating_add);
            }
            let mut decided = [zero; 4];
            if !self.has_empty_space || has_any(counts) {
                let states = chunk_at(states, x);
                let mut fires = [zero; 4];
                for test in tests {
                    let passes = zip(states, counts, |state, count| {
                        let excess = (count - test.least).saturating_sub(test.span);
                        (excess | state ^ test.state).simd_eq(zero)
                    });
                    fires = zip(fires, passes, |fires, passes| fires | passes);
                }
                decided = if self.last_state == 1 {
                    zip(fires, [one; 4], |fires, one| fires & one)
                } else {
                    zip(fires, states, |fires, state| {
                        fires.select(one, aged(state, self.last_state))
                    })
                };
            }
            if x + CHUNK > width {
                let up_to_end = |part: usize| {
                    let at = x + part * LANES;
                    first_lanes(width.saturating_sub(at)).select(decided[part], load(next, at))
                };
                decided = [up_to_end(0), up_to_end(1), up_to_end(2), up_to_end(3)];
            }
            put_chunk(next, x, decided);
        }
    }
}

/// Moves the window down a row, and says whether it has any live cells.
#[inline(never)]
fn slide(columns: &mut [u8], entering: &[u8], leaving: &[u8]) -> bool {
    let one = u8x16::splat(1);
    let mut any = [u8x16::splat(0); 4];
    let rows = entering.as_chunks::<CHUNK>().0.iter().zip(leaving.as_chunks::<CHUNK>().0);
    for (sums, (entering, leaving)) in columns.as_chunks_mut::<CHUNK>().0.iter_mut().zip(rows) {
        // A lane that is true holds -1.
        let gains = zip(chunk_at(leaving, 0), chunk_at(entering, 0), |leaving, entering| {
            leaving.simd_eq(one) - entering.simd_eq(one)
        });
        let moved = zip(chunk_at(sums, 0), gains, |sum, gain| sum + gain);
        any = zip(any, moved, |any, sum| any | sum);
        put_chunk(sums, 0, moved);
    }
    has_any(any)
}

#[inline(never)]
fn add_fours(fours: &mut [u8], columns: &[u8]) {
    for (fours, x) in fours.as_chunks_mut::<CHUNK>().0.iter_mut().zip((0..).step_by(CHUNK)) {
        let columns = &columns[x..][..CHUNK + 3];
        let pair = |at| zip(chunk_at(columns, at), chunk_at(columns, at + 1), |a, b| a + b);
        put_chunk(fours, 0, zip(pair(0), pair(2), |a, b| a + b));
    }
}
