//! The two kinds of board, and all that can be done to one.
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

mod bounded;
mod change;
mod cycle;
mod edit;
mod flood;
mod history;
mod past;
mod piece;
mod shape;
mod states;
mod stencil;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod tube;

pub use bounded::Bounded;
pub use edit::Ink;
pub use history::History;
pub(crate) use history::Reach;
pub use past::{AGES, Coverage, EVER_LIVE, Past, Window};
pub(crate) use piece::Piece;
pub(crate) use shape::Shape;
pub(crate) use states::Stack;
#[cfg(all(test, feature = "states"))]
pub(crate) use states::tests as states_tests;
pub use stencil::Stencil;

pub use crate::study::{Identifier, Identity};

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::{One, Zero};

use crate::budget::Budget;
use crate::format::{self, Content, Document, ReadOptions, Snapshot};
use crate::geometry::{BigRect, Edges, Point};
use crate::layers::Cell;
use crate::life::Plane;
use crate::limits::{FIELD_CELLS, GENERATION_LOG2, LISTED_CELLS, Limit};
use crate::memory::Buffer;
use crate::notes::Annotations;
use crate::rule::Rule;
use crate::topology::{Joins, Topology, Tube};
use crate::{Error, Fault, Result, gates};

/// Where a board's cells are.
#[derive(Debug)]
pub enum World {
    Bounded(Box<Bounded>),
    Unbounded(Box<Plane>),
}

impl World {
    /// `joins` tell how a bounded board's edges are joined, in the place of the content's own.
    fn new(content: Content, joins: Joins, rule: &Rule) -> Result<Self> {
        let rule = &rule.for_bits();
        Ok(match content {
            Content::Bounded(layers, _) => Self::Bounded(Bounded::new(layers, joins, rule)?.into()),
            Content::Plane(pattern) => Self::Unbounded(Plane::from_pattern(&pattern, rule)?.into()),
        })
    }

    fn takes_a_field(&self) -> bool {
        let Self::Bounded(board) = self else { return false };
        board.layers().width() as u64 * board.layers().height() as u64 <= FIELD_CELLS
    }
}

/// A method that fails leaves the board as it was; stepping stops at a whole generation.
#[derive(Debug)]
pub struct Board {
    world: World,
    /// What confines an unbounded world.
    tube: Option<Tube>,
    states: states::States,
    rule: Rule,
    generation: BigUint,
    annotations: Arc<Annotations>,
    pub name: String,
    pub comments: Vec<String>,
    /// What reading the board's file lost or doubted.
    pub warnings: Vec<String>,
    /// The options of the last `fill_gates`, if the board shows a distance field.
    pub field: Option<gates::Options>,
}

impl Board {
    pub fn new(content: Content, rule: Rule) -> Result<Self> {
        Self::from_document(Document { rule, ..Document::new(content) })
    }

    pub fn parse(text: &str, options: &ReadOptions) -> Result<Self> {
        Self::from_opened(format::open(text, &options.into())?)
    }

    /// The board that a text held, with its notes.
    pub fn from_opened(opened: format::Opened) -> Result<Self> {
        let (snapshot, annotations) = opened.into_parts();
        let mut board = Self::from_snapshot(snapshot)?;
        board.set_annotations(annotations)?;
        Ok(board)
    }

    /// The board as text, with as much of its notes as the format holds.
    pub fn save(&self, format: format::Format) -> Result<Buffer<u8>> {
        self.snapshot()?.write(&self.annotations, format)
    }

    /// Its live cells are in state 1.
    pub fn from_document(document: Document) -> Result<Self> {
        let topology = document.content.topology();
        Self::from_snapshot(Snapshot { document, digits: Vec::new(), topology })
    }

    pub(crate) fn from_snapshot(Snapshot { document, digits, topology }: Snapshot) -> Result<Self> {
        let Document { content, rule, generation, name, comments, warnings, field } = document;
        let world = World::new(content, topology.joins(), &rule)?;
        let field = field.filter(|_| world.takes_a_field());
        let (states, annotations) = Default::default();
        let mut board = Self {
            world,
            tube: topology.tube(),
            states,
            rule,
            generation,
            annotations,
            name,
            comments,
            warnings,
            field,
        };
        board.set_digits(digits)?;
        Ok(board)
    }

    /// A copy of the board, less its notes. A document knows only live and dead cells and plain
    /// edges, and warns if the board had more: [`save`](Self::save) and
    /// [`try_clone`](Self::try_clone) keep all.
    pub fn document(&self) -> Result<Document> {
        self.snapshot().map(Snapshot::into_document)
    }

