use fastrand::Rng;
use num_bigint::BigUint;

use super::*;
use crate::base::budget::Budget;
use crate::base::hexagon::HexSymmetry;
use crate::board::tests::parse;
use crate::cells::layers::Cell;
use crate::cells::topology::Joins;

const R_PENTOMINO: &str = "b2o$2o$bo!";
const GLIDER: &str = "bo$2bo$3o!";
const PULSAR: &str = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
const SHUTTLE: &str = "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!";
/// One glider leaves, and the other hits a block 300,000 cells away.
const LATE_HIT: &str = "3o$o$bo18$21bo$22bo$20b3o299998$300020b2o$300020b2o!";

/// Such as "2 xs4_33, 1 xp2_7".
fn tally(board: &Board) -> String {
    let row =
        |kind: &ObjectKind| format!("{} {}", kind.count, kind.apgcode.as_deref().unwrap_or("?"));
    board.census(100_000).unwrap().kinds.iter().map(row).collect::<Vec<_>>().join(", ")
}

fn identity(board: &Board) -> Identity {
    board.identify(100_000).unwrap()
}

/// When it starts to repeat, its period and shift, and its lap.
fn motion(board: &Board) -> (usize, usize, (i64, i64), Option<u64>) {
    match identity(board) {
        Identity::Repeats { after, period, shift, lap, .. } => {
            (after, period, (shift.x, shift.y), lap)
        }
        other => panic!("{other:?}"),
    }
}

fn statistics(board: &Board) -> Statistics {
    match identity(board) {
        Identity::Repeats { statistics: Some(statistics), .. } => statistics,
        other => panic!("{other:?}"),
    }
}

fn holding(cells: impl IntoIterator<Item = Point>, rule: &str) -> Board {
    let mut board = parse(&format!("x = 0, y = 0, rule = {rule}\n!"));
    cells.into_iter().for_each(|at| board.set(at, Cell::Live).unwrap());
    board
}

fn blocks(side: i64) -> Board {
    let lines = || (0..3 * side).filter(|line| line % 3 < 2);
    holding(lines().flat_map(|y| lines().map(move |x| Point::new(x, y))), "Life")
}

fn after(text: &str, generations: impl Into<BigUint>) -> Board {
    let mut board = parse(text);
    board.tick(generations).unwrap();
    board
}

#[test]
fn the_r_pentomino_leaves_the_same_however_far_its_gliders_have_flown() {
    let want = "8 xs4_33, 6 xq4_153, 4 xp2_7, 4 xs6_696, 1 xs5_253, 1 xs6_356, 1 xs7_2596";
    assert_eq!(tally(&parse(R_PENTOMINO)), want);
    assert_eq!(parse(R_PENTOMINO).census(2000).unwrap().generation, 1103u32.into());
    for power in [12u32, 40, 60, 200] {
        let generation = BigUint::from(1u32) << power;
        let board = after(R_PENTOMINO, generation.clone());
        assert_eq!(tally(&board), want);
        assert_eq!(board.census(1).unwrap().generation, generation);
    }
}

#[test]
fn objects_count_apart_unless_they_need_each_other() {
    for (text, want) in [
        ("2ob2o$2ob2o!", "2 xs4_33"),
        ("2ob2o$2ob2o2$2ob2o$2ob2o!", "4 xs4_33"),
        ("3o$bo!", "4 xp2_7"),
        ("7o!", "4 xs6_696"),
        ("2o$2o2$4o$o2bo!", "1 xs10_32qr"),
        ("o2bo$4o2$4o$o2bo!", "1 xs12_raar"),
        ("2o$2o$2b2o$2b2o!", "1 xp2_318c"),
        ("10o!", "1 xp15_4r4z4r4"),
        ("bo2bo$o$o3bo$4o3$bo2bo$o$o3bo$4o!", "2 xq4_6frc"),
        ("bo4bo$2bo4bo$3o2b3o!", "2 xq4_153"),
        ("2o2b3o$2o!", "1 xp2_7, 1 xs4_33"),
        ("2o!", ""),
    ] {
        assert_eq!(tally(&parse(text)), want, "{text}");
    }
    assert_eq!(tally(&parse(PULSAR)), format!("1 {PULSAR}"));
    for phase in 0..30u32 {
        assert_eq!(tally(&after(SHUTTLE, phase)), "1 xp30_w33z8kqrqk8zzzw33", "{phase}");
    }
}

