//! Gates that are too small to see. One cell of a large level is less than a pixel, so each gate
//! is drawn as a disc, with a rim that parts it from the heat map.

use super::palette::{Colour, Palette};

/// The discs may cover one part in this many of a picture, so that many gates do not hide the level.
const MOST_COVER: usize = 8;

/// Draws a disc of up to `radius` texels around each texel that has a gate in `shades`.
pub(super) fn enlarge(
    pixels: &mut [Colour],
    shades: &[u8],
    columns: usize,
    radius: usize,
    palette: &Palette,
) {
    let gates = || (0..shades.len()).filter(|&index| shades[index] > 0);
    let room = pixels.len() / MOST_COVER / gates().count().max(1);
    let Some(radius) = (1..=radius).rev().find(|radius| (2 * radius + 3).pow(2) <= room) else {
        return;
    };
    for (reach, colour) in [(radius + 1, palette.board), (radius, palette.gate)] {
        for gate in gates() {
            fill_disc(pixels, columns, (gate % columns, gate / columns), reach, colour);
        }
    }
}

fn fill_disc(
    pixels: &mut [Colour],
    columns: usize,
    (x, y): (usize, usize),
    radius: usize,
    colour: Colour,
) {
    let rows = pixels.chunks_exact_mut(columns).enumerate();
    for (row, pixels) in rows.take(y + radius + 1).skip(y.saturating_sub(radius)) {
        let half = (radius * (radius + 1) - row.abs_diff(y).pow(2)).isqrt();
        pixels[x.saturating_sub(half)..columns.min(x + half + 1)].fill(colour);
    }
}
