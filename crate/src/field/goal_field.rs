//! A field that stands alone: it has goals of its own, and outlives changes to the board.

use super::closest::bring_to_floor;
use super::costs::ground_for;
use super::dial::Start;
use super::fill::gates_of;
use super::filling::{FARTHEST, Filling, Marks, weight_reader};
use super::flow::Flow;
use super::lattice::{Place, point};
use super::obstacles::Obstacles;
use super::{Descent, FillOptions, Lattice, Travel, UNPRICED};
use crate::base::geometry::Point;
use crate::base::limits::Limit;
use crate::base::memory::Buffer;
use crate::cells::layers::Layers;
use crate::cells::topology::Joins;
use crate::{Error, Result};

/// A cell that routes may end on, for the price of `value`. Lower values attract from farther.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The cell.
    pub at: Point,
    /// A goal of -4 is worth a detour of four steps.
    pub value: f64,
}

impl From<(i64, i64)> for Goal {
    fn from(at: (i64, i64)) -> Self {
        Self { at: at.into(), value: 0.0 }
    }
}

impl Goal {
    pub(super) fn on(place: Place, value: f64) -> Self {
        Self { at: point(place), value }
    }
}

/// The distances to some goals, with all that is needed to follow them. Later changes to its board
/// leave it as it is.
///
/// ```
/// use lifegate::{Board, Field, Travel};
///
/// let hall = Board::new(9, 1)?;
/// let food = hall.field(Travel::default(), Some(&[(6, 0).into()]), None)?;
/// let wolf = hall.field(Travel::default(), Some(&[(8, 0).into()]), None)?;
/// assert_eq!(food.next((4, 0))?, Some((5, 0).into()));
///
/// let afraid = Field::mix(&[(&food, 1.0), (&wolf, -2.0)])?;
/// assert_eq!(afraid.next((4, 0))?, Some((3, 0).into()));
/// assert_eq!(wolf.flee(1.2)?.nearest((6, 0))?, Some((0, 0).into()));
/// # Ok::<(), lifegate::Error>(())
/// ```
#[derive(Debug)]
pub struct Field {
    lattice: Lattice,
    values: Buffer<f64>,
    weights: Option<Buffer<u8>>,
    /// Whether the values are a mix of several fields', and so no sums of steps.
    mixed: bool,
}

impl Field {
    /// The field of `goals`, or else of the board's gates. Goals that are blocked, or whose value
    /// is beyond the limit, attract nothing.
    pub(crate) fn new(
        layers: &Layers,
        joins: Joins,
        options: FillOptions,
        goals: Option<&[Goal]>,
    ) -> Result<Self> {
        let lattice = Lattice::new(layers.width(), layers.height(), joins, options)?;
        let obstacles = Obstacles { layers, live_blocks: options.live_blocks };
        let (seeds, starts) = match goals {
            Some(goals) => usable(goals, lattice, obstacles, options.limit)?,
            None => (gates_of(layers)?, Buffer::new()),
        };
        let mut values = Buffer::filled(lattice.cells(), 0.0)?;
        let mut filling =
            Filling::new(lattice, &mut values, layers, Marks::OF_GOALS, options.limit);
        if starts.iter().all(|&start| start == 0.0) {
            filling.fill(obstacles, &seeds)?;
        } else {
            filling.clear(obstacles);
            for (&seed, &start) in seeds.iter().zip(starts.iter()) {
                let value = &mut filling.values[seed as usize];
                *value = value.min(start);
            }
            filling.spread(&seeds, Start::Seeds)?;
        }
        let weights = layers.weights.as_ref().map(Buffer::try_clone).transpose()?;
        Self::from_parts(lattice, values, weights, false)
    }

    /// The same for a unit of any size, which pays `costs` if they are given in place of the
    /// board's walls and weights.
    pub(crate) fn for_travel(
        layers: &Layers,
        joins: Joins,
        travel: Travel,
        costs: Option<&[u8]>,
        goals: Option<&[Goal]>,
    ) -> Result<Self> {
        let Travel { options, size, closest, .. } = travel;
        if costs.is_none() && size <= 1 && !closest {
            return Self::new(layers, joins, options, goals);
        }
        let lattice = Lattice::new(layers.width(), layers.height(), joins, options)?;
        let mut goals = match goals {
            Some(goals) => Buffer::from_slice(goals)?,
            None => gates_as_goals(layers, lattice)?,
        };
        let ground = ground_for(layers, joins, travel, costs)?;
        if closest {
            let obstacles = Obstacles { layers: &ground, live_blocks: false };
            goals = bring_to_floor(&goals, lattice, obstacles)?;
        }
        Self::new(&ground, joins, options, Some(&goals))
    }

    /// Puts together again a field whose numbers were kept elsewhere.
    pub(crate) fn from_parts(
        lattice: Lattice,
        values: Buffer<f64>,
        weights: Option<Buffer<u8>>,
        mixed: bool,
    ) -> Result<Self> {
        let weighed = weights.as_ref().is_none_or(|weights| weights.len() == lattice.cells());
        if values.len() != lattice.cells() || !weighed {
            return Err(Error::invalid("A field needs a value and a weight for each cell."));
        }
        Ok(Self { lattice, values, weights, mixed })
    }

