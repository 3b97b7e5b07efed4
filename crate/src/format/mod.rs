//! Recognising, reading and writing text. `docs/formats.md` describes each format.
//!
//! A reader takes the shared `Reader`, leaves the rule, name and comments in it, and returns the
//! board's [`Content`]. A writer appends to an `Output`. Both cost time in proportion to the text.

mod apgcode;
mod document;
mod json;
mod json_value;
mod legend;
mod level;
mod life_1;
mod macrocell;
mod matrix;
mod maze;
mod moving_ai;
mod number;
mod options;
mod output;
mod pasted;
mod plaintext;
mod reader;
mod recognise;
mod rle;
mod runs;
mod script;
mod snapshot;
mod states;
mod survey;
mod text;

pub use document::{Content, Document};
pub use level::TILESET_PICTURE;
pub use matrix::{Numbers, from_values, open_values, read_numbers};
pub use options::{Meaning, OpenOptions, Terrain};
pub(crate) use snapshot::Snapshot;
pub use survey::{Found, Source, Survey, survey};

use crate::geometry::Point;
use crate::layers::Layers;
use crate::memory::Buffer;
use crate::notes::Annotations;
use crate::rule::Suffix;
use crate::rule::many::{RuleText, Shelf};
use crate::topology::Topology;
use crate::{Fault, Result};
use legend::Legend;
use output::Output;
use reader::Reader;
use recognise::{Kind, Recognised};

/// Which of the two problems an ambiguous matrix or picture poses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Life,
    Rooms,
}

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub reading: Option<Reading>,
    /// The name of the layer that holds a Tiled map's walls.
    pub walls_layer: Option<String>,
}

/// The formats that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Cells,
    Life106,
    Macrocell,
    Matrix,
    Csv,
    Maze,
    MovingAi,
    Tiled,
    Json,
}

impl Format {
    pub const ALL: [Self; 10] = [
        Self::Rle,
        Self::Cells,
        Self::Life106,
        Self::Macrocell,
        Self::Matrix,
        Self::Csv,
        Self::Maze,
        Self::MovingAi,
        Self::Tiled,
        Self::Json,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Cells => "cells",
            Self::Life106 => "life106",
            Self::Macrocell => "macrocell",
            Self::Matrix => "matrix",
            Self::Csv => "csv",
            Self::Maze => "maze",
            Self::MovingAi => "movingai",
            Self::Tiled => "tiled",
            Self::Json => "json",
        }
    }

    /// Whether it is one of Life's formats, which have comments.
    fn is_for_patterns(self) -> bool {
        matches!(self, Self::Rle | Self::Cells | Self::Life106 | Self::Macrocell)
    }

    /// What a reader of this format would not get back, among cells, walls, gates and weights.
    fn would_lose(self, content: &Content) -> Option<&'static str> {
        let walls_only = matches!(self, Self::Maze | Self::MovingAi);
        let needs_cells = matches!(self, Self::Csv | Self::Maze);
        let layers = match content {
            Content::Bounded(layers, _) => layers,
            Content::Plane(pattern) if pattern.is_empty() => return needs_cells.then_some("size"),
            Content::Plane(_) => return walls_only.then_some("live cells"),
        };
        let (live, walls, gates) =
            (!layers.live.is_blank(), layers.has_walls(), layers.has_gates());
        let no_cells = layers.rect().is_empty();
        match self {
            Self::Json | Self::Tiled => None,
            _ if walls_only && live => Some("live cells"),
            _ if self.is_for_patterns() && walls => Some("walls"),
            _ if self.is_for_patterns() && gates => Some("gates"),
            Self::MovingAi if gates => Some("gates"),
            Self::Matrix | Self::Csv if live && (walls || gates) => Some("live cells"),
            // A matrix of zeros reads as dead cells.
            Self::Matrix | Self::Csv if gates && is_all_gates(layers) => Some("gates"),
            _ if layers.has_weights() => Some("weights"),
            Self::Matrix => (layers.height() == 0 && layers.width() > 0).then_some("size"),
            Self::MovingAi | Self::Cells => None,
            _ => no_cells.then_some("size"),
        }
    }
}

fn is_all_gates(layers: &Layers) -> bool {
    let area = (layers.width() * layers.height()) as u64;
    layers.gates.as_ref().is_some_and(|gates| gates.count() == area)
}

/// All that a text holds.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The board, with its cells as live or dead. [`Board::from_opened`] has their states too.
    ///
    /// [`Board::from_opened`]: crate::board::Board::from_opened
    pub document: Document,
    digits: Vec<Content>,
    topology: Topology,
    /// Its notes and tour.
    pub annotations: Annotations,
}

impl Opened {
    pub(crate) fn into_parts(self) -> (Snapshot, Annotations) {
        let Self { document, digits, topology, annotations } = self;
        (Snapshot { document, digits, topology }, annotations)
    }
}

/// [`open`], with fewer options and the board alone.
pub fn read(text: &str, options: &ReadOptions) -> Result<Document> {
    Ok(open(text, &options.into())?.into_parts().0.into_document())
}

