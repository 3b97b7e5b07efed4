use fastrand::Rng;

use super::plain::{Case, assert_same, for_cases, goal, values_of};
use crate::cells::layers::{Cell, Layers};
use crate::cells::topology::Joins;
use crate::field::filling::{Filling, Marks};
use crate::field::obstacles::Obstacles;
use crate::field::{FillOptions, GateField, Lattice, Moves, Values, bit_wave};
use crate::generate::{maze, soup};

#[track_caller]
fn assert_right(field: &GateField, case: &Case) {
    let want = case.dijkstra(&case.gates());
    assert_same(&values_of(field), &want);
    assert_eq!(field.farthest(), want.into_iter().filter(|v| v.is_finite()).reduce(f64::max));
}

#[test]
fn inner_cells_are_found_without_dividing() {
    for (width, height) in
        [(1, 5), (2, 5), (3, 3), (4, 2), (7, 9), (64, 4), (1 << 24, 4), (8191, 8191)]
    {
        let lattice = Lattice::new(width, height, Joins::Dead, FillOptions::default()).unwrap();
        let near_ends = |size: usize| (0..size.min(4)).chain(size.saturating_sub(4)..size);
        for (x, y) in near_ends(width).flat_map(|x| near_ends(height).map(move |y| (x, y))) {
            let inner = x > 0 && y > 0 && x < width - 1 && y < height - 1;
            assert_eq!(lattice.is_inner(lattice.cell(x, y)), inner, "{x},{y} of {width}×{height}");
        }
        assert!(!lattice.is_inner(lattice.cells() + 1));
    }
}

#[test]
fn a_fill_matches_dijkstra() {
    for_cases(1000, |case, _| assert_right(&case.gate_field(), &case));
}

#[test]
fn large_fills_match_dijkstra() {
    // Tall enough for several bands of rows.
    let (width, height) = (131, 403);
    let scattered = |density| soup(width, height, density, 1).unwrap();
    // Long walls on open floor leave the sweeps unfinished, with routes that turn many times.
    let mut combs = scattered(0.0);
    for x in (40..width).step_by(60) {
        (0..height - 9).for_each(|y| combs.set(x, y + x / 60 % 2 * 9, true));
    }
    let corridors = maze(width, height, 1).unwrap().walls.unwrap();
    for walls in [scattered(0.015), scattered(0.25), combs, corridors] {
        for (moves, gates) in [
            (Moves::Four, 1),
            (Moves::Four, 5000),
            (Moves::Six, 1),
            (Moves::Eight, 2),
            (Moves::Octile, 1),
        ] {
            let (mut case, mut random) = (Case::open(width, height, moves), Rng::with_seed(gates));
            case.layers.walls = Some(walls.try_clone().unwrap());
            for _ in 0..gates {
                let (x, y) = case.anywhere(&mut random);
                case.layers.set(x, y, Cell::Gate).unwrap();
            }
            assert_right(&case.gate_field(), &case);
        }
    }
}

#[test]
fn tiles_of_bits_match_dijkstra_at_any_size_and_density() {
    for seed in 0..200 {
        let random = &mut Rng::with_seed(seed);
        let mut case = Case::open(random.usize(40..140), random.usize(30..70), Moves::Four);
        let (width, height) = (case.layers.width(), case.layers.height());
        case.layers.walls = Some(soup(width, height, random.f64() / 2.0, seed).unwrap());
        for kind in [Cell::Live, Cell::Gate] {
            for _ in 0..random.choice([1, 2, 9, 500]).unwrap() {
                let (x, y) = case.anywhere(random);
                case.layers.set(x, y, kind).unwrap();
            }
        }
        let (mut values, gates) = (vec![7; width * height], case.layers.gates.as_ref().unwrap());
        let obstacles = Obstacles { layers: &case.layers, live_blocks: true };
        assert_eq!(bit_wave::fill(&mut values, obstacles, gates), Ok(true));
        let whole = |value: f64| if value.is_nan() { -1 } else { value as i32 };
        let want: Vec<_> = case.dijkstra(&case.gates()).into_iter().map(whole).collect();
        assert_eq!(values, want, "seed {seed}");
    }
}

