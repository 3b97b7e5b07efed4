//! Tells the formats apart by their content.

use super::number::parse_whole;
use super::text::{self, after_label, filled_lines, quote, split_while, trim};
use super::{Meaning, apgcode, matrix, maze, rle};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Json,
    Rle,
    Plaintext,
    Life1,
    Macrocell,
    Apgcode,
    Matrix,
    Maze,
    MovingAi,
}

/// Marks that chats and forums put before and after pasted text.
const FENCES: [(&str, &str); 2] = [("```", "```"), ("[code]", "[/code]")];

/// The format, and the part of the text that is in it: no titles above it, and no fence around it.
pub fn recognise(text: &str, meaning: Option<Meaning>) -> Result<(Kind, &str)> {
    let text = inside_fence(text).unwrap_or(text);
    let opening = trim(text);
    if after_label(opening, "{").is_some_and(|rest| rest.starts_with('"')) {
        return Ok((Kind::Json, opening));
    }
    if let Some(reason) = refusal(opening) {
        return Err(Error::invalid(reason));
    }
    if let Some(found) = by_header(text) {
        return Ok(found);
    }
    if let Some(kind) = by_characters(text, meaning) {
        return Ok((kind, text));
    }
    let below_titles = text::lines(text).find(|line| !is_title(trim(line)));
    let body = below_titles.map_or("", |line| text::from(text, line));
    // Dots alone, under words, are more likely prose than a board.
    let has_cells = !holds_only(body, b".");
    if has_cells && is_json(trim(body)) {
        Ok((Kind::Json, trim(body)))
    } else if has_cells && let Some(kind) = by_characters(body, meaning) {
        Ok((kind, body))
    } else if matrix::is_likely(text) {
        Ok((Kind::Matrix, text))
    } else if matches!(text::first_char(trim(body)), "#" | "█") {
        Ok((Kind::Maze, body))
    } else {
        Err(Error::invalid(format!(
            "The format of the text that starts {} is not recognised. Expected RLE, plaintext, \
             Life 1.05 or 1.06, macrocell, an apgcode, a matrix, CSV, a maze, a Moving AI map, or \
             JSON from Tiled or Lifegate.",
            quote(text::split_line(opening).0)
        )))
    }
}

/// What the first fence holds, unless a board comes before it.
fn inside_fence(text: &str) -> Option<&str> {
    let line = filled_lines(text).find(|line| fence_of(line).is_some() || !is_title(line))?;
    let (open, close) = fence_of(line)?;
    let mut inside = &text::from(text, line)[open.len()..];
    let (language, below) = text::split_line(inside);
    if open == close && language.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        inside = below;
    }
    let closes = |window: &[u8]| window.eq_ignore_ascii_case(close.as_bytes());
    Some(&inside[..inside.as_bytes().windows(close.len()).position(closes)?])
}

pub fn fence_of(line: &str) -> Option<(&'static str, &'static str)> {
    FENCES.into_iter().find(|(open, _)| after_label(line, open).is_some())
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
    Some(if text.is_empty() {
        "The text is empty: it holds no pattern, matrix or map."
    } else if text.bytes().take(8).any(|byte| byte == 0) {
        "This file is not text in UTF-8. Save it as that, and a spreadsheet as CSV."
    } else if starts("#MCell") {
        "MCell files are not supported. Save the pattern as RLE."
    } else if starts("<?xml") || starts("<map ") {
        "XML files, such as Tiled's .tmx, are not supported. Export the map as JSON."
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
fn by_characters(text: &str, meaning: Option<Meaning>) -> Option<Kind> {
    let opening = trim(text);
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
    } else if maze::holds_only_tiles(text)
        && (meaning == Some(Meaning::Rooms) || !holds_only(text, b"."))
    {
        Some(Kind::Maze)
    } else if rows.clone().next().is_some() && rows_hold_only(b".Oo*") {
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
fn is_title(line: &str) -> bool {
    let (first, second) = text::split_word(line);
    let is_side = |digits| parse_whole(digits).is_some_and(|side| side > 1);
    if line.is_empty() || is_side(first) && is_side(second) {
        return true;
    }
    let prose = |symbol: char| match symbol {
        '#' | '█' | '.' | '*' | '$' | '[' => -1,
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
