//! A board under a rule of many states, or of a longer range.
//!
//! Its own world holds the live cells, as under any rule. Each further plane of its
//! [`Coding`] is a *digit*: a plain board of the same shape, which never runs, and to which each
//! edit is done too. A [`Runner`] has the cells as bytes, and writes the planes after each slice.

mod runner;
mod stack;
#[cfg(all(test, feature = "states"))]
pub(crate) mod tests;
mod turns;

pub(crate) use stack::Stack;

use std::sync::{Arc, Mutex, PoisonError};

use num_bigint::BigUint;
use num_traits::Zero;

use self::runner::Runner;
use super::{Board, Bounded, Ink, World};
use crate::budget::Budget;
use crate::format::{Content, Document, Snapshot};
use crate::geometry::{BigRect, Edges, Point, Rect};
use crate::layers::{Cell, Layers};
use crate::life::Engine;
use crate::limits::{LISTED_CELLS, Limit};
use crate::memory::{Buffer, caches};
use crate::pattern::{Keep, Pattern};
use crate::rule::Rule;
use crate::states::{self, Coding, tree};
use crate::{Error, Result};

#[derive(Debug, Default)]
pub(super) struct States {
    digits: Vec<Board>,
    /// Shared only with the list of caches, which takes HashLife's results back between calls.
    runner: Option<Arc<Mutex<Runner>>>,
    /// Whether the runner has the cells as they are.
    pub is_current: bool,
    forced: Option<Engine>,
}

impl Board {
    /// An empty plane under the same rule.
    pub fn blank_plane(&self) -> Result<Self> {
        Self::new(Content::Plane(Pattern::default()), self.rule.clone())
    }

    /// As [`Rule::parse_with`], and the name of the board's own rule stands for that.
    pub fn parse_rule(&self, text: &str, files: &[String]) -> Result<Rule> {
        let is_own = self.rule.source().is_some() && text.trim() == self.rule.to_string();
        if is_own && files.is_empty() {
            return Ok(self.rule.clone());
        }
        Rule::parse_with(text, files)
            .or_else(|error| if is_own { Ok(self.rule.clone()) } else { Err(error) })
    }

    /// A cell's state: 0 or 1 under a two-state rule, and 0 on a wall or a gate.
    pub fn state(&self, at: Point) -> Result<u8> {
        let mut code = 0;
        for (bit, plane) in self.planes().enumerate() {
            code |= u16::from(plane.get(at)? == Cell::Live) << bit;
        }
        Ok(self.coding().decode(code))
    }

    /// Puts a cell in one of its rule's states, in the place of any wall or gate.
    pub fn set_state(&mut self, at: Point, state: u8) -> Result<()> {
        self.spell(state, |plane, cell| plane.set(at, cell))
    }

    /// Every cell that is not in state 0, with its state, in row order.
    pub fn states(&self) -> Result<Buffer<(Point, u8)>> {
        let is_listable = |plane: &Self| plane.population() <= LISTED_CELLS.into();
        Limit::ListedCells.check(self.planes().all(is_listable))?;
        let mut cells = Buffer::new();
        states::for_each_run(&self.patterns()?, self.coding(), &mut |at, length, state| {
            (at.x..at.x + length as i64).try_for_each(|x| cells.push((Point::new(x, at.y), state)))
        })?;
        Ok(cells)
    }

    /// The rectangle around the cells that are not in state 0. Under …History and …Super it can be
    /// larger than [`bounds`](Self::bounds).
    pub fn extent(&self) -> Option<BigRect> {
        if !self.coding().marks_the_dead() {
            return self.bounds();
        }
        states::extent(self.planes().map(Self::bounds))
    }

    /// Keeps the plane to one engine where it can; for tests and benchmarks.
    pub fn force(&mut self, engine: Option<Engine>) {
        self.states.forced = engine;
        if let World::Unbounded(plane) = &mut self.world {
            plane.force(engine);
        }
    }

    pub(crate) fn coding(&self) -> Coding {
        Coding::of(&self.rule)
    }

    /// None under a two-state rule.
    pub(crate) fn digits(&self) -> &[Self] {
        if cfg!(feature = "states") { &self.states.digits } else { &[] }
    }

