//! Takes a group apart into objects: the smallest parts that do not need each other.
//!
//! Cells that touch, or that follow one another in time, make an *island*. Islands are peeled off a
//! few at a time, wherever both they and the rest run alone just as they did together. So two
//! blocks side by side are two objects, and a table that needs its block is one.

use hashbrown::HashMap;

use super::lab::{Lab, Orbit};
use super::near::{Sets, around};
use crate::Result;
use crate::base::geometry::Point;

/// A group with so many islands that this many tries peel none off is taken as one object.
const MOST_TRIES: usize = 2000;

/// An island's cells in each phase, and then in the first again, one period on.
type Island = Vec<Vec<Point>>;

/// The first phase of each object.
pub fn objects(orbit: &Orbit, lab: &mut Lab) -> Result<Vec<Vec<Point>>> {
    let mut rest = islands(orbit);
    let mut objects = Vec::new();
    while let Some(chosen) = independent(&rest, lab)? {
        objects.push(united(&rest, |number| chosen.contains(&number)).swap_remove(0));
        for &number in chosen.iter().rev() {
            rest.remove(number);
        }
    }
    objects.push(united(&rest, |_| true).swap_remove(0));
    Ok(objects)
}

fn islands(orbit: &Orbit) -> Vec<Island> {
    let period = orbit.period();
    let phases = orbit.phases.iter().enumerate();
    let cells: Vec<_> =
        phases.flat_map(|(time, all)| all.iter().map(move |&at| (time, at))).collect();
    let numbers: HashMap<_, _> = cells.iter().copied().zip(0..).collect();
    let mut sets = Sets::new(cells.len());
    for (number, &(time, at)) in cells.iter().enumerate() {
        let (next, shift) =
            if time + 1 == period { (0, orbit.shift) } else { (time + 1, Point::default()) };
        for near in around(at, 1).flat_map(|near| [(time, near), (next, near - shift)]) {
            if let Some(&other) = numbers.get(&near) {
                sets.join(number, other);
            }
        }
    }
    let island = |members: Vec<usize>| {
        let mut phases = vec![Vec::new(); period];
        for (time, at) in members.into_iter().map(|number| cells[number]) {
            phases[time].push(at);
        }
        phases.push(phases[0].iter().map(|&at| at + orbit.shift).collect());
        phases
    };
    sets.members().into_iter().map(island).collect()
}

fn united(islands: &[Island], is_chosen: impl Fn(usize) -> bool) -> Island {
    let chosen = || islands.iter().enumerate().filter(|&(number, _)| is_chosen(number));
    let phase = |time: usize| {
        let mut cells: Vec<_> = chosen().flat_map(|(_, island)| &island[time]).copied().collect();
        cells.sort_unstable();
        cells
    };
    (0..islands[0].len()).map(phase).collect()
}

/// The numbers, in order, of the fewest islands that can be parted from the others.
fn independent(islands: &[Island], lab: &mut Lab) -> Result<Option<Vec<usize>>> {
    let choices = (1..=islands.len() / 2).flat_map(|size| choices(islands.len(), size));
    for chosen in choices.take(MOST_TRIES) {
        if lab.goes_through(&united(islands, |number| chosen.contains(&number)))?
            && lab.goes_through(&united(islands, |number| !chosen.contains(&number)))?
        {
            return Ok(Some(chosen));
        }
    }
    Ok(None)
}

/// Each way to choose `size` of the numbers below `count`, in rising order.
fn choices(count: usize, size: usize) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors(Some((0..size).collect()), move |last: &Vec<usize>| {
        let rising = (0..size).rfind(|&place| last[place] < count - size + place)?;
        Some(last[..rising].iter().copied().chain(last[rising] + 1..).take(size).collect())
    })
}
