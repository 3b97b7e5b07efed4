//! Life with and without edges, on a set of live cells.

use hashbrown::HashMap;

use super::matrix::around;
use super::rules::Fate;
use super::{Matrix, Trace};
use crate::base::geometry::Point;

/// Long enough for a glider to cross a board of six cells and come back round.
const GENERATIONS: i32 = 24;

/// One generation of the set method, with `place` saying where a neighbour lies, if anywhere.
/// Fills the tables `counts` and `next`.
fn advance(
    live: &[Point],
    place: &dyn Fn(Point) -> Option<Point>,
    trace: &mut Trace,
) -> Vec<Point> {
    // Cells in the order first counted, which is how JavaScript and Python walk a map.
    let mut counted = Vec::new();
    let mut counts = HashMap::new();
    for &at in live {
        for near in around(at).filter_map(place) {
            let count = counts.entry(near).or_insert(0);
            if *count == 0 {
                counted.push(near);
            }
            *count += 1;
            trace.write("counts", near, *count);
        }
        trace.step("tally", at, 0);
    }
    let mut next = Vec::new();
    for at in counted {
        let fate = Fate::of(live.contains(&at), counts[&at]);
        if fate.lives() {
            next.push(at);
            trace.write("next", at, 1);
        }
        trace.step(fate.line(), at, counts[&at]);
    }
    next
}

/// One generation on the plane, a step for each live cell and then for each counted one.
pub(super) fn live_set(board: &Matrix) -> Trace {
    let mut trace = Trace::start(board, &[]);
    advance(&board.find(1).collect::<Vec<_>>(), &Some, &mut trace);
    trace.done()
}

/// One step a generation, of the live cells in the tables `dead`, `wrap` and `plane`.
pub(super) fn three_edges(board: &Matrix) -> Trace {
    let rect = board.rect();
    let dead = |at: Point| rect.contains(at).then_some(at);
    let wrap =
        |at: Point| Some(Point::new(at.x.rem_euclid(rect.width), at.y.rem_euclid(rect.height)));
    let worlds: [(_, &dyn Fn(Point) -> Option<Point>); 3] =
        [("dead", &dead), ("wrap", &wrap), ("plane", &Some)];

    let mut trace = Trace::default();
    let mut sets = worlds.map(|_| board.find(1).collect::<Vec<_>>());
    for generation in 0..=GENERATIONS {
        for ((table, place), live) in worlds.iter().zip(&mut sets) {
            if generation > 0 {
                live.iter().for_each(|&at| trace.remove(table, at));
                *live = advance(live, place, &mut Trace::default());
            }
            live.iter().for_each(|&at| trace.write(table, at, 1));
        }
        let line = if generation == 0 { "start" } else { "generation" };
        trace.step(line, Point::default(), generation);
    }
    trace.done()
}
