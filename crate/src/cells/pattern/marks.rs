//! Chooses which items of an arena survive, and renumbers them without gaps.

use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::{low_bits, set_bits};

/// A set of numbers that always holds 0.
#[derive(Debug)]
pub struct Marks(Buffer<Group>);

#[derive(Clone, Copy, Debug, Default)]
struct Group {
    bits: u64,
    /// Marks in all earlier groups, once tallied.
    before: u32,
}

impl Marks {
    /// For the numbers below `len`.
    pub fn new(len: usize) -> Result<Self> {
        let mut marks = Self(Buffer::filled(len / 64 + 1, Group::default())?);
        marks.insert(0);
        Ok(marks)
    }

    /// Says whether the number is new to the set.
    #[inline]
    pub fn insert(&mut self, number: usize) -> bool {
        let new = !self.contains(number);
        self.0[number / 64].bits |= 1 << (number % 64);
        new
    }

    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64].bits >> (number % 64) & 1 != 0
    }

    /// Ends the marking. The methods below need this first.
    #[inline(never)]
    pub fn tally(&mut self) {
        let mut count = 0;
        for group in self.0.iter_mut() {
            group.before = count;
            count += group.bits.count_ones();
        }
    }

    pub fn count(&self) -> usize {
        self.0.last().map_or(0, |group| group.before + group.bits.count_ones()) as usize
    }

    /// The new number: how many smaller ones are marked. One that is not marked becomes 0.
    #[inline]
    pub fn rank(&self, number: usize) -> u32 {
        let group = self.0[number / 64];
        let rank = group.before + (group.bits & low_bits(number % 64)).count_ones();
        if self.contains(number) { rank } else { 0 }
    }

    /// The numbers come in groups of 64.
    pub fn groups(&self) -> usize {
        self.0.len()
    }

    pub fn in_group(&self, group: usize) -> impl Iterator<Item = usize> + use<> {
        set_bits(self.0.get(group).map_or(0, |group| group.bits)).map(move |bit| group * 64 + bit)
    }

    /// Moves each marked item to its rank, and drops the rest.
    pub fn compact<T: Clone>(&self, items: &mut Buffer<T>) {
        let numbers = (0..self.groups()).flat_map(|group| self.in_group(group));
        for (rank, number) in numbers.enumerate().skip(1) {
            items[rank] = items[number].clone();
        }
        items.truncate(self.count());
    }
}
