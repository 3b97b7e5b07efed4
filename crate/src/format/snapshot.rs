//! A document with its cells' states: what undo, the timeline and the writers keep of a board.

use num_bigint::BigUint;

use super::{Content, Document, Format, states};
use crate::Result;
use crate::memory::Buffer;
use crate::notes::Annotations;

#[derive(Debug)]
pub(crate) struct Snapshot {
    pub document: Document,
    /// The planes that spell each state, after that of the live cells. See [`crate::states`].
    pub digits: Vec<Content>,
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
        Ok(Self { document: self.document.try_clone()?, digits })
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
        self.document
    }

    pub fn write(&self, annotations: &Annotations, format: Format) -> Result<Buffer<u8>> {
        if self.document.rule.is_plain() {
            return self.document.write_annotated(annotations, format);
        }
        states::write(self, annotations, format)
    }
}
