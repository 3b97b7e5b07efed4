use std::collections::BTreeSet;

use super::*;
use crate::base::hexagon::hex_distance;

const RING: &str = "2o$obo$b2o!";

fn hexagons(grid: &str) -> Desk {
    Desk::new(parse(&format!("x = 0, y = 0, rule = B2/S34H{grid}\n!")))
}

/// Where the live cells' middles are on the screen, from their centre, in hundredths of a cell.
fn on_screen(desk: &Desk) -> Vec<(f64, f64)> {
    let place = |at: &Point| (at.x as f64 - at.y as f64 / 2.0, at.y as f64 * 3f64.sqrt() / 2.0);
    let places: Vec<_> = desk.board.live().unwrap().iter().map(place).collect();
    let count = places.len() as f64;
    let centre = places.iter().fold((0.0, 0.0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
    places.iter().map(|at| (at.0 - centre.0 / count, at.1 - centre.1 / count)).collect()
}

fn rounded(places: impl IntoIterator<Item = (f64, f64)>) -> BTreeSet<(i64, i64)> {
    let round = |length: f64| (length * 97.0 + 0.123).round() as i64;
    places.into_iter().map(|(x, y)| (round(x), round(y))).collect()
}

#[test]
fn each_turn_is_what_it_looks_like_on_the_screen() {
    let (sin, cos) = 60f64.to_radians().sin_cos();
    // The last selection is so large that it is handled as a tree.
    for (grid, margin) in [(":P90,90", 0), (":T90,90", 0), ("", 0), ("", 5000)] {
        for turn in [Turn::Left, Turn::Right, Turn::FlipX, Turn::FlipY] {
            let mut desk = hexagons(grid);
            desk.apply(Command::Randomize { area: Rect::new(40, 40, 9, 6), density: 0.5, seed: 3 });
            let expected = on_screen(&desk).into_iter().map(|(x, y)| match turn {
                Turn::Right => (x * cos - y * sin, x * sin + y * cos),
                Turn::Left => (x * cos + y * sin, y * cos - x * sin),
                Turn::FlipX => (-x, y),
                Turn::FlipY => (x, -y),
            });
            desk.select(40 - margin, 40 - margin, 9 + 2 * margin, 6 + 2 * margin);
            desk.turn(turn);
            assert_eq!(rounded(on_screen(&desk)), rounded(expected), "{turn:?} on {grid:?}");
        }
    }
}

#[test]
fn six_turns_bring_back_any_board_and_a_ring_never_changes() {
    for_boards(40, |board, rng| {
        let mut desk = Desk::new(board);
        desk.set_rule("B2/S34H");
        let before = desk.json();
        desk.apply(Command::Select { area: any_rect(rng) });
        for turns in [&[Turn::Right; 6][..], &[Turn::Left, Turn::Right], &[Turn::FlipY; 2]] {
            turns.iter().for_each(|&turn| assert_eq!(desk.turn(turn).dropped, 0));
            assert_eq!(desk.json(), before, "{turns:?}");
        }
    });
    let mut desk = Desk::new(parse(&format!("x = 3, y = 3, rule = B2/S34H\n{RING}")));
    desk.apply(Command::SelectAll);
    for turn in [Turn::Left, Turn::Right, Turn::FlipX, Turn::FlipY] {
        assert!(!desk.turn(turn).changed, "{turn:?}");
    }
}

#[test]
fn a_line_is_a_shortest_walk_between_neighbours() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let (from, to) = (any_point(&mut rng), any_point(&mut rng));
        let mut desk = hexagons("");
        desk.draw(Brush { figure: Figure::Line, ..PEN }, (from.x, from.y), (to.x, to.y));
        let mut line = desk.board.live().unwrap().to_vec();
        line.sort_by_key(|&at| hex_distance(at - from));
        assert_eq!(line.len() as i64, hex_distance(to - from) + 1);
        assert_eq!((line[0], line[line.len() - 1]), (from, to));
        assert!(line.windows(2).all(|pair| hex_distance(pair[1] - pair[0]) == 1));
    }
}

#[test]
fn a_wide_brush_is_a_hexagon_and_a_flood_crosses_six_sides() {
    let mut desk = hexagons(":P20,20");
    desk.draw(Brush { size: 5, ..PEN }, (9, 9), (9, 9));
    assert_eq!(desk.population(), 19);

    let mut desk = hexagons(":P20,20");
    desk.draw(Brush { figure: Figure::Line, ..PEN }, (2, 2), (8, 8));
    desk.draw(PEN, (9, 7), (9, 7));
    desk.draw(Brush { figure: Figure::Flood, paint: Paint::Erase, size: 1 }, (2, 2), (2, 2));
    assert_eq!(desk.board.live().unwrap()[..], [Point::new(9, 7)]);
}
