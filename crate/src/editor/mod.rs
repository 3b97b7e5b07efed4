//! Editing as people do it: commands, gestures, the selection and undo, behind one interface.
//!
//! ```
//! use lifegate::board::Board;
//! use lifegate::editor::{Command, Editor, Turn};
//!
//! let mut board = Board::parse("bo$2bo$3o!", &Default::default())?;
//! let mut editor = Editor::default();
//! editor.apply(&mut board, Command::SelectAll)?;
//! let outcome = editor.apply(&mut board, Command::Turn { turn: Turn::Right })?;
//! assert!(outcome.changed && editor.history().can_undo());
//! # Ok::<(), lifegate::Error>(())
//! ```

mod building;
mod carried;
mod cell_history;
mod clipboard;
mod command;
mod gesture;
mod notes;
mod rereading;
mod rule;
mod running;
mod selection;
mod setup;
#[cfg(test)]
mod tests;

pub use crate::board::Paint;
use command::Effect;
pub use command::{Brush, Command, Figure, Turn};
pub(crate) use setup::{Setup, Size};

use crate::base::geometry::{Point, Rect};
use crate::board::{Board, CellHistory, Shape, Touched, UndoHistory};
use crate::field::Moves;
use crate::render::{Picture, Style};
use crate::{Error, ErrorCode, Result};
use carried::Carried;
use gesture::{Gesture, Purpose};
use selection::Selection;

/// Half of it is for undo, and half for the timeline.
const HISTORY_BYTES: usize = 128 << 20;

/// What a command did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Outcome {
    /// Whether the board is other than it was. If not, no undo step was made.
    pub changed: bool,
    /// How many cells were lost over the board's edge.
    pub dropped: u64,
    /// Whether cells took other states, because the board's rule lacks their own.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub restated: bool,
}

/// The selection or the floating piece, as it should be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Marquee {
    /// It may reach beyond the board.
    pub area: Rect,
    /// Whether it is a piece that waits to be placed.
    pub floating: bool,
    /// Whether cells hang over the edge, and would be lost on letting go.
    pub overhangs: bool,
    /// How far it has been moved since it was picked up or aimed.
    pub offset: Point,
    /// How many generations it has been advanced.
    pub age: u32,
}

/// Edits one board, which each call is given.
///
/// Undo keeps only what each edit touched, so the board must not be changed in any other way. A
/// command that fails leaves the board as it was.
#[derive(Debug)]
pub struct Editor {
    history: UndoHistory,
    selection: Selection,
    gesture: Option<Gesture>,
    /// Whether the latest undo step is a change of name, which the next one joins.
    is_renaming: bool,
    /// Of the command under way.
    outcome: Outcome,
    /// How many boards have been opened or cleared.
    boards: u32,
    /// The work that running may do before the timeline gets another mark.
    until_mark: u64,
    /// The cell history, if it is on, and the serial number of the board that it is about.
    cell_history: Option<(u32, CellHistory)>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            history: UndoHistory::new(HISTORY_BYTES),
            selection: Selection::None,
            gesture: None,
            is_renaming: false,
            outcome: Outcome::default(),
            boards: 0,
            until_mark: running::WORK_BETWEEN_MARKS,
            cell_history: None,
        }
    }
}

impl Editor {
    /// Undo, redo and the timeline.
    pub fn history(&self) -> &UndoHistory {
        &self.history
    }

    /// Does one thing to the board, the selection or the gesture under way.
    pub fn apply(&mut self, board: &mut Board, command: Command) -> Result<Outcome> {
        if self.selection.is_floating() && command.waits_for_a_piece() {
            return Err(Error::new(ErrorCode::Floating, "Place or discard the piece first."));
        }
        self.is_renaming &= matches!(command, Command::Rename { .. });
        // Whatever interrupts a gesture ends it, and keeps what it has painted.
        if !matches!(command, Command::Drag { .. } | Command::Release | Command::Cancel) {
            self.gesture = None;
            self.history.commit();
        }
        let (effect, topology) = (command.effect(), board.topology());
        let result = self.perform(board, command);
        if result.is_err() {
            // Should even this fail, the rest is committed, and so can be undone.
            let _ = self.cancel(board);
        }
        if self.gesture.is_none() {
            self.history.commit();
        }
        let outcome = std::mem::take(&mut self.outcome);
        if outcome.changed {
            let is_on_another_grid = effect == Effect::Edits && board.topology() != topology;
            self.amend_cell_history(
                board,
                if is_on_another_grid { Effect::Reshapes } else { effect },
            );
        }
        result.map(|()| outcome)
    }

