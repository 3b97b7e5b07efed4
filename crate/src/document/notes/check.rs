//! What annotations must satisfy, wherever they come from, so that drawing them cannot go wrong.

use std::ops::RangeInclusive;

use super::{Annotations, Note, NoteKind, Staging, Stop, View};
use crate::base::limits::COORDINATE;
use crate::base::limits::Limit;
use crate::{Error, Result};

/// Notes on one board.
pub const MOST_NOTES: usize = 20_000;
/// Stops in one tour.
pub const MOST_STOPS: usize = 2000;
/// Characters in one note or caption.
pub const TEXT_CHARS: usize = 1000;

const MOST_POINTS: usize = 1000;
const COLOUR_BYTES: usize = 64;
const FAR: f64 = COORDINATE as f64;

/// What is wrong with a note or a stop, as the rest of a sentence that names it.
type Verdict = std::result::Result<(), String>;

/// The numbers that a key may hold.
struct Domain {
    range: RangeInclusive<f64>,
    whole: bool,
    description: &'static str,
}

const fn between(least: f64, most: f64, description: &'static str) -> Domain {
    Domain { range: least..=most, whole: false, description }
}

const PLACE: Domain = between(-FAR, FAR, "a number within 2^53 of 0");
const LENGTH: Domain = between(1e-9, FAR, "a number above 0, up to 2^53");
const DISTANCE: Domain = between(0.0, FAR, "a distance, from 0 to 2^53");
const SECONDS: Domain = between(0.0, 3600.0, "from 0 to 3600 seconds");
const RATE: Domain = between(0.01, 1000.0, "from 0.01 to 1000 steps a second");
const GENERATION: Domain = Domain { whole: true, ..between(0.0, FAR, "a whole number, 0 to 2^53") };
const STEP: Domain = Domain { whole: true, ..between(1.0, FAR, "a whole number, 1 to 2^53") };

impl Domain {
    fn admits(&self, values: &[(&str, Option<f64>)]) -> Verdict {
        let is_wrong =
            |value: f64| !self.range.contains(&value) || self.whole && value % 1.0 != 0.0;
        match values.iter().find(|(_, value)| value.is_some_and(is_wrong)) {
            Some((key, _)) => Err(format!("needs \"{key}\" to be {}", self.description)),
            None => Ok(()),
        }
    }
}

fn check_text(text: &Option<String>) -> Verdict {
    if text.as_ref().is_some_and(|text| text.chars().count() > TEXT_CHARS) {
        return Err(format!("is too long: the limit is {TEXT_CHARS} characters"));
    }
    Ok(())
}

/// Only a browser knows every colour. This lets through nothing that could be markup or an address.
fn check_colour(colour: &Option<String>) -> Verdict {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"#(),.%/- ".contains(&byte);
    if colour.as_ref().is_some_and(|it| it.len() > COLOUR_BYTES || !it.bytes().all(is_plain)) {
        return Err("needs a colour such as \"teal\" or \"#0b6e75\"".into());
    }
    Ok(())
}

fn check_view(view: &Option<View>) -> Verdict {
    let Some(view) = view else { return Ok(()) };
    PLACE.admits(&[("x", Some(view.x)), ("y", Some(view.y))])?;
    LENGTH.admits(&[
        ("width", Some(view.width)),
        ("height", Some(view.height)),
        ("zoom", view.zoom),
    ])
}

impl Note {
    pub(crate) fn verdict(&self) -> Verdict {
        let places = [("x", self.x), ("y", self.y), ("toX", self.to_x), ("toY", self.to_y)];
        let required = match self.kind {
            NoteKind::Caption => &places[..0],
            NoteKind::Label | NoteKind::Mark | NoteKind::Polygon => &places[..2],
            NoteKind::Arrow => &places,
        };
        if let Some((key, _)) = required.iter().find(|(_, value)| value.is_none()) {
            return Err(format!("needs \"{key}\""));
        }
        if matches!(self.kind, NoteKind::Label | NoteKind::Caption) && self.text.is_none() {
            return Err("needs \"text\"".into());
        }
        let points = self.points.as_deref().unwrap_or_default();
        if points.len() > MOST_POINTS || self.kind == NoteKind::Polygon && points.is_empty() {
            return Err(format!("needs from 1 to {MOST_POINTS} \"points\""));
        }
        points.as_flattened().iter().try_for_each(|at| PLACE.admits(&[("points", Some(*at))]))?;
        PLACE.admits(&places)?;
        PLACE.admits(&[("dx", self.dx), ("dy", self.dy)])?;
        LENGTH.admits(&[("width", self.width), ("height", self.height)])?;
        LENGTH.admits(&[("size", self.size), ("zoom", self.zoom)])?;
        GENERATION.admits(&[("from", self.from), ("until", self.until)])?;
        if self.from.zip(self.until).is_some_and(|(from, until)| until < from) {
            return Err("would never show: \"until\" is before \"from\"".into());
        }
        check_text(&self.text)?;
        check_colour(&self.colour)
    }
}

impl Stop {
    pub(crate) fn verdict(&self) -> Verdict {
        GENERATION.admits(&[("generation", Some(self.generation))])?;
        DISTANCE.admits(&[("wavefront", self.wavefront)])?;
        SECONDS.admits(&[("pause", self.pause)])?;
        RATE.admits(&[("rate", self.rate)])?;
        STEP.admits(&[("step", self.step)])?;
        check_view(&self.view)?;
        check_text(&self.caption)
    }
}

impl Staging {
    pub(crate) fn verdict(&self) -> Verdict {
        RATE.admits(&[("rate", self.rate)])?;
        STEP.admits(&[("step", self.step), ("restart", self.restart), ("halt", self.halt)])?;
        if let Some(track) = &self.track {
            let numbers = [track.since, track.east, track.south, track.west, track.north];
            PLACE.admits(&numbers.map(|number| ("track", Some(number))))?;
        }
        check_view(&self.view)?;
        let colours = [&self.background, &self.live, &self.old, &self.trail, &self.envelope];
        colours.into_iter().chain([&self.palette]).try_for_each(check_colour)
    }
}

impl Annotations {
    /// Fails with what is wrong, and where, unless a board may hold these.
    pub fn check(&self) -> Result<()> {
        Limit::Notes.check(self.notes.len() <= MOST_NOTES && self.tour.len() <= MOST_STOPS)?;
        let wrong = |what: &str, index: usize, reason: String| {
            Error::invalid(format!("{what} {} {reason}.", index + 1))
        };
        for (index, note) in self.notes.iter().enumerate() {
            note.verdict().map_err(|reason| wrong("Note", index, reason))?;
        }
        for (index, stop) in self.tour.iter().enumerate() {
            stop.verdict().map_err(|reason| wrong("Stop", index, reason))?;
        }
        self.staging.verdict().map_err(|reason| Error::invalid(format!("The staging {reason}.")))
    }
}
