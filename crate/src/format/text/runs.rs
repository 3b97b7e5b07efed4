//! Run-length encoded cells, `bo$2bo$3o!`: the body of an RLE file, and a layer of our JSON.

use super::output::{Output, digit_count};
use super::reader::Reader;
use super::{quote, split_line, trim};
use crate::Result;
use crate::base::geometry::Point;
use crate::base::limits::{COORDINATE, Limit};
use crate::base::memory::Buffer;
use crate::cells::pattern::{Part, Pattern};
use crate::cells::{Coding, SparseBuilder, SparseLayers};

/// Gaps stop adding up here. From any corner within the limit, that is far beyond it.
const FARTHEST: u64 = 1 << 60;

pub struct Body<'a> {
    pub cells: SparseLayers,
    /// How many rows were begun.
    pub rows: u64,
    /// Whether it stops after a count, with nothing to count.
    pub ends_in_count: bool,
    /// What follows the `!`, if there is one.
    pub after: Option<&'a str>,
}

/// Reads runs from `corner` on. On a bounded grid, those beyond its size are dropped.
pub fn read<'a>(
    input: &mut Reader,
    text: &'a str,
    corner: Point,
    coding: Coding,
) -> Result<Body<'a>> {
    let side = |side: Option<i64>| side.map_or(u64::MAX, |side| side as u64);
    let (width, height) = (side(input.topology.width()), side(input.topology.height()));
    Limit::Coordinate.check(corner.x.abs().max(corner.y.abs()) <= COORDINATE)?;
    let bytes = text.as_bytes();
    let shouted = coding == Coding::TWO_STATES && is_upper_case(bytes);
    let mut cells = SparseBuilder::new(coding);
    let (mut x, mut y, mut count, mut index) = (0u64, 0u64, 0u64, 0);
    let (mut after, mut dropped) = (None, false);
    let place = |x, y| Point::new(corner.x + x as i64, corner.y + y as i64);
    loop {
        if y < height && x + 64 <= width {
            let (bits, columns, used) = short_runs(&bytes[index..], &mut count);
            cells.live.add_bits(place(x, y), bits)?;
            (x, index) = (x + columns, index + used);
        }
        let Some(&byte) = bytes.get(index) else { break };
        index += 1;
        let length = count.max(1);
        let code = match byte {
            b'0'..=b'9' => {
                count = count * 10 + u64::from(byte - b'0');
                Limit::Coordinate.check(count <= COORDINATE as u64)?;
                continue;
            }
            b'o' => 1,
            b'b' | b'.' => 0,
            b'$' => {
                (x, y, count) = (0, (y + length).min(FARTHEST), 0);
                continue;
            }
            b' ' | b'\t' | b'\n' | b'\r' => continue,
            b'!' => {
                after = Some(&text[index..]);
                break;
            }
            b'B' | b'O' if shouted => u16::from(byte == b'O'),
            b'A'..=b'X' => input.code(&text[index - 1..], u64::from(byte - b'A') + 1, coding)?,
            b'p'..=b'y' => match bytes.get(index) {
                Some(low @ b'A'..=b'X') => {
                    let state = 24 * u64::from(byte - b'o') + u64::from(low - b'A') + 1;
                    index += 1;
                    input.code(&text[index - 2..], state, coding)?
                }
                _ => 1,
            },
            _ => {
                let skipped = skip_foreign(input, &text[index - 1..])?;
                index += skipped.len() - 1;
                if byte != b'#' && !is_unseen(skipped) {
                    count = 0;
                }
                continue;
            }
        };
        if code != 0 {
            let kept = if y < height { length.min(width.saturating_sub(x)) } else { 0 };
            dropped |= kept < length;
            cells.add_run(place(x, y), kept, code)?;
        }
        (x, count) = ((x + length).min(FARTHEST), 0);
    }
    if dropped {
        input.drop_cells()?;
    }
    Ok(Body { cells: cells.finish()?, rows: y + x.min(1), ends_in_count: count > 0, after })
}

/// Reads counts, `b` and `o` for as long as their cells fit in a word, and returns the cells, how
/// many they are, and the bytes used. In a soup no symbol predicts the next, so none is branched on.
fn short_runs(bytes: &[u8], count: &mut u64) -> (u64, u64, usize) {
    let (mut bits, mut columns, mut used) = (0, 0, 0);
    for &byte in bytes {
        let digit = u64::from(byte.wrapping_sub(b'0'));
        let [is_digit, live, dead] = [digit < 10, byte == b'o', byte == b'b'].map(u64::from);
        let end = columns + (*count + u64::from(*count == 0)) * (live | dead);
        let next_count = (*count * 10 + digit) * is_digit;
        if (is_digit | live | dead == 0) | (end | next_count >= 64) {
            break;
        }
        bits |= (live << end) - (live << columns);
        (columns, *count, used) = (end, next_count, used + 1);
    }
    (bits, columns, used)
}

