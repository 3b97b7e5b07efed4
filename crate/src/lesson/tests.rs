use std::collections::{BTreeMap, BTreeSet};

use super::matrix::{GATE, INF, WALL};
use super::*;
use crate::base::geometry::Point;

type Table = BTreeMap<Point, i32>;

fn final_table(algorithm: &str, board: &Matrix, name: &str) -> Table {
    let mut table = Table::new();
    let steps = trace(algorithm, board).unwrap().steps;
    assert_eq!((steps[0].line, steps[steps.len() - 1].line), ("start", "done"));
    for write in steps.iter().flat_map(|step| &step.writes).filter(|write| write.table == name) {
        match write.value {
            Some(value) => table.insert(write.at, value),
            None => table.remove(&write.at),
        };
    }
    table
}

fn ones(table: Table) -> BTreeSet<Point> {
    table.into_iter().filter(|&(_, value)| value == 1).map(|(at, _)| at).collect()
}

/// Seeded boards of every small shape, drawn from these values.
fn boards(values: &[i32]) -> impl Iterator<Item = Matrix> {
    let mut random = fastrand::Rng::with_seed(6);
    (0..64).map(move |shape| {
        let (width, height) = (shape % 8 + 1, shape / 8 + 1);
        let cells: Vec<_> = (0..width * height).map(|_| *random.choice(values).unwrap()).collect();
        Matrix::new(&cells, width).unwrap()
    })
}

/// The next generation of `cells`, straight from the definition.
fn plain_life(
    cells: impl Iterator<Item = Point>,
    alive: impl Fn(Point) -> bool,
) -> BTreeSet<Point> {
    let lives = |&at: &Point| {
        let block = (0..9).filter(|i| alive(Point::new(at.x + i % 3 - 1, at.y + i / 3 - 1)));
        matches!((block.count(), alive(at)), (3, _) | (4, true))
    };
    cells.filter(lives).collect()
}

fn plain_plane(live: &BTreeSet<Point>) -> BTreeSet<Point> {
    let near = |at: Point| (0..9).map(move |i| Point::new(at.x + i % 3 - 1, at.y + i / 3 - 1));
    plain_life(live.iter().copied().flat_map(near), |at| live.contains(&at))
}

/// Lowers each room to one more than its neighbour until nothing changes.
fn plain_distances(board: &Matrix) -> Table {
    let mut rooms: Table = board.points().map(|at| (at, board[at])).collect();
    for _ in board.points() {
        for at in board.find(INF) {
            let best = board.beside(at).map(|near| rooms[&near]).filter(|&d| d != WALL).min();
            rooms.insert(at, best.unwrap_or(INF).saturating_add(1));
        }
    }
    rooms
}

#[test]
fn the_right_methods_give_the_next_generation() {
    for board in boards(&[0, 0, 1]) {
        let next = plain_life(board.points(), |at| board.get(at) == Some(1));
        let expected: Table = board.points().map(|at| (at, next.contains(&at).into())).collect();
        for algorithm in ["rules", "two-bits", "bits"] {
            assert_eq!(final_table(algorithm, &board, "board"), expected, "{algorithm}");
        }
        let on_plane = plain_plane(&board.find(1).collect());
        assert_eq!(ones(final_table("live-set", &board, "next")), on_plane);
    }
}

#[test]
fn overwriting_marks_exactly_the_cells_that_it_gets_wrong() {
    let mut faults = 0;
    for board in boards(&[0, 0, 1]) {
        let right = ones(final_table("rules", &board, "board"));
        let got = ones(final_table("overwrite", &board, "board"));
        let marked: BTreeSet<_> = final_table("overwrite", &board, "wrong").into_keys().collect();
        assert_eq!(marked, &right ^ &got);
        faults += marked.len();
    }
    assert!(faults > 100);
}

#[test]
fn each_edge_runs_as_defined() {
    for board in boards(&[0, 0, 1]).step_by(5) {
        let rect = board.rect();
        let wrapped =
            |at: Point| Point::new(at.x.rem_euclid(rect.width), at.y.rem_euclid(rect.height));
        let start: BTreeSet<_> = board.find(1).collect();
        let (mut dead, mut wrap, mut plane) = (start.clone(), start.clone(), start);
        for _ in trace("edges", &board).unwrap().steps_on("generation") {
            dead = plain_life(board.points(), |at| dead.contains(&at));
            wrap = plain_life(board.points(), |at| wrap.contains(&wrapped(at)));
            plane = plain_plane(&plane);
        }
        for (name, expected) in [("dead", dead), ("wrap", wrap), ("plane", plane)] {
            assert_eq!(ones(final_table("edges", &board, name)), expected, "{name}");
        }
    }
}

#[test]
fn both_searches_find_the_shortest_distances() {
    for board in boards(&[INF, INF, INF, INF, WALL, WALL, GATE]) {
        let expected = plain_distances(&board);
        assert_eq!(final_table("one-queue", &board, "board"), expected);
        assert_eq!(final_table("one-queue", &board, "queue"), Table::new());
        assert_eq!(final_table("race", &board, "together"), expected);
        assert_eq!(final_table("race", &board, "apart"), expected);
    }
}

#[test]
fn on_open_floor_one_queue_writes_each_room_once_and_the_rival_once_a_gate() {
    let series = work_by_gates(&Matrix::new(&[INF; 256], 16).unwrap()).unwrap();
    assert_eq!(series.len(), 10);
    for (gates, work) in (1..).zip(series) {
        assert_eq!(work, race::Work { together: 256 - gates, apart: gates * 255 });
    }
}

#[test]
fn the_plot_agrees_with_the_race_at_the_board_s_own_gates() {
    for board in boards(&[INF, INF, INF, WALL, GATE]) {
        let series = work_by_gates(&board).unwrap();
        if let Some(index) = board.find(GATE).count().checked_sub(1) {
            assert_eq!(series[index].apart, trace("race", &board).unwrap().steps.len() - 2);
        }
    }
}

#[test]
fn bad_boards_and_names_are_refused() {
    let message = |result: Result<Trace>| result.unwrap_err().to_string();
    let board = Matrix::new(&[1, WALL], 2).unwrap();
    assert!(message(trace("rules", &board)).contains("only 0 and 1"));
    assert!(message(trace("race", &board)).contains("only -1, 0 and INF"));
    assert!(message(trace("sorting", &board)).contains("\"sorting\""));
    for (cells, width) in [(0, 0), (0, 3), (4, 0), (4, 3), (17, 17), (17, 1)] {
        assert!(Matrix::new(&vec![0; cells], width).is_err());
    }
}
