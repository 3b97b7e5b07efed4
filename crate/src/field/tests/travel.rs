//! Single routes, large units, costs and blocked goals, against Dijkstra's algorithm.

use fastrand::Rng;

use super::plain::{Case, Place, assert_same, for_cases, goal};
use crate::base::geometry::Point;
use crate::base::memory;
use crate::cells::layers::Cell;
use crate::cells::topology::{Joins, Topology};
use crate::field::{CellCost, Field, Moves, Route, Travel, costs_of, route, route_over, set_costs};

fn point((x, y): Place) -> Point {
    Point::new(x as i64, y as i64)
}

fn places_of(route: &Route) -> Vec<Place> {
    route.cells.iter().map(|&[x, y]| (x as usize, y as usize)).collect()
}

impl Case {
    fn travel(&self, size: u8, closest: bool) -> Travel {
        Travel { size, closest, ..self.options.into() }
    }

    fn route(&self, travel: Travel, from: Place, to: Place) -> Option<Route> {
        route(&self.layers, self.joins, travel, point(from), point(to)).unwrap()
    }

    /// The same board with a wall wherever a unit of this size does not fit.
    fn for_size(&self, size: u8) -> Case {
        let mut layers = self.layers.try_clone().unwrap();
        let side = i64::from(size);
        for (x, y) in self.places() {
            if (0..side * side).any(|i| self.beside((x, y), i % side, i / side).is_none()) {
                layers.set(x, y, Cell::Wall).unwrap();
            }
        }
        Case { layers, ..*self }
    }

    /// What it costs to reach each cell from `start`, by relaxing every step until none helps.
    fn costs_from(&self, start: Place) -> Vec<f64> {
        let mut costs = vec![f64::INFINITY; self.places().len()];
        costs[self.index(start)] = 0.0;
        let mut waiting = std::collections::VecDeque::from([start]);
        while let Some((x, y)) = waiting.pop_front() {
            for (next, length) in self.steps((x, y)) {
                let cost = costs[self.index((x, y))] + f64::from(self.layers.weight(x, y)) * length;
                let within = self.options.limit.is_none_or(|limit| cost <= limit + 1e-9);
                if within && cost < costs[self.index(next)] - 1e-9 {
                    costs[self.index(next)] = cost;
                    waiting.push_back(next);
                }
            }
        }
        costs
    }

    /// Checks that each step is legal, and returns what they cost.
    fn price_of(&self, cells: &[Place]) -> f64 {
        let price = |pair: &[Place]| {
            let ways = self.steps(pair[0]).into_iter().filter(|&(to, _)| to == pair[1]);
            let length = ways.map(|(_, length)| length).reduce(f64::min).expect("a legal step");
            f64::from(self.layers.weight(pair[0].0, pair[0].1)) * length
        };
        cells.windows(2).map(price).sum()
    }

    fn gap(&self, one: Place, other: Place) -> i64 {
        let topology = Topology::finite(self.layers.width(), self.layers.height(), self.joins);
        let line = topology.unwrap().offset(point(one), point(other));
        if self.moves() != Moves::Six {
            return line.x * line.x + line.y * line.y;
        }
        let (width, height) = (self.layers.width() as i64, self.layers.height() as i64);
        let laps = |along: i64, size: i64| {
            let most = if self.joins == Joins::Torus { width.max(height) / size } else { 0 };
            (-most..=most).map(move |lap| along + lap * size)
        };
        let lengths = |x: i64| laps(line.y, height).map(move |y| x * x - x * y + y * y);
        laps(line.x, width).flat_map(lengths).min().unwrap()
    }
}

fn check_routes(case: &Case, size: u8, random: &mut Rng) {
    let (plain, from) = (case.for_size(size), case.anywhere(random));
    let costs = plain.costs_from(from);
    let cost = |place| costs[case.index(place)];
    for _ in 0..8 {
        let (to, closest) = (case.anywhere(random), random.bool());
        let ends = case.places().into_iter().filter(|&end| closest || end == to);
        let best = (ends.filter(|&end| cost(end).is_finite()))
            .map(|end| (case.gap(end, to), cost(end)))
            .min_by(|one, other| one.partial_cmp(other).unwrap());
        let found = case.route(case.travel(size, closest), from, to);
        assert_eq!(found.is_some(), best.is_some(), "{from:?} to {to:?}");
        if let Some((route, (gap, cost))) = found.zip(best) {
            let cells = places_of(&route);
            assert_eq!((cells[0], case.gap(cells[cells.len() - 1], to)), (from, gap));
            assert!(
                (route.cost - cost).abs() < 1e-6,
                "{from:?} to {to:?}: {}, not {cost}",
                route.cost
            );
            assert!((plain.price_of(&cells) - cost).abs() < 1e-6);
        }
    }
}

