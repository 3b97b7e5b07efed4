//! Cutting, turning and laying down whole pieces.

use super::{Cell, Layers};
use crate::Result;
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::cells::bit_grid::BitGrid;

impl Layers {
    /// The live cells, and any walls and gates, each with the kind of cell that it holds.
    pub fn kinds(&self) -> impl Iterator<Item = (Cell, &BitGrid)> {
        let fixed = [(Cell::Wall, &self.walls), (Cell::Gate, &self.gates)];
        let fixed = fixed.into_iter().filter_map(|(cell, grid)| Some((cell, grid.as_ref()?)));
        std::iter::once((Cell::Live, &self.live)).chain(fixed)
    }

    fn grids_mut(&mut self) -> impl Iterator<Item = &mut BitGrid> {
        let fixtures = self.walls.iter_mut().chain(&mut self.gates);
        std::iter::once(&mut self.live).chain(&mut self.state_bits).chain(fixtures)
    }

    /// Allocates each layer of bits that `piece` has, so that laying it down cannot fail half way.
    fn allocate_for(&mut self, piece: &Self) -> Result<()> {
        self.allocate_state_bits(piece.used_state_bits().len())?;
        piece.kinds().try_for_each(|(cell, _)| self.grid_mut(cell).map(drop))
    }

    /// Lays the cells of `piece` on top, but not its weights.
    fn lay_cells(&mut self, piece: &Self, at: Point) -> Result<()> {
        let state_bits = piece.used_state_bits();
        state_bits.iter().try_for_each(|bits| self.set_all(bits, at, Cell::Empty))?;
        piece.kinds().try_for_each(|(cell, grid)| self.set_all(grid, at, cell))?;
        for (ours, theirs) in self.state_bits.iter_mut().zip(state_bits) {
            ours.blit(theirs, at, |ours, theirs| ours | theirs);
        }
        Ok(())
    }

    /// Column, row and cost of each cell that weighs more than 1.
    fn heavy(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        let costs = self.weights.as_deref().unwrap_or_default().iter().enumerate();
        (costs.filter(|(_, cost)| **cost > 1))
            .map(|(index, &cost)| (index % self.width(), index / self.width(), cost))
    }

    /// How many live cells, walls, gates and weighted cells there are.
    pub fn counts(&self) -> [u64; 4] {
        let count = |grid: &Option<BitGrid>| grid.as_ref().map_or(0, BitGrid::count);
        [self.live.count(), count(&self.walls), count(&self.gates), self.heavy().count() as u64]
    }

    /// How many cells are not plain empty rooms.
    pub fn count_occupied(&self) -> u64 {
        let grids: Vec<_> = self.state_layers().chain(self.fixtures()).collect();
        let any = |index| grids.iter().fold(0, |any: u64, grid| any | grid.words()[index]);
        let set: u64 = (0..self.live.words().len()).map(|it| u64::from(any(it).count_ones())).sum();
        let heavy_rooms = self.heavy().filter(|&(x, y, _)| !grids.iter().any(|it| it.get(x, y)));
        set + heavy_rooms.count() as u64
    }

    /// The rectangle around the cells that are not plain empty rooms.
    pub(crate) fn occupied(&self) -> Option<Rect> {
        let heavy = self.heavy().map(|(x, y, _)| Rect::new(x as i64, y as i64, 1, 1));
        self.fixtures()
            .filter_map(BitGrid::bounds)
            .chain(self.extent())
            .chain(heavy)
            .reduce(Rect::union)
    }

    /// Puts `cell` wherever `mask`, with its corner at `at`, is set.
    pub fn set_all(&mut self, mask: &BitGrid, at: Point, cell: Cell) -> Result<()> {
        self.grid_mut(cell)?;
        for grid in self.grids_mut() {
            grid.blit(mask, at, |ours, theirs| ours & !theirs);
        }
        if let Some(grid) = self.grid_mut(cell)? {
            grid.blit(mask, at, |ours, theirs| ours | theirs);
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
        self.allocate_for(piece)?;
        self.weigh_all(piece.heavy(), at)?;
        self.lay_cells(piece, at)
    }

    /// Puts `piece` in the place of all that lies under it, with its corner at `at`, clipped.
    pub(crate) fn overwrite(&mut self, piece: &Self, at: Point) -> Result<()> {
        let Some(shared) = piece.rect().moved_by(at).intersect(self.rect()) else { return Ok(()) };
        self.allocate_for(piece)?;
        if piece.weights.is_some() {
            self.weights_mut()?;
        }

        let (our_width, length) = (self.width(), shared.width as usize);
        for y in shared.y..shared.bottom() {
            for grid in self.grids_mut() {
                grid.fill_run(shared.x as usize, y as usize, length, false);
            }
            let Some(weights) = &mut self.weights else { continue };
            let ours = &mut weights[y as usize * our_width + shared.x as usize..][..length];
            let start = (y - at.y) as usize * piece.width() + (shared.x - at.x) as usize;
            match &piece.weights {
                Some(theirs) => ours.copy_from_slice(&theirs[start..][..length]),
                None => ours.fill(1),
            }
        }
        self.lay_cells(piece, at)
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
        for (cell, grid) in self.kinds() {
            for (x, y) in grid.ones().map(|from| symmetry.apply(from, size)) {
                turned.set(x, y, cell)?;
            }
        }
        turned.allocate_state_bits(self.state_bits.len())?;
        for (ours, theirs) in self.state_bits.iter().zip(&mut turned.state_bits) {
            for (x, y) in ours.ones().map(|from| symmetry.apply(from, size)) {
                theirs.set(x, y, true);
            }
        }
        for (x, y, cost) in self.heavy() {
            let (x, y) = symmetry.apply((x, y), size);
            turned.weigh(x, y, cost)?;
        }
        Ok(turned)
    }
}
