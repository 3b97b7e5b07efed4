use super::*;

const GLIDER: &str = "bo$2bo$3o!";

/// Large enough to be handled as a tree on the plane.
fn any_selection(rng: &mut Rng) -> Rect {
    let area = any_rect(rng);
    if rng.u8(..4) > 0 { area } else { Rect { width: 3000 + area.width, height: 2000, ..area } }
}

#[test]
fn turns_that_cancel_out_leave_any_board_as_it_was() {
    use Turn::*;
    for_boards(120, |board, rng| {
        let mut desk = Desk::new(board);
        let before = desk.json();
        desk.apply(Command::Select { area: any_selection(rng) });
        let selected = desk.marquee();
        for turns in [&[Right; 4][..], &[Left; 4], &[Right, Left], &[FlipX, FlipY, Left, Left]] {
            turns.iter().for_each(|&turn| assert_eq!(desk.turn(turn).dropped, 0));
            assert_eq!(desk.json(), before, "{turns:?}");
            assert_eq!(desk.marquee(), selected);
        }
        assert_eq!(desk.apply(Command::Deselect).dropped, 0);
    });
}

#[test]
fn a_selection_dragged_anywhere_and_back_leaves_the_board_as_it_was() {
    for_boards(120, |board, rng| {
        let mut desk = Desk::new(board);
        let before = desk.json();
        desk.apply(Command::Select { area: any_selection(rng) });
        let Some(Marquee { area, .. }) = desk.marquee() else { return };
        let mut corner = area.corner();
        for to in [any_point(rng), any_point(rng), Point::new(-500, 700), area.corner()] {
            if to != corner {
                desk.drag(std::mem::replace(&mut corner, to), to);
            }
        }
        assert_eq!(desk.json(), before);
    });
}

#[test]
fn a_moved_selection_lands_cell_by_cell_and_the_rest_is_counted() {
    for_boards(200, |board, rng| {
        let (before, edges, whole) = (
            cells(&board),
            board.topology().is_bounded().then(|| board.topology().joins()),
            board.clip(carried::WITHIN_REACH),
        );
        let mut desk = Desk::new(board);
        desk.apply(Command::Select { area: any_selection(rng) });
        let Some(Marquee { area, .. }) = desk.marquee() else { return };
        let step = Point::new(rng.i64(1..20), rng.i64(-20..20));
        desk.drag(area.corner(), area.corner() + step);

        let inside = |&((x, y), _): &((i64, i64), _)| area.contains(Point::new(x, y));
        let (moved, mut want): (Cells, Cells) = before.into_iter().partition(inside);
        let mut lost = 0;
        for ((x, y), (cell, weight)) in moved {
            let mut at = Point::new(x, y) + step;
            if edges == Some(Joins::Torus) {
                at = Point::new(at.x.rem_euclid(whole.width), at.y.rem_euclid(whole.height));
            }
            if !whole.contains(at) {
                lost += 1;
                continue;
            }
            let under = want.entry((at.x, at.y)).or_insert((Cell::Empty, 1));
            under.0 = if cell == Cell::Empty { under.0 } else { cell };
            under.1 = if weight == 1 { under.1 } else { weight };
        }
        assert_eq!(cells(&desk.board), want);
        assert_eq!(desk.marquee().unwrap().overhangs, lost > 0);
        assert_eq!(desk.apply(Command::Deselect).dropped, lost);
    });
}

#[test]
fn a_tree_turns_as_a_grid_does() {
    for_boards(40, |mut board, rng| {
        board.unbound().unwrap();
        let mut desks = [board.try_clone().unwrap(), board].map(Desk::new);
        let turns = [any_turn(rng), any_turn(rng), any_turn(rng)];
        // Both hold every cell, and have the same middle.
        for (desk, margin) in desks.iter_mut().zip([0, 5000]) {
            desk.select(-20 - margin, -20 - margin, 110 + 2 * margin, 60 + 2 * margin);
            for turn in turns {
                desk.turn(turn);
            }
        }
        assert_eq!(desks[0].board.live().unwrap(), desks[1].board.live().unwrap());
    });
}

#[test]
fn a_row_turned_over_the_edge_is_reported_when_it_is_let_go_in_any_way() {
    let ways: [fn(&mut Desk) -> Outcome; 4] = [
        |desk| desk.apply(Command::Deselect),
        |desk| desk.step(1, true),
        |desk| desk.draw(PEN, (30, 20), (30, 20)),
        |desk| desk.drag(Point::new(30, 20), Point::new(35, 25)),
    ];
    for let_go in ways {
        let mut desk = Desk::empty(":P48,30");
        desk.draw(PEN, (4, 1), (13, 1));
        desk.select(4, 1, 10, 1);
        desk.turn(Turn::Right);
        assert_eq!((desk.population(), desk.marquee().unwrap().overhangs), (7, true));
        assert_eq!(let_go(&mut desk).dropped, 3);
    }
}

#[test]
fn the_board_grows_to_hold_what_hangs_over_its_edge() {
    let mut desk = Desk::empty(":P48,30");
    desk.draw(PEN, (4, 1), (13, 1));
    desk.select(4, 1, 10, 1);
    desk.turn(Turn::Right);
    desk.apply(Command::Grow);
    assert_eq!((desk.population(), desk.board.clip(carried::WITHIN_REACH).height), (10, 33));
    assert_eq!(desk.apply(Command::Deselect).dropped, 0);

    for grid in [":P48,30", ":T48,30"] {
        let mut desk = Desk::empty(grid);
        desk.paste("x = 60, y = 1\n60o!", 24, 15);
        assert!(desk.marquee().unwrap().overhangs);
        desk.apply(Command::Grow);
        assert_eq!(desk.apply(Command::Place).dropped, 0);
        assert_eq!((desk.population(), desk.board.clip(carried::WITHIN_REACH).width), (60, 60));

        let mut desk = Desk::empty(grid);
        desk.paste("60o!", 24, 15);
        assert_eq!((desk.apply(Command::Place).dropped, desk.population()), (12, 48));
    }
}

