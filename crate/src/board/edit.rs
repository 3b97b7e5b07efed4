//! Changes to many cells at once, on either kind of board.

use num_bigint::BigUint;

use super::{Board, Piece, Stencil, World};
use crate::format::Content;
use crate::geometry::{Edges, Point, Rect};
use crate::grid::BitGrid;
use crate::layers::{Cell, Layers};
use crate::pattern::{Keep, Pattern};
use crate::topology::Joins;
use crate::{Error, Fault, Result, generate};

/// Up to this many cells are painted one by one, so that the field can be repaired around them.
const FEW_CELLS: u64 = 256;

/// What a tool leaves on the cells it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Replaces the cell, and keeps its weight.
    Cell(Cell),
    /// Replaces the weight, and keeps the cell.
    Weight(u8),
    /// Leaves an empty room of weight 1.
    Eraser,
}

impl Ink {
    fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Weight(_) => None,
            Self::Eraser => Some(Cell::Empty),
        }
    }

    fn weight(self) -> Option<u8> {
        match self {
            Self::Cell(_) => None,
            Self::Weight(cost) => Some(cost.max(1)),
            Self::Eraser => Some(1),
        }
    }

    /// Whether it leaves live cells. Fails for an ink that the plane cannot take.
    fn on_the_plane(self) -> Result<bool> {
        match self {
            Self::Cell(Cell::Live) => Ok(true),
            Self::Cell(Cell::Empty) | Self::Eraser => Ok(false),
            _ => Err(Fault::NeedsBounds("Walls, gates and weights").into()),
        }
    }

    /// A piece that holds this ink on the stencil's cells, and nothing else.
    pub fn through(self, stencil: &Stencil) -> Result<Layers> {
        let mut piece = Layers::new(stencil.mask.width(), stencil.mask.height())?;
        self.apply(&mut piece, &stencil.mask, Point::default())?;
        Ok(piece)
    }

    pub(crate) fn apply(self, layers: &mut Layers, mask: &BitGrid, at: Point) -> Result<()> {
        // Weights go first: only the eraser does both, and it allocates nothing.
        if let Some(cost) = self.weight().filter(|&cost| cost > 1 || layers.weights.is_some()) {
            layers.weigh_all(mask.ones().map(|(x, y)| (x, y, cost)), at)?;
        }
        self.cell().map_or(Ok(()), |cell| layers.set_all(mask, at, cell))
    }
}

impl Board {
    pub fn paint(&mut self, stencil: &Stencil, ink: Ink) -> Result<()> {
        let area = self.clip(stencil.rect());
        if self.tube.is_some() && area != stencil.rect() {
            let mask = stencil.mask.crop(area.seen_from(stencil.corner))?;
            let on_tube = Stencil { corner: area.corner(), mask };
            return if area.is_empty() { Ok(()) } else { self.paint(&on_tube, ink) };
        }
        self.paint_bits(stencil, ink)?;
        let digits = if ink.cell().is_some() { self.digits_mut() } else { &mut [] };
        digits.iter_mut().try_for_each(|digit| digit.paint_bits(stencil, Ink::Eraser))
    }

    fn paint_bits(&mut self, stencil: &Stencil, ink: Ink) -> Result<()> {
        let Stencil { corner, mask } = stencil;
        match self.world_mut() {
            World::Bounded(board) if mask.count() <= FEW_CELLS => {
                mask.ones().try_for_each(|(x, y)| {
                    let at = Point::new(corner.x + x as i64, corner.y + y as i64);
                    board.change_cell(at, |layers, x, y| {
                        ink.weight().map_or(Ok(()), |cost| layers.weigh(x, y, cost))?;
                        ink.cell().map_or(Ok(()), |cell| layers.set(x, y, cell))
                    })
                })
            }
            World::Bounded(board) => ink.apply(board.layers_mut(), mask, *corner),
            World::Unbounded(plane) => {
                ink.on_the_plane()?;
                let mut window = Layers::from(plane.extract(stencil.rect())?);
                ink.apply(&mut window, mask, Point::default())?;
                plane.replace(*corner, &window.live)
            }
        }
    }

    /// Paints cells that may lie far apart, as far as they are in `area`, which is on the board.
    pub(crate) fn paint_cells(&mut self, cells: &Pattern, area: Rect, ink: Ink) -> Result<()> {
        if self.spells_out(area) {
            return self.paint(&Stencil::of(cells, area)?, ink);
        }
        let keep = if ink.on_the_plane()? { Keep::Either } else { Keep::OnlyOurs };
        self.rework_plane(|all| all.combined(&cells.within(area)?, keep))?;
        self.digits_mut()
            .iter_mut()
            .try_for_each(|digit| digit.paint_cells(cells, area, Ink::Eraser))
    }

    /// All that lies in `area`, which may reach beyond the board.
    pub fn copy(&self, area: Rect) -> Result<Layers> {
        match &self.world {
            World::Bounded(board) => board.layers().crop(area),
            World::Unbounded(plane) => plane.extract(area).map(Layers::from),
        }
    }