#[test]
fn a_bounded_board_is_counted_round_its_edges() {
    let mut torus = parse(&format!("x = 3, y = 3, rule = B3/S23:T12,9\n{GLIDER}"));
    for _ in 0..50 {
        assert_eq!(tally(&torus), "1 xq4_153");
        torus.tick(1u32).unwrap();
    }
    // The edge keeps a cell from being born above the table, as a block would.
    let mut walled = parse("4o$o2bo3b2o$7b2o!");
    walled.bound(Rect::new(-1, 0, 12, 6), Joins::Dead).unwrap();
    assert_eq!(tally(&walled), "1 ?, 1 xs4_33");
}

/// The plain check: what the census says is where it says, and stays so.
#[test]
fn the_objects_of_any_soup_account_for_every_cell_for_ever() {
    for seed in 0..25 {
        let mut board = parse("o!");
        board.randomize(Rect::new(0, 0, 16, 16), 0.5, seed).unwrap();
        let census = board.census(100_000).unwrap();
        board.tick(census.generation).unwrap();
        let laps = Rng::with_seed(seed).i64(1..1 << 20);
        board.tick(120 * laps as u64).unwrap();
        let mut unexplained = board.live().unwrap().to_vec();
        let mut population = 0;
        for ObjectKind { apgcode, sightings, .. } in &census.kinds {
            for Sighting { area, shift, period } in sightings {
                let periods = 120 * laps / *period as i64;
                let area = area.moved_by(Point::new(shift.x * periods, shift.y * periods));
                unexplained.retain(|&at| !area.contains(at));
                let mut object = parse(apgcode.as_ref().unwrap());
                for _ in 0..*period {
                    population += object.live().unwrap().len() * 120 / period;
                    object.tick(1u32).unwrap();
                }
            }
        }
        assert_eq!(unexplained, [], "seed {seed}");
        for _ in 0..120 {
            population -= board.live().unwrap().len();
            board.tick(1u32).unwrap();
        }
        assert_eq!(population, 0, "seed {seed}");
    }
}

#[test]
fn a_pattern_is_not_settled_while_a_spaceship_is_on_its_way_to_something() {
    let late = identity(&parse(LATE_HIT));
    assert!(matches!(late, Identity::Meets { meeting: 1_199_900.0..1_200_000.0, .. }), "{late:?}");

    let near = parse("3o$o$bo18$21bo$22bo$20b3o998$1020b2o$1020b2o!");
    assert!(matches!(identity(&near), Identity::Repeats { after: 3980..4000, period: 4, .. }));
    let missing = parse("3o$o$bo18$21bo$22bo$20b3o998$1050b2o$1050b2o!");
    assert_eq!(identity(&missing), Identity::Scatters { after: 0 });
}

#[test]
fn a_gun_that_fires_at_a_far_eater_does_not_grow_for_ever() {
    let gun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
               10bo5bo7bo$11bo3bo$12b2o!";
    assert!(matches!(identity(&parse(gun)), Identity::Grows { period: 30, .. }));
    let mut board = parse(gun);
    let far = 100_000_000;
    for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        board.set(Point::new(far + 14 + x, far + y), Cell::Live).unwrap();
    }
    assert_eq!(board.identify(300), Ok(Identity::Unknown { after: 300 }));
}

#[test]
fn distance_and_size_are_no_reason_to_fail_or_to_mislead() {
    for power in [60u32, 900] {
        let glider = after(GLIDER, BigUint::from(1u32) << power);
        assert_eq!(motion(&glider), (0, 4, (1, 1), None));
    }
    assert_eq!(identity(&parse("20000000o!")), Identity::TooLarge { after: 0 });
}

