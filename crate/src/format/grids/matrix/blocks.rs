//! Matrices with a row on each line, among sentences: a problem's statement, or a post.

use super::split::{cells, rows, separator_of};
use super::table::{is_numeric, value};
use crate::format::text;

/// Whether a line is words, and could not be a faulty row among rows of this width.
fn is_sentence(line: &str, width: usize) -> bool {
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;|[]".contains(symbol);
    let words = line.split(is_gap).filter(|word| !word.is_empty());
    let is_word = |word: &&str| value(word).is_none() && !is_numeric(word);
    // Most lines are rows, which their start is enough to show.
    if !words.clone().take(3).any(|word| is_word(&word)) || !line.contains(char::is_alphabetic) {
        return false;
    }
    // Below a row, one word alone may be what is left of another row.
    let is_title = || {
        width == 0
            || words.clone().next().is_some_and(|first| is_word(&first))
                && line.trim().contains(' ')
    };
    2 * words.clone().filter(is_word).count() >= words.clone().count()
        && (line.ends_with([':', '.', '!', '?']) || width_of(line) != width && is_title())
}

/// Whether a line has the look of prose, whatever rows are near it.
fn is_remark(line: &str) -> bool {
    line.contains(' ') && line.ends_with([':', '.', '!', '?'])
}

fn width_of(row: &str) -> usize {
    cells(row, separator_of(row)).count()
}

/// Each run of rows, with the last line above it, which may name its columns.
pub fn split(text: &str) -> Vec<&str> {
    let mut blocks: Vec<&str> = Vec::new();
    // The last block's width is 0 once a sentence has ended it.
    let (mut start, mut width) = (text, 0);
    for line in rows(text) {
        if is_sentence(line, width) {
            (start, width) = (text::from(text, line), 0);
            continue;
        }
        if width > 0 {
            blocks.pop();
        } else if cells(line, separator_of(line)).any(|cell| value(cell).is_some()) {
            width = width_of(line);
        } else {
            continue;
        }
        blocks.push(text::before(start, text::after(text, line)));
    }
    match blocks[..] {
        // A sentence above the only block may yet be a faulty row, which reading it will say.
        [only] if !rows(text::before(text, only)).any(is_remark) => {
            vec![text::before(text, text::after(text, only))]
        }
        [] => vec![text],
        _ => blocks,
    }
}
