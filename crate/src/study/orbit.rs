//! Runs small groups of cells alone on the plane. Ash is mostly a few shapes over and over, so each
//! shape is run once.

use std::rc::Rc;

use hashbrown::HashMap;

use super::pace::Pace;
use super::{LOOK, normalised};
use crate::Result;
use crate::base::geometry::Point;
use crate::board::Board;
use crate::cells::layers::Cell;
use crate::cells::pattern::Pattern;
use crate::rule::Rule;

/// An orbit whose phases hold more cells than this, all told, is followed for a few generations only.
const MOST_ORBIT_CELLS: usize = 1 << 21;
/// The work of a generation, whatever its cells.
const WORK_FOR_A_GENERATION: u64 = 5000;

/// All the phases of something that repeats.
#[derive(Debug, PartialEq, Eq)]
pub struct Orbit {
    /// Each is sorted, and placed from the corner of the first.
    pub phases: Vec<Vec<Point>>,
    /// How far it moves in one period.
    pub shift: Point,
}

impl Orbit {
    pub fn period(&self) -> usize {
        self.phases.len()
    }

    pub fn moves(&self) -> bool {
        self.shift != Point::default()
    }

    /// Cells a generation, across and down.
    pub fn velocity(&self) -> [f64; 2] {
        [self.shift.x, self.shift.y].map(|cells| cells as f64 / self.period() as f64)
    }

    /// Its cells this many generations from the first phase, either way.
    pub fn after(&self, generations: i64) -> impl Iterator<Item = Point> {
        let laps = generations.div_euclid(self.period() as i64);
        let moved = Point::new(laps * self.shift.x, laps * self.shift.y);
        let phase = &self.phases[generations.rem_euclid(self.period() as i64) as usize];
        phase.iter().map(move |&at| at + moved)
    }
}

pub struct OrbitFinder {
    board: Board,
    /// What is on the board now, sorted.
    cells: Vec<Point>,
    /// By the shape of the first phase. `None` is for a shape that does not come back.
    orbits: HashMap<Vec<Point>, Option<Rc<Orbit>>>,
    longest_period: usize,
    pub pace: Pace,
}

impl OrbitFinder {
    pub fn new(rule: &Rule, longest_period: usize, pace: &Pace) -> Result<Self> {
        let (board, pace) = (Board::holding(Pattern::default(), rule.clone())?, pace.clone());
        Ok(Self { board, cells: Vec::new(), orbits: HashMap::new(), longest_period, pace })
    }

    pub fn rule(&self) -> &Rule {
        self.board.rule()
    }

    /// The orbit of these cells alone, if they come back as they are; and their corner.
    pub async fn orbit(&mut self, cells: &[Point]) -> Result<(Option<Rc<Orbit>>, Point)> {
        let (shape, corner) = normalised(cells.iter().copied());
        self.pace.spend(3 * LOOK * shape.len() as u64).await;
        if let Some(known) = self.orbits.get(&shape) {
            return Ok((known.clone(), corner));
        }
        let orbit = self.follow(&shape).await?.map(Rc::new);
        self.orbits.insert(shape, orbit.clone());
        Ok((orbit, corner))
    }

    async fn follow(&mut self, shape: &[Point]) -> Result<Option<Orbit>> {
        let old = std::mem::replace(&mut self.cells, shape.to_vec());
        for (cells, kind) in [(&old[..], Cell::Empty), (shape, Cell::Live)] {
            for &at in cells {
                self.board.set(at, kind)?;
                self.pace.spend(3 * LOOK).await;
            }
        }
        let mut phases = vec![shape.to_vec()];
        let mut kept = shape.len();
        while phases.len() <= self.longest_period && kept <= MOST_ORBIT_CELLS.max(4 * shape.len()) {
            self.step().await?;
            // Most of what does not come back dies, or stops as something else.
            if self.cells.is_empty() || phases.len() > 1 && phases.last() == Some(&self.cells) {
                return Ok(None);
            }
            if self.cells.len() == shape.len() {
                let (now, shift) = normalised(self.cells.iter().copied());
                if now == shape {
                    return Ok(Some(Orbit { phases, shift }));
                }
            }
            kept += self.cells.len();
            phases.push(self.cells.clone());
        }
        Ok(None)
    }

    async fn step(&mut self) -> Result<()> {
        self.board.tick(1u32)?;
        self.cells = self.board.live()?;
        self.cells.sort_unstable();
        self.pace.spend(WORK_FOR_A_GENERATION + 3 * LOOK * self.cells.len() as u64).await;
        Ok(())
    }
}
