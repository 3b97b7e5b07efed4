//! The selection, and the commands that act on it.
//!
//! A selection that is moved or turned becomes *held*: the editor keeps the piece whole, and what
//! lies beneath it. Each further move starts from those, so cells that hang over an edge or are
//! covered on the way come back. Only letting go can lose any, and that is reported.
//!
//! A pasted piece *floats* until it is placed or discarded. Meanwhile Undo discards it, and commands
//! that would edit the board under it are refused.

use super::Editor;
use super::carried::{Carried, WITHIN_REACH, covered};
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Limit;
use crate::board::{Board, Paint, Piece, Shape, Touched};

#[derive(Debug, Default)]
pub(super) enum Selection {
    #[default]
    None,
    Marked(Rect),
    /// All of a pattern that reaches beyond the cells that can be edited.
    Everything,
    Held(Held),
    /// A pasted piece that waits to be placed. The board does not have it yet.
    Floating(Carried),
}

#[derive(Debug)]
pub(super) struct Held {
    pub carried: Carried,
    /// What the board would show, without the piece, in each rectangle that the piece covers.
    beneath: Vec<(Piece, Point)>,
    /// How many of the piece's cells find no place on the board.
    overhang: u64,
}

impl Selection {
    pub fn area(&self) -> Option<Rect> {
        match self {
            Self::None => None,
            Self::Marked(area) => Some(*area),
            Self::Everything => Some(WITHIN_REACH),
            Self::Held(Held { carried, .. }) | Self::Floating(carried) => Some(carried.area()),
        }
    }

    pub fn is_floating(&self) -> bool {
        matches!(self, Self::Floating(_))
    }

    /// The selected cells or the floating piece, to be moved.
    pub fn carried(&self, board: &Board) -> Result<Option<Carried>> {
        match self {
            Self::None => Ok(None),
            Self::Marked(area) => Carried::copied(board, *area).map(Some),
            Self::Everything => Err(Limit::Coordinate.passed()),
            Self::Held(Held { carried, .. }) | Self::Floating(carried) => Ok(Some(carried.clone())),
        }
    }

    /// Takes the selected cells off the board.
    fn lift_from(&self, board: &mut Board) -> Result<()> {
        match self {
            Self::Marked(area) => erase(board, *area),
            Self::Held(held) => {
                held.beneath.iter().try_for_each(|(was, at)| board.put_back(was, *at))
            }
            _ => Ok(()),
        }
    }
}

fn erase(board: &mut Board, area: Rect) -> Result<()> {
    for area in covered(board, area) {
        let (cells, area) = Shape::Rectangle { area, border: None }.on(board)?;
        board.paint(&cells, area, Paint::Erase)?;
    }
    Ok(())
}

/// Lays a piece on the board so that it can be taken off again.
fn hold(board: &mut Board, carried: Carried) -> Result<Held> {
    let read = |area: Rect| Ok((board.piece(area)?, area.corner()));
    let beneath = covered(board, carried.area()).into_iter().map(read).collect::<Result<_>>()?;
    let overhang = carried.count_overhang(board)?;
    carried.lay_on(board)?;
    Ok(Held { carried, beneath, overhang })
}

impl Editor {
    /// Makes a held piece a part of the board. Its rectangle stays selected.
    pub(super) fn let_go(&mut self) {
        if let Selection::Held(held) = &self.selection {
            self.outcome.dropped += held.overhang;
            self.selection = Selection::Marked(held.carried.area());
        }
    }

    pub(super) fn select(&mut self, selection: Selection) {
        self.let_go();
        self.selection = selection;
    }

    pub(super) fn select_area(&mut self, board: &Board, area: Rect) {
        let area = area.intersect(board.clip(WITHIN_REACH));
        self.select(area.map_or(Selection::None, Selection::Marked));
    }

    pub(super) fn select_all(&mut self, board: &Board) {
        if board.topology().is_bounded() {
            return self.select_area(board, WITHIN_REACH);
        }
        self.select(match board.extent().map(|all| all.to_rect()) {
            None => Selection::None,
            Some(Ok(all)) if WITHIN_REACH.union(all) == WITHIN_REACH => Selection::Marked(all),
            Some(_) => Selection::Everything,
        });
    }