#[test]
fn statistics_have_the_known_figures() {
    let figures = |text: &str| {
        let it = statistics(&parse(text));
        let populations = it.least_population..=it.greatest_population;
        let volatility = it.volatility.map_or("-".into(), |share| format!("{share:.2}"));
        format!(
            "{} {:.2} {volatility} {} {populations:?}",
            it.apgcode.unwrap(),
            it.heat,
            it.modulus.unwrap()
        )
    };
    assert_eq!(figures(PULSAR), format!("{PULSAR} 42.67 0.73 3 48..=72"));
    assert_eq!(figures(GLIDER), "xq4_153 4.00 - 2 5..=5");
    assert_eq!(figures("3o!"), "xp2_7 4.00 0.80 1 3..=3");
    assert_eq!(figures("2o$2o!"), "xs4_33 0.00 0.00 1 4..=4");
    assert_eq!(figures("2o48b2o$2o48b2o!"), "xs8_33yzy533 0.00 0.00 1 8..=8");
}

#[test]
fn a_click_picks_one_object_from_a_crowd() {
    let board = parse("2ob2o3b3o$2ob2o!");
    let picked =
        |x, y| object_at(&board, Point::new(x, y)).unwrap().map(|it| it.live().unwrap().to_vec());
    assert_eq!(
        picked(4, 1).unwrap(),
        [(3, 0), (4, 0), (3, 1), (4, 1)].map(|(x, y)| Point::new(x, y))
    );
    assert_eq!(picked(9, 1).unwrap().len(), 3);
    assert_eq!(picked(20, 20), None);
}

#[test]
fn marks_are_looked_through_and_other_states_are_not_named() {
    assert_eq!(tally(&parse("x = 3, y = 3, rule = LifeHistory\n.C$2.A$3A!")), "1 xq4_153");
    let ship = parse("x = 2, y = 2, rule = BriansBrain\nBA$BA!");
    let refusal = ship.census(100).unwrap_err().to_string();
    assert!(refusal.starts_with("Objects cannot be told apart"), "{refusal}");
}

#[test]
fn a_study_takes_slices_of_any_size() {
    for text in [GLIDER, "6bo$2o$bo3b3o!", R_PENTOMINO] {
        let mut task = identify(&parse(text), 10_000).unwrap();
        let mut slices = std::iter::repeat_with(|| task.resume(&mut Budget::new(1)).unwrap());
        assert_eq!(slices.find_map(|identity| identity), Some(identity(&parse(text))));
    }
    assert_eq!(identity(&parse("6bo$2o$bo3b3o!")), Identity::Dies { after: 130 });
    assert_eq!(identity(&parse(R_PENTOMINO)), Identity::Scatters { after: 1103 });
}

#[test]
fn an_array_of_blocks_is_counted_in_slices_that_follow_its_size() {
    assert_eq!(tally(&blocks(5)), "25 xs4_33");
    let [few, many] = [25, 100].map(|side| {
        let (mut task, mut slices) = (census(&blocks(side), 1000).unwrap(), 1);
        loop {
            let Some(census) = task.resume(&mut Budget::new(1_000_000)).unwrap() else {
                slices += 1;
                continue;
            };
            assert_eq!((census.kinds.len(), census.kinds[0].count as i64), (1, side * side));
            break slices;
        }
    });
    assert!((8 * few..=20 * few).contains(&many), "{few} slices, then {many}");
}

/// The plain way to part a still life: try every set of its islands.
fn most_parts(islands: &[Vec<Point>], rule: &str) -> usize {
    let is_still = |set: usize| {
        let chosen = (0..islands.len()).filter(|island| set >> island & 1 == 1);
        let mut board = holding(chosen.flat_map(|island| islands[island].clone()), rule);
        let before = board.live().unwrap();
        board.tick(1u32).unwrap();
        board.live().unwrap() == before
    };
    let still: Vec<_> = (1..1 << islands.len()).filter(|&set| is_still(set)).collect();
    let mut most = vec![None; 1 << islands.len()];
    most[0] = Some(0);
    for set in 1..most.len() {
        let parts = still.iter().filter(|&&part| part & !set == 0);
        most[set] = parts.filter_map(|part| most[set ^ part]).max().map(|rest: usize| rest + 1);
    }
    most[most.len() - 1].unwrap_or(0)
}