    fn perform(&mut self, board: &mut Board, command: Command) -> Result<()> {
        match command {
            Command::Press { at, brush } => {
                self.gesture = Some(Gesture::new(Purpose::Paint(brush), at));
            }
            Command::Drag { to } => self.drag(board, to)?,
            Command::Release => self.release(board)?,
            Command::Cancel => self.cancel(board)?,
            Command::Set { at, paint } => {
                board.get(at)?;
                self.paint(board, Shape::Line { from: at, to: at, size: 1 }, paint)?;
            }
            Command::Annotate { notes, tour } => self.edit(board, Touched::About, |board| {
                let mut annotations = board.annotations().clone();
                annotations.notes = notes.unwrap_or(annotations.notes);
                annotations.tour = tour.unwrap_or(annotations.tour);
                board.set_annotations(annotations)
            })?,
            Command::Fill { options } => {
                self.edit(board, Touched::About, |board| match options {
                    Some(options) => board.fill_gates(options).map(drop),
                    None => {
                        board.about.field = None;
                        Ok(())
                    }
                })?
            }
            Command::Clear if board.is_clear() => {}
            Command::Clear => self.replace_with(board, Board::clear)?,
            Command::Undo if self.selection.is_floating() => self.select(Selection::None),
            Command::Undo => self.recall(board, self.history.can_undo(), UndoHistory::undo)?,
            Command::Redo => self.recall(board, self.history.can_redo(), UndoHistory::redo)?,

            Command::Grab { at } => self.grab(board, at)?,
            Command::Select { area } => self.select_area(board, area),
            Command::SelectAll => self.select_all(board),
            Command::Deselect => self.select(Selection::None),
            Command::Turn { turn } if board.rule().is_hexagonal() => {
                self.rearrange(board, |piece| piece.turned_on_hexagons(turn.into()))?;
            }
            Command::Turn { turn } => self.rearrange(board, |piece| piece.turned(turn.into()))?,
            Command::Nudge { by } => self.rearrange(board, |piece| piece.moved_by(by))?,
            Command::Advance => {
                let (rule, odd) = (board.rule().clone(), board.generation().bit(0));
                self.rearrange(board, |piece| piece.advanced(rule, odd))?;
            }
            Command::Aim { at } => self.aim(at)?,
            Command::Place => self.place(board)?,
            Command::Grow => self.grow(board)?,
            Command::ClearInside => self.clear_inside(board)?,
            Command::ClearOutside => self.clear_outside(board)?,

            Command::Randomize { area, density, seed } => {
                let area = board.clip(area);
                let soup = |board: &mut Board| board.randomize(area, density, seed);
                self.edit(board, Touched::Areas(&[area]), soup)?;
            }
            Command::Bound { area, edges } => self.reshape(board, |it| it.bound(area, edges))?,
            Command::Confine { tube, start } => {
                self.reshape(board, |it| it.confine(tube, start))?
            }
            Command::Unbound => self.reshape(board, Board::unbound)?,
            Command::Rule { rule, rules, lossy } => {
                self.set_rule(board, &rule, &rules.unwrap_or_default(), lossy == Some(true))?;
            }
            Command::Rename { name } => self.rename(board, name)?,
            Command::LiveToWalls => self.edit(board, Touched::Whole, Board::live_to_walls)?,
            Command::KeepLargestRegion { options } => {
                self.edit(board, Touched::Whole, |board| {
                    board.keep_largest_region_lossy(options.unwrap_or(Moves::Four.into()))
                })?
            }
            Command::ConnectRegions { options } => self.edit(board, Touched::Whole, |board| {
                board.connect_regions(options.unwrap_or(Moves::Four.into()))
            })?,
        }
        Ok(())
    }

