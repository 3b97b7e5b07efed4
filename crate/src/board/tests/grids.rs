//! Every grid, and rules with B0, against a step that looks at each cell's neighbours.

use std::collections::BTreeSet;

use super::*;
use crate::cells::topology::{Axis, Tube};
use crate::editor::{Command, Editor};
use crate::format::Format;

const GRIDS: [&str; 13] = [
    ":T12+5,9",
    ":T12,9-2",
    ":K12*,9",
    ":K12,9*",
    ":K12*+1,9",
    ":K9,12*+1",
    ":C12,9",
    ":S11",
    ":T12,0",
    ":T0,9",
    ":P12,0",
    ":P0,9",
    ":T1,0",
];

type Live = BTreeSet<(i64, i64)>;

fn soup(rule: &str, grid: &str, seed: u64) -> Board {
    let mut board = parse(&format!("x = 0, y = 0, rule = {rule}{grid}\n!"));
    board.randomize(board.clip(Rect::new(-5, -5, 20, 20)), 0.4, seed).unwrap();
    board
}

fn live(board: &Board) -> Live {
    cells(board).into_keys().collect()
}

fn plain_step(board: &Board, live: &Live) -> Live {
    let is_live = |at| board.topology().resolve(at).is_some_and(|at| live.contains(&(at.x, at.y)));
    let lives = |at: &Point| {
        let around = points(Rect::new(at.x - 1, at.y - 1, 3, 3));
        board.rule().next(around.fold(0, |cells, at| cells << 1 | u16::from(is_live(at))))
    };
    points(board.clip(Rect::new(-30, -30, 70, 70))).filter(lives).map(|at| (at.x, at.y)).collect()
}

#[test]
fn each_grid_steps_as_its_neighbours_say() {
    for (grid, seed) in GRIDS.into_iter().zip(0..) {
        for rule in ["B3/S23", "B2-a/S12", "B2/S34H"] {
            let mut board = soup(rule, grid, seed);
            let mut want = live(&board);
            for generations in [1u32, 2, 9] {
                want = (0..generations).fold(want, |live, _| plain_step(&board, &live));
                board.tick(generations).unwrap();
                assert_eq!(live(&board), want, "{rule}{grid}");
            }
        }
    }
}

#[test]
fn files_keep_the_grid_and_the_cells_places() {
    for (grid, seed) in GRIDS.into_iter().zip(0..) {
        let board = soup("B3/S23", grid, seed);
        for format in [Format::Json, Format::Rle, Format::Macrocell] {
            let copy = parse(&board.save(format).unwrap());
            assert_eq!(copy.topology(), board.topology(), "{grid} as {format:?}");
            assert_eq!(live(&copy), live(&board), "{grid} as {format:?}");
        }
    }
}

#[test]
fn a_rule_with_b0_runs_the_same_in_any_slices_and_from_a_file() {
    for grid in ["", ":T12,9", ":K12*,9", ":T12,0"] {
        for rule in ["B013/S23", "B0123/S2378"] {
            let (mut whole, mut parts) = (soup(rule, grid, 1), soup(rule, grid, 1));
            whole.tick(8u32).unwrap();
            for generations in [1u32, 2, 4, 1] {
                parts.tick(generations).unwrap();
                parts = parse(&parts.save(Format::Json).unwrap());
            }
            assert_eq!(live(&parts), live(&whole), "{rule}{grid}");
        }
    }
}

#[test]
fn a_tube_that_repeats_jumps_far() {
    let mut board = parse("x = 3, y = 1, rule = B3/S23:T8,0\n3o!");
    let want = plain_step(&board, &live(&board));
    board.tick((1u64 << 50) + 1).unwrap();
    assert_eq!(live(&board), want);
}

#[test]
fn a_tube_outlasts_clear_and_comes_back_with_undo() {
    let (mut board, mut editor) = (soup("B3/S23", "", 1), Editor::default());
    let before = live(&board);
    let tube = Tube { axis: Axis::X, size: 6, edges: Joins::Torus };
    editor.apply(&mut board, Command::Confine { tube, start: -2 }).unwrap();
    let kept = before.iter().filter(|(x, _)| (-2..4).contains(x)).map(|&(x, y)| (x + 2, y));
    assert_eq!(live(&board), kept.collect());
    assert!(board.set(Point::new(6, 0), Cell::Live).is_err());

    let mut apply = |command| editor.apply(&mut board, command).map(|_| board.topology().tube());
    assert_eq!(apply(Command::Clear).unwrap(), Some(tube));
    assert_eq!(apply(Command::Unbound).unwrap(), None);
    assert_eq!(apply(Command::Undo).unwrap(), Some(tube));
    assert_eq!(apply(Command::Undo).unwrap(), Some(tube));
    assert_eq!(apply(Command::Undo).unwrap(), None);
    assert_eq!(live(&board), before);
}
