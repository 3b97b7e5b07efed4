//! Labels, arrows and polygons, and the settings that apply to those that follow.

use super::Origin;
use super::tokens::Arguments;
use crate::document::notes::{Note, NoteKind};

/// The size of a label that names none.
pub const PLAIN_SIZE: f64 = 14.0;
/// A span of generations that ends here has no end.
pub const FOREVER: f64 = i32::MAX as f64;
/// All the zooms that LifeViewer has, in pixels a cell.
const EVERY_ZOOM: (f64, f64) = (1.0 / 16.0, 64.0);

/// What starts the names of each pen's commands.
const PREFIXES: [&str; 3] = ["LABEL", "ARROW", "POLY"];

#[derive(Default)]
pub struct Pen {
    pub colour: Option<String>,
    size: Option<f64>,
    /// In the script's own generations.
    from: f64,
    until: Option<f64>,
    speed: Option<[f64; 2]>,
    at_every_zoom: bool,
}

pub struct Pens {
    origin: Origin,
    /// In the order of `PREFIXES`.
    pens: [Pen; 3],
}

impl Pens {
    pub fn new(origin: Origin) -> Self {
        Self { origin, pens: Default::default() }
    }

    pub fn owns(command: &str) -> bool {
        PREFIXES.iter().any(|prefix| command.starts_with(prefix))
    }

    pub fn named(&mut self, name: &str) -> Option<&mut Pen> {
        PREFIXES.iter().position(|prefix| *prefix == name).map(|index| &mut self.pens[index])
    }

    pub fn set(&mut self, command: &str, rest: &mut Arguments) -> Option<()> {
        let prefix = PREFIXES.into_iter().find(|prefix| command.starts_with(prefix))?;
        let pen = self.named(prefix)?;
        match &command[prefix.len()..] {
            "SIZE" if prefix == "LABEL" => {
                let size = rest.number().filter(|size| *size >= 1.0)?;
                pen.size = Some(size).filter(|size| *size != PLAIN_SIZE);
                rest.has("FIXED");
            }
            "T" if rest.has("ALL") || rest.has("OFF") => {
                pen.from = 0.0;
                pen.until = None;
            }
            "T" => {
                let from = rest.whole(0.0)?;
                pen.until = Some(rest.whole(from)?).filter(|until| *until != FOREVER);
                pen.from = from;
                let _fade = rest.number();
            }
            "TRACK" if rest.has("FIXED") => pen.speed = None,
            "TRACK" => pen.speed = Some(rest.numbers()?),
            "ZOOMRANGE" if rest.has("OFF") => pen.at_every_zoom = false,
            "ZOOMRANGE" => {
                pen.at_every_zoom = rest.zoom()? <= EVERY_ZOOM.0 && rest.zoom()? >= EVERY_ZOOM.1;
                pen.at_every_zoom.then_some(())?;
            }
            _ => return None,
        }
        Some(())
    }

    /// A note as its pen stands, from the arguments that follow its place: a zoom, and `FIXED`.
    fn note(&self, kind: NoteKind, [x, y]: [f64; 2], rest: &mut Arguments) -> Option<Note> {
        let [label, arrow, polygon] = &self.pens;
        let pen = match kind {
            NoteKind::Arrow => arrow,
            NoteKind::Mark => polygon,
            _ => label,
        };
        let zoom = rest.zoom()?;
        rest.has("FIXED");
        let start = self.origin.generation;
        let moves_from_start = pen.speed.is_some() && start > 0.0;
        let speed = |axis: usize| pen.speed.map(|speed| speed[axis]).filter(|speed| *speed != 0.0);
        Some(Note {
            kind,
            x: Some(self.origin.x + x),
            y: Some(self.origin.y + y),
            colour: pen.colour.clone(),
            from: (pen.from > 0.0 || moves_from_start).then_some(start + pen.from),
            until: pen.until.map(|until| start + until),
            size: pen.size,
            zoom: (!pen.at_every_zoom).then_some(zoom),
            dx: speed(0),
            dy: speed(1),
            ..Note::default()
        })
    }

    /// All of a label but its text.
    pub fn label(&self, rest: &mut Arguments) -> Option<Note> {
        self.note(NoteKind::Label, rest.numbers()?, rest)
    }

    pub fn arrow(&self, rest: &mut Arguments) -> Option<Note> {
        let [x, y, to_x, to_y] = rest.numbers()?;
        let note = self.note(NoteKind::Arrow, [x, y], rest)?;
        Some(Note { to_x: Some(self.origin.x + to_x), to_y: Some(self.origin.y + to_y), ..note })
    }

    /// Only an upright rectangle is a mark. A polygon's points are the middles of cells.
    pub fn mark(&self, rest: &mut Arguments) -> Option<Note> {
        let mut points = Vec::new();
        let mut ahead = *rest;
        while let Some(point) = ahead.numbers::<2>() {
            points.push(point);
            *rest = ahead;
        }
        if points.len() == 5 && points[0] == points[4] {
            points.pop();
        }
        let &[[x0, y0], second, [x1, y1], fourth] = &points[..] else { return None };
        if [second, fourth] != [[x1, y0], [x0, y1]] && [second, fourth] != [[x0, y1], [x1, y0]] {
            return None;
        }
        let note = self.note(NoteKind::Mark, [x0.min(x1) + 0.5, y0.min(y1) + 0.5], rest)?;
        let side = |a: f64, b: f64| Some((a - b).abs()).filter(|side| *side != 1.0);
        Some(Note { width: side(x0, x1), height: side(y0, y1), ..note })
    }
}
