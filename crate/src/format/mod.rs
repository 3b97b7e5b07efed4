//! Recognising, reading and writing text. `docs/formats.md` describes each format.
//!
//! A reader takes the shared `Reader`, leaves the rule, name and comments in it, and returns the
//! board's cells. A writer appends to an `Output`. Both cost time in proportion to the text.

mod detect;
mod grids;
mod json;
mod legend;
mod levels;
mod options;
mod patterns;
mod script;
mod survey;
mod text;

pub(crate) use grids::matrix::{Numbers, read_numbers, read_values};
pub(crate) use levels::TILESET_PICTURE;
pub use options::{ReadOptions, Reading, Terrain};
pub(crate) use survey::{Survey, survey};

use crate::base::geometry::Point;
use crate::cells::Cells;
use crate::cells::layers::Layers;
use crate::document::Document;
use crate::document::notes::Annotations;
use crate::rule::Suffix;
use crate::rule::many::{RuleFiles, RuleText};
use crate::{Error, ErrorCode, Result};
use detect::pasted;
use detect::{Kind, Recognised};
use grids::{matrix, maze, moving_ai};
use legend::Legend;
use patterns::{apgcode, life_1, macrocell, mcell, plaintext, rle, states};
use text::output::Output;
use text::reader::Reader;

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
    fn would_lose(self, cells: &Cells) -> Option<&'static str> {
        let walls_only = matches!(self, Self::Maze | Self::MovingAi);
        let needs_cells = matches!(self, Self::Csv | Self::Maze);
        if cells.has_states() && !matches!(self, Self::Json | Self::Rle | Self::Macrocell) {
            return Some("states");
        }
        let layers = match cells {
            Cells::Dense(layers) => layers,
            Cells::Sparse(layers) if layers.is_empty() => return needs_cells.then_some("size"),
            Cells::Sparse(_) => return walls_only.then_some("live cells"),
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

/// Reads a text in any format, recognised by its content.
pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Document> {
    let text = pasted::Text::new(text)?;
    let mut reader = Reader::new(&text);
    let Recognised { kind, body, rules, has_another } = detect::recognise(reader.text, options)?;
    reader.rule_files = RuleFiles::of(&options.rules);
    reader.rule_files.attached =
        rules.iter().map(|rule| RuleText::within(reader.text, rule)).collect();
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
    let cells = read_body(&mut reader, kind, body, options)?;
    if has_another {
        reader.warn_of_another_pattern();
    }
    if kind == Kind::Maze && matches!(text, pasted::Text::Copy(_)) {
        reader.warn("The > that starts each row was read as a quote mark, and not as a gate.");
    }
    warn_of_idle_options(&mut reader, kind, options);
    if let Some(name) = options.name.as_ref().filter(|_| reader.document.about.name.is_empty()) {
        reader.name(name);
    }
    let header = reader.header;
    let mut document = reader.finish(cells);
    if matches!(kind, Kind::Rle | Kind::Plaintext | Kind::Life1 | Kind::Macrocell) {
        document.about.annotations = script::read(&mut document, header)?.into();
    }
    document.about.annotations.check()?;
    if document.topology.tube().is_some() && kind != Kind::Json {
        return shifted(&document, Point::default() - Suffix::from(document.topology).corner());
    }
    Ok(document)
}

/// Moves a tube's cells and notes between a file's coordinates and the board's.
fn shifted(document: &Document, by: Point) -> Result<Document> {
    let mut moved =
        Document { cells: document.cells.to_sparse(by)?.into(), ..document.try_clone()? };
    moved.about.annotations = document.about.annotations.shifted(by.x, by.y).into();
    Ok(moved)
}

fn read_body<'a>(
    input: &mut Reader<'a>,
    kind: Kind,
    body: &'a str,
    options: &ReadOptions,
) -> Result<Cells> {
    let legend = Legend::of(options)?;
    let read_picture = |input: &mut Reader, picture: &str| match (&legend, options.reading) {
        (None, Some(Reading::Life)) => maze::read_as_life(input, picture),
        _ => maze::read(input, picture, legend.as_ref()),
    };
    match kind {
        Kind::Json => {
            let root = text::json::parse(input.text, body)?.object()?;
            if root.get("lifegate").is_some() {
                json::read(input, &root)
            } else {
                levels::read(input, &levels::File::Json(root), options)
            }
        }
        Kind::Tmx => levels::read(input, &levels::File::Tmx(body), options),
        Kind::Rle => rle::read(input, body),
        Kind::Plaintext => plaintext::read(input, body),
        Kind::Life1 => life_1::read(input, body),
        Kind::Macrocell => macrocell::read(input, body),
        Kind::MCell => mcell::read(input, body),
        Kind::RuleFile => states::read_rule_alone(input),
        Kind::Apgcode => apgcode::read(input, body),
        Kind::Matrix => matrix::read(input, body, options),
        Kind::Maze => read_picture(input, body),
        Kind::Strings => {
            let picture = pasted::picture_of_strings(input, body, legend.is_some())?;
            match detect::by_characters(&picture, options.reading) {
                Some(Kind::Plaintext) if legend.is_none() => plaintext::read(input, &picture),
                _ => read_picture(input, &picture),
            }
        }
        Kind::MovingAi => moving_ai::read(input, body, legend.as_ref()),
    }
}

