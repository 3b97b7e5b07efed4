//! A document with its cells' states and its grid: what undo, the timeline and the writers keep of a board.

use num_bigint::BigUint;

use super::{Content, Document, Format, states};
use crate::Result;
use crate::geometry::Point;
use crate::memory::Buffer;
use crate::notes::Annotations;
use crate::rule::Suffix;
use crate::topology::Topology;

#[derive(Debug)]
pub(crate) struct Snapshot {
    pub document: Document,
    /// The planes that spell each state, after that of the live cells. See [`crate::states`].
    pub digits: Vec<Content>,
    pub topology: Topology,
}

impl Snapshot {
    pub fn generation(&self) -> &BigUint {
        &self.document.generation
    }

    pub fn planes(&self) -> impl Iterator<Item = &Content> {
        std::iter::once(&self.document.content).chain(&self.digits)
    }

    pub fn try_clone(&self) -> Result<Self> {
        let digits = self.digits.iter().map(Content::try_clone).collect::<Result<_>>()?;
        Ok(Self { document: self.document.try_clone()?, digits, topology: self.topology })
    }

    pub fn bytes(&self) -> usize {
        self.document.bytes() + self.digits.iter().map(Content::bytes).sum::<usize>()
    }

    /// Whether any cell is in a state past 1.
    pub fn has_states(&self) -> bool {
        self.digits.iter().any(|digit| match digit {
            Content::Bounded(layers, _) => !layers.live.is_blank(),
            Content::Plane(pattern) => !pattern.is_empty(),
        })
    }

    pub fn into_document(mut self) -> Document {
        if self.has_states() {
            let warning = "Cells in states past 1 were kept only as live or dead.";
            self.document.warnings.push(warning.into());
        }
        if self.topology != self.document.content.topology() {
            let grid = Suffix::from(self.topology);
            self.document.warnings.push(format!("The grid {grid} was not kept."));
        }
        self.document
    }

    pub fn write(&self, annotations: &Annotations, format: Format) -> Result<Buffer<u8>> {
        if self.topology.tube().is_none() || !format.is_for_patterns() {
            return self.write_in_place(annotations, format);
        }
        let (mut centred, corner) = (self.try_clone()?, Suffix::from(self.topology).corner());
        shift(&mut centred.document.content, &mut centred.digits, corner)?;
        centred.write_in_place(&annotations.shifted(corner.x, corner.y), format)
    }

    fn write_in_place(&self, annotations: &Annotations, format: Format) -> Result<Buffer<u8>> {
        if self.document.rule.is_plain() {
            return self.document.write_on(self.topology, annotations, format);
        }
        states::write(self, annotations, format)
    }
}

/// Moves the cells of a tube between a file's coordinates and the board's.
pub(super) fn shift(live: &mut Content, digits: &mut [Content], by: Point) -> Result<()> {
    for plane in std::iter::once(live).chain(digits) {
        if let Content::Plane(cells) = plane {
            *cells = cells.translated(by)?;
        }
    }
    Ok(())
}
