//! One generation of 128 cells at a time, one bit a cell, by Boolean operations on whole vectors.
//!
//! A [`Circuit`] walks down a strip of rows and knows nothing of where they lie, so the dense
//! grid, the tiles and HashLife's leaves all run the same code.

mod counting;
mod diagram;
mod program;

use wide::u32x4;

pub use self::counting::Wires;
use self::counting::{AnyCounts, LifeCounts};
use self::diagram::Diagram;
use crate::Result;
use crate::rule::Rule;

/// Four lanes of 32 cells, lowest bit leftmost.
pub type Vector = u32x4;

/// Cells, and bit for bit their neighbours to the west and east.
#[derive(Clone, Copy)]
pub struct Row {
    west: Vector,
    cells: Vector,
    east: Vector,
}

impl Row {
    /// Each lane of `cells` lies between the same lanes of `before` and `after`.
    #[inline(always)]
    pub fn between(before: Vector, cells: Vector, after: Vector) -> Self {
        Self { west: cells << 1 | before >> 31, cells, east: cells >> 1 | after << 31 }
    }

    /// With dead cells either side of each lane.
    #[inline(always)]
    pub fn alone(cells: Vector) -> Self {
        Self { west: cells << 1, cells, east: cells >> 1 }
    }
}

/// A rule in the form that runs fastest.
pub trait Circuit {
    /// What is kept of the last two rows on the way down.
    type Window;

    fn start(&mut self, above: Row, first: Row) -> Self::Window;

    /// Steps the next eight rows. `below(i)` is the row under row `i`, and `put` takes each result.
    fn eight(
        &mut self,
        window: &mut Self::Window,
        below: impl Fn(usize) -> Row,
        put: impl FnMut(usize, Vector),
    );
}

/// Runs the body for 0 to 7 without a loop, so that the window stays in registers and indices
/// are constants.
macro_rules! eight_times {
    ($i:ident => $body:block) => {
        eight_times!($i => $body; 0 1 2 3 4 5 6 7)
    };
    ($i:ident => $body:block; $($value:literal)*) => {{
        $({ let $i: usize = $value; $body })*
    }};
}
use eight_times;

/// Work that is compiled once for each kind of circuit.
pub trait Job {
    type Output;
    fn run(self, circuit: &mut impl Circuit) -> Self::Output;
}

#[derive(Debug)]
pub enum Kernel {
    Life(LifeCounts),
    Counts(Box<AnyCounts>),
    Diagram(Diagram),
}

impl Kernel {
    pub fn new(rule: &Rule) -> Result<Self> {
        Ok(match rule.counts() {
            _ if rule.is_life() => Self::Life(LifeCounts),
            Some(counts) => Self::Counts(AnyCounts::new(counts).into()),
            _ => Self::Diagram(Diagram::new(rule)?),
        })
    }

    #[inline(always)]
    pub fn run<J: Job>(&mut self, job: J) -> J::Output {
        match self {
            Self::Life(circuit) => job.run(circuit),
            Self::Counts(circuit) => job.run(circuit.as_mut()),
            Self::Diagram(circuit) => job.run(circuit),
        }
    }

    /// What eight rows cost, in units of a [`Budget`](crate::budget::Budget).
    pub fn cost(&self) -> u64 {
        match self {
            Self::Life(_) => 20,
            Self::Counts(_) => 55,
            Self::Diagram(diagram) => diagram.cost(),
        }
    }
}
