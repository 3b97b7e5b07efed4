//! Life 1.05, which holds blocks of rows, and Life 1.06, which holds a cell a line.

use super::plaintext;
use crate::Result;
use crate::base::geometry::Point;
use crate::base::limits::{LISTED_CELLS, Limit};
use crate::cells::Cells;
use crate::cells::pattern::PatternBuilder;
use crate::cells::topology::Topology;
use crate::document::Document;
use crate::format::text::number::parse_signed;
use crate::format::text::output::Output;
use crate::format::text::reader::{Reader, rule_on_hash_line, split_hash_line};
use crate::format::text::{after_label, filled_lines, quote, split_word};

pub fn read(input: &mut Reader, text: &str) -> Result<Cells> {
    let mut cells = PatternBuilder::new();
    let mut next_row = Point::default();
    let mut rule = None;
    for line in filled_lines(text) {
        match line.as_bytes()[0] {
            b'#' if after_label(line, "#Life").is_some() => {}
            b'#' if let Some(said) = rule_on_hash_line(line) => rule = Some(said),
            b'#' => match split_hash_line(line) {
                (b'P', "") => {}
                (b'P', said) => next_row = read_point(input, said)?,
                (b'R', said) => rule = Some(said),
                (b'N', "") => rule = None,
                (b'D', said) if let Some(name) = after_label(said, "Name:") => input.name(name),
                _ => input.hash_line(line),
            },
            b'.' | b'*' | b'O' | b'o' => {
                plaintext::read_row(input, line, false, next_row, &mut cells)?;
                next_row.y = next_row.y.saturating_add(1);
            }
            _ => cells.add_run(read_point(input, line)?, 1)?,
        }
    }
    if let Some(rule) = rule {
        input.set_rule(rule)?;
    }
    input.place(cells.finish()?)
}

fn read_point(input: &Reader, text: &str) -> Result<Point> {
    let (x, y) = split_word(text);
    match (parse_signed(x), parse_signed(y)) {
        (Some(x), Some(y)) => Ok(Point::new(x, y)),
        _ => Err(input.fault(text, format_args!("Expected two coordinates, not {}.", quote(text)))),
    }
}

/// Writes Life 1.06. Few of its readers allow a `#R` line, so only a lossy save gets one.
pub fn write(out: &mut Output, document: &Document) -> Result<()> {
    out.push("#Life 1.06\n")?;
    if !document.rule.is_life() || document.topology != Topology::PLANE {
        writeln!(out, "#R {}", document.notation())?;
    }
    document.with_pattern(&mut |pattern| {
        Limit::ListedCells.check(pattern.population() <= LISTED_CELLS.into())?;
        pattern.for_each_run(&mut |at, length| {
            for x in at.x..at.x + length as i64 {
                for (coordinate, ending) in [(x, " "), (at.y, "\n")] {
                    out.push(if coordinate < 0 { "-" } else { "" })?;
                    out.number(coordinate.unsigned_abs())?;
                    out.push(ending)?;
                }
            }
            Ok(())
        })
    })
}
