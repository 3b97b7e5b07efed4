//! B0 rules, under which empty space comes alive.
//!
//! As in Golly, a generation whose background is live is held and shown inverted, so that the
//! background always looks empty. With S8 that is every generation, and without it every odd one.

use super::many::Family;
use super::{CENTRE, MOORE, Rule};

const ALL: u16 = MOORE | CENTRE;

impl Rule {
    /// Whether even and odd generations step differently, as under B0 without S8. The same cells
    /// then have another future at a generation of the other parity.
    pub fn alternates(&self) -> bool {
        match self.automaton().map(|automaton| &automaton.family) {
            Some(Family::Larger(larger)) => {
                larger.lives(false, 0) && !larger.lives(true, larger.neighbours().count())
            }
            _ => self.next(0) && !self.next(ALL),
        }
    }

    /// The rule, never one with B0, by which the cells as shown step from an even or odd generation.
    pub fn as_shown(&self, odd: bool) -> Self {
        let inverted = |odd: bool| self.next(0) && (odd || self.next(ALL));
        let flips = if inverted(odd) { ALL } else { 0 };
        Self::from_fn(&|cells| self.next(cells ^ flips) != inverted(!odd))
    }
}
