//! A piece at a place, and how it lands on a board whose edges may cut it off or wrap it round.

use std::rc::Rc;

use super::notes::CarriedNotes;
use crate::Result;
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::hexagon::HexSymmetry;
use crate::base::limits::{COORDINATE, Limit};
use crate::board::{Board, Piece};
use crate::cells::layers::Layers;
use crate::cells::topology::{Image, Joins};

/// The plane's cells that can be edited. Any two of them are a distance apart that a JavaScript
/// number holds exactly.
pub const WITHIN_REACH: Rect =
    Rect::new(1 - COORDINATE / 2, 1 - COORDINATE / 2, COORDINATE - 1, COORDINATE - 1);

/// A part of an area that lies on the board, or does once it has crossed an edge.
#[derive(Clone, Copy, Debug)]
struct Landing {
    /// Counted from the area's corner.
    part: Rect,
    on_board: Rect,
    /// The copy of the board that the part lies on.
    image: Image,
}

/// Where `area` lands. One that is larger than a board with joined edges keeps its middle. Round
/// the corner of a sphere or a cross-surface two parts can meet, and then only the first lands.
fn landings(board: &Board, area: Rect) -> Vec<Landing> {
    let topology = board.topology();
    let mut kept = area;
    if topology.joins() != Joins::Dead {
        let whole = topology.rect();
        let excess =
            Point::new((area.width - whole.width).max(0), (area.height - whole.height).max(0));
        kept = Rect::new(
            area.x + excess.x / 2,
            area.y + excess.y / 2,
            area.width - excess.x,
            area.height - excess.y,
        );
    }
    let mut parts = topology.parts_of(kept);
    parts.sort_by_key(|(_, image)| image.area() != topology.rect());
    let mut landings: Vec<Landing> = Vec::new();
    for (part, image) in parts {
        let on_board = image.area_on_board(part);
        if landings.iter().all(|earlier| earlier.on_board.intersect(on_board).is_none()) {
            landings.push(Landing { part: part.seen_from(area.corner()), on_board, image });
        }
    }
    landings
}

/// The rectangles of the board that `area` covers.
pub fn covered(board: &Board, area: Rect) -> Vec<Rect> {
    landings(board, area).into_iter().map(|landing| landing.on_board).collect()
}

#[derive(Clone, Debug)]
pub struct Carried {
    pub piece: Rc<Piece>,
    pub corner: Point,
    /// Around the piece's cells that are not plain empty rooms, counted from its corner.
    occupied: Option<Rect>,
    /// How far it has been moved, and how many generations advanced, since it was picked up or aimed.
    pub offset: Point,
    pub age: u32,
    /// Only a pasted piece has any.
    pub notes: CarriedNotes,
    /// The cell that it turns about on hexagons, once it has turned there. Its rectangle changes
    /// with each turn, so its middle would wander.
    pivot: Option<Point>,
}

impl Carried {
    pub fn new(piece: Piece, corner: Point) -> Result<Self> {
        let occupied = piece.occupied()?;
        let (offset, notes) = (Point::default(), CarriedNotes::default());
        Ok(Self { occupied, piece: Rc::new(piece), corner, offset, age: 0, notes, pivot: None })
    }

    /// With another piece in its place, whose corner is `shift` from this one's.
    pub fn replaced(&self, piece: Piece, shift: Point) -> Result<Self> {
        let moved = Self::new(piece, self.corner)?.moved_by(shift)?;
        let notes = self.notes.moved_by(Point::default() - shift);
        Ok(Self { offset: self.offset, age: self.age, notes, pivot: self.pivot, ..moved })
    }

    /// A copy of what the board shows in `area`, which may hang over an edge or wrap round it.
    pub fn copied(board: &Board, area: Rect) -> Result<Self> {
        if !board.topology().is_bounded() && board.clip(area) == area {
            return Self::new(board.piece(area)?, area.corner());
        }
        let mut layers = Layers::new(area.width as usize, area.height as usize)?;
        for Landing { part, on_board, image } in landings(board, area) {
            let cells = board.universe().read(on_board)?.transformed(image.symmetry_back())?;
            layers.overwrite(&cells, part.corner())?;
        }
        Self::new(Piece::dense(layers, board.rule().coding()), area.corner())
    }

    pub fn area(&self) -> Rect {
        self.piece.rect_at(self.corner)
    }

    pub fn is_blank(&self) -> bool {
        self.occupied.is_none()
    }

    pub fn moved_by(&self, step: Point) -> Result<Self> {
        let pivot = self.pivot.map(|pivot| pivot + step);
        let moved =
            Self { corner: self.corner + step, offset: self.offset + step, pivot, ..self.clone() };
        Limit::Coordinate.check(WITHIN_REACH.union(moved.area()) == WITHIN_REACH)?;
        Ok(moved)
    }

