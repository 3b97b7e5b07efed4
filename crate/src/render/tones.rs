//! The colours of live cells by age and by density, and of the places where they have been.

use super::palette::{Colour, Palette, mix, opacities};
use crate::board::{AGES, EVER_LIVE};
use crate::cells::layers::Cell;

impl Palette {
    /// The colour of a live cell for each code of its past.
    pub(super) fn by_age(&self) -> [Colour; 256] {
        ramp(self.old, self.young)
    }

    pub(super) fn by_time_dead(&self) -> [Colour; 256] {
        ramp(self.envelope, self.trail)
    }
}

/// Most of the change comes in the first few generations, where the eye follows it.
fn ramp(cold: Colour, hot: Colour) -> [Colour; 256] {
    std::array::from_fn(|code| {
        let heat = (code % usize::from(EVER_LIVE)) as f32 / (AGES - 1) as f32;
        let steep = heat * heat * heat * heat;
        mix(cold, hot, (255.0 * (0.35 * heat + 0.65 * steep * steep)) as u8)
    })
}

/// Lays live cells and their past over the pixels. `shades` are the densities of the live ones.
pub(super) fn lay_with_past(pixels: &mut [Colour], shades: &[u8], codes: &[u8], palette: &Palette) {
    let (live, dead) = (palette.by_age(), palette.by_time_dead());
    let opacities = opacities(Cell::Live);
    for ((pixel, &shade), &code) in pixels.iter_mut().zip(shades).zip(codes) {
        if code != 0 {
            *pixel = tinted(*pixel, dead[usize::from(code)], palette.board);
        }
        if shade != 0 {
            *pixel = mix(*pixel, live[usize::from(code)], opacities[usize::from(shade)].max(200));
        }
    }
}

/// Lays only the past of the texels that have no live cells.
pub(super) fn lay_past(pixels: &mut [Colour], shades: &[u8], codes: &[u8], palette: &Palette) {
    let dead = palette.by_time_dead();
    for ((pixel, &shade), &code) in pixels.iter_mut().zip(shades).zip(codes) {
        if code != 0 && shade == 0 {
            *pixel = tinted(*pixel, dead[usize::from(code)], palette.board);
        }
    }
}

/// A field shows through.
#[inline]
fn tinted(pixel: Colour, past: Colour, ground: Colour) -> Colour {
    if pixel == ground { past } else { mix(pixel, past, 130) }
}

/// Lays live cells that are too small to make out. Sparse ones take the `young` colour and light
/// up the texels beside them, so that a lone glider still shows.
pub(super) fn lay_from_afar(
    pixels: &mut [Colour],
    shades: &[u8],
    columns: usize,
    palette: &Palette,
) {
    let Palette { live, young, .. } = *palette;
    const GLOW: u8 = 44;
    let inks: [Colour; 256] = std::array::from_fn(|shade| mix(young, live, (shade * 2 / 3) as u8));
    let blank = vec![0; columns];
    let mut near = vec![0; columns];
    let row = |y: usize| shades.chunks_exact(columns).nth(y).unwrap_or(&blank);
    for (y, pixels) in pixels.chunks_exact_mut(columns).enumerate() {
        let (above, here, below) = (row(y.wrapping_sub(1)), row(y), row(y + 1));
        for (near, ((above, here), below)) in near.iter_mut().zip(above.iter().zip(here).zip(below))
        {
            *near = above | here | below;
        }
        near.iter_mut().zip(&here[1..]).for_each(|(near, right)| *near |= right);
        near[1..].iter_mut().zip(here).for_each(|(near, left)| *near |= left);
        // Most of a view from afar is empty, so it is passed over in stretches.
        for ((pixels, near), here) in
            pixels.chunks_mut(16).zip(near.chunks(16)).zip(here.chunks(16))
        {
            if near.iter().fold(0, |any, near| any | near) == 0 {
                continue;
            }
            for ((pixel, &near), &shade) in pixels.iter_mut().zip(near).zip(here) {
                let lit = mix(*pixel, young, GLOW * u8::from(near != 0));
                *pixel = if shade != 0 { inks[usize::from(shade)] } else { lit };
            }
        }
    }
}
