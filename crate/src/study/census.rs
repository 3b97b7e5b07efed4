//! Counts the objects that a pattern leaves.

use std::rc::Rc;

use hashbrown::HashMap;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::apgcode::{SPELLING, Speller};
use super::fate::{Purpose, Watcher};
use super::groups::{Group, Grouping, Setting, group};
use super::orbit::{Orbit, OrbitFinder};
use super::pace::{Pace, Task};
use super::specimen::{Specimen, has_objects, rule_under_marks};
use super::symmetries::Symmetries;
use super::{Identity, LOOK, bounds, split};
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Limit;
use crate::board::Board;
use crate::cells::pattern::PatternBuilder;
use crate::cells::topology::{Joins, Topology};
use crate::rule::Rule;
use crate::{Error, ErrorCode, Result};

/// A click names an object whose period is at most this, and that lies this near.
const LONGEST_CLICKED_PERIOD: usize = 512;
const CLICK_WINDOW: i64 = 96;

/// What a pattern leaves once it has settled.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Census {
    /// The board's first generation that holds just these objects.
    #[serde(serialize_with = "as_number")]
    #[cfg_attr(feature = "js", tsify(type = "number"))]
    pub generation: BigUint,
    /// The commonest first.
    pub kinds: Vec<ObjectKind>,
}

fn as_number<S: serde::Serializer>(
    count: &BigUint,
    out: S,
) -> std::result::Result<S::Ok, S::Error> {
    out.serialize_f64(count.to_f64().unwrap_or(f64::INFINITY))
}

/// All the objects of one kind.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct ObjectKind {
    /// `None` for an object too large to spell, or one that repeats only beside a wall or an edge.
    pub apgcode: Option<String>,
    /// How many there are.
    pub count: usize,
    /// Where each is in the census's generation. None is listed on a plane that has spread past 2⁵².
    pub sightings: Vec<Sighting>,
}

/// Where one object is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Sighting {
    /// Holds it for one period.
    pub area: Rect,
    /// How far it moves in that period.
    pub shift: Point,
    /// Generations; 1 if they are not known.
    pub period: usize,
}

/// Will run a copy of the board for no more than `limit` generations.
pub fn census(board: &Board, limit: usize) -> Result<Task<Census>> {
    rule_of_objects(board)?;
    let (start, generation) = (Specimen::of(board)?, board.generation().clone());
    let in_place = start.board.bounds() == board.bounds();
    Ok(Task::new(async move |pace| {
        let (after, mut kinds) = settle_and_count(&start, limit, pace).await?;
        if !in_place {
            kinds.iter_mut().for_each(|kind| kind.sightings.clear());
        }
        Ok(Census { generation: generation + after, kinds })
    }))
}

/// When it settles, and what it has left then.
async fn settle_and_count(
    start: &Specimen,
    limit: usize,
    pace: &Pace,
) -> Result<(usize, Vec<ObjectKind>)> {
    let mut watcher = Watcher::new(start, Purpose::Census, limit, pace)?;
    let unsettled = |reason: String| Err(Error::new(ErrorCode::Unsettled, reason));
    let (after, period) = match watcher.fate().await? {
        Identity::Dies { after } | Identity::Scatters { after } => (after, 1),
        Identity::Repeats { after, period, .. } => (after, period),
        Identity::TooLarge { .. } => return Err(Limit::CensusCells.passed()),
        Identity::Grows { .. } => {
            return unsettled("It grows for ever, so it has no census.".into());
        }
        Identity::Meets { meeting, .. } => {
            return unsettled(format!(
                "It does not settle within the limit: two of its parts meet in about {meeting} generations."
            ));
        }
        Identity::Unknown { after } => {
            return unsettled(format!("It has not settled after {after} generations."));
        }
    };
    let (board, groups) = (&watcher.board, &watcher.groups);
    let longest = groups.iter().flat_map(|group| &group.orbit).map(|orbit| orbit.period()).max();
    let orbits = &mut OrbitFinder::new(board.rule(), longest.unwrap_or(period).max(64), pace)?;
    let kinds = if board.topology().is_bounded() {
        // A bounded board that has come back is as it was when it settled.
        count(&as_they_stand(&board.live()?, board.topology(), orbits).await?, 0, orbits).await?
    } else {
        count(groups, after as i64 - watcher.now() as i64, orbits).await?
    };
    Ok((after, kinds))
}

/// The rule under which the board's objects are run alone. Fails where that would tell nothing.
fn rule_of_objects(board: &Board) -> Result<Rule> {
    let rule = rule_under_marks(board)?.unwrap_or_else(|| board.rule().clone());
    let place = match &rule {
        _ if board.topology().tube().is_some() => "on a tube",
        rule if has_objects(rule) => return Ok(rule.clone()),
        rule if rule.under_marks().is_some() => "beside boundary cells",
        rule if rule.state_count() > 2 => "under a rule of many states",
        rule if rule.is_plain() => "under a B0 rule",
        _ => "under Larger than Life",
    };
    Err(Error::new(crate::ErrorCode::NoObjects, format!("Objects cannot be told apart {place}.")))
}

async fn as_they_stand(
    cells: &[Point],
    topology: Topology,
    orbits: &mut OrbitFinder,
) -> Result<Vec<Group>> {
    Ok(match group(cells, Setting::AsTheyStand(topology), orbits).await? {
        Grouping::Settled(groups) => groups,
        Grouping::Meeting(_) | Grouping::Unsettled => Vec::new(),
    })
}

