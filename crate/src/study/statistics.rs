//! The figures of a still life, oscillator or spaceship, taken over one period.

use hashbrown::HashMap;

use super::apgcode::{SPELLING, Speller};
use super::near::unwrap;
use super::orbit::OrbitFinder;
use super::pace::Pace;
use super::specimen::has_objects;
use super::symmetries::Symmetries;
use super::{LOOK, need_room, normalised};
use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory;
use crate::board::Board;
use crate::cells::topology::Topology;

/// What sets one periodic pattern apart from another.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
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
    /// The cells of an oscillator that change.
    #[serde(skip)]
    pub rotor: Vec<Point>,
    /// Those that stay in one live state.
    #[serde(skip)]
    pub stator: Vec<Point>,
}

/// For a board that comes back after `period` generations, moved by `shift`.
pub async fn measure(
    mut board: Board,
    period: usize,
    shift: Point,
    pace: &Pace,
) -> Result<Statistics> {
    let (moves, topology) = (shift != Point::default(), board.topology());
    let symmetries = has_objects(board.rule()).then(|| Symmetries::of(board.rule()));
    let mut before = sorted_cells(&board)?;
    let first = shape_of(&before, topology);
    let mut all = Statistics { least_population: usize::MAX, ..Statistics::default() };
    let (mut speller, mut changes) = (Speller::default(), 0);
    // The state that each cell was first seen in, and in how many phases it has that.
    let mut lives = HashMap::new();
    for generation in 1..=period {
        pace.tick(&mut board, 1).await?;
        let cells = sorted_cells(&board)?;
        changes += before.len();
        for &(at, state) in &cells {
            match before.binary_search_by_key(&at, |&(at, _)| at) {
                Ok(index) => changes -= usize::from(before[index].1 == state),
                Err(_) => changes += 1,
            }
            if !moves {
                memory::make_room_in(&mut lives)?;
                let (first, phases) = lives.entry(at).or_insert((state, 0));
                *phases += usize::from(*first == state);
            }
            pace.spend(5 * LOOK).await;
        }
        all.least_population = all.least_population.min(cells.len());
        all.greatest_population = all.greatest_population.max(cells.len());
        if let Some(symmetries) = &symmetries {
            let shape = shape_of(&cells, topology);
            speller.consider(&shape, symmetries);
            let is_back = || symmetries.orientations(&shape).any(|turned| turned == first);
            if all.modulus.is_none() && shape.len() == first.len() && is_back() {
                all.modulus = Some(generation);
            }
            pace.spend(SPELLING * cells.len() as u64).await;
        }
        before = cells;
    }

    for (at, (_, phases)) in lives {
        if phases == period { &mut all.stator } else { &mut all.rotor }.push(at);
    }
    all.rotor.sort_unstable();
    all.stator.sort_unstable();
    all.heat = changes as f64 / period as f64;
    let ever_live = all.rotor.len() + all.stator.len();
    all.volatility = (!moves).then(|| all.rotor.len() as f64 / ever_live as f64);
    all.apgcode = speller.code(period, moves, first.len());
    // An apgcode says what the cells do on the plane.
    if all.apgcode.is_some() && topology != Topology::PLANE {
        let (orbit, _) = OrbitFinder::new(board.rule(), period, pace)?.orbit(&first).await?;
        let does_the_same = orbit.is_some_and(|it| (it.period(), it.shift) == (period, shift));
        all.apgcode.take_if(|_| !does_the_same);
    }
    Ok(all)
}

/// In one piece, if it lies across a joined edge.
fn shape_of(cells: &[(Point, u8)], topology: Topology) -> Vec<Point> {
    let mut cells: Vec<_> = cells.iter().map(|&(at, _)| at).collect();
    unwrap(&mut cells, topology);
    normalised(cells).0
}

fn sorted_cells(board: &Board) -> Result<Vec<(Point, u8)>> {
    let mut cells = board.states()?;
    // This list, the last, the first, and one that is being turned.
    need_room(4 * size_of_val(&cells[..]))?;
    cells.sort_unstable();
    Ok(cells)
}
