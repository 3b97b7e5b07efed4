//! Runs a script's commands, and keeps account of those that it cannot follow.

use super::colours;
use super::origin::Origin;
use super::pens::{self, Pens};
use super::tokens::{Arguments, Script};
use super::waypoints::{Kind, Waypoints};
use crate::document::Document;
use crate::document::notes::{
    Annotations, MOST_NOTES, MOST_STOPS, Note, NoteKind, Staging, TEXT_CHARS, Track,
};

/// Commands whose first argument could be mistaken for a command.
const TAKE_A_WORD: [&str; 8] =
    ["LINEAR", "BEZIER", "RLE", "PASTE", "PASTEMODE", "RECIPE", "RANDOMSEED", "LABELALIGN"];
/// Words in capitals that are arguments.
const MODIFIERS: &str =
    "OFF FIXED ALL INITIAL EVERY IDENTITY FLIP FLIPX FLIPY SWAPXY SWAPXYFLIP RCW RCCW";
const LONGEST_NAME: usize = 24;
/// More names than a warning could hold are not kept.
const MOST_NAMES: usize = 64;

/// What a script said in vain.
#[derive(Default)]
pub struct Ignored {
    /// Each once, for the warning.
    pub names: Vec<String>,
    /// The commands, with their arguments, that would mean the same in a new script.
    pub settings: Vec<String>,
}

pub struct Outcome {
    pub annotations: Annotations,
    pub ignored: Ignored,
}

pub struct Interpreter<'a> {
    origin: Origin,
    document: &'a Document,
    pens: Pens,
    waypoints: Waypoints,
    notes: Vec<Note>,
    staging: Staging,
    ignored: Ignored,
}

impl<'a> Interpreter<'a> {
    pub fn run(script: &Script, origin: Origin, document: &'a Document) -> Outcome {
        let mut interpreter = Self {
            origin,
            document,
            pens: Pens::new(origin),
            waypoints: Waypoints::new(origin),
            notes: Vec::new(),
            staging: Staging::default(),
            ignored: Ignored::default(),
        };
        for block in &script.blocks {
            let known = interpreter.notes.len();
            let mut rest = Arguments(&block.tokens);
            while !rest.0.is_empty() {
                interpreter.command(&mut rest);
            }
            if block.hint != Some("polygon") {
                interpreter.notes[known..].iter_mut().for_each(pens::make_mark);
            }
            if let Some(kind) = block.hint {
                interpreter.join_label(kind, known);
            }
        }
        interpreter.finish(!script.blocks.is_empty())
    }

    fn command(&mut self, rest: &mut Arguments) {
        if let Some(caption) = rest.string() {
            self.waypoints.current().caption = Some(self.unescape(caption));
            return;
        }
        let start = *rest;
        let mut name = rest.word().unwrap_or_default().to_ascii_uppercase();
        let after_name = *rest;
        if self.obey(&name, rest).is_some() {
            return;
        }
        *rest = after_name;
        match name.as_str() {
            "COLOR" | "COLOUR" => {
                name = format!("{name} {}", rest.word().unwrap_or_default());
                colours::read(rest);
            }
            "THEME" => name = format!("{name} {}", rest.word().unwrap_or_default()),
            name if TAKE_A_WORD.contains(&name) => _ = rest.word(),
            _ => {}
        }
        while rest.word_if(is_argument).is_some() {}
        if name == "TITLE" || name == "LABEL" {
            rest.string();
        }
        if name.starts_with(char::is_alphabetic) {
            self.ignore(&name);
            if !self.waypoints.have_begun() && !Pens::owns(&name) {
                self.ignored.settings.push(start.0[..start.0.len() - rest.0.len()].join(" "));
            }
        }
    }

    fn ignore(&mut self, name: &str) {
        let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
        let names = &mut self.ignored.names;
        if names.len() < MOST_NAMES && !names.iter().any(|known| known == name) {
            names.push(name.into());
        }
    }

    /// `None` if the command is unknown, or its arguments are not what it takes.
    fn obey(&mut self, name: &str, rest: &mut Arguments) -> Option<()> {
        match name {
            "LABEL" => {
                let note = self.pens.label(rest)?;
                let text = Some(self.unescape(rest.string()?));
                self.add(Note { text, ..note })?;
            }
            "ARROW" => self.add(self.pens.arrow(rest)?)?,
            "POLYLINE" | "POLYFILL" => self.add(self.pens.polygon(rest, name == "POLYFILL")?)?,
            "COLOR" | "COLOUR" => self.colour(rest)?,
            // These say nothing that could be missed.
            "SUPPRESS" => {}
            _ if Pens::owns(name) => self.pens.set(name, rest)?,
            _ if Waypoints::owns(name) => self.waypoints.obey(name, rest)?,
            // A point of interest has settings of its own, and a stop has none.
            _ if self.waypoints.current().kind == Kind::Interest => return None,
            _ => self.stage(name, rest)?,
        }
        Some(())
    }