#[test]
fn crowded_still_lifes_come_apart_as_far_as_they_can() {
    // Any cell of a few islands survives, and three cells around a dead one are a birth.
    let (rule, mut random, mut tried) = ("B3/S012345678", Rng::with_seed(1), 0);
    while tried < 40 {
        let island = |place: i64| {
            let corner = Point::new(place % 3 * 3, place / 3 * 3);
            let shapes: [&[(i64, i64)]; 4] = [
                &[(0, 0), (1, 0), (0, 1), (1, 1)],
                &[(0, 0), (1, 0)],
                &[(0, 0), (0, 1)],
                &[(1, 1)],
            ];
            shapes[random.usize(..4)].iter().map(|&at| corner + at.into()).collect::<Vec<_>>()
        };
        let islands: Vec<_> = (0..6).map(island).collect();
        let mut board = holding(islands.concat(), rule);
        board.tick(1u32).unwrap();
        if board.population() == islands.concat().len().into() {
            let counted: usize = board.census(1).unwrap().kinds.iter().map(|kind| kind.count).sum();
            assert_eq!(counted, most_parts(&islands, rule), "{board}");
            tried += 1;
        }
    }
}

#[test]
fn hexagonal_objects_have_one_code_however_they_lie() {
    let mut kinds = 0;
    for seed in 0..4 {
        let mut soup = holding([], "B2/S34H");
        soup.randomize(Rect::new(0, 0, 24, 24), 0.4, seed).unwrap();
        let (cells, want) = (soup.live().unwrap(), tally(&soup));
        for symmetry in HexSymmetry::all() {
            let turned = holding(cells.iter().map(|&at| symmetry.apply(at)), "B2/S34H");
            assert_eq!(tally(&turned), want, "seed {seed}, {symmetry:?}");
        }
        kinds += want.matches('_').count();
    }
    assert!(kinds > 4);
    for symmetry in HexSymmetry::all() {
        let pair = holding([(0, 0), (1, 0)].map(|at| symmetry.apply(at.into())), "B2/S34H");
        let Statistics { apgcode, modulus, .. } = statistics(&pair);
        assert_eq!((apgcode.unwrap().as_str(), modulus), ("xp2_3", Some(2)));
    }
}

#[test]
fn a_glider_is_a_glider_on_any_board_that_brings_it_round() {
    for (grid, lap) in [
        ("T60,60", Some(240)),
        ("T12,9", Some(144)),
        ("T1000,999", Some(3_996_000)),
        ("K10*,10", Some(80)),
        ("T10+5,10", Some(80)),
        ("T10,0", None),
    ] {
        let mut board = parse(&format!("x = 3, y = 3, rule = B3/S23:{grid}\n{GLIDER}"));
        for _ in 0..12 {
            let (after, period, (x, y), found) = motion(&board);
            assert_eq!((after, period, x.abs(), y.abs(), found), (0, 4, 1, 1, lap), "{grid}");
            assert_eq!(statistics(&board).apgcode.unwrap(), "xq4_153");
            assert!(grid.len() > 7 || lap.is_none() || tally(&board) == "1 xq4_153", "{grid}");
            board.tick(3u32).unwrap();
        }
    }
    let on_torus =
        |cells: &str| motion(&parse(&format!("x = 0, y = 0, rule = Life:T20,20\n{cells}")));
    let half_a_lap_apart =
        "#CXRLE Pos=-9,-9\nx = 13, y = 13, rule = Life:T20,20\nbo$2bo$3o8$11bo$12bo$10b3o!";
    assert_eq!(motion(&parse(half_a_lap_apart)), (0, 4, (1, 1), Some(40)));
    assert_eq!(on_torus("3o!"), (0, 2, (0, 0), None));
    assert_eq!(on_torus("bo5bo$2bo$3o!"), (1, 4, (1, 1), Some(80)));
}
