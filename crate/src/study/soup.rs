//! Square soups with a symmetry, which leave larger and rarer objects than plain ones do.

use crate::base::geometry::{Point, Symmetry};
use crate::base::hexagon::{HexSymmetry, hex_distance};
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
    /// Quarter turns, or on hexagons sixths.
    QuarterTurn,
    /// A mirror down the middle.
    Mirror,
    /// A mirror along a diagonal.
    Diagonal,
    /// Mirrors down the middle and across it.
    TwoMirrors,
    /// All the turns and mirrors of a square, or of a hexagon.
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

impl SoupSymmetry {
    /// `None` where the square's own maps are symmetries of the hexagonal grid too.
    fn hexagonal_maps(self) -> Option<Vec<HexSymmetry>> {
        let keeps: fn(&HexSymmetry) -> bool = match self {
            Self::None | Self::HalfTurn | Self::Diagonal => return None,
            Self::QuarterTurn => |map| !map.mirror,
            Self::Mirror => |map| map.sixths == 0,
            Self::TwoMirrors => |map| map.sixths % 3 == 0,
            Self::Full => |_| true,
        };
        Some(HexSymmetry::all().filter(keeps).collect())
    }
}

/// For a hexagonal rule. Unless a square will do, it fills a hexagon around cell `side / 2`.
pub fn hexagonal_soup(
    side: usize,
    symmetry: SoupSymmetry,
    density: f64,
    seed: u64,
) -> Result<BitGrid> {
    let Some(maps) = symmetry.hexagonal_maps() else {
        return symmetric_soup(side, symmetry, density, seed);
    };
    let (radius, across) = ((side / 2) as i64, side | 1);
    let middle = Point::new(radius, radius);
    let mut soup = generate::soup(across, across, density, seed)?;
    for y in 0..across {
        for x in 0..across {
            let at = Point::new(x as i64, y as i64) - middle;
            let first = maps.iter().map(|map| map.apply(at)).fold(at, Ord::min) + middle;
            let lives = hex_distance(at) <= radius && soup.get(first.x as usize, first.y as usize);
            soup.set(x, y, lives);
        }
    }
    Ok(soup)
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
    fn a_hexagonal_soup_has_as_many_of_the_hexagons_symmetries_as_were_asked_for() {
        let counts = [(Mirror, 2), (TwoMirrors, 4), (QuarterTurn, 6), (Full, 12), (Diagonal, 2)];
        for (symmetry, count) in counts {
            let soup = hexagonal_soup(17, symmetry, 0.5, 7).unwrap();
            let live: Vec<_> =
                soup.ones().map(|(x, y)| Point::new(x as i64 - 8, y as i64 - 8)).collect();
            let keeps = |map: &HexSymmetry| live.iter().all(|&at| live.contains(&map.apply(at)));
            assert_eq!(HexSymmetry::all().filter(keeps).count(), count, "{symmetry:?}");
        }
    }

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