    /// A copy of everything that saving, cloning or undoing has to keep.
    pub(crate) fn snapshot(&self) -> Result<Snapshot> {
        let digits = self.digits().iter().map(Self::content).collect::<Result<_>>()?;
        let document = Document {
            content: self.content()?,
            rule: self.rule.clone(),
            generation: self.generation.clone(),
            name: self.name.clone(),
            comments: self.comments.clone(),
            warnings: self.warnings.clone(),
            field: self.field,
        };
        Ok(Snapshot { document, digits, topology: self.topology() })
    }

    fn content(&self) -> Result<Content> {
        Ok(match &self.world {
            World::Bounded(board) => Content::Bounded(board.layers().try_clone()?, board.edges()),
            World::Unbounded(plane) => Content::Plane(plane.pattern()?),
        })
    }

    /// Whether it has the snapshot's cells, edges, rule and generation.
    fn is(&self, snapshot: &Snapshot) -> Result<bool> {
        let Document { rule, generation, .. } = &snapshot.document;
        if (&self.rule, &self.generation, self.topology()) != (rule, generation, snapshot.topology)
        {
            return Ok(false);
        }
        for (plane, content) in self.planes().zip(snapshot.planes()) {
            if !plane.holds(content)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn holds(&self, content: &Content) -> Result<bool> {
        match (&self.world, content) {
            (World::Bounded(board), Content::Bounded(layers, _)) => Ok(board.layers() == layers),
            (World::Unbounded(plane), Content::Plane(pattern)) => plane.pattern()?.same_as(pattern),
            _ => Ok(false),
        }
    }

    /// A copy, which fails if memory is short.
    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { annotations: self.annotations.clone(), ..Self::from_snapshot(self.snapshot()?)? })
    }

    /// Its notes and its tour.
    pub fn annotations(&self) -> &Annotations {
        &self.annotations
    }

