//! Annotations as a script, one line for each note or stop.
//!
//! A file starts at the board's generation, so what lies wholly before that is left out.

use super::pens::{FOREVER, PLAIN_SIZE};
use super::{Origin, colours};
use crate::document::notes::{Annotations, Note, NoteKind, Staging, Stop, View};

/// The side of LifeViewer's canvas, in pixels.
const CANVAS: f64 = 560.0;
/// Every note names a zoom, even one that shows at all of them.
const ANY_ZOOM: f64 = 8.0;
/// The wait at a stop that names none, as in www/view/tour.ts.
const PLAIN_PAUSE: f64 = 2.0;

pub fn lines(annotations: &Annotations, origin: Origin) -> Vec<String> {
    let mut writer = Writer { origin, lines: Vec::new(), words: Vec::new(), settings: Vec::new() };
    for prefix in ["LABEL", "ARROW", "POLY"] {
        writer.settings.extend(writer.pen(prefix, &Note { zoom: Some(1.0), ..Note::default() }));
    }
    writer.staging(&annotations.staging);
    let now = origin.generation;
    for note in annotations.notes.iter().filter(|note| note.until.is_none_or(|last| last >= now)) {
        writer.note(note);
    }
    let stops: Vec<_> = annotations.tour.iter().filter(|stop| stop.generation >= now).collect();
    writer.tour(&stops, &annotations.staging);
    writer.lines
}

/// A command, and its arguments.
type Setting = (String, String);

struct Writer {
    origin: Origin,
    lines: Vec<String>,
    /// The line under way.
    words: Vec<String>,
    /// What is in force, and need not be said again.
    settings: Vec<Setting>,
}

fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('#', "##");
    format!("\"{}\"", escaped.replace('\n', "\\n"))
}

/// To a thousandth, which hides the dust that subtracting leaves.
fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0 + 0.0
}

fn spell_zoom(zoom: f64) -> f64 {
    rounded(if zoom < 1.0 { -1.0 / zoom } else { zoom })
}

impl Writer {
    fn say(&mut self, words: impl Into<String>) {
        self.words.push(words.into());
    }

    fn end_line(&mut self, hint: &str) {
        if !self.words.is_empty() {
            self.lines.push(format!("[[ {} ]]{hint}", self.words.join(" ")));
            self.words.clear();
        }
    }

    fn set(&mut self, setting: Setting) {
        if !self.settings.contains(&setting) {
            self.say(format!("{} {}", setting.0, setting.1));
            self.settings.retain(|known| known.0 != setting.0);
            self.settings.push(setting);
        }
    }

    fn switch(&mut self, name: &str, on: Option<bool>) {
        if let Some(on) = on {
            self.say(if on { name.into() } else { format!("{name} OFF") });
        }
    }

    fn speed(&mut self, rate: Option<f64>, step: Option<f64>) {
        for (name, value) in [("GPS", rate), ("STEP", step)] {
            if let Some(value) = value {
                self.set((name.into(), value.to_string()));
            }
        }
    }

    fn camera(&mut self, view: &View) {
        let (centre_x, centre_y) = self.origin.centre();
        let y = rounded(view.y + view.height / 2.0 - centre_y);
        let x = rounded(view.x + view.width / 2.0 - centre_x - self.origin.lean * y);
        let zoom = view.zoom.unwrap_or((CANVAS / view.width.max(view.height)).min(64.0));
        self.say(format!("X {x} Y {y} ZOOM {}", spell_zoom(zoom)));
    }

    fn staging(&mut self, staging: &Staging) {
        let now = self.origin.generation;
        let mut view = staging.view.clone();
        if let (Some(view), Some(track)) = (&mut view, &staging.track) {
            let run = now - track.since;
            view.x += run * (track.east + track.west) / 2.0;
            view.y += run * (track.north + track.south) / 2.0;
            let (south, north) = (track.south, track.north);
            let along = self.origin.lean * (north + south) / 2.0;
            let (east, west) = (track.east - along, track.west - along);
            self.say(match east == west && south == north {
                true => format!("TRACK {east} {south}"),
                false => format!("TRACKBOX {east} {south} {west} {north}"),
            });
        }
        if let Some(view) = &view {
            self.camera(view);
        }
        self.switch("AUTOFIT", staging.follow);
        self.switch("AUTOSTART", staging.autoplay);
        self.switch("GRID", staging.grid);
        self.speed(staging.rate, staging.step);
        for (name, generation) in [("LOOP", staging.restart), ("STOP", staging.halt)] {
            if let Some(generation) = generation.filter(|generation| *generation > now) {
                self.say(format!("{name} {}", generation - now));
            }
        }
        if let Some(theme) = colours::theme_of(staging) {
            self.say(format!("THEME {theme}"));
        }
        for (name, colour) in [
            ("BACKGROUND", &staging.background),
            ("ALIVE", &staging.live),
            ("ALIVERAMP", &staging.old),
            ("DEAD", &staging.trail),
            ("DEADRAMP", &staging.envelope),
        ] {
            if colour.is_some() {
                self.say(format!("COLOR {name} {}", colours::spell(colour.as_deref())));
            }
        }
        self.end_line("");
    }

