//! Random boards, and the plain algorithm that the fast ones must agree with.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;

use crate::base::geometry::Point;
use crate::cells::layers::{Cell, Layers};
use crate::cells::topology::tests::{any_joins, plain_resolve};
use crate::cells::topology::{Axis, Joins};
use crate::field::{Field, FillOptions, GateField, Goal, INF, Moves, Values};

pub type Place = (usize, usize);

pub struct Case {
    pub layers: Layers,
    pub joins: Joins,
    pub options: FillOptions,
}

impl Case {
    pub fn open(width: usize, height: usize, moves: Moves) -> Self {
        Self {
            layers: Layers::new(width, height).unwrap(),
            joins: Joins::Dead,
            options: moves.into(),
        }
    }

    pub fn random(random: &mut Rng) -> Self {
        let width = random.choice([1, 2, 3, 5, 16, 17, 18, 33, 63, 64, 65, 129]).unwrap();
        let height = random.choice([1, 2, 3, 4, 9, 20, 33]).unwrap();
        let is_square = random.u8(..5) == 0;
        Self::random_of_size(if is_square { height } else { width }, height, random)
    }

    pub fn random_of_size(width: usize, height: usize, random: &mut Rng) -> Self {
        let moves =
            random.choice([Moves::Four, Moves::Four, Moves::Six, Moves::Eight, Moves::Octile]);
        let mut case = Self::open(width, height, moves.unwrap());
        case.joins =
            if random.u8(..3) == 0 { Joins::Dead } else { any_joins(random, width, height) };
        case.options.live_blocks = random.bool();
        case.options.cut_corners = random.bool();
        case.options.limit = (random.u8(..4) == 0).then(|| f64::from(random.u8(..80)) / 2.0);
        let density = random.choice([0.0, 0.01, 0.1, 0.25, 0.45]).unwrap();
        let heaviest = random.choice([1, 1, 1, 3, 255]).unwrap();
        for (x, y) in case.places() {
            if random.f64() < density {
                let cell = if random.u8(..4) == 0 { Cell::Live } else { Cell::Wall };
                case.layers.set(x, y, cell).unwrap();
            }
            case.layers.weigh(x, y, random.u8(1..=heaviest)).unwrap();
        }
        for _ in 0..random.choice([0, 1, 1, 2, 5, 40]).unwrap() {
            let (x, y) = case.anywhere(random);
            case.layers.set(x, y, Cell::Gate).unwrap();
        }
        case
    }

    pub fn anywhere(&self, random: &mut Rng) -> Place {
        (random.usize(..self.layers.width()), random.usize(..self.layers.height()))
    }

    /// In row order.
    pub fn places(&self) -> Vec<Place> {
        let width = self.layers.width();
        (0..width * self.layers.height()).map(|cell| (cell % width, cell / width)).collect()
    }

    pub fn index(&self, (x, y): Place) -> usize {
        y * self.layers.width() + x
    }

    pub fn gates(&self) -> Vec<Goal> {
        let gates = self.places().into_iter().filter(|&(x, y)| self.layers.get(x, y) == Cell::Gate);
        gates.map(|place| goal(place, 0.0)).collect()
    }

    pub fn random_goals(&self, random: &mut Rng) -> Vec<Goal> {
        let scale = random.choice([0.0, 1.0, 0.3, 1000.0]).unwrap();
        let count = random.usize(..8);
        (0..count)
            .map(|_| goal(self.anywhere(random), f64::from(random.i8(-20..20)) * scale))
            .collect()
    }

    pub fn gate_field(&self) -> GateField {
        let mut field = GateField::default();
        field.refresh(&self.layers, self.joins, self.options).unwrap();
        field
    }

    pub fn field(&self, goals: Option<&[Goal]>) -> Field {
        Field::new(&self.layers, self.joins, self.options, goals).unwrap()
    }

    fn is_free(&self, (x, y): Place) -> bool {
        match self.layers.get(x, y) {
            Cell::Wall => false,
            Cell::Live => !self.options.live_blocks,
            _ => true,
        }
    }

    /// The free cell at this offset.
    pub fn beside(&self, (x, y): Place, across: i64, down: i64) -> Option<Place> {
        let at = Point::new(x as i64 + across, y as i64 + down);
        let at = plain_resolve(self.joins, self.layers.width(), self.layers.height(), at)?;
        Some((at.x as usize, at.y as usize)).filter(|&next| self.is_free(next))
    }

