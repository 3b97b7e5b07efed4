//! A field that stands alone: it has goals of its own, and outlives changes to the board.

use super::closest::bring_to_floor;
use super::costs::ground_for;
use super::dial::Start;
use super::fill::gates_of;
use super::flow::Flow;
use super::lattice::Place;
use super::map::{FARTHEST, Map, Marks, weight_reader};
use super::obstacles::Obstacles;
use super::{FillOptions, Lattice, Routes, Travel};
use crate::base::geometry::Point;
use crate::base::limits::Limit;
use crate::base::memory::Buffer;
use crate::cells::layers::Layers;
use crate::cells::topology::Joins;
use crate::{Error, Result};

/// A cell that routes may end on, for the price of `value`. Lower values attract from farther.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub at: Point,
    pub value: f64,
}

impl Goal {
    pub(super) fn on((x, y): Place, value: f64) -> Self {
        Self { at: Point::new(x as i64, y as i64), value }
    }
}

/// The distances to some goals, with all that is needed to follow them.
#[derive(Debug)]
pub struct Field {
    lattice: Lattice,
    values: Buffer<f64>,
    weights: Option<Buffer<u8>>,
}

impl Field {
    /// The field of `goals`, or else of the board's gates. Goals that are blocked, or whose value
    /// is beyond the limit, attract nothing.
    pub fn new(
        layers: &Layers,
        edges: Joins,
        options: FillOptions,
        goals: Option<&[Goal]>,
    ) -> Result<Self> {
        let lattice = Lattice::new(layers.width(), layers.height(), edges, options)?;
        let obstacles = Obstacles { layers, live_blocks: options.live_blocks };
        let (seeds, starts) = match goals {
            Some(goals) => usable(goals, lattice, obstacles, options.limit)?,
            None => (gates_of(layers)?, Buffer::new()),
        };
        let mut values = Buffer::filled(lattice.cells(), 0.0)?;
        let mut map = Map::new(lattice, &mut values, layers, Marks::OF_GOALS, options.limit);
        if starts.iter().all(|&start| start == 0.0) {
            map.fill(obstacles, &seeds)?;
        } else {
            map.clear(obstacles);
            for (&seed, &start) in seeds.iter().zip(starts.iter()) {
                let value = &mut map.values[seed as usize];
                *value = value.min(start);
            }
            map.spread(&seeds, Start::Seeds)?;
        }
        let weights = layers.weights.as_ref().map(Buffer::try_clone).transpose()?;
        Self::from_parts(lattice, values, weights)
    }

    /// The same for a unit of any size, which pays `costs` if they are given in place of the
    /// board's walls and weights.
    pub fn for_travel(
        layers: &Layers,
        edges: Joins,
        travel: Travel,
        costs: Option<&[u8]>,
        goals: Option<&[Goal]>,
    ) -> Result<Self> {
        let Travel { options, size, closest, .. } = travel;
        if costs.is_none() && size <= 1 && !closest {
            return Self::new(layers, edges, options, goals);
        }
        let lattice = Lattice::new(layers.width(), layers.height(), edges, options)?;
        let mut goals = match goals {
            Some(goals) => Buffer::from_slice(goals)?,
            None => gates_as_goals(layers, lattice)?,
        };
        let ground = ground_for(layers, edges, travel, costs)?;
        if closest {
            let obstacles = Obstacles { layers: &ground, live_blocks: false };
            goals = bring_to_floor(&goals, lattice, obstacles)?;
        }
        Self::new(&ground, edges, options, Some(&goals))
    }

    /// Puts together again what [`lattice`](Self::lattice), [`values`](Self::values) and
    /// [`weights`](Self::weights) gave.
    pub fn from_parts(
        lattice: Lattice,
        values: Buffer<f64>,
        weights: Option<Buffer<u8>>,
    ) -> Result<Self> {
        let weighed = weights.as_ref().is_none_or(|weights| weights.len() == lattice.cells());
        if values.len() != lattice.cells() || !weighed {
            return Err(Error::invalid("A field needs a value and a weight for each cell."));
        }
        Ok(Self { lattice, values, weights })
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// In row order: NaN where blocked, infinite where unreached.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    pub fn weights(&self) -> Option<&[u8]> {
        self.weights.as_deref()
    }

    /// Asks about steps, paths or regions.
    pub fn follow<R>(&self, ask: impl FnOnce(&Routes) -> R) -> R {
        let weight = &weight_reader(self.weights());
        ask(&Routes { lattice: self.lattice, value: &|cell| self.values[cell], weight })
    }

    /// Each cell's next step as `[across, down]`, or zeros.
    pub fn flow(&self) -> Result<Buffer<[i8; 2]>> {
        self.follow(|routes| Flow { routes, values: &self.values, weights: self.weights() }.steps())
    }

    /// Turns this into the field that leads away from its goals, within the cells that it reaches.
    ///
    /// Each cell becomes a goal worth `-strength` times its value. Above 1, distant cells attract
    /// enough to be worth a dash past the danger, so that routes do not end in the nearest corner.
    pub fn flee(mut self, strength: f64) -> Result<Self> {
        let mut seeds = Buffer::new();
        for (cell, value) in self.values.iter_mut().enumerate() {
            if value.is_finite() {
                *value = 0.0 - strength * *value;
                Limit::Distance.check(value.abs() <= FARTHEST)?;
                seeds.push(cell as u32)?;
            } else if !value.is_nan() {
                // Nothing improves on this, so no route enters the cell.
                *value = f64::MIN;
            }
        }
        let (lattice, weights, marks) = (self.lattice, self.weights.as_deref(), Marks::OF_GOALS);
        Map { lattice, values: &mut self.values, weights, marks, limit: f64::INFINITY }
            .spread(&seeds, Start::Seeds)?;
        for value in self.values.iter_mut().filter(|value| **value == f64::MIN) {
            *value = f64::INFINITY;
        }
        Ok(self)
    }
}

fn gates_as_goals(layers: &Layers, lattice: Lattice) -> Result<Buffer<Goal>> {
    let mut goals = Buffer::new();
    for &gate in gates_of(layers)?.iter() {
        goals.push(Goal::on(lattice.place(gate as usize), 0.0))?;
    }
    Ok(goals)
}

/// The cells and the values of the goals that attract.
fn usable(
    goals: &[Goal],
    lattice: Lattice,
    obstacles: Obstacles,
    limit: Option<f64>,
) -> Result<(Buffer<u32>, Buffer<f64>)> {
    let (mut cells, mut values) = (Buffer::new(), Buffer::new());
    for &Goal { at, value } in goals {
        let (x, y) = lattice.locate(at)?;
        Limit::Distance.check(value.abs() <= FARTHEST)?;
        if !obstacles.block(x, y) && limit.is_none_or(|limit| value <= limit) {
            cells.push(lattice.cell(x, y) as u32)?;
            values.push(value)?;
        }
    }
    Ok((cells, values))
}