    /// The settings under which the pen with this prefix draws `note`.
    fn pen(&self, prefix: &str, note: &Note) -> [Setting; 4] {
        let now = self.origin.generation;
        let from = note.from.map_or(0.0, |from| (from - now).max(0.0));
        let until = note.until.map_or(FOREVER, |until| until - now);
        let speed = match (note.dx, note.dy) {
            (None, None) => "FIXED".into(),
            (dx, dy) => format!("{} {}", dx.unwrap_or(0.0), dy.unwrap_or(0.0)),
        };
        let zooms = if note.zoom.is_some() { "OFF" } else { "-16 64" };
        [
            (format!("COLOR {prefix}"), colours::spell(note.colour.as_deref())),
            (format!("{prefix}T"), format!("{from} {until} 0")),
            (format!("{prefix}TRACK"), speed),
            (format!("{prefix}ZOOMRANGE"), zooms.into()),
        ]
    }

    /// A command that draws `note` through `points`, which are where the note began.
    fn draw(&mut self, command: &str, note: &Note, points: &[(f64, f64)]) {
        for setting in self.pen(command.trim_end_matches("LINE"), note) {
            self.set(setting);
        }
        self.say(command);
        let run = (self.origin.generation - note.from.unwrap_or(0.0)).max(0.0);
        for (x, y) in points {
            let x = x + run * note.dx.unwrap_or(0.0) - self.origin.x;
            let y = y + run * note.dy.unwrap_or(0.0) - self.origin.y;
            self.say(format!("{} {}", rounded(x), rounded(y)));
        }
        self.say(spell_zoom(note.zoom.unwrap_or(ANY_ZOOM)).to_string());
    }

    fn note(&mut self, note: &Note) {
        let (x, y) = (note.x.unwrap_or(0.0), note.y.unwrap_or(0.0));
        let (left, top) = (x - 0.5, y - 0.5);
        let (right, bottom) = (left + note.width.unwrap_or(1.0), top + note.height.unwrap_or(1.0));
        let middle = (left + right) / 2.0;
        let (label_place, hint) = match note.kind {
            NoteKind::Label => ((middle, (top + bottom) / 2.0), ""),
            NoteKind::Caption => {
                let below = self.origin.y + self.origin.height + 2.0;
                ((self.origin.centre().0, below), " (caption)")
            }
            NoteKind::Arrow => {
                self.draw(
                    "ARROW",
                    note,
                    &[(x, y), (note.to_x.unwrap_or(x), note.to_y.unwrap_or(y))],
                );
                ((x, y), " (arrow)")
            }
            NoteKind::Mark => {
                let outline =
                    [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
                self.draw("POLYLINE", note, &outline);
                ((middle, y - 2.0), " (mark)")
            }
            NoteKind::Polygon => {
                let further = note.points.iter().flatten().map(|[dx, dy]| (x + dx, y + dy));
                self.draw("POLYLINE", note, &[vec![(x, y)], further.collect()].concat());
                ((x, y), " (polygon)")
            }
        };
        let Some(text) = &note.text else {
            // Without its hint, a polygon that is a rectangle would come back as a mark.
            return self.end_line(if note.kind == NoteKind::Polygon { hint } else { "" });
        };
        let fixed = if note.zoom.is_some() { "" } else { " FIXED" };
        self.set(("LABELSIZE".into(), format!("{}{fixed}", note.size.unwrap_or(PLAIN_SIZE))));
        self.draw("LABEL", note, &[label_place]);
        self.say(quoted(text));
        self.end_line(hint);
    }

    /// Waypoints only go forwards, and playing follows them. Any other tour is points of interest.
    fn tour(&mut self, stops: &[&Stop], staging: &Staging) {
        let plays_unguided = staging.autoplay == Some(true) && staging.guided != Some(true);
        let as_waypoints = stops.is_sorted_by_key(|stop| stop.generation) && !plays_unguided;
        let mut reached = 0.0;
        let mut caption = "";
        for stop in stops {
            let generation = stop.generation - self.origin.generation;
            let pause = stop.pause.unwrap_or(PLAIN_PAUSE);
            let runs = generation > reached;
            self.say(match (as_waypoints, runs) {
                (false, _) => format!("POI POIT {generation}"),
                (true, true) => format!("T {generation}"),
                (true, false) => format!("PAUSE {pause}"),
            });
            if let Some(view) = &stop.view {
                self.camera(view);
            }
            self.switch("AUTOFIT", stop.follow);
            self.speed(stop.rate, stop.step);
            if stop.caption.is_some() || !caption.is_empty() {
                caption = stop.caption.as_deref().unwrap_or("");
                self.say(quoted(caption));
            }
            if as_waypoints && runs && pause > 0.0 {
                self.say(format!("PAUSE {pause}"));
            }
            reached = generation;
            self.end_line("");
        }
    }
}
