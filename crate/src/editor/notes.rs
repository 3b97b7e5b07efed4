//! The notes that come with a pasted piece.

use std::rc::Rc;

use num_traits::ToPrimitive;

use crate::base::geometry::Point;
use crate::board::Board;
use crate::document::notes::Note;

/// Places count from the piece's corner, and generations from when it was picked up.
#[derive(Clone, Debug, Default)]
pub struct CarriedNotes(Rc<[Note]>);

impl CarriedNotes {
    /// Those of `source`, for a piece whose corner is at `corner` there.
    pub fn of(source: &Board, corner: Point) -> Self {
        let notes = source.annotations().notes.iter();
        let retimed = notes.filter_map(|note| retimed(note, generation_of(source), 0.0));
        Self(retimed.collect()).moved_by(Point::default() - corner)
    }

    pub fn moved_by(&self, step: Point) -> Self {
        self.mapped(|x, y| (x + step.x as f64, y + step.y as f64))
    }

    /// `map` turns, mirrors or moves the piece: it says where the middle of a cell goes.
    pub fn mapped(&self, map: impl Fn(f64, f64) -> (f64, f64)) -> Self {
        Self(self.0.iter().map(|note| mapped(note, &map)).collect())
    }

    /// As they are on `board`, once the piece is laid at `corner` after running `age` generations.
    pub fn laid_on(&self, board: &Board, corner: Point, age: u32) -> Vec<Note> {
        let moved = self.moved_by(corner);
        moved.0.iter().filter_map(|note| retimed(note, age.into(), generation_of(board))).collect()
    }
}

fn generation_of(board: &Board) -> f64 {
    board.generation().to_f64().unwrap_or(f64::MAX)
}

/// A note that does from generation `new` on what `note` does from `old` on. `None` if it is over.
fn retimed(note: &Note, old: f64, new: f64) -> Option<Note> {
    let from = note.from.unwrap_or(0.0);
    let (dx, dy, run) = (note.dx.unwrap_or(0.0), note.dy.unwrap_or(0.0), (old - from).max(0.0));
    // A note drifts from its first generation, so one that moves needs that said.
    let has_start = from > old || (new > 0.0 && (dx, dy) != (0.0, 0.0));
    note.until.is_none_or(|until| until >= old).then(|| Note {
        from: has_start.then_some(new + (from - old).max(0.0)),
        until: note.until.map(|until| until - old + new),
        ..mapped(note, |x, y| (x + run * dx, y + run * dy))
    })
}

fn mapped(note: &Note, map: impl Fn(f64, f64) -> (f64, f64)) -> Note {
    let mut note = note.clone();
    let Some((x, y)) = note.x.zip(note.y) else { return note };
    // Sizes and speeds are steps between cells. A far move would round them, and changes none.
    let (origin, right, below) = (map(0.0, 0.0), map(1.0, 0.0), map(0.0, 1.0));
    let step = |dx: f64, dy: f64| {
        let across = dx * (right.0 - origin.0) + dy * (below.0 - origin.0);
        (across, dx * (right.1 - origin.1) + dy * (below.1 - origin.1))
    };
    let reach = (note.width.unwrap_or(1.0) - 1.0, note.height.unwrap_or(1.0) - 1.0);
    let middle = map(x + reach.0 / 2.0, y + reach.1 / 2.0);
    // A turn on hexagons skews a rectangle, which becomes the least one around its cells.
    let side = |of_width: f64, of_height: f64| {
        let beyond_first = of_width.abs() * reach.0 + of_height.abs() * reach.1;
        Some(1.0 + beyond_first).filter(|side| *side != 1.0 && *side > 0.0)
    };
    let (across, down) = (step(1.0, 0.0), step(0.0, 1.0));
    (note.width, note.height) = (side(across.0, down.0), side(across.1, down.1));
    note.x = Some(middle.0 - (note.width.unwrap_or(1.0) - 1.0) / 2.0);
    note.y = Some(middle.1 - (note.height.unwrap_or(1.0) - 1.0) / 2.0);
    (note.to_x, note.to_y) = note.to_x.zip(note.to_y).map(|(x, y)| map(x, y)).unzip();
    for [dx, dy] in note.points.iter_mut().flatten() {
        (*dx, *dy) = step(*dx, *dy);
    }
    if note.dx.or(note.dy).is_some() {
        let (dx, dy) = step(note.dx.unwrap_or(0.0), note.dy.unwrap_or(0.0));
        (note.dx, note.dy) = (Some(dx), Some(dy));
    }
    note
}
