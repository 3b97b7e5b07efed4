//! Colours, which the page chooses, and how they are blended.

use crate::cells::layers::Cell;

/// Red in the lowest byte and alpha in the highest, as a canvas has them.
#[cfg_attr(feature = "js", tsify::declare)]
pub type Colour = u32;

#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Palette {
    pub board: Colour,
    pub live: Colour,
    pub wall: Colour,
    pub gate: Colour,
    pub accent: Colour,
    pub mud: Colour,
    /// A cell that has just been born.
    pub young: Colour,
    /// A cell that has long been live.
    pub old: Colour,
    /// A cell that has just died.
    pub trail: Colour,
    /// A cell that died long ago.
    pub envelope: Colour,
    /// From the gates outwards.
    #[cfg_attr(feature = "js", tsify(type = "number[]"))]
    pub heat: [Colour; 5],
    #[cfg_attr(feature = "js", tsify(type = "number[]"))]
    pub regions: [Colour; 7],
}

impl Palette {
    pub fn of(&self, cell: Cell) -> Colour {
        match cell {
            Cell::Empty => self.board,
            Cell::Live => self.live,
            Cell::Wall => self.wall,
            Cell::Gate => self.gate,
        }
    }

    /// The heat map at `fraction` of the way from 0 to 1.
    pub fn heat_at(&self, fraction: f64) -> Colour {
        let place = ((fraction * 1024.0) as usize).min(1023);
        mix(self.heat[place / 256], self.heat[place / 256 + 1], place as u8)
    }
}

/// `under`, with `opacity` parts in 255 of `over`. Red and blue share one multiplication.
#[inline]
pub fn mix(under: Colour, over: Colour, opacity: u8) -> Colour {
    let part = u32::from(opacity) + u32::from(opacity >> 7);
    let blend = |mask: u32| ((under & mask) * (256 - part) + (over & mask) * part) >> 8 & mask;
    blend(0x00ff_00ff) | blend(0x0000_ff00) | 0xff00_0000
}

/// How strongly each density shows. A lone live cell in a large texel must still be seen, and so
/// must a gate.
pub fn opacities(cell: Cell) -> [u8; 256] {
    std::array::from_fn(|density| match (cell, density) {
        (_, 0) => 0,
        (Cell::Live, _) => (96 + density * 3 / 2).min(255) as u8,
        (Cell::Gate, _) => 255,
        _ => density as u8,
    })
}
