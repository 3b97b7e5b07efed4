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
    find_lists(text).or_else(|| find_tuples(text))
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

/// Whether a matrix follows that is not the answer to the first, as `Output: [[…]]` is.
fn holds_another(rest: &str) -> bool {
    let Some(next) = find_lists(rest) else { return false };
    let is_answer = |line: &str| {
        ["output", "expected", "answer", "result"]
            .iter()
            .any(|word| text::after_label(line, word).is_some())
    };
    let has_answer = text::filled_lines(text::before(rest, next)).any(is_answer);
    let has_input = |line: &str| text::after_label(line, "input").is_some();
    !has_answer || text::filled_lines(next).any(has_input)
}

pub fn scan(table: &mut Table, rows: &str) -> Result<()> {
    let mut rest = rows;
    // The row that is open, and whether a value has come since its last comma.
    let (mut row, mut filled) = (None, false);
    loop {
        let Some(byte) = rest.bytes().next() else {
            let message = "The matrix's brackets are not closed; it may be cut off.";
            return Err(table.input.fault(row.unwrap_or(rows), message));
        };
        let mut length = 1;
        match (byte, row) {
            (b'[' | b'{' | b'(', None) => (row, filled) = (Some(rest), false),
            (b'[' | b'{' | b'(', Some(_)) => {
                return Err(table.fault(rest, "holds a bracket; rows nest only two deep"));
            }
            (b']' | b'}' | b')', None) => {
                if holds_another(rest) {
                    table.input.warn_of_another_pattern();
                }
                return Ok(());
            }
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