    pub fn moves(&self) -> Moves {
        self.options.moves.unwrap()
    }

    /// Whether a step along the hexagons' diagonal crosses edges that turn it into the other one.
    fn turns_diagonal(&self, (x, y): Place, sign: i64) -> bool {
        let leaves = |at: usize, size: usize| !(0..size as i64).contains(&(at as i64 + sign));
        let (sides, ends) = (leaves(x, self.layers.width()), leaves(y, self.layers.height()));
        match self.joins {
            Joins::Klein { axis: Axis::X, .. } => ends,
            Joins::Klein { axis: Axis::Y, .. } => sides,
            Joins::Cross | Joins::Sphere => sides != ends,
            _ => false,
        }
    }

    /// The legal steps from a cell, with their lengths.
    pub fn steps(&self, from: Place) -> Vec<(Place, f64)> {
        let mut steps = Vec::new();
        for (across, down) in (0..9).filter(|&i| i != 4).map(|i| (i % 3 - 1, i / 3 - 1)) {
            let clear = self.beside(from, across, 0).and(self.beside(from, 0, down)).is_some();
            let length = match self.moves() {
                _ if across == 0 || down == 0 => 1.0,
                Moves::Four => continue,
                Moves::Six if across != down || self.turns_diagonal(from, across) => continue,
                Moves::Six => 1.0,
                _ if !clear && !self.options.cut_corners => continue,
                Moves::Eight => 1.0,
                Moves::Octile => std::f64::consts::SQRT_2,
            };
            steps.extend(self.beside(from, across, down).map(|next| (next, length)));
        }
        steps
    }

    /// Dijkstra's algorithm over the cells that `enters` allows: NaN blocked, infinite unreached.
    pub fn dijkstra_within(&self, goals: &[Goal], enters: impl Fn(Place) -> bool) -> Vec<f64> {
        let start = |place| if self.is_free(place) { f64::INFINITY } else { f64::NAN };
        let mut values: Vec<f64> = self.places().into_iter().map(start).collect();
        // The key orders as the value does; the value's own bits come along.
        let entry = |value: f64, place| Reverse(((value * 1e9) as i64, value.to_bits(), place));
        let at = |goal: &Goal| (goal.at.x as usize, goal.at.y as usize);
        let mut heap: BinaryHeap<_> =
            goals.iter().map(|goal| entry(goal.value, at(goal))).collect();
        while let Some(Reverse((_, bits, place))) = heap.pop() {
            let value = f64::from_bits(bits);
            let within = self.options.limit.is_none_or(|limit| value <= limit) && enters(place);
            if within && value < values[self.index(place)] {
                values[self.index(place)] = value;
                for ((x, y), length) in self.steps(place) {
                    heap.push(entry(value + f64::from(self.layers.weight(x, y)) * length, (x, y)));
                }
            }
        }
        values
    }

    pub fn dijkstra(&self, goals: &[Goal]) -> Vec<f64> {
        self.dijkstra_within(goals, |_| true)
    }
}

pub fn goal((x, y): Place, value: f64) -> Goal {
    Goal { at: Point::new(x as i64, y as i64), value }
}

/// Runs a check on `count` random cases. Its output names the seed of the one that fails.
pub fn for_cases(count: u64, check: impl Fn(Case, &mut Rng)) {
    for seed in 0..count {
        println!("seed {seed}");
        let mut random = Rng::with_seed(seed);
        check(Case::random(&mut random), &mut random);
    }
}

/// A gate field's distances, with NaN for blocked and infinity for unreached.
pub fn values_of(field: &GateField) -> Vec<f64> {
    let values = match field.values() {
        Values::Whole(values) => values.iter().map(|&value| value.into()).collect(),
        Values::Real(values) => values.to_vec(),
    };
    let read = |value| match value {
        -1.0 => f64::NAN,
        _ if value == f64::from(INF) => f64::INFINITY,
        _ => value,
    };
    values.into_iter().map(read).collect()
}

/// No tolerance is needed, even for octile values.
#[track_caller]
pub fn assert_same(got: &[f64], want: &[f64]) {
    assert_eq!(got.len(), want.len());
    for (cell, (got, want)) in got.iter().zip(want).enumerate() {
        assert!(got == want || got.is_nan() && want.is_nan(), "cell {cell}: {got}, not {want}");
    }
}
