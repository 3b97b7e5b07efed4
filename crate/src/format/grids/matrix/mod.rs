//! Matrices of numbers, as the two problems pose them and as games keep their grids.

mod blocks;
mod by_line;
mod gatherer;
mod guess;
mod headings;
mod matlab;
mod meaning;
mod nested;
mod split;
mod table;

use serde_json::json;

use crate::base::memory::Buffer;
use crate::cells::Cells;
use crate::cells::layers::{Cell, Layers};
use crate::format::options::{ReadOptions, Reading};
use crate::format::survey::Survey;
use crate::format::text::number::spell_decimal;
use crate::format::text::output::{Output, Punctuation};
use crate::format::text::reader::Reader;
use crate::format::text::{quote, trim};
use crate::{Error, ErrorCode, Result};
use gatherer::Gatherer;
use guess::Doubt;
use headings::Heading;
use meaning::NumberCounts;
use table::{Keep, Layout, Table};

/// A matrix's values in row order. Every spelling of infinity is 2147483647.
#[derive(Debug, PartialEq)]
pub struct Numbers {
    pub values: Buffer<f64>,
    pub width: usize,
    pub height: usize,
}

pub fn is_likely(text: &str) -> bool {
    nested::find(text).is_some() || matlab::find(text).is_some() || by_line::is_likely(text)
}

/// The parts of a text that each hold one matrix. There is at least one.
pub fn split(text: &str) -> Vec<&str> {
    if nested::find(text).is_some() {
        nested::split(text)
    } else if matlab::find(text).is_some() {
        vec![text]
    } else {
        blocks::split(text)
    }
}

/// Shows `keep` each number, and returns the matrix's width and height.
fn scan(input: &mut Reader, text: &str, layout: Layout, keep: &mut Keep) -> Result<(usize, usize)> {
    let table = &mut Table::new(input, layout, keep);
    if let Some(rows) = nested::find(text) {
        nested::scan(table, rows)
    } else if let Some(rows) = matlab::find(text) {
        matlab::scan(table, rows)
    } else {
        by_line::scan(table, text)
    }?;
    Ok(table.size())
}

fn layout_by(options: &ReadOptions, has_headings: bool) -> Layout {
    use Reading::{Costs, Tiles, Walls};
    let takes_any_digit =
        options.legend.is_some() || matches!(options.reading, Some(Walls | Costs | Tiles));
    Layout { takes_any_digit, has_headings }
}

/// A line or a column that may be a heading is dropped only if it cannot be cells, and kept only if
/// the rest could not stand without it.
fn settle_layout(input: &Reader, text: &str, options: &ReadOptions) -> Result<Layout> {
    let plain = layout_by(options, options.headings.unwrap_or(false));
    if options.headings.is_some() || options.reading == Some(Reading::Points) {
        return Ok(plain);
    }
    let Some(heading) = find_heading(text) else { return Ok(plain) };
    // Any positive number may be called a room, so only true distances tell anything.
    let reading = options.reading.filter(|&reading| reading != Reading::Rooms);
    let trial = ReadOptions { reading, legend: options.legend.clone(), ..Default::default() };
    let fits = |has_headings| {
        let layout = Layout { has_headings, ..plain };
        read_laid_out(&mut Reader::new(input.text, &trial), text, layout, &trial).is_ok()
    };
    match (fits(false), fits(true)) {
        (true, false) => Ok(plain),
        (false, true) if heading.is_likely || reading.is_some() || trial.legend.is_some() => {
            Ok(layout_by(options, true))
        }
        (false, false) if reading == options.reading => Ok(plain),
        _ => {
            let (what, at) = (heading.description, heading.at);
            let reason =
                format!("{what} Is it a heading, or cells? It starts {}.", quote(trim(at)));
            let question = Error::new(ErrorCode::Ambiguous, reason)
                .advising("Pass headings: true to drop it, or false to keep it.")
                .offering("It is a heading", json!({ "headings": true }))
                .offering("It is cells", json!({ "headings": false }));
            Err(input.locate(at, question))
        }
    }
}

fn find_heading(text: &str) -> Option<Heading<'_>> {
    let is_by_line = nested::find(text).is_none() && matlab::find(text).is_none();
    is_by_line.then(|| by_line::find_heading(text))?
}

