//! Boards against a plain map of cells.

mod edits;
mod grids;
pub mod states;
mod time;

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{Board, Paint, Shape};
use crate::base::geometry::{Point, Rect};
use crate::cells::layers::Cell;
use crate::cells::topology::Joins;
use crate::format::ReadOptions;
use crate::rule::Rule;

/// The kind and weight of every cell that is not a plain empty room.
pub type Cells = BTreeMap<(i64, i64), (Cell, u8)>;

const ROOM: (Cell, u8) = (Cell::Empty, 1);
/// Everything that these tests draw lies in here.
const WINDOW: Rect = Rect::new(-60, -60, 260, 180);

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

fn any_paint(rng: &mut Rng, board: &Board) -> Paint {
    let weight = Paint::Weight(rng.u8(1..4));
    let paints = [Paint::Cell, Paint::Empty, Paint::Erase, Paint::Wall, Paint::Gate, weight];
    paints[rng.usize(..if board.topology().is_bounded() { 6 } else { 3 })]
}

fn draw(board: &mut Board, shape: Shape, paint: Paint) -> crate::Result<()> {
    let (cells, area) = shape.on(board)?;
    board.paint(&cells, area, paint)
}

fn draw_any_line(board: &mut Board, rng: &mut Rng) -> crate::Result<()> {
    let line = Shape::Line { from: any_point(rng), to: any_point(rng), size: rng.u8(1..4) };
    let paint = any_paint(rng, board);
    draw(board, line, paint)
}

/// The plane, or a bounded board of an awkward size, with a few things drawn on it.
fn any_board(rng: &mut Rng) -> Board {
    let mut board = Board::unbounded().unwrap();
    let width = rng.choice([0, 0, 1, 20, 63, 64, 65, 129]).unwrap();
    if width > 0 {
        let joins = if rng.bool() { Joins::Torus } else { Joins::Dead };
        board.bound(Rect::new(0, 0, width, rng.i64(1..25)), joins).unwrap();
    }
    board.randomize(any_rect(rng), 0.4, rng.u64(..)).unwrap();
    for _ in 0..6 {
        draw_any_line(&mut board, rng).unwrap();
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
