//! Editing boards of many states.

use super::*;
use crate::board::tests::states::{NEAR_RULES, any_board, cells as states};

fn saved(desk: &Desk) -> String {
    desk.board.save(Format::Json).unwrap()
}

fn runs(board: &Board) -> String {
    let rle = board.save(Format::Rle).unwrap();
    rle.lines().last().unwrap().into()
}

fn under(rule: &str, runs: &str) -> Desk {
    Desk::new(parse(&format!("x = 0, y = 0, rule = {rule}\n{runs}")))
}

#[test]
fn undo_and_redo_bring_back_every_state() {
    let mut rng = Rng::with_seed(1);
    for rule in NEAR_RULES {
        let mut desk = Desk::new(any_board(&mut rng, rule));
        let mut steps = vec![saved(&desk)];
        for _ in 0..24 {
            let at = Point::new(rng.i64(0..20), rng.i64(0..20));
            let area = Rect::new(at.x - 8, at.y - 8, 12, 9);
            let outcome = match rng.u8(0..9) {
                0 => desk.step(rng.u32(1..5), true),
                1 => desk.draw(Brush { paint: Paint::State(2), ..PEN }, (at.x, at.y), (0, 0)),
                2 => desk.apply(Command::Select { area }),
                3 => desk.turn(any_turn(&mut rng)),
                4 => desk.apply(Command::Nudge { by: Point::new(3, -2) }),
                5 => desk.apply(Command::Randomize { area, density: 0.5, seed: 1 }),
                6 => desk.apply(Command::Advance),
                7 => desk.apply(Command::ClearInside),
                _ => desk
                    .apply(Command::Bound { area: Rect::new(-3, -2, 30, 30), edges: Joins::Torus }),
            };
            if outcome.changed {
                steps.push(saved(&desk));
            }
            assert_eq!(steps.last(), Some(&saved(&desk)), "{rule}");
        }
        for step in steps.iter().rev().skip(1) {
            desk.apply(Command::Undo);
            assert!(saved(&desk) == *step, "{rule}");
        }
        for step in &steps[1..] {
            desk.apply(Command::Redo);
            assert!(saved(&desk) == *step, "{rule}");
        }
    }
}

#[test]
fn the_timeline_goes_back_to_the_same_states() {
    let mut rng = Rng::with_seed(2);
    for rule in NEAR_RULES {
        let mut desk = Desk::new(any_board(&mut rng, rule));
        desk.go_to(3, true);
        let then = states(&desk.board);
        desk.go_to(8, true);
        desk.go_to(3, true);
        assert!(states(&desk.board) == then, "{rule}");
    }
}

#[test]
fn a_click_paints_its_state_or_else_empties_it() {
    let mut desk = under("WireWorld", "ABC!");
    for x in 0..3 {
        desk.draw(Brush { paint: Paint::State(2), ..PEN }, (x, 0), (x, 0));
    }
    assert_eq!(runs(&desk.board), "B.B!");
    desk.draw(PEN, (0, 0), (0, 0));
    assert_eq!(runs(&desk.board), "A.B!");
    let past_the_last = Command::Set { at: Point::default(), paint: Paint::State(4) };
    assert!(desk.editor.apply(&mut desk.board, past_the_last).is_err());
    assert_eq!(runs(&desk.board), "A.B!");
}

#[test]
fn a_flood_keeps_to_one_state() {
    let bucket = Brush { paint: Paint::State(5), figure: Figure::Flood, size: 1 };
    let mut desk = under("LifeHistory", "2BC2BD!");
    desk.draw(bucket, (0, 0), (0, 0));
    assert_eq!(runs(&desk.board), "2EC2BD!");
    let mut desk = under("LifeHistory", ".2B$B2.B$.2B!");
    desk.draw(bucket, (1, 1), (1, 1));
    assert_eq!(runs(&desk.board), ".2B$B2EB$.2B!");
}

#[test]
fn a_moved_piece_covers_states_and_uncovers_them() {
    let mut desk = under("LifeHistory", "D.BCEF!");
    desk.select(0, 0, 3, 1);
    desk.apply(Command::Nudge { by: Point::new(3, 0) });
    assert_eq!(runs(&desk.board), "DEB!");
    assert_eq!(runs(&desk.editor.copy(&desk.board, false).unwrap().unwrap()), "D.B!");
    desk.apply(Command::Nudge { by: Point::new(-3, 0) });
    assert_eq!(runs(&desk.board), "D.BCEF!");
    desk.apply(Command::SelectAll);
    desk.turn(Turn::FlipX);
    assert_eq!(runs(&desk.board), "FECB.D!");
}

#[test]
fn a_pasted_piece_takes_the_states_of_the_board_and_says_so() {
    for (rule, expected, restated) in
        [("Life", "obo!", true), ("/2/9", "ABCD!", false), ("/2/3", "A3B!", true)]
    {
        let mut desk = under(rule, "!");
        desk.paste("x = 4, y = 1, rule = LifeHistory\nABCD!", 0, 0);
        assert_eq!(desk.apply(Command::Place).restated, restated);
        assert_eq!(runs(&desk.board), expected);
    }
}

#[test]
fn a_wall_takes_the_place_of_a_state() {
    let mut desk = under("LifeHistory:P3,1", "CDE!");
    desk.apply(Command::LiveToWalls);
    desk.apply(Command::Set { at: Point::new(1, 0), paint: Paint::Wall });
    assert!(states(&desk.board).is_empty());
}
