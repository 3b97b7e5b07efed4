//! Rules that annotate a two-state rule: …History, …Super and …Investigator, with Golly's states.
//!
//! History's seven states are the first of Super's 26, and do the same in both.

use super::{Around, MIDDLE, Square, bits};

pub const HISTORY_STATES: usize = 7;

pub const SUPER_NAMES: [&str; 26] = [
    "dead",
    "live",
    "once live",
    "marked live",
    "marked dead",
    "live at the start",
    "boundary",
    "live, second mark",
    "dead, second mark",
    "live, first trail",
    "first trail",
    "live, second trail",
    "second trail",
    "live without a trail",
    "spark",
    "live without a trail, second",
    "fuse",
    "live without a trail, third",
    "cycle 1",
    "live without a trail, fourth",
    "cycle 2",
    "live without a trail, fifth",
    "cycle 3",
    "live without a trail, sixth",
    "hidden label",
    "live without a trail, seventh",
];

pub const INVESTIGATOR_STATES: usize = 21;

pub const BOUNDARY: u8 = 6;
const SPARK: u8 = 14;

/// A set of states below 32.
#[derive(Clone, Copy, PartialEq)]
struct States(u32);

impl States {
    const LIVE: Self = Self(0xaaaa_aaaa);
    const TRAILING: Self = Self::of(&[9, 11]);
    const TRAILLESS: Self = Self::of(&[13, 15, 17, 19, 21, 23, 25]);

    const fn of(states: &[u8]) -> Self {
        match states {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first | Self::of(rest).0),
        }
    }

    fn around(around: &Around, square: &Square) -> Self {
        let places = (0..9).filter(|place| around.neighbours >> (8 - place) & 1 != 0);
        Self(places.fold(0, |states, place| states | 1 << square[place]))
    }

    fn has(self, state: u8) -> bool {
        self.0 >> state & 1 != 0
    }

    fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    fn without(self, state: u8) -> Self {
        Self(self.0 & !(1 << state))
    }

    /// Its only member, if it has one and that is in `allowed`.
    fn sole_among(self, allowed: Self) -> Option<u8> {
        (self.0.is_power_of_two() && self.meets(allowed)).then(|| self.0.ilog2() as u8)
    }
}

pub fn next(around: &Around, square: &Square) -> u8 {
    let state = square[MIDDLE];
    let near = States::around(around, square);
    let was_live = state % 2 == 1;
    if near.has(BOUNDARY) {
        match state {
            7 | 8 | 13.. => return 0,
            _ if was_live => return after_death(state),
            _ => {}
        }
    }
    match (was_live, around.rule.next(bits(square, |state| state % 2 == 1))) {
        (true, true) => state,
        (true, false) => after_death(state),
        (false, true) => after_birth(state, States(near.0 & States::LIVE.0)),
        (false, false) => while_dead(state, near),
    }
}

fn after_death(state: u8) -> u8 {
    match state {
        5 => 4,
        13.. => 0,
        _ => state + 1,
    }
}

/// A marked cell keeps its mark. Any other takes after its parents, where they agree.
fn after_birth(state: u8, parents: States) -> u8 {
    match state {
        BOUNDARY => return BOUNDARY,
        4 | 8 => return state - 1,
        _ => {}
    }
    // Each kind of mark lets one group of states through as if the marked parent were not there.
    let inherited = (parents.without(3).sole_among(States::TRAILLESS))
        .or(parents.without(7).sole_among(States::TRAILING));
    let none_trails = parents.0 != 0 && parents.without(7).0 & !States::TRAILLESS.0 == 0;
    inherited.unwrap_or(if none_trails { 13 } else { 1 })
}

fn while_dead(state: u8, near: States) -> u8 {
    let stirred = near.meets(States::LIVE) || near.has(SPARK);
    match state {
        SPARK => 0,
        16 if stirred => SPARK,
        18 if near.has(22) => 22,
        20 if near.has(18) => 18,
        22 if near.has(20) => 20,
        24 if stirred || near.has(18) => 18,
        _ => state,
    }
}

/// Only states 0 and 1 follow the two-state rule. The others stay, or blink in pairs.
pub fn investigated(around: &Around, square: &Square) -> u8 {
    const KILLING: States = States::of(&[2, 3, 6, 7, 14, 16]);
    const BREEDING: States = States::of(&[8, 9, 12, 13, 14]);
    const STERILE_ALONE: States = States::of(&[15, 16]);
    const SEEM_LIVE_TO_THE_DEAD: States = States::of(&[1, 2, 4, 6, 8, 10, 12, 15, 16, 17, 19]);
    const SEEM_LIVE_TO_THE_LIVE: States = States::of(&[1, 2, 4, 6, 8, 10, 12, 15, 16, 18, 20]);

    let near = States::around(around, square);
    let follow = |live: States| u8::from(around.rule.next(bits(square, |state| live.has(state))));
    match square[MIDDLE] {
        0 if near.meets(BREEDING) => 1,
        0 if near.meets(STERILE_ALONE) && !near.has(1) => 0,
        0 => follow(SEEM_LIVE_TO_THE_DEAD),
        1 if near.meets(KILLING) => 0,
        1 => follow(SEEM_LIVE_TO_THE_LIVE),
        first @ (6 | 10 | 12 | 19) => first + 1,
        second @ (7 | 11 | 13 | 20) => second - 1,
        fixed => fixed,
    }
}
