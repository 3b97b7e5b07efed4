//! How many live neighbours each cell in view has.

use super::Viewport;
use crate::Result;
use crate::board::Board;
use crate::geometry::{Edges, Point};
use crate::layers::Cell;
use crate::memory::Buffer;

/// Whether the cell at this offset is a neighbour under a rule that ends in this letter.
fn is_neighbour(suffix: Option<char>, (dx, dy): (i64, i64)) -> bool {
    match suffix {
        Some('V') => dx.abs() + dy.abs() == 1,
        Some('H') => dx + dy != 0,
        _ => (dx, dy) != (0, 0),
    }
}

/// One count a cell of a viewport that has one cell a texel.
pub fn count(board: &Board, viewport: &Viewport, counts: &mut Buffer<u8>) -> Result<()> {
    let Some(corner) = viewport.corner_from(Point::default()) else { return Ok(()) };
    let torus = board.bounded("Edges").ok().filter(|board| board.edges() == Edges::Wrap);
    let torus = torus.map(|board| board.layers().rect()).filter(|size| !size.is_empty());
    let is_live = |x: i64, y: i64| {
        let wrapped =
            torus.map(|size| Point::new(x.rem_euclid(size.width), y.rem_euclid(size.height)));
        board.get(wrapped.unwrap_or(Point::new(x, y))).is_ok_and(|cell| cell == Cell::Live)
    };
    let rule = board.rule().to_string();
    let suffix = rule.chars().last().filter(|_| rule.starts_with('B'));
    let around = (0..9).map(|i| (i % 3 - 1, i / 3 - 1));
    let neighbours: Vec<_> = around.filter(|&offset| is_neighbour(suffix, offset)).collect();

    let (columns, rows) = (viewport.columns as i64, viewport.rows as i64);
    counts.resize(viewport.columns * viewport.rows, 0)?;
    for y in -1..=rows {
        for x in (-1..=columns).filter(|x| is_live(corner.x + x, corner.y + y)) {
            for (column, row) in neighbours.iter().map(|(dx, dy)| (x + dx, y + dy)) {
                if (0..columns).contains(&column) && (0..rows).contains(&row) {
                    counts[(row * columns + column) as usize] += 1;
                }
            }
        }
    }
    Ok(())
}
