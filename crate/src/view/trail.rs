//! [`Style::trail`](super::Style::trail): an afterglow that belongs to one viewport.
//!
//! It goes when the viewport moves. A [`Past`](crate::board::Past) belongs to the board instead.

use num_bigint::BigUint;

use super::Viewport;
use super::palette::{Colour, mix};
use crate::Result;
use crate::memory::Buffer;

#[derive(Debug, Default)]
pub struct Trail {
    /// For each texel: 255 while it lives, then fading to 0.
    glow: Buffer<u8>,
    pub newborn: Buffer<bool>,
    viewport: Viewport,
    generation: BigUint,
}

impl Trail {
    pub fn clear(&mut self) {
        self.glow.clear();
        self.newborn.clear();
    }

    /// Fades by one step if the board has run since the last frame. `shades` are its live cells.
    pub fn update(
        &mut self,
        generation: &BigUint,
        viewport: &Viewport,
        shades: &[u8],
    ) -> Result<()> {
        if self.viewport != *viewport || self.generation > *generation {
            self.clear();
        }
        let ran = !self.glow.is_empty() && self.generation < *generation;
        self.viewport.clone_from(viewport);
        self.generation.clone_from(generation);
        self.glow.resize(shades.len(), 0)?;
        self.newborn.resize(shades.len(), false)?;
        for ((glow, newborn), &shade) in self.glow.iter_mut().zip(&mut *self.newborn).zip(shades) {
            let alive = shade > 0;
            *newborn = alive && if ran { *glow < 255 } else { *newborn };
            *glow = match (alive, ran) {
                (true, _) => 255,
                (false, true) => (u16::from(*glow) * 3 / 4) as u8,
                // A cell that was erased, and did not die, leaves no trail.
                (false, false) => *glow % 255,
            };
        }
        Ok(())
    }

    /// Paints the texels that have no live cells.
    pub fn paint(&self, pixels: &mut [Colour], colour: Colour) {
        for (pixel, &glow) in pixels.iter_mut().zip(&*self.glow).filter(|(_, glow)| **glow < 255) {
            *pixel = mix(*pixel, colour, glow / 2);
        }
    }
}
