//! How many live neighbours each cell in view has.

use super::Viewport;
use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory::Buffer;
use crate::board::Board;

fn is_counted(board: &Board, at: Point) -> bool {
    let state = board.topology().resolve(at).and_then(|cell| board.state(cell).ok());
    state.is_some_and(|state| board.rule().is_counted(state))
}

/// How many of a cell's neighbours its rule counts. A rule of a longer range gets no count.
pub fn live_neighbours(board: &Board, at: Point) -> Option<usize> {
    let around = board.rule().near_neighbours()?;
    Some(around.iter().filter(|&&(dx, dy)| is_counted(board, at + Point::new(dx, dy))).count())
}

/// One count a cell of a viewport that has one cell a texel. A rule of a longer range gets none.
pub fn count(board: &Board, viewport: &Viewport, counts: &mut Buffer<u8>) -> Result<()> {
    let Some(corner) = viewport.corner_from(Point::default()) else { return Ok(()) };
    let Some(neighbours) = board.rule().near_neighbours() else { return Ok(()) };

    let (columns, rows) = (viewport.columns as i64, viewport.rows as i64);
    counts.resize(viewport.columns * viewport.rows, 0)?;
    for y in -1..=rows {
        for x in (-1..=columns).filter(|&x| is_counted(board, corner + Point::new(x, y))) {
            for (column, row) in neighbours.iter().map(|(dx, dy)| (x + dx, y + dy)) {
                if (0..columns).contains(&column) && (0..rows).contains(&row) {
                    counts[(row * columns + column) as usize] += 1;
                }
            }
        }
    }
    Ok(())
}
