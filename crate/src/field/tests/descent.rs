use super::plain::{Case, Place, assert_same, for_cases, goal};
use crate::base::geometry::Point;
use crate::cells::layers::Cell;
use crate::field::{Descent, Field, GateField, Goal, Moves};

/// Checks that each step is legal and shortest, and that every way of asking gives that step.
fn check_routes(case: &Case, goals: &[Goal], descent: &Descent) {
    let values = case.dijkstra(goals);
    let (flow, regions) = (descent.flow().unwrap(), descent.regions().unwrap());
    for (cell, (x, y)) in case.places().into_iter().enumerate() {
        let [across, down] = flow[cell].map(i64::from);
        match descent.next(x, y) {
            Some(next) => {
                let weight = f64::from(case.layers.weight(x, y));
                let left = values[cell] - values[case.index(next)];
                let fits = |(to, length): (Place, f64)| {
                    to == next && (left - weight * length).abs() < 1e-6
                };
                assert!(case.steps((x, y)).into_iter().any(fits), "{x},{y} to {next:?}");
                assert_eq!(case.beside((x, y), across, down), Some(next));
                assert_eq!(regions[cell], regions[case.index(next)]);
            }
            None if values[cell].is_finite() => {
                assert!(goals.contains(&goal((x, y), values[cell])));
                assert_eq!((flow[cell], regions[cell]), ([0, 0], cell as i32));
            }
            None => assert_eq!((flow[cell], regions[cell]), ([0, 0], -1)),
        }
        if cell % 23 == 0 {
            let nearest = descent.nearest(x, y);
            assert_eq!(nearest.map_or(-1, |end| case.index(end) as i32), regions[cell]);
            let steps =
                std::iter::successors(nearest.and(Some((x, y))), |&(x, y)| descent.next(x, y));
            let steps: Vec<_> = steps.map(|(x, y)| [x as u32, y as u32]).collect();
            assert_eq!(descent.path(x, y).unwrap().as_deref(), nearest.and(Some(&*steps)));
        }
    }
}

#[test]
fn steps_paths_and_regions_agree_and_are_shortest() {
    for_cases(300, |case, random| {
        let goals = if random.bool() { case.gates() } else { case.random_goals(random) };
        case.field(Some(&goals)).follow(|descent| check_routes(&case, &goals, descent));
    });
}

#[test]
fn both_kinds_of_field_break_ties_alike() {
    for_cases(200, |case, random| {
        let mut field = GateField::default();
        let gates = field.refresh(&case.layers, case.joins, case.options).unwrap();
        case.field(None).follow(|descent| {
            assert_eq!(gates.regions().unwrap(), &*descent.regions().unwrap());
            let (x, y) = case.anywhere(random);
            let point = |(x, y): Place| Point::new(x as i64, y as i64);
            let at = point((x, y));
            assert_eq!(gates.next(at).unwrap(), descent.next(x, y).map(point));
            assert_eq!(gates.nearest(at).unwrap(), descent.nearest(x, y).map(point));
            assert_eq!(gates.path(at).unwrap().as_deref(), descent.path(x, y).unwrap().as_deref());
        });
    });
}

#[test]
fn regions_follow_an_edit() {
    let mut case = Case::open(5, 1, Moves::Four);
    case.layers.set(0, 0, Cell::Gate).unwrap();
    let mut field = GateField::default();
    let distances = field.refresh(&case.layers, case.joins, case.options).unwrap();
    assert_eq!(distances.regions().unwrap(), [0; 5]);
    case.layers.set(3, 0, Cell::Gate).unwrap();
    field.touch(3, 0);
    let distances = field.refresh(&case.layers, case.joins, case.options).unwrap();
    assert_eq!(distances.regions().unwrap(), [0, 0, 3, 3, 3]);
}

#[test]
fn routes_on_open_floor_keep_to_the_straight_line() {
    for moves in [Moves::Four, Moves::Six, Moves::Eight, Moves::Octile] {
        for (gate_x, gate_y) in [(0, 0), (70, 45)] {
            let case = Case::open(121, 90, moves);
            let field = case.field(Some(&[goal((gate_x, gate_y), 0.0)]));
            for (x, y) in case.places().into_iter().step_by(7) {
                let from_gate = |x: f64, y: f64| (x - gate_x as f64, y - gate_y as f64);
                let (across, down) = from_gate(x as f64, y as f64);
                let most = if across == 0.0 || down == 0.0 { 0.0 } else { 3.5 };
                for &[on_x, on_y] in
                    field.follow(|descent| descent.path(x, y)).unwrap().unwrap().iter()
                {
                    let (on_x, on_y) = from_gate(on_x.into(), on_y.into());
                    let astray = (on_x * down - on_y * across).abs() / across.hypot(down).max(1.0);
                    assert!(astray <= most, "{moves:?} from {x},{y} strays {astray}");
                }
            }
        }
    }
}

#[test]
fn a_mix_adds_its_shares_and_steps_to_the_lowest_neighbour() {
    let mut case = Case::open(6, 1, Moves::Four);
    case.layers.set(4, 0, Cell::Wall).unwrap();
    let (west, east) =
        (case.field(Some(&[goal((0, 0), 0.0)])), case.field(Some(&[goal((3, 0), 0.0)])));
    let mix = Field::mix(&[(&west, 1.0), (&east, 3.0)]).unwrap();
    assert_same(mix.values(), &[9.0, 7.0, 5.0, 3.0, f64::NAN, f64::INFINITY]);
    assert_eq!(mix.path((1, 0)).unwrap().unwrap(), [[1, 0], [2, 0], [3, 0]]);
    assert_eq!(mix.flow().unwrap(), [[1, 0], [1, 0], [1, 0], [0, 0], [0, 0], [0, 0]]);
    assert_eq!(mix.regions().unwrap(), [3, 3, 3, 3, -1, -1]);
    assert_eq!(mix.farthest(), Some(Point::new(0, 0)));
    assert_eq!(mix.downhill((1, 0)).unwrap(), [Point::new(2, 0)]);
    let other_moves = Case::open(6, 1, Moves::Six).field(None);
    assert!(Field::mix(&[(&west, 1.0), (&other_moves, 1.0)]).is_err() && mix.get((6, 0)).is_err());
}