/// Reads a text in any format, recognised by its content.
pub fn open(text: &str, options: &OpenOptions) -> Result<Opened> {
    let text = pasted::Text::new(text)?;
    let mut reader = Reader::new(&text);
    let Recognised { kind, body, rules, has_another } = recognise::recognise(reader.text, options)?;
    reader.shelf = Shelf::of(&options.rules);
    reader.shelf.attached = rules.iter().map(|rule| RuleText::within(reader.text, rule)).collect();
    let above = text::before(reader.text, body);
    let first_rule = rules.first().map_or(above, |rule| text::before(reader.text, rule));
    for title in text::filled_lines(&above[..above.len().min(first_rule.len())]) {
        if kind == Kind::Rle && rle::sets_rule(title) {
            let message =
                "This line sets a rule, but is no header like \"x = 3, y = 3, rule = Life\".";
            return Err(reader.fault(title, message));
        }
        if kind != Kind::Strings && pasted::fence_of(title).is_none() {
            reader.titles(title);
        }
    }
    let content = read_body(&mut reader, kind, body, options)?;
    if has_another {
        reader.warn_of_another_pattern();
    }
    if kind == Kind::Maze && matches!(text, pasted::Text::Copy(_)) {
        reader.warn("The > that starts each row was read as a quote mark, and not as a gate.");
    }
    warn_of_idle_options(&mut reader, kind, options);
    if let Some(name) = options.name.as_ref().filter(|_| reader.document.name.is_empty()) {
        reader.name(name);
    }
    let header = reader.header;
    let mut opened = reader.finish(content);
    if matches!(kind, Kind::Rle | Kind::Plaintext | Kind::Life1 | Kind::Macrocell) {
        opened.annotations = script::read(&mut opened.document, header)?;
    }
    if opened.topology.tube().is_some() && kind != Kind::Json {
        let shift = Point::default() - Suffix::from(opened.topology).corner();
        snapshot::shift(&mut opened.document.content, &mut opened.digits, shift)?;
        opened.annotations = opened.annotations.shifted(shift.x, shift.y);
    }
    Ok(opened)
}

fn read_body<'a>(
    input: &mut Reader<'a>,
    kind: Kind,
    body: &'a str,
    options: &OpenOptions,
) -> Result<Content> {
    let legend = Legend::of(options)?;
    let read_picture = |input: &mut Reader, picture: &str| match (&legend, options.meaning) {
        (None, Some(Meaning::Life)) => maze::read_as_life(input, picture),
        _ => maze::read(input, picture, legend.as_ref()),
    };
    match kind {
        Kind::Json => {
            let root = json_value::parse(input.text, body)?.object()?;
            if root.get("lifegate").is_some() {
                json::read(input, &root)
            } else {
                level::read(input, &level::File::Json(root), options)
            }
        }
        Kind::Tmx => level::read(input, &level::File::Tmx(body), options),
        Kind::Rle => rle::read(input, body),
        Kind::Plaintext => plaintext::read(input, body),
        Kind::Life1 => life_1::read(input, body),
        Kind::Macrocell => macrocell::read(input, body),
        Kind::MCell if cfg!(feature = "states") => states::mcell::read(input, body),
        Kind::MCell => Err(crate::Error::lacking("read MCell's files")),
        Kind::RuleFile => states::read_rule_alone(input),
        Kind::Apgcode => apgcode::read(input, body),
        Kind::Matrix => matrix::read(input, body, options),
        Kind::Maze => read_picture(input, body),
        Kind::Strings => {
            let picture = pasted::picture_of_strings(input, body, legend.is_some())?;
            match recognise::by_characters(&picture, options.meaning) {
                Some(Kind::Plaintext) if legend.is_none() => plaintext::read(input, &picture),
                _ => read_picture(input, &picture),
            }
        }
        Kind::MovingAi => moving_ai::read(input, body, legend.as_ref()),
    }
}

fn warn_of_idle_options(reader: &mut Reader, kind: Kind, options: &OpenOptions) {
    let is_pattern = matches!(kind, Kind::Rle | Kind::Life1 | Kind::Macrocell);
    if is_pattern && options.legend.is_some() {
        reader.warn("The legend was not used: a pattern's cells are only live or dead.");
    }
    if kind != Kind::Matrix && matches!(options.meaning, Some(Meaning::Costs | Meaning::Cells)) {
        reader.warn("Only a matrix can be read as costs or cells. For other grids, use a legend.");
    }
}

/// Writes UTF-8 text that [`read`] reads back. Fails rather than lose any of the board's cells,
/// walls, gates or weights.
pub fn write(document: &Document, format: Format) -> Result<Buffer<u8>> {
    write_on(document, document.content.topology(), format)
}

fn write_on(document: &Document, topology: Topology, format: Format) -> Result<Buffer<u8>> {
    if let Some(loses) = format.would_lose(&document.content) {
        return Err(
            Fault::Lossy { format: format.name(), loses, instead: Format::Json.name() }.into()
        );
    }
    let mut output = Output::default();
    let (out, content) = (&mut output, &document.content);
    match format {
        Format::Rle => rle::write(out, document, topology),
        Format::Cells => plaintext::write(out, document),
        Format::Life106 => life_1::write(out, document, topology),
        Format::Macrocell => macrocell::write(out, document, topology),
        Format::Matrix => content.spelled_out(out, matrix::write_nested),
        Format::Csv => content.spelled_out(out, matrix::write_csv),
        Format::Maze => content.spelled_out(out, maze::write),
        Format::MovingAi => content.spelled_out(out, moving_ai::write),
        Format::Tiled => content.spelled_out(out, level::write),
        Format::Json => json::write(out, document, topology, &[], &Annotations::default()),
    }?;
    Ok(output.into_bytes())
}
