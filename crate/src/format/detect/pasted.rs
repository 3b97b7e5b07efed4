//! What mail, forums and source code put around a board: quote marks, fences and string literals.

use std::ops::Deref;

use crate::Result;
use crate::base::limits::{Limit, TEXT_BYTES};
use crate::base::memory::Buffer;
use crate::format::grids::maze;
use crate::format::legend::Legend;
use crate::format::options::ReadOptions;
use crate::format::patterns::{apgcode, plaintext, rle};
use crate::format::text::output::Output;
use crate::format::text::reader::Reader;
use crate::format::text::{self, after_label, filled_lines, lines, split_line, trim};

/// A text as it was given, or a cleaned copy of it.
pub enum Text<'a> {
    Given(&'a str),
    Copy(Buffer<u8>),
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Self::Given(text) => text,
            Self::Copy(bytes) => str::from_utf8(bytes).unwrap_or_default(),
        }
    }
}

impl<'a> Text<'a> {
    /// A board that is quoted in a reply loses its `>` marks, and the reply's own words below
    /// them. Every line keeps its number.
    pub fn new(text: &'a str) -> Result<Self> {
        Limit::TextBytes.check(text.len() <= TEXT_BYTES)?;
        let text = text.trim_start_matches('\u{feff}');
        let Some(depth) = quote_depth(text) else { return Ok(Self::Given(text)) };
        let mut copy = Output::default();
        let mut is_below_quote = false;
        for line in lines(text) {
            if marks_of(line) > 0 {
                is_below_quote = true;
                let inside = (0..depth).fold(line, |rest, _| &rest.trim_start()[1..]);
                copy.push(inside.strip_prefix(' ').unwrap_or(inside))?;
            } else if !is_below_quote {
                copy.push(line)?;
            }
            copy.push("\n")?;
        }
        Ok(Self::Copy(copy.into_bytes()))
    }
}

/// Whether a trimmed line is words, and no part of a board.
pub fn is_title(line: &str) -> bool {
    text::is_prose(line) && !apgcode::is_code(line) && !rle::is_header(line)
}

/// How many quote marks open a line. A maze's gate, as in `>..#`, has no space after it.
fn marks_of(line: &str) -> usize {
    let (marks, rest) = text::split_while(line.trim_start(), |byte| matches!(byte, b'>' | b' '));
    let is_quote = rest.is_empty() || marks.contains(' ') || rest.starts_with(['x', '[', '!']);
    if is_quote { marks.matches('>').count() } else { 0 }
}

/// The marks that all quoted lines share, if the other lines are only prose.
fn quote_depth(text: &str) -> Option<usize> {
    let mut depth = None;
    for line in filled_lines(text) {
        match marks_of(line) {
            0 if is_title(line) || line == "--" => {}
            0 => return None,
            marks => depth = Some(marks.min(depth.unwrap_or(marks))),
        }
    }
    depth.filter(|_| !filled_lines(text).all(|line| line == ">"))
}

/// Marks that chats and forums put before and after pasted text.
const FENCES: [(&str, &str); 2] = [("```", "```"), ("[code]", "[/code]")];

pub fn fence_of(line: &str) -> Option<(&'static str, &'static str)> {
    FENCES.into_iter().find(|(open, _)| after_label(line, open).is_some())
}

/// A text, cut at its first fence.
pub struct Fence<'a> {
    pub before: &'a str,
    pub inside: &'a str,
    pub after: &'a str,
}

/// Most texts have neither mark, which these searches show far more quickly than one by lines.
pub fn may_have_fence(text: &str) -> bool {
    text.contains('`') || text.match_indices('/').any(|(at, _)| text[..at].ends_with('['))
}

pub fn next_fence(text: &str) -> Option<Fence<'_>> {
    let (line, (open, close)) =
        filled_lines(text).find_map(|line| Some((line, fence_of(line)?)))?;
    let mut inside = &text::from(text, line)[open.len()..];
    let (language, below) = split_line(inside);
    let is_in_name = |byte: u8| byte.is_ascii_alphabetic() || b"+#".contains(&byte);
    if open == close && language.trim_end().bytes().all(is_in_name) {
        inside = below;
    }
    let closes = |window: &[u8]| window.eq_ignore_ascii_case(close.as_bytes());
    let end = inside.as_bytes().windows(close.len()).position(closes)?;
    let (inside, after) = (&inside[..end], &inside[end + close.len()..]);
    Some(Fence { before: text::before(text, line), inside, after })
}

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// The string literals of a list, each with whether a bracket or a bare line has ended its row.
struct Strings<'a> {
    rest: &'a str,
    /// Of the open brackets.
    depth: usize,
    has_closed: bool,
}

impl<'a> Strings<'a> {
    fn new(text: &'a str) -> Self {
        let mut strings = Self { rest: text, depth: 0, has_closed: false };
        strings.skip_gap();
        strings
    }

