//! Lines and columns beside a matrix that are not cells: its size, and a data frame's index.

use super::split::{Separator, cells, rows};
use super::table::{unquoted, value};
use crate::format::legend::INF;
use crate::format::text::number::parse_whole;
use crate::format::text::{split_word, trim};

/// Whether a line gives the size of these rows, as in programming contests. Above two columns it
/// could as well be a row, unless it alone holds numbers past 1.
pub fn is_size_of(line: &str, below: &str, separator: Separator, width: usize) -> bool {
    let (first, second) = split_word(trim(line));
    let (Some(first), Some(second)) = (parse_whole(first), parse_whole(second)) else {
        return false;
    };
    let size = (width as u64, rows(below).count() as u64);
    let is_small = |cell| value(cell).is_some_and(|number| number <= 1.0 || number == INF);
    let could_be_row = rows(below).take(1).any(|row| cells(row, separator).count() == 2)
        && !rows(below).flat_map(|row| cells(row, separator)).all(is_small);
    !could_be_row && size.1 > 0 && (size == (first, second) || size == (second, first))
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

/// Whether the first row or column reads 0, 1, 2… or 1, 2, 3…, as pandas and spreadsheets add them.
pub fn may_be_numbered(text: &str, separator: Separator) -> bool {
    let is_long = |count: Option<u64>| count.is_some_and(|count| count > 2);
    rows(text).take(1).any(|row| is_long(counted_up(cells(row, separator))))
        || is_long(counted_up(first_column(text, separator)))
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
