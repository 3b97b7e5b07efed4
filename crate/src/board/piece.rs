//! A rectangle of cells off the board, and how it is read from one and written back.

use num_traits::ToPrimitive;

use super::Board;
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::limits::{LISTED_CELLS, Limit};
use crate::cells::layers::{Cell, Layers};
use crate::cells::pattern::{Pattern, PatternBuilder};
use crate::cells::{Cells, Coding, SparseLayers};
use crate::rule::Rule;
use crate::{Error, Result};

/// Its cells count from its own top left corner. A rectangle of the plane can be far too large to
/// spell out, so there a large piece is sparse.
#[derive(Debug)]
pub(crate) struct Piece {
    pub cells: Cells,
    /// The piece itself, in the coordinates of `cells`. It holds them all.
    pub frame: Rect,
    pub coding: Coding,
}

impl Piece {
    pub fn dense(layers: Layers, coding: Coding) -> Self {
        Self { frame: layers.rect(), cells: layers.into(), coding }
    }

    /// The rectangle that it covers with its corner at `at`.
    pub fn rect_at(&self, at: Point) -> Rect {
        Rect { x: at.x, y: at.y, ..self.frame }
    }

    /// The rectangle around all that is not a plain empty room.
    pub fn occupied(&self) -> Result<Option<Rect>> {
        let occupied = match &self.cells {
            Cells::Dense(layers) => layers.occupied(),
            Cells::Sparse(layers) => layers.extent().map(|all| all.to_rect()).transpose()?,
        };
        Ok(occupied.map(|area| area.seen_from(self.frame.corner())))
    }

    /// How many such cells lie in `area`.
    pub fn count_within(&self, area: Rect) -> Result<u64> {
        let area = area.moved_by(self.frame.corner()).intersect(self.frame).unwrap_or_default();
        Ok(match &self.cells {
            Cells::Dense(layers) => layers.crop(area)?.count_occupied(),
            Cells::Sparse(layers) => {
                layers.occupied()?.within(area)?.population().to_u64().unwrap_or(u64::MAX)
            }
        })
    }

    /// A dense copy of `area`.
    pub fn part(&self, area: Rect) -> Result<Layers> {
        self.cells.crop(area.moved_by(self.frame.corner()))
    }

    /// Its cells and their states, with its corner at `at`.
    fn sparse_at(&self, at: Point) -> Result<SparseLayers> {
        self.cells.to_sparse(at - self.frame.corner())
    }

    /// Whether it has no walls, gates or weights.
    pub fn is_only_life(&self) -> bool {
        !matches!(&self.cells, Cells::Dense(layers) if !layers.is_only_life())
    }

    pub fn turned(&self, symmetry: Symmetry) -> Result<Self> {
        let layers = match &self.cells {
            Cells::Dense(layers) => {
                return Ok(Self::dense(layers.transformed(symmetry)?, self.coding));
            }
            Cells::Sparse(layers) => layers.map(|layer| layer.turned(symmetry))?,
        };
        let mut frame = self.frame;
        if symmetry.transpose {
            frame = Rect::new(frame.y, frame.x, frame.height, frame.width);
        }
        if symmetry.flip_x {
            frame.x = -frame.right();
        }
        if symmetry.flip_y {
            frame.y = -frame.bottom();
        }
        Ok(Self { cells: layers.into(), frame, coding: self.coding })
    }

    /// With each cell moved to `place(cell)`, and cut down to the rectangle around them. Also gives
    /// that rectangle's corner. `None` if it is blank.
    pub fn mapped(&self, place: &dyn Fn(Point) -> Point) -> Result<Option<(Self, Point)>> {
        let layers = match &self.cells {
            Cells::Dense(layers) => return self.dense_mapped(layers, place),
            Cells::Sparse(layers) => layers.map(|layer| {
                Limit::ListedCells.check(layer.population() <= LISTED_CELLS.into())?;
                let mut moved = PatternBuilder::new();
                layer.for_each_run(&mut |start, length| {
                    let first = start - self.frame.corner();
                    (first.x..first.x + length as i64)
                        .try_for_each(|x| moved.add_run(place(Point::new(x, first.y)), 1))
                })?;
                moved.finish()
            })?,
        };
        let Some(frame) = layers.extent().map(|all| all.to_rect()).transpose()? else {
            return Ok(None);
        };
        Ok(Some((Self { cells: layers.into(), frame, coding: self.coding }, frame.corner())))
    }

