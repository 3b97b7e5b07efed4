//! A piece at a place, and how it lands on a board whose edges may cut it off or wrap it round.

use std::rc::Rc;

use crate::Result;
use crate::board::{Board, Piece, Stack};
use crate::geometry::{Edges, Point, Rect, Symmetry};
use crate::layers::Layers;
use crate::limits::{COORDINATE, Limit};

/// The plane's cells that can be edited. Any two of them are a distance apart that a JavaScript
/// number holds exactly.
pub const WITHIN_REACH: Rect =
    Rect::new(1 - COORDINATE / 2, 1 - COORDINATE / 2, COORDINATE - 1, COORDINATE - 1);

/// A part of an area that lies on the board, or does once it has wrapped round.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    /// Counted from the area's corner.
    part: Rect,
    /// Where that corner lies for this part.
    corner: Point,
}

impl Landing {
    pub fn on_board(self) -> Rect {
        self.part.moved_by(self.corner)
    }
}

/// Where `area` lands: in one place at most, or in up to four on a board that wraps. There, an
/// area larger than the board keeps its middle.
pub fn landings(board: &Board, area: Rect) -> Vec<Landing> {
    let landing = |kept: Rect, shift: Point| {
        let on_board = board.clip(kept.moved_by(shift));
        let corner = area.corner() + shift;
        (!on_board.is_empty()).then(|| Landing { part: on_board.seen_from(corner), corner })
    };
    let Rect { width, height, .. } = board.clip(WITHIN_REACH);
    if board.edges() != Some(Edges::Wrap) || width == 0 || height == 0 {
        return landing(area, Point::default()).into_iter().collect();
    }
    let excess = Point::new((area.width - width).max(0), (area.height - height).max(0));
    let kept = Rect {
        x: area.x + excess.x / 2,
        y: area.y + excess.y / 2,
        width: area.width - excess.x,
        height: area.height - excess.y,
    };
    let wrapped = Point::new(kept.x.rem_euclid(width), kept.y.rem_euclid(height)) - kept.corner();
    let laps = [(0, 0), (width, 0), (0, height), (width, height)];
    laps.into_iter().filter_map(|(x, y)| landing(kept, wrapped - Point::new(x, y))).collect()
}

/// The rectangles of the board that `area` covers.
pub fn covered(board: &Board, area: Rect) -> Vec<Rect> {
    landings(board, area).into_iter().map(Landing::on_board).collect()
}

#[derive(Clone, Debug)]
pub struct Carried {
    pub stack: Rc<Stack>,
    pub corner: Point,
    /// Around the piece's cells that are not plain empty rooms, counted from its corner.
    occupied: Option<Rect>,
    /// How far it has been moved, and how many generations advanced, since it was picked up or aimed.
    pub offset: Point,
    pub age: u32,
}

impl Carried {
    pub fn new(stack: Stack, corner: Point) -> Result<Self> {
        let occupied = stack.occupied()?;
        Ok(Self { occupied, stack: Rc::new(stack), corner, offset: Point::default(), age: 0 })
    }

    /// With another piece in its place, whose corner is `shift` from this one's.
    pub fn replaced(&self, stack: Stack, shift: Point) -> Result<Self> {
        let moved = Self::new(stack, self.corner)?.moved_by(shift)?;
        Ok(Self { offset: self.offset, age: self.age, ..moved })
    }

    /// A copy of what the board shows in `area`, which may hang over an edge or wrap round it.
    pub fn copied(board: &Board, area: Rect) -> Result<Self> {
        if board.edges().is_none() {
            return Self::new(Stack::of_area(board, area)?, area.corner());
        }
        let gather = |plane: &Board| {
            let mut layers = Layers::new(area.width as usize, area.height as usize)?;
            for landing in landings(board, area) {
                layers.overwrite(&plane.copy(landing.on_board())?, landing.part.corner())?;
            }
            Ok(Piece::Dense(layers))
        };
        Self::new(Stack::cut(board, gather)?, area.corner())
    }

    pub fn area(&self) -> Rect {
        self.stack.rect_at(self.corner)
    }

    pub fn is_blank(&self) -> bool {
        self.occupied.is_none()
    }

    pub fn moved_by(&self, step: Point) -> Result<Self> {
        let moved = Self { corner: self.corner + step, offset: self.offset + step, ..self.clone() };
        Limit::Coordinate.check(WITHIN_REACH.union(moved.area()) == WITHIN_REACH)?;
        Ok(moved)
    }

    /// With its middle on `at`.
    pub fn aimed_at(&self, at: Point) -> Result<Self> {
        let Rect { x, y, width, height } = self.area();
        let aimed = self.moved_by(at - Point::new(x + width / 2, y + height / 2))?;
        Ok(Self { offset: Point::default(), ..aimed })
    }

    /// Turned about its middle. Any two quarter turns bring it back to the same rectangle.
    pub fn turned(&self, symmetry: Symmetry) -> Result<Self> {
        let Rect { width, height, .. } = self.area();
        // This rounds towards zero, so the next quarter turn shifts by the exact opposite.
        let shift = if symmetry.transpose { (width - height) / 2 } else { 0 };
        self.replaced(self.stack.turned(symmetry)?, Point::new(shift, -shift))
    }

    /// Where its corner lies for each of the parts that it lands in.
    pub fn corners_on(&self, board: &Board) -> Vec<Point> {
        landings(board, self.area()).iter().map(|landing| landing.corner).collect()
    }

    /// Says whether any cell had to take another state, for want of its own in the board's rule.
    pub fn lay_on(&self, board: &mut Board) -> Result<bool> {
        let recoded = self.stack.recoded(board.rule())?;
        let (stack, restated) =
            recoded.as_ref().map_or((&*self.stack, false), |(it, restated)| (it, *restated));
        for Landing { part, corner } in landings(board, self.area()) {
            stack.lay_on(board, part, corner)?;
        }
        Ok(restated)
    }

    /// The part that lands on the board, counted from the piece's corner.
    fn landed(&self, board: &Board) -> Rect {
        let parts = landings(board, self.area()).into_iter().map(|landing| landing.part);
        parts.reduce(Rect::union).unwrap_or_default()
    }

    /// Whether some of its cells find no place on the board.
    pub fn overhangs(&self, board: &Board) -> bool {
        let landed = self.landed(board);
        self.occupied.is_some_and(|occupied| occupied.intersect(landed) != Some(occupied))
    }

    /// How many of its cells find no place on the board.
    pub fn count_overhang(&self, board: &Board) -> Result<u64> {
        if self.overhangs(board) { self.stack.count_outside(self.landed(board)) } else { Ok(0) }
    }

    /// The rectangle that holds a bounded board and all of this piece's cells.
    pub fn room_needed(&self, board: &Board) -> Rect {
        let whole = board.clip(WITHIN_REACH);
        self.occupied.map_or(whole, |occupied| whole.union(occupied.moved_by(self.corner)))
    }
}