    /// Puts `new` in the board's place. Undo brings the old one back, unless it was the first.
    /// `origin` is an earlier generation of the new board, to which Reset should return.
    pub fn open(&mut self, board: &mut Board, new: Board, origin: Option<&Board>) {
        self.gesture = None;
        self.is_renaming = false;
        self.history.commit();
        if self.boards > 0 {
            self.history.before_replacing(board);
        }
        *board = new;
        self.replaced();
        self.amend_cell_history(board, Effect::Replaces);
        if let Some(origin) = origin {
            self.history.mark(origin);
        }
    }

    /// Whether a gesture is under way.
    pub fn is_pressed(&self) -> bool {
        self.gesture.is_some()
    }

    /// The selection or the floating piece, with any gesture that is shaping it.
    pub fn marquee(&self, board: &Board) -> Option<Marquee> {
        let dragged = self.gesture.as_ref().and_then(|gesture| gesture.marquee(board));
        let area = dragged.or(self.selection.area()).filter(|area| !area.is_empty())?;
        let carried = match &self.selection {
            Selection::Held(held) => Some(&held.carried),
            Selection::Floating(carried) => Some(carried),
            _ => None,
        };
        let dragged_by = self.gesture.as_ref().map_or(Point::default(), Gesture::carried_by);
        Some(Marquee {
            area,
            floating: self.selection.is_floating(),
            overhangs: carried.is_some_and(|carried| carried.overhangs(board)),
            offset: carried.map_or(Point::default(), |carried| carried.offset) + dragged_by,
            age: carried.map_or(0, |carried| carried.age),
        })
    }

    /// Shows what hovers over the board, on a picture of it that has just been drawn.
    pub(crate) fn show(&self, board: &Board, picture: &mut Picture, style: &Style) -> Result<()> {
        if let Some(carried) = self.hovering(board)? {
            for (image, _) in carried.images_on(board)? {
                picture.hover(&image.piece, image.corner, style);
            }
        }
        Ok(())
    }

    /// The floating piece, or what the gesture would leave.
    fn hovering(&self, board: &Board) -> Result<Option<Carried>> {
        match (&self.gesture, &self.selection) {
            (Some(gesture), _) => gesture.ghost(board),
            (None, Selection::Floating(carried)) => Ok(Some(carried.clone())),
            _ => Ok(None),
        }
    }

    /// Changes the board as a part of the pending undo step.
    fn edit(
        &mut self,
        board: &mut Board,
        reach: Touched,
        change: impl FnOnce(&mut Board) -> Result<()>,
    ) -> Result<()> {
        let changed = self.history.record(board, reach, change)?;
        if changed && !matches!(reach, Touched::About) {
            self.let_go();
        }
        self.outcome.changed |= changed;
        Ok(())
    }

    /// For a change after which the selection's coordinates would mean other cells.
    fn reshape(
        &mut self,
        board: &mut Board,
        change: impl FnOnce(&mut Board) -> Result<()>,
    ) -> Result<()> {
        self.edit(board, Touched::Whole, change)?;
        self.select(Selection::None);
        Ok(())
    }

    fn replace_with(
        &mut self,
        board: &mut Board,
        change: fn(&mut Board) -> Result<()>,
    ) -> Result<()> {
        self.history.before_replacing(board);
        change(board)?;
        self.replaced();
        self.outcome.changed = true;
        Ok(())
    }

    fn replaced(&mut self) {
        self.history.changed(true);
        self.boards += 1;
        self.history.serial = self.boards;
        self.selection = Selection::None;
    }

    fn recall(
        &mut self,
        board: &mut Board,
        possible: bool,
        take_back: fn(&mut UndoHistory, &mut Board) -> Result<()>,
    ) -> Result<()> {
        if possible {
            self.selection = Selection::None;
            self.outcome.changed = true;
            take_back(&mut self.history, board)?;
        }
        Ok(())
    }

    fn rename(&mut self, board: &mut Board, name: String) -> Result<()> {
        if self.is_renaming {
            self.outcome.changed = board.name() != name;
            board.set_name(name);
            return Ok(());
        }
        self.edit(board, Touched::About, |board| {
            board.set_name(name);
            Ok(())
        })?;
        self.is_renaming = self.outcome.changed;
        Ok(())
    }

    fn aim(&mut self, at: Point) -> Result<()> {
        if let Selection::Floating(carried) = &mut self.selection {
            *carried = carried.aimed_at(at)?;
        }
        Ok(())
    }
}