    fn middle(&self) -> Point {
        let Rect { x, y, width, height } = self.area();
        self.pivot.unwrap_or(Point::new(x + width / 2, y + height / 2))
    }

    /// With its middle on `at`.
    pub fn aimed_at(&self, at: Point) -> Result<Self> {
        let aimed = self.moved_by(at - self.middle())?;
        Ok(Self { offset: Point::default(), ..aimed })
    }

    /// Turned about its middle. Any two quarter turns bring it back to the same rectangle.
    pub fn turned(&self, symmetry: Symmetry) -> Result<Self> {
        let Rect { width, height, .. } = self.area();
        // This rounds towards zero, so the next quarter turn shifts by the exact opposite.
        let shift = if symmetry.transpose { (width - height) / 2 } else { 0 };
        let turned = self.replaced(self.piece.turned(symmetry)?, Point::new(shift, -shift))?;
        let Rect { width, height, .. } = turned.area();
        let flip =
            |flips: bool, at: f64, side: i64| if flips { (side - 1) as f64 - at } else { at };
        let notes = self.notes.mapped(|x, y| {
            let (x, y) = if symmetry.transpose { (y, x) } else { (x, y) };
            (flip(symmetry.flip_x, x, width), flip(symmetry.flip_y, y, height))
        });
        Ok(Self { notes, ..turned })
    }

    /// Turned about its middle, on hexagons.
    pub fn turned_on_hexagons(&self, symmetry: HexSymmetry) -> Result<Self> {
        let pivot = self.middle();
        let own_pivot = pivot - self.corner;
        let place = |at: Point| symmetry.apply(at - own_pivot) + own_pivot;
        let Some((piece, shift)) = self.piece.mapped(&place)? else { return Ok(self.clone()) };
        // Notes may lie between cells, so they go by where the corner and the two axes do.
        let corner = place(Point::default()) - shift;
        let [right, down] = [Point::new(1, 0), Point::new(0, 1)].map(|step| symmetry.apply(step));
        let notes = self.notes.mapped(|x, y| {
            let along =
                |from: i64, right: i64, down: i64| from as f64 + x * right as f64 + y * down as f64;
            (along(corner.x, right.x, down.x), along(corner.y, right.y, down.y))
        });
        Ok(Self { pivot: Some(pivot), notes, ..self.replaced(piece, shift)? })
    }

    /// For each part that it lands in: the whole piece as it lies there, and that part.
    pub fn images_on(&self, board: &Board) -> Result<Vec<(Self, Rect)>> {
        let image = |Landing { on_board, image, .. }| {
            let piece = match image.symmetry {
                same if same == Symmetry::default() => self.piece.clone(),
                symmetry => self.piece.turned(symmetry)?.into(),
            };
            let corner = image.area_on_board(self.area()).corner();
            Ok((Self { piece, corner, ..self.clone() }, on_board.seen_from(corner)))
        };
        landings(board, self.area()).into_iter().map(image).collect()
    }

    /// Says whether any cell had to take another state, for want of its own in the board's rule.
    pub fn lay_on(&self, board: &mut Board) -> Result<bool> {
        if let Some((piece, restated)) = self.piece.recoded(board.rule())? {
            Self { piece: piece.into(), ..self.clone() }.lay_on(board)?;
            return Ok(restated);
        }
        for (image, part) in self.images_on(board)? {
            board.lay(&image.piece, part, image.corner)?;
        }
        Ok(false)
    }

    /// Whether some of its cells find no place on the board.
    pub fn overhangs(&self, board: &Board) -> bool {
        let Some(occupied) = self.occupied else { return false };
        let cells = |area: Rect| i128::from(area.width) * i128::from(area.height);
        let landed =
            landings(board, self.area()).into_iter().filter_map(|it| it.part.intersect(occupied));
        landed.map(cells).sum::<i128>() < cells(occupied)
    }

    /// How many of its cells find no place on the board.
    pub fn count_overhang(&self, board: &Board) -> Result<u64> {
        if !self.overhangs(board) {
            return Ok(0);
        }
        let all = self.piece.count_within(self.piece.rect_at(Point::default()))?;
        let less_landed = |left: u64, Landing { part, .. }| {
            Ok(left.saturating_sub(self.piece.count_within(part)?))
        };
        landings(board, self.area()).into_iter().try_fold(all, less_landed)
    }

    /// The rectangle that holds a bounded board and all of this piece's cells.
    pub fn room_needed(&self, board: &Board) -> Rect {
        let whole = board.clip(WITHIN_REACH);
        self.occupied.map_or(whole, |occupied| whole.union(occupied.moved_by(self.corner)))
    }
}
