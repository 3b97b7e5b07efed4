//! Takes a group apart into objects: the smallest parts that do not need each other.
//!
//! Cells that touch, or that follow one another in time, make an *island*. A cell between islands
//! is therefore dead, and stays so. Islands need each other only to keep such a cell from being
//! born, so wherever one part alone would bring it to life, that part is joined with others. Two
//! blocks side by side are two objects, and a table that needs its block is one.

use hashbrown::{HashMap, HashSet};

use super::LOOK;
use super::near::Sets;
use super::orbit::Orbit;
use super::pace::Pace;
use super::symmetries::{bit_of, neighbourhood};
use crate::base::geometry::Point;
use crate::rule::Rule;

/// The parts around a dead cell: a cell's number from each, and its bits in the neighbourhood.
type Border = Vec<(usize, u16)>;

/// The first phase of each object.
pub async fn objects(orbit: &Orbit, rule: &Rule, pace: &Pace) -> Vec<Vec<Point>> {
    let offsets = neighbourhood(rule);
    // The cells of all phases are numbered in turn, so the first phase's come first.
    let (mut phases, mut count) = (Vec::new(), 0);
    for phase in &orbit.phases {
        phases.push(phase.iter().copied().zip(count..).collect::<HashMap<_, _>>());
        count += phase.len();
        pace.spend(LOOK * phase.len() as u64).await;
    }
    let mut parts = Sets::new(count);
    for (time, numbers) in phases.iter().enumerate() {
        let next = phases.get(time + 1).map(|next| (next, Point::default()));
        let (next, shift) = next.unwrap_or((&phases[0], orbit.shift));
        for (&at, &number) in numbers {
            for near in offsets.iter().map(|&offset| at + offset) {
                for &other in numbers.get(&near).into_iter().chain(next.get(&(near - shift))) {
                    parts.join(number, other);
                }
            }
            pace.spend(18 * LOOK).await;
        }
    }

    let mut borders = Vec::new();
    for (phase, numbers) in orbit.phases.iter().zip(&phases) {
        let mut seen = HashSet::new();
        let near = phase.iter().flat_map(|&at| offsets.iter().map(move |&offset| at + offset));
        for centre in near.filter(|&centre| seen.insert(centre)) {
            let live = |&offset: &Point| Some((*numbers.get(&(centre + offset))?, bit_of(offset)));
            let mut border = offsets.iter().filter_map(live).collect();
            gather(&mut border, &mut parts);
            borders.extend((border.len() > 1).then_some(border));
            pace.spend(15 * LOOK).await;
        }
    }
    // Joins that leave no choice come first, since they often settle the others.
    while join_needy(&mut borders, 2, &mut parts, rule, pace).await
        || join_needy(&mut borders, usize::MAX, &mut parts, rule, pace).await
    {}

    let first = &orbit.phases[0];
    let cells = |numbers: Vec<usize>| {
        numbers.into_iter().filter_map(|number| first.get(number).copied()).collect()
    };
    parts.members().into_iter().map(cells).collect()
}

/// Leaves one entry for each part.
fn gather(border: &mut Border, parts: &mut Sets) {
    border.iter_mut().for_each(|(part, _)| *part = parts.first(*part));
    border.sort_unstable();
    border.dedup_by(|later, kept| {
        kept.1 |= if later.0 == kept.0 { later.1 } else { 0 };
        later.0 == kept.0
    });
}

/// At each border of up to `most` parts, joins one that would cause a birth with the fewest others
/// that prevent it. Says whether it joined any.
async fn join_needy(
    borders: &mut [Border],
    most: usize,
    parts: &mut Sets,
    rule: &Rule,
    pace: &Pace,
) -> bool {
    let mut joined = false;
    for border in borders {
        pace.spend(2 * LOOK).await;
        gather(border, parts);
        let needy = border.iter().position(|&(_, bits)| rule.next(bits));
        let Some(needy) = needy.filter(|_| border.len() <= most) else { continue };
        let chosen = |set: u32| border.iter().enumerate().filter(move |(i, _)| set >> i & 1 == 1);
        let is_calm = |set: u32| !rule.next(chosen(set).map(|(_, &(_, bits))| bits).sum());
        let sets = (0..1u32 << border.len()).filter(|&set| set >> needy & 1 == 1 && is_calm(set));
        for (_, &(part, _)) in sets.min_by_key(|set| set.count_ones()).into_iter().flat_map(chosen)
        {
            joined |= parts.join(border[needy].0, part);
        }
    }
    joined
}