pub fn read(input: &mut Reader, text: &str, options: &ReadOptions) -> Result<Cells> {
    let layout = settle_layout(input, text, options)?;
    read_laid_out(input, text, layout, options)
}

fn read_laid_out(
    input: &mut Reader,
    text: &str,
    layout: Layout,
    options: &ReadOptions,
) -> Result<Cells> {
    let mut cells = Gatherer::new(options)?;
    let size = scan(input, text, layout, &mut |number, token| {
        cells.push(number, &|objection| Error::invalid(format!("{}, {objection}", quote(token))))
    })?;
    let is_tuples = || nested::find(text).is_some_and(|rows| rows.starts_with('('));
    let doubt = match cells.finish(size, size.0 == 2 && is_tuples())? {
        Ok(cells) => return Ok(cells),
        Err(doubt) => doubt,
    };
    // The text is read again up to the doubtful cell, for its place and its spelling.
    let mut index = 0;
    let stopped = scan(input, text, layout, &mut |_, token| {
        index += 1;
        if index > doubt.index { Err(doubt.question(quote(token))) } else { Ok(()) }
    });
    Err(stopped.err().unwrap_or_else(|| doubt.question("a number")))
}

pub fn survey(input: &mut Reader, text: &str, options: &ReadOptions) -> Result<Survey> {
    let layout = settle_layout(input, text, options).unwrap_or(layout_by(options, false));
    let mut counts = NumberCounts::default();
    let (width, _) = scan(input, text, layout, &mut |number, _| {
        counts.add(number);
        Ok(())
    })?;
    Ok(counts.survey(width, options.reading))
}

/// Reads a matrix in any spelling as plain numbers, whatever they mean.
pub fn read_numbers(input: &mut Reader, text: &str) -> Result<Numbers> {
    let options = ReadOptions::default();
    let layout = settle_layout(input, text, &options).unwrap_or(layout_by(&options, false));
    let mut values = Buffer::new();
    let (width, height) = scan(input, text, layout, &mut |number, _| values.push(number))?;
    Ok(Numbers { values, width, height })
}

/// Cells from numbers in row order, read as a matrix's would be.
pub fn read_values(
    numbers: &[f64],
    (width, height): (usize, usize),
    options: &ReadOptions,
) -> Result<Cells> {
    if width.checked_mul(height) != Some(numbers.len()) {
        let count = numbers.len();
        return Err(Error::invalid(format!(
            "{count} values do not fill a {width}×{height} board."
        )));
    }
    let takes_fractions = options.legend.is_some() || options.reading == Some(Reading::Walls);
    let mut cells = Gatherer::new(options)?;
    for (index, &number) in numbers.iter().enumerate() {
        let refuse = |objection| {
            let (row, number) = (index / width + 1, spell_decimal(number));
            Error::invalid(format!("The matrix's row {row} holds {number}, {objection}."))
        };
        if number != number.trunc() && (!takes_fractions || number.is_nan()) {
            return Err(refuse("not a whole number"));
        }
        cells.push(number, &refuse)?;
    }
    match cells.finish((width, height), false)? {
        Ok(cells) => Ok(cells),
        Err(doubt @ Doubt { index, .. }) => Err(doubt.question(spell_decimal(numbers[index]))),
    }
}

pub fn write_nested(out: &mut Output, layers: &Layers) -> Result<()> {
    let marks =
        Punctuation { row_start: "[", between_cells: ",", row_end: "]", between_rows: ",\n " };
    out.push("[")?;
    write_values(out, layers, &marks)?;
    out.push("]\n")
}

pub fn write_csv(out: &mut Output, layers: &Layers) -> Result<()> {
    write_values(out, layers, &Punctuation { between_cells: ",", ..Punctuation::LINES })
}

fn write_values(out: &mut Output, layers: &Layers, marks: &Punctuation) -> Result<()> {
    // Rooms have no number for a live cell.
    let is_rooms = layers.has_walls() || layers.has_gates();
    out.table(layers, marks, &|out, x, y| {
        out.push(match layers.get(x, y) {
            Cell::Empty | Cell::Live if is_rooms => "2147483647",
            Cell::Empty => "0",
            Cell::Live => "1",
            Cell::Wall => "-1",
            Cell::Gate => "0",
        })
    })
}
