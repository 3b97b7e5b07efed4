//! The history of every cell, as layers of bits.
//!
//! A cell has a bit for what it is, a bit for whether it was live in an earlier generation, and a
//! *heat*: 63 in the generation of its birth or death, then one less in each, down to 0. The
//! layers are vectors of 128 cells. A bounded board's follow its own rows; on the plane, each
//! square has eight in a row, laid out as the kernel's blocks are.

use bytemuck::cast;
use wide::u32x4 as Vector;

use super::AGES;
use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory::Buffer;
use crate::cells::pattern::interner::Interner;
use crate::engine::{BLANK, Block, Plane};
use crate::universe::LiveCells;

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
        places: Interner<Point>,
        idle: Buffer<u8>,
    },
}

#[derive(Debug, Default)]
pub struct HistoryLayers {
    pub cells: Buffer<Vector>,
    pub earlier: Buffer<Vector>,
    /// The lowest bit first.
    pub heat: Buffer<[Vector; HEAT_BITS]>,
}

#[derive(Debug)]
pub struct Record {
    pub layout: Layout,
    pub layers: HistoryLayers,
    cost: u64,
}

impl HistoryLayers {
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
    places: &mut Interner<Point>,
    idle: &mut Buffer<u8>,
    layers: &mut HistoryLayers,
) -> Option<usize> {
    places.reserve(1).ok()?;
    let square = places.add(place) as usize;
    if square >= idle.len() {
        layers.resize(8 * (square + 1))?;
        idle.resize(square + 1, u8::MAX).ok()?;
    }
    Some(square)
}

/// Each method returns `None` if the pattern has outgrown the record, which is then of no use.
impl Record {
    pub fn of(live: LiveCells) -> Option<Self> {
        let mut layers = HistoryLayers::default();
        let layout = match live {
            LiveCells::Rows(grid) => {
                layers.resize(grid.words().len() / 2)?;
                Layout::Rows { width: grid.width(), height: grid.height() }
            }
            LiveCells::Squares(_) => {
                Layout::Squares { places: Interner::default(), idle: Buffer::new() }
            }
        };
        let mut record = Self { layout, layers, cost: 0 };
        record.amend(live).map(|()| record)
    }

    pub fn try_clone(&self) -> Result<Self> {
        let layout = match &self.layout {
            &Layout::Rows { width, height } => Layout::Rows { width, height },
            Layout::Squares { places, idle } => Layout::Squares {
                places: Buffer::from_slice(places.items())?.into(),
                idle: idle.try_clone()?,
            },
        };
        let HistoryLayers { cells, earlier, heat } = &self.layers;
        let layers = HistoryLayers {
            cells: cells.try_clone()?,
            earlier: earlier.try_clone()?,
            heat: heat.try_clone()?,
        };
        Ok(Self { layout, layers, cost: 0 })
    }

    pub fn bytes(&self) -> usize {
        self.layers.cells.bytes() + self.layers.earlier.bytes() + self.layers.heat.bytes()
    }

    /// What the last update cost.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    pub fn fits(&self, live: LiveCells) -> bool {
        match (&self.layout, live) {
            (&Layout::Rows { width, height }, LiveCells::Rows(grid)) => {
                grid.width() == width && grid.height() == height
            }
            (Layout::Squares { .. }, LiveCells::Squares(_)) => true,
            _ => false,
        }
    }

    /// Takes the next generation.
    pub fn age(&mut self, live: LiveCells) -> Option<()> {
        let count = match live {
            LiveCells::Rows(grid) => {
                self.layers.age(0, vectors(grid.words()));
                self.layers.cells.len()
            }
            LiveCells::Squares(plane) => {
                let age = |layers: &mut HistoryLayers, first, block: Block| {
                    layers.age(first, block.into_iter())
                };
                8 * self.for_each_warm_square(plane, age)?
            }
        };
        self.cost = count as u64 * AGEING_COST;
        Some(())
    }

    /// Adds the next generation to the envelope. The heats are wrong for the next [`AGES`].
    pub fn skim(&mut self, live: LiveCells) -> Option<()> {
        let layers = &mut self.layers;
        match (&mut self.layout, live) {
            (Layout::Squares { places, idle }, LiveCells::Squares(plane)) => {
                let mut count = Some(0);
                plane.for_each_stirring_square(|place, block| {
                    if *block != BLANK {
                        let square = square_at(place, places, idle, layers);
                        square.inspect(|square| layers.skim(8 * square, block.iter().copied()));
                        count = square.and(count).map(|count| count + 8);
                    }
                });
                self.cost = count? * SKIMMING_COST;
            }
            (_, LiveCells::Rows(grid)) => {
                layers.skim(0, vectors(grid.words()));
                self.cost = layers.cells.len() as u64 * SKIMMING_COST;
            }
            _ => return None,
        }
        Some(())
    }

    /// Takes this generation again, after an edit.
    pub fn amend(&mut self, live: LiveCells) -> Option<()> {
        let layers = &mut self.layers;
        match (&mut self.layout, live) {
            (Layout::Squares { places, idle }, LiveCells::Squares(plane)) => {
                let mut next = Buffer::filled(idle.len(), BLANK).ok()?;
                for_each_square(plane, |place, block| {
                    let square = square_at(place, places, idle, layers)?;
                    next.resize(idle.len(), BLANK).ok()?;
                    next[square] = *block;
                    idle[square] = 1;
                    Some(())
                })?;
                layers.amend(0, next.as_flattened().iter().copied());
            }
            (_, LiveCells::Rows(grid)) => layers.amend(0, vectors(grid.words())),
            _ => return None,
        }
        Some(())
    }

    /// Takes a generation that follows others that were not seen. Every cell counts as old.
    pub fn resume(&mut self, live: LiveCells) -> Option<()> {
        let HistoryLayers { cells, earlier, heat } = &mut self.layers;
        for (earlier, &cells) in earlier.iter_mut().zip(&**cells) {
            *earlier |= cells;
        }
        heat.fill([NONE; HEAT_BITS]);
        self.amend(live)
    }

    /// Visits the squares that have live cells or may have heat, with the first vector of each.
    /// Returns how many there were.
    fn for_each_warm_square(
        &mut self,
        plane: &Plane,
        visit: impl Fn(&mut HistoryLayers, usize, Block),
    ) -> Option<usize> {
        let Self { layout: Layout::Squares { places, idle }, layers, .. } = self else {
            return None;
        };
        for_each_square(plane, |place, block| {
            let square = square_at(place, places, idle, layers)?;
            idle[square] = 0;
            visit(layers, 8 * square, *block);
            Some(())
        })?;
        let mut count = 0;
        for (square, idle) in idle.iter_mut().enumerate() {
            if (1..=AGES).contains(&u64::from(*idle)) {
                visit(layers, 8 * square, BLANK);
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
