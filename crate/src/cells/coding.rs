//! How a state is spelled in layers of bits.

use wide::u8x16;

/// The live layer and eight state bits.
pub const MOST_LAYERS: usize = 9;

/// A state's *code* has a bit for each layer. Bit 0 says whether the cell lives, and the *state
/// bits* above it say the rest. In WireWorld every state but 0 lives, and the state bits hold the
/// state less one: state 3 is `10` and `1`. In LifeHistory only the odd states live, so the code is
/// the state itself: state 4 is `10` and `0`.
///
/// Either way a live cell without state bits is in state 1, so two-state code sees and makes such
/// cells without knowing of states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coding {
    last: u8,
    odd_states_live: bool,
}

impl Coding {
    pub const TWO_STATES: Self = Self { last: 1, odd_states_live: false };

    pub fn new(states: usize, odd_states_live: bool) -> Self {
        Self { last: (states - 1) as u8, odd_states_live }
    }

    pub fn last_state(self) -> u8 {
        self.last
    }

    /// Whether a dead cell can be in a state other than 0.
    pub fn marks_the_dead(self) -> bool {
        self.odd_states_live
    }

    /// One more than its state bits.
    pub fn layers(self) -> usize {
        self.encode(self.last).ilog2() as usize + 1
    }

    pub fn encode(self, state: u8) -> u16 {
        match u16::from(state) {
            state if self.odd_states_live || state == 0 => state,
            state => (state - 1) << 1 | 1,
        }
    }

    /// Two-state code may flip a cell's live bit alone, so every code stands for some state.
    pub fn decode(self, code: u16) -> u8 {
        let live = code & 1;
        let state = if self.odd_states_live { code } else { live * (code / 2 + 1) };
        if state <= self.last.into() { state as u8 } else { live as u8 }
    }

    /// The bits of 16 cells in one layer, the first cell's lowest.
    #[inline]
    pub fn bits(self, states: u8x16, layer: usize) -> u16 {
        let zero = u8x16::splat(0);
        let deciding = match layer {
            _ if self.odd_states_live => states & u8x16::splat(1 << layer),
            0 => states,
            _ => states.saturating_sub(u8x16::splat(1)) & u8x16::splat(1 << (layer - 1)),
        };
        !(deciding.simd_eq(zero).to_bitmask() as u16)
    }

    /// What a cell in `state` under the coding `from` becomes under this one. It keeps its number
    /// if it can.
    pub fn adopt(self, state: u8, from: Self) -> u8 {
        match state {
            _ if state <= self.last => state,
            _ if self.odd_states_live || self.last == 1 => (from.encode(state) & 1) as u8,
            _ => self.last,
        }
    }
}
