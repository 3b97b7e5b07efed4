use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::*;
use crate::base::geometry::Point;
use crate::cells::layers::{Cell, Layers};
use crate::cells::pattern::Pattern;
use crate::cells::topology::Joins;
use crate::engine::Engine;
use crate::format::ReadOptions;
use crate::generate::soup;
use crate::rule::Rule;

/// The plain way: a board that is stepped and listed, and the generation of each cell's last change.
struct Diary {
    board: Board,
    generation: u64,
    live: HashSet<Point>,
    earlier: HashSet<Point>,
    changed: HashMap<Point, u64>,
}

impl Diary {
    fn of(board: &Board) -> Self {
        let live = board.live().unwrap().iter().copied().collect();
        let board = board.try_clone().unwrap();
        Self { board, generation: 0, live, earlier: HashSet::new(), changed: HashMap::new() }
    }

    fn run_to(&mut self, generation: u64) {
        while self.generation < generation {
            self.board.tick(1u32).unwrap();
            self.generation += 1;
            let live: HashSet<_> = self.board.live().unwrap().iter().copied().collect();
            self.changed
                .extend(live.symmetric_difference(&self.live).map(|&at| (at, self.generation)));
            self.earlier.extend(std::mem::replace(&mut self.live, live));
        }
    }

    fn flip(&mut self, at: Point) -> Cell {
        let cell = if self.live.remove(&at) { Cell::Empty } else { Cell::Live };
        self.live.extend((cell == Cell::Live).then_some(at));
        self.changed.remove(&at);
        self.board.set(at, cell).unwrap();
        cell
    }

    fn codes(&self, window: Window) -> Vec<u8> {
        let mut codes = vec![0; window.columns * window.rows];
        for at in self.earlier.union(&self.live) {
            let column = (at.x >> window.cell_log2) - window.corner.x;
            let row = (at.y >> window.cell_log2) - window.corner.y;
            if (0..window.columns as i64).contains(&column)
                && (0..window.rows as i64).contains(&row)
            {
                let heat =
                    self.changed.get(at).map_or(0, |&at| (at + 63).saturating_sub(self.generation));
                let code = &mut codes[row as usize * window.columns + column as usize];
                *code = (EVER_LIVE | heat as u8).max(*code);
            }
        }
        codes
    }
}

fn codes(past: &CellHistory, board: &Board, window: Window) -> Vec<u8> {
    let mut codes = vec![9; window.columns * window.rows];
    past.codes(board, window, &mut codes);
    codes
}

fn run_to(past: &mut CellHistory, board: &mut Board, target: u64, budget: u64) {
    let mut left = BigUint::from(target) - board.generation();
    loop {
        past.advance(board, &mut left, &mut Budget::new(budget)).unwrap();
        assert_eq!(board.generation() + &left, target.into());
        if left.is_zero() {
            return;
        }
    }
}

fn random_board(rng: &mut Rng, seed: u64) -> Board {
    let grid = soup(rng.choice([9, 33, 130]).unwrap(), rng.usize(4..14), 0.3, seed).unwrap();
    let mut board = if seed % 4 < 2 {
        let mut board = Board::holding(Layers::from(grid), Rule::default()).unwrap();
        board.set_joins([Joins::Dead, Joins::Torus][seed as usize % 4]).unwrap();
        board
    } else {
        let pattern = Pattern::from_grid(&grid, Point::new(-7, -5)).unwrap();
        Board::holding(pattern, Rule::default()).unwrap()
    };
    board.force(rng.choice([None, None, Some(Engine::HashLife)]).unwrap());
    board
}

fn window(cell_log2: u32) -> Window {
    let corner = Point::new(-45 >> cell_log2, -37 >> cell_log2);
    Window { corner, cell_log2, columns: (170 >> cell_log2) + 2, rows: (90 >> cell_log2) + 2 }
}

#[test]
fn ages_and_envelope_are_exact_at_any_speed_and_zoom_and_through_edits() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..24 {
        let mut board = random_board(&mut rng, seed);
        let mut diary = Diary::of(&board);
        let mut past = CellHistory::new(&board);
        for _ in 0..4 {
            let target = diary.generation + rng.choice([1, 2, 63, 64, 65, 66, 150]).unwrap();
            run_to(&mut past, &mut board, target, rng.choice([1, 200_000, u64::MAX]).unwrap());
            diary.run_to(target);
            if rng.bool() {
                let at = Point::new(rng.i64(0..9), rng.i64(0..4));
                board.set(at, diary.flip(at)).unwrap();
                past.follow(&board);
            }
            for window in [window(0), window(rng.u32(1..8))] {
                assert!(codes(&past, &board, window) == diary.codes(window), "seed {seed}");
            }
        }
        assert_eq!(
            past.coverage(),
            Coverage { since: BigUint::ZERO, gap: false, too_large: false }
        );
    }
}

#[test]
fn going_back_forgets_what_had_yet_to_happen() {
    let mut rng = Rng::with_seed(2);
    for seed in 0..8 {
        let start = random_board(&mut rng, seed);
        let mut board = start.try_clone().unwrap();
        let mut past = CellHistory::new(&board);
        run_to(&mut past, &mut board, 20, u64::MAX);
        past.checkpoint();
        run_to(&mut past, &mut board, 90, u64::MAX);
        for (target, from) in [(50u64, 20u32), (7, 0), (30, 20), (0, 0)] {
            assert_eq!(past.rewind(&target.into()), from.into());
            board = start.try_clone().unwrap();
            run_to(&mut past, &mut board, target, 1000);
            let mut diary = Diary::of(&start);
            diary.run_to(target);
            assert!(codes(&past, &board, window(0)) == diary.codes(window(0)), "seed {seed}");
        }
    }
}

#[test]
fn a_bounded_board_that_repeats_goes_far_without_a_gap() {
    let glider = "x = 3, y = 3, rule = B3/S23:T10,10\nbo$2bo$3o!";
    let mut board = Board::parse(glider, &ReadOptions::default()).unwrap();
    let mut diary = Diary::of(&board);
    let mut past = CellHistory::new(&board);
    run_to(&mut past, &mut board, 40 << 40, 1_000_000);
    diary.run_to(40 * 4);
    assert!(codes(&past, &board, window(0)) == diary.codes(window(0)));
    assert!(!past.coverage().gap);
}

#[test]
fn a_jump_on_the_plane_says_that_it_left_a_gap() {
    let mut board = Board::parse("bo$2bo$3o!", &ReadOptions::default()).unwrap();
    let mut past = CellHistory::new(&board);
    run_to(&mut past, &mut board, 2000, u64::MAX);
    assert!(!past.coverage().gap);
    run_to(&mut past, &mut board, 1 << 40, u64::MAX);
    assert!(past.coverage().gap);
    past.rewind(&BigUint::ZERO);
    assert!(!past.coverage().gap);
}

#[test]
fn a_board_too_large_to_record_still_runs() {
    let huge = "x = 3, y = 1, rule = B3/S23:P8192,4200\n3o!";
    let mut board = Board::parse(huge, &ReadOptions::default()).unwrap();
    let mut past = CellHistory::new(&board);
    run_to(&mut past, &mut board, 1, u64::MAX);
    assert!(past.coverage().too_large);
    assert_eq!(board.bounds().unwrap().height, 3u32.into());
}
