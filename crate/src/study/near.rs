//! Which cells lie near which, on the plane or over a board's joined edges.

use hashbrown::HashMap;

use super::bounds;
use crate::base::geometry::Point;
use crate::cells::topology::{Joins, Topology};

/// Things, by number, that have been joined into sets.
pub struct Sets(Vec<usize>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The lowest number in its set.
    pub fn first(&mut self, mut thing: usize) -> usize {
        while self.0[thing] != thing {
            self.0[thing] = self.0[self.0[thing]];
            thing = self.0[thing];
        }
        thing
    }

    /// Says whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.first(a), self.first(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }

    /// The members of each set, in order.
    pub fn members(&mut self) -> Vec<Vec<usize>> {
        let mut sets = vec![Vec::new(); self.0.len()];
        for thing in 0..self.0.len() {
            sets[self.first(thing)].push(thing);
        }
        sets.retain(|members| !members.is_empty());
        sets
    }
}

/// The cells within `radius` of `centre`, itself included.
pub fn around(centre: Point, radius: i64) -> impl Iterator<Item = Point> {
    let span = -radius..=radius;
    span.clone().flat_map(move |y| span.clone().map(move |x| centre + Point::new(x, y)))
}

/// Cells, each with the number of the thing that claims it.
pub struct Claims {
    owners: HashMap<Point, usize>,
    topology: Topology,
}

impl Claims {
    pub fn new(topology: Topology, capacity: usize) -> Self {
        Self { owners: HashMap::with_capacity(capacity), topology }
    }

    fn cell(&self, at: Point) -> Point {
        self.topology.resolve(at).unwrap_or(at)
    }

    /// Says whether the cell was free.
    pub fn claim(&mut self, at: Point, owner: usize) -> bool {
        self.owners.try_insert(self.cell(at), owner).is_ok()
    }

    /// Joins `owner` with all who claim a cell within `radius` of `at`. Says whether any was apart.
    pub fn join_near(&self, at: Point, radius: i64, owner: usize, sets: &mut Sets) -> bool {
        let others = around(at, radius).filter_map(|near| self.owners.get(&self.cell(near)));
        others.fold(false, |joined, &other| sets.join(owner, other) | joined)
    }
}

/// Moves some of a board's cells beyond its joined edges, so that they all lie together.
pub fn unwrap(cells: &mut [Point], topology: Topology) {
    let Some(&first) = cells.first() else { return };
    match topology.joins() {
        Joins::Dead => {}
        Joins::Torus => {
            close_widest_gap(cells.iter_mut().map(|at| &mut at.x).collect(), topology.width());
            close_widest_gap(cells.iter_mut().map(|at| &mut at.y).collect(), topology.height());
        }
        _ => {
            let nearest: Vec<_> =
                cells.iter().map(|&at| first + topology.offset(first, at)).collect();
            let [now, then] = [&*cells, &nearest[..]].map(|all| bounds(all.iter().copied()));
            if then.width + then.height < now.width + now.height {
                cells.copy_from_slice(&nearest);
            }
        }
    }
}

/// Moves the places that come before their widest gap round to after the others.
fn close_widest_gap(places: Vec<&mut i64>, lap: Option<i64>) {
    let Some(lap) = lap else { return };
    let mut sorted: Vec<i64> = places.iter().map(|place| **place).collect();
    sorted.sort_unstable();
    let before = std::iter::once(sorted[sorted.len() - 1] - lap).chain(sorted.iter().copied());
    let gaps = sorted.iter().zip(before).map(|(&place, before)| (place - before, place));
    let first = gaps.max().map_or(0, |(_, place)| place);
    places.into_iter().filter(|place| **place < first).for_each(|place| *place += lap);
}
