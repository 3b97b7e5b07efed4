//! Larger than Life's neighbour counts, by running sums.
//!
//! Take a neighbourhood, and subtract a copy of it moved one cell along. What is left is its two
//! edges across that direction. Do so again in other directions, and of a square, a diamond or a
//! hexagon only a few corners are left, whatever its range. Counting with those corners, and then
//! summing along each direction in turn, gives the count with the whole neighbourhood.
//!
//! The directions are chosen for each rule, so a disc, which keeps some of its rim, and the sparse
//! shapes need no code of their own. Sums wrap round, which does no harm since the counts fit.

use std::num::Wrapping;

use wide::u8x16;

use super::counts::Count;
use super::range_one::{LANES, aged, load};
use super::square::SquareSums;
use crate::Result;
use crate::base::geometry::Rect;
use crate::base::memory::Buffer;
use crate::rule::many::larger::Larger;

/// Right and down. Only the first stays within a row.
const DIRECTIONS: [(i16, i16); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
/// Summing along a direction costs about as much as this many terms.
const TERMS_PER_SUM: usize = 2;
/// How much farther than the neighbourhood its differences can reach.
const OVERHANG: usize = DIRECTIONS.len();

/// A cell in state 1 adds `weight` to the cell so far down and right of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Term {
    y: i16,
    x: i16,
    weight: i16,
}

#[derive(Debug)]
struct Stencil {
    /// In row order.
    terms: Buffer<Term>,
    directions: Vec<(i16, i16)>,
}

impl Stencil {
    /// Counts a cell among its own neighbours, which keeps shapes solid.
    fn of(rule: &Larger, upside_down: bool) -> Result<Self> {
        let reach = rule.reach() as i16;
        let mut terms = Buffer::new();
        for y in -reach..=reach {
            for x in -reach..=reach {
                let seen_y = if upside_down { y } else { -y };
                if (x, y) == (0, 0) || rule.is_neighbour((-x).into(), seen_y.into()) {
                    terms.push(Term { y, x, weight: 1 })?;
                }
            }
        }
        Self { terms, directions: Vec::new() }.cheapest(&DIRECTIONS)
    }

    fn cost(&self) -> usize {
        self.terms.len() + TERMS_PER_SUM * self.directions.len()
    }

    /// The cheapest of its differences along any of these directions.
    fn cheapest(self, directions: &[(i16, i16)]) -> Result<Self> {
        let [first, rest @ ..] = directions else { return Ok(self) };
        let with = self.difference(*first)?.cheapest(rest)?;
        let without = self.cheapest(rest)?;
        Ok(if with.cost() < without.cost() { with } else { without })
    }

    fn difference(&self, (right, down): (i16, i16)) -> Result<Self> {
        let moved =
            |term: &Term| Term { y: term.y + down, x: term.x + right, weight: -term.weight };
        let mut ours = self.terms.iter().copied().peekable();
        let mut terms = Buffer::new();
        for mut term in self.terms.iter().map(moved) {
            while let Some(earlier) = ours.next_if(|ours| (ours.y, ours.x) < (term.y, term.x)) {
                terms.push(earlier)?;
            }
            let same = ours.next_if(|ours| (ours.y, ours.x) == (term.y, term.x));
            term.weight += same.map_or(0, |same| same.weight);
            if term.weight != 0 {
                terms.push(term)?;
            }
        }
        Ok(Self { terms, directions: [&self.directions[..], &[(right, down)]].concat() })
    }
}

/// A cell in `state` is in state 1 next if its count, with itself, is from `least` to `most`.
#[derive(Clone, Copy, Debug)]
pub struct Fate {
    pub state: u8,
    pub least: i32,
    pub most: i32,
}

/// What one generation reads and writes. Rectangles count from the first byte of a buffer.
pub struct Pass<'a> {
    pub cells: &'a [u8],
    pub next: &'a mut [u8],
    pub pitch: usize,
    /// Holds all cells that are not in state 0.
    pub source: Rect,
    /// Is written, and lies within the rule's reach of `source`.
    pub target: Rect,
    /// Whether the board's coordinates of the buffer's first cell have an odd sum.
    pub starts_odd: bool,
    pub odd_generation: bool,
}

#[derive(Debug)]
pub struct LongRange {
    /// One, or on a grid of triangles one for each way up.
    stencils: Vec<Stencil>,
    /// For even and odd generations.
    fates: [Vec<Fate>; 2],
    reach: usize,
    neighbours: usize,
    last_state: u8,
    /// A quicker way, for most rules on a square.
    square: Option<SquareSums>,
}

impl LongRange {
    pub fn new(rule: &Larger, states: usize) -> Result<Self> {
        let ways_up = if rule.is_triangular() { &[false, true][..] } else { &[false] };
        let neighbours = rule.neighbours().count();
        // Under B0, generations in which empty space would be live are shown inverted.
        let flashes = rule.lives(false, 0);
        let stays_live = flashes && rule.lives(true, neighbours);
        let fates = |before: bool, after: bool| {
            list_fates(neighbours, |is_live, count| {
                let count = if before { neighbours - count } else { count };
                rule.lives(is_live != before, count) != after
            })
        };
        let fates = [fates(stays_live, flashes), fates(flashes, stays_live)];
        let (reach, last_state) = (rule.reach(), (states - 1) as u8);
        let is_square = neighbours + 1 == (2 * reach + 1).pow(2);
        Ok(Self {
            square: is_square.then(|| SquareSums::new(reach, &fates, last_state)).flatten(),
            stencils: ways_up.iter().map(|&way| Stencil::of(rule, way)).collect::<Result<_>>()?,
            fates,
            reach,
            neighbours,
            last_state,
        })
    }

