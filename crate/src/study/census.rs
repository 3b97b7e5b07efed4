//! Counts the objects that a pattern leaves.

use std::sync::Arc;

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::apgcode::Speller;
use super::lab::{Lab, Orbit};
use super::specimen::{has_objects, rule_under_marks};
use super::survey::{Group, Setting, Survey, survey};
use super::{Identifier, Identity, Obstacle, bounds, split};
use crate::base::budget::Budget;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Limit;
use crate::board::Board;
use crate::cells::pattern::PatternBuilder;
use crate::cells::topology::Joins;
use crate::rule::Rule;
use crate::{Error, ErrorCode, Result};

/// A click names an object whose period is at most this, and that lies this near.
const LONGEST_CLICKED_PERIOD: usize = 512;
const CLICK_WINDOW: i64 = 96;

/// What a pattern leaves once it has settled.
#[derive(Clone, Debug)]
pub struct Census {
    /// The board's first generation that holds just these objects.
    pub generation: BigUint,
    /// The commonest first.
    pub kinds: Vec<ObjectKind>,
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

/// A census under way.
#[derive(Debug)]
pub struct CensusTaker {
    identifier: Identifier,
    generation: BigUint,
    /// Whether the copy that is being run has the board's own coordinates.
    in_place: bool,
}

impl CensusTaker {
    /// Will run a copy of the board for no more than `limit` generations.
    pub fn new(board: &Board, limit: usize) -> Result<Self> {
        rule_of_objects(board)?;
        let identifier = Identifier::for_census(board, limit)?;
        let in_place = identifier.board().bounds() == board.bounds();
        Ok(Self { identifier, generation: board.generation().clone(), in_place })
    }

    /// Works until it has the census, or until the budget is spent. Fails if the board does not settle.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<Option<Census>> {
        let Some(identity) = self.identifier.resume(budget)? else { return Ok(None) };
        let board = self.identifier.board();
        let (after, period) = match identity {
            Identity::Dies { after } | Identity::Scatters { after } => (after, 1),
            Identity::Repeats { after, period, .. } => (after, period),
            Identity::Grows { .. } => {
                return Err(Error::new(
                    ErrorCode::Unsettled,
                    "It grows for ever, so it has no census.",
                ));
            }
            Identity::Unknown { after } => {
                return Err(unsettled(self.identifier.obstacle(), after));
            }
        };
        let surveyed = self.identifier.groups();
        let longest = surveyed.iter().flat_map(|group| &group.orbit).map(|orbit| orbit.period());
        let mut lab = Lab::new(board.rule(), longest.max().unwrap_or(period).max(64))?;
        let groups = if board.topology().is_bounded() {
            &as_they_stand(&board.live()?, lap(board), &mut lab)?
        } else {
            surveyed
        };
        // A bounded board that has come back is as it was when it settled.
        let back = if board.topology().is_bounded() {
            0
        } else {
            after as i64 - self.identifier.now() as i64
        };
        let mut kinds = count(groups, back, &mut lab)?;
        if !self.in_place {
            kinds.iter_mut().for_each(|kind| kind.sightings.clear());
        }
        Ok(Some(Census { generation: &self.generation + after, kinds }))
    }
}

fn unsettled(obstacle: Obstacle, after: usize) -> Error {
    Error::new(
        ErrorCode::Unsettled,
        match obstacle {
            Obstacle::Size => return Limit::CensusCells.passed(),
            Obstacle::Meeting(when) => format!(
                "It does not settle within the limit: two of its parts meet in about {when} generations."
            ),
            Obstacle::Limit | Obstacle::Work => {
                format!("It has not settled after {after} generations.")
            }
        },
    )
}

fn lap(board: &Board) -> Option<Point> {
    let layers = board.bounded("Edges").ok()?.layers();
    let size = Point::new(layers.width() as i64, layers.height() as i64);
    (board.topology().joins() == Joins::Torus).then_some(size)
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

fn as_they_stand(cells: &[Point], lap: Option<Point>, lab: &mut Lab) -> Result<Vec<Group>> {
    Ok(match survey(cells, Setting::AsTheyStand { lap }, lab)? {
        Survey::Settled(groups) => groups,
        Survey::Meeting(_) | Survey::Unsettled => Vec::new(),
    })
}

/// One object of a group.
struct Object {
    apgcode: Option<String>,
    orbit: Arc<Orbit>,
    /// From the group's corner.
    corner: Point,
}

fn objects_of(group: &Orbit, lab: &mut Lab) -> Result<Vec<Object>> {
    let mut objects = Vec::new();
    for cells in split::objects(group, lab)? {
        let (orbit, corner) = lab.orbit(cells)?;
        let orbit = orbit.ok_or_else(|| Error::invalid("An object is too large for a census."))?;
        let mut speller = Speller::new(lab.rule());
        orbit.phases.iter().for_each(|phase| speller.consider(phase));
        let apgcode = speller.code(orbit.period(), orbit.moves(), orbit.phases[0].len());
        objects.push(Object { apgcode, orbit, corner });
    }
    Ok(objects)
}

/// The objects are sighted `back` generations from the groups' own.
fn count(groups: &[Group], back: i64, lab: &mut Lab) -> Result<Vec<ObjectKind>> {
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
        if !known.contains_key(&Arc::as_ptr(orbit)) {
            known.insert(Arc::as_ptr(orbit), objects_of(orbit, lab)?);
        }
        for Object { apgcode, orbit, corner } in &known[&Arc::as_ptr(orbit)] {
            let period = orbit.period();
            let cells = (back..back + period as i64).flat_map(|time| orbit.after(time));
            let area = bounds(cells).moved_by(group.corner + *corner);
            let sighting = Sighting { area, shift: orbit.shift, period };
            sightings.entry(apgcode.clone()).or_default().push(sighting);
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
    let window = lap(board).map_or(window, |lap| Rect::new(0, 0, lap.x, lap.y));
    let seen = board.universe().read(window)?.live;
    let cells = seen.ones().map(|(x, y)| window.corner() + Point::new(x as i64, y as i64));
    let wrapped = |cell: Point| {
        lap(board)
            .map_or(cell, |lap| Point::new(cell.x.rem_euclid(lap.x), cell.y.rem_euclid(lap.y)))
    };
    let distance = |cell: &Point| (cell.x - at.x).abs().max((cell.y - at.y).abs());
    let cells: Vec<_> = cells.collect();
    let Some(clicked) = cells.iter().copied().min_by_key(distance).filter(|it| distance(it) <= 1)
    else {
        return Ok(None);
    };

    let mut lab = Lab::new(&rule, LONGEST_CLICKED_PERIOD)?;
    let holds_click = |cells: &[Point]| cells.iter().any(|&cell| wrapped(cell) == clicked);
    let groups = as_they_stand(&cells, lap(board), &mut lab)?;
    let Some(group) = groups.into_iter().find(|group| holds_click(&group.cells)) else {
        return Ok(None);
    };
    let mut parts = match &group.orbit {
        Some(orbit) => split::objects(orbit, &mut lab)?,
        None => Vec::new(),
    };
    parts.iter_mut().flatten().for_each(|cell| *cell = *cell + group.corner);
    let mut pattern = PatternBuilder::new();
    for cell in parts.into_iter().find(|part| holds_click(part)).unwrap_or(group.cells) {
        pattern.add_run(cell, 1)?;
    }
    Board::holding(pattern.finish()?, rule).map(Some)
}
