//! What undo keeps of a board: the part that a change was about to touch, and no more.

use std::rc::Rc;

use super::{Board, Piece};
use crate::Result;
use crate::base::geometry::Point;
use crate::document::{About, Document};

impl Board {
    /// Becomes `document`, but with this said about it.
    pub(super) fn restore(&mut self, document: &Document, about: About) -> Result<()> {
        *self = Self::from_document(Document { about, ..document.try_clone()? })?;
        Ok(())
    }

    /// Whether it has the document's cells, grid, rule and generation.
    fn is(&self, document: &Document) -> Result<bool> {
        let Document { cells, topology, rule, generation, .. } = document;
        let is_alike =
            (&self.rule, &self.generation, &self.topology()) == (rule, generation, topology);
        Ok(is_alike && self.universe.cells()?.same_as(cells)?)
    }
}

/// A part of a board as it was.
///
/// `Whole` can be put back on any board. The others fit only the board that their change left.
#[derive(Debug)]
pub(super) enum Kept {
    Area(Box<Piece>, Point),
    About(About),
    /// The document may be shared with the timeline, and be older than what is said about it.
    Whole(Rc<Document>, About),
}

impl Kept {
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Area(piece, _) => size_of::<Piece>() + piece.cells.bytes(),
                Self::About(about) => about.name.len() + about.annotations.bytes(),
                Self::Whole(document, _) => document.bytes(),
            }
    }

    pub fn whole(board: &Board) -> Result<Self> {
        Ok(Self::Whole(Rc::new(board.document()?), board.about.clone()))
    }

    /// The same part of the board as it is now.
    pub fn afresh(&self, board: &Board) -> Result<Self> {
        match self {
            Self::Area(piece, at) => Ok(Self::Area(board.piece(piece.rect_at(*at))?.into(), *at)),
            Self::About(_) => Ok(Self::About(board.about.clone())),
            Self::Whole(..) => Self::whole(board),
        }
    }

    /// Whether putting it back would change nothing.
    pub fn matches(&self, board: &Board) -> Result<bool> {
        match self {
            Self::Area(piece, at) => board.still_holds(piece, *at),
            Self::About(about) => Ok(*about == board.about),
            Self::Whole(document, about) => Ok(*about == board.about && board.is(document)?),
        }
    }

    pub fn put_back(&self, board: &mut Board) -> Result<()> {
        match self {
            Self::Area(piece, at) => board.put_back(piece, *at)?,
            Self::About(about) => board.about.clone_from(about),
            Self::Whole(document, about) => board.restore(document, about.clone())?,
        }
        Ok(())
    }
}
