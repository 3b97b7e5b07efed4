//! A board, and all that can be done to one.
//!
//! ```
//! use lifegate::board::Board;
//! use lifegate::format::ReadOptions;
//!
//! let mut board = Board::parse("b2o$2o$bo!", &ReadOptions::default())?;
//! board.tick(1103u32)?;
//! assert_eq!(board.population(), 116u32.into());
//! # Ok::<(), lifegate::Error>(())
//! ```

mod cell;
mod cell_history;
mod change;
mod display;
mod distances;
mod flood;
mod paint;
mod piece;
mod reshape;
mod shape;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod undo;

pub(crate) use cell_history::{AGES, CellHistory, EVER_LIVE, Window};
pub use paint::Paint;
pub(crate) use piece::Piece;
pub(crate) use shape::Shape;
pub(crate) use undo::Touched;
pub use undo::UndoHistory;

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::{One, Zero};

use crate::base::budget::Budget;
use crate::base::geometry::BigRect;
use crate::base::limits::{FIELD_CELLS, GENERATION_LOG2, Limit};
use crate::cells::Cells;
use crate::cells::layers::Layers;
use crate::cells::topology::Topology;
use crate::document::notes::Annotations;
use crate::document::{About, Document};
use crate::engine::Engine;
use crate::format::{self, Format, ReadOptions};
use crate::rule::Rule;
use crate::universe::{self, Bounded, Universe};
use crate::{Error, Result};

/// Cells on a grid, under a rule, at some generation.
///
/// A method that fails leaves the board as it was; stepping stops at a whole generation.
#[derive(Debug)]
pub struct Board {
    universe: Box<dyn Universe>,
    rule: Rule,
    generation: BigUint,
    pub(crate) about: About,
}

impl Board {
    /// An empty bounded board under Life, with dead edges.
    pub fn new(width: usize, height: usize) -> Result<Self> {
        Self::holding(Layers::new(width, height)?, Rule::default())
    }

    /// The infinite plane, empty, under Life.
    pub fn unbounded() -> Result<Self> {
        Self::from_document(Document::default())
    }

    /// Reads a text in any format, recognised by its content.
    pub fn parse(text: &str, options: &ReadOptions) -> Result<Self> {
        Self::from_document(format::read(text, options)?)
    }

    /// A bounded board from numbers in row order, which are read as a matrix's would be.
    pub fn from_values(
        values: &[f64],
        width: usize,
        height: usize,
        options: &ReadOptions,
    ) -> Result<Self> {
        Self::from_document(format::read_values(values, width, height, options)?)
    }

    /// Dense cells make a board with dead edges, and sparse ones the plane.
    pub(crate) fn holding(cells: impl Into<Cells>, rule: Rule) -> Result<Self> {
        Self::from_document(Document { rule, ..Document::new(cells) })
    }

    pub(crate) fn from_document(document: Document) -> Result<Self> {
        let Document { cells, topology, rule, generation, about } = document;
        let universe = universe::new(cells, topology, &rule)?;
        let mut board = Self { universe, rule, generation, about };
        board.drop_impossible_field();
        Ok(board)
    }

    /// A copy of everything that saving, cloning or undoing has to keep.
    pub(crate) fn document(&self) -> Result<Document> {
        Ok(Document {
            cells: self.universe.cells()?,
            topology: self.topology(),
            rule: self.rule.clone(),
            generation: self.generation.clone(),
            about: self.about.clone(),
        })
    }

    /// The board as text. Fails unless that reopens with the same future and the same notes.
    pub fn save(&self, format: Format) -> Result<String> {
        format::write(self.document()?, format, false)
    }

    /// As much of the board as the format can hold.
    pub fn save_lossy(&self, format: Format) -> Result<String> {
        format::write(self.document()?, format, true)
    }

    /// A copy, which fails if memory is short.
    pub fn try_clone(&self) -> Result<Self> {
        Self::from_document(self.document()?)
    }

    /// Advances it by any number of generations, up to 2¹⁰⁰⁰ in all.
    pub fn tick(&mut self, generations: impl Into<BigUint>) -> Result<()> {
        self.advance(&mut generations.into(), &mut Budget::unlimited())
    }