fn warn_of_idle_options(reader: &mut Reader, kind: Kind, options: &ReadOptions) {
    let is_pattern = matches!(kind, Kind::Rle | Kind::Life1 | Kind::Macrocell);
    if is_pattern && options.legend.is_some() {
        reader.warn("The legend was not used: a pattern's cells are only live or dead.");
    }
    if kind != Kind::Matrix && matches!(options.reading, Some(Reading::Costs | Reading::Cells)) {
        reader.warn("Only a matrix can be read as costs or cells. For other grids, use a legend.");
    }
}

/// Writes text that [`read`] reads back. Fails rather than lose any of the board's cells, states,
/// walls, gates or weights.
pub(crate) fn write(document: &Document, format: Format) -> Result<String> {
    if let Some(loses) = format.would_lose(&document.cells) {
        let format = format.name();
        let message = format!(
            "Saving as \"{format}\" would lose this board's {loses}. Save as \"json\" instead."
        );
        return Err(Error::new(ErrorCode::Lossy, message));
    }
    let is_annotated = *document.about.annotations != Annotations::default();
    if !format.is_for_patterns() || document.topology.tube().is_none() && !is_annotated {
        return write_as_it_is(document, format);
    }
    let mut file = match document.topology.tube() {
        Some(_) => shifted(document, Suffix::from(document.topology).corner())?,
        None => document.try_clone()?,
    };
    if is_annotated {
        file.about.comments = script::comments_saying(&file, &file.about.annotations)?.into();
    }
    write_as_it_is(&file, format)
}

fn write_as_it_is(document: &Document, format: Format) -> Result<String> {
    let mut output = Output::default();
    let out = &mut output;
    match format {
        Format::Rle if document.rule.is_plain() => rle::write(out, document),
        Format::Rle => states::write_rle(out, document),
        Format::Macrocell if document.rule.is_plain() => macrocell::write(out, document),
        Format::Macrocell => states::write_macrocell(out, document),
        Format::Cells => plaintext::write(out, document),
        Format::Life106 => life_1::write(out, document),
        Format::Matrix => document.spelled_out(out, matrix::write_nested),
        Format::Csv => document.spelled_out(out, matrix::write_csv),
        Format::Maze => document.spelled_out(out, maze::write),
        Format::MovingAi => document.spelled_out(out, moving_ai::write),
        Format::Tiled => document.spelled_out(out, levels::write),
        Format::Json => json::write(out, document),
    }?;
    Ok(output.into_text())
}