    /// Puts what `change` makes of the floating piece or the selected cells in their place.
    pub(super) fn rearrange(
        &mut self,
        board: &mut Board,
        change: impl FnOnce(&Carried) -> Result<Carried>,
    ) -> Result<()> {
        let Some(before) = self.selection.carried(board)? else { return Ok(()) };
        let after = change(&before)?;
        if let Selection::Floating(floating) = &mut self.selection {
            *floating = after;
            return Ok(());
        }
        let touched = [covered(board, before.area()), covered(board, after.area())].concat();
        self.move_selection(board, Touched::Areas(&touched), |board| hold(board, after))
    }

    /// Takes the selected cells off the board, and has `put_down` lay them again.
    fn move_selection(
        &mut self,
        board: &mut Board,
        reach: Touched,
        put_down: impl FnOnce(&mut Board) -> Result<Held>,
    ) -> Result<()> {
        let mut held = None;
        self.outcome.changed |= self.history.record(board, reach, |board| {
            self.selection.lift_from(board)?;
            held = Some(put_down(board)?);
            Ok(())
        })?;
        self.selection = held.map_or(Selection::None, Selection::Held);
        Ok(())
    }

    pub(super) fn place(&mut self, board: &mut Board) -> Result<()> {
        let Selection::Floating(carried) = &self.selection else { return Ok(()) };
        let carried = carried.clone();
        let overhang = carried.count_overhang(board)?;
        let touched = covered(board, carried.area());
        let notes = carried.notes.laid_on(board, carried.corner, carried.age);
        if !notes.is_empty() {
            let mut annotations = board.annotations().clone();
            annotations.notes.extend(notes);
            self.edit(board, Touched::About, |board| board.set_annotations(annotations))?;
        }
        let mut restated = false;
        self.edit(board, Touched::Areas(&touched), |board| {
            carried.lay_on(board).map(|it| restated = it)
        })?;
        self.outcome.restated |= restated;
        self.outcome.dropped += overhang;
        self.selection = Selection::None;
        Ok(())
    }

    pub(super) fn grow(&mut self, board: &mut Board) -> Result<()> {
        let (Some(carried), true) = (self.selection.carried(board)?, board.topology().is_bounded())
        else {
            return Ok(());
        };
        let (room, joins) = (carried.room_needed(board), board.topology().joins());
        let moved = carried.moved_by(Point::default() - room.corner())?;
        if self.selection.is_floating() {
            self.edit(board, Touched::Whole, |board| board.bound(room, joins))?;
            self.selection = Selection::Floating(moved);
            return Ok(());
        }
        self.move_selection(board, Touched::Whole, |board| {
            board.bound(room, joins)?;
            hold(board, moved)
        })
    }

    pub(super) fn clear_inside(&mut self, board: &mut Board) -> Result<()> {
        match &self.selection {
            Selection::None | Selection::Floating(_) => Ok(()),
            Selection::Everything => self.edit(board, Touched::Whole, Board::clear_cells),
            &Selection::Marked(area) => {
                self.edit(board, Touched::Areas(&covered(board, area)), |board| erase(board, area))
            }
            Selection::Held(held) => {
                let touched = covered(board, held.carried.area());
                let lift = |board: &mut Board| self.selection.lift_from(board);
                self.outcome.changed |=
                    self.history.record(board, Touched::Areas(&touched), lift)?;
                // What has come back was never selected, so a second Delete must not find it.
                self.selection = Selection::None;
                Ok(())
            }
        }
    }

    pub(super) fn clear_outside(&mut self, board: &mut Board) -> Result<()> {
        self.let_go();
        let Selection::Marked(area) = self.selection else { return Ok(()) };
        self.edit(board, Touched::Whole, |board| {
            let kept = Carried::copied(board, area)?;
            board.clear_cells()?;
            kept.lay_on(board).map(drop)
        })
    }
}
