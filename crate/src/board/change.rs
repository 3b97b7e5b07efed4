//! What undo keeps of a board: the part that a change was about to touch, and no more.

use std::rc::Rc;
use std::sync::Arc;

use super::{Board, Piece};
use crate::format::Document;
use crate::geometry::Point;
use crate::notes::Annotations;
use crate::{Result, gates};

/// What is said about a board and shown of it. It has no bearing on how the board runs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct About {
    name: String,
    field: Option<gates::Options>,
    annotations: Arc<Annotations>,
}

impl Board {
    pub(crate) fn about(&self) -> About {
        About { name: self.name.clone(), field: self.field, annotations: self.annotations.clone() }
    }

    fn set_about(&mut self, about: &About) {
        self.name.clone_from(&about.name);
        self.field = about.field;
        self.annotations.clone_from(&about.annotations);
    }

    /// Becomes `document`, except in what `about` holds.
    pub(super) fn restore(&mut self, document: &Document, about: &About) -> Result<()> {
        *self = Self::from_document(document.try_clone()?)?;
        self.set_about(about);
        Ok(())
    }
}

/// A part of a board as it was.
///
/// `Whole` can be put back on any board. The others fit only the board that their change left.
#[derive(Debug)]
pub(super) enum Kept {
    Area(Piece, Point),
    About(About),
    Whole(Rc<Document>, About),
}

impl Kept {
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Area(piece, _) => piece.bytes(),
                Self::About(about) => about.name.len() + about.annotations.bytes(),
                Self::Whole(document, _) => document.bytes(),
            }
    }

    pub fn whole(board: &Board) -> Result<Self> {
        Ok(Self::Whole(Rc::new(board.document()?), board.about()))
    }

    /// The same part of the board as it is now.
    pub fn afresh(&self, board: &Board) -> Result<Self> {
        match self {
            Self::Area(piece, at) => Ok(Self::Area(board.read(piece.rect_at(*at))?, *at)),
            Self::About(_) => Ok(Self::About(board.about())),
            Self::Whole(..) => Self::whole(board),
        }
    }

    /// Whether putting it back would change nothing.
    pub fn matches(&self, board: &Board) -> Result<bool> {
        match self {
            Self::Area(piece, at) => board.still_holds(piece, *at),
            Self::About(about) => Ok(*about == board.about()),
            Self::Whole(document, about) => Ok(*about == board.about() && board.is(document)?),
        }
    }

    pub fn put_back(&self, board: &mut Board) -> Result<()> {
        match self {
            Self::Area(piece, at) => board.write(piece, *at)?,
            Self::About(about) => board.set_about(about),
            Self::Whole(document, about) => board.restore(document, about)?,
        }
        Ok(())
    }
}
