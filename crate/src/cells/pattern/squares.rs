//! Reads and writes a tree 32×32 cells at a time.
//!
//! A square's *place* is its corner divided by 32.

use super::forest::{Forest, Leaf, Node, Quadrants, Root, SQUARE_LEVEL, Square};
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory::Buffer;
use crate::cells::bit_grid::{BitGrid, low_bits};

pub const SIDE: i64 = 1 << SQUARE_LEVEL;
/// The largest root whose cells, and the distances between them, fit an `i64`.
pub const NEAR_LEVEL: u32 = 60;
/// All that such a root covers.
pub const NEAR: Rect = {
    let side = 1 << NEAR_LEVEL;
    Rect::new(-side / 2, -side / 2, side, side)
};

pub fn place_of(cell: Point) -> Point {
    Point::new(cell.x >> SQUARE_LEVEL, cell.y >> SQUARE_LEVEL)
}

pub fn cells_at(place: Point) -> Rect {
    Rect::new(place.x * SIDE, place.y * SIDE, SIDE, SIDE)
}

/// The places of the squares that `area` touches.
pub fn places_in(area: Rect) -> Rect {
    if area.is_empty() {
        return Rect::default();
    }
    let last = Point::new(area.right() - 1, area.bottom() - 1);
    Rect::spanning(place_of(area.corner()), place_of(last))
}

