//! One search from all the gates, against one search for each.

use std::collections::VecDeque;

use super::gates::one_queue;
use super::matrix::{GATE, INF};
use super::{Matrix, Trace};
use crate::Result;
use crate::base::geometry::Point;

/// The plot goes on to this many gates, however few the board has.
const PLOTTED_GATES: usize = 10;

/// Searches from `gate` alone, and tells `visit` each cell that it reaches and how far that is.
/// Other gates are floor to it, as they are to a search that knows of only one.
fn search_from(gate: Point, rooms: &Matrix, mut visit: impl FnMut(Point, i32)) {
    let mut distances = rooms.clone();
    rooms.find(GATE).filter(|&other| other != gate).for_each(|other| distances[other] = INF);
    let mut queue = VecDeque::from([gate]);
    while let Some(at) = queue.pop_front() {
        for near in rooms.beside(at) {
            if distances[near] == INF {
                distances[near] = distances[at] + 1;
                visit(near, distances[near]);
                queue.push_back(near);
            }
        }
    }
}

/// Each step lets both methods write one room: the single queue in `together`, and the search
/// per gate in `apart`. The table `search` says which search, from 1, last came to each cell.
///
/// The steps follow the search per gate, which never has fewer rooms to write.
pub(super) fn trace(before: &Matrix) -> Trace {
    let rival = one_queue(before);
    let mut rival_writes = rival.steps_on("write");
    let mut rooms = before.clone();
    let mut trace = Trace::start(before, &["together", "apart"]);
    for (search, gate) in (1..).zip(before.find(GATE)) {
        trace.write("search", gate, search);
        search_from(gate, before, |at, distance| {
            if let Some(step) = rival_writes.next() {
                trace.write("together", step.at, step.value);
            }
            let line = match rooms[at] {
                INF => "first",
                known if distance < known => "nearer",
                _ => "wasted",
            };
            rooms[at] = rooms[at].min(distance);
            trace.write("apart", at, rooms[at]);
            trace.write("search", at, search);
            trace.step(line, at, distance);
        });
    }
    trace.done()
}

/// Rooms written by each method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    pub together: usize,
    pub apart: usize,
}

/// The work among `board`'s walls with one gate, two gates and so on: the board's own first, and
/// then new ones, each in the room farthest from those before.
pub fn work_by_gates(board: &Matrix) -> Result<Vec<Work>> {
    let own: Vec<_> = board.as_rooms()?.find(GATE).collect();
    let mut rooms = board.clone();
    own.iter().for_each(|&gate| rooms[gate] = INF);

    let mut farthest = rooms.find(INF).next();
    let mut series = Vec::new();
    for index in 0..own.len().max(PLOTTED_GATES) {
        let Some(gate) = own.get(index).copied().or(farthest) else { break };
        rooms[gate] = GATE;
        let filled = one_queue(&rooms);
        let mut work = Work { together: filled.steps_on("write").count(), apart: 0 };
        rooms.find(GATE).for_each(|gate| search_from(gate, &rooms, |_, _| work.apart += 1));
        series.push(work);
        farthest = filled.steps_on("write").last().map(|step| step.at);
        farthest = farthest.or_else(|| rooms.find(INF).next());
    }
    Ok(series)
}
