//! Sorts a board's cells into *groups*, each of which repeats when it is run alone.
//!
//! Cells start in one group if they share a neighbour. A group that does not repeat takes in all
//! that lies near it, in case it needs that, as a shuttle needs its blocks. Groups that come near
//! each other are joined. If in the end all of them repeat and no two will ever meet, that proves
//! the board settled for good.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::near::{Claims, Sets, unwrap};
use super::orbit::{Orbit, OrbitFinder};
use super::pace::Pace;
use super::{LOOK, bounds, need_room};
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::cells::topology::Topology;

/// Two cells this near have a neighbour in common, so they can affect each other.
const REACH: i64 = 2;
/// How far a group that does not repeat looks for what it needs, try by try.
const SEARCHES: [i64; 4] = [4, 8, 16, 24];
/// About what a cell takes in the tables here.
const BYTES_FOR_A_CELL: usize = 200;

/// What is known of the board as a whole.
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    /// The plane, whose population repeats with this period.
    Plane { period: usize },
    /// Cells that are to be told apart as they stand, with no proof that they stay so.
    AsTheyStand(Topology),
}

#[derive(Clone, Debug)]
pub struct Group {
    /// These may run past joined edges.
    pub cells: Vec<Point>,
    pub corner: Point,
    /// `None` if it does not repeat alone.
    pub orbit: Option<Rc<Orbit>>,
}

#[derive(Debug)]
pub enum Grouping {
    Settled(Vec<Group>),
    /// All repeat, but two come near each other in about this many generations.
    Meeting(u64),
    Unsettled,
}

pub async fn group(
    cells: &[Point],
    setting: Setting,
    orbits: &mut OrbitFinder,
) -> Result<Grouping> {
    need_room(cells.len().saturating_mul(BYTES_FOR_A_CELL))?;
    let topology = match setting {
        Setting::Plane { .. } => Topology::PLANE,
        Setting::AsTheyStand(topology) => topology,
    };
    let pace = &orbits.pace.clone();
    let mut sorter = Sorter { cells, topology, claims: Claims::new(topology, cells.len()), orbits };
    let mut sets = Sets::new(cells.len());
    for (number, &at) in cells.iter().enumerate() {
        sorter.join_near(at, REACH, number, &mut sets).await;
        sorter.claims.claim(at, number);
    }

    let clusters = sorter.groups(&mut sets).await?;
    let mut groups = clusters.clone();
    let mut searches = SEARCHES.iter();
    let mut meeting = None;
    loop {
        let needy = groups.iter().any(|(_, group)| group.orbit.is_none());
        if needy && let Some(&radius) = searches.next() {
            sorter.join_needy(&groups, radius, &mut sets).await;
        } else if needy && matches!(setting, Setting::Plane { .. }) {
            return Ok(Grouping::Unsettled);
        } else {
            let mut joined = sorter.join_touching(&groups, &mut sets).await;
            if let Setting::Plane { period } = setting {
                meeting =
                    join_meeting(&groups, 2.0 * period as f64, &mut sets, &mut joined, pace).await;
            }
            if !joined {
                break;
            }
        }
        groups = sorter.groups(&mut sets).await?;
    }
    if let Some(time) = meeting {
        return Ok(Grouping::Meeting(time as u64));
    }

    // A group that found nothing to repeat with lets go of the bystanders that it took in.
    groups.retain(|(_, group)| group.orbit.is_some());
    let mut kept = vec![false; cells.len()];
    groups.iter().for_each(|&(first, _)| kept[first] = true);
    groups.extend(clusters.into_iter().filter(|&(first, _)| !kept[sets.first(first)]));
    Ok(Grouping::Settled(groups.into_iter().map(|(_, group)| group).collect()))
}

/// A group, with the number of its first cell.
type Numbered = (usize, Group);

struct Sorter<'a> {
    cells: &'a [Point],
    topology: Topology,
    /// By the cell's number, or for a cell that is live only in another phase, by any of its group.
    claims: Claims,
    orbits: &'a mut OrbitFinder,
}