#[test]
fn routes_are_cheapest_and_end_as_near_as_can_be() {
    for_cases(400, |case, random| {
        check_routes(&case, random.choice([1, 1, 2, 3]).unwrap(), random)
    });
}

#[test]
fn jumps_miss_no_route() {
    for_cases(300, |_, random| {
        let mut case = Case::random_of_size(random.usize(1..100), random.usize(1..100), random);
        case.joins = Joins::Dead;
        case.layers.weights = None;
        case.options.moves = Some(Moves::Octile);
        case.options.cut_corners = false;
        check_routes(&case, 1, random);
    });
}

#[test]
fn a_short_route_looks_at_little_of_a_large_board() {
    for moves in [Moves::Four, Moves::Six, Moves::Eight, Moves::Octile] {
        let mut case = Case::open(4096, 4096, moves);
        case.layers.set(2008, 2005, Cell::Wall).unwrap();
        memory::set_limit(memory::used() + 100_000);
        assert!(case.route(case.travel(1, false), (2000, 2000), (2009, 2005)).is_some());
        assert!(case.route(case.travel(1, false), (2000, 2000), (2008, 2005)).is_none());
        assert!(case.route(case.travel(2, true), (2000, 2000), (2008, 2005)).is_some());
        memory::set_limit(memory::DEFAULT_LIMIT);
    }
}

#[test]
fn a_callers_costs_are_asked_for_once() {
    for_cases(100, |case, random| {
        let asked = std::cell::RefCell::new(std::collections::HashSet::new());
        let cost = |x, y| {
            assert!(asked.borrow_mut().insert((x, y)));
            CellCost {
                weight: case.layers.weight(x, y),
                blocked: case.beside((x, y), 0, 0).is_none(),
            }
        };
        let (from, to) = (case.anywhere(random), case.anywhere(random));
        let travel = case.travel(2, true);
        let size = (case.layers.width(), case.layers.height());
        let found = route_over(size, case.joins, &cost, travel, point(from), point(to));
        assert_eq!(found.unwrap(), case.route(travel, from, to));
    });
}

/// The hexagon whose middle is nearest to the point so far along a line.
fn hexagon_under(from: Place, to: Place, share: f64) -> Place {
    let along = |from: usize, to: usize| from as f64 + (to as f64 - from as f64) * share;
    let (x, y) = (along(from.0, to.0), along(from.1, to.1));
    let corners = [x.floor(), x.ceil()].map(|x| [(x, y.floor()), (x, y.ceil())]);
    let gap = |&(a, b): &(f64, f64)| (a - x).powi(2) - (a - x) * (b - y) + (b - y).powi(2);
    let nearest =
        corners.into_iter().flatten().min_by(|one, other| gap(one).total_cmp(&gap(other)));
    nearest.map(|(x, y)| (x as usize, y as usize)).unwrap()
}

#[test]
fn a_large_unit_heads_straight_for_its_goal_whatever_the_edges() {
    for edges in ["wrap", "klein x", "klein y", "cross-surface", "sphere", "wrap x+7", "wrap y-90"]
    {
        let asked = std::cell::Cell::new(0);
        let open = |_, _| {
            asked.set(asked.get() + 1);
            CellCost { weight: 1, blocked: false }
        };
        let travel = Travel { size: 30, ..Travel::default() };
        let (from, to) = (Point::new(1, 1), Point::new(211, 158));
        let found = route_over((633, 633), edges.parse().unwrap(), &open, travel, from, to);
        // No more than the unit sweeps over, with a cell to spare on each side.
        let swept = 32 * (found.unwrap().unwrap().cells.len() + 32);
        assert!(asked.get() <= swept, "{edges}: {} cells, not {swept}", asked.get());

        let tree = |x, y| CellCost { blocked: (x, y) == (211, 158), ..open(x, y) };
        let travel = Travel { closest: true, ..travel };
        asked.set(0);
        route_over((633, 633), edges.parse().unwrap(), &tree, travel, from, to).unwrap().unwrap();
        assert!(asked.get() < 633 * 633 / 4, "{edges}: {} cells on the way to a tree", asked.get());
    }
}

