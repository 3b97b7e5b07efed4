//! Rules that the bit engines cannot run: those of many states, or of a longer range.
//!
//! This module says what each rule *is*, one cell at a time. `crate::engine::states` runs them quickly.

mod built_in;
mod file;
pub(crate) mod larger;
mod marked;
mod rule_files;
mod spelling;
mod table;
mod table_text;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;

pub(crate) use self::file::{RuleText, SECTION};
use self::larger::Larger;
pub(crate) use self::rule_files::{RuleFiles, read_file};
use self::table::RuleTable;
use self::tree::Tree;
use super::{CENTRE, HEXAGONAL, MOORE, Rule, VON_NEUMANN};
use crate::base::geometry::Point;
use crate::cells::Coding;

/// The states of a 3×3 square, in row order.
pub(crate) type Square = [u8; 9];

/// Where the cell itself is in a [`Square`].
const MIDDLE: usize = 4;

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

#[derive(Debug)]
pub(crate) struct Automaton {
    /// The canonical spelling, or a file's name for it.
    pub name: String,
    /// From 2 to 256.
    pub states: usize,
    pub family: Family,
    /// The text of its rule file, unless its name says all.
    pub source: Option<String>,
    /// By state, as far as any is given.
    pub colours: Vec<Option<Rgb>>,
    names: Vec<String>,
}

#[derive(Debug)]
pub(crate) enum Family {
    /// State 1 follows the two-state rule. A cell that dies passes through all the later states.
    Generations(Rule),
    /// …History and …Super: the odd states follow the two-state rule.
    Marked(Around),
    /// …Investigator: fixed cells force or forbid births and deaths.
    Investigator(Around),
    Table(RuleTable),
    Tree(Tree),
    Larger(Larger),
}

/// A two-state rule, and the cells that it counts as neighbours.
#[derive(Debug)]
pub(crate) struct Around {
    rule: Rule,
    neighbours: u16,
}

impl PartialEq for Automaton {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.source) == (&other.name, &other.source)
            && self.has_odd_origin() == other.has_odd_origin()
    }
}

impl Eq for Automaton {}

impl Automaton {
    fn new(name: String, states: usize, family: Family) -> Self {
        Self { name, states, family, source: None, colours: Vec::new(), names: Vec::new() }
    }

    fn triangles(&self) -> Option<&Larger> {
        match &self.family {
            Family::Larger(larger) if larger.is_triangular() => Some(larger),
            _ => None,
        }
    }

    fn has_odd_origin(&self) -> bool {
        self.triangles().is_some_and(|triangles| triangles.odd_origin)
    }

    /// The centre's next state, and roughly the nanoseconds that finding it took. A rule of a
    /// longer range cannot tell from a square, and keeps the centre as it is.
    pub fn next(&self, square: &Square) -> (u8, u64) {
        let state = square[MIDDLE];
        let next = match &self.family {
            Family::Table(table) => return table.next(square),
            Family::Tree(tree) => tree.next(square),
            Family::Marked(around) => marked::next(around, square),
            Family::Investigator(around) => marked::investigated(around, square),
            Family::Generations(rule) if state <= 1 && rule.next(bits(square, |it| it == 1)) => 1,
            Family::Generations(_) if state == 0 => 0,
            Family::Generations(_) => ((usize::from(state) + 1) % self.states) as u8,
            Family::Larger(_) => state,
        };
        (next, 20)
    }

    /// The cells of a square that bear on its centre, as the bits of a two-state neighbourhood.
    pub fn inputs(&self) -> u16 {
        CENTRE
            | match &self.family {
                Family::Generations(rule) => rule.neighbours(),
                Family::Marked(around) | Family::Investigator(around) => around.neighbours,
                Family::Table(table) => table.inputs(),
                Family::Tree(tree) => tree.inputs(),
                Family::Larger(_) => MOORE,
            }
    }
}

/// The two-state neighbourhood in which the cells that pass `test` live.
fn bits(square: &Square, test: impl Fn(u8) -> bool) -> u16 {
    square.iter().fold(0, |bits, &state| bits << 1 | u16::from(test(state)))
}

impl From<Automaton> for Rule {
    fn from(automaton: Automaton) -> Self {
        let base = match &automaton.family {
            Family::Generations(rule) | Family::Marked(Around { rule, .. }) => rule.clone(),
            _ => Self::default(),
        };
        Self { many: Some(Arc::new(automaton)), ..base }
    }
}

impl Rule {
    /// How many states a cell can be in: 2 to 256.
    pub fn state_count(&self) -> usize {
        self.automaton().map_or(2, |automaton| automaton.states)
    }

    /// What the rule calls a state, if anything.
    pub fn state_name(&self, state: u8) -> Option<&str> {
        let name = self.automaton()?.names.get(usize::from(state))?;
        Some(name.as_str()).filter(|name| !name.is_empty())
    }

