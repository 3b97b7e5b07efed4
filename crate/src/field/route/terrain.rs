//! What a unit finds at each place, worked out when a search first asks.

use super::sparse::Sparse;
use crate::Result;
use crate::field::Lattice;
use crate::field::lattice::Place;

/// One cell of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// What it costs to leave, from 1. A route pays this for a blocked cell that it starts on.
    pub weight: u8,
    pub blocked: bool,
}

/// What a tile speaks for. Each is made of several of the one before, so a large unit's square takes
/// two rows of looks, and not a square of them.
#[derive(Clone, Copy)]
enum Extent {
    Cell,
    /// The unit's top row.
    Row,
    Square,
}

pub struct Terrain<'a> {
    pub lattice: Lattice,
    size: u8,
    source: &'a dyn Fn(usize, usize) -> Tile,
    /// One table for each extent.
    known: [Sparse<Option<Tile>>; 3],
}

impl<'a> Terrain<'a> {
    pub fn new(lattice: Lattice, size: u8, source: &'a dyn Fn(usize, usize) -> Tile) -> Self {
        let known = std::array::from_fn(|_| Sparse::new(lattice.width(), None));
        Self { lattice, size, source, known }
    }

    /// The weight of the unit's top-left cell, and whether any of its cells is blocked.
    #[inline]
    pub fn tile(&mut self, place: Place) -> Result<Tile> {
        self.recall(if self.size > 1 { Extent::Square } else { Extent::Cell }, place)
    }

    #[inline]
    fn recall(&mut self, extent: Extent, place: Place) -> Result<Tile> {
        match self.known[extent as usize].get(place) {
            Some(tile) => Ok(tile),
            None => self.learn(extent, place),
        }
    }

    fn learn(&mut self, extent: Extent, place: Place) -> Result<Tile> {
        let side = 1..isize::from(self.size);
        let tile = match extent {
            Extent::Cell => {
                let tile = (self.source)(place.0, place.1);
                Tile { weight: tile.weight.max(1), ..tile }
            }
            Extent::Row => self.join(Extent::Cell, place, side.map(|across| (across, 0)))?,
            // Beyond a twisted edge, a row of the square is no longer a row that runs east.
            Extent::Square
                if self.lattice.depth(place) < self.size.into()
                    && !self.lattice.joins().is_plain() =>
            {
                let size = isize::from(self.size);
                let square = (0..size * size).map(|cell| (cell % size, cell / size));
                self.join(Extent::Cell, place, square)?
            }
            Extent::Square => self.join(Extent::Row, place, side.map(|down| (0, down)))?,
        };
        *self.known[extent as usize].at(place)? = Some(tile);
        Ok(tile)
    }

    fn join(
        &mut self,
        parts: Extent,
        first: Place,
        others: impl Iterator<Item = (isize, isize)>,
    ) -> Result<Tile> {
        let mut tile = self.recall(parts, first)?;
        for (across, down) in others {
            tile.blocked = tile.blocked
                || match self.lattice.shifted(first, across, down) {
                    Some(place) => self.recall(parts, place)?.blocked,
                    None => true,
                };
        }
        Ok(tile)
    }
}
