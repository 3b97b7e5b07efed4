//! Lines and columns beside a matrix that are not cells: its size, and a data frame's index.

use super::split::{Separator, cells, rows, separator_of};
use super::table::{unquoted, value};
use crate::format::text::number::parse_whole;
use crate::format::text::{split_line, split_word, trim};

/// A first row or column, or both, that could be cells or a heading.
pub struct Heading<'a> {
    pub at: &'a str,
    /// A sentence that names it.
    pub description: &'static str,
    pub is_row: bool,
    pub is_column: bool,
    /// Whether it is enough that the matrix is neither Life nor rooms with it. Numbers that count up
    /// could still be costs, and `1 2` could be Life with a typo.
    pub is_likely: bool,
}

impl<'a> Heading<'a> {
    pub fn size(at: &'a str) -> Self {
        let description = "The first line gives the size of the rest.";
        let is_likely = cells(at, separator_of(at)).all(|side| side != "1");
        Self { at, description, is_row: true, is_column: false, is_likely }
    }
}

/// Whether a line gives the size of these rows, as in programming contests.
pub fn is_size_of(line: &str, below: &str, width: usize) -> bool {
    let (first, second) = split_word(trim(line));
    let (Some(first), Some(second)) = (parse_whole(first), parse_whole(second)) else {
        return false;
    };
    let size = (width as u64, rows(below).count() as u64);
    size.1 > 0 && (size == (first, second) || size == (second, first))
}

/// How many cells count up from 0 or 1, if all do.
fn counted_up<'a>(cells: impl Iterator<Item = &'a str>) -> Option<u64> {
    let mut numbers = cells.map(|cell| parse_whole(unquoted(cell))).peekable();
    let start = numbers.peek().copied()?.filter(|&start| start <= 1)?;
    numbers.try_fold(0, |count, number| (number == Some(start + count)).then_some(count + 1))
}

fn first_column(text: &str, separator: Separator) -> impl Iterator<Item = &str> {
    rows(text).filter_map(move |row| cells(row, separator).next())
}

/// A first row or column that reads 0, 1, 2… or 1, 2, 3…, as pandas and spreadsheets add them.
pub fn numbering(text: &str, separator: Separator) -> Option<Heading<'_>> {
    let at = rows(text).next()?;
    rows(text).nth(1).and(cells(at, separator).nth(1))?;
    let long = |count: Option<u64>| count.filter(|&count| count > 2);
    let row = long(counted_up(cells(at, separator)));
    let below = if row.is_some() { split_line(text).1 } else { text };
    let column = long(counted_up(first_column(below, separator)));
    let description = match (row, column) {
        (None, None) => return None,
        (Some(_), None) => "The first row counts up.",
        (None, Some(_)) => "The first column counts up.",
        (Some(_), Some(_)) => "The first row counts up, and so does the first column.",
    };
    Some(Heading {
        at,
        description,
        is_row: row.is_some(),
        is_column: column.is_some(),
        is_likely: false,
    })
}

/// Whether a line heads a data frame with an index, as pandas and R write it: its corner is blank,
/// it names every other column, and the first column below it counts up.
pub fn heads_an_index(line: &str, below: &str, separator: Separator, width: usize) -> bool {
    let has_blank_corner = match separator {
        Some(_) => cells(line, separator).next().is_some_and(|cell| unquoted(cell).is_empty()),
        None => match line.strip_prefix('|') {
            Some(inside) => inside.trim_start().starts_with('|'),
            None => {
                line.starts_with("  ") && !below.trim_start_matches(['\r', '\n']).starts_with("  ")
            }
        },
    };
    let names = || cells(line, separator).filter(|cell| !unquoted(cell).is_empty());
    has_blank_corner
        && names().count() + 1 == width
        && (counted_up(names()).is_some() || names().all(|name| value(name).is_none()))
        && counted_up(first_column(below, separator)).is_some()
}
