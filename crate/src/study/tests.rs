use fastrand::Rng;
use num_bigint::BigUint;

use super::*;
use crate::base::budget::Budget;
use crate::board::Board;
use crate::board::tests::parse;
use crate::cells::layers::Cell;
use crate::cells::topology::Joins;

const R_PENTOMINO: &str = "b2o$2o$bo!";
const GLIDER: &str = "bo$2bo$3o!";
const PULSAR: &str = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
const SHUTTLE: &str = "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!";
/// One glider leaves, and the other hits a block 300,000 cells away.
const LATE_HIT: &str = "3o$o$bo18$21bo$22bo$20b3o299998$300020b2o$300020b2o!";

fn census_within(board: &Board, limit: usize) -> Result<Census> {
    CensusTaker::new(board, limit)?.resume(&mut Budget::unlimited()).map(Option::unwrap)
}

/// Such as "2 xs4_33, 1 xp2_7".
fn tally(board: &Board) -> String {
    let row =
        |kind: &ObjectKind| format!("{} {}", kind.count, kind.apgcode.as_deref().unwrap_or("?"));
    census_within(board, 100_000).unwrap().kinds.iter().map(row).collect::<Vec<_>>().join(", ")
}

fn identify(board: &Board) -> (Identity, Obstacle) {
    let mut search = Identifier::new(board, 100_000).unwrap();
    (search.resume(&mut Budget::unlimited()).unwrap().unwrap(), search.obstacle())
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
    assert_eq!(census_within(&parse(R_PENTOMINO), 2000).unwrap().generation, 1103u32.into());
    for power in [12u32, 40, 60, 200] {
        let generation = BigUint::from(1u32) << power;
        let board = after(R_PENTOMINO, generation.clone());
        assert_eq!(tally(&board), want);
        assert_eq!(census_within(&board, 1).unwrap().generation, generation);
    }
}

#[test]
fn objects_count_apart_unless_they_need_each_other() {
    for (text, want) in [
        ("2ob2o$2ob2o!", "2 xs4_33"),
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
        let census = census_within(&board, 100_000).unwrap();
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
    let (identity, obstacle) = identify(&parse(LATE_HIT));
    assert!(matches!(identity, Identity::Unknown { .. }));
    assert!(matches!(obstacle, Obstacle::Meeting(1_199_900..1_200_000)), "{obstacle:?}");

    let near = parse("3o$o$bo18$21bo$22bo$20b3o998$1020b2o$1020b2o!");
    assert!(matches!(identify(&near).0, Identity::Repeats { after: 3980..4000, period: 4, .. }));
    let missing = parse("3o$o$bo18$21bo$22bo$20b3o998$1050b2o$1050b2o!");
    assert_eq!(identify(&missing).0, Identity::Scatters { after: 0 });
}

#[test]
fn a_gun_that_fires_at_a_far_eater_does_not_grow_for_ever() {
    let gun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
               10bo5bo7bo$11bo3bo$12b2o!";
    assert!(matches!(identify(&parse(gun)).0, Identity::Grows { period: 30, .. }));
    let mut board = parse(gun);
    let far = 100_000_000;
    for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        board.set(Point::new(far + 14 + x, far + y), Cell::Live).unwrap();
    }
    let mut search = Identifier::new(&board, 300).unwrap();
    assert_eq!(search.resume(&mut Budget::unlimited()), Ok(Some(Identity::Unknown { after: 300 })));
}

#[test]
fn distance_and_size_are_no_reason_to_fail_or_to_mislead() {
    for power in [60u32, 900] {
        let glider = after(GLIDER, BigUint::from(1u32) << power);
        let shift = Point::new(1, 1);
        assert_eq!(identify(&glider).0, Identity::Repeats { after: 0, period: 4, shift });
    }
    assert_eq!(identify(&parse("20000000o!")), (Identity::Unknown { after: 0 }, Obstacle::Size));
}

#[test]
fn portraits_have_the_known_figures() {
    let portrait = |text: &str| {
        let board = parse(text);
        let Identity::Repeats { period, shift, .. } = identify(&board).0 else { panic!("{text}") };
        let mut sitting = Sitting::new(&board, period, shift).unwrap();
        let mut slices = std::iter::repeat_with(|| sitting.resume(&mut Budget::new(1)).unwrap());
        let it = slices.find_map(|portrait| portrait).unwrap();
        let populations = it.least_population..=it.greatest_population;
        let volatility = it.volatility.map_or("-".into(), |share| format!("{share:.2}"));
        format!(
            "{} {:.2} {volatility} {} {populations:?}",
            it.apgcode.unwrap(),
            it.heat,
            it.modulus.unwrap()
        )
    };
    assert_eq!(portrait(PULSAR), format!("{PULSAR} 42.67 0.73 3 48..=72"));
    assert_eq!(portrait(GLIDER), "xq4_153 4.00 - 2 5..=5");
    assert_eq!(portrait("3o!"), "xp2_7 4.00 0.80 1 3..=3");
    assert_eq!(portrait("2o$2o!"), "xs4_33 0.00 0.00 1 4..=4");
    assert_eq!(portrait("2o48b2o$2o48b2o!"), "xs8_33yzy533 0.00 0.00 1 8..=8");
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
    let refusal = census_within(&ship, 100).unwrap_err().to_string();
    assert!(refusal.starts_with("Objects cannot be told apart"), "{refusal}");
}