    fn dense_mapped(
        &self,
        layers: &Layers,
        place: &dyn Fn(Point) -> Point,
    ) -> Result<Option<(Self, Point)>> {
        let contents = |x, y| (layers.get(x, y), layers.code(x, y), layers.weight(x, y));
        let occupied = || {
            (0..layers.height())
                .flat_map(|y| (0..layers.width()).map(move |x| (x, y)))
                .map(|(x, y)| (Point::new(x as i64, y as i64), contents(x, y)))
                .filter(|(_, contents)| *contents != (Cell::Empty, 0, 1))
                .map(|(at, contents)| (place(at - self.frame.corner()), contents))
        };
        let around = occupied().map(|(at, _)| Rect::spanning(at, at)).reduce(Rect::union);
        let Some(area) = around else { return Ok(None) };
        let mut moved = Layers::new(area.width as usize, area.height as usize)?;
        for (at, (cell, code, weight)) in occupied() {
            let (x, y) = ((at.x - area.x) as usize, (at.y - area.y) as usize);
            match code {
                0 => moved.set(x, y, cell)?,
                _ => moved.set_code(x, y, code)?,
            }
            moved.weigh(x, y, weight)?;
        }
        Ok(Some((Self::dense(moved, self.coding), area.corner())))
    }

    /// For a board under this rule, with whether any cell had to take another state. `None` if it
    /// can be laid there as it is.
    pub fn recoded(&self, rule: &Rule) -> Result<Option<(Self, bool)>> {
        let coding = rule.coding();
        if self.coding == coding || !self.cells.has_states() {
            return Ok(None);
        }
        let (cells, changed) = self.cells.try_clone()?.recoded(self.coding, coding)?;
        Ok(Some((Self { cells, frame: self.frame, coding }, changed)))
    }

    /// A board of its own: the plane, or else a bounded one that is the rectangle `bounds`.
    pub fn to_board(&self, rule: &Rule, bounds: Option<Rect>) -> Result<Board> {
        let cells: Cells = match bounds {
            None => self.sparse_at(Point::default())?.into(),
            Some(area) => self.part(area)?.into(),
        };
        Board::holding(cells.recoded(self.coding, rule.coding())?.0, rule.clone())
    }
}

impl Board {
    /// A copy of all that lies in `area`.
    pub(crate) fn piece(&self, area: Rect) -> Result<Piece> {
        let coding = self.rule.coding();
        if self.is_dense_in(area) {
            return Ok(Piece::dense(self.universe.read(area)?, coding));
        }
        let layers = self.universe.cells()?.into_sparse()?.map(|layer| layer.within(area))?;
        Ok(Piece { cells: layers.into(), frame: area, coding })
    }

    /// Whether `piece`, which was cut at `at`, is still what lies there.
    pub(crate) fn still_holds(&self, piece: &Piece, at: Point) -> Result<bool> {
        self.piece(piece.rect_at(at))?.cells.same_as(&piece.cells)
    }

    /// Puts `piece`, which was cut at `at`, back in the place of what is there.
    pub(crate) fn put_back(&mut self, piece: &Piece, at: Point) -> Result<()> {
        match &piece.cells {
            Cells::Dense(cut) => {
                let area = self.clip(piece.rect_at(at));
                self.universe.edit(area, &mut |layers, origin| layers.overwrite(cut, at - origin))
            }
            Cells::Sparse(cut) => {
                self.edit_sparse(|all| all.without(&Pattern::rectangle(piece.frame)?)?.under(cut))
            }
        }
    }

    /// Lays a `part` of `piece` over the board, with the piece's corner at `at`. Its empty cells
    /// let the board show through. It must be [in the board's coding](Piece::recoded).
    pub(crate) fn lay(&mut self, piece: &Piece, part: Rect, at: Point) -> Result<()> {
        let area = part.moved_by(at);
        if self.is_dense_in(area) {
            let top = piece.part(part)?;
            let overlay =
                &mut |layers: &mut Layers, origin| layers.overlay(&top, area.corner() - origin);
            return self.universe.edit(area, overlay);
        }
        if !piece.is_only_life() {
            return Err(Error::needs_bounds("Walls, gates and weights"));
        }
        let top = piece.sparse_at(at)?.map(|layer| layer.within(area))?;
        self.edit_sparse(|all| all.under(&top))
    }
}