    /// Lays `piece` over the board, clipped. Its empty cells let the board show through.
    pub fn stamp(&mut self, piece: &Layers, corner: Point) -> Result<()> {
        if piece.has_walls() || piece.has_gates() || piece.has_weights() || self.edges().is_some() {
            self.bounded_mut("Walls, gates and weights")?.layers_mut().overlay(piece, corner)?;
            for digit in self.digits_mut() {
                let bits = digit.bounded_mut("Digits")?.layers_mut();
                piece
                    .planes()
                    .try_for_each(|(_, covered)| bits.set_all(covered, corner, Cell::Empty))?;
            }
            return Ok(());
        }
        self.paint(&Stencil { corner, mask: piece.live.try_clone()? }, Ink::Cell(Cell::Live))
    }

    /// Erases all but `kept`.
    pub fn clear_outside(&mut self, kept: Rect) -> Result<()> {
        let kept = self.clip(kept);
        let content = match &self.world {
            World::Bounded(board) => {
                let whole = board.layers().rect().seen_from(kept.corner());
                Content::Bounded(self.copy(kept)?.crop(whole)?, board.edges())
            }
            World::Unbounded(_) if kept.is_empty() => Content::Plane(Pattern::default()),
            World::Unbounded(plane) => Content::Plane(plane.pattern()?.within(kept)?),
        };
        self.replace_content(content)?;
        self.digits_mut().iter_mut().try_for_each(|digit| digit.clear_outside(kept))
    }

    /// Erases everything, and goes back to generation 0 with no name.
    pub fn clear(&mut self) -> Result<()> {
        self.clear_outside(Rect::default())?;
        self.generation = BigUint::ZERO;
        self.annotations = Default::default();
        self.name.clear();
        self.comments.clear();
        self.warnings.clear();
        Ok(())
    }

    /// Replaces the live cells of `area` with a soup. Walls and gates stay.
    pub fn randomize(&mut self, area: Rect, density: f64, seed: u64) -> Result<()> {
        let area = self.clip(area);
        let (width, height) = BitGrid::checked_size(area.width as u64, area.height as u64)
            .map_err(|_| Error::invalid("Too large: the limit is 2^28 cells for a random fill."))?;
        let mut soup = generate::soup(width, height, density, seed)?;
        for digit in self.digits_mut() {
            digit.write(&Piece::Dense(Layers::new(width, height)?), area.corner())?;
        }
        match self.world_mut() {
            World::Unbounded(plane) => plane.replace(area.corner(), &soup),
            World::Bounded(board) => {
                let layers = board.layers_mut();
                for fixed in [&layers.walls, &layers.gates].into_iter().flatten() {
                    soup.blit(fixed, Point::new(-area.x, -area.y), |soup, fixed| soup & !fixed);
                }
                for y in area.y..area.bottom() {
                    layers.live.fill_run(area.x as usize, y as usize, width, false);
                }
                layers.live.blit(&soup, area.corner(), |live, soup| live | soup);
                Ok(())
            }
        }
    }

    /// Makes `area` the whole of a bounded board, and drops what lies outside it.
    pub fn bound(&mut self, area: Rect, edges: Edges) -> Result<()> {
        self.bound_joined(area, edges.into())
    }

    /// The same for edges that are joined in any way.
    pub fn bound_joined(&mut self, area: Rect, joins: Joins) -> Result<()> {
        let content = Content::Bounded(self.copy(area)?, joins.edges());
        *self.world_mut() = World::new(content, joins, &self.rule)?;
        self.tube = None;
        self.digits_mut().iter_mut().try_for_each(|digit| digit.bound(area, Edges::Dead))?;
        self.field = self.field.filter(|_| self.world.takes_a_field());
        self.annotations = self.annotations.shifted(-area.x, -area.y).into();
        Ok(())
    }

    /// Moves the live cells to the plane, where they are. Walls, gates and weights are dropped.
    pub fn unbound(&mut self) -> Result<()> {
        if let World::Bounded(board) = &self.world {
            let pattern = Pattern::from_grid(&board.layers().live, Point::default())?;
            self.replace_content(Content::Plane(pattern))?;
            self.field = None;
        }
        self.tube = None;
        self.digits_mut().iter_mut().try_for_each(Self::unbound)
    }

    /// Which of live cells, walls, gates and weights would be dropped by bounding the board to
    /// `area`, or by moving it to the plane if that is `None`.
    pub fn losses(&self, area: Option<Rect>) -> Result<Vec<&'static str>> {
        let area_kept = self.clip(area.unwrap_or_default());
        let mut lost = match &self.world {
            World::Bounded(board) => {
                let kept = self.copy(area_kept)?.census();
                let all = board.layers().census();
                std::array::from_fn(|layer| all[layer] > kept[layer])
            }
            World::Unbounded(plane) => {
                let kept = plane.pattern()?.within(area_kept)?.population();
                [plane.population() > kept, false, false, false]
            }
        };
        lost[0] &= area.is_some();
        let names = ["live cells", "walls", "gates", "weights"];
        let mut names: Vec<_> =
            names.into_iter().zip(lost).filter_map(|(name, lost)| lost.then_some(name)).collect();
        for digit in self.digits().iter().filter(|_| !lost[0]) {
            if !digit.losses(area)?.is_empty() {
                names.push("marked cells");
                break;
            }
        }
        Ok(names)
    }
}
