//! Matrices in nested brackets, as source code and programs' output have them.

use super::table::{Table, value};
use crate::Result;
use crate::format::text::{self, quote, split_line, split_while};

fn opens(byte: u8) -> bool {
    matches!(byte, b'[' | b'{')
}

/// What Rust, Java and C# put before a row's bracket.
const CONSTRUCTORS: [&str; 4] = ["vec!", "new int[]", "new int []", "new[]"];

/// Skips white space, comments and constructors.
fn skip_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = match text.as_bytes() {
            [b'#', ..] | [b'/', b'/', ..] => split_line(text).1,
            [b'v' | b'n', ..]
                if let Some(rest) =
                    CONSTRUCTORS.iter().find_map(|word| text.strip_prefix(word)) =>
            {
                rest
            }
            _ => return text,
        };
    }
}

/// The text from the first row's bracket on: the second of two that open one after the other.
pub fn find(text: &str) -> Option<&str> {
    let has_lists = text.contains('[') || text.contains('{');
    has_lists.then(|| find_lists(text)).flatten().or_else(|| find_tuples(text))
}

fn find_lists(mut text: &str) -> Option<&str> {
    loop {
        text = skip_gap(split_while(text, |byte| !opens(byte)).1.get(1..)?);
        if text.bytes().next().is_some_and(opens) {
            return Some(text);
        }
    }
}

/// Prose and calls have round brackets too, so these must be followed by a value and a comma.
fn find_tuples(text: &str) -> Option<&str> {
    text.find('(')?;
    text.match_indices(['(', '[', '{']).find_map(|(at, _)| {
        let row = text[at + 1..].trim_start();
        let cells = row.strip_prefix(['(', '[', '{'])?.trim_start();
        let first = token(cells);
        (value(first).is_some() && cells[first.len()..].trim_start().starts_with(','))
            .then_some(row)
    })
}

/// Up to a gap or a bracket. A call such as `float('inf')` keeps its own brackets.
fn token(text: &str) -> &str {
    let mut in_call = false;
    let end = text.char_indices().find(|&(at, symbol)| match symbol {
        '(' if at > 0 && !in_call => {
            in_call = true;
            false
        }
        ')' if in_call => {
            in_call = false;
            false
        }
        _ => symbol.is_whitespace() || matches!(symbol, ',' | '[' | ']' | '{' | '}' | '(' | ')'),
    });
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// What follows the bracket that closes a matrix, given the text from its first row on.
fn after_matrix(rows: &str) -> Option<&str> {
    let (mut rest, mut depth) = (rows, 1usize);
    while depth > 0 {
        let at = rest.bytes().position(|byte| {
            matches!(byte, b'[' | b'{' | b'(' | b']' | b'}' | b')' | b'#' | b'/')
        })?;
        let byte = rest.as_bytes()[at];
        rest = &rest[at + 1..];
        match byte {
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' => depth -= 1,
            _ if byte == b'#' || rest.starts_with('/') => rest = split_line(rest).1,
            _ => {}
        }
    }
    Some(rest)
}

/// Each matrix with the text that leads to it, but for the answers: `Output: [[…]]`.
pub fn split(text: &str) -> Vec<&str> {
    // Looking for each kind in turn would take quadratic time.
    let find = if find_lists(text).is_some() { find_lists } else { find_tuples };
    let (mut matrices, mut rest) = (Vec::new(), text);
    while let Some(rows) = find(rest) {
        let after = after_matrix(rows).unwrap_or(&rows[rows.len()..]);
        if matrices.is_empty() || !text::leads_to_answer(text::before(rest, rows)) {
            matrices.push(text::before(rest, after));
        }
        rest = after;
    }
    matrices
}

pub fn scan(table: &mut Table, rows: &str) -> Result<()> {
    let mut rest = rows;
    // The row that is open, and whether a value has come since its last comma.
    let (mut row, mut filled) = (None, false);
    loop {
        let Some(byte) = rest.bytes().next() else {
            // Of a row that is still open, no cell is kept.
            let reason = "The matrix's brackets are not closed; it may be cut off.";
            return table.input.cut_off(row.unwrap_or(rows), reason);
        };
        let mut length = 1;
        match (byte, row) {
            (b'[' | b'{' | b'(', None) if !rest.contains([']', '}', ')']) => {
                row = Some(rest);
                length = rest.len();
            }
            (b'[' | b'{' | b'(', None) => (row, filled) = (Some(rest), false),
            (b'[' | b'{' | b'(', Some(_)) => {
                return Err(table.fault(rest, "holds a bracket; rows nest only two deep"));
            }
            (b']' | b'}' | b')', None) => return Ok(()),
            (b']' | b'}' | b')', Some(start)) => {
                table.end_row(start)?;
                row = None;
            }
            (b',' | b';', None) => {}
            (b',', Some(_)) if filled => filled = false,
            (b',', Some(_)) => table.cell("")?,
            _ => {
                let token = token(rest);
                if row.is_none() {
                    let reason = format_args!("should open with a bracket, not {}", quote(token));
                    return Err(table.fault(token, reason));
                }
                table.cell(token)?;
                (length, filled) = (token.len(), true);
            }
        }
        rest = skip_gap(&rest[length..]);
    }
}
