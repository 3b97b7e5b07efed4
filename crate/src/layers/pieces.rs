//! Cutting, turning and laying down whole pieces.

use super::{Cell, Layers};
use crate::Result;
use crate::geometry::{Point, Rect, Symmetry};
use crate::grid::BitGrid;

impl Layers {
    /// The bit planes that exist, each with the kind of cell it holds.
    pub fn planes(&self) -> impl Iterator<Item = (Cell, &BitGrid)> {
        let fixed = [(Cell::Wall, &self.walls), (Cell::Gate, &self.gates)];
        let fixed = fixed.into_iter().filter_map(|(cell, plane)| Some((cell, plane.as_ref()?)));
        std::iter::once((Cell::Live, &self.live)).chain(fixed)
    }

    /// Column, row and cost of each cell that weighs more than 1.
    fn heavy(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        let costs = self.weights.as_deref().unwrap_or_default().iter().enumerate();
        (costs.filter(|(_, cost)| **cost > 1))
            .map(|(index, &cost)| (index % self.width(), index / self.width(), cost))
    }

    /// How many live cells, walls, gates and weighted cells there are.
    pub fn census(&self) -> [u64; 4] {
        let count = |plane: &Option<BitGrid>| plane.as_ref().map_or(0, BitGrid::count);
        [self.live.count(), count(&self.walls), count(&self.gates), self.heavy().count() as u64]
    }

    /// How many cells are not plain empty rooms.
    pub(crate) fn count_occupied(&self) -> u64 {
        let heavy_rooms = self.heavy().filter(|&(x, y, _)| self.get(x, y) == Cell::Empty);
        self.planes().map(|(_, plane)| plane.count()).sum::<u64>() + heavy_rooms.count() as u64
    }

    /// The rectangle around the cells that are not plain empty rooms.
    pub(crate) fn occupied(&self) -> Option<Rect> {
        let heavy = self.heavy().map(|(x, y, _)| Rect::new(x as i64, y as i64, 1, 1));
        self.planes().filter_map(|(_, plane)| plane.bounds()).chain(heavy).reduce(Rect::union)
    }

    /// Puts `cell` wherever `mask`, with its corner at `at`, is set.
    pub fn set_all(&mut self, mask: &BitGrid, at: Point, cell: Cell) -> Result<()> {
        self.plane_mut(cell)?;
        let planes = [Some(&mut self.live), self.walls.as_mut(), self.gates.as_mut()];
        for plane in planes.into_iter().flatten() {
            plane.blit(mask, at, |ours, theirs| ours & !theirs);
        }
        if let Some(plane) = self.plane_mut(cell)? {
            plane.blit(mask, at, |ours, theirs| ours | theirs);
        }
        Ok(())
    }

    /// Sets each `(x, y, cost)`, moved by `at`. Those that fall outside are skipped.
    pub fn weigh_all(
        &mut self,
        costs: impl Iterator<Item = (usize, usize, u8)>,
        at: Point,
    ) -> Result<()> {
        for (x, y, cost) in costs {
            let to = Point::new(at.x + x as i64, at.y + y as i64);
            if self.rect().contains(to) {
                self.weigh(to.x as usize, to.y as usize, cost)?;
            }
        }
        Ok(())
    }

    /// Lays `piece` on top with its corner at `at`, clipped. Its empty cells and its weights of 1
    /// change nothing.
    pub fn overlay(&mut self, piece: &Self, at: Point) -> Result<()> {
        // Allocate everything first, so that a failure changes nothing.
        for (cell, _) in piece.planes() {
            self.plane_mut(cell)?;
        }
        self.weigh_all(piece.heavy(), at)?;
        piece.planes().try_for_each(|(cell, plane)| self.set_all(plane, at, cell))
    }

    /// Puts `piece` in the place of all that lies under it, with its corner at `at`, clipped.
    pub(crate) fn overwrite(&mut self, piece: &Self, at: Point) -> Result<()> {
        let Some(shared) = piece.rect().moved_by(at).intersect(self.rect()) else { return Ok(()) };
        // Allocate everything first, so that a failure changes nothing.
        for (cell, _) in piece.planes() {
            self.plane_mut(cell)?;
        }
        if piece.weights.is_some() {
            self.weights_mut()?;
        }

        let (our_width, length) = (self.width(), shared.width as usize);
        for y in shared.y..shared.bottom() {
            let planes = [Some(&mut self.live), self.walls.as_mut(), self.gates.as_mut()];
            for plane in planes.into_iter().flatten() {
                plane.fill_run(shared.x as usize, y as usize, length, false);
            }
            let Some(weights) = &mut self.weights else { continue };
            let ours = &mut weights[y as usize * our_width + shared.x as usize..][..length];
            let start = (y - at.y) as usize * piece.width() + (shared.x - at.x) as usize;
            match &piece.weights {
                Some(theirs) => ours.copy_from_slice(&theirs[start..][..length]),
                None => ours.fill(1),
            }
        }
        piece.planes().try_for_each(|(cell, plane)| self.set_all(plane, at, cell))
    }

    /// A copy of `area`, which may reach beyond the layers.
    pub fn crop(&self, area: Rect) -> Result<Self> {
        let (width, height) = BitGrid::checked_size(area.width as u64, area.height as u64)?;
        let mut part = Self::new(width, height)?;
        part.overwrite(self, Point::new(-area.x, -area.y))?;
        Ok(part)
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Result<Self> {
        let size = (self.width(), self.height());
        let (width, height) = symmetry.size(size.0, size.1);
        let mut turned = Self::new(width, height)?;
        for (cell, plane) in self.planes() {
            for (x, y) in plane.ones().map(|from| symmetry.apply(from, size)) {
                turned.set(x, y, cell)?;
            }
        }
        for (x, y, cost) in self.heavy() {
            let (x, y) = symmetry.apply((x, y), size);
            turned.weigh(x, y, cost)?;
        }
        Ok(turned)
    }
}
