//! Cuts text into rows and cells, by whichever separator it uses.

use crate::format::text::{Lines, lines, trim};

/// `None` is white space.
pub type Separator = Option<char>;

fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '[' | ']' | '{' | '}' | '|')
}

pub fn unpadded(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// The line without the separators and brackets that trail it, or the empty cells `""` there.
fn without_tail(mut line: &str) -> &str {
    loop {
        line = line.trim_end_matches(|c| is_padding(c) || c == ',' || c == ';');
        match line.strip_suffix("\"\"") {
            Some(shorter) => line = shorter,
            None => return line,
        }
    }
}

/// `#DIV/0!` and its kin are faulty cells, so a comment needs a space after its `#`.
fn is_comment(line: &str) -> bool {
    matches!(trim(line).as_bytes(), [b'#'] | [b'#', b' ', ..] | [b'/', b'/', ..])
}

/// A line across a table, as in Markdown's `|---|:-:|` or a terminal's `+---+`.
fn is_border(line: &str) -> bool {
    let is_stroke = |symbol| matches!(symbol, '-' | '=' | '+' | '|' | ':' | ' ' | '\t');
    line.chars().all(is_stroke) && line.contains(['|', '+']) && line.contains(['-', '='])
}

/// A tuple on a line of its own, as in `(0, 1, 0)`, without its brackets.
fn without_parentheses(row: &str) -> &str {
    let inside = row.trim_start().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    inside.filter(|inside| inside.contains(", ") && !inside.contains(')')).unwrap_or(row)
}

/// The lines that hold anything but a comment or a border. `[0,1],[1,0]` counts as two.
pub fn rows(text: &str) -> Rows<'_> {
    Rows { lines: lines(text), rest: "" }
}

pub struct Rows<'a> {
    lines: Lines<'a>,
    /// Of the current line.
    rest: &'a str,
}

impl<'a> Iterator for Rows<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            if self.rest.is_empty() {
                self.rest = self.lines.find(|line| !is_comment(line) && !is_border(line))?;
            }
            let closes = |pair: &[u8]| matches!(pair, [b']' | b'}', b',']);
            let end = self.rest.as_bytes().windows(2).position(closes);
            let row;
            (row, self.rest) = self.rest.split_at(end.map_or(self.rest.len(), |end| end + 2));
            match without_tail(row) {
                "" => {}
                row => return Some(row),
            }
        }
    }
}

/// Separators inside double quotes belong to their cell.
pub fn separator_of(row: &str) -> Separator {
    let row = trim(row);
    ['\t', ';', ','].into_iter().find(|&separator| cells(row, Some(separator)).nth(1).is_some())
}

pub fn cells(row: &str, separator: Separator) -> Cells<'_> {
    Cells { rest: Some(without_parentheses(row)), separator }
}

pub struct Cells<'a> {
    rest: Option<&'a str>,
    separator: Separator,
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            let text = self.rest?;
            let mut quoted = false;
            let end = text.char_indices().find(|&(_, symbol)| {
                quoted ^= symbol == '"';
                !quoted && self.separator.map_or_else(|| is_padding(symbol), |own| symbol == own)
            });
            self.rest = end.map(|(index, symbol)| &text[index + symbol.len_utf8()..]);
            let cell = unpadded(&text[..end.map_or(text.len(), |(index, _)| index)]);
            if self.separator.is_some() || !cell.is_empty() {
                return Some(cell);
            }
        }
    }
}
