//! Which cells are neighbours. A cell is its index in row order.

use wide::u32x4;

use super::{FillOptions, Moves};
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{FIELD_CELLS, Limit};
use crate::cells::bit_grid::set_bits;
use crate::cells::topology::{Joins, Topology};
use crate::{Error, Result};

/// A column and a row.
pub type Place = (usize, usize);

/// The straight directions clockwise from north, then the diagonal that follows each of them.
/// A set of directions is a mask with one bit for each.
pub const STEPS: [(i8, i8); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

const STRAIGHT: u32 = 0x0f;
/// The straight directions, with south-east and north-west.
const HEXAGONAL: u32 = 0xaf;
const ALL: u32 = 0xff;

/// A board's size and edges, with the moves allowed on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lattice {
    width: usize,
    height: usize,
    joins: Joins,
    moves: Moves,
    /// The directions that are moves, and those of them that no wall beside the step can forbid.
    possible: u32,
    unhindered: u32,
    /// Cells in all rows but the first and last; none if the board is all rim.
    inner_cells: usize,
    /// 2^64 / width, rounded up: a cell times this is its column as a fraction of 2^64.
    column_unit: u64,
}

impl Lattice {
    pub fn new(width: usize, height: usize, joins: Joins, options: FillOptions) -> Result<Self> {
        Limit::FieldCells.check((width as u64).saturating_mul(height as u64) <= FIELD_CELLS)?;
        let moves = options.moves.unwrap_or_default();
        let (possible, unhindered) = match moves {
            Moves::Four => (STRAIGHT, STRAIGHT),
            Moves::Six => (HEXAGONAL, HEXAGONAL),
            Moves::Eight | Moves::Octile => (ALL, if options.cut_corners { ALL } else { STRAIGHT }),
        };
        Ok(Self {
            width,
            height,
            joins: joins.fitted(width as i64, height as i64)?,
            moves,
            possible,
            unhindered,
            inner_cells: if width > 2 { width * height.saturating_sub(2) } else { 0 },
            column_unit: u64::MAX / width.max(3) as u64 + 1,
        })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn cells(&self) -> usize {
        self.width * self.height
    }

    /// How its edges are joined.
    pub fn joins(&self) -> Joins {
        self.joins
    }

    pub(super) fn topology(&self) -> Topology {
        Topology::fitting(self.width, self.height, self.joins)
    }

    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Whether it has diagonal steps that may pass between blocked cells.
    pub fn cuts_corners(&self) -> bool {
        self.unhindered != STRAIGHT
    }

    /// The directions that are moves.
    pub fn possible(&self) -> u32 {
        self.possible
    }

    /// The directions of the cells that share a side with one: four, or six on hexagons.
    pub fn sides(&self) -> impl Iterator<Item = usize> + use<> {
        set_bits(if self.moves == Moves::Six { HEXAGONAL } else { STRAIGHT }.into())
    }

    pub fn cell(&self, x: usize, y: usize) -> usize {
        y * self.width + x
    }

    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// How many of [`STEPS`], from the first, hold all the moves.
    pub(super) fn directions(&self) -> usize {
        if self.moves == Moves::Four { 4 } else { 8 }
    }

    /// What a step in this direction multiplies a weight by.
    #[inline]
    pub(super) fn length(&self, direction: usize) -> f64 {
        if direction >= 4 && self.moves == Moves::Octile { std::f64::consts::SQRT_2 } else { 1.0 }
    }

    /// The moves that the corner rule allows, given the straight ones that are not blocked.
    #[inline]
    pub(super) fn exits(&self, free: u32) -> u32 {
        let between_free = free & (free >> 1 | free << 3) & 0xf;
        (self.unhindered | between_free << 4) & self.possible
    }

    /// Whether the cell is on the board and clear of its rim. It takes no division.
    #[inline]
    pub fn is_inner(&self, cell: usize) -> bool {
        cell.wrapping_sub(self.width) < self.inner_cells
            && (cell as u64 + 1).wrapping_mul(self.column_unit) >= 2 * self.column_unit
    }

    /// The cell in each direction. Beyond a dead edge it is the cell itself, which is harmless:
    /// no cell is a step nearer than itself.
    #[inline]
    pub fn around(&self, cell: usize) -> [usize; 8] {
        if self.is_inner(cell) {
            let (north, south) = (cell - self.width, cell + self.width);
            [north, cell + 1, south, cell - 1, north + 1, south + 1, south - 1, north - 1]
        } else {
            self.around_rim(cell)
        }
    }

    #[inline(never)]
    fn around_rim(&self, cell: usize) -> [usize; 8] {
        let place = self.place(cell);
        std::array::from_fn(|direction| self.walk(place, direction, 1).unwrap_or(cell))
    }

    /// The cell that `steps` steps in one direction lead to, unless they cross a dead edge.
    pub(super) fn walk(&self, from: Place, direction: usize, steps: usize) -> Option<usize> {
        self.moved(from, direction, steps as isize).map(|(x, y)| self.cell(x, y))
    }

    /// The same as a place. Negative steps go backwards.
    #[inline]
    pub(super) fn moved(&self, from: Place, direction: usize, steps: isize) -> Option<Place> {
        let (across, down) = STEPS[direction];
        let (across, down) = (isize::from(across) * steps, isize::from(down) * steps);
        if self.moves == Moves::Six && direction >= 4 && self.swaps_diagonals(from, across, down) {
            return None;
        }
        self.shifted(from, across, down)
    }

    /// Whether this offset crosses an edge that mirrors the board, or gives it a quarter turn.
    /// Hexagons have only one of the two diagonals, so such a step would have no step back.
    #[inline(never)]
    fn swaps_diagonals(&self, from: Place, across: isize, down: isize) -> bool {
        let image = self.topology().image_at(point(from) + Point::new(across as i64, down as i64));
        image.is_some_and(|image| image.symmetry.flip_x != image.symmetry.flip_y)
    }

    /// The place at this offset, unless it is beyond a dead edge.
    #[inline]
    pub(super) fn shifted(&self, (x, y): Place, across: isize, down: isize) -> Option<Place> {
        let (x, y) = (x.wrapping_add_signed(across), y.wrapping_add_signed(down));
        match self.joins {
            _ if x < self.width && y < self.height => Some((x, y)),
            Joins::Dead => None,
            _ => self.beyond(x as isize, y as isize),
        }
    }

    #[inline(never)]
    fn beyond(&self, x: isize, y: isize) -> Option<Place> {
        let cell = self.topology().resolve(Point::new(x as i64, y as i64))?;
        Some((cell.x as usize, cell.y as usize))
    }

    /// The direction that one faces after a step: the same, unless a twisted edge has turned it.
    #[inline]
    pub(super) fn heading_after(&self, from: Place, direction: usize) -> usize {
        if self.joins.is_plain() {
            return direction;
        }
        let step =
            |direction: usize| Point::new(STEPS[direction].0.into(), STEPS[direction].1.into());
        let image = self.topology().image_at(point(from) + step(direction));
        let turned = image.map(|image| image.step_on_board(step(direction)));
        (0..8).find(|&heading| Some(step(heading)) == turned).unwrap_or(direction)
    }

    /// Whether a step over an edge leads from one place to the other.
    pub(super) fn is_over_edge(&self, from: Place, to: Place) -> bool {
        STEPS.into_iter().any(|(across, down)| {
            let at = point(from) + Point::new(across.into(), down.into());
            at != point(to) && self.topology().resolve(at) == Some(point(to))
        })
    }

    /// How many cells lie between a place and the nearest edge.
    pub(super) fn depth(&self, (x, y): Place) -> usize {
        x.min(y).min(self.width - 1 - x).min(self.height - 1 - y)
    }

    /// The square of an offset's length as it is drawn, in which neighbours are 1 apart.
    #[inline]
    pub(super) fn squared_length(&self, (across, down): (isize, isize)) -> u64 {
        let (across, down) = (across as i64, down as i64);
        let slant = if self.moves == Moves::Six { across * down } else { 0 };
        (across * across + down * down - slant) as u64
    }

    /// The offsets from one place to another that could be the shortest among hexagons. On a torus
    /// they go either way round its longer axis. Along the other it is best to move half as far,
    /// so they take the lap on either side of that.
    pub(super) fn ways_round(&self, from: Place, to: Place) -> [(isize, isize); 4] {
        let (across, down) = self.offset(from, to);
        if self.joins != Joins::Torus {
            return [(across, down); 4];
        }
        let ways = |(far, long): (isize, isize), (near, short): (isize, isize)| {
            let [one, other] = [far, far - if far < 0 { -long } else { long }].map(|far| {
                let below = near + (far - 2 * near).div_euclid(2 * short) * short;
                [(far, below), (far, below + short)]
            });
            [one[0], one[1], other[0], other[1]]
        };
        let (across, down) = ((across, self.width as isize), (down, self.height as isize));
        if self.width >= self.height {
            ways(across, down)
        } else {
            ways(down, across).map(|(y, x)| (x, y))
        }
    }

    /// The shortest offset from one place to another, which may lead over an edge.
    #[inline]
    pub(super) fn offset(&self, from: Place, to: Place) -> (isize, isize) {
        if !self.joins.is_plain() {
            let line = self.topology().offset(point(from), point(to));
            return (line.x as isize, line.y as isize);
        }
        let along = |from: usize, to: usize, size: usize| {
            let direct = to as isize - from as isize;
            let wraps = self.joins == Joins::Torus && 2 * direct.unsigned_abs() > size;
            if wraps { direct - direct.signum() * size as isize } else { direct }
        };
        (along(from.0, to.0, self.width), along(from.1, to.1, self.height))
    }

    /// The place of a point, if it is on the board.
    pub(super) fn locate(&self, at: Point) -> Result<Place> {
        let (width, height) = (self.width, self.height);
        if Rect::new(0, 0, width as i64, height as i64).contains(at) {
            return Ok((at.x as usize, at.y as usize));
        }
        Err(Error::off_board(at, width, height))
    }
}

pub fn point((x, y): Place) -> Point {
    Point::new(x as i64, y as i64)
}

/// What an inner cell holds, then its straight neighbours, then its diagonal ones.
#[inline(always)]
pub fn block_around<T: Copy>(cells: &[T], cell: usize, width: usize) -> (T, [T; 4], [T; 4]) {
    // No field is wider, which tells the compiler that nothing below overflows.
    let width = width.min(FIELD_CELLS as usize);
    let block = &cells[cell - width - 1..][..2 * width + 3];
    // SAFETY: x and y are at most 2, and the block has just been cut to hold that index.
    let at = |x: usize, y: usize| unsafe { *block.get_unchecked(y * width + x) };
    (at(1, 1), [at(1, 0), at(2, 1), at(1, 2), at(0, 1)], [at(2, 0), at(2, 2), at(0, 2), at(0, 0)])
}

/// Lists an inner cell's neighbours without branching: for each set of four directions, how far
/// away those neighbours are, and then zeros.
pub struct Offsets([u32x4; 16]);

impl Offsets {
    /// For the four [`STEPS`] from `first` on, between cells that are shifted left by `shift`.
    #[inline(never)]
    pub fn new(lattice: Lattice, first: usize, shift: u32) -> Self {
        let mut table = [[0; 4]; 16];
        for (directions, offsets) in table.iter_mut().enumerate() {
            for (offset, direction) in offsets.iter_mut().zip(set_bits(directions as u64)) {
                let (across, down) = STEPS[first + direction];
                *offset = (i32::from(down) * lattice.width as i32 + i32::from(across)) << shift;
            }
        }
        Self(bytemuck::cast(table))
    }

    /// Writes four cells, and returns how many of them are the neighbours in these directions.
    #[inline(always)]
    pub fn write(&self, cell: u32, directions: u32, list: &mut [u32]) -> usize {
        let neighbours = u32x4::splat(cell) + self.0[directions as usize & 15];
        list[..4].copy_from_slice(&neighbours.to_array());
        directions.count_ones() as usize
    }
}
