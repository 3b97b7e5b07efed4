//! Matrices with a row on each line: CSV, tables, and runs of digits.

use super::headings::{self, Heading};
use super::split::{Separator, cells, rows, separator_of, unpadded};
use super::table::{Table, is_numeric, unquoted, value};
use crate::Result;
use crate::format::text::number::is_digits;
use crate::format::text::{self, filled_lines, quote, trim};

/// How many of a row's cells are of each kind.
#[derive(Default)]
struct CellCounts {
    values: usize,
    /// Values, and whatever starts like a number.
    numeric: usize,
    all: usize,
}

fn count_cells(row: &str, separator: Separator) -> CellCounts {
    let mut counts = CellCounts::default();
    for cell in cells(row, separator) {
        let is_value = value(cell).is_some();
        counts.values += usize::from(is_value);
        counts.numeric += usize::from(is_value || is_numeric(cell));
        counts.all += 1;
    }
    counts
}

/// Whether some line is at least half values, or ends in the `[]` of a matrix without rows.
pub fn is_likely(text: &str) -> bool {
    let has_no_rows = |line: &str| {
        let end = line.bytes().rposition(|byte| !matches!(byte, b';' | b',' | b')'));
        let start = &line[..end.map_or(0, |at| at + 1)];
        let inside = start.strip_suffix(']').or(start.strip_suffix('}'));
        inside.is_some_and(|inside| matches!(trim(inside).as_bytes(), [.., b'[' | b'{']))
    };
    let is_mostly_values = |row| {
        let CellCounts { values, numeric, all } = count_cells(row, separator_of(row));
        values > 0 && 2 * values >= all || numeric == all && all > 1
    };
    rows(text).any(is_mostly_values) || filled_lines(text).any(has_no_rows)
}

/// Where a matrix's rows begin, below its titles and whatever is surely a heading.
struct Body<'a> {
    rows: &'a str,
    separator: Separator,
    /// Whether the first column is a data frame's index.
    has_index: bool,
    /// A first row or column that could as well be cells.
    heading: Option<Heading<'a>>,
}

fn find_body(text: &str) -> Option<Body<'_>> {
    let last = text.rsplit(['\n', '\r']).find_map(|line| rows(line).last())?;
    // A last row of one cell may be cut off, and the row above then shows the separator.
    let above = text::before(text, last).rsplit(['\n', '\r']).find_map(|line| rows(line).last());
    let is_row = |row: &&str| count_cells(row, separator_of(row)).values > 2;
    let model = above.filter(|row| {
        cells(last, None).count() == 1 && separator_of(last).is_none() && is_row(row)
    });
    let separator = separator_of(model.unwrap_or(last));
    let width = cells(model.unwrap_or(last), separator).count();
    let body = |rows, has_index, heading| Some(Body { rows, separator, has_index, heading });
    let below = |line| text::split_line(text::from(text, line)).1;
    let has_index = |line| headings::heads_an_index(line, below(line), separator, width);
    let first = rows(text).find(|row| !is_title(row, separator, width));
    // An index is headed by the first row, or by the title above that.
    let last_title = first.and_then(|first| rows(text::before(text, first)).last());
    if let Some(heading) = [last_title, first].into_iter().flatten().find(|line| has_index(line)) {
        return body(below(heading), true, None);
    }
    let Some(first) = first else {
        // Nothing but titles is `[]`, or else a faulty row.
        rows(text).find(|row| count_cells(row, separator_of(row)).values > 0)?;
        return body(text, false, None);
    };
    let columns = if width == 1 { bare(last).len() } else { width };
    let rows = text::from(text, first);
    if !headings::is_size_of(first, below(first), columns) {
        body(rows, false, headings::numbering(rows, separator))
    } else if width == 2 && separator_of(first) == separator {
        body(rows, false, Some(Heading::size(first)))
    } else {
        body(below(first), false, None)
    }
}

pub fn find_heading(text: &str) -> Option<Heading<'_>> {
    find_body(text)?.heading
}

pub fn scan(table: &mut Table, text: &str) -> Result<()> {
    let Some(Body { rows: mut body, separator, mut has_index, heading }) = find_body(text) else {
        return Ok(());
    };
    if let Some(heading) = heading.filter(|_| table.layout.has_headings) {
        has_index = heading.is_column;
        if heading.is_row {
            body = text::split_line(body).1;
        }
    }
    for title in rows(text::before(text, body)) {
        table.input.titles(title);
    }
    if has_index {
        scan_cells(table, body, separator, 1)
    } else {
        scan_rows(table, body, separator)
    }
}

/// Whether a line above the matrix is a title, rather than a row with a fault in it.
fn is_title(line: &str, separator: Separator, width: usize) -> bool {
    let (own, ours) = (count_cells(line, separator_of(line)), count_cells(line, separator));
    if ours.values > 0 {
        // "Level 2" holds a value, but could not be a row.
        let opens_with_word = cells(line, None).next().is_some_and(|cell| value(cell).is_none());
        return separator.is_none() && opens_with_word && ours.all != width;
    }
    // A line break inside quotes hides the separators of the row's second half.
    let cut = line.bytes().rposition(|byte| Some(char::from(byte)) == separator);
    let last = &line[cut.map_or(0, |at| at + 1)..];
    own.values < own.all && ours.numeric != width && value(last).is_none()
}

fn scan_rows(table: &mut Table, text: &str, separator: Separator) -> Result<()> {
    if are_digit_runs(&mut rows(text), table.layout.takes_any_digit) {
        return scan_digit_runs(table, &mut rows(text));
    }
    // `["010", "001"]` holds rows. Only a leading zero tells them from numbers.
    let runs = || rows(text).flat_map(|row| cells(row, separator));
    if rows(text).nth(1).is_none()
        && runs().any(has_leading_zero)
        && are_digit_runs(&mut runs(), false)
    {
        return scan_digit_runs(table, &mut runs());
    }
    scan_cells(table, text, separator, 0)
}

fn scan_cells(table: &mut Table, text: &str, separator: Separator, skipped: usize) -> Result<()> {
    for row in rows(text) {
        cells(row, separator).skip(skipped).try_for_each(|cell| table.cell(cell))?;
        table.end_row(row)?;
    }
    Ok(())
}

fn scan_digit_runs(table: &mut Table, runs: &mut dyn Iterator<Item = &str>) -> Result<()> {
    for run in runs.map(bare) {
        for index in 0..run.len() {
            let digit = &run[index..=index];
            if !table.layout.takes_any_digit && !matches!(digit, "0" | "1") {
                let reason = format_args!("holds {} in a run of zeros and ones", quote(digit));
                return Err(table.fault(digit, reason));
            }
            table.cell(digit)?;
        }
        table.end_row(run)?;
    }
    Ok(())
}

fn bare(row: &str) -> &str {
    unquoted(unpadded(row))
}

fn has_leading_zero(digits: &str) -> bool {
    matches!(bare(digits).as_bytes(), [b'0', _, ..])
}

/// Whether each digit is a cell. A leading zero says so even if a wrong digit has crept in.
fn are_digit_runs(rows: &mut dyn Iterator<Item = &str>, takes_any_digit: bool) -> bool {
    let (mut binary, mut leading_zero) = (true, false);
    for digits in rows.map(bare) {
        if !is_digits(digits) {
            return false;
        }
        binary &= digits.bytes().all(|digit| digit <= b'1');
        leading_zero |= has_leading_zero(digits);
    }
    binary || leading_zero || takes_any_digit
}