#[test]
fn a_pasted_glider_wraps_round_a_corner() {
    let mut desk = Desk::empty(":T10,8");
    desk.paste(GLIDER, 0, 0);
    assert_eq!(desk.apply(Command::Place), Outcome { changed: true, ..Outcome::default() });
    let live: Vec<_> = cells(&desk.board).into_keys().collect();
    assert_eq!(live, [(0, 1), (0, 7), (1, 0), (1, 1), (9, 1)]);
}

#[test]
fn a_piece_that_cannot_land_stays_afloat() {
    let mut desk = Desk::new(parse(GLIDER));
    let before = desk.json();
    desk.paste("###\n#G#\n###", 0, 0);
    assert!(desk.editor.apply(&mut desk.board, Command::Place).is_err());
    assert_eq!((desk.json(), desk.marquee().unwrap().floating), (before, true));
}

#[test]
fn any_part_of_a_vast_pattern_is_copied_moved_and_deleted() {
    let mut desk = Desk::new(parse("o1000000000$1000000001b2o!"));
    desk.select(1, 0, 1 << 40, 1 << 40);
    let copy = desk.editor.copy(&desk.board, false).unwrap().unwrap();
    assert_eq!(
        copy.live().unwrap()[..],
        [0, 1].map(|x| Point::new(1_000_000_000 + x, 1_000_000_000))
    );
    desk.drag(Point::new(1, 0), Point::new(2, 1));
    assert_eq!(desk.board.get(Point::new(1_000_000_003, 1_000_000_001)), Ok(Cell::Live));
    desk.apply(Command::ClearInside);
    assert_eq!(desk.population(), 1);

    let mut desk = Desk::new(parse(GLIDER));
    desk.board.tick(num_bigint::BigUint::from(1u32) << 80).unwrap();
    desk.apply(Command::SelectAll);
    assert_eq!(desk.editor.copy(&desk.board, false).unwrap().unwrap().population(), 5u32.into());
    desk.apply(Command::ClearInside);
    assert_eq!(desk.population(), 0);
}

#[test]
fn a_selection_advances_alone_and_is_nudged_back_over_its_own_ground() {
    for grid in ["", ":P20,20"] {
        let mut desk = Desk::empty(grid);
        desk.draw(PEN, (8, 8), (8, 8));
        desk.paste(GLIDER, 6, 6);
        desk.apply(Command::Place);
        let before = desk.json();
        desk.select(5, 5, 3, 3);
        for _ in 0..4 {
            desk.apply(Command::Advance);
        }
        desk.apply(Command::Nudge { by: Point::new(-1, -1) });
        assert_eq!(desk.json(), before);
        let Marquee { offset, age, .. } = desk.marquee().unwrap();
        assert_eq!((offset, age), (Point::new(-1, -1), 4));
    }
}

#[test]
fn an_advanced_piece_keeps_its_walls() {
    let mut desk = Desk::empty(":P9,9");
    desk.draw(PEN, (3, 4), (5, 4));
    desk.draw(Brush { paint: Paint::Wall, ..PEN }, (4, 5), (4, 5));
    desk.select(3, 4, 3, 2);
    desk.apply(Command::Advance);
    let kinds: Vec<_> = cells(&desk.board).into_iter().map(|(at, (cell, _))| (at, cell)).collect();
    assert_eq!(kinds, [((4, 3), Cell::Live), ((4, 4), Cell::Live), ((4, 5), Cell::Wall)]);
}

#[test]
fn a_pasted_piece_brings_its_notes_through_turns_and_time_in_one_undo_step() {
    let source = parse(
        r#"{"lifegate": 1, "width": 5, "height": 3, "live": "o3bo2$o!", "generation": 4, "notes": [
            {"kind": "label", "x": 3, "y": 0, "text": "moves", "dx": 0.25, "dy": 0, "until": 9},
            {"kind": "label", "x": 0, "y": 0, "text": "over", "until": 3},
            {"kind": "mark", "x": 0, "y": 0, "width": 1, "height": 3, "from": 6},
            {"kind": "arrow", "x": 0, "y": 2, "toX": 4, "toY": 0}]}"#,
    );
    let mut desk = Desk::empty(":P20,20");
    desk.board.tick(10u32).unwrap();
    let before = desk.json();
    desk.editor.float(&source, Point::new(10, 10)).unwrap();
    desk.turn(Turn::Right);
    desk.apply(Command::Place);

    let [label, mark, arrow] = &desk.board.annotations().notes[..] else { panic!("three notes") };
    let numbers = |values: [Option<f64>; 4]| values.map(|value| value.unwrap_or(1.0));
    assert_eq!(numbers([label.x, label.y, label.dx, label.dy]), [11.0, 12.0, 0.0, 0.25]);
    assert_eq!([label.from, label.until, mark.from], [10.0, 15.0, 12.0].map(Some));
    assert_eq!(numbers([mark.x, mark.y, mark.width, mark.height]), [9.0, 8.0, 3.0, 1.0]);
    assert_eq!(numbers([arrow.x, arrow.y, arrow.to_x, arrow.to_y]), [9.0, 8.0, 11.0, 12.0]);
    assert_eq!(desk.board.get(Point::new(11, 12)).unwrap(), Cell::Live);
    desk.apply(Command::Undo);
    assert_eq!(desk.json(), before);
}