    fn stage(&mut self, name: &str, rest: &mut Arguments) -> Option<()> {
        let staging = &mut self.staging;
        let since = self.origin.generation;
        let generation = |rest: &mut Arguments| match rest.has("OFF") {
            true => Some(None),
            false => rest.whole(1.0).map(|count| Some(since + count)),
        };
        let lean = self.origin.lean;
        let track = |[east, south, west, north]: [f64; 4]| {
            let along = lean * (north + south) / 2.0;
            Track { since, east: east + along, south, west: west + along, north }
        };
        let sliding = |[x, y]: [f64; 2]| track([x, y, x, y]);
        match name {
            "AUTOSTART" => staging.autoplay = Some(!rest.has("OFF")),
            "GRID" => staging.grid = Some(!rest.has("OFF")),
            "LOOP" => staging.restart = generation(rest)?,
            "STOP" => staging.halt = generation(rest)?,
            "TRACK" => staging.track = Some(sliding(rest.numbers()?)),
            "TRACKLOOP" => {
                let period = rest.whole(1.0)?;
                staging.track = Some(sliding(rest.numbers()?));
                staging.restart = Some(since + period);
            }
            "TRACKBOX" => staging.track = Some(track(rest.numbers()?)),
            "THEME" if !self.waypoints.have_begun() => colours::set_theme(rest.word()?, staging)?,
            _ => return None,
        }
        Some(())
    }

    fn colour(&mut self, rest: &mut Arguments) -> Option<()> {
        let target = rest.word()?.to_ascii_uppercase();
        let colour = colours::read(rest)?;
        match self.pens.named(&target) {
            Some(pen) => pen.colour = Some(colour).filter(|colour| colour != colours::PLAIN),
            None => *colours::of_cells(&target, &mut self.staging)? = Some(colour),
        }
        Some(())
    }

    fn add(&mut self, note: Note) -> Option<()> {
        if self.notes.len() == MOST_NOTES {
            self.ignore(&format!("notes past {MOST_NOTES}"));
            return Some(());
        }
        note.verdict().ok()?;
        self.notes.push(note);
        Some(())
    }

    /// Makes the last label the text of a note of `kind`, among the notes from `first` on.
    fn join_label(&mut self, kind: &str, first: usize) {
        match &mut self.notes[first..] {
            [label] if kind == "caption" && label.kind == NoteKind::Label => {
                label.kind = NoteKind::Caption;
                label.x = None;
                label.y = None;
            }
            [shape, label] if label.kind == NoteKind::Label => {
                shape.text = label.text.take();
                shape.size = label.size;
                self.notes.pop();
            }
            _ => {}
        }
    }

    /// A string as it is shown. `#` begins a variable, of which only those that never change are known.
    fn unescape(&mut self, escaped: &str) -> String {
        let mut text = String::new();
        let mut symbols = escaped.chars().peekable();
        while let Some(symbol) = symbols.next() {
            match (symbol, symbols.peek().copied()) {
                ('\\', Some('n')) => text.push('\n'),
                ('\\', Some(plain @ ('\\' | '"'))) | ('#', Some(plain @ '#')) => text.push(plain),
                ('#', Some('N')) => text.extend(self.document.about.name.chars().take(TEXT_CHARS)),
                ('#', Some('R')) => text += &self.document.rule.to_string(),
                (_, next) => {
                    if let ('#', Some(variable @ ('G' | 'H' | 'I' | 'J' | 'P'))) = (symbol, next) {
                        self.ignore(&format!("#{variable}"));
                    }
                    text.push(if symbol == '\n' { ' ' } else { symbol });
                    continue;
                }
            }
            symbols.next();
            if text.len() > 4 * TEXT_CHARS {
                break;
            }
        }
        if let Some((end, _)) = text.char_indices().nth(TEXT_CHARS) {
            self.ignore(&format!("text past {TEXT_CHARS} letters"));
            text.truncate(end);
        }
        text
    }

    fn finish(mut self, scripted: bool) -> Outcome {
        let mut annotations = Annotations { scripted, ..Annotations::default() };
        annotations.notes = std::mem::take(&mut self.notes);
        annotations.staging = std::mem::take(&mut self.staging);
        colours::settle(&mut annotations.staging);
        self.waypoints.finish(&mut annotations);
        if annotations.tour.len() > MOST_STOPS {
            self.ignore(&format!("stops past {MOST_STOPS}"));
            annotations.tour.truncate(MOST_STOPS);
        }
        // Only a pattern beyond generation 2^53, or as far out, gets here.
        if annotations.check().is_err() {
            self.ignore("the whole script");
            annotations = Annotations::default();
        }
        Outcome { annotations, ignored: self.ignored }
    }
}

/// Commands are in capitals, as few arguments are.
fn is_argument(word: &str) -> bool {
    let capitals = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
    let is_command = word.starts_with(char::is_alphabetic) && word.bytes().all(capitals);
    !is_command || MODIFIERS.split(' ').any(|modifier| modifier == word)
}