#[test]
fn distances_on_both_sides_of_fifteen_bits_are_right() {
    // One corridor winds over the board, from a square of four rooms.
    let mut case = Case::open(255, 257, Moves::Four);
    for (x, y) in case.places().into_iter().filter(|&(_, y)| y % 2 == 1) {
        let is_door = x == (if y % 4 == 1 { 254 } else { 0 }) || (x, y) == (253, 1);
        case.layers.set(x, y, if is_door { Cell::Empty } else { Cell::Wall }).unwrap();
    }
    for (gate, farthest) in [((254, 2), 32_766), ((254, 1), 32_767), ((254, 0), 32_768)] {
        case.layers.gates = None;
        case.layers.set(gate.0, gate.1, Cell::Gate).unwrap();
        let field = case.gate_field();
        assert_eq!(field.farthest(), Some(farthest.into()));
        assert_right(&field, &case);
    }
}

#[test]
fn every_option_matches_dijkstra_across_bands_of_rows() {
    for seed in 0..150 {
        let random = &mut Rng::with_seed(seed);
        let (width, height) = (random.choice([1, 3, 16, 21]).unwrap(), random.usize(257..700));
        let case = Case::random_of_size(width, height, random);
        assert_right(&case.gate_field(), &case);
        let goals = case.random_goals(random);
        assert_same(case.field(Some(&goals)).values(), &case.dijkstra(&goals));
    }
}

#[test]
fn boards_without_cells_have_empty_fields() {
    for (width, height) in [(0, 0), (0, 3), (3, 0)] {
        let case = Case::open(width, height, Moves::Four);
        assert_eq!(case.gate_field().values(), Values::Whole(&[]));
        assert_eq!(case.gate_field().farthest(), None);
        assert_eq!(case.field(None).flee(1.2).unwrap().values(), [0.0; 0]);
    }
}

#[test]
fn sweeps_match_dijkstra_among_few_walls() {
    for_cases(300, |case, random| {
        let mut case = Case::open(case.layers.width(), random.usize(1..80), Moves::Four);
        // Walls come in short runs, whose shadows are wider than a cell.
        for _ in 0..case.places().len() / 250 {
            let (x, y) = case.anywhere(random);
            for x in x..case.layers.width().min(x + 5) {
                case.layers.set(x, y, Cell::Wall).unwrap();
            }
        }
        for _ in 0..random.choice([1, 2, 9, 200]).unwrap() {
            let (x, y) = case.anywhere(random);
            case.layers.set(x, y, Cell::Gate).unwrap();
        }
        assert_right(&case.gate_field(), &case);
    });
}

#[test]
fn goals_start_from_their_own_values() {
    for_cases(500, |case, random| {
        let goals = case.random_goals(random);
        assert_same(case.field(Some(&goals)).values(), &case.dijkstra(&goals));
        assert_same(case.field(None).values(), &case.dijkstra(&case.gates()));
    });
}

#[test]
fn fleeing_makes_a_goal_of_every_reached_cell() {
    for_cases(300, |mut case, random| {
        let chase = case.field(Some(&case.random_goals(random)));
        let before = chase.values().to_vec();
        let strength = random.choice([0.0, 0.5, 1.2, 3.0]).unwrap();
        case.options.limit = None;
        let reached = |place| before[case.index(place)].is_finite();
        let places = case.places().into_iter().filter(|&place| reached(place));
        let goals: Vec<_> = places.map(|at| goal(at, -strength * before[case.index(at)])).collect();
        assert_same(chase.flee(strength).unwrap().values(), &case.dijkstra_within(&goals, reached));
    });
}

