//! Larger than Life and HROT: rules that count the cells in state 1 over a range of up to 500.
//!
//! Three notations say the same: `R5,C0,M1,S34..58,B34..45,NM`, `5,34,45,34,58` and
//! `R5,C2,S33-57,B34-45`. The first two count a live cell among its own neighbours if M is 1.

use std::ops::RangeInclusive;

use super::{Automaton, Family};
use crate::rule::notation::Reason;

const LONGEST_RANGE: usize = 500;

const EXPECTED: &str =
    "Larger than Life is written like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S4-7,9,B6-8";

type Counts = Vec<RangeInclusive<usize>>;

#[derive(Clone, Debug)]
pub struct Larger {
    range: usize,
    /// The letter after N.
    shape: u8,
    /// Whether `survival` counts the cell itself.
    middle: bool,
    survival: Counts,
    birth: Counts,
    /// See [`Rule::has_odd_origin`](crate::Rule::has_odd_origin).
    pub(super) odd_origin: bool,
}

impl Larger {
    /// The number after R.
    pub fn range(&self) -> usize {
        self.range
    }

    /// How far the farthest neighbour lies along a row or a column.
    pub fn reach(&self) -> usize {
        if self.is_triangular() { 2 * self.range } else { self.range }
    }

    /// Whether cells whose coordinates have an odd sum see their neighbourhood upside down.
    pub fn is_triangular(&self) -> bool {
        self.shape == b'L'
    }

    pub fn is_hexagonal(&self) -> bool {
        b"HA3".contains(&self.shape)
    }

    /// Whether the cell so far right and down, within [`reach`](Self::reach), is a neighbour.
    pub fn is_neighbour(&self, x: i32, y: i32) -> bool {
        let range = self.range as i32;
        let on_cross = x == 0 || y == 0;
        (x, y) != (0, 0)
            && match self.shape {
                b'N' => x.abs() + y.abs() <= range,
                b'C' => x * x + y * y <= range * range + range,
                b'2' => x * x + y * y <= range * range,
                b'B' => (x + y) % 2 != 0,
                b'D' => (x + y) % 2 == 0,
                b'+' => on_cross,
                b'X' => x.abs() == y.abs(),
                b'*' => on_cross || x.abs() == y.abs(),
                b'#' => x.abs() == 1 || y.abs() == 1,
                b'H' => (x - y).abs() <= range,
                b'A' => on_cross || x == y,
                b'3' => on_cross && x + y < 0 || x == y && x > 0,
                b'L' => {
                    let y = if self.odd_origin { -y } else { y };
                    y.abs() <= range && x.abs() <= 2 * range - y.max(-1 - y)
                }
                _ => true,
            }
    }

