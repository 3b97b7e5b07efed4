//! Steps a rectangle of bytes under any rule of range 1. The byte grid and HashLife's leaves both do.
//!
//! Generations needs only to know which cells are in state 1, so it runs 16 cells at a time. Every
//! other rule is asked about one square at a time, behind a cache of its answers.

use bytemuck::pod_read_unaligned;
use wide::u8x16;

use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::pattern::forest::Leaf;
use crate::cells::pattern::state_tree::{CELL_LOG2, rows_of};
use crate::engine::hashlife::LeafRule;
use crate::rule::Rule;
use crate::rule::many::{Automaton, Family};

/// The most cells of a row that are stepped at once. As many bytes are read, whatever the width.
pub const LANES: usize = 16;

/// What a row of Generations costs, and a cell whose answer is in the cache.
const VECTOR_COST: u64 = 8;
const LOOKUP_COST: u64 = 3;

const LEAST_ANSWERS_LOG2: u32 = 10;
const MOST_ANSWERS_LOG2: u32 = 18;

/// A rectangle in rows that are `pitch` bytes apart. The cells around it can be read.
#[derive(Clone, Copy)]
pub struct Block {
    /// The index of its top left cell.
    pub corner: usize,
    pub pitch: usize,
    /// At most [`LANES`].
    pub width: usize,
    pub height: usize,
}

#[derive(Debug)]
pub enum RangeOne {
    Generations(Generations),
    Cached(Box<Cached>),
}

impl RangeOne {
    pub fn new(rule: &Rule, automaton: &Automaton) -> Result<Self> {
        Ok(match &automaton.family {
            Family::Generations(base) => {
                Self::Generations(Generations::new(base, automaton.states))
            }
            _ => Self::Cached(Cached::new(rule, automaton)?.into()),
        })
    }

    /// Writes the block's next generation to the same place in `next`, and returns the cost.
    #[inline]
    pub fn step(&mut self, cells: &[u8], next: &mut [u8], block: Block) -> u64 {
        match self {
            Self::Generations(generations) => generations.step(cells, next, block),
            Self::Cached(cached) => cached.step(cells, next, block),
        }
    }

    /// What a cell usually costs.
    pub fn cell_cost(&self) -> f64 {
        match self {
            Self::Generations(_) => VECTOR_COST as f64 / LANES as f64,
            Self::Cached(_) => LOOKUP_COST as f64,
        }
    }
}

impl LeafRule for RangeOne {
    const CELL_LOG2: u32 = CELL_LOG2;

    fn centre_after(&mut self, leaves: [&Leaf; 4], generations: u32) -> (Leaf, u64) {
        // 8×8 cells, in half rows, with room to read past the last.
        let mut cells = [[0; 4]; 16 + LANES / 4];
        for (index, leaf) in leaves.into_iter().enumerate() {
            for (y, row) in rows_of(leaf).into_iter().enumerate() {
                cells[index / 2 * 8 + 2 * y + index % 2] = row;
            }
        }
        let mut cost = 0;
        // Each generation is known one cell farther in, and the last in the central four.
        for inset in 3 - generations as usize..3 {
            let side = 8 - 2 * inset;
            let block = Block { corner: 9 * inset, pitch: 8, width: side, height: side };
            let before = cells;
            cost += self.step(before.as_flattened(), cells.as_flattened_mut(), block);
        }
        let cells = cells.as_flattened();
        (std::array::from_fn(|i| cells[8 * (2 + i / 4) + 2 + i % 4].into()), cost)
    }
}

#[derive(Debug)]
pub struct Generations {
    /// The two-state rule's 512 bits. The rows above and through a cell pick a byte, and the row
    /// below picks its bit.
    table: [u8x16; 4],
    last_state: u8,
}

impl Generations {
    fn new(base: &Rule, states: usize) -> Self {
        let byte = |index: usize| {
            (0..8).map(|bit| u8::from(base.next(8 * index as u16 + bit)) << bit).sum()
        };
        let table: [u8; 64] = std::array::from_fn(byte);
        Self { table: bytemuck::cast(table), last_state: (states - 1) as u8 }
    }

