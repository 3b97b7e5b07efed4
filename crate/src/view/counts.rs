//! How many live neighbours each cell in view has.

use super::Viewport;
use crate::Result;
use crate::board::Board;
use crate::geometry::{Edges, Point};
use crate::memory::Buffer;

/// One count a cell of a viewport that has one cell a texel. A rule of a longer range gets none.
pub fn count(board: &Board, viewport: &Viewport, counts: &mut Buffer<u8>) -> Result<()> {
    let Some(corner) = viewport.corner_from(Point::default()) else { return Ok(()) };
    let torus = board.bounded("Edges").ok().filter(|board| board.edges() == Edges::Wrap);
    let torus = torus.map(|board| board.layers().rect()).filter(|size| !size.is_empty());
    let is_live = |x: i64, y: i64| {
        let wrapped =
            torus.map(|size| Point::new(x.rem_euclid(size.width), y.rem_euclid(size.height)));
        board
            .state(wrapped.unwrap_or(Point::new(x, y)))
            .is_ok_and(|state| board.rule().is_counted(state))
    };
    let Some(neighbours) = board.rule().near_neighbours() else { return Ok(()) };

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
