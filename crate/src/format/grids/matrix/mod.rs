//! Matrices of numbers, as the two problems pose them and as games keep their grids.

mod by_line;
mod headings;
mod matlab;
mod meaning;
mod nested;
mod split;
mod table;

use crate::base::memory::Buffer;
use crate::cells::Cells;
use crate::cells::layers::{Cell, Layers};
use crate::document::Document;
use crate::format::detect::pasted::Text;
use crate::format::survey::Survey;
use crate::format::text::number::spell_decimal;
use crate::format::text::output::{Output, Punctuation};
use crate::format::text::quote;
use crate::format::text::reader::Reader;
use crate::format::{ReadOptions, Reading};
use crate::{Error, Result};
use meaning::{Census, Interpreter};
use table::Table;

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

fn scan(table: &mut Table, text: &str) -> Result<()> {
    if let Some(rows) = nested::find(text) {
        nested::scan(table, rows)
    } else if let Some(rows) = matlab::find(text) {
        matlab::scan(table, rows)
    } else {
        by_line::scan(table, text)
    }
}

fn takes_any_digit(options: &ReadOptions) -> bool {
    options.legend.is_some() || matches!(options.reading, Some(Reading::Walls | Reading::Costs))
}

pub fn survey(input: &mut Reader, text: &str, options: &ReadOptions) -> Result<Survey> {
    let mut census = Census::default();
    let mut keep = |number, _: &str| {
        census.add(number);
        Ok(())
    };
    let mut table = Table::new(input, &mut keep);
    table.takes_any_digit = takes_any_digit(options);
    scan(&mut table, text)?;
    Ok(census.survey(options.reading))
}

pub fn read(input: &mut Reader, text: &str, options: &ReadOptions) -> Result<Cells> {
    let mut cells = Interpreter::new(options)?;
    let mut keep = |number, token: &str| match cells.interpret(number) {
        Ok(terrain) => cells.push(number, terrain),
        Err(objection) => Err(Error::invalid(format!("{}, {objection}", quote(token)))),
    };
    let mut table = Table::new(input, &mut keep);
    table.takes_any_digit = takes_any_digit(options);
    scan(&mut table, text)?;
    let (width, height) = table.size();
    let has_doubted_headings = table.has_doubted_headings;
    let (layers, doubt) = cells.finish(width, height)?;
    if let Some(doubt) = doubt.filter(|_| !has_doubted_headings) {
        input.warn(&doubt);
    }
    Ok(Cells::Dense(layers))
}

/// Reads a matrix in any spelling as plain numbers, whatever they mean.
pub fn read_numbers(text: &str) -> Result<Numbers> {
    let text = Text::new(text)?;
    let mut input = Reader::new(&text);
    let text = input.text;
    if !is_likely(text) {
        return Err(Error::invalid("Expected a matrix of numbers, such as [[0,1],[1,0]]."));
    }
    let mut values = Buffer::new();
    let mut keep = |number, _: &str| values.push(number);
    let mut table = Table::new(&mut input, &mut keep);
    scan(&mut table, text)?;
    let (width, height) = table.size();
    Ok(Numbers { values, width, height })
}

/// A board from numbers in row order, read as a matrix's would be.
pub fn read_values(
    numbers: &[f64],
    width: usize,
    height: usize,
    options: &ReadOptions,
) -> Result<Document> {
    let (layers, doubt) = interpret_all(numbers, width, height, options)?;
    let mut document = Document::new(layers);
    document.about.warnings.extend(doubt);
    document.about.name = options.name.clone().unwrap_or_default();
    Ok(document)
}

fn interpret_all(
    numbers: &[f64],
    width: usize,
    height: usize,
    options: &ReadOptions,
) -> Result<(Layers, Option<String>)> {
    if width.checked_mul(height) != Some(numbers.len()) {
        let count = numbers.len();
        return Err(Error::invalid(format!(
            "{count} values do not fill a {width}×{height} board."
        )));
    }
    let takes_fractions = options.legend.is_some() || options.reading == Some(Reading::Walls);
    let mut cells = Interpreter::new(options)?;
    for (index, &number) in numbers.iter().enumerate() {
        let is_fit = number == number.trunc() || takes_fractions && !number.is_nan();
        let terrain = if is_fit { cells.interpret(number) } else { Err("not a whole number") };
        let terrain = terrain.map_err(|objection| {
            let (row, number) = (index / width + 1, spell_decimal(number));
            Error::invalid(format!("The matrix's row {row} holds {number}, {objection}."))
        })?;
        cells.push(number, terrain)?;
    }
    cells.finish(width, height)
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
    let empty = if layers.has_walls() || layers.has_gates() { "2147483647" } else { "0" };
    out.table(layers, marks, &|out, x, y| {
        out.push(match layers.get(x, y) {
            Cell::Empty => empty,
            Cell::Live => "1",
            Cell::Wall => "-1",
            Cell::Gate => "0",
        })
    })
}