    fn step(&self, cells: &[u8], next: &mut [u8], block: Block) -> u64 {
        const BITS: u8x16 =
            u8x16::from_array([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
        const EIGHT_TIMES: u8x16 =
            u8x16::from_array([0, 8, 16, 24, 32, 40, 48, 56, 0, 0, 0, 0, 0, 0, 0, 0]);
        let (zero, one) = (u8x16::splat(0), u8x16::splat(1));
        // For each cell of a row, three bits: whether the cells to its west, at it and to its east fire.
        let firing = |at: usize| {
            let row = &cells[at - 1..][..LANES + 2];
            let bit = |x: usize, worth: u8| load(row, x).simd_eq(one) & u8x16::splat(worth);
            bit(0, 4) | bit(1, 2) | bit(2, 1)
        };
        let inside = first_lanes(block.width);
        let mut above = firing(block.corner - block.pitch);
        let mut level = firing(block.corner);
        for at in (0..block.height).map(|y| block.corner + y * block.pitch) {
            let below = firing(at + block.pitch);
            let index = EIGHT_TIMES.shuffle_zeroing(above) | level;
            let part =
                |i: u8| self.table[usize::from(i)].shuffle_zeroing(index - u8x16::splat(16 * i));
            let fails = ((part(0) | part(1) | part(2) | part(3)) & BITS.shuffle_zeroing(below))
                .simd_eq(zero);

            let states = load(cells, at);
            let older = aged(states, self.last_state);
            let is_dying = states.simd_gt(one);
            let stepped = inside.select((fails | is_dying).select(older, one), load(next, at));
            next[at..][..LANES].copy_from_slice(stepped.as_array());
            above = level;
            level = below;
        }
        VECTOR_COST * block.height as u64
    }
}

/// What cells become if they do not fire: the next state, or 0 from 0 and from the last.
#[inline(always)]
pub fn aged(states: u8x16, last_state: u8) -> u8x16 {
    let ends = states.simd_eq(u8x16::splat(0)) | states.simd_eq(u8x16::splat(last_state));
    (states + u8x16::splat(1)) & !ends
}

/// A mask of so many lanes.
#[inline(always)]
pub fn first_lanes(count: usize) -> u8x16 {
    u8x16::from_array(std::array::from_fn(|lane| lane as u8)).simd_lt(u8x16::splat(count as u8))
}

#[inline(always)]
pub fn load(cells: &[u8], at: usize) -> u8x16 {
    pod_read_unaligned(&cells[at..][..LANES])
}

/// A square, a row of three states in each word, and what its centre becomes. The default is true
/// of every rule: empty space stays empty.
#[derive(Clone, Copy, Debug, Default)]
struct Answer {
    /// The rows above and below.
    outer: u64,
    middle: u32,
    next: u8,
}

#[derive(Debug)]
pub struct Cached {
    rule: Rule,
    /// The cells of each row that the rule looks at. The others would only crowd the cache.
    masks: [u32; 3],
    /// Each square has one slot, and takes it from whatever was there.
    answers: Buffer<Answer>,
    /// Since the cache last grew.
    misses: usize,
}

impl Cached {
    fn new(rule: &Rule, automaton: &Automaton) -> Result<Self> {
        let inputs = automaton.inputs();
        let byte =
            |place: usize| (0xff * u32::from(inputs >> (8 - place) & 1)) << (8 * (place % 3));
        Ok(Self {
            rule: rule.clone(),
            masks: [0, 3, 6].map(|first| (first..first + 3).map(byte).sum()),
            answers: Buffer::filled(1 << LEAST_ANSWERS_LOG2, Answer::default())?,
            misses: 0,
        })
    }

    fn step(&mut self, cells: &[u8], next: &mut [u8], block: Block) -> u64 {
        self.grow_if_crowded();
        let mut cost = LOOKUP_COST * (block.width * block.height) as u64;
        let shift = u64::BITS - self.answers.len().ilog2();
        let masks = self.masks;
        for at in (0..block.height).map(|y| block.corner + y * block.pitch) {
            let threes = |at: usize| {
                cells[at - 1..][..block.width + 3].windows(4).map(pod_read_unaligned::<u32>)
            };
            let squares = threes(at - block.pitch).zip(threes(at)).zip(threes(at + block.pitch));
            for (next, ((above, middle), below)) in
                next[at..][..block.width].iter_mut().zip(squares)
            {
                let outer = u64::from(above & masks[0]) | u64::from(below & masks[2]) << 32;
                let middle = middle & masks[1];
                let mixed =
                    outer.wrapping_add(u64::from(middle).wrapping_mul(0x0000_01b3_9e37_79b1));
                let slot = (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as usize;
                let answer = &mut self.answers[slot];
                if answer.outer != outer || answer.middle != middle {
                    self.misses += 1;
                    *answer = ask(&self.rule, outer, middle, &mut cost);
                }
                *next = answer.next;
            }
        }
        cost
    }

    /// Without memory for a larger cache, stepping is only slower.
    #[inline]
    fn grow_if_crowded(&mut self) {
        if self.misses > self.answers.len() / 2 && self.answers.len() < 1 << MOST_ANSWERS_LOG2 {
            self.misses = 0;
            if let Ok(larger) = Buffer::filled(4 * self.answers.len(), Answer::default()) {
                self.answers = larger;
            }
        }
    }
}

#[cold]
fn ask(rule: &Rule, outer: u64, middle: u32, cost: &mut u64) -> Answer {
    let rows = [outer as u32, middle, (outer >> 32) as u32].map(u32::to_le_bytes);
    let square = std::array::from_fn(|place| rows[place / 3][place % 3]);
    let (next, spent) = rule.automaton().map_or((0, 0), |automaton| automaton.next(&square));
    *cost += spent;
    Answer { outer, middle, next }
}
