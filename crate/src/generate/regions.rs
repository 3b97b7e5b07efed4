//! Sealed regions: the parts of a map that walls keep apart.
//!
//! Every cell but a wall is floor, and a region is the floor that some moves can reach. A map that
//! has one region with four moves can be crossed with any.

use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::{BitGrid, set_bits};
use crate::cells::layers::{Cell, Layers};
use crate::cells::topology::Joins;
use crate::field::{FillOptions, Lattice};

/// A disjoint-set forest over the cells.
struct Regions {
    lattice: Lattice,
    /// A cell's parent; for a root, minus its region's size; or [`ROCK`].
    links: Buffer<i32>,
    count: usize,
}

/// The directions that lead to earlier cells: north, west, north-east and north-west.
const BACKWARDS: u32 = 0b1001_1001;

/// The link of a wall that is in no region.
const ROCK: i32 = i32::MIN;

impl Regions {
    fn of(walls: &BitGrid, joins: Joins, options: FillOptions) -> Result<Self> {
        let lattice = Lattice::new(walls.width(), walls.height(), joins, options.joining_moves())?;
        let mut links = Buffer::filled(lattice.cells(), -1)?;
        let mut count = links.len();
        for (x, y) in walls.ones() {
            links[lattice.cell(x, y)] = ROCK;
            count -= 1;
        }
        let mut regions = Self { lattice, links, count };
        for cell in 0..lattice.cells() {
            // Over a twisted edge, two cells may each lie ahead of the other.
            let wanted = if lattice.is_inner(cell) { BACKWARDS } else { u32::MAX };
            let around = lattice.around(cell);
            for direction in set_bits((lattice.possible() & wanted).into()) {
                regions.join(cell, around[direction]);
            }
        }
        Ok(regions)
    }

    /// The root of a cell's region, halving the way there. Rock is its own root.
    fn root(&mut self, mut cell: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.links[cell]) {
            let Ok(grandparent) = usize::try_from(self.links[parent]) else { return parent };
            self.links[cell] = grandparent as i32;
            cell = grandparent;
        }
        cell
    }

    /// Makes one region of two cells' regions, and says whether they were two.
    fn join(&mut self, one: usize, other: usize) -> bool {
        if self.links[one] == ROCK || self.links[other] == ROCK {
            return false;
        }
        let (one, other) = (self.root(one), self.root(other));
        if one == other {
            return false;
        }
        let larger_first = self.links[one] <= self.links[other];
        let (larger, smaller) = if larger_first { (one, other) } else { (other, one) };
        self.links[larger] += self.links[smaller];
        self.links[smaller] = larger as i32;
        self.count -= 1;
        true
    }

    /// The floor of every region but the largest.
    fn outside_largest(mut self) -> impl Iterator<Item = (usize, usize)> {
        let lattice = self.lattice;
        let (mut largest, mut most) = (0, 0);
        for cell in 0..lattice.cells() {
            let root = self.root(cell);
            if self.links[root] != ROCK && -self.links[root] > most {
                largest = root;
                most = -self.links[root];
            }
        }
        (0..lattice.cells())
            .filter(move |&cell| self.links[cell] != ROCK && self.root(cell) != largest)
            .map(move |cell| lattice.place(cell))
    }

    /// Grows all regions into the rock at once, and digs a tunnel wherever two of them first meet.
    fn dig(&mut self, walls: &mut BitGrid, spare_rim: bool) -> Result<()> {
        const FLOOR: u8 = u8::MAX;
        let lattice = self.lattice;
        // For each claimed wall, the direction back to the floor that it was claimed from.
        let mut back = Buffer::filled(lattice.cells(), FLOOR)?;
        let (mut claimed, mut visited) = (Buffer::<u32>::new(), 0);
        let mut floor = 0..lattice.cells();
        while self.count > 1 {
            let from_floor = floor.find(|&cell| self.links[cell] != ROCK && back[cell] == FLOOR);
            let Some(cell) = from_floor.or_else(|| {
                visited += 1;
                claimed.get(visited - 1).map(|&cell| cell as usize)
            }) else {
                break;
            };
            let around = lattice.around(cell);
            for next in lattice.sides().map(|side| around[side]) {
                if self.links[next] == ROCK && (!spare_rim || lattice.is_inner(next)) {
                    let way_back = lattice.around(next).iter().position(|&other| other == cell);
                    self.links[next] = cell as i32;
                    back[next] = way_back.expect("neighbours are mutual") as u8;
                    claimed.push(next as u32)?;
                } else if self.join(cell, next) {
                    for mut end in [cell, next] {
                        while back[end] != FLOOR {
                            let (x, y) = lattice.place(end);
                            walls.set(x, y, false);
                            end = lattice.around(end)[usize::from(back[end])];
                        }
                    }
                }
            }
        }
        Ok(())
    }
}

pub fn count(layers: &Layers, joins: Joins, options: FillOptions) -> Result<usize> {
    match &layers.walls {
        Some(walls) => Ok(Regions::of(walls, joins, options)?.count),
        None => Ok(usize::from(!layers.rect().is_empty())),
    }
}

/// What keeping the largest region walls in, besides empty floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Buried {
    /// How many gates.
    pub gates: usize,
    /// How many live cells.
    pub live: usize,
}

/// Counts what [`keep_largest`] would wall in, and changes nothing.
pub fn outside_largest(layers: &Layers, joins: Joins, options: FillOptions) -> Result<Buried> {
    let Some(walls) = &layers.walls else { return Ok(Buried::default()) };
    let mut buried = Buried::default();
    for (x, y) in Regions::of(walls, joins, options)?.outside_largest() {
        match layers.get(x, y) {
            Cell::Gate => buried.gates += 1,
            Cell::Live => buried.live += 1,
            Cell::Empty | Cell::Wall => {}
        }
    }
    Ok(buried)
}

pub fn keep_largest(layers: &mut Layers, joins: Joins, options: FillOptions) -> Result<()> {
    let Some(walls) = &layers.walls else { return Ok(()) };
    // The plane of walls is there, so `set` allocates nothing and cannot fail.
    Regions::of(walls, joins, options)?
        .outside_largest()
        .try_for_each(|(x, y)| layers.set(x, y, Cell::Wall))
}

pub fn connect(layers: &mut Layers, joins: Joins, options: FillOptions) -> Result<()> {
    let Some(walls) = &layers.walls else { return Ok(()) };
    let mut dug = walls.try_clone()?;
    for spare_rim in [true, false] {
        let mut regions = Regions::of(&dug, joins, options)?;
        regions.dig(&mut dug, spare_rim)?;
        if regions.count <= 1 {
            break;
        }
    }
    layers.walls = Some(dug);
    Ok(())
}
