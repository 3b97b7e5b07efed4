//! The grid of bytes, the tree and the running sums, against a plain engine that takes one cell at a time.

use std::collections::BTreeMap;

use fastrand::Rng;
use num_bigint::BigUint;

use crate::ErrorCode;
use crate::base::budget::Budget;
use crate::base::geometry::{Point, Rect};
use crate::board::Board;
use crate::cells::layers::Cell;
use crate::cells::pattern::Pattern;
use crate::cells::topology::Joins;
use crate::engine::Engine;
use crate::format::{Format, ReadOptions};
use crate::rule::Rule;
use crate::rule::many::Family;

pub(crate) const NEAR_RULES: [&str; 11] = [
    "345/2/4",
    "/2/3",
    "23/2/4H",
    "12/1/5V",
    "2-a3/3-j4w/5",
    "345/26/256",
    "LifeHistory",
    "B36/S23Super",
    "B2/S34HHistory",
    "WireWorld",
    "Langtons-Ant",
];

/// By row, then column.
pub(crate) type Cells = BTreeMap<(i64, i64), u8>;

pub(crate) fn cells(board: &Board) -> Cells {
    board.states().unwrap().iter().map(|&(at, state)| ((at.y, at.x), state)).collect()
}

/// The plane, or a bounded board with some walls, with a soup in every state.
pub(crate) fn any_board(rng: &mut Rng, rule: &str) -> Board {
    let (width, height) = (rng.i64(1..40), rng.i64(1..40));
    let grid = rng.choice(["", "", ":P", ":T"]).unwrap();
    let size = if grid.is_empty() { String::new() } else { format!("{width},{height}") };
    let text = format!("x = 0, y = 0, rule = {rule}{grid}{size}\n!");
    // The grid may be smaller than Golly allows.
    let options = ReadOptions { lossy: true, ..ReadOptions::default() };
    let mut board = Board::parse(&text, &options).unwrap();
    let corner = if grid.is_empty() {
        Point::new(rng.i64(-70..9), rng.i64(-70..9))
    } else {
        Point::default()
    };
    let has_walls = !grid.is_empty() && rng.bool();
    for _ in 0..width * height / 2 {
        let at = corner + Point::new(rng.i64(0..width), rng.i64(0..height));
        match rng.u8(0..16) {
            0 if has_walls => board.set(at, Cell::Wall),
            0..8 => board.set_state(at, 1),
            _ => board.set_state(at, rng.u8(0..=board.rule().coding().last_state())),
        }
        .unwrap();
    }
    board
}

/// `board` gives only the rule, the edges and the walls.
fn plain_step(board: &Board, cells: &Cells) -> Cells {
    let automaton = board.rule().automaton().unwrap();
    let topology = board.topology();
    let state = |x, y| {
        let at = topology.resolve(Point::new(x, y));
        at.and_then(|at| cells.get(&(at.y, at.x))).copied().unwrap_or(0)
    };
    let next = |Point { x, y }| match &automaton.family {
        Family::Larger(larger) => {
            let way_up = if larger.is_triangular() && (x + y) % 2 != 0 { -1 } else { 1 };
            let fires =
                |&(dx, dy): &(i32, i32)| state(x + i64::from(dx), y + way_up * i64::from(dy)) == 1;
            match state(x, y) {
                own @ 0..=1
                    if larger.lives(own == 1, larger.neighbours().filter(fires).count()) =>
                {
                    1
                }
                0 => 0,
                own => ((usize::from(own) + 1) % automaton.states) as u8,
            }
        }
        _ => {
            automaton
                .next(&std::array::from_fn(|i| state(x + i as i64 % 3 - 1, y + i as i64 / 3 - 1)))
                .0
        }
    };
    let range = board.rule().range() as i64;
    let around =
        |&(y, x): &(i64, i64)| Rect::new(x - range, y - range, 2 * range + 1, 2 * range + 1);
    let area = if topology.is_bounded() {
        topology.rect()
    } else {
        cells.keys().map(around).reduce(Rect::union).unwrap_or_default()
    };
    let open = crate::cells::pattern::squares::points(area)
        .filter(|&at| board.get(at).unwrap() != Cell::Wall);
    open.map(|at| ((at.y, at.x), next(at))).filter(|&(_, state)| state != 0).collect()
}

/// Runs in slices of any length, with an edit now and then.
fn check_run(rng: &mut Rng, rule: &str, most_generations: u32) {
    let mut board = any_board(rng, rule);
    let mut expected = cells(&board);
    for _ in 0..3 {
        board.force(rng.choice([None, Some(Engine::Tiles), Some(Engine::HashLife)]).unwrap());
        let generations = rng.u32(1..=most_generations);
        let mut left = generations.into();
        while left != BigUint::ZERO {
            board.advance(&mut left, &mut Budget::new(1 << rng.u32(8..24))).unwrap();
        }
        (0..generations).for_each(|_| expected = plain_step(&board, &expected));
        assert!(cells(&board) == expected, "{rule} at generation {}", board.generation());
        if rng.bool() {
            board.set_state(Point::default(), 1).unwrap();
            expected.insert((0, 0), 1);
        }
    }
}