    /// Returns whether a row ends in the gap.
    fn skip_gap(&mut self) -> bool {
        let mut ends_row = false;
        while let Some(symbol) = self.rest.chars().next().filter(|_| !self.has_closed) {
            match symbol {
                '[' | '{' | '(' => self.depth += 1,
                ']' | '}' | ')' => {
                    self.depth = self.depth.saturating_sub(1);
                    self.has_closed = self.depth == 0
                        && !self.rest[1..].trim_start_matches(is_gap).starts_with(['[', '{', '(']);
                    ends_row = true;
                }
                '\n' | '\r' => ends_row |= self.depth == 0,
                '#' | '/' if self.depth > 0 => {
                    self.rest = split_line(self.rest).1;
                    continue;
                }
                _ if is_gap(symbol) => {}
                _ => break,
            }
            self.rest = &self.rest[symbol.len_utf8()..];
        }
        ends_row
    }

    fn is_complete(&self) -> bool {
        self.has_closed || self.depth == 0 && self.rest.is_empty()
    }
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '+')
}

impl<'a> Iterator for Strings<'a> {
    type Item = (&'a str, bool);

    fn next(&mut self) -> Option<Self::Item> {
        let quote = self.rest.chars().next().filter(|c| QUOTES.contains(c) && !self.has_closed)?;
        let string;
        (string, self.rest) = self.rest[1..].split_once(quote)?;
        Some((string.strip_suffix("\\n").unwrap_or(string), self.skip_gap()))
    }
}

fn is_pictorial(symbol: char) -> bool {
    maze::is_tile(symbol) || plaintext::is_cell(symbol)
}

/// Where a list of strings starts that draws a picture: `["#G#", "#.#"]`, or the same with a string
/// for each cell.
pub fn find_strings<'a>(text: &'a str, legend: Option<&Legend>) -> Option<&'a str> {
    let is_opening = |symbol: char| symbol.is_whitespace() || matches!(symbol, '[' | '{' | '(');
    let opens_list = |&(at, _): &(usize, &str)| {
        let before = text[..at].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with(is_opening)
    };
    let (quote, _) = text.match_indices(QUOTES).find(opens_list)?;
    let start = text[..quote].trim_end_matches(is_opening).len();
    // Brackets of a call, as in `np.array([`, close with the list's own.
    let list = &text[start..];
    let mut strings = Strings::new(list);
    let (first, _) = strings.next()?;
    let symbols = || Strings::new(list).flat_map(|(string, _)| string.chars());
    let is_picture = match legend {
        Some(legend) => symbols().any(|symbol| legend.draws_with(symbol)),
        None => {
            let starts_well = !first.is_empty() && first.chars().all(is_pictorial);
            starts_well && !symbols().any(|symbol| symbol.is_ascii_digit())
        }
    };
    // Open brackets mean a list that is cut off, which reading it will say.
    let has_more = is_picture && strings.by_ref().count() > 0;
    (has_more && (strings.is_complete() || strings.depth > 0)).then_some(list)
}

/// Each list of strings, given the text from the first on.
pub fn split_strings<'a>(text: &'a str, options: &ReadOptions) -> Result<Vec<&'a str>> {
    let legend = Legend::of(options)?;
    let (mut lists, mut rest, mut next) = (Vec::new(), text, Some(text));
    while let Some(list) = next {
        let mut strings = Strings::new(list);
        strings.by_ref().for_each(drop);
        if !strings.has_closed {
            lists.push(list);
            break;
        }
        if lists.is_empty() || !text::leads_to_answer(text::before(rest, list)) {
            lists.push(text::before(list, strings.rest));
        }
        rest = strings.rest;
        next = find_strings(strings.rest, legend.as_ref());
    }
    Ok(lists)
}

/// The picture that [`find_strings`] found, a row on each line.
pub fn picture_of_strings(input: &Reader, list: &str, takes_any: bool) -> Result<Text<'static>> {
    let mut picture = Output::default();
    let mut strings = Strings::new(list);
    for (string, ends_row) in strings.by_ref() {
        let is_foreign = |symbol: char| symbol.is_control() || !takes_any && !is_pictorial(symbol);
        if let Some(at) = string.find(is_foreign) {
            return Err(input.foreign(&string[at..], maze::EXPECTED));
        }
        // Between quotes every space counts, even at the end of a row.
        for symbol in string.chars() {
            picture.push_char(if symbol == ' ' && !takes_any { '.' } else { symbol })?;
        }
        if ends_row || string.chars().count() != 1 {
            picture.push("\n")?;
        }
    }
    if !strings.is_complete() {
        let message = "Expected a string or a closing bracket; the list may be cut off.";
        return Err(input.fault(trim(strings.rest), message));
    }
    Ok(Text::Copy(picture.into_bytes()))
}
