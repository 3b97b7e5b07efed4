//! Rule files in a pattern's text. They follow the pattern, or come before a line that announces it.

use super::kinds::{Kind, by_header, is_preamble};
use crate::format::patterns::rle;
use crate::format::text::{self, filled_lines};
use crate::rule::many::SECTION;

/// Mentions of `@RULE` past this many are not looked at.
const MOST_SECTIONS: usize = 256;

/// Splits a text into its pattern and the rule files that come with it.
pub fn split_off(text: &str) -> (&str, Vec<&str>) {
    if text.trim_start().starts_with('{') {
        return (text, Vec::new());
    }
    // Searching for one character is far quicker than for a word.
    let marks = text.match_indices('@').map(|(at, _)| at);
    let sections = marks.filter(|&at| text[at..].starts_with(SECTION)).take(MOST_SECTIONS);
    let mut starts: Vec<_> = sections.filter(|&at| opens_file(&text[..at])).collect();
    let (Some(&first), Some(&last)) = (starts.first(), starts.last()) else {
        return (text, Vec::new());
    };
    let mut pattern = &text[..first];
    let mut end = text.len();
    if is_preamble(pattern)
        && let Some(below) = pattern_below(&text[last..])
    {
        (pattern, end) = (below, text.len() - below.len());
    }
    starts.push(end);
    (pattern, starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect())
}

/// Whether a rule file may start after this text: on a line of its own, or after RLE's `!`.
fn opens_file(before: &str) -> bool {
    let line = before.rsplit(['\r', '\n']).next().unwrap_or("").trim();
    let is_comment = || {
        line.starts_with('#') || line.starts_with('!') && !filled_lines(before).any(rle::is_header)
    };
    line.is_empty() || line.ends_with('!') && !is_comment()
}

/// A rule's description may quote a pattern, so only one below its transitions counts.
fn pattern_below(file: &str) -> Option<&str> {
    let below = &file[["@TABLE", "@TREE"].iter().find_map(|heading| file.find(heading))?..];
    match by_header(below)? {
        (Kind::Rle, _) => {
            let header = filled_lines(below).find(|line| rle::is_header(line))?;
            Some(with_comments_above(below, header))
        }
        (_, pattern) => Some(pattern),
    }
}

/// The text from an RLE header on, with the lines such as `#N` and `#C` that lead up to it.
pub fn with_comments_above<'a>(text: &'a str, header: &str) -> &'a str {
    let above = text::before(text, header).rsplit(['\r', '\n']).map(str::trim);
    let is_comment = |line: &&str| matches!(line.as_bytes(), [b'#', b'A'..=b'Z' | b'r', ..]);
    let first = above.filter(|line| !line.is_empty()).take_while(is_comment).last();
    text::from(text, first.unwrap_or(header))
}