/// One object of a group.
struct Object {
    apgcode: Option<String>,
    orbit: Rc<Orbit>,
    /// From the group's corner.
    corner: Point,
}

/// Names objects. Those of one shape share their orbit, so each shape is spelled once.
struct Namer {
    symmetries: Symmetries,
    codes: HashMap<*const Orbit, Option<String>>,
}

impl Namer {
    async fn objects_of(&mut self, group: &Orbit, orbits: &mut OrbitFinder) -> Result<Vec<Object>> {
        let mut objects = Vec::new();
        for cells in split::objects(group, orbits.rule(), &orbits.pace).await {
            let (orbit, corner) = orbits.orbit(&cells).await?;
            let orbit =
                orbit.ok_or_else(|| Error::invalid("An object is too large for a census."))?;
            if !self.codes.contains_key(&Rc::as_ptr(&orbit)) {
                let mut speller = Speller::default();
                for phase in &orbit.phases {
                    speller.consider(phase, &self.symmetries);
                    orbits.pace.spend(SPELLING * phase.len() as u64).await;
                }
                let code = speller.code(orbit.period(), orbit.moves(), cells.len());
                self.codes.insert(Rc::as_ptr(&orbit), code);
            }
            objects.push(Object {
                apgcode: self.codes[&Rc::as_ptr(&orbit)].clone(),
                orbit,
                corner,
            });
        }
        Ok(objects)
    }
}

/// The objects are sighted `back` generations from the groups' own.
async fn count(groups: &[Group], back: i64, orbits: &mut OrbitFinder) -> Result<Vec<ObjectKind>> {
    let mut namer = Namer { symmetries: Symmetries::of(orbits.rule()), codes: HashMap::new() };
    // Groups of one shape share their orbit, and so their objects.
    let mut known = HashMap::new();
    let mut sightings: HashMap<Option<String>, Vec<Sighting>> = HashMap::new();
    for group in groups {
        let Some(orbit) = &group.orbit else {
            let area = bounds(group.cells.iter().copied());
            let sighting = Sighting { area, shift: Point::default(), period: 1 };
            sightings.entry(None).or_default().push(sighting);
            continue;
        };
        if !known.contains_key(&Rc::as_ptr(orbit)) {
            known.insert(Rc::as_ptr(orbit), namer.objects_of(orbit, orbits).await?);
        }
        for Object { apgcode, orbit, corner } in &known[&Rc::as_ptr(orbit)] {
            let period = orbit.period();
            let cells = (back..back + period as i64).flat_map(|time| orbit.after(time));
            let area = bounds(cells).moved_by(group.corner + *corner);
            let sighting = Sighting { area, shift: orbit.shift, period };
            sightings.entry(apgcode.clone()).or_default().push(sighting);
            orbits.pace.spend(LOOK * (period * orbit.phases[0].len()) as u64).await;
        }
    }
    let kind = |(apgcode, sightings): (_, Vec<_>)| ObjectKind {
        apgcode,
        count: sightings.len(),
        sightings,
    };
    let mut kinds: Vec<_> = sightings.into_iter().map(kind).collect();
    kinds.sort_unstable_by(|a, b| (b.count, &a.apgcode).cmp(&(a.count, &b.apgcode)));
    Ok(kinds)
}

/// The object that has a live cell at `at` or next to it, alone on the plane where it lies. If the
/// cells there do not repeat, it is those that could affect each other.
pub fn object_at(board: &Board, at: Point) -> Result<Option<Board>> {
    let rule = rule_of_objects(board)?;
    let side = 2 * CLICK_WINDOW + 1;
    let window = Rect::new(at.x - CLICK_WINDOW, at.y - CLICK_WINDOW, side, side);
    let topology = board.topology();
    let window = if topology.joins() == Joins::Dead { window } else { topology.rect() };
    let seen = board.universe().read(window)?.live;
    let cells: Vec<_> =
        seen.ones().map(|(x, y)| window.corner() + Point::new(x as i64, y as i64)).collect();
    let distance = |cell: &Point| (cell.x - at.x).abs().max((cell.y - at.y).abs());
    let Some(clicked) = cells.iter().copied().min_by_key(distance).filter(|it| distance(it) <= 1)
    else {
        return Ok(None);
    };
    let search = Task::new(async move |pace| {
        let orbits = &mut OrbitFinder::new(&rule, LONGEST_CLICKED_PERIOD, pace)?;
        let holds_click =
            |cells: &[Point]| cells.iter().any(|&cell| topology.resolve(cell) == Some(clicked));
        let groups = as_they_stand(&cells, topology, orbits).await?;
        let Some(group) = groups.into_iter().find(|group| holds_click(&group.cells)) else {
            return Ok(None);
        };
        let mut parts = match &group.orbit {
            Some(orbit) => split::objects(orbit, &rule, pace).await,
            None => Vec::new(),
        };
        parts.iter_mut().flatten().for_each(|cell| *cell = *cell + group.corner);
        let mut pattern = PatternBuilder::new();
        for cell in parts.into_iter().find(|part| holds_click(part)).unwrap_or(group.cells) {
            pattern.add_run(cell, 1)?;
        }
        Board::holding(pattern.finish()?, rule).map(Some)
    });
    search.finish()
}
