//! What undo keeps of a board: the part that a change was about to touch, and no more.

use std::rc::Rc;
use std::sync::Arc;

use super::{Board, Stack};
use crate::format::Snapshot;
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

    /// Becomes `snapshot`, except in what `about` holds.
    pub(super) fn restore(&mut self, snapshot: &Snapshot, about: &About) -> Result<()> {
        *self = Self::from_snapshot(snapshot.try_clone()?)?;
        self.set_about(about);
        Ok(())
    }
}

/// A part of a board as it was.
///
/// `Whole` can be put back on any board. The others fit only the board that their change left.
#[derive(Debug)]
pub(super) enum Kept {
    Area(Box<Stack>, Point),
    About(About),
    Whole(Rc<Snapshot>, About),
}

impl Kept {
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Area(stack, _) => size_of::<Stack>() + stack.bytes(),
                Self::About(about) => about.name.len() + about.annotations.bytes(),
                Self::Whole(snapshot, _) => snapshot.bytes(),
            }
    }

    pub fn whole(board: &Board) -> Result<Self> {
        Ok(Self::Whole(Rc::new(board.snapshot()?), board.about()))
    }

    /// The same part of the board as it is now.
    pub fn afresh(&self, board: &Board) -> Result<Self> {
        match self {
            Self::Area(stack, at) => {
                Ok(Self::Area(Stack::of_area(board, stack.rect_at(*at))?.into(), *at))
            }
            Self::About(_) => Ok(Self::About(board.about())),
            Self::Whole(..) => Self::whole(board),
        }
    }

    /// Whether putting it back would change nothing.
    pub fn matches(&self, board: &Board) -> Result<bool> {
        match self {
            Self::Area(stack, at) => stack.is_on(board, *at),
            Self::About(about) => Ok(*about == board.about()),
            Self::Whole(snapshot, about) => Ok(*about == board.about() && board.is(snapshot)?),
        }
    }

    pub fn put_back(&self, board: &mut Board) -> Result<()> {
        match self {
            Self::Area(stack, at) => stack.write_on(board, *at)?,
            Self::About(about) => board.set_about(about),
            Self::Whole(snapshot, about) => board.restore(snapshot, about)?,
        }
        Ok(())
    }
}
