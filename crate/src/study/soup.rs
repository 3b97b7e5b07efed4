//! Square soups with a symmetry, which leave larger and rarer objects than plain ones do.

use crate::base::geometry::Symmetry;
use crate::cells::bit_grid::BitGrid;
use crate::{Result, generate};

/// The ways in which a soup maps onto itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SoupSymmetry {
    /// No symmetry.
    #[default]
    None,
    /// A half turn.
    HalfTurn,
    /// Quarter turns.
    QuarterTurn,
    /// A mirror down the middle.
    Mirror,
    /// A mirror along a diagonal.
    Diagonal,
    /// Mirrors down the middle and across it.
    TwoMirrors,
    /// All the turns and mirrors of a square.
    Full,
}

impl SoupSymmetry {
    /// As `Symmetry::from_bits` numbers them.
    fn maps(self) -> &'static [u8] {
        match self {
            Self::None => &[0],
            Self::HalfTurn => &[0, 3],
            Self::QuarterTurn => &[0, 3, 5, 6],
            Self::Mirror => &[0, 1],
            Self::Diagonal => &[0, 4],
            Self::TwoMirrors => &[0, 1, 2, 3],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        }
    }
}

/// A plain soup of the same seed, in which each cell copies the first of its images.
pub fn symmetric_soup(
    side: usize,
    symmetry: SoupSymmetry,
    density: f64,
    seed: u64,
) -> Result<BitGrid> {
    let mut soup = generate::soup(side, side, density, seed)?;
    for y in 0..side {
        for x in 0..side {
            let image = |&bits: &u8| Symmetry::from_bits(bits).apply((x, y), (side, side));
            let first = symmetry.maps().iter().map(image).fold((x, y), Ord::min);
            soup.set(x, y, soup.get(first.0, first.1));
        }
    }
    Ok(soup)
}

#[cfg(test)]
mod tests {
    use super::{SoupSymmetry::*, *};
    use crate::cells::layers::Layers;

    #[test]
    fn a_soup_has_the_symmetries_asked_for_and_no_others() {
        for symmetry in [None, HalfTurn, QuarterTurn, Mirror, Diagonal, TwoMirrors, Full] {
            for side in [16, 31] {
                let soup = Layers::from(symmetric_soup(side, symmetry, 0.5, 7).unwrap());
                let keeps =
                    |&bits: &u8| soup.transformed(Symmetry::from_bits(bits)).unwrap() == soup;
                assert_eq!((0..8).filter(keeps).collect::<Vec<_>>(), symmetry.maps());
            }
        }
    }
}
