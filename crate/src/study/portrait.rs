//! The figures of a still life, oscillator or spaceship, taken over one period.

use hashbrown::HashMap;

use super::apgcode::Speller;
use super::identify::{copy_to_study, reach};
use super::lab::Lab;
use super::{need_room, normalised, orientations};
use crate::board::Board;
use crate::budget::Budget;
use crate::geometry::Point;
use crate::{Result, memory};

/// The work of listing, comparing and spelling one cell.
const WORK_FOR_A_CELL: u64 = 1000;

/// What sets one periodic pattern apart from another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "js", serde(rename_all = "camelCase"))]
pub struct Portrait {
    /// `None` if it is too large to spell, or repeats only with its board's walls or edges.
    pub apgcode: Option<String>,
    /// The mean number of cells that change in a generation.
    pub heat: f64,
    /// The share of the cells that are ever live which also change. `None` for a spaceship.
    pub volatility: Option<f64>,
    /// Generations until it first comes back, perhaps turned or mirrored.
    pub modulus: usize,
    /// Of its emptiest phase.
    pub least_population: usize,
    /// Of its fullest phase.
    pub greatest_population: usize,
}

/// A portrait under way.
#[derive(Debug)]
pub struct Sitting {
    board: Board,
    period: usize,
    shift: Point,
    /// How many phases have been looked at, with the first, normalised, and the latest.
    phases: usize,
    first: Vec<Point>,
    latest: Vec<Point>,
    /// In how many phases each cell is live.
    lives: HashMap<Point, usize>,
    changes: usize,
    speller: Speller,
    portrait: Portrait,
}

impl Sitting {
    /// For a board that comes back after `period` generations, moved by `shift`.
    pub fn new(board: &Board, period: usize, shift: Point) -> Result<Self> {
        let board = copy_to_study(board)?.0;
        let latest = sorted_cells(&board)?;
        let population = latest.len();
        Ok(Self {
            speller: Speller::new(board.rule()),
            board,
            period,
            shift,
            phases: 0,
            first: normalised(latest.iter().copied()).0,
            latest,
            lives: HashMap::new(),
            changes: 0,
            portrait: Portrait {
                apgcode: None,
                heat: 0.0,
                volatility: None,
                modulus: period,
                least_population: population,
                greatest_population: population,
            },
        })
    }

    /// Works until it has the portrait, or until the budget is spent.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<Option<Portrait>> {
        while self.phases < self.period {
            if reach(&mut self.board, self.phases + 1, budget)? {
                self.look()?;
                budget.spend(WORK_FOR_A_CELL * self.latest.len() as u64);
            }
            if budget.is_spent() && self.phases < self.period {
                return Ok(None);
            }
        }
        let moves = self.shift != Point::default();
        let apgcode = self.speller.code(self.period, moves, self.first.len());
        Ok(Some(Portrait {
            apgcode: if apgcode.is_some() && self.stands_alone()? { apgcode } else { None },
            heat: self.changes as f64 / self.period as f64,
            volatility: (!moves)
                .then(|| self.cells(false).count() as f64 / self.lives.len() as f64),
            ..self.portrait.clone()
        }))
    }

    /// Of a finished oscillator: the cells that are always live, or else those that change.
    pub fn cells(&self, always_live: bool) -> impl Iterator<Item = Point> {
        let wanted = move |(_, phases): &(_, &usize)| (**phases == self.period) == always_live;
        self.lives.iter().filter(wanted).map(|(&at, _)| at)
    }

    fn look(&mut self) -> Result<()> {
        let before = std::mem::replace(&mut self.latest, sorted_cells(&self.board)?);
        let cells = &self.latest;
        self.phases += 1;
        let stayed = cells.iter().filter(|at| before.binary_search(at).is_ok()).count();
        self.changes += before.len() + cells.len() - 2 * stayed;
        if self.shift == Point::default() {
            for &at in cells {
                memory::make_room_in(&mut self.lives)?;
                *self.lives.entry(at).or_default() += 1;
            }
        }
        self.speller.consider(cells);

        let portrait = &mut self.portrait;
        portrait.least_population = portrait.least_population.min(cells.len());
        portrait.greatest_population = portrait.greatest_population.max(cells.len());
        let may_be_back = self.phases < portrait.modulus && cells.len() == self.first.len();
        if may_be_back && orientations(cells).any(|turned| turned == self.first) {
            portrait.modulus = self.phases;
        }
        Ok(())
    }

    /// Whether it does the same on the plane, which is what an apgcode says.
    fn stands_alone(&self) -> Result<bool> {
        if self.board.edges().is_none() {
            return Ok(true);
        }
        let (orbit, _) =
            Lab::new(self.board.rule(), self.period)?.orbit(self.first.iter().copied())?;
        Ok(orbit.is_some_and(|orbit| orbit.period() == self.period && !orbit.moves()))
    }
}

fn sorted_cells(board: &Board) -> Result<Vec<Point>> {
    let cells = board.live()?;
    // This list, the last, the first, and one that is being turned.
    need_room(4 * cells.bytes())?;
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    Ok(cells)
}
