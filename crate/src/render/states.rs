//! The state of each texel, and its colour, under a rule of more than two states.

use super::details::Kind;
use super::palette::{Colour, mix, opacities};
use super::{Palette, Picture, Style, Viewport, tones};
use crate::Result;
use crate::base::memory::Buffer;
use crate::board::Board;
use crate::cells::layers::{Cell, Layer};
use crate::rule::Rule;
use crate::rule::many::{Family, Rgb};

/// A rule's own colour must differ from the board's by this much in lightness, out of 255.
const LEAST_CONTRAST: u32 = 56;

/// Colours that show on light and dark boards, for states that have none of their own.
const DISTINCT: [Rgb; 10] = [
    [60, 130, 240],
    [232, 76, 70],
    [46, 170, 96],
    [226, 168, 30],
    [170, 96, 226],
    [24, 176, 190],
    [240, 124, 40],
    [230, 96, 170],
    [140, 160, 40],
    [150, 120, 96],
];

fn packed([red, green, blue]: Rgb) -> Colour {
    u32::from_le_bytes([red, green, blue, 255])
}

fn lightness(colour: Colour) -> u32 {
    let [red, green, blue, _] = colour.to_le_bytes().map(u32::from);
    (2 * red + 5 * green + blue) / 8
}

/// The colour of each of the rule's states on a board in this palette.
pub fn colours(rule: &Rule, palette: &Palette) -> Vec<Colour> {
    let Some(automaton) = rule.automaton() else { return vec![palette.board, palette.live] };
    let faint = |colour: Colour, opacity: u8| mix(palette.board, colour, opacity);
    let distinct = |index: usize| packed(DISTINCT[index % DISTINCT.len()]);
    let colour = |state: usize| match (automaton.colours.get(state), &automaton.family, state) {
        (_, _, 0) => palette.board,
        (Some(&Some(own)), ..) => visible(packed(own), palette),
        (_, _, 1) => palette.live,
        (_, Family::Generations(_) | Family::Larger(_), dying) => {
            faint(palette.accent, (235 - 185 * (dying - 2) / (automaton.states - 2)) as u8)
        }
        (_, Family::Marked(_), 2) => faint(distinct(0), 70),
        (_, Family::Marked(_), 3) => distinct(1),
        (_, Family::Marked(_), 4) => faint(distinct(1), 120),
        (_, Family::Marked(_), 5) => distinct(3),
        (_, Family::Marked(_), 6) => faint(palette.wall, 200),
        // A dead state is a paler form of the live one before it.
        (_, Family::Marked(_), _) => {
            faint(distinct(state.div_ceil(2)), if state % 2 == 1 { 255 } else { 110 })
        }
        _ => distinct(state - 2),
    };
    (0..automaton.states).map(colour).collect()
}

/// A rule's colours were chosen for its own background, so white may fall on white.
fn visible(own: Colour, palette: &Palette) -> Colour {
    let nudged = (0..=u8::MAX).step_by(15).map(|opacity| mix(own, palette.live, opacity));
    let mut visible = nudged
        .filter(|&colour| lightness(colour).abs_diff(lightness(palette.board)) >= LEAST_CONTRAST);
    visible.next().unwrap_or(palette.live)
}

/// Buffers that are reused from frame to frame.
#[derive(Debug, Default)]
pub struct StateTexels {
    /// By state.
    pub colours: Vec<Colour>,
    /// Each state bit's shades, one after another.
    state_bits: Buffer<u8>,
}

impl StateTexels {
    fn shade(&mut self, board: &Board, viewport: &Viewport) -> Result<()> {
        let texels = viewport.columns * viewport.rows;
        self.state_bits.resize((board.rule().coding().layers() - 1) * texels, 0)?;
        for (bit, shades) in self.state_bits.chunks_mut(texels).enumerate() {
            if !board.universe().shade(Layer::StateBit(bit), viewport, shades) {
                shades.fill(0);
            }
        }
        Ok(())
    }

    /// Visits each texel that has something in it, with its state and its density. A texel of many
    /// cells takes each state bit that most of them have, but shows live cells before dead ones.
    fn for_each(&self, board: &Board, live: &[u8], mut visit: impl FnMut(usize, u8, u8)) {
        let coding = board.rule().coding();
        let layers: Vec<&[u8]> = self.state_bits.chunks(live.len()).collect();
        for (index, &live) in live.iter().enumerate() {
            let state_bits = layers.iter().map(|shades| shades[index]);
            let density =
                if coding.marks_the_dead() { state_bits.clone().fold(live, u8::max) } else { live };
            if density == 0 {
                continue;
            }
            let code =
                state_bits.rfold(0, |code, shade| code << 1 | u16::from(shade > density / 2));
            let is_mixed = live > 0 && live < density;
            let state = if is_mixed { 1 } else { coding.decode(code << 1 | u16::from(live > 0)) };
            visit(index, state, density);
        }
    }
}

impl Picture {
    /// Lays each cell in the colour of its state. `shades` are the densities of the live ones. The
    /// states need the colours, so cell history shows only where cells have been.
    pub(super) fn lay_states(&mut self, board: &Board, style: &Style) -> Result<()> {
        self.states.shade(board, &self.viewport)?;
        let Self { pixels, shades, codes, inks, details, states, .. } = self;
        tones::lay_past(pixels, shades, codes, &style.palette);
        inks.resize(details.marks.len(), 0)?;
        let opacities = opacities(Cell::Live);
        let least_opacity = if style.from_afar { 200 } else { 0 };
        states.for_each(board, shades, |index, state, density| {
            let colour = states.colours[usize::from(state)];
            if style.detailed {
                details.mark_one(index, Kind::Live);
                inks[index] = colour;
            } else {
                let opacity = opacities[usize::from(density)].max(least_opacity);
                pixels[index] = mix(pixels[index], colour, opacity);
            }
        });
        Ok(())
    }
}
