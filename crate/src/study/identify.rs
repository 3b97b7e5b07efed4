//! What a pattern is.

use super::fate::{Purpose, Watcher};
use super::lap::{Spaceship, lap_of_torus};
use super::pace::{Pace, Task};
use super::specimen::Specimen;
use super::statistics::{Statistics, measure};
use crate::Result;
use crate::base::geometry::Point;
use crate::board::Board;
use crate::cells::topology::Joins;

/// What becomes of a pattern. `after` counts generations from the board as given.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(tag = "fate", rename_all = "camelCase")]
pub enum Identity {
    /// No live cell is left.
    Dies {
        /// The first generation with none.
        after: usize,
    },
    /// The whole pattern repeats: a still life, an oscillator or a spaceship.
    Repeats {
        /// The first generation that comes back.
        after: usize,
        /// How soon it does.
        period: usize,
        /// How far it has moved by then.
        shift: Point,
        /// How soon joined edges bring a spaceship back to where it was.
        lap: Option<u64>,
        /// `None` unless it repeats from the start.
        statistics: Option<Statistics>,
    },
    /// Each part repeats, while the parts fly apart.
    Scatters {
        /// The first generation in which all the parts are there.
        after: usize,
    },
    /// The population rises by the same amount each period, as a gun's or a puffer's does.
    Grows {
        /// The generation from which it does.
        after: usize,
        /// Of the population.
        period: usize,
    },
    /// All is quiet, but two parts will come near each other after the limit.
    Meets {
        /// How many generations were looked at.
        after: usize,
        /// About when they will.
        meeting: f64,
    },
    /// It has more live cells than can be followed one by one.
    TooLarge {
        /// How many generations were looked at.
        after: usize,
    },
    /// None of these was found within the limit, or in the time allowed.
    Unknown {
        /// How many generations were looked at.
        after: usize,
    },
}

/// Will look at no more than `limit` generations.
pub fn identify(board: &Board, limit: usize) -> Result<Task<Identity>> {
    let start = Specimen::of(board)?;
    Ok(Task::new(async move |pace| identity_of(&start, limit, pace).await))
}

async fn identity_of(start: &Specimen, limit: usize, pace: &Pace) -> Result<Identity> {
    // A lap of a large torus can be longer than any limit, but an empty one needs no running.
    let topology = start.board.topology();
    let is_bare_torus = topology.joins() == Joins::Torus
        && start
            .board
            .universe()
            .bounded()
            .is_some_and(|torus| !torus.layers().has_walls() && !torus.layers().has_gates());
    if is_bare_torus
        && !start.board.rule().is_triangular()
        && let Some(ship) = Spaceship::on(&start.board, limit, pace).await?
    {
        let lap = lap_of_torus(&start.board, &ship)?;
        return repeats(&ship.alone, 0, ship.period, ship.shift, Some(lap), pace).await;
    }

    let mut watcher = Watcher::new(start, Purpose::Identify, limit, pace)?;
    let fate = watcher.fate().await?;
    let Identity::Repeats { after, period, shift, .. } = fate else { return Ok(fate) };
    if period > 1
        && topology.joins() != Joins::Dead
        && let Some(ship) = Spaceship::on(&watcher.board, period, pace).await?
    {
        // In a tube it may fly round and along at once, and so never come back.
        let lap = (shift == Point::default()).then_some(period as u64);
        return repeats(&ship.alone, after, ship.period, ship.shift, lap, pace).await;
    }
    repeats(&start.board, after, period, shift, None, pace).await
}

async fn repeats(
    board: &Board,
    after: usize,
    period: usize,
    shift: Point,
    lap: Option<u64>,
    pace: &Pace,
) -> Result<Identity> {
    let statistics = match after {
        0 => Some(measure(board.try_clone()?, period, shift, pace).await?),
        _ => None,
    };
    Ok(Identity::Repeats { after, period, shift, lap, statistics })
}
