//! A board at rest: what readers make, what writers take, and what undo keeps.

pub mod notes;

use std::sync::Arc;

use num_bigint::BigUint;

use self::notes::Annotations;
use crate::Result;
use crate::cells::Cells;
use crate::cells::topology::Topology;
use crate::field::FillOptions;
use crate::rule::Rule;

/// The default is an empty plane under Life, at generation 0.
#[derive(Debug, Default)]
pub struct Document {
    /// In the rule's coding: dense if the topology is bounded, and sparse if not.
    pub cells: Cells,
    pub topology: Topology,
    pub rule: Rule,
    pub generation: BigUint,
    pub about: About,
}

/// What is said about a board and shown of it. It has no bearing on how the board runs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    pub name: String,
    pub comments: Arc<Vec<String>>,
    /// What reading passed over without changing any result. No format stores these.
    pub warnings: Vec<String>,
    /// The options of the distance field, if the board shows one.
    pub field: Option<FillOptions>,
    pub annotations: Arc<Annotations>,
}

impl Document {
    /// These cells under Life, with dead edges if they are dense, and else on the plane.
    pub fn new(cells: impl Into<Cells>) -> Self {
        let cells = cells.into();
        let topology = match &cells {
            Cells::Dense(layers) => Topology::flat(layers.width(), layers.height()),
            Cells::Sparse(_) => Topology::PLANE,
        };
        Self { cells, topology, ..Self::default() }
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            cells: self.cells.try_clone()?,
            topology: self.topology,
            rule: self.rule.clone(),
            generation: self.generation.clone(),
            about: self.about.clone(),
        })
    }

    /// Roughly the memory that this holds, less the notes, which its copies share.
    pub fn bytes(&self) -> usize {
        let About { name, comments, .. } = &self.about;
        let comments = comments.iter().map(|line| size_of::<String>() + line.len());
        size_of::<Self>() + self.cells.bytes() + name.len() + comments.sum::<usize>()
    }
}
