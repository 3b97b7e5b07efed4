//! Random cells.

use fastrand::Rng;

use crate::cells::bit_grid::BitGrid;
use crate::{Error, Result};

/// A density is rounded to this many binary places.
const PLACES: u32 = 16;

/// A grid in which each cell is set with the chance `density`.
///
/// Cells are drawn 64 at a time. Taking the density's binary digits from last to first, OR with a
/// random word turns a chance p into (1 + p) / 2, and AND turns it into p / 2.
pub fn soup(width: usize, height: usize, density: f64, seed: u64) -> Result<BitGrid> {
    if !(0.0..=1.0).contains(&density) {
        return Err(Error::invalid("The density must be from 0 to 1."));
    }
    let digits = (density * f64::from(1 << PLACES) + 0.5) as u32;
    let certain = if digits >> PLACES == 1 { u64::MAX } else { 0 };
    let (mut grid, mut random) = (BitGrid::new(width, height)?, Rng::with_seed(seed));
    for y in 0..height {
        for index in 0..width.div_ceil(64) {
            let word = (digits.trailing_zeros()..PLACES).fold(certain, |word, place| {
                if digits >> place & 1 == 1 { word | random.u64(..) } else { word & random.u64(..) }
            });
            grid.row_mut(y)[index] = word & grid.word_mask(index);
        }
    }
    Ok(grid)
}
