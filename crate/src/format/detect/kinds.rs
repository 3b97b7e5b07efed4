//! Tells the formats apart by their content.

use super::pasted::{self, is_title};
use crate::format::grids::{matrix, maze};
use crate::format::legend::Legend;
use crate::format::options::{ReadOptions, Reading};
use crate::format::patterns::{apgcode, rle};
use crate::format::text::{self, after_label, filled_lines, quote, split_while, trim};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Json,
    Tmx,
    Rle,
    Plaintext,
    Life1,
    Macrocell,
    MCell,
    /// A `.rule` file with no pattern.
    RuleFile,
    Apgcode,
    Matrix,
    Maze,
    /// A maze or a pattern as a list of strings.
    Strings,
    MovingAi,
}

/// Whether a text holds nothing but titles and comments.
pub fn is_preamble(text: &str) -> bool {
    filled_lines(text).all(|line| line.starts_with('#') || is_title(line))
        && after_label(trim(text), "#MCell").is_none()
}

/// The format of one board's text, and the part of it that is in the format.
pub fn find<'a>(text: &'a str, options: &ReadOptions) -> Result<(Kind, &'a str)> {
    let opening = trim(text);
    if is_json(opening) {
        return Ok((Kind::Json, opening));
    }
    if let Some(reason) = refusal(opening) {
        return Err(Error::invalid(reason));
    }
    if is_xml(opening) {
        return Ok((Kind::Tmx, opening));
    }
    if let Some(found) = by_header(text) {
        return Ok(found);
    }
    let below_titles = text::lines(text).find(|line| !is_title(trim(line)) || is_xml(trim(line)));
    let body = below_titles.map_or("", |line| text::from(text, line));
    if is_json(trim(body)) {
        return Ok((Kind::Json, trim(body)));
    }
    if is_xml(trim(body)) {
        return Ok((Kind::Tmx, trim(body)));
    }
    if let Some(legend) = Legend::of(options)? {
        return Ok(by_legend(text, &legend));
    }
    if let Some(kind) = by_characters(text, options.reading) {
        return Ok((kind, text));
    }
    // Dots alone, under words, are more likely prose than a board.
    let has_cells = !holds_only(body, b".");
    if has_cells && let Some(kind) = by_characters(body, options.reading) {
        Ok((kind, body))
    } else if let Some(list) = pasted::find_strings(text, None) {
        Ok((Kind::Strings, list))
    } else if after_label(opening, "{").is_some_and(|rest| rest.starts_with('"')) {
        Ok((Kind::Json, opening))
    } else if matrix::is_likely(text) {
        Ok((Kind::Matrix, text))
    } else if body.trim_start().starts_with(['#', '█']) || maze::is_lined(body) {
        Ok((Kind::Maze, body))
    } else {
        Err(Error::invalid(format!(
            "The format of the text that starts {} is not recognised. Expected RLE, plaintext, \
             Life 1.05 or 1.06, macrocell, MCell, an apgcode, a matrix, CSV, a maze, a Moving AI map, a \
             level from Tiled or LDtk, or a Lifegate file.",
            quote(text::split_line(opening).0)
        )))
    }
}

/// With a legend, whatever is not a matrix is a grid of characters. Where the text could be
/// either, its last row shows whether the legend names its characters.
fn by_legend<'a>(text: &'a str, legend: &Legend) -> (Kind, &'a str) {
    let last = filled_lines(text).last().unwrap_or("");
    let is_drawn = last.chars().any(|symbol| legend.draws_with(symbol))
        && !last.ends_with([']', '}', ')', ';']);
    match pasted::find_strings(text, Some(legend)) {
        Some(list) => (Kind::Strings, list),
        None if !is_drawn && matrix::is_likely(text) => (Kind::Matrix, text),
        None => (Kind::Maze, maze::below_titles(text)),
    }
}

fn is_xml(text: &str) -> bool {
    ["<?xml", "<map ", "<tileset ", "<template>", "<!DOCTYPE map"]
        .iter()
        .any(|start| text.starts_with(start))
}

/// Whether the text opens with a brace and a key, and not with a row of quoted values.
fn is_json(text: &str) -> bool {
    let key = after_label(text, "{").and_then(|rest| rest.strip_prefix('"'));
    let after_key = key.and_then(|key| after_label(split_while(key, |byte| byte != b'"').1, "\""));
    after_key.is_some_and(|rest| rest.starts_with(':'))
}

