//! One generation of 128 cells at a time, one bit a cell, by Boolean operations on whole vectors.
//!
//! A [`Circuit`] walks down a strip of rows and knows nothing of where they lie, so the dense
//! grid, the tiles and HashLife's leaves all run the same code. Life's circuit is written by hand.
//! Any other rule becomes a [`Program`], which is turned into wasm where that can be done, and is
//! interpreted elsewhere.

pub mod block;
mod counting;
#[cfg(all(feature = "js", target_arch = "wasm32"))]
mod generated;
mod interpreter;
mod program;
mod strip;

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use wide::u32x4;

use self::block::Block;
use self::counting::LifeCircuit;
pub use self::counting::Wires;
use self::interpreter::Interpreter;
use self::program::Program;
pub use self::strip::Strip;
use crate::Result;
use crate::rule::Rule;

/// Four lanes of 32 cells, lowest bit leftmost.
pub type Vector = u32x4;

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
pub(super) use eight_times;

/// What a circuit works on: a [`Vector`], or a name for one in code that is being generated.
pub trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Bits for Vector {}

/// Each lane of `cells` lies between the same lanes of `before` and `after`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Row<V = Vector> {
    before: V,
    cells: V,
    after: V,
}

impl<V: Bits> Row<V> {
    #[inline(always)]
    pub fn between(before: V, cells: V, after: V) -> Self {
        Self { before, cells, after }
    }

    /// Bit for bit: the neighbours to the west, the cells, and the neighbours to the east.
    #[inline(always)]
    fn lined_up(self) -> [V; 3] {
        let Self { before, cells, after } = self;
        [cells << 1 | before >> 31, cells, cells >> 1 | after << 31]
    }
}

impl Row {
    /// With dead cells either side of each lane.
    #[inline(always)]
    pub fn alone(cells: Vector) -> Self {
        Self::between(Vector::splat(0), cells, Vector::splat(0))
    }

    /// The rows that eight results need, for a circuit whose window is the last two as they are.
    #[inline(always)]
    fn ten(window: &mut [Self; 2], below: impl Fn(usize) -> Self) -> [Self; 10] {
        let mut rows = [window[0]; 10];
        rows[1] = window[1];
        eight_times!(i => { rows[i + 2] = below(i) });
        *window = [rows[8], rows[9]];
        rows
    }
}

/// A rule in the form that runs fastest.
pub trait Circuit: Sized {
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

    /// Steps all the rows of a strip.
    #[inline(always)]
    fn strip(&mut self, strip: Strip) {
        strip.by_eights(self);
    }

    /// Steps the middle one of 3×3 blocks, which come in row order.
    #[inline(always)]
    fn among(&mut self, blocks: [&Block; 9], put: impl FnMut(usize, Vector)) {
        block::step_middle(self, blocks, put);
    }
}

/// Work that is compiled once for each kind of circuit.
pub trait Job {
    type Output;
    fn run(self, circuit: &mut impl Circuit) -> Self::Output;
}

#[derive(Debug)]
enum AnyCircuit {
    Life(LifeCircuit),
    #[cfg(all(feature = "js", target_arch = "wasm32"))]
    Generated(generated::Generated),
    Interpreted(Interpreter),
}

impl AnyCircuit {
    fn new(rule: &Rule) -> Result<Self> {
        if rule.is_life() {
            return Ok(Self::Life(LifeCircuit));
        }
        #[cfg(all(feature = "js", target_arch = "wasm32"))]
        if let Some(circuit) = generated::Generated::new(rule) {
            return Ok(Self::Generated(circuit));
        }
        Interpreter::new(&Program::new(rule)).map(Self::Interpreted)
    }

    fn cost(&self) -> u64 {
        match self {
            Self::Life(_) => 20,
            #[cfg(all(feature = "js", target_arch = "wasm32"))]
            Self::Generated(circuit) => circuit.cost(),
            Self::Interpreted(circuit) => circuit.cost(),
        }
    }
}

/// A rule's circuit for the next generation.
#[derive(Debug)]
pub struct Kernel {
    circuit: AnyCircuit,
    /// For the generation after, if the rule [alternates](Rule::alternates).
    other: Option<Box<AnyCircuit>>,
    odd: bool,
    cost: u64,
}

impl Kernel {
    /// For an even generation.
    pub fn new(rule: &Rule) -> Result<Self> {
        let circuit = AnyCircuit::new(&rule.as_shown(false))?;
        let other = rule.alternates().then(|| AnyCircuit::new(&rule.as_shown(true))).transpose()?;
        let cost = circuit.cost().max(other.as_ref().map_or(0, AnyCircuit::cost));
        Ok(Self { circuit, other: other.map(Box::new), odd: false, cost })
    }

    /// The same for a caller that steps whole [`Strip`]s. There even Life is faster as generated
    /// code, whose loop browsers keep in registers.
    pub fn for_strips(rule: &Rule) -> Result<Self> {
        let kernel = Self::new(rule)?;
        #[cfg(all(feature = "js", target_arch = "wasm32"))]
        if let Some(circuit) = rule.is_life().then(|| generated::Generated::new(rule)).flatten() {
            return Ok(Self { circuit: AnyCircuit::Generated(circuit), ..kernel });
        }
        Ok(kernel)
    }

    pub fn alternates(&self) -> bool {
        self.other.is_some()
    }

    /// Whether it alternates, and steps from an odd generation.
    pub fn is_odd(&self) -> bool {
        self.odd
    }

    /// Moves on by a generation.
    #[inline]
    pub fn turn(&mut self) {
        if let Some(other) = &mut self.other {
            std::mem::swap(&mut self.circuit, other);
            self.odd = !self.odd;
        }
    }

    #[inline(always)]
    pub fn run<J: Job>(&mut self, job: J) -> J::Output {
        match &mut self.circuit {
            AnyCircuit::Life(circuit) => job.run(circuit),
            #[cfg(all(feature = "js", target_arch = "wasm32"))]
            AnyCircuit::Generated(circuit) => job.run(circuit),
            AnyCircuit::Interpreted(circuit) => job.run(circuit),
        }
    }

    /// What eight rows cost, in units of a [`Budget`](crate::base::budget::Budget).
    pub fn cost(&self) -> u64 {
        self.cost
    }
}
