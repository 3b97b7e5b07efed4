//! Matrices in one pair of brackets, whose rows end at a semicolon or a line's end: `[1 0; 0 1]`.

use super::split::{cells, separator_of};
use super::table::{Table, value};
use crate::Result;
use crate::format::text::{filled_lines, trim};

/// What the brackets hold, if that is two rows or more and no other brackets stand in the text.
pub fn find(text: &str) -> Option<&str> {
    let (before, rest) = text.split_once('[')?;
    let (inside, after) = rest.split_once(']')?;
    let is_alone = !inside.contains('[') && !after.contains('[') && !before.contains(']');
    let mut rows = rows(inside);
    let first = rows.next().filter(|_| is_alone)?;
    let mut first_cells = cells(first, separator_of(first));
    let is_row = value(first_cells.next()?).is_some() && first_cells.next().is_some();
    (is_row && rows.next().is_some()).then_some(inside)
}

fn rows(inside: &str) -> impl Iterator<Item = &str> {
    let uncommented = filled_lines(inside).filter_map(|line| line.split('%').next());
    uncommented.flat_map(|line| line.split(';')).map(trim).filter(|row| !row.is_empty())
}

pub fn scan(table: &mut Table, inside: &str) -> Result<()> {
    for row in rows(inside) {
        cells(row, separator_of(row)).try_for_each(|cell| table.cell(cell))?;
        table.end_row(row)?;
    }
    Ok(())
}
