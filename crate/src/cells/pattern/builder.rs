//! Gathers runs of live cells into a pattern.

use super::Pattern;
use super::forest::{Forest, LEAF_LEVEL, Node, Root, Square};
use super::interner::Interner;
use super::squares::{SIDE, level_holding, place_of};
use crate::Result;
use crate::base::geometry::Point;
use crate::base::limits::{COORDINATE, Limit};
use crate::base::memory::Buffer;
use crate::cells::bit_grid::low_bits;

/// Longer runs are drawn on the tree, at a cost that follows the logarithm of their length.
const LONG_RUN: u64 = 2048;

/// Takes live cells in any order; where they overlap, they unite.
#[derive(Debug, Default)]
pub struct PatternBuilder {
    places: Interner<Point>,
    /// By the number of their place.
    squares: Buffer<Square>,
    /// The place written last, and its number.
    last: Option<(Point, usize)>,
    long_runs: Buffer<Run>,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    at: Point,
    end: i64,
}

impl PatternBuilder {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `length` cells from `at` rightwards.
    #[inline]
    pub fn add_run(&mut self, at: Point, length: u64) -> Result<()> {
        if length <= 64 {
            return self.add_bits(at, low_bits(length as usize));
        }
        check_reach(at, length)?;
        if length > LONG_RUN {
            return self.long_runs.push(Run { at, end: at.x + length as i64 });
        }
        (0..length as usize).step_by(64).try_for_each(|done| {
            self.add_bits(Point::new(at.x + done as i64, at.y), low_bits(length as usize - done))
        })
    }

    /// Adds the set bits as cells from `at` rightwards, lowest bit first.
    pub fn add_bits(&mut self, at: Point, bits: u64) -> Result<()> {
        let Some(highest) = bits.checked_ilog2() else { return Ok(()) };
        check_reach(at, u64::from(highest) + 1)?;
        let (mut place, skipped) = (place_of(at), at.x & (SIDE - 1));
        let (mut row, mut rest) = ((bits << skipped) as u32, bits >> (SIDE - skipped));
        loop {
            if row != 0 {
                let number = match self.last {
                    Some((last, number)) if last == place => number,
                    _ => self.visit(place)?,
                };
                self.squares[number][(at.y & (SIDE - 1)) as usize] |= row;
            }
            if rest == 0 {
                return Ok(());
            }
            (row, rest, place.x) = (rest as u32, rest >> SIDE, place.x + 1);
        }
    }

    fn visit(&mut self, place: Point) -> Result<usize> {
        self.places.reserve(1)?;
        self.squares.reserve(2)?;
        let number = self.places.add(place) as usize;
        if number >= self.squares.len() {
            self.squares.resize(number + 1, [0; 32])?;
        }
        self.last = Some((place, number));
        Ok(number)
    }

    pub fn finish(self) -> Result<Pattern> {
        let mut forest = Forest::default();
        let mut nodes = Buffer::with_capacity(self.squares.len())?;
        for (&place, square) in self.places.items().iter().zip(self.squares.iter()).skip(1) {
            nodes.push((place, forest.node_of(square)?))?;
        }
        drop((self.places, self.squares));
        let mut root = forest.overlay(Root::default(), &mut nodes)?;
        let mut in_use = forest.node_count();
        for &run in self.long_runs.iter() {
            root = forest.with_run(root, run)?;
            if forest.node_count() > 2 * in_use + 4096 {
                forest.collect(std::slice::from_mut(&mut root.node))?;
                in_use = forest.node_count();
            }
        }
        Pattern::adopt(forest, root)
    }
}

#[inline]
fn check_reach(at: Point, length: u64) -> Result<()> {
    let within = |coordinate: i64| (-COORDINATE..=COORDINATE).contains(&coordinate);
    Limit::Coordinate
        .check(within(at.x) && within(at.y) && length - 1 <= (COORDINATE - at.x) as u64)
}

impl Forest {
    fn with_run(&mut self, mut root: Root, run: Run) -> Result<Root> {
        for end in [run.at, Point::new(run.end, run.at.y)] {
            while root.level < level_holding(place_of(end)) {
                root = self.expanded(root)?;
            }
        }
        let half = 1 << (root.level - 1);
        let run = Run { at: Point::new(run.at.x + half, run.at.y + half), end: run.end + half };
        Ok(Root { node: self.draw(root.node, root.level, run)?, ..root })
    }

    /// The run is placed from the node's corner, and is in one of its rows.
    fn draw(&mut self, node: Node, level: u32, run: Run) -> Result<Node> {
        let side = 1 << level;
        if run.end <= 0 || run.at.x >= side {
            return Ok(node);
        }
        if level == LEAF_LEVEL {
            let columns_before = |x: i64| low_bits(x.clamp(0, side) as usize) as u16;
            let mut rows = *self.rows(node);
            rows[run.at.y as usize] |= columns_before(run.end) & !columns_before(run.at.x);
            return self.leaf(rows);
        }
        let (mut quadrants, half) = (self.quadrants(node), side / 2);
        let west = if run.at.y < half { 0 } else { 2 };
        let alike = quadrants[west] == quadrants[west + 1] && run.at.x <= 0 && run.end >= side;
        let from =
            |x| Run { at: Point::new(run.at.x - x, run.at.y & (half - 1)), end: run.end - x };
        quadrants[west] = self.draw(quadrants[west], level - 1, from(0))?;
        quadrants[west + 1] = if alike {
            quadrants[west]
        } else {
            self.draw(quadrants[west + 1], level - 1, from(half))?
        };
        self.branch(quadrants)
    }
}
