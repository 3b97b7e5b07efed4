//! Steps a block of 32×32 cells: a tile, or four of HashLife's leaves together.

use bytemuck::cast;
use wide::u16x8;

pub use super::kernel::block::Block;
use super::kernel::block::{above, below};
use super::kernel::{Circuit, Job, Kernel, Row, Vector};
use crate::cells::pattern::forest::{Leaf, Square};

pub const BLANK: Block = [Vector::splat(0); 8];

pub fn from_square(square: &Square) -> Block {
    std::array::from_fn(|i| Vector::from_array(std::array::from_fn(|lane| square[8 * lane + i])))
}

pub fn to_square(block: &Block) -> Square {
    std::array::from_fn(|y| block[y % 8].as_array()[y / 8])
}

/// Writes the next generation of the middle one of 3×3 blocks over `output`, and says where that
/// changed.
pub struct StepAmong<'a> {
    /// In row order.
    pub blocks: [&'a Block; 9],
    pub output: &'a mut Block,
}

impl Job for StepAmong<'_> {
    type Output = Reach;

    #[inline(always)]
    fn run(self, circuit: &mut impl Circuit) -> Reach {
        let Self { blocks, output } = self;
        let mut changes = BLANK;
        circuit.among(blocks, |i, cells| {
            changes[i] = std::mem::replace(&mut output[i], cells) ^ cells
        });
        Reach::of(&changes)
    }
}

/// Which of the 3×3 blocks around some cells have one of them in or beside them: a bit for each,
/// in row order.
#[derive(Clone, Copy)]
pub struct Reach(pub u32);

impl Reach {
    #[inline(always)]
    pub fn of(cells: &Block) -> Self {
        let all = cells.iter().fold(Vector::splat(0), |all, &rows| all | rows);
        let [low, high]: [u64; 2] = cast(all);
        let all = (low | high) as u32 | ((low | high) >> 32) as u32;
        let across = |row: u32| row & 1 | u32::from(row != 0) << 1 | row >> 31 << 2;
        let (top, bottom) = (cells[0].to_array()[0], cells[7].to_array()[3]);
        Self(across(top) | across(all) << 3 | across(bottom) << 6)
    }
}

/// The central 16×16 cells of four leaves after up to eight generations. What lies outside is
/// unknown, but its effect moves in by only one cell a generation.
#[inline(always)]
pub fn centre_after(leaves: [&Leaf; 4], generations: u32, kernel: &mut Kernel) -> Leaf {
    if kernel.alternates() {
        return centre_after_alternating(leaves, generations, kernel);
    }
    kernel.run(StepLeaves { leaves, generations })
}

/// Leaves the kernel at the generation that it came with, as the next four leaves need it.
#[inline(never)]
fn centre_after_alternating(leaves: [&Leaf; 4], generations: u32, kernel: &mut Kernel) -> Leaf {
    let mut block = from_leaves(leaves);
    for _ in 0..generations {
        kernel.run(StepAlone(&mut block));
        kernel.turn();
    }
    if generations % 2 == 1 {
        kernel.turn();
    }
    centre(&block)
}

/// One generation of a block, whose outermost cells come out wrong.
struct StepAlone<'a>(&'a mut Block);

impl Job for StepAlone<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, circuit: &mut impl Circuit) {
        let old = *self.0;
        let row = |i: usize| Row::alone(if i == 8 { below(&old, &old) } else { old[i] });
        let mut window = circuit.start(Row::alone(above(&old, &old)), row(0));
        circuit.eight(&mut window, |i| row(i + 1), |i, cells| self.0[i] = cells);
    }
}

struct StepLeaves<'a> {
    leaves: [&'a Leaf; 4],
    generations: u32,
}

impl Job for StepLeaves<'_> {
    type Output = Leaf;

    #[inline(never)]
    fn run(self, circuit: &mut impl Circuit) -> Leaf {
        let mut block = from_leaves(self.leaves);
        for _ in 0..self.generations {
            StepAlone(&mut block).run(circuit);
        }
        centre(&block)
    }
}

#[inline(always)]
fn from_leaves(leaves: [&Leaf; 4]) -> Block {
    let eight_rows = |lane: usize| {
        let half = |leaf: &Leaf| cast::<_, [u16x8; 2]>(*leaf)[lane % 2];
        let (west, east) = (half(leaves[lane / 2 * 2]), half(leaves[lane / 2 * 2 + 1]));
        cast::<_, [Vector; 2]>([west.interleave_low(east), west.interleave_high(east)])
    };
    let [a, b, c, d] = [eight_rows(0), eight_rows(1), eight_rows(2), eight_rows(3)];
    cast([Vector::transpose([a[0], b[0], c[0], d[0]]), Vector::transpose([a[1], b[1], c[1], d[1]])])
}

#[inline(always)]
fn centre(block: &Block) -> Leaf {
    let two_rows = |i: usize| block[i] << 8 >> 16 | block[i + 1] >> 8 << 16;
    let [_, top, bottom, _] =
        Vector::transpose([two_rows(0), two_rows(2), two_rows(4), two_rows(6)]);
    cast([top, bottom])
}