    /// One slice of a run: counts `left` down until it is zero or the budget is spent.
    pub fn advance(&mut self, left: &mut BigUint, budget: &mut Budget) -> Result<()> {
        let near_limit = self.generation.bits().max(left.bits()) >= GENERATION_LOG2;
        Limit::Generation
            .check(!near_limit || &self.generation + &*left <= BigUint::one() << GENERATION_LOG2)?;
        while !left.is_zero() {
            let done = self.universe.advance(&self.generation, left, budget)?;
            self.generation += &done;
            *left -= done;
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    /// How many generations it has run, counted on from any that its file gave.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// Makes it generation 0 or 1, for a copy that is to be run under a rule that may alternate.
    pub(crate) fn restart(&mut self, odd: bool) {
        self.generation = u8::from(odd).into();
    }

    /// How many cells live.
    pub fn population(&self) -> BigUint {
        self.universe.population()
    }

    /// The rectangle around the live cells, if there are any.
    pub fn bounds(&self) -> Option<BigRect> {
        self.universe.bounds()
    }

    /// The rectangle around the cells that are not in state 0. Under …History and …Super it can be
    /// larger than [`bounds`](Self::bounds).
    pub fn extent(&self) -> Option<BigRect> {
        if self.rule.coding().marks_the_dead() { self.universe.extent() } else { self.bounds() }
    }

    /// Its size, and what lies beyond its edges.
    pub fn topology(&self) -> Topology {
        self.universe.topology()
    }

    /// The rule that it runs.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Changes the rule. Fails if any cell is in a state that the new rule lacks.
    pub fn set_rule(&mut self, rule: Rule) -> Result<()> {
        self.change_rule(rule, false)
    }

    /// The same, but such cells take the nearest state that it has.
    pub fn set_rule_lossy(&mut self, rule: Rule) -> Result<()> {
        self.change_rule(rule, true)
    }

    pub(crate) fn change_rule(&mut self, rule: Rule, lossy: bool) -> Result<()> {
        let rule = rule.with_odd_origin(self.rule.has_odd_origin());
        let (cells, loses) = self.universe.cells()?.recoded(self.rule.coding(), rule.coding())?;
        if loses && !lossy {
            let reason =
                format!("Some cells are in states that {rule} lacks, and would lose them.");
            return Err(Error::lossy(reason, "Change the rule"));
        }
        self.universe = universe::new(cells, self.topology(), &rule)?;
        self.rule = rule;
        Ok(())
    }

    /// As [`Rule::parse_with`], and the name of the board's own rule stands for that.
    pub(crate) fn parse_rule(&self, text: &str, files: &[String]) -> Result<Rule> {
        let is_own = self.rule.source().is_some() && text.trim() == self.rule.to_string();
        if is_own && files.is_empty() {
            return Ok(self.rule.clone());
        }
        Rule::parse_with(text, files)
            .or_else(|error| if is_own { Ok(self.rule.clone()) } else { Err(error) })
    }

    /// Empty if it has none.
    pub fn name(&self) -> &str {
        &self.about.name
    }

    /// Names it, in the formats that have names.
    pub fn set_name(&mut self, name: impl Into<String>) {
        self.about.name = name.into();
    }

    /// What its file said of it, a line each.
    pub fn comments(&self) -> &[String] {
        &self.about.comments
    }

    /// Replaces those.
    pub fn set_comments(&mut self, comments: Vec<String>) {
        self.about.comments = Arc::new(comments);
    }

    /// What reading its file passed over. None of it changes a result.
    pub fn warnings(&self) -> &[String] {
        &self.about.warnings
    }

    /// Its notes and its tour.
    pub fn annotations(&self) -> &Annotations {
        &self.about.annotations
    }

    /// Fails if they pass a limit, or if a note lacks what its kind needs.
    pub fn set_annotations(&mut self, annotations: Annotations) -> Result<()> {
        annotations.check()?;
        self.about.annotations = Arc::new(annotations);
        Ok(())
    }

    pub(crate) fn universe(&self) -> &dyn Universe {
        &*self.universe
    }

    /// Keeps the plane to one engine where it can; for tests and benchmarks.
    pub(crate) fn force(&mut self, engine: Option<Engine>) {
        self.universe.force(engine);
    }

    /// The bounded board, or an error saying that `what` (a plural) needs one.
    pub(crate) fn bounded(&self, what: &str) -> Result<&Bounded> {
        self.universe.bounded().ok_or_else(|| Error::needs_bounds(what))
    }

    pub(crate) fn bounded_mut(&mut self, what: &str) -> Result<&mut Bounded> {
        self.universe.bounded_mut().ok_or_else(|| Error::needs_bounds(what))
    }

    /// Puts these cells, on this grid, in the place of its own.
    fn replace_cells(&mut self, cells: impl Into<Cells>, topology: Topology) -> Result<()> {
        self.universe = universe::new(cells.into(), topology, &self.rule)?;
        self.drop_impossible_field();
        Ok(())
    }

    fn drop_impossible_field(&mut self) {
        let topology = self.topology();
        let size = topology.width().zip(topology.height());
        if size.is_none_or(|(width, height)| (width * height) as u64 > FIELD_CELLS) {
            self.about.field = None;
        }
    }
}
