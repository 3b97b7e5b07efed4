//! Rules, from their notations and back.
//!
//! A *neighbourhood* is nine bits, one for each cell of a 3×3 square:
//!
//! ```text
//! 8 7 6      NW  N  NE
//! 5 4 3       W  ·  E
//! 2 1 0      SW  S  SE
//! ```
//!
//! A *plain* rule, of two states and that neighbourhood, is only its table of next states, so two
//! spellings of one rule are equal. The other families are in `many`.

mod birth_survival;
mod flashing;
mod grid;
mod hensel;
pub(crate) mod many;
mod map;
mod names;
mod notation;
#[cfg(test)]
mod tests;
mod wolfram;

use std::fmt;
use std::sync::Arc;

pub(crate) use grid::Suffix;

use crate::Result;

const CENTRE: u16 = 0b000_010_000;
const MOORE: u16 = 0b111_101_111;
const VON_NEUMANN: u16 = 0b010_101_010;
const HEXAGONAL: u16 = 0b110_101_011;

const LIFE: Counts = Counts { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

/// Says which cells live in the next generation. For B0, see [`Rule::as_shown`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// One bit for each of the 512 neighbourhoods.
    table: [u64; 8],
    /// Unless it is plain. The table is then that of the two-state rule it builds on, or Life's.
    many: Option<Arc<many::Automaton>>,
}

/// A rule that only counts neighbours. Bit n stands for n live neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    pub birth: u16,
    pub survival: u16,
}

impl Rule {
    /// Reads any supported spelling, without a grid suffix, or the text of a `.rule` file.
    pub fn parse(text: &str) -> Result<Self> {
        Self::parse_with(text, &[])
    }

    /// [`parse`](Self::parse), where `text` may also name the rule in one of these `.rule` files.
    pub fn parse_with(text: &str, files: &[String]) -> Result<Self> {
        many::RuleFiles::of(files).rule(text)
    }

    /// Whether the centre of this neighbourhood lives in the next generation.
    #[inline]
    pub fn next(&self, neighbourhood: u16) -> bool {
        self.table[usize::from(neighbourhood / 64 % 8)] >> (neighbourhood % 64) & 1 != 0
    }

    /// The rule as counts of all eight neighbours, unless their arrangement matters.
    pub fn counts(&self) -> Option<Counts> {
        self.counts_among(MOORE).filter(|_| self.is_plain())
    }

    pub fn is_life(&self) -> bool {
        self.counts() == Some(LIFE)
    }

    fn from_fn(next: &dyn Fn(u16) -> bool) -> Self {
        let mut table = [0; 8];
        for cells in 0..512 {
            table[usize::from(cells / 64)] |= u64::from(next(cells)) << (cells % 64);
        }
        Self { table, many: None }
    }

    fn from_counts(counts: Counts, neighbours: u16) -> Self {
        Self::from_fn(&|cells| {
            let wanted = if cells & CENTRE == 0 { counts.birth } else { counts.survival };
            wanted >> (cells & neighbours).count_ones() & 1 != 0
        })
    }

    fn counts_among(&self, neighbours: u16) -> Option<Counts> {
        let mut counts = Counts { birth: 0, survival: 0 };
        for cells in (0..512).filter(|&cells| self.next(cells)) {
            let half = if cells & CENTRE == 0 { &mut counts.birth } else { &mut counts.survival };
            *half |= 1 << (cells & neighbours).count_ones();
        }
        (Self::from_counts(counts, neighbours) == *self).then_some(counts)
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::from_counts(LIFE, MOORE)
    }
}

/// The canonical spelling: B/S or Wolfram's where the rule has one, and MAP otherwise.
impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(automaton) = self.automaton() {
            return out.write_str(&automaton.name);
        }
        let short = birth_survival::spell(self).or_else(|| wolfram::spell(self));
        out.write_str(&short.unwrap_or_else(|| map::spell(self)))
    }
}
