//! The plane a square of 32×32 cells at a time, for those that keep a record of every generation.

use super::block::{self, Block};
use super::plane::Plane;
use crate::base::geometry::Point;
use crate::cells::pattern::squares::NEAR;

impl Plane {
    /// About how many squares have live cells. The count may stop once it is above `most`.
    pub(crate) fn square_count(&self, most: usize) -> usize {
        let engines = self.engines();
        match &engines.tiles {
            Some(tiles) => tiles.count(),
            None => engines.tree.forest.count_squares(engines.tree.root(), most),
        }
    }

    /// Visits the place and cells of every square that has live cells.
    pub(crate) fn for_each_square(&self, mut visit: impl FnMut(Point, &Block)) {
        let engines = self.engines();
        if let Some(tiles) = &engines.tiles {
            return tiles.occupied().for_each(|(tile, place)| visit(place, tiles.block(tile)));
        }
        let forest = &engines.tree.forest;
        let mut squares = forest.squares(engines.tree.root(), NEAR);
        while let Some((place, node)) = squares.next(forest) {
            visit(place, &block::from_square(&forest.square(node)));
        }
    }

    /// The same, but may leave out squares that are as they were two generations ago.
    pub(crate) fn for_each_stirring_square(&self, mut visit: impl FnMut(Point, &Block)) {
        if let Some(tiles) = &self.engines().tiles {
            return tiles.awake().for_each(|(tile, place)| visit(place, tiles.block(tile)));
        }
        self.for_each_square(visit);
    }
}
