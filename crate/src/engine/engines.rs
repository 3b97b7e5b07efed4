//! The two engines behind a [`Plane`](super::Plane): reads and edits go to the one that has the cells.

use num_bigint::BigUint;

use super::choice::{Engine, EngineChoice};
use super::handover::Handover;
use super::hashlife::HashLife;
use super::kernel::Kernel;
use super::shade::Canvas;
use super::tiles::Tiles;
use crate::Result;
use crate::base::geometry::{BigRect, Point, Rect};
use crate::base::memory::caches::Cache;
use crate::cells::bit_grid::BitGrid;
use crate::cells::pattern::Pattern;
use crate::cells::pattern::forest::{Forest, Root, Square};
use crate::cells::pattern::squares::{SIDE, copy_to_grid, place_of};
use crate::cells::shade::Viewport;
use crate::rule::Rule;

#[derive(Debug)]
pub struct Engines {
    pub(super) kernel: Kernel,
    /// The cells while tiles run them. The tree then only keeps its old results.
    pub(super) tiles: Option<Tiles>,
    pub(super) tree: HashLife,
    pub(super) handover: Option<Handover>,
    pub(super) choice: EngineChoice,
    /// Whether an engine has run out of memory since the last generation was finished.
    pub(super) starved: bool,
}

impl Engines {
    pub fn holding(pattern: Pattern, rule: &Rule) -> Result<Self> {
        Ok(Self {
            kernel: Kernel::new(rule)?,
            tiles: pattern.is_empty().then(Tiles::default),
            tree: HashLife::new(pattern.forest, pattern.root),
            handover: None,
            choice: EngineChoice::default(),
            starved: false,
        })
    }

    pub fn pattern(&self) -> Result<Pattern> {
        let Some(tiles) = &self.tiles else {
            return Pattern::copied_from(&self.tree.forest, self.tree.root());
        };
        let mut forest = Forest::default();
        let root = tiles.overlay(0..tiles.count(), &mut forest, Root::default())?;
        Pattern::adopt(forest, root)
    }

    pub fn set_parity(&mut self, odd: bool) -> Result<()> {
        if self.kernel.alternates() && self.kernel.is_odd() != odd {
            // Which tiles may sleep, and the jump under way, hold for the other parity only.
            self.cancel_handover();
            self.tree.trim();
            let Pattern { forest, root } = self.pattern()?;
            self.tree = HashLife::new(forest, root);
            self.tiles = None;
            self.choice.reset();
            self.kernel.turn();
        }
        Ok(())
    }

    pub fn force(&mut self, engine: Option<Engine>) {
        self.cancel_handover();
        self.choice.forced = engine;
    }

    fn square_at(&self, place: Point) -> Square {
        match &self.tiles {
            Some(tiles) => tiles.square_at(place),
            None => self.tree.forest.square_at(self.tree.root(), place),
        }
    }

    pub fn get(&self, at: Point) -> bool {
        self.square_at(place_of(at))[(at.y & (SIDE - 1)) as usize] >> (at.x & (SIDE - 1)) & 1 != 0
    }

    pub fn set(&mut self, at: Point, live: bool) -> Result<()> {
        let place = place_of(at);
        let bit = 1 << (at.x & (SIDE - 1));
        let mut square = self.square_at(place);
        let row = &mut square[(at.y & (SIDE - 1)) as usize];
        *row = if live { *row | bit } else { *row & !bit };
        self.edit(&|tiles| tiles.write(place, &square), &mut |forest, root| {
            let node = forest.node_of(&square)?;
            forest.overlay(root, &mut [(place, node)])
        })
    }

    pub fn replace(&mut self, corner: Point, grid: &BitGrid) -> Result<()> {
        self.edit(&|tiles| tiles.replace(corner, grid), &mut |forest, root| {
            forest.replace(root, corner, grid)
        })
    }

    pub(super) fn edit(
        &mut self,
        on_tiles: &dyn Fn(&mut Tiles) -> Result<()>,
        on_tree: &mut dyn FnMut(&mut Forest, Root) -> Result<Root>,
    ) -> Result<()> {
        self.cancel_handover();
        let Some(tiles) = &mut self.tiles else {
            return self.tree.edit(on_tree);
        };
        on_tiles(tiles).or_else(|_| {
            self.tree.trim();
            on_tiles(tiles)
        })
    }

    pub fn extract(&self, area: Rect) -> Result<BitGrid> {
        let Some(tiles) = &self.tiles else {
            return self.tree.forest.extract(self.tree.root(), area);
        };
        let (width, height) = BitGrid::checked_size(area.width as u64, area.height as u64)?;
        let mut grid = BitGrid::new(width, height)?;
        tiles.for_each_in(area, &mut |tile, place| {
            copy_to_grid(&tiles.square(tile), place, &mut grid, area.corner());
        });
        Ok(grid)
    }

    pub fn population(&self) -> BigUint {
        match &self.tiles {
            Some(tiles) => tiles.population().into(),
            None => self.tree.forest.population(self.tree.root()),
        }
    }

    pub fn bounds(&self) -> Option<BigRect> {
        match &self.tiles {
            Some(tiles) => tiles.bounds().map(BigRect::from),
            None => self.tree.forest.bounds(self.tree.root()),
        }
    }

    pub fn shade(&self, viewport: &Viewport, shades: &mut [u8]) {
        let mut canvas = Canvas::blank(viewport, shades);
        match &self.tiles {
            Some(tiles) => canvas.tiles(tiles, &viewport.corner),
            None => canvas.tree(&self.tree.forest, self.tree.root(), &viewport.corner),
        }
    }
}

impl Cache for Engines {
    /// Unlike [`Self::trim`], this lets a paused jump go on from where it was.
    fn release(&mut self) {
        // A move to the tiles holds nodes by their numbers, which are about to change.
        if let Some(Handover::ToTiles { .. }) = self.handover {
            self.cancel_handover();
        }
        self.tree.squeeze();
    }
}
