//! Annotations as a script, one line for each note or stop.
//!
//! LifeViewer must accept it, so every number is brought within its range there. A file starts at
//! the board's generation, so what lies wholly before that is left out.

use std::ops::Range;

use super::colours;
use super::origin::Origin;
use super::pens::{FOREVER, PLAIN_SIZE};
use crate::document::notes::{Annotations, Note, NoteKind, Staging, Stop, View};

/// The side of LifeViewer's canvas, in pixels.
const CANVAS: f64 = 560.0;
/// Every note names a zoom, even one that shows at all of them.
const ANY_ZOOM: f64 = 8.0;
/// The wait at a stop that names none, as in www/view/tour.ts.
const PLAIN_PAUSE: f64 = 2.0;
/// Lines are broken between words, well before a file would break them anywhere.
const LINE_BYTES: usize = 1000;

// What LifeViewer accepts.
const LEAST_ZOOM: f64 = 1.0 / 16.0;
const MOST_ZOOM: f64 = 64.0;
const MOST_RATE: f64 = 60.0;
const MOST_STEP: f64 = 64.0;
const MOST_SPEED: f64 = 2.0;
const CAMERA_REACH: f64 = 4095.0;
const NOTE_REACH: Range<f64> = -8192.0..16383.0;
const LABEL_SIZES: (f64, f64) = (4.0, 128.0);
/// A note fades over the outer quarters of its range, and these lie beyond the camera's zooms.
const WIDEST_ZOOM_RANGE: &str = "-2048 2048";

pub fn lines(annotations: &Annotations, origin: Origin) -> Vec<String> {
    let mut writer = Writer { origin, lines: Vec::new(), words: Vec::new(), settings: Vec::new() };
    for prefix in ["LABEL", "ARROW", "POLY"] {
        writer.settings.extend(writer.pen(prefix, &Note { zoom: Some(1.0), ..Note::default() }));
    }
    let Annotations { notes, tour, staging, .. } = annotations;
    let now = origin.generation;
    let is_ahead = |stop: &&Stop| (now..now + FOREVER).contains(&stop.generation);
    let stops: Vec<_> = tour.iter().filter(is_ahead).collect();
    // Waypoints only go forwards, and playing follows them. Any other tour is points of interest.
    let plays_unguided = staging.autoplay == Some(true) && staging.guided != Some(true);
    let as_waypoints = stops.is_sorted_by_key(|stop| stop.generation) && !plays_unguided;
    writer.staging(staging, as_waypoints && !stops.is_empty());
    for note in notes {
        let is_over = note.until.is_some_and(|last| last < now);
        if !is_over && note.from.is_none_or(|first| first < now + FOREVER) {
            writer.note(note);
        }
    }
    writer.tour(&stops, as_waypoints);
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

/// LifeViewer has no escape for a quote or a backslash, so they become marks that look alike. It
/// joins words with single spaces, and gives a caption two lines.
fn quoted(text: &str, most_lines: usize) -> String {
    let word = |word: &str| {
        let opened = word.strip_prefix('"').map_or(word.into(), |rest| format!("“{rest}"));
        opened.replace('"', "”").replace('\\', "∖").replace('#', "##")
    };
    let line = |line: &str| line.split_whitespace().map(word).collect::<Vec<_>>().join(" ");
    let plain = text.replace(|symbol: char| symbol.is_control() && symbol != '\n', " ");
    format!("\"{}\"", plain.splitn(most_lines, '\n').map(line).collect::<Vec<_>>().join("\\n"))
}

/// To a thousandth, which hides the dust that subtracting leaves.
fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0 + 0.0
}

fn within_speed(cells: f64) -> f64 {
    cells.clamp(-MOST_SPEED, MOST_SPEED)
}

fn spell_zoom(zoom: f64) -> f64 {
    let zoom = zoom.clamp(LEAST_ZOOM, MOST_ZOOM);
    rounded(if zoom < 1.0 { -1.0 / zoom } else { zoom })
}

impl Writer {
    fn say(&mut self, words: impl Into<String>) {
        self.words.push(words.into());
    }