#[test]
fn a_unit_slides_along_a_smooth_route_without_touching_a_wall() {
    for_cases(300, |mut case, random| {
        if case.joins == Joins::Torus {
            case.joins = Joins::Dead;
        }
        case.options.cut_corners = false;
        let size = random.u8(1..=2);
        let (plain, travel) = (case.for_size(size), case.travel(size, true));
        let (from, to) = (case.anywhere(random), case.anywhere(random));
        let steps = case.route(travel, from, to).unwrap();
        let smooth = case.route(Travel { smooth: true, ..travel }, from, to).unwrap();
        assert_eq!((smooth.cost, smooth.cells[0]), (steps.cost, steps.cells[0]));
        assert_eq!(smooth.cells.last(), steps.cells.last());
        for line in places_of(&smooth).windows(2) {
            if plain.steps(line[0]).iter().any(|&(next, _)| next == line[1]) {
                continue;
            }
            for part in 0..=1000 {
                if case.moves() == Moves::Six {
                    let under = hexagon_under(line[0], line[1], f64::from(part as u32) / 1000.0);
                    assert!(under == from || plain.beside(under, 0, 0).is_some());
                    continue;
                }
                let under = |from: usize, to: usize| {
                    let at = from * (1000 - part) + to * part;
                    [at / 1000, at.div_ceil(1000)]
                };
                for x in under(line[0].0, line[1].0) {
                    for y in under(line[0].1, line[1].1) {
                        assert!((x, y) == from || plain.beside((x, y), 0, 0).is_some());
                    }
                }
            }
        }
    });
}

#[test]
fn smoothing_crosses_open_floor_but_not_mud() {
    for moves in [Moves::Four, Moves::Six, Moves::Eight, Moves::Octile] {
        let mut case = Case::open(40, 20, moves);
        let travel = Travel { smooth: true, ..case.travel(1, false) };
        assert_eq!(places_of(&case.route(travel, (1, 2), (37, 15)).unwrap()), [(1, 2), (37, 15)]);
        (0..19).for_each(|y| case.layers.weigh(20, y, 200).unwrap());
        let corners = places_of(&case.route(travel, (1, 2), (37, 15)).unwrap());
        assert!(corners.len() <= 5 && corners.iter().any(|&(_, y)| y == 19), "{corners:?}");
    }
}

fn field_for(case: &Case, travel: Travel, costs: Option<&[u8]>, to: Place) -> Field {
    Field::for_travel(&case.layers, case.joins, travel, costs, Some(&[goal(to, 0.0)])).unwrap()
}

#[test]
fn fields_take_a_size_and_costs() {
    for_cases(300, |mut case, random| {
        let (size, to) = (random.choice([1, 2, 3, 7]).unwrap(), case.anywhere(random));
        let travel = case.travel(size, false);
        let want = |case: &Case| case.for_size(size).dijkstra(&[goal(to, 0.0)]);
        assert_same(field_for(&case, travel, None, to).values(), &want(&case));

        let costs: Vec<u8> = case.places().iter().map(|_| random.u8(..30)).collect();
        let given = field_for(&case, travel, Some(&costs), to);
        set_costs(&mut case.layers, &costs).unwrap();
        assert_eq!(*costs_of(&case.layers).unwrap(), costs);
        assert_same(given.values(), &want(&case));
    });
}

#[test]
fn a_blocked_goal_attracts_as_if_it_could_be_entered() {
    for_cases(400, |case, random| {
        let to = case.anywhere(random);
        let mut seeds = vec![goal(to, 0.0)];
        for ((x, y), length) in case.steps(to) {
            seeds.push(goal((x, y), f64::from(case.layers.weight(x, y)) * length));
        }
        if seeds.len() > 1 {
            let field = field_for(&case, case.travel(1, true), None, to);
            assert_same(field.values(), &case.dijkstra(&seeds));
        }
    });
}

#[test]
fn a_buried_goal_attracts_to_the_nearest_floor() {
    let mut case = Case::open(9, 1, Moves::Four);
    (2..7).for_each(|x| case.layers.set(x, 0, Cell::Wall).unwrap());
    let ends = |x| {
        let field = field_for(&case, case.travel(1, true), None, (x, 0));
        [field.values()[0], field.values()[8]]
    };
    assert_eq!([ends(3), ends(4), ends(5)], [[3.0, f64::INFINITY], [4.0; 2], [f64::INFINITY, 3.0]]);
}

#[test]
fn rooms_past_the_limit_are_those_that_lifting_it_would_reach() {
    for_cases(200, |mut case, random| {
        case.options.limit = Some(random.f64() * 20.0);
        let (field, limited) = (case.gate_field(), case.dijkstra(&case.gates()));
        let past = field.past_limit(&case.layers).unwrap().unwrap();
        case.options.limit = None;
        let unlimited = case.dijkstra(&case.gates());
        for (cell, (x, y)) in case.places().into_iter().enumerate() {
            assert_eq!(past.get(x, y), unlimited[cell].is_finite() && !limited[cell].is_finite());
        }
        assert_eq!(case.gate_field().past_limit(&case.layers), Ok(None));
    });
}
