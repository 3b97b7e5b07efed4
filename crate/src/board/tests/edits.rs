use std::collections::BTreeSet;

use super::*;
use crate::base::geometry::Symmetry;
use crate::cells::pattern::Pattern;
use crate::cells::pattern::tests::cells_of;

fn covered(cells: &Pattern) -> BTreeSet<(i64, i64)> {
    cells_of(cells).into_iter().map(|at| (at.x, at.y)).collect()
}

fn painted((cell, weight): (Cell, u8), paint: Paint) -> (Cell, u8) {
    match paint {
        Paint::Cell | Paint::State(_) => (Cell::Live, weight),
        Paint::Wall => (Cell::Wall, weight),
        Paint::Gate => (Cell::Gate, weight),
        Paint::Empty => (Cell::Empty, weight),
        Paint::Weight(weight) => (cell, weight),
        Paint::Erase => ROOM,
    }
}

fn change(cells: &mut Cells, at: (i64, i64), change: impl Fn((Cell, u8)) -> (Cell, u8)) {
    let new = change(cells.remove(&at).unwrap_or(ROOM));
    cells.extend((new != ROOM).then_some((at, new)));
}

#[test]
fn a_rectangle_is_painted_on_its_border_and_nowhere_else() {
    for_boards(150, |mut board, rng| {
        let (area, paint, border) = (any_rect(rng), any_paint(rng, &board), rng.u8(..4));
        let mut want = cells(&board);
        for Point { x, y } in points(board.clip(area)) {
            let inset = [x - area.x, y - area.y, area.right() - 1 - x, area.bottom() - 1 - y];
            if border == 0 || inset.iter().any(|&inset| inset < border.into()) {
                change(&mut want, (x, y), |cell| painted(cell, paint));
            }
        }
        let border = (border > 0).then_some(border);
        draw(&mut board, Shape::Rectangle { area, border }, paint).unwrap();
        assert_eq!(cells(&board), want);
    });
}

#[test]
fn a_line_joins_its_ends_with_no_gap_and_no_spare_cell() {
    let (plane, mut rng) = (parse("o!"), Rng::with_seed(1));
    for _ in 0..200 {
        let (from, to) = (any_point(&mut rng), any_point(&mut rng));
        let line = covered(&Shape::Line { from, to, size: 1 }.on(&plane).unwrap().0);
        let span = Rect::spanning(from, to);
        assert_eq!(line.len() as i64, span.width.max(span.height));
        for &(x, y) in &line {
            let touching = points(Rect::new(x - 1, y - 1, 3, 3));
            let neighbours = touching.filter(|at| line.contains(&(at.x, at.y))).count() - 1;
            let ends = [from, to].iter().filter(|&&end| end == Point::new(x, y)).count();
            assert_eq!(neighbours, 2 - ends);
        }
    }
}

#[test]
fn a_flood_covers_what_a_plain_search_reaches() {
    for_boards(150, |board, rng| {
        let (all, start) = (cells(&board), any_point(rng));
        let look = |at| *all.get(&at).unwrap_or(&ROOM);
        let (area, mut want, mut stack) = (board.clip(WINDOW), BTreeSet::new(), Vec::new());
        stack.push((start.x, start.y));
        while let Some((x, y)) = stack.pop() {
            let alike = look((x, y)) == look((start.x, start.y));
            if area.contains(Point::new(x, y)) && alike && want.insert((x, y)) {
                stack.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        let refused = want.is_empty() || want.contains(&(WINDOW.x, WINDOW.y));
        let flood = Shape::Flood { start }.on(&board).ok();
        assert_eq!(flood.map(|(cells, _)| covered(&cells)), (!refused).then_some(want));
    });
}

#[test]
fn a_turned_copy_is_stamped_over_what_was_there() {
    for_boards(150, |mut board, rng| {
        let (area, to, turn) = (any_rect(rng), any_point(rng), Symmetry::from_bits(rng.u8(..8)));
        let (before, size) = (cells(&board), (area.width as usize, area.height as usize));
        let mut want = before.clone();
        for from in points(area) {
            let (x, y) = turn.apply(((from.x - area.x) as usize, (from.y - area.y) as usize), size);
            let at = Point::new(to.x + x as i64, to.y + y as i64);
            let Some(&(cell, weight)) = before.get(&(from.x, from.y)) else { continue };
            if board.get(at).is_ok() {
                change(&mut want, (at.x, at.y), |under| {
                    let cell = if cell == Cell::Empty { under.0 } else { cell };
                    (cell, if weight == 1 { under.1 } else { weight })
                });
            }
        }
        let piece = board.piece(area).unwrap().turned(turn).unwrap();
        let part = board.clip(piece.rect_at(to));
        board.lay(&piece, part.seen_from(to), to).unwrap();
        assert_eq!(cells(&board), want);
    });
}

#[test]
fn bounding_keeps_the_area_and_names_what_it_drops() {
    for_boards(150, |board, rng| {
        let area = any_rect(rng);
        let inside = |&((x, y), _): &((i64, i64), _)| area.contains(Point::new(x, y));
        let (kept, lost): (Cells, Cells) = cells(&board).into_iter().partition(inside);
        let loses = |kind| lost.values().any(|&(cell, _)| cell == kind);
        let losses = [
            ("live cells", loses(Cell::Live)),
            ("walls", loses(Cell::Wall)),
            ("gates", loses(Cell::Gate)),
            ("weights", lost.values().any(|&(_, weight)| weight > 1)),
        ];
        let losses: Vec<_> = losses.iter().filter(|loss| loss.1).map(|loss| loss.0).collect();
        assert_eq!(board.losses(Some(area)).unwrap(), losses);

        let mut bounded = board.try_clone().unwrap();
        bounded.bound(area, Joins::Dead).unwrap();
        let moved = kept.iter().map(|(&(x, y), &cell)| ((x - area.x, y - area.y), cell));
        assert_eq!(cells(&bounded), moved.collect());
    });
}

#[test]
fn a_full_random_fill_spares_walls_gates_and_the_outside() {
    for_boards(60, |mut board, rng| {
        let (area, mut want) = (any_rect(rng), cells(&board));
        for Point { x, y } in points(board.clip(area)) {
            change(&mut want, (x, y), |(cell, weight)| match cell {
                Cell::Empty => (Cell::Live, weight),
                _ => (cell, weight),
            });
        }
        board.randomize(area, 1.0, 0).unwrap();
        assert_eq!(cells(&board), want);
    });
}
