//! Slicing text. Every piece stays a slice of the whole, so its address tells its line and column.

pub mod json;
pub mod number;
pub mod output;
pub mod reader;
pub mod runs;

use std::fmt::{self, Display, Write};

use crate::Error;
use crate::base::error::Position;

/// The first line, and what follows its LF, CRLF or CR.
pub fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = split_while(text, |byte| byte != b'\n' && byte != b'\r');
    let ending = if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) };
    (line, &rest[ending..])
}

#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    only_filled: bool,
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let line;
            (line, self.rest) = split_line(self.rest);
            let line = if self.only_filled { trim(line) } else { line };
            if !(self.only_filled && line.is_empty()) {
                return Some(line);
            }
        }
        None
    }
}

pub fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text, only_filled: false }
}

/// The lines that are not blank, trimmed.
pub fn filled_lines(text: &str) -> Lines<'_> {
    Lines { rest: text, only_filled: true }
}

pub fn trim(text: &str) -> &str {
    text.trim()
}

/// The text without the blank lines at either end. Indentation stays.
pub fn without_blank_ends(text: &str) -> &str {
    let filled = trim(text);
    let indent = before(text, filled).bytes().rposition(|byte| matches!(byte, b'\n' | b'\r'));
    let end = before(text, filled).len() + filled.len();
    &text[indent.map_or(0, |at| at + 1)..end + split_line(&text[end..]).0.len()]
}

/// Whether a picture's spaces only separate its cells, as in `# . #`: it has dots for its empty
/// cells, and rows of one length in which every other character is a space.
pub fn is_spaced_out(rows: &mut dyn Iterator<Item = &str>) -> bool {
    let (mut first_length, mut has_dot) = (None, false);
    for row in rows.map(trim) {
        let length = char_count(row);
        let alternates = row.chars().enumerate().all(|(x, c)| (c == ' ') == (x % 2 == 1));
        if !alternates || length < 5 || *first_length.get_or_insert(length) != length {
            return false;
        }
        has_dot |= has_any(row, b".");
    }
    has_dot
}

/// Splits before the first byte that fails the test, which must treat all beyond ASCII alike.
pub fn split_while(text: &str, test: impl Fn(u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !test(byte)).unwrap_or(text.len()))
}

pub fn split_digits(text: &str) -> (&str, &str) {
    split_while(text, |byte| byte.is_ascii_digit())
}

pub fn has_any(text: &str, wanted: &[u8]) -> bool {
    text.bytes().any(|byte| wanted.contains(&byte))
}

pub fn char_count(text: &str) -> usize {
    text.chars().count()
}

/// The first word, up to a space, tab or comma, and the rest from its next word.
pub fn split_word(text: &str) -> (&str, &str) {
    let is_gap = |byte| matches!(byte, b' ' | b'\t' | b',');
    let (word, rest) = split_while(text, |byte| !is_gap(byte));
    (word, split_while(rest, is_gap).1)
}

/// What follows `label`, in either case, trimmed.
pub fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(label.len())?;
    start.eq_ignore_ascii_case(label).then(|| trim(rest))
}

/// All of `whole` that comes before its slice `part`.
pub fn before<'a>(whole: &'a str, part: &str) -> &'a str {
    &whole[..part.as_ptr().addr() - whole.as_ptr().addr()]
}

/// All of `whole` from its slice `part` onwards.
pub fn from<'a>(whole: &'a str, part: &str) -> &'a str {
    &whole[before(whole, part).len()..]
}

pub fn first_char(text: &str) -> &str {
    &text[..text.chars().next().map_or(0, char::len_utf8)]
}

/// The start of a text in double quotes, fit for a message.
pub fn quote(text: &str) -> impl Display {
    fmt::from_fn(move |out| {
        out.write_char('"')?;
        for (index, symbol) in text.chars().enumerate().take(61) {
            let shown = if symbol.is_control() && symbol != '\t' { '\u{fffd}' } else { symbol };
            out.write_char(if index == 60 { '…' } else { shown })?;
        }
        out.write_char('"')
    })
}

/// An error at `at`. It has no position if `at` is a decoded copy and not a slice of `whole`.
#[cold]
pub fn fault(whole: &str, at: &str, message: &dyn Display) -> Error {
    locate(whole, at, Error::invalid(message.to_string()))
}

/// Gives an error the position of the slice `at`.
pub fn locate(whole: &str, at: &str, error: Error) -> Error {
    let offset = at.as_ptr().addr().wrapping_sub(whole.as_ptr().addr());
    let Some(mut earlier) = whole.get(..offset) else { return error };
    let mut line = 1;
    loop {
        let (first, rest) = split_line(earlier);
        if first.len() == earlier.len() {
            return error.at(Position { line, column: char_count(first) + 1 });
        }
        (earlier, line) = (rest, line + 1);
    }
}

pub fn is_box_drawing(symbol: char) -> bool {
    matches!(symbol, '\u{2500}'..='\u{257f}')
}

/// Whether a trimmed line is blank, a size such as `5 7`, or has more letters of prose than cells.
pub fn is_prose(line: &str) -> bool {
    let (first, second) = split_word(line);
    let is_side = |digits| number::parse_whole(digits).is_some_and(|side| side > 1);
    if line.is_empty() || is_side(first) && is_side(second) {
        return true;
    }
    let prose = |symbol: char| match symbol {
        '#' | '█' | '.' | '*' | '$' | '[' => -1,
        _ if is_box_drawing(symbol) => -1,
        'b' | 'o' | 'O' | 'E' | 'G' | 'S' | 'X' => 0,
        _ => {
            i32::from(symbol.is_ascii_alphabetic() || !symbol.is_ascii() && !symbol.is_whitespace())
        }
    };
    !matches!(first_char(line), "#" | "█" | "!" | "[" | "{")
        && line.chars().map(prose).sum::<i32>() > 0
}

/// All of `whole` that comes after its slice `part`.
pub fn after<'a>(whole: &'a str, part: &str) -> &'a str {
    &from(whole, part)[part.len()..]
}

/// `"a", "b" or "c"`, of the first hundred.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let mut items: Vec<_> = items.into_iter().take(100).map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_joint} {last}", items.join(", ")) }
}

/// Whether the words before a board call it the answer to another, as `Output:` does.
pub fn leads_to_answer(lead: &str) -> bool {
    let starts = |line, words: &[&str]| words.iter().any(|word| after_label(line, word).is_some());
    let is_answer = |line| starts(line, &["output", "expected", "answer", "result"]);
    let labels = filled_lines(lead).filter(|line| is_answer(line) || starts(line, &["input"]));
    labels.last().is_some_and(is_answer)
}