    /// Returns the cost.
    pub fn step(&self, pass: Pass) -> Result<u64> {
        if let Some(square) = &self.square {
            return square.step(pass);
        }
        let cells =
            (pass.source.width + 2 * self.reach as i64) * (pass.target.height + self.reach as i64);
        let passes: usize = self.stencils.iter().map(Stencil::cost).sum();
        if self.neighbours < u16::MAX.into() {
            self.sweep::<Wrapping<u16>>(pass)?;
        } else {
            self.sweep::<Wrapping<u32>>(pass)?;
        }
        Ok(cells as u64 * (passes + self.fates[0].len() + 6) as u64 / 8)
    }

    #[inline(never)]
    fn sweep<C: Count>(&self, pass: Pass) -> Result<()> {
        let Pass { source, target, pitch, .. } = pass;
        let margin = self.reach + OVERHANG;
        // With room for the last vector to overshoot.
        let length = (source.width as usize + 2 * margin + LANES).next_multiple_of(LANES);
        let mut rows = Vec::new();
        for stencil in &self.stencils {
            rows.push(Rows::<C>::new(stencil, length)?);
        }
        let first = (target.x - source.x + margin as i64) as usize;
        let width = target.width as usize;
        for y in source.y - self.reach as i64..target.bottom() {
            rows.iter_mut().for_each(|rows| rows.advance(&pass, y, margin));
            if y < target.y {
                continue;
            }
            if let [upright, upside_down] = &mut rows[..] {
                let first_odd =
                    first + ((target.x + y + 1) as usize + usize::from(pass.starts_odd)) % 2;
                for x in (first_odd..first + width).step_by(2) {
                    upright.counts[x] = upside_down.counts[x];
                }
            }
            let at = y as usize * pitch + target.x as usize;
            let fates = &self.fates[usize::from(pass.odd_generation)];
            let counts = &rows[0].counts[first..];
            self.decide(fates, counts, &pass.cells[at..], &mut pass.next[at..][..width]);
        }
        Ok(())
    }

    /// `counts` and `states` go on past the end of `next`, to a whole number of vectors.
    #[inline(never)]
    fn decide<C: Count>(&self, fates: &[Fate], counts: &[C], states: &[u8], next: &mut [u8]) {
        let (zero, one) = (u8x16::splat(0), u8x16::splat(1));
        let groups = counts.as_chunks().0.iter().zip(states.as_chunks::<LANES>().0);
        for (next, (counts, states)) in next.chunks_mut(LANES).zip(groups) {
            let states = load(states, 0);
            let fires = fates.iter().fold(zero, |fires, fate| {
                fires
                    | states.simd_eq(u8x16::splat(fate.state))
                        & C::within(counts, fate.least, fate.most)
            });
            let decided = fires.select(one, aged(states, self.last_state)).to_array();
            match next.first_chunk_mut() {
                Some(whole) => *whole = decided,
                None => next.copy_from_slice(&decided[..next.len()]),
            }
        }
    }
}

fn list_fates(neighbours: usize, lives: impl Fn(bool, usize) -> bool) -> Vec<Fate> {
    let mut fates: Vec<Fate> = Vec::new();
    for state in [0, 1] {
        for count in (0..=neighbours).filter(|&count| lives(state == 1, count)) {
            let total = count as i32 + i32::from(state);
            match fates.last_mut() {
                Some(last) if last.state == state && last.most + 1 == total => last.most = total,
                _ => fates.push(Fate { state, least: total, most: total }),
            }
        }
    }
    fates
}

/// One stencil's way down the rows.
struct Rows<'a, C> {
    stencil: &'a Stencil,
    /// Of the latest row, from a margin to the left of the source.
    counts: Buffer<C>,
    /// For each direction, the sums along it as far as that row.
    sums: Vec<Buffer<C>>,
}

impl<'a, C: Count> Rows<'a, C> {
    fn new(stencil: &'a Stencil, length: usize) -> Result<Self> {
        let row = || Buffer::filled(length, C::default());
        let sums = stencil.directions.iter().map(|_| row()).collect::<Result<_>>()?;
        Ok(Self { stencil, counts: row()?, sums })
    }

    #[inline(never)]
    fn advance(&mut self, pass: &Pass, y: i64, margin: usize) {
        let Pass { cells, pitch, source, .. } = *pass;
        let counts = &mut self.counts[..];
        counts.fill(C::default());
        for term in self.stencil.terms.iter() {
            let from = y - i64::from(term.y);
            if (source.y..source.bottom()).contains(&from) {
                // The cells past the source are in state 0.
                let width = (source.width as usize).next_multiple_of(LANES);
                let states = &cells[from as usize * pitch + source.x as usize..][..width];
                let counts = &mut counts[margin.wrapping_add_signed(term.x.into())..];
                for (counts, states) in
                    counts.as_chunks_mut().0.iter_mut().zip(states.as_chunks::<LANES>().0)
                {
                    C::add_where(counts, load(states, 0).simd_eq(u8x16::splat(1)), term.weight);
                }
            }
        }
        for (&(right, down), sums) in self.stencil.directions.iter().zip(&mut self.sums) {
            if down == 0 {
                counts.as_chunks_mut().0.iter_mut().fold(C::default(), |carry, counts| {
                    C::accumulate(counts, carry);
                    counts[LANES - 1]
                });
                continue;
            }
            let (to, from) = (usize::from(right > 0), usize::from(right < 0));
            for (count, &sum) in counts[to..].iter_mut().zip(&sums[from..]) {
                *count += sum;
            }
            sums.copy_from_slice(counts);
        }
    }
}
