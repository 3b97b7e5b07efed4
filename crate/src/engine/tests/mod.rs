//! Every engine against Life on a plain set of cells.

mod dense;
mod plane;
mod shade;

use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::base::geometry::{Point, Rect};
use crate::cells::pattern::squares::points;
use crate::cells::pattern::tests::{Cells, config};
use crate::rule::Rule;

fn soup(area: Rect, seed: u64) -> Cells {
    let mut random = fastrand::Rng::with_seed(seed);
    let density = 0.1 + 0.7 * random.f32();
    points(area).filter(|_| random.f32() < density).collect()
}

/// One generation of the cells as shown, from an odd one or an even one. Under B0 this runs the
/// rule's own table on the true cells, whose background may live.
fn shown_step(
    cells: &Cells,
    rule: &Rule,
    odd: bool,
    land: impl Fn(Point) -> Option<Point>,
) -> Cells {
    let is_inverted = rule.next(0) && (odd || rule.next(511));
    let background = if is_inverted { 511 } else { 0 };
    plain_step(cells, |around| rule.next(around ^ background) != rule.next(background), land)
}

/// One generation. `land` says which cell a point stands for, if any that can live.
fn plain_step(
    cells: &Cells,
    lives: impl Fn(u16) -> bool,
    land: impl Fn(Point) -> Option<Point>,
) -> Cells {
    let mut neighbourhoods = BTreeMap::new();
    for cell in cells {
        for bit in 0..9 {
            if let Some(at) = land(Point::new(cell.x + bit % 3 - 1, cell.y + bit / 3 - 1)) {
                *neighbourhoods.entry(at).or_insert(0) |= 1 << bit;
            }
        }
    }
    neighbourhoods.into_iter().filter(|&(_, around)| lives(around)).map(|(at, _)| at).collect()
}

fn rules() -> impl Strategy<Value = Rule> {
    let spelling = prop_oneof![
        3 => "B3/S23",
        3 => "B2?3?4?5?6?7?8?/S0?1?2?3?4?5?6?7?8?",
        1 => "B1?2?3?4?5?6?7?8?/S0?1?2?3?4?5?6?7?8?",
        2 => "B(2-?[ceaikn])?3(-?[ceaiknjqry])?(4[twz])?/S(1[ce])?2(-?[aik])?3(4-?[qjr])?",
        1 => "B1?2?3?4?/S0?1?2?3?4?V",
        1 => "B2?3?4?5?6?/S0?1?2?3?4?5?6?H",
        3 => "B01?2?3?4?5?6?7?8?/S0?1?2?3?4?5?6?7?8?",
        1 => "B0(1[ce])?(2-?[ceaikn])?/S(1[ce])?2?8?|B01?2?3?/S0?1?2?4?V",
        1 => "W1?[0-9][02468]",
        2 => "MAP[A-Za-z][A-Za-z0-9+/]{84}[AQgw]",
    ];
    spelling.prop_map(|spelling| Rule::parse(&spelling).unwrap())
}