    fn end_line(&mut self, hint: &str) {
        if !self.words.is_empty() {
            let mut line = String::from("[[");
            for word in self.words.drain(..) {
                if line.len() + word.len() > LINE_BYTES {
                    self.lines.push(std::mem::take(&mut line));
                }
                line = format!("{line} {word}");
            }
            self.lines.push(format!("{line} ]]{hint}"));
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
        // Longer steps make up for a rate that is too high.
        let excess = rate.map(|rate| rate / MOST_RATE).filter(|&excess| excess > 1.0);
        let step = excess.map(|excess| excess * step.unwrap_or(1.0)).or(step);
        for (name, value, most) in [("GPS", rate, MOST_RATE), ("STEP", step, MOST_STEP)] {
            if let Some(value) = value {
                self.set((name.into(), value.round().clamp(1.0, most).to_string()));
            }
        }
    }

    fn camera(&mut self, view: &View) {
        let (centre_x, centre_y) = self.origin.centre;
        let y = rounded(view.y + view.height / 2.0 - centre_y);
        let x = rounded(view.x + view.width / 2.0 - centre_x - self.origin.lean * y);
        let zoom = view.zoom.unwrap_or(CANVAS / view.width.max(view.height));
        let [x, y] = [x, y].map(|offset| offset.clamp(-CAMERA_REACH, CAMERA_REACH));
        self.say(format!("X {x} Y {y} ZOOM {}", spell_zoom(zoom)));
    }

    /// Beside waypoints, LifeViewer takes no tracking, and no camera with `AUTOFIT`.
    fn staging(&mut self, staging: &Staging, has_waypoints: bool) {
        let now = self.origin.generation;
        let mut view = staging.view.clone();
        if let (Some(view), Some(track)) = (&mut view, &staging.track)
            && !has_waypoints
        {
            let run = now - track.since;
            view.x += run * (track.east + track.west) / 2.0;
            view.y += run * (track.north + track.south) / 2.0;
            let (south, north) = (track.south, track.north);
            let along = self.origin.lean * (north + south) / 2.0;
            let (east, west) = (track.east - along, track.west - along);
            let [east, south, west, north] =
                [east.max(west), south.max(north), west, north].map(within_speed);
            self.say(match east == west && south == north {
                true => format!("TRACK {east} {south}"),
                false => format!("TRACKBOX {east} {south} {west} {north}"),
            });
        }
        if let Some(view) = view.as_ref().filter(|_| !has_waypoints || staging.follow != Some(true))
        {
            self.camera(view);
        }
        self.switch("AUTOFIT", staging.follow);
        self.switch("AUTOSTART", staging.autoplay);
        self.switch("GRID", staging.grid);
        self.speed(staging.rate, staging.step);
        for (name, generation) in [("LOOP", staging.restart), ("STOP", staging.halt)] {
            if let Some(generation) = generation.filter(|&it| it > now && it < now + FOREVER) {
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
        let until = note.until.map_or(FOREVER, |until| (until - now).min(FOREVER));
        let speed = match (note.dx, note.dy) {
            (None, None) => "FIXED".into(),
            (dx, dy) => {
                format!("{} {}", within_speed(dx.unwrap_or(0.0)), within_speed(dy.unwrap_or(0.0)))
            }
        };
        let zooms = if note.zoom.is_some() { "OFF" } else { WIDEST_ZOOM_RANGE };
        [
            (format!("COLOR {prefix}"), colours::spell(note.colour.as_deref())),
            (format!("{prefix}T"), format!("{from} {until} 0")),
            (format!("{prefix}TRACK"), speed),
            (format!("{prefix}ZOOMRANGE"), zooms.into()),
        ]
    }

    /// A command that draws `note` through `points`, which are where the note began. Returns whether
    /// they are within reach.
    fn draw(&mut self, command: &str, note: &Note, points: &[(f64, f64)]) -> bool {
        let run = (self.origin.generation - note.from.unwrap_or(0.0)).max(0.0);
        let dx = run * note.dx.unwrap_or(0.0) - self.origin.x;
        let dy = run * note.dy.unwrap_or(0.0) - self.origin.y;
        let points: Vec<_> = points.iter().map(|(x, y)| [x + dx, y + dy].map(rounded)).collect();
        if !points.as_flattened().iter().all(|coordinate| NOTE_REACH.contains(coordinate)) {
            return false;
        }
        for setting in self.pen(command.trim_end_matches("LINE"), note) {
            self.set(setting);
        }
        self.say(command);
        for [x, y] in points {
            self.say(format!("{x} {y}"));
        }
        self.say(spell_zoom(note.zoom.unwrap_or(ANY_ZOOM)).to_string());
        true
    }

    fn note(&mut self, note: &Note) {
        let (x, y) = (note.x.unwrap_or(0.0), note.y.unwrap_or(0.0));
        let (left, top) = (x - 0.5, y - 0.5);
        let (right, bottom) = (left + note.width.unwrap_or(1.0), top + note.height.unwrap_or(1.0));
        let middle = (left + right) / 2.0;
        let (label_place, hint) = match note.kind {
            NoteKind::Label => ((middle, (top + bottom) / 2.0), ""),
            NoteKind::Caption => {
                let (x, y) = self.origin.centre;
                ((x, y + self.origin.height / 2.0 + 2.0), " (caption)")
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
        let size = note.size.unwrap_or(PLAIN_SIZE).clamp(LABEL_SIZES.0, LABEL_SIZES.1);
        self.set(("LABELSIZE".into(), format!("{size}{fixed}")));
        if self.draw("LABEL", note, &[label_place]) {
            self.say(quoted(text, usize::MAX));
        }
        self.end_line(hint);
    }

    fn tour(&mut self, stops: &[&Stop], as_waypoints: bool) {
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
            if let Some(view) = stop.view.as_ref().filter(|_| stop.follow != Some(true)) {
                self.camera(view);
            }
            self.switch("AUTOFIT", stop.follow);
            self.speed(stop.rate, stop.step);
            if stop.caption.is_some() || !caption.is_empty() {
                caption = stop.caption.as_deref().unwrap_or("");
                self.say(quoted(caption, 2));
            }
            if as_waypoints && runs && pause > 0.0 {
                self.say(format!("PAUSE {pause}"));
            }
            reached = generation;
            self.end_line("");
        }
    }
}
