//! A seeded random walk over every command, on squares and on hexagons.

use super::*;

fn any_command(rng: &mut Rng) -> Command {
    let (at, area) = (any_point(rng), any_rect(rng));
    let edges = if rng.bool() { Joins::Torus } else { Joins::Dead };
    let rule = rng.choice(["B3/S23", "B2/S34H", "B2/S34H:T40,20"]).unwrap().into();
    match rng.u8(..30) {
        0..4 => Command::Turn { turn: any_turn(rng) },
        4 | 5 => Command::Nudge { by: Point::new(rng.i64(-3..4), rng.i64(-3..4)) },
        6 | 7 => Command::Aim { at },
        8 | 9 => Command::Place,
        10 | 11 => Command::Select { area },
        12 => Command::Press { at, brush: any_brush(rng) },
        13 => Command::Grab { at },
        14 | 15 => Command::Drag { to: at },
        16 | 17 => Command::Release,
        18 | 19 => Command::Undo,
        20 => Command::Advance,
        21 => Command::Rule { rule, rules: None, lossy: Some(true) },
        _ => rng
            .choice([
                Command::Cancel,
                Command::Deselect,
                Command::SelectAll,
                Command::Redo,
                Command::Grow,
                Command::Clear,
                Command::ClearInside,
                Command::ClearOutside,
                Command::Unbound,
                Command::LiveToWalls,
                Command::KeepLargestRegion { options: None },
                Command::ConnectRegions { options: Some(Default::default()) },
                Command::Set { at, paint: Paint::Gate },
                Command::Bound { area, edges },
                Command::Randomize { area, density: 0.4, seed: 1 },
                Command::Rename { name: at.x.to_string() },
                Command::Fill { options: Some(Default::default()) },
            ])
            .unwrap(),
    }
}

/// The live cells that the board has, and those that hover over it, as the page draws them.
fn live_on_show(desk: &Desk) -> Vec<Point> {
    let mut live = desk.board.live().unwrap().to_vec();
    let hovering = desk.editor.hovering(&desk.board).unwrap().expect("a piece floats");
    for (image, part) in hovering.images_on(&desk.board).unwrap() {
        let own = image.piece.to_board(desk.board.rule(), None).unwrap().live().unwrap();
        live.extend(own.iter().filter(|&&at| part.contains(at)).map(|&at| at + image.corner));
    }
    live.sort_by_key(|at| (at.y, at.x));
    live.dedup();
    live
}

#[test]
fn what_floats_is_never_lost_and_lands_as_shown_and_all_can_be_undone() {
    walk(20);
}

#[test]
#[ignore = "slow"]
fn a_long_walk() {
    walk(150);
}

fn walk(boards: u64) {
    let landings = std::cell::Cell::new([0, 0]);
    for_boards(boards, |board, rng| {
        let mut desk = Desk::new(board);
        if rng.bool() {
            let hexagonal = desk.board.parse_rule("B2/S34H", &[]).unwrap();
            desk.board.change_rule(hexagonal, false).unwrap();
        }
        let first = desk.json();
        for _ in 0..60 {
            let at = any_point(rng);
            match rng.u8(..12) {
                0 => desk.paste("bo$2bo$3o2$7o!", at.x, at.y),
                1 => _ = desk.step(1, true),
                _ => {}
            }
            let command = any_command(rng);
            let floats = |desk: &Desk| desk.marquee().is_some_and(|marquee| marquee.floating);
            let shown = floats(&desk).then(|| (live_on_show(&desk), desk.json()));
            let result = desk.editor.apply(&mut desk.board, command.clone());
            let Some((shown, before)) = shown else { continue };
            match command {
                Command::Place => {
                    assert_eq!(desk.board.live().unwrap()[..], shown);
                    let mut counts = landings.get();
                    counts[usize::from(desk.board.rule().is_hexagonal())] += 1;
                    landings.set(counts);
                }
                Command::Undo | Command::Deselect => {
                    assert_eq!((floats(&desk), desk.json()), (false, before));
                }
                _ => {
                    assert!(floats(&desk), "{command:?} lost the piece");
                    assert!(result.is_ok() || desk.json() == before);
                }
            }
        }
        desk.apply(Command::Deselect);
        while desk.apply(Command::Undo).changed {}
        assert_eq!(desk.json(), first);
    });
    assert!(landings.get().iter().all(|&count| count > boards / 5), "{landings:?}");
}

#[test]
fn what_a_moved_selection_covers_is_not_cut_with_it() {
    let mut desk = Desk::new(parse("2o3b3o$2o3b3o!"));
    desk.select(0, 0, 3, 2);
    desk.drag(Point::new(0, 0), Point::new(5, 0));
    assert_eq!(desk.editor.copy(&desk.board, false).unwrap().unwrap().population(), 4u32.into());
    desk.apply(Command::ClearInside);
    desk.apply(Command::ClearInside);
    assert_eq!(desk.population(), 6);
}

#[test]
fn clearing_twice_or_typing_a_name_is_one_step() {
    let mut desk = Desk::new(parse("3o!"));
    let first = desk.json();
    for commands in [
        [Command::Clear, Command::Clear],
        ["M", "Mine"].map(|name| Command::Rename { name: name.into() }),
    ] {
        for command in commands {
            desk.apply(command);
        }
        desk.apply(Command::Undo);
        assert_eq!(desk.json(), first);
    }
}

#[test]
fn a_rule_that_names_a_grid_moves_the_board_to_it_unless_cells_would_be_lost() {
    let mut desk = Desk::new(parse("10o!"));
    let narrow = Command::Rule { rule: "B36/S23:T5,5".into(), rules: None, lossy: None };
    let error = desk.editor.apply(&mut desk.board, narrow).unwrap_err();
    assert_eq!(error.code(), crate::ErrorCode::Lossy);
    desk.set_rule("B36/S23:T30,20");
    let topology = desk.board.topology();
    assert_eq!((topology.rect(), topology.joins()), (Rect::new(0, 0, 30, 20), Joins::Torus));
    assert_eq!((desk.population(), desk.board.rule().to_string()), (10, "B36/S23".into()));
}