/// Names the files that people may well try, but that are not read.
fn refusal(text: &str) -> Option<&'static str> {
    let starts = |label| after_label(text, label).is_some();
    let head = &text[..text.floor_char_boundary(24)];
    let is_jpeg =
        || head.starts_with('\u{fffd}') && (head.contains("JFIF") || head.contains("Exif"));
    Some(if text.is_empty() {
        "The text is empty: it holds no pattern, matrix or map."
    } else if text.starts_with("\u{fffd}PNG") {
        "This is a PNG picture, not text. The playground opens pictures as walls or live cells."
    } else if ["GIF87a", "GIF89a"].into_iter().any(starts) || is_jpeg() {
        "This is a GIF or JPEG picture, not text. The playground opens pictures as walls or live cells."
    } else if text.starts_with("PK\u{3}\u{4}") {
        "This is a ZIP archive. Unpack it and open a file from it, or save a spreadsheet as CSV."
    } else if text.starts_with("%PDF-") {
        "This is a PDF document. Copy the board's text out of it."
    } else if text.bytes().take(8).any(|byte| byte == 0) {
        "This file is not text in UTF-8. Save it as that, and a spreadsheet as CSV."
    } else if matches!(after_label(text::split_line(text).0, "version "), Some("1" | "1.0")) {
        "This is a Moving AI scenario (.scen), which lists routes. Open its .map file."
    } else {
        return None;
    })
}

/// The formats that have a line of their own to announce them.
pub fn by_header(text: &str) -> Option<(Kind, &str)> {
    filled_lines(text).find_map(|line| {
        let onwards = text::from(text, line);
        let starts = |label| after_label(line, label);
        if rle::is_header(line) {
            Some((Kind::Rle, text))
        } else if starts("[M2]").is_some() {
            Some((Kind::Macrocell, onwards))
        } else if starts("#MCell").is_some() {
            Some((Kind::MCell, onwards))
        } else if starts("#Life").is_some_and(|version| version.starts_with("1.0")) {
            Some((Kind::Life1, onwards))
        } else {
            let next = starts("type").and_then(|_| filled_lines(onwards).nth(1)).unwrap_or("");
            let has_size = after_label(next, "height").or(after_label(next, "width")).is_some();
            (has_size || starts("type octile").is_some()).then_some((Kind::MovingAi, onwards))
        }
    })
}

/// The formats that are known by the few characters they use.
pub fn by_characters(text: &str, meaning: Option<Reading>) -> Option<Kind> {
    let opening = trim(text);
    let wants_walls = matches!(meaning, Some(Reading::Rooms | Reading::Walls));
    let is_comment = |line: &&str| matches!(line.as_bytes(), [b'#', b'A'..=b'Z' | b'a'..=b'z', ..]);
    let rows = filled_lines(text).filter(|line| !is_comment(line));
    let rows_hold_only = |known| rows.clone().all(|row| holds_only(row, known));
    let has_blocks = || filled_lines(text).any(|line| line == "#P" || line.starts_with("#P "));
    if after_label(opening, "#Life").is_some() || has_blocks() && rows_hold_only(b".*") {
        Some(Kind::Life1)
    } else if apgcode::is_code(opening) {
        Some(Kind::Apgcode)
    } else if opening.starts_with('!') {
        Some(Kind::Plaintext)
    } else if maze::holds_only_tiles(text, wants_walls) && (wants_walls || !holds_only(text, b"."))
    {
        Some(Kind::Maze)
    } else if rows.clone().next().is_some()
        && (rows_hold_only(b".Oo*") || text.contains('.') && rows_hold_only(b".Xx"))
    {
        Some(Kind::Plaintext)
    } else {
        // What follows the `!` is commentary.
        let mut has_cell = false;
        for row in rows {
            let (runs, rest) =
                split_while(row, |byte| byte.is_ascii_digit() || b"bo$ \t".contains(&byte));
            has_cell |= text::has_any(runs, b"o");
            match rest.as_bytes() {
                [] => {}
                [b'!', ..] => break,
                _ => return None,
            }
        }
        has_cell.then_some(Kind::Rle)
    }
}

/// Apart from white space.
fn holds_only(text: &str, known: &[u8]) -> bool {
    text.chars().all(|c| c.is_whitespace() || known.iter().any(|&byte| char::from(byte) == c))
}
