use super::plain::{Case, Place, for_cases, goal};
use crate::base::geometry::Point;
use crate::cells::layers::Cell;
use crate::field::{GateField, Goal, Moves, Routes};

/// Checks that each step is legal and shortest, and that every way of asking gives that step.
fn check_routes(case: &Case, goals: &[Goal], routes: &Routes) {
    let values = case.dijkstra(goals);
    let (flow, regions) = (routes.flow().unwrap(), routes.regions().unwrap());
    for (cell, (x, y)) in case.places().into_iter().enumerate() {
        let [across, down] = flow[cell].map(i64::from);
        match routes.next(x, y) {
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
            let nearest = routes.nearest(x, y);
            assert_eq!(nearest.map_or(-1, |end| case.index(end) as i32), regions[cell]);
            let steps =
                std::iter::successors(nearest.and(Some((x, y))), |&(x, y)| routes.next(x, y));
            let steps: Vec<_> = steps.map(|(x, y)| [x as u32, y as u32]).collect();
            assert_eq!(routes.path(x, y).unwrap().as_deref(), nearest.and(Some(&*steps)));
        }
    }
}

#[test]
fn steps_paths_and_regions_agree_and_are_shortest() {
    for_cases(300, |case, random| {
        let goals = if random.bool() { case.gates() } else { case.random_goals(random) };
        case.field(Some(&goals)).follow(|routes| check_routes(&case, &goals, routes));
    });
}

#[test]
fn both_kinds_of_field_break_ties_alike() {
    for_cases(200, |case, random| {
        let mut field = GateField::default();
        let gates = field.refresh(&case.layers, case.edges, case.options).unwrap();
        case.field(None).follow(|routes| {
            assert_eq!(gates.regions().unwrap(), &*routes.regions().unwrap());
            let (x, y) = case.anywhere(random);
            let point = |(x, y): Place| Point::new(x as i64, y as i64);
            let at = point((x, y));
            assert_eq!(gates.next(at).unwrap(), routes.next(x, y).map(point));
            assert_eq!(gates.nearest(at).unwrap(), routes.nearest(x, y).map(point));
            assert_eq!(gates.path(at).unwrap().as_deref(), routes.path(x, y).unwrap().as_deref());
        });
    });
}

#[test]
fn regions_follow_an_edit() {
    let mut case = Case::open(5, 1, Moves::Four);
    case.layers.set(0, 0, Cell::Gate).unwrap();
    let mut field = GateField::default();
    let distances = field.refresh(&case.layers, case.edges, case.options).unwrap();
    assert_eq!(distances.regions().unwrap(), [0; 5]);
    case.layers.set(3, 0, Cell::Gate).unwrap();
    field.touch(3, 0);
    let distances = field.refresh(&case.layers, case.edges, case.options).unwrap();
    assert_eq!(distances.regions().unwrap(), [0, 0, 3, 3, 3]);
}

#[test]
fn routes_on_open_floor_keep_to_the_straight_line() {
    for moves in [Moves::Four, Moves::Eight, Moves::Octile] {
        for (gate_x, gate_y) in [(0, 0), (70, 45)] {
            let case = Case::open(121, 90, moves);
            let field = case.field(Some(&[goal((gate_x, gate_y), 0.0)]));
            for (x, y) in case.places().into_iter().step_by(7) {
                let from_gate = |x: f64, y: f64| (x - gate_x as f64, y - gate_y as f64);
                let (across, down) = from_gate(x as f64, y as f64);
                let most = if across == 0.0 || down == 0.0 { 0.0 } else { 3.5 };
                for &[on_x, on_y] in
                    field.follow(|routes| routes.path(x, y)).unwrap().unwrap().iter()
                {
                    let (on_x, on_y) = from_gate(on_x.into(), on_y.into());
                    let astray = (on_x * down - on_y * across).abs() / across.hypot(down).max(1.0);
                    assert!(astray <= most, "{moves:?} from {x},{y} strays {astray}");
                }
            }
        }
    }
}
