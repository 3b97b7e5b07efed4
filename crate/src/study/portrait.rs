//! The figures of a still life, oscillator or spaceship, taken over one period.

use hashbrown::HashMap;

use super::apgcode::Speller;
use super::lab::Lab;
use super::specimen::{Specimen, has_objects};
use super::{need_room, normalised, orientations};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::Point;
use crate::base::memory;
use crate::board::Board;
use crate::cells::topology::Topology;

/// The work of listing, comparing and spelling one cell.
const WORK_FOR_A_CELL: u64 = 1000;

/// What sets one periodic pattern apart from another.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Portrait {
    /// `None` if it is too large to spell, or repeats only with its board's walls or edges.
    pub apgcode: Option<String>,
    /// The mean number of cells that change in a generation.
    pub heat: f64,
    /// The share of the cells that are ever live which also change. `None` for a spaceship.
    pub volatility: Option<f64>,
    /// Generations until it first comes back, perhaps turned or mirrored. `None` under a rule of
    /// many states or a longer range, or with B0.
    pub modulus: Option<usize>,
    /// Of its emptiest phase.
    pub least_population: usize,
    /// Of its fullest phase.
    pub greatest_population: usize,
}

/// A portrait under way.
#[derive(Debug)]
pub struct Sitting {
    specimen: Specimen,
    period: usize,
    shift: Point,
    /// How many phases have been looked at, with the first, normalised, and the latest.
    phases: usize,
    first: Vec<Point>,
    latest: Vec<(Point, u8)>,
    /// The state that each cell was first seen in, and in how many phases it has that.
    lives: HashMap<Point, (u8, usize)>,
    changes: usize,
    speller: Speller,
    portrait: Portrait,
}

impl Sitting {
    /// For a board that comes back after `period` generations, moved by `shift`.
    pub fn new(board: &Board, period: usize, shift: Point) -> Result<Self> {
        let specimen = Specimen::of(board)?;
        let (latest, rule) = (sorted_cells(&specimen.board)?, specimen.board.rule().clone());
        let population = latest.len();
        Ok(Self {
            speller: Speller::new(&rule),
            specimen,
            period,
            shift,
            phases: 0,
            first: normalised(latest.iter().map(|&(at, _)| at)).0,
            latest,
            lives: HashMap::new(),
            changes: 0,
            portrait: Portrait {
                apgcode: None,
                heat: 0.0,
                volatility: None,
                modulus: has_objects(&rule).then_some(period),
                least_population: population,
                greatest_population: population,
            },
        })
    }

    /// Works until it has the portrait, or until the budget is spent.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<Option<Portrait>> {
        while self.phases < self.period {
            if self.specimen.reach(self.phases + 1, budget)? {
                self.look()?;
                budget.spend(WORK_FOR_A_CELL * self.latest.len() as u64);
            }
            if budget.is_spent() && self.phases < self.period {
                return Ok(None);
            }
        }
        let moves = self.shift != Point::default();
        let spell = |_| self.speller.code(self.period, moves, self.first.len());
        let apgcode = self.portrait.modulus.and_then(spell);
        Ok(Some(Portrait {
            apgcode: if apgcode.is_some() && self.stands_alone()? { apgcode } else { None },
            heat: self.changes as f64 / self.period as f64,
            volatility: (!moves)
                .then(|| self.cells(false).count() as f64 / self.lives.len() as f64),
            ..self.portrait.clone()
        }))
    }

    /// Of a finished oscillator: the cells that stay in one live state, or else those that change.
    pub fn cells(&self, always_live: bool) -> impl Iterator<Item = Point> {
        let wanted =
            move |(_, (_, phases)): &(_, &(u8, usize))| (*phases == self.period) == always_live;
        self.lives.iter().filter(wanted).map(|(&at, _)| at)
    }

    fn look(&mut self) -> Result<()> {
        let before = std::mem::replace(&mut self.latest, sorted_cells(&self.specimen.board)?);
        self.phases += 1;
        self.changes += before.len();
        for &(at, state) in &self.latest {
            match before.binary_search_by_key(&at, |&(at, _)| at) {
                Ok(index) => self.changes -= usize::from(before[index].1 == state),
                Err(_) => self.changes += 1,
            }
            if self.shift == Point::default() {
                memory::make_room_in(&mut self.lives)?;
                let (first, phases) = self.lives.entry(at).or_insert((state, 0));
                *phases += usize::from(*first == state);
            }
        }

        let (portrait, population) = (&mut self.portrait, self.latest.len());
        portrait.least_population = portrait.least_population.min(population);
        portrait.greatest_population = portrait.greatest_population.max(population);
        let Some(modulus) = &mut portrait.modulus else { return Ok(()) };
        let cells: Vec<_> = self.latest.iter().map(|&(at, _)| at).collect();
        self.speller.consider(&cells);
        let may_be_back = self.phases < *modulus && population == self.first.len();
        if may_be_back && orientations(&cells).any(|turned| turned == self.first) {
            *modulus = self.phases;
        }
        Ok(())
    }

    /// Whether it does the same on the plane, which is what an apgcode says.
    fn stands_alone(&self) -> Result<bool> {
        let board = &self.specimen.board;
        if board.topology() == Topology::PLANE {
            return Ok(true);
        }
        let (orbit, _) = Lab::new(board.rule(), self.period)?.orbit(self.first.iter().copied())?;
        Ok(orbit.is_some_and(|orbit| orbit.period() == self.period && !orbit.moves()))
    }
}

fn sorted_cells(board: &Board) -> Result<Vec<(Point, u8)>> {
    let mut cells = board.states()?;
    // This list, the last, the first, and one that is being turned.
    need_room(4 * size_of_val(&cells[..]))?;
    cells.sort_unstable();
    Ok(cells)
}