/// Whether the body is `BO$2BO$3O!`, where the letters cannot be meant as numbered states.
fn is_upper_case(body: &[u8]) -> bool {
    let cells = || body.iter().take_while(|&&byte| byte != b'!');
    let is_other_cell =
        |byte: &u8| (byte.is_ascii_alphabetic() || *byte == b'.') && !b"BO".contains(byte);
    !cells().any(is_other_cell) && cells().any(|&byte| byte == b'O')
}

/// Takes a comment, or one character that means nothing, from the start of the text.
#[cold]
fn skip_foreign<'a>(input: &mut Reader, text: &'a str) -> Result<&'a str> {
    if text.starts_with('#') {
        let line = split_line(text).0;
        input.hash_line(line);
        return Ok(line);
    }
    let symbol = super::first_char(text);
    if !is_unseen(symbol) {
        let symbol = quote(symbol);
        input.lose_at(
            text,
            format!("The character {symbol} is not RLE, so cells may be missing."),
        )?;
    }
    Ok(symbol)
}

/// White space, the marks where a web page may break a long line, or the end mark of DOS.
fn is_unseen(symbol: &str) -> bool {
    trim(symbol).is_empty() || matches!(symbol, "\u{ad}" | "\u{200b}" | "\u{feff}" | "\u{1a}")
}

/// A length that the pattern's runs are sure to reach, at a cost that follows the tree's size. Each
/// row with cells takes a character, and so does each change between live and dead along a row.
pub fn least_length(pattern: &Pattern) -> Result<u64> {
    // Rows and changes, by node.
    let mut counts = Buffer::filled(1, (0u64, 0u64))?;
    pattern.for_each_part(&mut |part| {
        let count = match part {
            Part::Leaf(cells) => {
                let rows = cells.to_le_bytes().iter().filter(|&&row| row != 0).count();
                (rows as u64, ((cells ^ cells >> 1) & 0x7f7f_7f7f_7f7f_7f7f).count_ones().into())
            }
            Part::Branch { quadrants, .. } => {
                let [nw, ne, sw, se] = quadrants.map(|number| counts[number as usize]);
                let changes = [nw.1, ne.1, sw.1, se.1].into_iter().fold(0, u64::saturating_add);
                (nw.0.max(ne.0).saturating_add(sw.0.max(se.0)), changes)
            }
        };
        counts.push(count)
    })?;
    Ok(counts.last().map_or(0, |&(rows, changes)| rows.max(changes)))
}

/// Writes runs, keeping lines within a width.
pub struct Writer<'a> {
    pub out: &'a mut Output,
    left: i64,
    next: Point,
    line_start: usize,
    line_width: usize,
}

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut Output, corner: Point, line_width: usize) -> Self {
        Self { line_start: out.len(), out, left: corner.x, next: corner, line_width }
    }

    /// Live runs must come in row order.
    pub fn run(&mut self, at: Point, length: u64) -> Result<()> {
        self.move_to(at, length, "b")?;
        self.token(length, "o")
    }

    /// Writes what comes before a run, with `gap` for the cells that it skips.
    pub fn move_to(&mut self, at: Point, length: u64, gap: &str) -> Result<()> {
        if at.y > self.next.y {
            self.token(at.y.abs_diff(self.next.y), "$")?;
            self.next.x = self.left;
        }
        self.token(at.x.abs_diff(self.next.x), gap)?;
        self.next = Point::new(at.x + length as i64, at.y);
        Ok(())
    }

    pub fn token(&mut self, count: u64, symbol: &str) -> Result<()> {
        if count == 0 {
            return Ok(());
        }
        Limit::Coordinate.check(count <= COORDINATE as u64)?;
        let digits = if count > 1 { digit_count(count) } else { 0 };
        if self.out.len() - self.line_start + digits + symbol.len() > self.line_width {
            self.out.push("\n")?;
            self.line_start = self.out.len();
        }
        if count > 1 {
            self.out.number(count)?;
        }
        self.out.push(symbol)
    }
}
