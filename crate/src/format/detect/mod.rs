//! Tells the formats apart by their content.

pub mod pasted;

use super::grids::{matrix, maze};
use super::legend::Legend;
use super::patterns::{apgcode, rle, states};
use super::text::number::parse_whole;
use super::text::{self, after_label, filled_lines, quote, split_while, trim};
use super::{ReadOptions, Reading};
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

pub struct Recognised<'a> {
    pub kind: Kind,
    /// The part of the text that is in the format: no titles above it, and no fence around it.
    pub body: &'a str,
    /// The rule files that come with it.
    pub rules: Vec<&'a str>,
    /// Whether another board follows its fence.
    pub has_another: bool,
}

pub fn recognise<'a>(text: &'a str, options: &ReadOptions) -> Result<Recognised<'a>> {
    let (inside, mut after) = pasted::split_fence(text).unwrap_or((text, ""));
    let (mut pattern, mut rules) = states::split_off_rules(inside);
    // A post may have a fence for its rule and another for its pattern, in either order.
    if let Some((inside, rest)) = next_fence(after) {
        let (other, other_rules) = states::split_off_rules(inside);
        if !rules.is_empty() && is_preamble(pattern) {
            (pattern, after) = (other, rest);
        } else if !other_rules.is_empty() && is_preamble(other) {
            after = rest;
        }
        rules.extend(other_rules);
    }
    let (kind, body) = match rules.first() {
        Some(rule) if is_preamble(pattern) => (Kind::RuleFile, *rule),
        _ => find(pattern, options)?,
    };
    let has_another = by_header(after).is_some()
        || next_fence(after).is_some_and(|(next, _)| find(next, options).is_ok());
    Ok(Recognised { kind, body, rules, has_another })
}

fn next_fence(text: &str) -> Option<(&str, &str)> {
    let line = filled_lines(text).find(|line| pasted::fence_of(line).is_some())?;
    pasted::split_fence(text::from(text, line))
}

/// Whether a text holds nothing but titles and comments.
pub fn is_preamble(text: &str) -> bool {
    filled_lines(text).all(|line| line.starts_with('#') || is_title(line))
        && after_label(trim(text), "#MCell").is_none()
}

fn find<'a>(text: &'a str, options: &ReadOptions) -> Result<(Kind, &'a str)> {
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
    ["<?xml", "<map ", "<tileset ", "<!DOCTYPE map"].iter().any(|start| text.starts_with(start))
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
fn by_header(text: &str) -> Option<(Kind, &str)> {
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

/// A blank line, a size such as `5 7`, or a line with more letters of prose than cells.
pub fn is_title(line: &str) -> bool {
    let (first, second) = text::split_word(line);
    let is_side = |digits| parse_whole(digits).is_some_and(|side| side > 1);
    if line.is_empty() || is_side(first) && is_side(second) {
        return true;
    }
    let prose = |symbol: char| match symbol {
        '#' | '█' | '.' | '*' | '$' | '[' => -1,
        _ if maze::is_box_drawing(symbol) => -1,
        'b' | 'o' | 'O' | 'E' | 'G' | 'S' | 'X' => 0,
        _ => {
            i32::from(symbol.is_ascii_alphabetic() || !symbol.is_ascii() && !symbol.is_whitespace())
        }
    };
    !matches!(text::first_char(line), "#" | "█" | "!" | "[" | "{")
        && line.chars().map(prose).sum::<i32>() > 0
        && !apgcode::is_code(line)
        && !rle::is_header(line)
}
