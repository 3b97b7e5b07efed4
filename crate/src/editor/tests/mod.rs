//! The editor's promises, as properties of any board.

mod gestures;
mod hexagons;
mod history;
mod pieces;
mod states;
mod walk;

use fastrand::Rng;

use super::*;
use crate::base::budget::Budget;
use crate::board::tests::{Cells, any_point, any_rect, cells, for_boards, parse};
use crate::cells::layers::Cell;
use crate::cells::topology::Joins;
use crate::format::Format;

const PEN: Brush = Brush { paint: Paint::Cell, figure: Figure::Freehand, size: 1 };

/// A board with its editor.
struct Desk {
    board: Board,
    editor: Editor,
}

impl Desk {
    fn new(board: Board) -> Self {
        let mut desk = Self { board: parse("o!"), editor: Editor::default() };
        desk.editor.open(&mut desk.board, board, None);
        desk
    }

    /// An empty board: `P` has dead edges and `T` wraps.
    fn empty(grid: &str) -> Self {
        Self::new(parse(&format!("x = 0, y = 0, rule = B3/S23{grid}\n!")))
    }

    fn apply(&mut self, command: Command) -> Outcome {
        self.editor.apply(&mut self.board, command).unwrap()
    }

    fn turn(&mut self, turn: Turn) -> Outcome {
        self.apply(Command::Turn { turn })
    }

    fn set_rule(&mut self, rule: &str) {
        self.apply(Command::Rule { rule: rule.into(), rules: None, lossy: None });
    }

    fn select(&mut self, x: i64, y: i64, width: i64, height: i64) {
        self.apply(Command::Select { area: Rect::new(x, y, width, height) });
    }

    fn draw(&mut self, brush: Brush, from: (i64, i64), to: (i64, i64)) -> Outcome {
        self.apply(Command::Press { at: Point::new(from.0, from.1), brush });
        let dragged = self.apply(Command::Drag { to: Point::new(to.0, to.1) });
        let released = self.apply(Command::Release);
        Outcome { changed: dragged.changed || released.changed, ..released }
    }

    fn drag(&mut self, at: Point, to: Point) -> Outcome {
        self.apply(Command::Grab { at });
        self.apply(Command::Drag { to });
        self.apply(Command::Release)
    }

    fn paste(&mut self, text: &str, x: i64, y: i64) {
        self.editor.float(&parse(text), Point::new(x, y)).unwrap();
    }

    fn go_to(&mut self, generation: u32, begins: bool) -> Outcome {
        let budget = &mut Budget::unlimited();
        self.editor.seek(&mut self.board, &generation.into(), begins, budget).unwrap()
    }

    fn step(&mut self, generations: u32, begins: bool) -> Outcome {
        let now = u32::try_from(self.board.generation()).unwrap();
        self.go_to(now + generations, begins)
    }

    fn marquee(&self) -> Option<Marquee> {
        self.editor.marquee(&self.board)
    }

    fn population(&self) -> u64 {
        self.board.population().try_into().unwrap()
    }

    fn json(&self) -> String {
        self.board.save(Format::Json).unwrap()
    }
}

fn any_brush(rng: &mut Rng) -> Brush {
    use {Figure::*, Paint::*};
    Brush {
        paint: rng.choice([Cell, Cell, Erase, Wall, Gate, Weight(7)]).unwrap(),
        figure: rng.choice([Freehand, Freehand, Line, Rectangle, Block, Flood]).unwrap(),
        size: rng.u8(1..4),
    }
}

fn any_turn(rng: &mut Rng) -> Turn {
    rng.choice([Turn::Left, Turn::Right, Turn::FlipX, Turn::FlipY]).unwrap()
}
