//! Plaintext (`.cells`): `!` comments, and rows of `.` and `O`.
//!
//! The format has no word for a board's size, place or generation. Where edges or notes depend on
//! those, one comment gives them: `!Lifegate: Pos=-2,-2 Gen=4 Grid=5,5`.

use super::rle;
use crate::Result;
use crate::base::geometry::Point;
use crate::base::limits::{COORDINATE, LISTED_CELLS, Limit};
use crate::cells::Cells;
use crate::cells::pattern::PatternBuilder;
use crate::document::Document;
use crate::format::text::number::parse_whole;
use crate::format::text::output::Output;
use crate::format::text::reader::{Reader, rule_on_hash_line};
use crate::format::text::{self, after_label, lines, trim};
use crate::rule::Suffix;

const SETTINGS: &str = "!Lifegate:";

fn is_live(symbol: char) -> bool {
    matches!(symbol, 'O' | 'o' | '*' | 'X' | 'x')
}

pub fn is_cell(symbol: char) -> bool {
    symbol == '.' || is_live(symbol)
}

pub fn read(input: &mut Reader, text: &str) -> Result<Cells> {
    let is_row = |line: &&str| !matches!(trim(line).as_bytes(), [] | [b'!' | b'#', ..]);
    let indent_of = |row: &str| text::char_count(text::before(row, trim(row)));
    let indent = lines(text).filter(is_row).map(indent_of).min().unwrap_or(0);
    let spaced_out = text::is_spaced_out(&mut lines(text).filter(is_row));
    let mut cells = PatternBuilder::new();
    let (mut corner, mut y) = (Point::default(), 0);
    for (index, line) in lines(text::without_blank_ends(text)).enumerate() {
        let filled = trim(line);
        if let Some(settings) = filled.strip_prefix(SETTINGS) {
            corner = read_settings(input, trim(settings))?;
        } else if let Some(rule) = after_label(filled, "!Rule:") {
            input.set_rule(rule)?;
        } else if let Some(said) = after_label(filled, "!") {
            match after_label(said, "Name:") {
                Some(name) if index == 0 => input.name(name),
                _ => input.comment(said),
            }
        } else if let Some(rule) = rule_on_hash_line(filled) {
            input.set_rule(rule)?;
        } else if filled.starts_with('#') {
            input.hash_line(filled);
        } else if !filled.is_empty() {
            let start = corner + Point::new((indent_of(line) - indent) as i64, y);
            read_row(input, filled, spaced_out, start, &mut cells)?;
            y += 1;
        } else if y > 0 {
            y += 1;
        }
    }
    input.place(cells.finish()?)
}

/// Returns where the first row begins.
fn read_settings(input: &mut Reader, settings: &str) -> Result<Point> {
    if let Some((_, size)) = settings.split_once("Grid=") {
        let (width, height) = text::split_word(size);
        let Some((width, height)) = parse_whole(width).zip(parse_whole(height)) else {
            return Err(input.fault(size, "A grid is written like Grid=30,20."));
        };
        input.set_grid(size, Suffix { width, height, ..Suffix::default() })?;
    }
    let corner = rle::read_extension(input, settings)?.unwrap_or_default();
    Limit::Coordinate.check(corner.x.abs().max(corner.y.abs()) <= COORDINATE)?;
    Ok(corner)
}

/// Digits repeat the next cell, as in the older files that Golly reads this way.
pub fn read_row(
    input: &Reader,
    row: &str,
    spaced_out: bool,
    mut at: Point,
    cells: &mut PatternBuilder,
) -> Result<()> {
    let mut count = 0;
    for (index, symbol) in row.char_indices().filter(|(_, c)| !(spaced_out && *c == ' ')) {
        if let Some(digit) = symbol.to_digit(10) {
            count = count * 10 + u64::from(digit);
            Limit::Coordinate.check(count <= COORDINATE as u64)?;
            continue;
        }
        let length = count.max(1);
        if is_live(symbol) {
            cells.add_run(at, length)?;
        } else if symbol != '.' && !symbol.is_whitespace() {
            return Err(input.foreign(&row[index..], "a dead cell is \".\", a live one O, * or X"));
        }
        (at.x, count) = (at.x.saturating_add_unsigned(length), 0);
    }
    if count > 0 {
        return Err(input.fault(row, "This row of cells ends in a number."));
    }
    Ok(())
}

pub fn write(out: &mut Output, document: &Document) -> Result<()> {
    // The first line tells the format, and keeps a comment from being taken for the name.
    if document.about.name.is_empty() {
        out.push("!Name:\n")?;
    }
    out.about(&document.about, "!Name: ", "!")?;
    let corner = document.frame()?.corner();
    write_settings(out, document, corner)?;
    let (mut next, mut spelled) = (corner, 0);
    document.with_pattern(&mut |pattern| {
        pattern.for_each_run(&mut |at, length| {
            let rows = at.y.abs_diff(next.y);
            let gap = at.x.abs_diff(if rows > 0 { corner.x } else { next.x });
            spelled += rows.saturating_sub(1) + gap + length;
            Limit::ListedCells.check(spelled <= LISTED_CELLS)?;
            for _ in 0..rows {
                out.push(if next.x == corner.x { ".\n" } else { "\n" })?;
                next.x = corner.x;
            }
            next = Point::new(at.x + length as i64, at.y);
            out.repeat(b'.', gap)?;
            out.repeat(b'O', length).map(drop)
        })
    })?;
    out.push(if spelled > 0 { "\n" } else { "" })
}

fn write_settings(out: &mut Output, document: &Document, corner: Point) -> Result<()> {
    let grid = Suffix::from(document.topology);
    if grid.is_plane() && *document.about.annotations == Default::default() {
        return Ok(());
    }
    write!(out, "{SETTINGS} Pos={},{} Gen={}", corner.x, corner.y, document.generation)?;
    if !grid.is_plane() {
        write!(out, " Grid={},{}", grid.width, grid.height)?;
    }
    out.push("\n")
}
