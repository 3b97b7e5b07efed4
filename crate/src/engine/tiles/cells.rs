//! Reads and edits the tiles' current generation.

use std::ops::Range;

use super::Tiles;
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory::Buffer;
use crate::cells::bit_grid::{BitGrid, set_bits};
use crate::cells::pattern::forest::{Forest, Root, Square};
use crate::cells::pattern::squares::{cells_at, copy_from_grid, places_in, points};
use crate::engine::block::{self, BLANK, Block, Reach};

impl Tiles {
    /// The tree with these tiles' live cells in it.
    pub fn overlay(&self, tiles: Range<usize>, forest: &mut Forest, root: Root) -> Result<Root> {
        let mut squares = Buffer::with_capacity(tiles.len())?;
        for tile in tiles.filter(|&tile| self.now.count(tile) > 0) {
            squares.push((self.places.items()[tile], forest.node_of(&self.square(tile))?))?;
        }
        forest.overlay(root, &mut squares)
    }

    /// The numbers and places of the tiles that have live cells.
    pub fn occupied(&self) -> impl Iterator<Item = (usize, Point)> + '_ {
        let places = self.places.items().iter().copied().enumerate().skip(1);
        places.filter(|&(tile, _)| self.now.count(tile) > 0)
    }

    /// The numbers and places of the tiles that the next generation will step.
    pub fn awake(&self) -> impl Iterator<Item = (usize, Point)> + '_ {
        let words = self.now.awake.iter().enumerate();
        let tiles = words.flat_map(|(word, &bits)| set_bits(bits).map(move |bit| 64 * word + bit));
        tiles.map(|tile| (tile, self.places.items()[tile]))
    }

    pub fn block(&self, tile: usize) -> &Block {
        &self.now.blocks[tile]
    }

    /// Visits the occupied tiles that `area` touches, by looking up its places if they are the fewer.
    pub fn for_each_in(&self, area: Rect, visit: &mut dyn FnMut(usize, Point)) {
        let places = places_in(area);
        if places.width.saturating_mul(places.height) < self.count() as i64 / 4 {
            let found = points(places).map(|place| (self.places.find(&place) as usize, place));
            found.filter(|&(tile, _)| self.now.count(tile) > 0).for_each(|(t, at)| visit(t, at));
        } else {
            self.occupied().filter(|&(_, at)| places.contains(at)).for_each(|(t, at)| visit(t, at));
        }
    }

    pub fn square(&self, tile: usize) -> Square {
        block::to_square(self.now.blocks.get(tile).unwrap_or(&BLANK))
    }

    pub fn square_at(&self, place: Point) -> Square {
        self.square(self.places.find(&place) as usize)
    }

    pub fn population_of(&self, tile: usize) -> u16 {
        self.now.count(tile)
    }

    pub fn population(&self) -> u64 {
        (0..self.count()).map(|tile| u64::from(self.now.count(tile))).sum()
    }

    pub fn bounds(&self) -> Option<Rect> {
        let places = self.occupied().map(|(_, at)| Rect::spanning(at, at)).reduce(Rect::union)?;
        let inside = Rect::new(places.x + 1, places.y + 1, places.width - 2, places.height - 2);
        let outermost = self.occupied().filter(|&(_, place)| !inside.contains(place));
        outermost
            .map(|(tile, place)| live_part(&self.square(tile), cells_at(place)))
            .reduce(Rect::union)
    }

    /// Wakes what a change to `square` at `place` would disturb. Returns the tile's number, unless
    /// nothing would change. The cells stay as they are.
    fn disturb(&mut self, place: Point, square: &Square) -> Result<Option<usize>> {
        let before = self.square_at(place);
        if before == *square {
            return Ok(None);
        }
        let reach = Reach::of(&block::from_square(&std::array::from_fn(|y| before[y] ^ square[y])));
        self.reserve(9)?;
        let tile = self.tile_at(place);
        self.surround(tile, reach);
        self.now.wake_around(&self.links[tile], reach);
        // The edited cells do not follow from the generation before, so they cannot recur unasked.
        self.next.wake(tile);
        self.cursor = 0;
        Ok(Some(tile))
    }

    fn store(&mut self, tile: usize, square: &Square) {
        self.now.blocks[tile] = block::from_square(square);
        self.now.forget_count(tile);
    }

    /// Fails whole.
    pub fn write(&mut self, place: Point, square: &Square) -> Result<()> {
        if let Some(tile) = self.disturb(place, square)? {
            self.store(tile, square);
        }
        Ok(())
    }

    /// Overwrites the rectangle at `corner` with `grid`. Fails whole: a first round makes all the
    /// tiles, and only the second changes cells.
    pub fn replace(&mut self, corner: Point, grid: &BitGrid) -> Result<()> {
        for storing in [false, true] {
            for place in points(places_in(Rect { x: corner.x, y: corner.y, ..grid.rect() })) {
                let mut square = self.square_at(place);
                copy_from_grid(&mut square, place, grid, corner);
                if !storing {
                    self.disturb(place, &square)?;
                } else if let tile @ 1.. = self.places.find(&place) {
                    self.store(tile as usize, &square);
                }
            }
        }
        Ok(())
    }
}

/// The bounds of the live cells of a square that has some, and that covers `cells`.
fn live_part(square: &Square, cells: Rect) -> Rect {
    let columns = square.iter().fold(0, |columns, row| columns | row);
    let rows = square.iter().rev().fold(0, |rows, &row| rows << 1 | u32::from(row != 0));
    let at = |x: u32, y: u32| Point::new(cells.x + i64::from(x), cells.y + i64::from(y));
    Rect::spanning(
        at(columns.trailing_zeros(), rows.trailing_zeros()),
        at(columns.ilog2(), rows.ilog2()),
    )
}
