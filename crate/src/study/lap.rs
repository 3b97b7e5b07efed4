//! A spaceship that joined edges bring back to where it was, so that its board oscillates.

use super::Identity;
use super::fate::{Purpose, Watcher};
use super::near::unwrap;
use super::pace::Pace;
use super::specimen::Specimen;
use crate::Result;
use crate::base::geometry::Point;
use crate::board::Board;
use crate::cells::pattern::Pattern;

/// A board with more live cells, or a spaceship of a longer period, is taken for an oscillator.
const MOST_CELLS: u32 = 2048;
const LONGEST_PERIOD: usize = 255;

pub struct Spaceship {
    /// On the plane.
    pub alone: Board,
    pub period: usize,
    pub shift: Point,
}

impl Spaceship {
    /// The board's cells, if on the plane they are a spaceship, and for a period do the same here.
    pub async fn on(board: &Board, limit: usize, pace: &Pace) -> Result<Option<Self>> {
        if board.population() > MOST_CELLS.into() {
            return Ok(None);
        }
        let start = Specimen { board: laid_on_plane(board)?, narrowed: false };
        let purpose = Purpose::Repeat { most_cells: 4 * MOST_CELLS };
        let mut plane = Watcher::new(&start, purpose, limit.min(LONGEST_PERIOD), pace)?;
        let Identity::Repeats { after: 0, period, shift, .. } = plane.fate().await? else {
            return Ok(None);
        };
        if shift == Point::default() {
            return Ok(None);
        }
        let mut here = board.try_clone()?;
        pace.tick(&mut here, period).await?;
        let agrees = wrapped(&plane.board.states()?, Point::default(), board) == here.states()?;
        Ok(agrees.then_some(Self { alone: start.board, period, shift }))
    }
}

fn laid_on_plane(board: &Board) -> Result<Board> {
    let (mut cells, states): (Vec<_>, Vec<_>) = board.states()?.into_iter().unzip();
    unwrap(&mut cells, board.topology());
    let mut plane = Board::holding(Pattern::default(), board.rule().clone())?;
    plane.restart(board.generation().bit(0));
    cells.into_iter().zip(states).try_for_each(|(at, state)| plane.set_state(at, state))?;
    Ok(plane)
}

/// Where cells lie on the board once they are shifted, in row order.
fn wrapped(cells: &[(Point, u8)], shift: Point, board: &Board) -> Vec<(Point, u8)> {
    let place = |&(at, state): &(Point, u8)| Some((board.topology().resolve(at + shift)?, state));
    let mut cells: Vec<_> = cells.iter().filter_map(place).collect();
    cells.sort_unstable_by_key(|(at, _)| (at.y, at.x));
    cells
}

/// The generations until a torus looks the same again. That comes before each cell is back if, say,
/// two gliders are half a lap apart.
pub fn lap_of_torus(torus: &Board, ship: &Spaceship) -> Result<u64> {
    let (size, shift, cells) = (torus.topology().rect(), ship.shift, torus.states()?);
    let mut periods = 1;
    for (side, step) in [(size.width, shift.x), (size.height, shift.y)] {
        periods *=
            (1..side).find(|times| times * periods % side * step % side == 0).unwrap_or(side);
    }
    // The shorter laps carry the cells round in rings of equal length, so no ring has more than all.
    let shorter = (2..=cells.len() as i64).rev().filter(|ring| periods % ring == 0);
    let looks_the_same = |&periods: &i64| {
        wrapped(&cells, Point::new(periods * shift.x, periods * shift.y), torus) == cells
    };
    let periods = shorter.map(|ring| periods / ring).find(looks_the_same).unwrap_or(periods);
    Ok(periods as u64 * ship.period as u64)
}