/// Changes a few cells or weights, and returns where.
fn edit(case: &mut Case, random: &mut Rng) -> Vec<(usize, usize)> {
    let mut edited = Vec::new();
    for _ in 0..random.choice([1, 1, 2, 6, 100]).unwrap() {
        let (mut x, mut y) = case.anywhere(random);
        if let Some(gate) = random.choice(case.gates()).filter(|_| random.u8(..8) == 0) {
            (x, y) = (gate.at.x as usize, gate.at.y as usize);
        }
        let cells = [Cell::Empty, Cell::Empty, Cell::Wall, Cell::Wall, Cell::Live, Cell::Gate];
        match random.u8(..if case.layers.weights.is_some() { 2 } else { 40 }) {
            0 => case.layers.weigh(x, y, random.u8(1..5)).unwrap(),
            _ => case.layers.set(x, y, random.choice(cells).unwrap()).unwrap(),
        }
        edited.push((x, y));
    }
    edited
}

#[test]
fn a_refresh_after_edits_matches_dijkstra() {
    for_cases(200, |mut case, random| {
        let mut field = case.gate_field();
        for _ in 0..6 {
            edit(&mut case, random).into_iter().for_each(|(x, y)| field.touch(x, y));
            if random.u8(..5) == 0 {
                field.refill();
            }
            field.refresh(&case.layers, case.joins, case.options).unwrap();
            assert_right(&field, &case);
        }
    });
}

/// With no budget there is no fill to fall back on, so this tries the repair alone.
#[test]
fn a_repair_of_any_size_gives_the_values_of_a_fill() {
    for_cases(400, |mut case, random| {
        let lattice = case.field(None).lattice();
        let (marks, options) = (Marks::<f64>::of_gates(), case.options);
        let mut values = vec![0.0; lattice.cells()];
        let mut touched: Vec<u32> = (0..lattice.cells() as u32).collect();
        for _ in 0..6 {
            let mut filling =
                Filling::new(lattice, &mut values, &case.layers, marks, options.limit);
            let obstacles = Obstacles { layers: &case.layers, live_blocks: options.live_blocks };
            assert!(filling.repair(obstacles, &touched, usize::MAX).unwrap());
            let repaired: Vec<_> = values.iter().map(|&value| marks.read(value)).collect();
            assert_same(&repaired, &values_of(&case.gate_field()));
            touched = edit(&mut case, random).into_iter().map(|at| case.index(at) as u32).collect();
        }
    });
}

/// A wall that the field is not told about shows whether it looked at the whole board.
#[test]
fn small_changes_and_limited_refills_leave_the_far_side_alone() {
    for limit in [None, Some(5.0)] {
        let mut case = Case::open(200, 200, Moves::Four);
        case.options.limit = limit;
        case.layers.set(10, 10, Cell::Gate).unwrap();
        let mut field = case.gate_field();
        case.layers.set(199, 199, Cell::Wall).unwrap();
        case.layers.set(12, 12, Cell::Wall).unwrap();
        field.touch(12, 12);
        field.refresh(&case.layers, case.joins, case.options).unwrap();
        let is_blocked = |field: &GateField, at| values_of(field)[case.index(at)].is_nan();
        assert!(is_blocked(&field, (12, 12)) && !is_blocked(&field, (199, 199)));
        field.refill();
        field.refresh(&case.layers, case.joins, case.options).unwrap();
        assert_eq!(is_blocked(&field, (199, 199)), limit.is_none());
    }
}

#[test]
fn one_field_follows_changes_of_size_and_options() {
    let (mut field, mut random) = (GateField::default(), Rng::with_seed(1));
    for _ in 0..100 {
        let case = Case::random(&mut random);
        field.invalidate();
        field.touch(0, 0);
        field.refresh(&case.layers, case.joins, case.options).unwrap();
        assert_right(&field, &case);
    }
    field.invalidate();
    field.refresh(&Layers::new(0, 0).unwrap(), Joins::Dead, FillOptions::default()).unwrap();
    assert_eq!(values_of(&field), [0.0; 0]);
}
