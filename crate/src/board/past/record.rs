//! The history of every cell, as bit planes.
//!
//! A cell has a bit for what it is, a bit for whether it was live in an earlier generation, and a
//! *heat*: 63 in the generation of its birth or death, then one less in each, down to 0. The
//! planes are vectors of 128 cells. A bounded board's follow its own rows; on the plane, each
//! square has eight in a row, laid out as the kernel's blocks are.

use bytemuck::cast;
use wide::u32x4 as Vector;

use super::AGES;
use crate::Result;
use crate::board::World;
use crate::geometry::Point;
use crate::life::{BLANK, Block, Plane};
use crate::memory::Buffer;
use crate::pattern::table::Table;

pub const HEAT_BITS: usize = AGES.ilog2() as usize;
/// At a byte a cell, this is 32 MiB.
pub const MOST_SQUARES: usize = 1 << 15;

/// What a vector costs, in the budget's units.
const AGEING_COST: u64 = 6;
const SKIMMING_COST: u64 = 1;

const NONE: Vector = Vector::splat(0);

#[derive(Debug)]
pub enum Layout {
    Rows {
        width: usize,
        height: usize,
    },
    /// `idle` counts the generations since each square last had live cells, up to 255.
    Squares {
        places: Table<Point>,
        idle: Buffer<u8>,
    },
}

#[derive(Debug, Default)]
pub struct Planes {
    pub cells: Buffer<Vector>,
    pub earlier: Buffer<Vector>,
    /// The lowest bit first.
    pub heat: Buffer<[Vector; HEAT_BITS]>,
}

#[derive(Debug)]
pub struct Record {
    pub layout: Layout,
    pub planes: Planes,
    cost: u64,
}

impl Planes {
    fn resize(&mut self, vectors: usize) -> Option<()> {
        (vectors <= 8 * MOST_SQUARES).then_some(())?;
        self.cells.resize(vectors, NONE).ok()?;
        self.earlier.resize(vectors, NONE).ok()?;
        self.heat.resize(vectors, [NONE; HEAT_BITS]).ok()
    }

    /// Takes the next generation of the vectors from `first` on.
    #[inline]
    fn age(&mut self, first: usize, next: impl Iterator<Item = Vector>) {
        let known = self.cells[first..].iter_mut().zip(&mut self.earlier[first..]);
        for (((cells, earlier), heat), next) in known.zip(&mut self.heat[first..]).zip(next) {
            let changed = *cells ^ next;
            *earlier |= *cells;
            *cells = next;
            // Subtract one from every heat but 0, as on paper, and then set the changed ones.
            let mut borrow = heat.iter().fold(NONE, |warm, &bit| warm | bit);
            for bit in heat {
                *bit ^= borrow;
                borrow &= *bit;
                *bit |= changed;
            }
        }
    }

    #[inline]
    fn skim(&mut self, first: usize, next: impl Iterator<Item = Vector>) {
        for (earlier, next) in self.earlier[first..].iter_mut().zip(next) {
            *earlier |= next;
        }
    }

    /// Takes cells that were edited. They were not born and did not die, so they have no heat.
    fn amend(&mut self, first: usize, next: impl Iterator<Item = Vector>) {
        for ((cells, heat), next) in
            self.cells[first..].iter_mut().zip(&mut self.heat[first..]).zip(next)
        {
            let kept = !(*cells ^ next);
            heat.iter_mut().for_each(|bit| *bit &= kept);
            *cells = next;
        }
    }
}

fn vectors(words: &[u64]) -> impl Iterator<Item = Vector> {
    words.as_chunks::<2>().0.iter().map(|&pair| cast(pair))
}

/// The number of the square at `place`, which is added if it is new.
#[inline]
fn square_at(
    place: Point,
    places: &mut Table<Point>,
    idle: &mut Buffer<u8>,
    planes: &mut Planes,
) -> Option<usize> {
    places.reserve(1).ok()?;
    let square = places.add(place) as usize;
    if square >= idle.len() {
        planes.resize(8 * (square + 1))?;
        idle.resize(square + 1, u8::MAX).ok()?;
    }
    Some(square)
}

/// Each method returns `None` if the pattern has outgrown the record, which is then of no use.
impl Record {
    pub fn of(world: &World) -> Option<Self> {
        let mut planes = Planes::default();
        let layout = match world {
            World::Bounded(board) => {
                let live = &board.layers().live;
                planes.resize(live.words().len() / 2)?;
                Layout::Rows { width: live.width(), height: live.height() }
            }
            World::Unbounded(_) => {
                Layout::Squares { places: Table::default(), idle: Buffer::new() }
            }
        };
        let mut record = Self { layout, planes, cost: 0 };
        record.amend(world).map(|()| record)
    }