    /// How many cells away, along a row or a column, a cell's farthest neighbour is.
    pub fn range(&self) -> usize {
        match self.automaton().map(|automaton| &automaton.family) {
            Some(Family::Larger(larger)) => larger.reach(),
            _ => 1,
        }
    }

    /// Whether [`next`](Self::next) tells all of it: two states, and a 3×3 neighbourhood.
    pub fn is_plain(&self) -> bool {
        self.automaton().is_none()
    }

    /// Whether it stands for a grid of hexagons, on which NE and SW are no neighbours.
    pub fn is_hexagonal(&self) -> bool {
        match self.automaton() {
            Some(Automaton { family: Family::Larger(larger), .. }) => larger.is_hexagonal(),
            Some(automaton) => automaton.inputs() == HEXAGONAL | CENTRE,
            None => self.neighbours() == HEXAGONAL,
        }
    }

    /// Whether it stands for a grid of triangles, which point up and down in turn.
    pub(crate) fn is_triangular(&self) -> bool {
        self.automaton().and_then(Automaton::triangles).is_some()
    }

    /// Whether the triangle at `(0, 0)` points the other way than in a pattern file. It comes to
    /// when a board's origin moves by an odd number of cells. No spelling of a rule can say so.
    pub(crate) fn has_odd_origin(&self) -> bool {
        self.automaton().is_some_and(Automaton::has_odd_origin)
    }

    /// The same rule, with its triangles pointing as [`has_odd_origin`](Self::has_odd_origin) says.
    pub(crate) fn with_odd_origin(&self, odd: bool) -> Self {
        let Some(automaton) = self.automaton() else { return self.clone() };
        let Some(mut triangles) = automaton.triangles().cloned() else { return self.clone() };
        triangles.odd_origin = odd;
        Automaton::new(automaton.name.clone(), automaton.states, Family::Larger(triangles)).into()
    }

    /// The rule under which cells keep their future when their coordinates count from `origin`.
    pub(crate) fn seen_from(&self, origin: Point) -> Self {
        self.with_odd_origin(self.has_odd_origin() != ((origin.x ^ origin.y) & 1 == 1))
    }

    /// The text of the rule file that it came from, without icons.
    pub fn source(&self) -> Option<&str> {
        self.automaton()?.source.as_deref()
    }

    #[inline]
    pub(crate) fn automaton(&self) -> Option<&Automaton> {
        self.many.as_deref()
    }

    /// Its counts and its neighbourhood, if it is Larger than Life.
    pub(crate) fn larger(&self) -> Option<&Larger> {
        let Family::Larger(larger) = &self.automaton()?.family else { return None };
        Some(larger)
    }

    /// How its states are spelled in layers of bits.
    pub(crate) fn coding(&self) -> Coding {
        Coding::new(self.state_count(), self.under_marks().is_some())
    }

    /// Under …History and …Super, the rule that the live cells follow unless one of them is beside
    /// a cell in the state that is returned too.
    pub(crate) fn under_marks(&self) -> Option<(&Self, u8)> {
        let Family::Marked(around) = &self.automaton()?.family else { return None };
        Some((&around.rule, marked::BOUNDARY))
    }

    /// Whether a cell in this state counts as a live neighbour. A table looks at every state, and
    /// state 1 is the one that most tables count.
    pub(crate) fn is_counted(&self, state: u8) -> bool {
        match self.automaton() {
            Some(Automaton { family: Family::Marked(_), .. }) => state % 2 == 1,
            _ => state == 1,
        }
    }

    /// The offsets of a cell's neighbours, if the rule has a 3×3 neighbourhood.
    pub(crate) fn near_neighbours(&self) -> Option<Vec<(i64, i64)>> {
        let mask = match self.automaton() {
            Some(Automaton { family: Family::Larger(_), .. }) => return None,
            Some(automaton) => automaton.inputs() & !CENTRE,
            None => self.neighbours(),
        };
        let places = (0..9).filter(|place| mask >> (8 - place) & 1 != 0);
        Some(places.map(|place| (place % 3 - 1, place / 3 - 1)).collect())
    }

    /// The smallest of the usual neighbourhoods that the table looks at.
    fn neighbours(&self) -> u16 {
        let suffices = |&mask: &u16| {
            (0..512).all(|cells| self.next(cells) == self.next(cells & (mask | CENTRE)))
        };
        // A rule that looks at no neighbour at all is spelled as Moore's.
        let fewer = [VON_NEUMANN, HEXAGONAL].into_iter().find(suffices);
        fewer.filter(|_| !suffices(&0) && super::wolfram::spell(self).is_none()).unwrap_or(MOORE)
    }
}
