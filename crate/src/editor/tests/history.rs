use super::*;
use crate::base::memory;

/// Does something, which may well be refused, and adds each board that it shows to `seen`.
fn act(desk: &mut Desk, rng: &mut Rng, seen: &mut Vec<String>) {
    let (at, area) = (any_point(rng), any_rect(rng));
    let commands = match rng.u8(..14) {
        0 | 1 => {
            desk.step(rng.u32(1..9), true);
            vec![]
        }
        2 => {
            desk.paste("bo$2bo$3o2$70o!", at.x, at.y);
            vec![Command::Turn { turn: any_turn(rng) }, Command::Place]
        }
        3 => vec![Command::Select { area }, Command::Turn { turn: any_turn(rng) }],
        4 => vec![Command::Turn { turn: any_turn(rng) }],
        5 => vec![Command::Grab { at }, Command::Drag { to: area.corner() }, Command::Release],
        6 | 7 => vec![
            rng.choice([
                Command::Bound { area, edges: if at.x > 30 { Joins::Torus } else { Joins::Dead } },
                Command::Randomize { area, density: 0.4, seed: at.x.unsigned_abs() },
                Command::Rule { rule: "B36/S23".into(), rules: None, lossy: Some(true) },
                Command::Rename { name: at.x.to_string() },
                Command::Fill { options: Some(Default::default()) },
                Command::Unbound,
                Command::Grow,
                Command::Clear,
                Command::ClearInside,
                Command::ClearOutside,
                Command::LiveToWalls,
            ])
            .unwrap(),
        ],
        _ => {
            desk.apply(Command::Press { at, brush: any_brush(rng) });
            let _ = desk.editor.apply(&mut desk.board, Command::Drag { to: any_point(rng) });
            if desk.editor.is_pressed() && rng.bool() {
                desk.step(2, false);
            }
            vec![Command::Drag { to: any_point(rng) }, Command::Release]
        }
    };
    seen.push(desk.json());
    for command in commands {
        let _ = desk.editor.apply(&mut desk.board, command);
        seen.push(desk.json());
    }
}

#[test]
fn any_run_of_commands_undoes_to_the_start_through_boards_that_were_seen() {
    for_boards(100, |board, rng| {
        let mut desk = Desk::new(board);
        let mut seen = vec![desk.json()];
        for _ in 0..20 {
            act(&mut desk, rng, &mut seen);
        }
        let mut undone = vec![desk.json()];
        while desk.apply(Command::Undo).changed {
            let earlier = seen.iter().rposition(|json| *json == desk.json());
            seen.truncate(earlier.expect("undo gave a board that was never seen") + 1);
            undone.push(desk.json());
        }
        assert_eq!(desk.json(), seen[0]);
        for json in undone.iter().rev().skip(1) {
            desk.apply(Command::Redo);
            assert_eq!(desk.json(), *json);
        }
        assert!(!desk.editor.history().can_redo());
    });
}

#[test]
fn a_thousand_edits_of_a_large_soup_are_all_undone_and_weigh_little() {
    for grid in [":P4096,4096", ""] {
        let mut soup = Desk::empty(grid).board;
        soup.randomize(Rect::new(0, 0, 4096, 4096), 0.5, 1).unwrap();
        let before = soup.universe().read(Rect::new(0, 0, 4096, 4096)).unwrap();
        let (mut desk, mut rng) = (Desk::new(soup), Rng::with_seed(1));
        let used = memory::used();
        for _ in 0..1000 {
            let at = (rng.i64(0..4096), rng.i64(0..4096));
            assert!(desk.draw(PEN, at, at).changed);
        }
        assert!(memory::used() - used < 4 << 20);
        (0..1000).for_each(|_| assert!(desk.apply(Command::Undo).changed));
        assert!(desk.board.universe().read(Rect::new(0, 0, 4096, 4096)).unwrap() == before);
    }
}

#[test]
fn a_run_that_cannot_be_recorded_takes_with_it_the_steps_that_no_longer_fit() {
    let mut desk = Desk::empty(":P2048,2048");
    desk.draw(PEN, (5, 5), (7, 5));
    memory::set_limit(memory::used() + 100_000);
    desk.step(1, true);
    assert_eq!((desk.population(), desk.editor.history().can_undo()), (3, false));
}

#[test]
fn a_board_that_has_outgrown_memory_is_still_undone() {
    let mut desk = Desk::empty(":P70,10");
    let before = desk.json();
    desk.apply(Command::Bound { area: Rect::new(0, 0, 4096, 4096), edges: Joins::Dead });
    memory::set_limit(memory::used() + 100_000);
    desk.apply(Command::Undo);
    assert_eq!((desk.json(), desk.editor.history().can_redo()), (before, false));
}
