//! Boards against a plain map of cells.

mod edits;
mod grids;
mod time;

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{Board, Ink};
use crate::format::{Content, ReadOptions};
use crate::geometry::{Edges, Point, Rect};
use crate::layers::{Cell, Layers};
use crate::pattern::Pattern;
use crate::rule::Rule;

/// The kind and weight of every cell that is not a plain empty room.
pub type Cells = BTreeMap<(i64, i64), (Cell, u8)>;

const ROOM: (Cell, u8) = (Cell::Empty, 1);
/// Everything that these tests draw lies in here.
const WINDOW: Rect = Rect::new(-60, -60, 260, 160);

pub fn parse(text: &str) -> Board {
    Board::parse(text, &ReadOptions::default()).unwrap()
}

fn points(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

pub fn cells(board: &Board) -> Cells {
    let look = |at| (board.get(at).unwrap(), board.weight(at).unwrap_or(1));
    let all = points(board.clip(WINDOW)).map(|at| ((at.x, at.y), look(at)));
    all.filter(|(_, cell)| *cell != ROOM).collect()
}

pub fn any_point(rng: &mut Rng) -> Point {
    Point::new(rng.i64(-10..80), rng.i64(-10..30))
}

pub fn any_rect(rng: &mut Rng) -> Rect {
    Rect::spanning(any_point(rng), any_point(rng))
}

fn any_ink(rng: &mut Rng, board: &Board) -> Ink {
    let (cell, weight) = (Ink::Cell, Ink::Weight(rng.u8(1..4)));
    let inks = [
        cell(Cell::Live),
        cell(Cell::Empty),
        Ink::Eraser,
        cell(Cell::Wall),
        cell(Cell::Gate),
        weight,
    ];
    inks[rng.usize(..if board.edges().is_some() { 6 } else { 3 })]
}

/// The plane, or a bounded board of an awkward size, with a few things drawn on it.
fn any_board(rng: &mut Rng) -> Board {
    let content = match rng.choice([0, 0, 1, 20, 63, 64, 65, 129]).unwrap() {
        0 => Content::Plane(Pattern::default()),
        width => {
            let edges = if rng.bool() { Edges::Wrap } else { Edges::Dead };
            Content::Bounded(Layers::new(width, rng.usize(1..25)).unwrap(), edges)
        }
    };
    let mut board = Board::new(content, Rule::default()).unwrap();
    board.randomize(any_rect(rng), 0.4, rng.u64(..)).unwrap();
    for _ in 0..6 {
        let line = board.line(any_point(rng), any_point(rng), rng.u8(1..4)).unwrap();
        board.paint(&line, any_ink(rng, &board)).unwrap();
    }
    board
}

pub fn for_boards(cases: u64, check: impl Fn(Board, &mut Rng)) {
    for seed in 0..cases {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        check(any_board(&mut rng), &mut rng);
    }
}
