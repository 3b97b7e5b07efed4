use num_bigint::BigUint;

use super::*;
use crate::base::budget::Budget;
use crate::board::UndoHistory;
use crate::format::Format;

fn json(board: &Board) -> String {
    board.save(Format::Json).unwrap()
}

/// Makes one undo step: an edit, or a few generations.
fn act(board: &mut Board, history: &mut UndoHistory, rng: &mut Rng) {
    history.checkpoint(board);
    let action = rng.u8(..8);
    match action {
        0 | 1 => {
            history.start_timeline(board);
            board.tick(rng.u32(1..20))
        }
        2 => board.bound(any_rect(rng), Joins::Torus),
        3 => board.unbound(),
        4 => board.set_rule(Rule::parse("B36/S23").unwrap()),
        5 => board.randomize(any_rect(rng), 0.4, rng.u64(..)),
        _ => draw_any_line(board, rng),
    }
    .unwrap();
    history.changed(action > 1);
}

#[test]
fn any_run_of_edits_and_ticks_undoes_to_the_start_and_redoes_to_the_end() {
    for_boards(60, |mut board, rng| {
        let mut history = UndoHistory::new(usize::MAX);
        let mut states = vec![json(&board)];
        for _ in 0..15 {
            act(&mut board, &mut history, rng);
            states.push(json(&board));
        }
        for state in states.iter().rev().skip(1) {
            history.undo(&mut board).unwrap();
            assert_eq!(&json(&board), state);
        }
        assert!(!history.can_undo());
        for state in &states[1..] {
            history.redo(&mut board).unwrap();
            assert_eq!(&json(&board), state);
        }
        assert!(!history.can_redo());
    });
}

#[test]
fn history_keeps_to_its_budget() {
    let (mut board, budget) = (parse("x = 1, y = 1, rule = B3/S23:P512,512\no!"), 1 << 20);
    let (mut history, before) = (UndoHistory::new(budget), crate::base::memory::used());
    for _ in 0..200 {
        history.checkpoint(&board);
        history.mark(&board);
        board.tick(1u32).unwrap();
        history.changed(false);
    }
    assert!((budget / 2..budget + (1 << 16)).contains(&(crate::base::memory::used() - before)));
    assert_eq!(history.origin().unwrap().generation, BigUint::ZERO);
}

#[test]
fn the_timeline_reaches_any_earlier_generation() {
    for_boards(20, |mut board, rng| {
        let (mut history, mut states) = (UndoHistory::new(usize::MAX), Vec::new());
        for _ in 0..100 {
            history.mark(&board);
            states.push(json(&board));
            board.tick(1u32).unwrap();
        }
        for _ in 0..20 {
            let target = rng.usize(..states.len());
            history.approach(&mut board, &target.into()).unwrap();
            board.tick(BigUint::from(target) - board.generation()).unwrap();
            assert_eq!(json(&board), states[target]);
        }
    });
}

#[test]
fn skipping_laps_gives_what_stepping_does() {
    for_boards(24, |mut skipping, rng| {
        skipping.bound(Rect::new(0, 0, 17, 13), Joins::Torus).unwrap();
        let mut stepping = skipping.try_clone().unwrap();
        for _ in 0..2 {
            let generations = rng.u32(20_000..30_000);
            skipping.tick(generations).unwrap();
            (0..generations).for_each(|_| stepping.tick(1u32).unwrap());
            assert_eq!(json(&skipping), json(&stepping));
            for board in [&mut skipping, &mut stepping] {
                board.randomize(Rect::new(0, 0, 9, 9), 0.4, generations.into()).unwrap();
            }
        }
    });
}

#[test]
fn a_long_run_sleeps_to_the_cells_that_single_steps_give_and_keeps_no_memory() {
    let grids = ["P300,230", "P256,256", "P1030,65", "T512,512", "T515,521", "K513*,512", "S512"];
    let rules = ["B3/S23", "B3/S2-i34q", "B013/S23", "B2/S34H", "B36/S23"];
    for (seed, (grid, rule)) in (0..14).zip(grids.iter().cycle().zip(rules.iter().cycle())) {
        let mut rng = Rng::with_seed(seed);
        let mut sleeping = parse(&format!("x = 0, y = 0, rule = {rule}:{grid}\n!"));
        let Rect { width, height, .. } = sleeping.topology().rect();
        // Soups at the corners and across the blocks' sides, and now and then everywhere.
        let side = if seed % 3 == 0 { 2000 } else { 30 };
        for (x, y) in [(0, 0), (width, 0), (0, height), (width, height), (128, 64), (width, 40)] {
            let area = Rect::new(x - side, y - side, 2 * side, 2 * side);
            sleeping.randomize(area, 0.35, rng.u64(..)).unwrap();
        }
        for _ in 0..seed % 2 * 200 {
            let at = (rng.i64(0..width), rng.i64(0..height));
            sleeping.set(at, rng.choice([Cell::Wall, Cell::Gate]).unwrap()).unwrap();
        }
        let mut stepping = sleeping.try_clone().unwrap();
        let (before, generations) = (crate::memory_used(), rng.u32(300..400));
        let mut left = BigUint::from(generations);
        sleeping.advance(&mut left, &mut Budget::new(1)).unwrap();
        assert!(crate::memory_used() > before, "{rule}:{grid} does not sleep");
        while left != BigUint::ZERO {
            sleeping.advance(&mut left, &mut Budget::new(rng.u64(..400_000))).unwrap();
        }
        assert_eq!(crate::memory_used(), before);
        (0..generations).for_each(|_| stepping.tick(1u32).unwrap());
        assert!(json(&sleeping) == json(&stepping), "{rule}:{grid}");
    }
}

#[test]
fn a_tube_that_repeats_jumps_far() {
    for rule in ["B3/S23:T0,9", "B3/S23:P9,0", "LifeHistory:T9,0"] {
        let [mut near, mut far] =
            [(); 2].map(|()| parse(&format!("x = 3, y = 1, rule = {rule}\n3o!")));
        near.tick(3u32).unwrap();
        far.tick((1u64 << 40) + 1).unwrap();
        assert_eq!((far.states(), far.population()), (near.states(), 3u32.into()));
    }
}
