//! Labels, arrows and polygons, and the settings that apply to those that follow.

use super::origin::Origin;
use super::tokens::Arguments;
use crate::document::notes::{Note, NoteKind};

/// The size of a note that names none, as in www/view/notes/arrange.ts.
pub const PLAIN_SIZE: f64 = 13.0;
/// The size of a script's label that names none.
const LABEL_SIZE: f64 = 18.0;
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
        let label = Pen { size: Some(LABEL_SIZE), ..Pen::default() };
        Self { origin, pens: [label, Pen::default(), Pen::default()] }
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
            NoteKind::Polygon => polygon,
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

    /// Its points are the middles of cells. One that is `filled` is closed.
    pub fn polygon(&self, rest: &mut Arguments, filled: bool) -> Option<Note> {
        let [x, y] = rest.numbers()?;
        let mut points = Vec::new();
        let mut ahead = *rest;
        while let Some([next_x, next_y]) = ahead.numbers() {
            points.push([next_x - x, next_y - y]);
            *rest = ahead;
        }
        if filled && *points.last()? != [0.0; 2] {
            points.push([0.0; 2]);
        }
        Some(Note { points: Some(points), ..self.note(NoteKind::Polygon, [x, y], rest)? })
    }
}

/// Makes a mark of a polygon that is an upright rectangle.
pub fn make_mark(note: &mut Note) {
    let Some(&[second, [across, down], fourth, [0.0, 0.0]]) = note.points.as_deref() else {
        return;
    };
    let sides = [[across, 0.0], [0.0, down]];
    if across * down == 0.0 || [second, fourth] != sides && [fourth, second] != sides {
        return;
    }
    let side = |length: f64| Some(length.abs()).filter(|side| *side != 1.0);
    (note.kind, note.points) = (NoteKind::Mark, None);
    (note.width, note.height) = (side(across), side(down));
    note.x = note.x.map(|x| x + across.min(0.0) + 0.5);
    note.y = note.y.map(|y| y + down.min(0.0) + 0.5);
}