    /// Fails if they pass a limit, or if a note lacks what its kind needs.
    pub fn set_annotations(&mut self, annotations: Annotations) -> Result<()> {
        annotations.check()?;
        self.annotations = Arc::new(annotations);
        Ok(())
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// For any change of the cells or the edges.
    fn world_mut(&mut self) -> &mut World {
        self.states.is_current = false;
        &mut self.world
    }

    /// The bounded board, or an error saying that `what` (a plural) needs one.
    pub fn bounded(&self, what: &'static str) -> Result<&Bounded> {
        match &self.world {
            World::Bounded(board) => Ok(board),
            World::Unbounded(_) => Err(Fault::NeedsBounds(what).into()),
        }
    }

    pub fn bounded_mut(&mut self, what: &'static str) -> Result<&mut Bounded> {
        self.states.is_current = false;
        self.bounded_to_show(what)
    }

    /// For what is worked out on demand, such as the field. The cells and edges stay as they are.
    pub(crate) fn bounded_to_show(&mut self, what: &'static str) -> Result<&mut Bounded> {
        match &mut self.world {
            World::Bounded(board) => Ok(board),
            World::Unbounded(_) => Err(Fault::NeedsBounds(what).into()),
        }
    }

    pub fn plane_mut(&mut self) -> Option<&mut Plane> {
        match self.world_mut() {
            World::Bounded(_) => None,
            World::Unbounded(plane) => Some(plane),
        }
    }

    /// Its extent, and what lies beyond its edges.
    pub fn topology(&self) -> Topology {
        match (&self.world, self.tube) {
            (World::Bounded(board), _) => board.topology(),
            (_, Some(tube)) => Topology::of_fitting_tube(tube),
            _ => Topology::PLANE,
        }
    }

    /// Whether a bounded board's edges are joined in any way. `None` on the plane and on a tube.
    pub fn edges(&self) -> Option<Edges> {
        self.bounded("Edges").ok().map(Bounded::edges)
    }

    pub(crate) fn has_gates(&self) -> bool {
        self.bounded("Gates").is_ok_and(|board| board.layers().has_gates())
    }

    /// The rule that it runs.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Cells keep their states where the new rule has them. If any could not, that is added to
    /// the warnings.
    pub fn set_rule(&mut self, rule: Rule) -> Result<()> {
        if self.change_rule(rule)? {
            let rule = &self.rule;
            self.warnings
                .push(format!("Cells in states that {rule} lacks were put in states that it has."));
        }
        Ok(())
    }

    /// Says whether any cell's state had to change.
    pub(crate) fn change_rule(&mut self, rule: Rule) -> Result<bool> {
        if !(rule.is_plain() && self.rule.is_plain()) {
            return self.change_family(rule);
        }
        match &mut self.world {
            World::Bounded(board) => board.set_rule(&rule)?,
            World::Unbounded(plane) => plane.set_rule(&rule)?,
        }
        self.rule = rule;
        Ok(false)
    }

    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// Makes it generation 0 or 1, for a copy that is to be run under a rule that may alternate.
    pub(crate) fn restart(&mut self, odd: bool) {
        self.states.is_current = false;
        self.generation = u8::from(odd).into();
    }

    pub fn population(&self) -> BigUint {
        match &self.world {
            World::Bounded(board) => board.layers().live.count().into(),
            World::Unbounded(plane) => plane.population(),
        }
    }

    /// The rectangle around the live cells.
    pub fn bounds(&self) -> Option<BigRect> {
        match &self.world {
            World::Bounded(board) => board.layers().live.bounds().map(BigRect::from),
            World::Unbounded(plane) => plane.bounds(),
        }
    }

    pub fn get(&self, at: Point) -> Result<Cell> {
        match &self.world {
            World::Bounded(board) => board.locate(at).map(|(x, y)| board.layers().get(x, y)),
            World::Unbounded(_) if self.is_off_tube(at) => Err(self.off_tube(at)),
            World::Unbounded(plane) => Ok(if plane.get(at) { Cell::Live } else { Cell::Empty }),
        }
    }

    pub fn set(&mut self, at: Point, cell: Cell) -> Result<()> {
        if self.is_off_tube(at) {
            return Err(self.off_tube(at));
        }
        self.set_bit(at, cell)?;
        self.digits_mut().iter_mut().try_for_each(|digit| digit.set_bit(at, Cell::Empty))
    }

    fn set_bit(&mut self, at: Point, cell: Cell) -> Result<()> {
        match (self.world_mut(), cell) {
            (World::Unbounded(plane), Cell::Live | Cell::Empty) => {
                plane.set(at, cell == Cell::Live)
            }
            _ => self
                .bounded_mut("Walls and gates")?
                .change_cell(at, |layers, x, y| layers.set(x, y, cell)),
        }
    }

    pub fn weight(&self, at: Point) -> Result<u8> {
        let board = self.bounded("Weights")?;
        board.locate(at).map(|(x, y)| board.layers().weight(x, y))
    }

    pub fn weigh(&mut self, at: Point, cost: u8) -> Result<()> {
        if cost == 0 {
            return Err(Error::invalid("A weight must be from 1 to 255."));
        }
        self.bounded_mut("Weights")?.change_cell(at, |layers, x, y| layers.weigh(x, y, cost))
    }

    /// Every live cell, in row order.
    pub fn live(&self) -> Result<Buffer<Point>> {
        Limit::ListedCells.check(self.population() <= LISTED_CELLS.into())?;
        let mut cells = Buffer::new();
        match &self.world {
            World::Bounded(board) => (board.layers().live.ones())
                .try_for_each(|(x, y)| cells.push(Point::new(x as i64, y as i64)))?,
            World::Unbounded(plane) => plane.pattern()?.for_each_run(&mut |at, length| {
                (0..length as i64).try_for_each(|step| cells.push(Point::new(at.x + step, at.y)))
            })?,
        }
        Ok(cells)
    }

    pub fn tick(&mut self, generations: impl Into<BigUint>) -> Result<()> {
        let mut left = generations.into();
        self.advance(&mut left, &mut Budget::unlimited())
    }

    /// One slice of a run: counts `left` down until it is zero or the budget is spent.
    pub fn advance(&mut self, left: &mut BigUint, budget: &mut Budget) -> Result<()> {
        let near_limit = self.generation.bits().max(left.bits()) >= GENERATION_LOG2;
        Limit::Generation
            .check(!near_limit || &self.generation + &*left <= BigUint::one() << GENERATION_LOG2)?;
        if let Some(tube) = self.tube {
            if !cfg!(feature = "states") {
                return Err(Error::lacking("run on a tube"));
            }
            return self.advance_tube(tube, left, budget);
        }
        if !self.rule.is_plain() {
            return self.advance_states(left, budget);
        }
        match &mut self.world {
            World::Bounded(board) => board.set_parity(self.generation.bit(0)),
            World::Unbounded(plane) => plane.set_parity(self.generation.bit(0))?,
        }
        while !left.is_zero() {
            let done = match &mut self.world {
                World::Bounded(board) => board.advance(left, budget),
                World::Unbounded(plane) => plane.advance(left, budget)?,
            };
            self.generation += &done;
            *left -= done;
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    /// Fills the distance field afresh, and keeps `options` for later refreshes.
    pub fn fill_gates(&mut self, options: gates::Options) -> Result<()> {
        let board = self.bounded_to_show("Distance fields")?;
        board.refill_field();
        board.refresh_field(options)?;
        self.field = Some(options);
        Ok(())
    }

    /// The bounded board with its distance field brought up to date.
    pub fn with_field(&mut self) -> Result<&mut Bounded> {
        let options = self.field.unwrap_or_default();
        let board = self.bounded_to_show("Distance fields")?;
        board.refresh_field(options)?;
        Ok(board)
    }

    /// Puts these in the place of the live cells, walls, gates and weights. The edges stay.
    fn replace_content(&mut self, content: Content) -> Result<()> {
        *self.world_mut() = World::new(content, self.topology().joins(), &self.rule)?;
        Ok(())
    }
}
