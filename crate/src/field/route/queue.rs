//! The cells that wait for a visit, least estimate first.
//!
//! Most cells tie with the one that found them. Those go on a stack, so that open floor is crossed
//! depth first, and only the others pay for the binary heap. The standard heap would escape the
//! memory limit.

use crate::Result;
use crate::base::memory::Buffer;

/// The low half of an estimate, and below it a cell. No two waiting estimates are as much as 2^31
/// apart, so the sign of their difference orders them.
#[derive(Clone, Copy)]
pub struct Waiting(u64);

impl Waiting {
    pub fn new(estimate: u64, cell: usize) -> Self {
        Self(estimate << 32 | cell as u64)
    }

    pub fn has_estimate(self, estimate: u64) -> bool {
        (self.0 >> 32) as u32 == estimate as u32
    }

    pub fn cell(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline]
    fn is_before(self, other: Self) -> bool {
        (self.0.wrapping_sub(other.0) as i64) < 0
    }
}

#[derive(Default)]
pub struct Queue {
    /// Each with its gap to the goal.
    ties: Buffer<(Waiting, u64)>,
    heap: Buffer<Waiting>,
}

impl Queue {
    /// Adds a cell that ties with the last one taken. The nearest to the goal stays on top.
    #[inline]
    pub fn push_tie(&mut self, waiting: Waiting, gap: u64) -> Result<()> {
        self.ties.push((waiting, gap))?;
        if let [.., below, top] = &mut *self.ties
            && below.1 < top.1
        {
            std::mem::swap(below, top);
        }
        Ok(())
    }

    #[inline]
    pub fn push(&mut self, waiting: Waiting) -> Result<()> {
        self.heap.push(waiting)?;
        let last = self.heap.len() - 1;
        rise(&mut self.heap, last, waiting);
        Ok(())
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Waiting> {
        self.ties.pop().map(|(waiting, _)| waiting).or_else(|| self.pop_heap())
    }

    /// The hole at the top sinks to the bottom, which takes no branch that depends on the cells,
    /// and the last cell rises from there, seldom far.
    #[inline]
    fn pop_heap(&mut self) -> Option<Waiting> {
        let heap = &mut *self.heap;
        let (least, last) = (*heap.first()?, *heap.last()?);
        let mut hole = 0;
        while let Some(&[left, right]) = heap.get(2 * hole + 1..2 * hole + 3) {
            let child = 2 * hole + 1 + usize::from(right.is_before(left));
            heap[hole] = heap[child];
            hole = child;
        }
        // If the hole reached the last place, that cell has moved up already.
        if hole + 1 < heap.len() {
            rise(heap, hole, last);
        }
        self.heap.pop();
        Some(least)
    }
}

#[inline]
fn rise(heap: &mut [Waiting], mut hole: usize, waiting: Waiting) {
    while hole > 0 && waiting.is_before(heap[(hole - 1) / 2]) {
        heap[hole] = heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap[hole] = waiting;
}
