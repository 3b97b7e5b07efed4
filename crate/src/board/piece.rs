//! A rectangle of cells off the board, and how it is read from one and written back.
//!
//! A rectangle of the plane can be far too large to spell out, so there a large piece is a tree.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Board, World};
use crate::format::Content;
use crate::geometry::{Point, Rect, Symmetry};
use crate::layers::Layers;
use crate::pattern::{Keep, Pattern};
use crate::{Fault, Result};

/// On the plane, areas up to this many cells are handled as grids, which leaves the engines' state
/// alone. Larger ones are handled as trees, which costs a pass over the whole pattern.
const MOST_DENSE_CELLS: i64 = 1 << 22;

/// Its cells count from its own top left corner.
#[derive(Debug)]
pub(crate) enum Piece {
    Dense(Layers),
    /// The piece is the rectangle `frame`, which holds all of `cells`.
    Sparse {
        cells: Pattern,
        frame: Rect,
    },
}

impl Piece {
    /// The rectangle that it covers with its corner at `at`.
    pub fn rect_at(&self, at: Point) -> Rect {
        let own = match self {
            Self::Dense(layers) => layers.rect(),
            Self::Sparse { frame, .. } => *frame,
        };
        Rect { x: at.x, y: at.y, ..own }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Dense(layers) => layers.bytes(),
            Self::Sparse { cells, .. } => cells.bytes(),
        }
    }

    /// The rectangle around all that is not a plain empty room.
    pub fn occupied(&self) -> Result<Option<Rect>> {
        match self {
            Self::Dense(layers) => Ok(layers.occupied()),
            Self::Sparse { cells, frame } => {
                let bounds = cells.bounds().map(|bounds| bounds.to_rect()).transpose()?;
                Ok(bounds.map(|bounds| bounds.seen_from(frame.corner())))
            }
        }
    }

    /// How many of its cells outside `kept` are not plain empty rooms.
    pub fn count_outside(&self, kept: Rect) -> Result<u64> {
        let kept = kept.intersect(self.rect_at(Point::default())).unwrap_or_default();
        let all: BigUint = match self {
            Self::Dense(layers) => layers.count_occupied().into(),
            Self::Sparse { cells, .. } => cells.population(),
        };
        Ok((all - self.part(kept)?.count_occupied()).to_u64().unwrap_or(u64::MAX))
    }

    /// A copy of `area`, spelled out.
    pub fn part(&self, area: Rect) -> Result<Layers> {
        match self {
            Self::Dense(layers) => layers.crop(area),
            Self::Sparse { cells, frame } => {
                cells.to_grid(area.moved_by(frame.corner())).map(Layers::from)
            }
        }
    }

    /// Whether it holds nothing but live cells.
    pub fn is_only_life(&self) -> bool {
        match self {
            Self::Dense(layers) => layers.census()[1..] == [0; 3],
            Self::Sparse { .. } => true,
        }
    }

    /// The live cells, with the piece's corner at `at`.
    pub fn pattern_at(&self, at: Point) -> Result<Pattern> {
        match self {
            Self::Dense(layers) => Pattern::from_grid(&layers.live, at),
            Self::Sparse { cells, frame } if frame.corner() == at => cells.try_clone(),
            Self::Sparse { cells, frame } => cells.translated(at - frame.corner()),
        }
    }

    pub fn turned(&self, symmetry: Symmetry) -> Result<Self> {
        let (cells, frame) = match self {
            Self::Dense(layers) => return layers.transformed(symmetry).map(Self::Dense),
            Self::Sparse { cells, frame } => (cells.turned(symmetry)?, *frame),
        };
        let mut frame = if symmetry.transpose {
            Rect::new(frame.y, frame.x, frame.height, frame.width)
        } else {
            frame
        };
        if symmetry.flip_x {
            frame.x = -frame.right();
        }
        if symmetry.flip_y {
            frame.y = -frame.bottom();
        }
        Ok(Self::Sparse { cells, frame })
    }
}

impl Board {
    /// Whether an area of this board is handled as a grid.
    pub(super) fn spells_out(&self, area: Rect) -> bool {
        // A grid's rows are padded to 128 cells, and the plane is read 32 rows at a time.
        let padded = (area.width + 128).saturating_mul(area.height + 32);
        self.edges().is_some() || padded <= MOST_DENSE_CELLS
    }

    /// All that lies in `area`.
    pub(crate) fn read(&self, area: Rect) -> Result<Piece> {
        match &self.world {
            World::Unbounded(plane) if !self.spells_out(area) => {
                Ok(Piece::Sparse { cells: plane.pattern()?.within(area)?, frame: area })
            }
            _ => self.copy(area).map(Piece::Dense),
        }
    }

    /// Whether `piece`, which was [`read`](Self::read) at `at`, is still what lies there.
    pub(crate) fn still_holds(&self, piece: &Piece, at: Point) -> Result<bool> {
        Ok(match (self.read(piece.rect_at(at))?, piece) {
            (Piece::Dense(now), Piece::Dense(then)) => now == *then,
            (now, then) => now.pattern_at(at)?.same_as(&then.pattern_at(at)?)?,
        })
    }

    /// Puts `piece`, which was [`read`](Self::read) at `at`, back in the place of what is there.
    pub(crate) fn write(&mut self, piece: &Piece, at: Point) -> Result<()> {
        match (self.world_mut(), piece) {
            (World::Bounded(board), Piece::Dense(layers)) => {
                board.layers_mut().overwrite(layers, at)
            }
            (World::Unbounded(plane), Piece::Dense(layers)) => plane.replace(at, &layers.live),
            (_, Piece::Sparse { cells, frame }) => self.rework_plane(|all| {
                let rest = all.combined(&Pattern::rectangle(*frame)?, Keep::OnlyOurs)?;
                rest.combined(cells, Keep::Either)
            }),
        }
    }

    /// Lays the `part` of `piece` over the board, with the piece's corner at `at`. Its empty cells
    /// let the board show through.
    pub(crate) fn lay(&mut self, piece: &Piece, part: Rect, at: Point) -> Result<()> {
        let area = part.moved_by(at);
        if self.spells_out(area) {
            return self.stamp(&piece.part(part)?, area.corner());
        }
        if !piece.is_only_life() {
            return Err(Fault::NeedsBounds("Walls, gates and weights").into());
        }
        let cells = piece.pattern_at(at)?.within(area)?;
        self.rework_plane(|all| all.combined(&cells, Keep::Either))
    }

    /// Replaces the plane's cells with what `rework` makes of them.
    pub(super) fn rework_plane(
        &mut self,
        rework: impl FnOnce(Pattern) -> Result<Pattern>,
    ) -> Result<()> {
        if let World::Unbounded(plane) = &self.world {
            self.replace_content(Content::Plane(rework(plane.pattern()?)?))?;
        }
        Ok(())
    }
}