impl Sorter<'_> {
    async fn groups(&mut self, sets: &mut Sets) -> Result<Vec<Numbered>> {
        let mut groups = Vec::new();
        for members in sets.members() {
            let mut cells: Vec<_> = members.iter().map(|&number| self.cells[number]).collect();
            unwrap(&mut cells, self.topology);
            let (orbit, corner) = self.orbits.orbit(&cells).await?;
            groups.push((members[0], Group { cells, corner, orbit }));
        }
        Ok(groups)
    }

    async fn join_near(&self, at: Point, radius: i64, owner: usize, sets: &mut Sets) -> bool {
        self.orbits.pace.spend(LOOK * (2 * radius as u64 + 1).pow(2)).await;
        self.claims.join_near(at, radius, owner, sets)
    }

    async fn join_needy(&self, groups: &[Numbered], radius: i64, sets: &mut Sets) {
        for (first, group) in groups.iter().filter(|(_, group)| group.orbit.is_none()) {
            for &at in &group.cells {
                self.join_near(at, radius, *first, sets).await;
            }
        }
    }

    /// Joins oscillators with what their other phases come near. Says whether it joined any.
    async fn join_touching(&mut self, groups: &[Numbered], sets: &mut Sets) -> bool {
        let mut joined = false;
        for (first, group) in groups {
            let Some(orbit) = group.orbit.as_ref().filter(|orbit| !orbit.moves()) else { continue };
            for at in orbit.phases[1..].iter().flatten().map(|&at| at + group.corner) {
                // Whoever claimed a cell first has looked around it, and is within reach of it.
                let radius = if self.claims.claim(at, *first) { REACH } else { 0 };
                joined |= self.join_near(at, radius, *first, sets).await;
            }
        }
        joined
    }
}

/// Joins each spaceship with all that it meets within `horizon` generations, which may be a part of
/// the same oscillator. Returns the time of the first later meeting.
async fn join_meeting(
    groups: &[Numbered],
    horizon: f64,
    sets: &mut Sets,
    joined: &mut bool,
    pace: &Pace,
) -> Option<f64> {
    let courses = groups.iter().filter_map(|(first, group)| Some((*first, Course::of(group)?)));
    let (ships, still): (Vec<_>, Vec<_>) = courses.partition(|(_, it)| it.velocity != [0.0; 2]);
    let ash = Course::at_rest(still.iter().map(|(_, it)| it.frame).reduce(Rect::union));
    let mut earliest = None;
    for (index, (first, ship)) in ships.iter().enumerate() {
        // Most spaceships have left all that stands still behind.
        let still = if ship.meets(&ash).is_some() { &still[..] } else { &[] };
        pace.spend(LOOK * (index + still.len()) as u64).await;
        for (other, course) in ships[..index].iter().chain(still) {
            match ship.meets(course) {
                Some(time) if time <= horizon => *joined |= sets.join(*first, *other),
                Some(time) => earliest = Some(time.min(earliest.unwrap_or(time))),
                None => {}
            }
        }
    }
    earliest
}

/// A rectangle that moves steadily and always holds its group.
struct Course {
    frame: Rect,
    /// Cells a generation.
    velocity: [f64; 2],
}

impl Course {
    fn at_rest(frame: Option<Rect>) -> Self {
        Self { frame: frame.unwrap_or_default(), velocity: [0.0; 2] }
    }

    fn of(group: &Group) -> Option<Self> {
        let orbit = group.orbit.as_ref()?;
        let (period, shift) = (orbit.period() as i64, orbit.shift);
        // Each phase is moved back by its share of the shift, rounded both ways.
        let drawn_back = orbit.phases.iter().zip(0..).flat_map(|(phase, time)| {
            let frame = bounds(phase.iter().copied());
            let back = |round: i64| {
                let part = |shift: i64| (shift * time + round).div_euclid(period);
                frame.seen_from(Point::new(part(shift.x), part(shift.y)))
            };
            [back(0), back(period - 1)]
        });
        Some(Self {
            frame: drawn_back.reduce(Rect::union)?.moved_by(group.corner),
            velocity: orbit.velocity(),
        })
    }

    /// The first time from now on at which the two are within reach of each other.
    fn meets(&self, other: &Self) -> Option<f64> {
        let (ours, theirs) = (self.frame, other.frame);
        let across = theirs.x - ours.right() + 1..=theirs.right() - 1 - ours.x;
        let down = theirs.y - ours.bottom() + 1..=theirs.bottom() - 1 - ours.y;
        let across = times_within(across, self.velocity[0] - other.velocity[0])?;
        let down = times_within(down, self.velocity[1] - other.velocity[1])?;
        let start = across.start().max(*down.start()).max(0.0);
        (start <= across.end().min(*down.end())).then_some(start)
    }
}

/// The times at which something that starts at 0 with this speed is within reach of `places`.
fn times_within(places: RangeInclusive<i64>, speed: f64) -> Option<RangeInclusive<f64>> {
    let (near, far) = ((places.start() - REACH) as f64, (places.end() + REACH) as f64);
    if speed == 0.0 {
        return (near..=far).contains(&0.0).then_some(f64::NEG_INFINITY..=f64::INFINITY);
    }
    let (a, b) = (near / speed, far / speed);
    // Rounding must never part two times that overlap.
    let slack = a.abs() * 1e-12;
    Some(a.min(b) - slack..=a.max(b) + slack)
}