#[test]
fn rules_of_range_1_agree_with_the_plain_engine() {
    let mut rng = Rng::with_seed(1);
    for rule in NEAR_RULES {
        (0..5).for_each(|_| check_run(&mut rng, rule, 9));
    }
}

#[test]
fn every_neighbourhood_of_a_longer_range_agrees_with_the_plain_engine() {
    let mut rng = Rng::with_seed(2);
    for shape in "MNC2BD+X*#HA3L".chars().cycle().take(42) {
        let (range, states) = (rng.u8(1..4), rng.choice([2, 2, 5]).unwrap());
        let rule = format!("R{range},C{states},S1-{},B{range}-{},N{shape}", 2 * range, range + 1);
        check_run(&mut rng, &rule, 2);
    }
}

#[test]
fn squares_agree_with_the_plain_engine_where_counts_pass_a_byte() {
    let mut rng = Rng::with_seed(4);
    let rules = [
        "R5,C0,M1,S34..58,B34..45,NM",
        "R4,C2,S0-9,20-80,B1-3,30-40",
        "R6,C4,S20-60,B30-50",
        "R10,C2,S40-440,B60-254",
        "R10,C2,S254-440,B255-440",
        "R10,C2,S40-300,B60-255",
    ];
    for rule in rules {
        check_run(&mut rng, rule, 1);
        let text = format!("x = 0, y = 0, rule = {rule}:T70,24\n!");
        let mut board = Board::parse(&text, &Default::default()).unwrap();
        board.randomize(Rect::new(0, 0, 50, 24), 0.62, 1).unwrap();
        let expected = plain_step(&board, &cells(&board));
        board.tick(1u32).unwrap();
        assert!(cells(&board) == expected, "{rule}");
    }
}

#[test]
fn a_square_under_b0_agrees_with_the_plain_engine_at_even_generations() {
    let text = "x = 0, y = 0, rule = R4,C2,S0-9,20-60,B0-3,30-40:T70,24\n!";
    let mut board = Board::parse(text, &Default::default()).unwrap();
    board.randomize(Rect::new(0, 0, 50, 24), 0.4, 1).unwrap();
    // The odd generation between them is shown inverted.
    let expected = plain_step(&board, &plain_step(&board, &cells(&board)));
    board.tick(2u32).unwrap();
    assert!(!expected.is_empty() && cells(&board) == expected);
}

#[test]
fn a_pattern_outgrows_its_grid_of_bytes() {
    for rule in ["/2/3", "R2,C3,S1-4,B1-2"] {
        let mut board =
            Board::parse(&format!("x = 2, y = 1, rule = {rule}\n2A!"), &Default::default())
                .unwrap();
        board.force(Some(Engine::Tiles));
        let generations = 44 / board.rule().range();
        let expected = (0..generations).fold(cells(&board), |cells, _| plain_step(&board, &cells));
        board.tick(generations).unwrap();
        assert!(cells(&board) == expected, "{rule}");
        assert!(expected.keys().any(|&(y, _)| y > 40), "{rule}");
    }
}

#[test]
fn far_jumps_end_where_single_steps_would() {
    let far = BigUint::from(3u32) << 80u32;
    // A signal goes round this ring in 6 generations.
    for grid in ["", ":T9,9"] {
        let text = format!("x = 4, y = 3, rule = WireWorld{grid}\n.BA$C2.C$.2C!");
        let mut board = Board::parse(&text, &Default::default()).unwrap();
        let expected = plain_step(&board, &cells(&board));
        board.tick(&far + 1u32).unwrap();
        assert_eq!(cells(&board), expected);
    }
    let mut ship =
        Board::parse("x = 2, y = 2, rule = BriansBrain\nBA$BA!", &Default::default()).unwrap();
    ship.tick(far.clone()).unwrap();
    assert_eq!((ship.bounds().unwrap().x, ship.population()), (far.into(), 4u32.into()));
}

#[test]
fn the_odd_states_of_history_follow_its_two_state_rule() {
    let soup = Rect::new(0, 0, 24, 24);
    let run = |rule: &str| {
        let mut board = Board::holding(Pattern::default(), Rule::parse(rule).unwrap()).unwrap();
        board.randomize(soup, 0.4, 7).unwrap();
        board.tick(50u32).unwrap();
        (board.live().unwrap().to_vec(), board.population(), board.bounds())
    };
    assert!(run("B36/S23History") == run("B36/S23") && run("LifeSuper") == run("Life"));
}

