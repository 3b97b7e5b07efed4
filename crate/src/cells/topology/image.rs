//! One of the copies of a board that seem to lie beyond its edges.

use crate::base::geometry::{Point, Rect, Symmetry};

#[derive(Clone, Copy, Debug)]
pub struct Image {
    board: Rect,
    corner: Point,
    /// Lays the copy on the board. Only a square board is ever transposed.
    pub symmetry: Symmetry,
}

impl Image {
    pub(super) fn new(board: Rect, corner: Point, symmetry: Symmetry) -> Self {
        Self { board, corner, symmetry }
    }

    /// Where the copy lies.
    pub fn area(self) -> Rect {
        Rect { x: self.corner.x, y: self.corner.y, ..self.board }
    }

    /// The board's cell that a point of the copy shows.
    pub fn to_board(self, at: Point) -> Point {
        self.flipped(self.transposed(at - self.corner)) + self.board.corner()
    }

    /// The point of the copy that shows one of the board's cells.
    pub fn place_of(self, cell: Point) -> Point {
        self.transposed(self.flipped(cell - self.board.corner())) + self.corner
    }

    /// The board's cells that a part of the copy shows.
    pub fn area_on_board(self, part: Rect) -> Rect {
        let last = Point::new(part.right() - 1, part.bottom() - 1);
        Rect::spanning(self.to_board(part.corner()), self.to_board(last))
    }

    /// Which way a step within the copy goes on the board.
    pub fn step_on_board(self, step: Point) -> Point {
        self.to_board(self.corner + step) - self.to_board(self.corner)
    }

    /// Lays the board on the copy.
    pub fn symmetry_back(self) -> Symmetry {
        let Symmetry { transpose, flip_x, flip_y } = self.symmetry;
        if transpose {
            Symmetry { transpose, flip_x: flip_y, flip_y: flip_x }
        } else {
            self.symmetry
        }
    }

    fn transposed(self, at: Point) -> Point {
        if self.symmetry.transpose { Point::new(at.y, at.x) } else { at }
    }

    fn flipped(self, at: Point) -> Point {
        Point {
            x: if self.symmetry.flip_x { self.board.width - 1 - at.x } else { at.x },
            y: if self.symmetry.flip_y { self.board.height - 1 - at.y } else { at.y },
        }
    }
}
