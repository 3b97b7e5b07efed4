//! The two problems as they are posed: rows of numbers, changed in place.

use crate::board::Board;
use crate::cells::layers::Cell;
use crate::field::FillOptions;
use crate::format::{ReadOptions, Reading};
use crate::{Error, Result};

/// Game of Life: advances a matrix of 0s and 1s, with dead surroundings, by one generation.
///
/// ```
/// let mut cells = [[0, 1, 0], [0, 1, 0], [0, 1, 0]];
/// lifegate::tick(&mut cells)?;
/// assert_eq!(cells, [[0, 0, 0], [1, 1, 1], [0, 0, 0]]);
/// # Ok::<(), lifegate::Error>(())
/// ```
pub fn tick(cells: &mut [impl AsMut<[i32]>]) -> Result<()> {
    let mut board = board_of(cells, Reading::Life)?;
    board.tick(1u32)?;
    for (row, y) in cells.iter_mut().zip(0..) {
        for (cell, x) in row.as_mut().iter_mut().zip(0..) {
            *cell = (board.get((x, y))? == Cell::Live).into();
        }
    }
    Ok(())
}

/// Walls and Gates: gives each room ([`INF`](crate::INF)) its distance to the nearest gate (0).
/// Walls are -1.
///
/// ```
/// use lifegate::INF;
///
/// let mut rooms = [[INF, -1, 0], [INF, INF, INF]];
/// lifegate::fill_gates(&mut rooms)?;
/// assert_eq!(rooms, [[4, -1, 0], [3, 2, 1]]);
/// # Ok::<(), lifegate::Error>(())
/// ```
pub fn fill_gates(rooms: &mut [impl AsMut<[i32]>]) -> Result<()> {
    let mut board = board_of(rooms, Reading::Rooms)?;
    let distances = board.fill_gates(FillOptions::default())?;
    for (room, distance) in rooms.iter_mut().flat_map(AsMut::as_mut).zip(distances.iter()) {
        *room = distance as i32;
    }
    Ok(())
}

fn board_of(rows: &mut [impl AsMut<[i32]>], reading: Reading) -> Result<Board> {
    let width = rows.first_mut().map_or(0, |row| row.as_mut().len());
    let mut values = Vec::new();
    for (row, number) in rows.iter_mut().map(AsMut::as_mut).zip(1..) {
        if row.len() != width {
            let cells = row.len();
            let message =
                format!("The board's row {number} has {cells} cells, but row 1 has {width}.");
            return Err(Error::invalid(message));
        }
        values.extend(row.iter().copied().map(f64::from));
    }
    let options = ReadOptions { reading: Some(reading), ..ReadOptions::default() };
    Board::from_values(&values, width, rows.len(), &options)
}