#[test]
fn states_survive_each_format_that_takes_them() {
    let mut rng = Rng::with_seed(3);
    for rule in NEAR_RULES.into_iter().chain(["R2,C9,S2-4,B3,N#"]).cycle().take(48) {
        let board = any_board(&mut rng, rule);
        let has_walls = board.bounded("Walls").is_ok_and(|board| board.layers().has_walls());
        for format in Format::ALL {
            let takes_them = format == Format::Json
                || !has_walls && matches!(format, Format::Rle | Format::Macrocell);
            // `save` refuses most files under Larger than Life, for Golly's sake.
            let lossy = takes_them && board.rule().larger().is_some();
            let Ok(text) = (if lossy { board.save_lossy(format) } else { board.save(format) })
            else {
                assert!(!takes_them, "{rule} as {format:?}");
                continue;
            };
            assert!(takes_them || cells(&board).values().all(|&state| state == 1));
            if takes_them {
                let again =
                    Board::parse(&text, &ReadOptions { lossy, ..Default::default() }).unwrap();
                assert!(
                    again.save(Format::Json) == board.save(Format::Json),
                    "{rule} as {format:?}"
                );
                assert_eq!(again.warnings(), [""; 0]);
            }
        }
    }
}

#[test]
fn a_new_rule_keeps_the_states_that_it_has_and_loses_the_rest_only_if_told_to() {
    for (from, to, expected, loses) in [
        ("LifeHistory", "LifeSuper", &[1, 2, 3, 4, 5, 6][..], false),
        ("LifeHistory", "/2/9", &[1, 2, 3, 4, 5, 6], false),
        ("LifeHistory", "Life", &[1, 1, 1], true),
        ("/2/9", "WireWorld", &[1, 2, 3, 3, 3, 3], true),
        ("/2/9", "Life", &[1; 6], true),
    ] {
        let mut board =
            Board::parse(&format!("x = 6, y = 1, rule = {from}\nABCDEF!"), &Default::default())
                .unwrap();
        let refusal = board.set_rule(Rule::parse(to).unwrap()).err();
        assert_eq!(refusal.map(|error| error.code()), loses.then_some(ErrorCode::Lossy));
        board.set_rule_lossy(Rule::parse(to).unwrap()).unwrap();
        assert_eq!(cells(&board).into_values().collect::<Vec<_>>(), expected, "{from} to {to}");
    }
}

#[test]
fn triangles_point_the_same_way_wherever_the_origin_moves() {
    let mut still = Board::unbounded().unwrap();
    still.set_rule(Rule::parse("R2,C2,S5-10,B7-9,NL").unwrap()).unwrap();
    still.randomize(Rect::new(0, 0, 20, 20), 0.5, 1).unwrap();
    let start = still.try_clone().unwrap();
    still.tick(4u32).unwrap();
    assert!(still.population() > 100u32.into());
    for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let mut moved = start.try_clone().unwrap();
        moved.bound(Rect::new(-30 - x, -30 - y, 90, 90), Joins::Dead).unwrap();
        moved.tick(2u32).unwrap();
        moved.set_rule(Rule::parse("R2,C2,S5-10,B7-9,NL").unwrap()).unwrap();
        moved.bound(Rect::new(1, 0, 85, 85), Joins::Torus).unwrap();
        moved.tick(1u32).unwrap();
        moved.unbound().unwrap();
        moved.tick(1u32).unwrap();
        let back = moved.live().unwrap().into_iter().map(|at| at - Point::new(29 + x, 30 + y));
        assert_eq!(back.collect::<Vec<_>>(), still.live().unwrap(), "{x}, {y}");
    }
}

#[test]
fn a_wall_from_costs_clears_the_mark_under_it() {
    let mut board = Board::new(3, 1).unwrap();
    board.set_rule(Rule::parse("LifeHistory").unwrap()).unwrap();
    board.set((1, 0), Cell::Live).unwrap();
    board.tick(1u32).unwrap();
    assert_eq!(board.states().unwrap(), [(Point::new(1, 0), 2)]);
    board.set_costs(&[1, 0, 1]).unwrap();
    board.set_rule(Rule::parse("WireWorld").unwrap()).unwrap();
    assert_eq!((board.states().unwrap(), board.get((1, 0))), (vec![], Ok(Cell::Wall)));

    let stored = r#"{"lifegate":2,"rule":"WireWorld","generation":"1","width":3,"height":1,
        "live":"bo!","walls":"bo!","digits":[{"worth":1,"cells":"o!","x":1,"y":0}]}"#;
    let opened = super::parse(stored);
    assert_eq!((opened.states().unwrap(), opened.get((1, 0))), (vec![], Ok(Cell::Wall)));
}
