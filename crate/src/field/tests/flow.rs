//! The flow of a whole field against each cell's own step, and the steps that are not the best.

use fastrand::Rng;

use super::plain::{Case, for_cases, goal};
use crate::cells::topology::Joins;
use crate::field::{Descent, Field, Moves, UNPRICED};

#[track_caller]
fn assert_flows_as_it_steps(field: &Field) {
    let (fast, plain) = (field.flow().unwrap(), field.follow(|descent| descent.flow()).unwrap());
    let wrong = (0..plain.len()).find(|&cell| fast[cell] != plain[cell]);
    assert_eq!(wrong.map(|cell| field.lattice().place(cell)), None, "{:?}", field.lattice());
}

#[test]
fn flow_is_each_cells_step() {
    for_cases(400, |case, random| {
        let field = case.field(Some(&case.random_goals(random)));
        assert_flows_as_it_steps(&field);
        assert_flows_as_it_steps(&field.flee(1.2).unwrap());
    });
}

#[test]
fn flow_takes_the_longest_leaps_too() {
    for seed in 0..16 {
        let random = &mut Rng::with_seed(seed);
        let (width, height) = random.choice([(600, 20), (20, 600), (290, 280)]).unwrap();
        let case = Case::random_of_size(width, height, random);
        assert_flows_as_it_steps(&case.field(Some(&[goal(case.anywhere(random), 0.0)])));
    }
    for (moves, corner) in [(Moves::Four, (0, 0)), (Moves::Octile, (299, 289))] {
        assert_flows_as_it_steps(&Case::open(300, 290, moves).field(Some(&[goal(corner, 0.0)])));
    }
}

#[test]
fn flow_caps_a_very_long_leg_as_a_step_does() {
    for joins in [Joins::Dead, Joins::Torus] {
        for (width, height) in [(70_000, 3), (3, 34_000)] {
            let case = Case { joins, ..Case::open(width, height, Moves::Four) };
            assert_flows_as_it_steps(&case.field(Some(&[goal((1, 1), 0.0)])));
        }
    }
}

#[test]
fn downhill_lists_every_lower_neighbour_from_best_to_worst() {
    for_cases(100, |case, _| {
        let values = case.dijkstra(&case.gates());
        let value = |place| values[case.index(place)];
        case.field(None).follow(|descent| {
            for (x, y) in case.places().into_iter().filter(|&place| value(place).is_finite()) {
                let listed = descent.downhill(x, y);
                assert_eq!(listed.first().copied(), descent.next(x, y));
                let mut lower = case.steps((x, y));
                lower.retain(|&(to, _)| value(to) < value((x, y)));
                assert!(lower.iter().all(|(to, _)| listed.contains(to)));
                let weight = f64::from(case.layers.weight(x, y));
                let price = |place| {
                    let ways = lower.iter().filter(|(to, _)| *to == place);
                    ways.map(|&(to, length)| value(to) + weight * length).reduce(f64::min).unwrap()
                };
                assert!(listed.is_sorted_by(|&one, &other| price(one) <= price(other) + 1e-6));
            }
        });
    });
}

#[test]
fn unpriced_values_lead_to_the_lowest_neighbour() {
    for_cases(100, |case, random| {
        let field = case.field(None);
        let values: Vec<f64> = field.values().iter().map(|value| value * random.f64()).collect();
        let value = |place| values[case.index(place)];
        let descent = Descent {
            lattice: field.lattice(),
            value: &|cell| values[cell],
            weight: &|_| UNPRICED,
        };
        for (x, y) in case.places() {
            let lowest = case.steps((x, y)).into_iter().map(|(to, _)| value(to)).reduce(f64::min);
            let here = value((x, y));
            assert_eq!(
                descent.next(x, y).map(value),
                lowest.filter(|&low| low < here && here < 1e99)
            );
        }
    });
}
