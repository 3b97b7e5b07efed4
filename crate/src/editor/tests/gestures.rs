use super::*;

/// All that a user could tell apart.
fn state(desk: &Desk) -> impl PartialEq + std::fmt::Debug + use<> {
    let Desk { board, editor } = desk;
    let history = editor.history();
    let timeline = (history.timeline_id(), editor.origin(board).clone());
    (desk.json(), desk.marquee(), history.can_undo(), history.can_redo(), timeline)
}

fn begin_any_gesture(desk: &mut Desk, rng: &mut Rng) {
    let at = any_point(rng);
    let press = Command::Press { at, brush: any_brush(rng) };
    desk.apply(if rng.u8(..3) == 0 { Command::Grab { at } } else { press });
}

/// The plane refuses walls, which ends the gesture.
fn drag_anywhere(desk: &mut Desk, rng: &mut Rng) {
    let _ = desk.editor.apply(&mut desk.board, Command::Drag { to: any_point(rng) });
}

#[test]
fn a_cancelled_gesture_leaves_no_trace() {
    for_boards(150, |board, rng| {
        let mut desk = Desk::new(board);
        desk.step(3, true);
        desk.step(2, true);
        desk.apply(Command::Undo);
        desk.apply(Command::Select { area: any_rect(rng) });
        let before = state(&desk);
        begin_any_gesture(&mut desk, rng);
        (0..3).for_each(|_| drag_anywhere(&mut desk, rng));
        desk.apply(Command::Cancel);
        assert_eq!(state(&desk), before);
        desk.apply(Command::Redo);
        assert_eq!(*desk.board.generation(), 5u32.into());
    });
}

#[test]
fn a_gesture_cancelled_while_the_board_runs_leaves_the_run_as_it_would_have_been() {
    for_boards(60, |board, rng| {
        let mut desks = [board.try_clone().unwrap(), board].map(Desk::new);
        let [undisturbed, desk] = &mut desks;
        undisturbed.step(1, true);
        desk.step(1, true);
        begin_any_gesture(desk, rng);
        for _ in 0..3 {
            drag_anywhere(desk, rng);
            desk.step(2, false);
            undisturbed.step(2, false);
        }
        desk.apply(Command::Cancel);
        assert_eq!(desk.json(), undisturbed.json());
        desk.apply(Command::Undo);
        assert_eq!(
            (desk.board.generation(), desk.editor.history().can_undo()),
            (&0u32.into(), false)
        );
    });
}

#[test]
fn an_edit_that_changes_nothing_is_no_step_and_keeps_the_timeline() {
    let eraser = Brush { paint: Paint::Erase, ..PEN };
    for grid in ["", ":P48,30"] {
        let mut desk = Desk::empty(grid);
        desk.draw(PEN, (10, 10), (14, 10));
        let drawing = desk.json();
        desk.step(5, true);
        assert!(!desk.draw(eraser, (1, 1), (1, 1)).changed);
        desk.select(0, 0, 3, 3);
        for command in [
            Command::ClearInside,
            Command::Turn { turn: Turn::Left },
            Command::Rule { rule: "23/3".into(), rules: None, lossy: Some(true) },
            Command::Randomize { area: Rect::new(0, 0, 3, 3), density: 0.0, seed: 1 },
            Command::SelectAll,
            Command::ClearOutside,
        ] {
            assert!(!desk.apply(command.clone()).changed, "{command:?}");
        }
        desk.go_to(0, true);
        assert_eq!(desk.json(), drawing);
    }
}

#[test]
fn a_click_toggles_a_cell_and_a_stroke_does_not() {
    let mut desk = Desk::empty(":P8,8");
    desk.draw(PEN, (1, 1), (3, 1));
    desk.draw(PEN, (2, 1), (2, 2));
    assert_eq!(desk.population(), 4);
    desk.draw(PEN, (2, 1), (2, 1));
    assert_eq!(desk.population(), 3);
    assert!(!desk.draw(PEN, (9, 9), (9, 9)).changed);
}

#[test]
fn shapes_on_the_plane_cost_their_cells_and_not_their_rectangle() {
    let mut desk = Desk::empty("");
    let before = crate::base::memory::used();
    desk.draw(Brush { figure: Figure::Line, ..PEN }, (0, 0), (16_999, 16_999));
    assert_eq!(desk.population(), 17_000);
    desk.draw(Brush { figure: Figure::Rectangle, ..PEN }, (-1, -1), (1 << 30, 1 << 30));
    assert_eq!(desk.population(), 17_000 + 4 * ((1 << 30) + 1));
    assert!(crate::base::memory::used() - before < 1 << 20);

    let mut desk = Desk::new(parse("3o$obo$3o20000$20000bo!"));
    let flood = Brush { figure: Figure::Flood, ..PEN };
    desk.draw(flood, (1, 1), (1, 1));
    assert_eq!(desk.population(), 10);
    desk.apply(Command::Press { at: Point::new(5, 1), brush: flood });
    let refusal = desk.editor.apply(&mut desk.board, Command::Release).unwrap_err();
    assert!(refusal.to_string().starts_with("Nothing encloses"));
}
