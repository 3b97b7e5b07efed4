//! Cells at rest, with no rule to run them.
//!
//! They are kept one bit a cell, in a few *layers*: the live cells, the *state bits* that spell
//! any further states (see [`Coding`]), and on a bounded board the walls and the gates. Layers are
//! either dense grids, for a rectangle, or sparse quadtrees, for anything on the plane.

pub mod bit_grid;
mod coding;
pub mod layers;
pub mod pattern;
pub mod shade;
mod sparse;
pub mod topology;

pub use coding::Coding;
pub use sparse::{SparseBuilder, SparseLayers};

use self::layers::Layers;
use crate::Result;
use crate::base::geometry::{Point, Rect};

/// All that lies on a board, or on a piece of one.
#[derive(Debug)]
pub enum Cells {
    /// A rectangle that starts at `(0, 0)`.
    Dense(Layers),
    Sparse(SparseLayers),
}

impl Default for Cells {
    fn default() -> Self {
        Self::Sparse(SparseLayers::default())
    }
}

impl From<Layers> for Cells {
    fn from(layers: Layers) -> Self {
        Self::Dense(layers)
    }
}

impl From<SparseLayers> for Cells {
    fn from(layers: SparseLayers) -> Self {
        Self::Sparse(layers)
    }
}

impl From<pattern::Pattern> for Cells {
    fn from(live: pattern::Pattern) -> Self {
        Self::Sparse(live.into())
    }
}

impl Cells {
    pub fn try_clone(&self) -> Result<Self> {
        match self {
            Self::Dense(layers) => layers.try_clone().map(Self::Dense),
            Self::Sparse(layers) => layers.try_clone().map(Self::Sparse),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Dense(layers) => layers.bytes(),
            Self::Sparse(layers) => layers.bytes(),
        }
    }

    /// Whether any cell is in a state past 1.
    pub fn has_states(&self) -> bool {
        match self {
            Self::Dense(layers) => layers.state_bits.iter().any(|bits| !bits.is_blank()),
            Self::Sparse(layers) => layers.state_bits.iter().any(|bits| !bits.is_empty()),
        }
    }

    /// A dense copy of `area`.
    pub fn crop(&self, area: Rect) -> Result<Layers> {
        match self {
            Self::Dense(layers) => layers.crop(area),
            Self::Sparse(layers) => layers.to_dense(area),
        }
    }

    /// A sparse copy, moved by `offset`, without walls, gates and weights.
    pub fn to_sparse(&self, offset: Point) -> Result<SparseLayers> {
        match self {
            Self::Dense(layers) => SparseLayers::from_dense(layers, offset),
            Self::Sparse(layers) if offset == Point::default() => layers.try_clone(),
            Self::Sparse(layers) => layers.map(|layer| layer.translated(offset)),
        }
    }

    /// The same in place, which copies nothing if they are sparse already.
    pub fn into_sparse(self) -> Result<SparseLayers> {
        match self {
            Self::Dense(layers) => SparseLayers::from_dense(&layers, Point::default()),
            Self::Sparse(layers) => Ok(layers),
        }
    }

    pub fn same_as(&self, other: &Self) -> Result<bool> {
        match (self, other) {
            (Self::Dense(ours), Self::Dense(theirs)) => Ok(ours == theirs),
            (Self::Sparse(ours), Self::Sparse(theirs)) => ours.same_as(theirs),
            _ => Ok(false),
        }
    }

    /// The same cells in another coding, and whether any had to take another state.
    pub fn recoded(self, from: Coding, to: Coding) -> Result<(Self, bool)> {
        // State 1 is spelled alike in every coding.
        if from == to || !self.has_states() {
            return Ok((self.without_blank_states(), false));
        }
        let (states, changed) = self.to_sparse(Point::default())?.recoded(from, to)?;
        let Self::Dense(layers) = self else { return Ok((states.into(), changed)) };
        let Layers { live, state_bits, .. } = states.to_dense(layers.rect())?;
        Ok((Layers { live, state_bits, ..layers }.into(), changed))
    }

    fn without_blank_states(mut self) -> Self {
        if !self.has_states() {
            self.clear_state_bits();
        }
        self
    }

    /// Leaves each live cell in state 1, and each dead one in state 0.
    pub fn clear_state_bits(&mut self) {
        match self {
            Self::Dense(layers) => layers.state_bits.clear(),
            Self::Sparse(layers) => layers.state_bits.clear(),
        }
    }
}