    pub fn try_clone(&self) -> Result<Self> {
        let layout = match &self.layout {
            &Layout::Rows { width, height } => Layout::Rows { width, height },
            Layout::Squares { places, idle } => Layout::Squares {
                places: Buffer::from_slice(places.items())?.into(),
                idle: idle.try_clone()?,
            },
        };
        let Planes { cells, earlier, heat } = &self.planes;
        let planes = Planes {
            cells: cells.try_clone()?,
            earlier: earlier.try_clone()?,
            heat: heat.try_clone()?,
        };
        Ok(Self { layout, planes, cost: 0 })
    }

    pub fn bytes(&self) -> usize {
        self.planes.cells.bytes() + self.planes.earlier.bytes() + self.planes.heat.bytes()
    }

    /// What the last update cost.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    pub fn fits(&self, world: &World) -> bool {
        match (&self.layout, world) {
            (&Layout::Rows { width, height }, World::Bounded(board)) => {
                board.layers().width() == width && board.layers().height() == height
            }
            (Layout::Squares { .. }, World::Unbounded(_)) => true,
            _ => false,
        }
    }

    /// Takes the next generation.
    pub fn age(&mut self, world: &World) -> Option<()> {
        let count = match world {
            World::Bounded(board) => {
                self.planes.age(0, vectors(board.layers().live.words()));
                self.planes.cells.len()
            }
            World::Unbounded(plane) => {
                let age =
                    |planes: &mut Planes, first, block: Block| planes.age(first, block.into_iter());
                8 * self.for_each_warm_square(plane, age)?
            }
        };
        self.cost = count as u64 * AGEING_COST;
        Some(())
    }

    /// Adds the next generation to the envelope. The heats are wrong for the next [`AGES`].
    pub fn skim(&mut self, world: &World) -> Option<()> {
        let planes = &mut self.planes;
        match (&mut self.layout, world) {
            (Layout::Squares { places, idle }, World::Unbounded(plane)) => {
                let mut count = Some(0);
                plane.for_each_stirring_square(|place, block| {
                    if *block != BLANK {
                        let square = square_at(place, places, idle, planes);
                        square.inspect(|square| planes.skim(8 * square, block.iter().copied()));
                        count = square.and(count).map(|count| count + 8);
                    }
                });
                self.cost = count? * SKIMMING_COST;
            }
            (_, World::Bounded(board)) => {
                planes.skim(0, vectors(board.layers().live.words()));
                self.cost = planes.cells.len() as u64 * SKIMMING_COST;
            }
            _ => return None,
        }
        Some(())
    }

    /// Takes this generation again, after an edit.
    pub fn amend(&mut self, world: &World) -> Option<()> {
        let planes = &mut self.planes;
        match (&mut self.layout, world) {
            (Layout::Squares { places, idle }, World::Unbounded(plane)) => {
                let mut next = Buffer::filled(idle.len(), BLANK).ok()?;
                for_each_square(plane, |place, block| {
                    let square = square_at(place, places, idle, planes)?;
                    next.resize(idle.len(), BLANK).ok()?;
                    next[square] = *block;
                    idle[square] = 1;
                    Some(())
                })?;
                planes.amend(0, next.as_flattened().iter().copied());
            }
            (_, World::Bounded(board)) => planes.amend(0, vectors(board.layers().live.words())),
            _ => return None,
        }
        Some(())
    }

    /// Takes a generation that follows others that were not seen. Every cell counts as old.
    pub fn resume(&mut self, world: &World) -> Option<()> {
        let Planes { cells, earlier, heat } = &mut self.planes;
        for (earlier, &cells) in earlier.iter_mut().zip(&**cells) {
            *earlier |= cells;
        }
        heat.fill([NONE; HEAT_BITS]);
        self.amend(world)
    }

    /// Visits the squares that have live cells or may have heat, with the first vector of each.
    /// Returns how many there were.
    fn for_each_warm_square(
        &mut self,
        plane: &Plane,
        visit: impl Fn(&mut Planes, usize, Block),
    ) -> Option<usize> {
        let Self { layout: Layout::Squares { places, idle }, planes, .. } = self else {
            return None;
        };
        for_each_square(plane, |place, block| {
            let square = square_at(place, places, idle, planes)?;
            idle[square] = 0;
            visit(planes, 8 * square, *block);
            Some(())
        })?;
        let mut count = 0;
        for (square, idle) in idle.iter_mut().enumerate() {
            if (1..=AGES).contains(&u64::from(*idle)) {
                visit(planes, 8 * square, BLANK);
            }
            count += usize::from(u64::from(*idle) <= AGES);
            *idle = idle.saturating_add(1);
        }
        Some(count)
    }
}

/// Fails if `visit` ever does, and at once if the plane has too many squares.
fn for_each_square(
    plane: &Plane,
    mut visit: impl FnMut(Point, &Block) -> Option<()>,
) -> Option<()> {
    (plane.square_count(MOST_SQUARES) <= MOST_SQUARES).then_some(())?;
    let mut outcome = Some(());
    plane.for_each_square(|place, block| outcome = outcome.and_then(|()| visit(place, block)));
    outcome
}
