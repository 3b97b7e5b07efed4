//! Which cells lie near which, on the plane or round a board that wraps.

use hashbrown::HashMap;

use crate::base::geometry::Point;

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
    /// The size of a board that wraps.
    lap: Option<Point>,
}

impl Claims {
    pub fn new(lap: Option<Point>, capacity: usize) -> Self {
        Self { owners: HashMap::with_capacity(capacity), lap }
    }

    fn wrapped(&self, at: Point) -> Point {
        self.lap.map_or(at, |lap| Point::new(at.x.rem_euclid(lap.x), at.y.rem_euclid(lap.y)))
    }

    /// Says whether the cell was free.
    pub fn claim(&mut self, at: Point, owner: usize) -> bool {
        self.owners.try_insert(self.wrapped(at), owner).is_ok()
    }

    /// Joins `owner` with all who claim a cell within `radius` of `at`. Says whether any was apart.
    pub fn join_near(&self, at: Point, radius: i64, owner: usize, sets: &mut Sets) -> bool {
        let others = around(at, radius).filter_map(|near| self.owners.get(&self.wrapped(near)));
        others.fold(false, |joined, &other| sets.join(owner, other) | joined)
    }
}

/// Moves cells by whole laps so that they lie together, and not at both ends of the board.
pub fn unwrap(cells: &mut [Point], lap: Point) {
    let first_x = after_widest_gap(cells.iter().map(|at| at.x).collect(), lap.x);
    let first_y = after_widest_gap(cells.iter().map(|at| at.y).collect(), lap.y);
    for at in cells {
        at.x += if at.x < first_x { lap.x } else { 0 };
        at.y += if at.y < first_y { lap.y } else { 0 };
    }
}

fn after_widest_gap(mut places: Vec<i64>, lap: i64) -> i64 {
    places.sort_unstable();
    let before = std::iter::once(places[places.len() - 1] - lap).chain(places.iter().copied());
    let gaps = places.iter().zip(before).map(|(&place, before)| (place - before, place));
    gaps.max().map_or(0, |(_, place)| place)
}
