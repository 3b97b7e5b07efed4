//! Gestures: from a press, through drags, to a release.
//!
//! A gesture is a transaction. What it paints on the way is the history's pending step, and it
//! leaves the selection alone until its release, so it can be cancelled without a trace.

use num_bigint::BigUint;

use super::carried::Carried;
use super::selection::Selection;
use super::{Brush, Editor, Figure, Paint};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::{Point, Rect};
use crate::board::{Board, Piece, Shape, Touched};
use crate::cells::layers::Layers;

/// The work that a cancelled gesture may take to bring a running board back to its generation.
const CATCHING_UP: u64 = 500_000_000;

#[derive(Debug)]
pub(super) struct Gesture {
    purpose: Purpose,
    start: Point,
    last: Point,
    moved: bool,
}

#[derive(Debug)]
pub(super) enum Purpose {
    Paint(Brush),
    Select,
    /// The selected cells as they were at the press, to show on the way.
    Move(Carried),
}

impl Gesture {
    pub fn new(purpose: Purpose, start: Point) -> Self {
        Self { purpose, start, last: start, moved: false }
    }

    /// The shape that releasing now would paint.
    fn shape(&self, Brush { figure, size, .. }: Brush) -> Shape {
        let area = Rect::spanning(self.start, self.last);
        match figure {
            Figure::Freehand | Figure::Line => {
                Shape::Line { from: self.start, to: self.last, size }
            }
            Figure::Rectangle => Shape::Rectangle { area, border: Some(size) },
            Figure::Block => Shape::Rectangle { area, border: None },
            Figure::Flood => Shape::Flood { start: self.last },
        }
    }

    /// How far it has moved the selection so far.
    pub fn carried_by(&self) -> Point {
        if matches!(self.purpose, Purpose::Move(_)) {
            self.last - self.start
        } else {
            Point::default()
        }
    }

    /// The rectangle that is being dragged out or along, if that is what this is for.
    pub fn marquee(&self, board: &Board) -> Option<Rect> {
        match &self.purpose {
            Purpose::Select if self.moved => {
                Some(board.clip(Rect::spanning(self.start, self.last)))
            }
            Purpose::Move(carried) => Some(carried.area().moved_by(self.last - self.start)),
            _ => None,
        }
    }

    /// What releasing now would put on the board.
    pub fn ghost(&self, board: &Board) -> Result<Option<Carried>> {
        match &self.purpose {
            Purpose::Move(carried) if self.moved => {
                carried.moved_by(self.last - self.start).map(Some)
            }
            Purpose::Paint(brush) if !matches!(brush.figure, Figure::Freehand | Figure::Flood) => {
                let (cells, frame) = self.shape(*brush).on(board)?;
                let coding = board.rule().coding();
                let piece = match brush.paint {
                    Paint::Wall | Paint::Gate => {
                        let mask = cells.to_grid(frame)?;
                        let mut layers = Layers::new(mask.width(), mask.height())?;
                        brush.paint.apply(&mut layers, &mask, Point::default(), coding)?;
                        Piece::dense(layers, coding)
                    }
                    _ => Piece { cells: cells.within(frame)?.into(), frame, coding },
                };
                Carried::new(piece, frame.corner()).map(Some)
            }
            _ => Ok(None),
        }
    }
}

impl Editor {
    pub(super) fn grab(&mut self, board: &Board, at: Point) -> Result<()> {
        let inside = self.selection.area().is_some_and(|area| area.contains(at));
        let movable = inside && !matches!(self.selection, Selection::Everything);
        let carried = if movable { self.selection.carried(board)? } else { None };
        self.gesture = Some(Gesture::new(carried.map_or(Purpose::Select, Purpose::Move), at));
        Ok(())
    }

    pub(super) fn drag(&mut self, board: &mut Board, to: Point) -> Result<()> {
        let Some(gesture) = self.gesture.as_mut().filter(|gesture| gesture.last != to) else {
            return Ok(());
        };
        let from = std::mem::replace(&mut gesture.last, to);
        gesture.moved = true;
        match gesture.purpose {
            Purpose::Paint(Brush { figure: Figure::Freehand, size, paint }) => {
                self.paint(board, Shape::Line { from, to, size }, paint)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn release(&mut self, board: &mut Board) -> Result<()> {
        let Some(gesture) = self.gesture.take() else { return Ok(()) };
        let Gesture { start, last, moved, .. } = gesture;
        match gesture.purpose {
            Purpose::Paint(brush) => return self.finish_painting(board, &gesture, brush),
            Purpose::Move(_) if moved => {
                return self.rearrange(board, |carried| carried.moved_by(last - start));
            }
            Purpose::Select if moved => self.select_area(board, Rect::spanning(start, last)),
            _ => self.select(Selection::None),
        }
        Ok(())
    }

    fn finish_painting(
        &mut self,
        board: &mut Board,
        gesture: &Gesture,
        brush: Brush,
    ) -> Result<()> {
        // A board can shrink under a gesture, and a click can miss it.
        let under = board.get(gesture.last).ok();
        let mut paint = brush.paint;
        match brush.figure {
            Figure::Freehand if gesture.moved => return Ok(()),
            Figure::Freehand | Figure::Flood if under.is_none() => return Ok(()),
            Figure::Freehand if brush.size == 1 && paint.is_at(board, gesture.last)? => {
                paint = Paint::Empty;
            }
            _ => {}
        }
        self.paint(board, gesture.shape(brush), paint)
    }

    pub(super) fn paint(&mut self, board: &mut Board, shape: Shape, paint: Paint) -> Result<()> {
        let (cells, area) = shape.on(board)?;
        self.edit(board, Touched::Areas(&[area]), |board| board.paint(&cells, area, paint))
    }

    /// Takes back all that the gesture, or the command that has just failed, did to the board.
    pub(super) fn cancel(&mut self, board: &mut Board) -> Result<()> {
        self.gesture = None;
        let reached = board.generation().clone();
        self.outcome.changed |= self.history.roll_back(board)?;
        // The board may have run meanwhile. It runs again, without what was painted.
        if reached > *board.generation() {
            let mut left: BigUint = reached - board.generation();
            self.history.before_running(board, false);
            board.advance(&mut left, &mut Budget::new(CATCHING_UP))?;
        }
        Ok(())
    }
}