    /// The neighbours, in row order.
    pub fn neighbours(&self) -> impl Iterator<Item = (i32, i32)> {
        let reach = self.reach() as i32;
        let all = (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)));
        all.filter(|&(x, y)| self.is_neighbour(x, y))
    }

    /// Whether a cell in state 0, or else in state 1, is in state 1 next, among so many that are.
    pub fn lives(&self, is_live: bool, neighbours: usize) -> bool {
        let counts = if is_live { &self.survival } else { &self.birth };
        let count = neighbours + usize::from(is_live && self.middle);
        counts.iter().any(|counts| counts.contains(&count))
    }

    pub(super) fn parse(text: &str) -> Result<Automaton, Reason> {
        let text = text.to_ascii_uppercase();
        let text = match text.split(',').collect::<Vec<_>>()[..] {
            [range, b_low, b_high, s_low, s_high] if !text.starts_with('R') => {
                format!("R{range},C0,M1,S{s_low}..{s_high},B{b_low}..{b_high},NM")
            }
            _ => text,
        };
        let (text, shape) = text.split_once(",N").unwrap_or((&text, "M"));
        let (text, birth) = text.split_once(",B").ok_or(EXPECTED)?;
        let (text, survival) = text.split_once(",S").ok_or(EXPECTED)?;
        let (text, middle) =
            text.split_once(",M").map_or((text, None), |(rest, it)| (rest, Some(it)));
        let (range, states) = text.split_once(",C").ok_or(EXPECTED)?;
        let rule = Self {
            range: number(range.strip_prefix('R').ok_or(EXPECTED)?)?,
            shape: read_shape(shape)?,
            middle: match middle {
                None | Some("0") => false,
                Some("1") => true,
                Some(_) => return Err("M is 0 or 1".into()),
            },
            survival: read_counts(survival)?,
            birth: read_counts(birth)?,
            odd_origin: false,
        };
        let states = number(states)?.max(2);
        rule.check(states)?;
        Ok(Automaton::new(rule.spell(states, middle.is_some()), states, Family::Larger(rule)))
    }

    fn check(&self, states: usize) -> Result<(), Reason> {
        if !(1..=LONGEST_RANGE).contains(&self.range) || self.reach() > LONGEST_RANGE {
            return Err("the range is from 1 to 500, or to 250 for triangles".into());
        }
        if states > 256 {
            return Err("a rule has at most 256 states".into());
        }
        if states > 2 && self.lives(false, 0) {
            return Err("B0 cannot be combined with more than two states".into());
        }
        let most = self.neighbours().count() + usize::from(self.middle);
        match self.survival.iter().chain(&self.birth).find(|counts| *counts.end() > most) {
            Some(counts) => {
                Err(format!("no count reaches {}, as the most is {most}", counts.end()))
            }
            None => Ok(()),
        }
    }

    /// In Wójtowicz's notation if it came in that one, which `has_middle` tells, and otherwise HROT.
    fn spell(&self, states: usize, has_middle: bool) -> String {
        let (range, shape) = (self.range, char::from(self.shape));
        if let (true, [survival], [birth]) = (has_middle, &self.survival[..], &self.birth[..]) {
            let states = if states == 2 { 0 } else { states };
            // A cell that counts itself never counts 0, and other programs misread such a range.
            let is_from_zero = self.middle && *survival.start() == 0 && *survival.end() > 0;
            let survival = &(*survival.start()..=survival.end() - usize::from(is_from_zero));
            let middle = u8::from(self.middle && !is_from_zero);
            let spell =
                |counts: &RangeInclusive<usize>| format!("{}..{}", counts.start(), counts.end());
            return format!(
                "R{range},C{states},M{middle},S{},B{},N{shape}",
                spell(survival),
                spell(birth)
            );
        }
        let list = |counts: &Counts, own: usize| {
            let possible = counts.iter().filter(|counts| *counts.end() >= own);
            let spelled = possible.map(|counts| {
                match (counts.start().saturating_sub(own), counts.end() - own) {
                    (low, high) if low == high => low.to_string(),
                    (low, high) => format!("{low}-{high}"),
                }
            });
            spelled.collect::<Vec<_>>().join(",")
        };
        let (survival, birth) = (list(&self.survival, self.middle.into()), list(&self.birth, 0));
        let shape = if shape == 'M' { String::new() } else { format!(",N{shape}") };
        format!("R{range},C{states},S{survival},B{birth}{shape}")
    }
}

fn number(digits: &str) -> Result<usize, Reason> {
    digits.parse::<u32>().map(|number| number as usize).map_err(|_| EXPECTED.into())
}

fn read_shape(shape: &str) -> Result<u8, Reason> {
    let refused = match shape.as_bytes() {
        [letter] if b"MNC2BD+X*#HA3L".contains(letter) => return Ok(*letter),
        [b'W', ..] => "weighted neighbourhoods (NW) are not supported",
        [b'G'] => "the Gaussian neighbourhood (NG) is not supported",
        [b'@', ..] => "custom neighbourhoods (N@) are not supported",
        _ => "the neighbourhood, after N, is one of M N C 2 B D + X * # H A 3 L",
    };
    Err(refused.into())
}

/// Reads `4-7,9` or `4..7`, and puts the ranges in order, with no two touching.
fn read_counts(list: &str) -> Result<Counts, Reason> {
    let mut ranges = Vec::new();
    for item in list.split(',').filter(|item| !item.is_empty()) {
        let (low, high) = item.split_once("..").or(item.split_once('-')).unwrap_or((item, item));
        let (low, high) = (number(low)?, number(high)?);
        if low > high {
            return Err(format!("the counts {item} run backwards"));
        }
        ranges.push((low, high));
    }
    ranges.sort_unstable();
    let mut counts = Counts::new();
    for (low, high) in ranges {
        match counts.last_mut() {
            Some(last) if low <= last.end().saturating_add(1) => {
                *last = *last.start()..=high.max(*last.end())
            }
            _ => counts.push(low..=high),
        }
    }
    Ok(counts)
}