    /// The sum of several fields, each times its share; a negative share repels. Its steps lead to
    /// the lowest neighbour. A cell is blocked or unreached if it is so in any of them.
    pub fn mix(parts: &[(&Self, f64)]) -> Result<Self> {
        let Some(&(first, _)) = parts.first() else {
            return Err(Error::invalid("A mix needs at least one field."));
        };
        let mut sums = Buffer::filled(first.values.len(), 0.0)?;
        for &(field, share) in parts {
            if field.lattice != first.lattice {
                return Err(Error::invalid("Mixed fields need the same size, edges and moves."));
            }
            if !share.is_finite() {
                return Err(Error::invalid("A field's share must be a finite number."));
            }
            // Unreached stays the worst that a cell can be, unless it does not count at all.
            let unreached = if share == 0.0 { 0.0 } else { f64::INFINITY };
            for (sum, &value) in sums.iter_mut().zip(field.values()) {
                *sum += if value == f64::INFINITY { unreached } else { share * value };
            }
        }
        let weights = first.weights.as_ref().map(Buffer::try_clone).transpose()?;
        Self::from_parts(first.lattice, sums, weights, true)
    }

    /// In row order: NaN where blocked, infinite where unreached.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// One cell's value. Fails beyond an edge, as all that take a cell do.
    pub fn get(&self, at: impl Into<Point>) -> Result<f64> {
        let (x, y) = self.lattice.locate(at.into())?;
        Ok(self.values[self.lattice.cell(x, y)])
    }

    /// The cell to step to; `None` where the route ends, or if there is none.
    pub fn next(&self, from: impl Into<Point>) -> Result<Option<Point>> {
        let (x, y) = self.lattice.locate(from.into())?;
        Ok(self.follow(|descent| descent.next(x, y)).map(point))
    }

    /// Every neighbour that is downhill, the best first: the ways round a cell that is taken.
    pub fn downhill(&self, from: impl Into<Point>) -> Result<Vec<Point>> {
        let (x, y) = self.lattice.locate(from.into())?;
        Ok(self.follow(|descent| descent.downhill(x, y)).into_iter().map(point).collect())
    }

    /// The route from a cell as `[x, y]`, with both its ends; `None` if the cell is unreached.
    pub fn path(&self, from: impl Into<Point>) -> Result<Option<Vec<[u32; 2]>>> {
        let (x, y) = self.lattice.locate(from.into())?;
        Ok(self.follow(|descent| descent.path(x, y))?.map(Buffer::into_vec))
    }

    /// The cell that this route ends on.
    pub fn nearest(&self, from: impl Into<Point>) -> Result<Option<Point>> {
        let (x, y) = self.lattice.locate(from.into())?;
        Ok(self.follow(|descent| descent.nearest(x, y)).map(point))
    }

    /// The reached cell of highest value, the first in row order among equals.
    pub fn farthest(&self) -> Option<Point> {
        let reached = self.values.iter().enumerate().filter(|(_, value)| value.is_finite());
        let (cell, _) = reached.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        Some(point(self.lattice.place(cell)))
    }

    /// Every cell's step in row order as `[across, down]`, or zeros where it has none.
    pub fn flow(&self) -> Result<Vec<[i8; 2]>> {
        let (values, weights) = (self.values(), self.weights());
        let flow = self.follow(|descent| {
            if self.mixed { descent.flow() } else { Flow { descent, values, weights }.steps() }
        });
        flow.map(Buffer::into_vec)
    }

    /// For every cell in row order, `y * width + x` of the cell that its route ends on, or -1.
    pub fn regions(&self) -> Result<Vec<i32>> {
        self.follow(|descent| descent.regions()).map(Buffer::into_vec)
    }

    /// The field that leads away from this one's goals, within the cells that it reaches.
    ///
    /// Each cell becomes a goal worth `-strength` times its value. Above 1, distant cells attract
    /// enough to be worth a dash past the danger, so that routes do not end in the nearest corner.
    pub fn flee(&self, strength: f64) -> Result<Self> {
        let (mut values, mut seeds) = (self.values.try_clone()?, Buffer::new());
        for (cell, value) in values.iter_mut().enumerate() {
            if value.is_finite() {
                *value = 0.0 - strength * *value;
                Limit::Distance.check(value.abs() <= FARTHEST)?;
                seeds.push(cell as u32)?;
            } else if !value.is_nan() {
                // Nothing improves on this, so no route enters the cell.
                *value = f64::MIN;
            }
        }
        let (lattice, weights, marks) = (self.lattice, self.weights(), Marks::OF_GOALS);
        Filling { lattice, values: &mut values, weights, marks, limit: f64::INFINITY }
            .spread(&seeds, Start::Seeds)?;
        for value in values.iter_mut().filter(|value| **value == f64::MIN) {
            *value = f64::INFINITY;
        }
        Self::from_parts(lattice, values, weights.map(Buffer::from_slice).transpose()?, false)
    }

    #[cfg(test)]
    pub(super) fn lattice(&self) -> Lattice {
        self.lattice
    }

    pub(crate) fn weights(&self) -> Option<&[u8]> {
        self.weights.as_deref()
    }

    /// Asks about steps, paths or regions.
    pub(super) fn follow<R>(&self, ask: impl FnOnce(&Descent) -> R) -> R {
        let own = weight_reader(self.weights());
        let weight = &|cell| if self.mixed { UNPRICED } else { own(cell) };
        ask(&Descent { lattice: self.lattice, value: &|cell| self.values[cell], weight })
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