    pub(super) fn digits_mut(&mut self) -> &mut [Self] {
        self.states.is_current = false;
        if cfg!(feature = "states") { &mut self.states.digits } else { &mut [] }
    }

    /// The board itself, for its live cells, and then its digits.
    pub(crate) fn planes(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.digits())
    }

    /// A copy of each plane, in the board's coordinates.
    pub(crate) fn patterns(&self) -> Result<Vec<Pattern>> {
        let pattern = |plane: &Self| match &plane.world {
            World::Bounded(board) => Pattern::from_grid(&board.layers().live, Point::default()),
            World::Unbounded(plane) => plane.pattern(),
        };
        self.planes().map(pattern).collect()
    }

    /// Has `put` write `state`: first on the board, which clears the digits, then on those it sets.
    fn spell(&mut self, state: u8, put: impl Fn(&mut Self, Cell) -> Result<()>) -> Result<()> {
        let (coding, rule) = (self.coding(), &self.rule);
        if state > coding.last_state() {
            let last = coding.last_state();
            return Err(Error::invalid(format!(
                "The rule {rule} has states 0 to {last}, and no {state}."
            )));
        }
        let code = coding.encode(state);
        put(self, if code & 1 != 0 { Cell::Live } else { Cell::Empty })?;
        let digits = self.digits_mut().iter_mut().zip(1..);
        digits
            .filter(|(_, bit)| code >> bit & 1 != 0)
            .try_for_each(|(digit, _)| put(digit, Cell::Live))
    }

    /// As [`paint_cells`](Self::paint_cells), with a state for ink.
    pub(crate) fn paint_state(&mut self, cells: &Pattern, area: Rect, state: u8) -> Result<()> {
        self.spell(state, |plane, cell| plane.paint_cells(cells, area, Ink::Cell(cell)))
    }

    /// A two-state copy in which the cells that are like the one at `at` are alike still.
    pub(super) fn two_state_likeness(&self, at: Point) -> Result<Self> {
        self.with_live_cells(self.cells_in(self.state(at)?)?, Rule::default())
    }

    /// Whether any cell is in this state, which is not 0.
    pub(crate) fn has_state(&self, state: u8) -> Result<bool> {
        Ok(!self.cells_in(state)?.is_empty())
    }

    /// The cells in this state or, for state 0, all the others.
    fn cells_in(&self, state: u8) -> Result<Pattern> {
        let code = self.coding().encode(state);
        let planes = self.patterns()?;
        let mut cells = states::union(&planes)?;
        for (bit, plane) in planes.iter().enumerate().filter(|_| code != 0) {
            cells = cells
                .combined(plane, if code >> bit & 1 != 0 { Keep::Both } else { Keep::OnlyOurs })?;
        }
        Ok(cells)
    }

    /// A board with this one's grid, walls, gates and weights.
    fn with_live_cells(&self, live: Pattern, rule: Rule) -> Result<Self> {
        let content = match &self.world {
            World::Unbounded(_) => Content::Plane(live),
            World::Bounded(board) => {
                let live = live.to_grid(board.layers().rect())?;
                Content::Bounded(Layers { live, ..board.layers().try_clone()? }, board.edges())
            }
        };
        let document = Document { rule, ..Document::new(content) };
        Self::from_snapshot(Snapshot { document, digits: Vec::new(), topology: self.topology() })
    }

    /// Reworks a bounded board's layers. Cells that become walls or gates lose their states.
    pub(crate) fn rework(
        &mut self,
        what: &'static str,
        rework: impl FnOnce(&mut Bounded) -> Result<()>,
    ) -> Result<()> {
        rework(self.bounded_mut(what)?)?;
        self.clear_digits_under_fixtures()
    }

    fn clear_digits_under_fixtures(&mut self) -> Result<()> {
        let World::Bounded(board) = &self.world else { return Ok(()) };
        let has_marks = self.coding().marks_the_dead();
        for digit in &mut self.states.digits {
            let bits = &mut digit.bounded_mut("Digits")?.layers_mut().live;
            for (_, fixed) in board.layers().planes().skip(1) {
                bits.blit(fixed, Point::default(), |bits, fixed| bits & !fixed);
            }
            if !has_marks {
                bits.blit(&board.layers().live, Point::default(), |bits, live| bits & live);
            }
        }
        Ok(())
    }

    /// Gives a board that has just been made its digits. Those that are not given are blank.
    pub(crate) fn set_digits(&mut self, given: Vec<Content>) -> Result<()> {
        if self.rule.is_plain() {
            return Ok(());
        }
        let mut given = given.into_iter();
        let digit = |_| match given.next() {
            Some(Content::Bounded(layers, _)) => {
                Self::new(Content::Bounded(layers, Edges::Dead), Rule::default())
            }
            Some(plane) => Self::new(plane, Rule::default()),
            None => Self::new(self.digit_of(Pattern::default())?, Rule::default()),
        };
        self.states.digits = (1..self.coding().planes()).map(digit).collect::<Result<_>>()?;
        self.clear_digits_under_fixtures()
    }

    fn digit_of(&self, cells: Pattern) -> Result<Content> {
        Ok(match &self.world {
            World::Bounded(board) => {
                Content::Bounded(cells.to_grid(board.layers().rect())?.into(), Edges::Dead)
            }
            World::Unbounded(_) => Content::Plane(cells),
        })
    }

    /// Changes to or from a rule that is not plain. Cells keep their states where it has them, and
    /// the answer is whether any did not.
    pub(super) fn change_family(&mut self, rule: Rule) -> Result<bool> {
        let (mut planes, changed) =
            tree::recode(self.patterns()?, self.coding(), Coding::of(&rule))?;
        let mut board = self.with_live_cells(planes.remove(0), rule)?;
        let digits = planes.into_iter().map(|plane| self.digit_of(plane)).collect::<Result<_>>()?;
        board.set_digits(digits)?;
        self.world = board.world;
        self.states = board.states;
        self.rule = board.rule;
        Ok(changed)
    }

    /// One slice of a run. If the planes cannot be written, the board stays where it was.
    pub(super) fn advance_states(&mut self, left: &mut BigUint, budget: &mut Budget) -> Result<()> {
        let Some(automaton) = self.rule.automaton().filter(|_| !left.is_zero()) else {
            return Ok(());
        };
        let (shared, is_current) = match self.states.runner.take() {
            Some(runner) => (runner, self.states.is_current),
            None => (Arc::new(Mutex::new(Runner::new(&self.rule, automaton)?)), false),
        };
        let mut runner = shared.lock().unwrap_or_else(PoisonError::into_inner);
        runner.forced = self.states.forced;
        if !is_current {
            self.hand_to(&mut runner)?;
        }
        while !left.is_zero() {
            // A slice is at least as long as writing the planes, which would otherwise be most of it.
            let allowed = budget.left().max(runner.splitting_cost);
            let slice = &mut Budget::new(allowed);
            let done = runner.advance(&self.generation, left, slice)?;
            budget.spend(allowed - slice.left());
            if !done.is_zero() {
                self.take_from(&mut runner)?;
                budget.spend(runner.splitting_cost);
            }
            self.generation += &done;
            *left -= done;
            if budget.is_spent() {
                break;
            }
        }
        self.states.is_current = true;
        if runner.has_results() {
            caches::touch(&shared);
        }
        drop(runner);
        self.states.runner = Some(shared);
        Ok(())
    }

    fn hand_to(&self, runner: &mut Runner) -> Result<()> {
        let World::Bounded(board) = &self.world else { return runner.take(self.patterns()?) };
        let grids = self.planes().map(|plane| Ok(&plane.bounded("Digits")?.layers().live));
        runner.take_bounded(board, &grids.collect::<Result<Vec<_>>>()?)
    }

    fn take_from(&mut self, runner: &mut Runner) -> Result<()> {
        if let World::Bounded(board) = &mut self.world {
            runner.write(&mut board.layers_mut().live, 0);
            for (digit, plane) in self.digits_mut().iter_mut().zip(1..) {
                runner.write(&mut digit.bounded_mut("Digits")?.layers_mut().live, plane);
            }
            return Ok(());
        }
        self.put_on_plane(runner.planes()?)
    }
}