/// The points of a rectangle, in row order.
pub fn points(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

/// Copies what the square at `place` shares with `grid`, whose corner is `corner`, into the square.
pub fn copy_from_grid(square: &mut Square, place: Point, grid: &BitGrid, corner: Point) {
    let cells = cells_at(place);
    let (x, top) = (cells.x - corner.x, cells.y - corner.y);
    let columns_before = |column: i64| low_bits((column - x).clamp(0, SIDE) as usize) as u32;
    let shared = columns_before(grid.width() as i64) & !columns_before(0);
    for (row, y) in square.iter_mut().zip(top..) {
        if (0..grid.height() as i64).contains(&y) {
            *row = *row & !shared | grid.word_at(Point::new(x, y)) as u32;
        }
    }
}

/// Adds the live cells of the square at `place` to `grid`, whose corner is `corner`.
pub fn copy_to_grid(square: &Square, place: Point, grid: &mut BitGrid, corner: Point) {
    let cells = cells_at(place);
    let (x, top) = (cells.x - corner.x, cells.y - corner.y);
    for (word, shift) in [(x >> 6, 0), ((x >> 6) + 1, 64)] {
        if !(0..grid.stride() as i64).contains(&word) {
            continue;
        }
        let mask = grid.word_mask(word as usize);
        for (&row, y) in square.iter().zip(top..) {
            if (0..grid.height() as i64).contains(&y) {
                let bits = (u128::from(row) << (x & 63) >> shift) as u64;
                grid.row_mut(y as usize)[word as usize] |= bits & mask;
            }
        }
    }
}

/// Which half, 0 or 1, of a node of `level` holds the square with this coordinate.
fn half(coordinate: i64, level: u32, is_root: bool) -> usize {
    let bit = coordinate >> (level - 1 - SQUARE_LEVEL).min(63) & 1;
    bit as usize ^ usize::from(is_root)
}

/// The level of the smallest root that holds the square at `place`.
pub(super) fn level_holding(place: Point) -> u32 {
    let magnitude = (place.x ^ place.x >> 63) | (place.y ^ place.y >> 63);
    SQUARE_LEVEL + 1 + (i64::BITS - magnitude.leading_zeros())
}

/// Moves the items for which `is_low` holds to the front, and splits the list after them.
fn partition<T>(items: &mut [T], is_low: impl Fn(&T) -> bool) -> [&mut [T]; 2] {
    let mut low = 0;
    for i in 0..items.len() {
        if is_low(&items[i]) {
            items.swap(low, i);
            low += 1;
        }
    }
    items.split_at_mut(low).into()
}

/// A walk over a tree's squares, which lasts while the forest's nodes keep their numbers.
#[derive(Debug)]
pub struct Squares {
    wanted: Rect,
    /// Nodes, with the places that they cover.
    unvisited: Vec<(Node, Rect)>,
}

impl Squares {
    /// The next square's place and node.
    pub fn next(&mut self, forest: &Forest) -> Option<(Point, Node)> {
        loop {
            let (node, places) = self.unvisited.pop()?;
            if places.width == 1 {
                return Some((places.corner(), node));
            }
            self.queue(forest.quadrants(node), places.corner(), places.width / 2);
        }
    }

    #[inline(never)]
    fn queue(&mut self, quadrants: Quadrants, corner: Point, side: i64) {
        for (node, i) in quadrants.into_iter().zip([0, 1, 2, 3]).rev() {
            let places = Rect::new(corner.x + i % 2 * side, corner.y + i / 2 * side, side, side);
            if !node.is_empty() && self.wanted.intersect(places).is_some() {
                self.unvisited.push((node, places));
            }
        }
    }
}

impl Forest {
    /// The cells of a node of [`SQUARE_LEVEL`].
    pub fn square(&self, node: Node) -> Square {
        let leaves = self.quadrants(node).map(|leaf| self.rows(leaf));
        std::array::from_fn(|y| {
            let (west, east) = (leaves[y / 16 * 2], leaves[y / 16 * 2 + 1]);
            u32::from(west[y % 16]) | u32::from(east[y % 16]) << 16
        })
    }

    pub fn node_of(&mut self, square: &Square) -> Result<Node> {
        let mut leaves = Quadrants::default();
        for (i, leaf) in leaves.iter_mut().enumerate() {
            let rows: Leaf = std::array::from_fn(|y| (square[i / 2 * 16 + y] >> (i % 2 * 16)) as _);
            *leaf = self.leaf(rows)?;
        }
        self.branch(leaves)
    }

    pub fn square_at(&self, root: Root, place: Point) -> Square {
        let mut node = if level_holding(place) <= root.level { root.node } else { Node::EMPTY };
        for level in (SQUARE_LEVEL + 1..=root.level).rev() {
            let half = |coordinate| half(coordinate, level, level == root.level);
            node = self.quadrants(node)[half(place.x) + 2 * half(place.y)];
        }
        self.square(node)
    }

    /// The root's quadrants, cut down to [`NEAR`], with their level.
    pub(super) fn near_quadrants(&self, root: Root) -> (Quadrants, u32) {
        let inward = |quadrants, _| self.inner(quadrants);
        let quadrants = (NEAR_LEVEL..root.level).fold(self.quadrants(root.node), inward);
        (quadrants, root.level.min(NEAR_LEVEL) - 1)
    }

    /// The squares in `area` that have live cells.
    pub fn squares(&self, root: Root, area: Rect) -> Squares {
        let (quadrants, level) = self.near_quadrants(root);
        let side = 1 << (level - SQUARE_LEVEL);
        let mut squares = Squares { wanted: places_in(area), unvisited: Vec::new() };
        squares.queue(quadrants, Point::new(-side, -side), side);
        squares
    }

    /// How many squares have live cells. The count stops once it is above `most`.
    pub fn count_squares(&self, root: Root, most: usize) -> usize {
        let mut count = 0;
        for node in self.quadrants(root.node) {
            if !node.is_empty() && count <= most {
                count += match root.level - 1 {
                    SQUARE_LEVEL => 1,
                    level => self.count_squares(Root { node, level }, most - count),
                };
            }
        }
        count
    }

    /// The cells of `area`.
    pub fn extract(&self, root: Root, area: Rect) -> Result<BitGrid> {
        let (width, height) = BitGrid::checked_size(area.width as u64, area.height as u64)?;
        let mut grid = BitGrid::new(width, height)?;
        let mut squares = self.squares(root, area);
        while let Some((place, node)) = squares.next(self) {
            copy_to_grid(&self.square(node), place, &mut grid, area.corner());
        }
        Ok(grid)
    }

    /// The tree with these squares, each at a place of its own, in place of what was there.
    pub fn overlay(&mut self, mut root: Root, squares: &mut [(Point, Node)]) -> Result<Root> {
        for &(place, _) in squares.iter() {
            while root.level < level_holding(place) {
                root = self.expanded(root)?;
            }
        }
        root.node = self.overlay_node(root.node, root.level, true, squares)?;
        self.trimmed(root)
    }

    fn overlay_node(
        &mut self,
        node: Node,
        level: u32,
        is_root: bool,
        squares: &mut [(Point, Node)],
    ) -> Result<Node> {
        let Some(&(_, first)) = squares.first() else { return Ok(node) };
        if level == SQUARE_LEVEL {
            return Ok(first);
        }
        let mut quadrants = self.quadrants(node);
        let rows = partition(squares, |(place, _)| half(place.y, level, is_root) == 0);
        for (row, pair) in rows.into_iter().zip(quadrants.chunks_mut(2)) {
            let parts = partition(row, |(place, _)| half(place.x, level, is_root) == 0);
            for (part, quadrant) in parts.into_iter().zip(pair) {
                *quadrant = self.overlay_node(*quadrant, level - 1, false, part)?;
            }
        }
        self.branch(quadrants)
    }

    /// The tree with `grid` in place of the rectangle at `corner`.
    pub fn replace(&mut self, root: Root, corner: Point, grid: &BitGrid) -> Result<Root> {
        let mut squares = Buffer::new();
        for place in points(places_in(Rect { x: corner.x, y: corner.y, ..grid.rect() })) {
            let before = self.square_at(root, place);
            let mut square = before;
            copy_from_grid(&mut square, place, grid, corner);
            if square != before {
                squares.push((place, self.node_of(&square)?))?;
            }
        }
        self.overlay(root, &mut squares)
    }
}
