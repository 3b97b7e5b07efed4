//! A set of cells, in whichever of three forms suits it:
//!
//! - a string of runs, as in RLE, for drawings and sparse patterns;
//! - `{"columns": n, "bits": base64}`, for soups;
//! - `{"tree": nodes}`, as in macrocell, for regular patterns and far-off ones.

use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Limit;
use crate::base::memory::Buffer;
use crate::cells::Coding;
use crate::cells::bit_grid::BitGrid;
use crate::cells::pattern::Pattern;
use crate::format::patterns::macrocell;
use crate::format::text::json::{Value, write_base64};
use crate::format::text::output::Output;
use crate::format::text::reader::Reader;
use crate::format::text::runs;

/// Runs are kept up to this length even if another form is shorter: they are easier to read, and
/// compress better.
const SHORT_RUNS: u64 = 4096;

/// Roughly the text that a tree takes for each byte of memory it holds.
const TREE_TEXT_PER_BYTE: u64 = 3;

/// Runs and bits start at `corner`; a tree is centred on (0, 0).
pub fn read(input: &mut Reader, value: Value, corner: Point) -> Result<Pattern> {
    if value.is_string() {
        return Ok(runs::read(input, &value.string()?, corner, Coding::TWO_STATES)?.cells.live);
    }
    let form = value.object()?;
    if let Some(tree) = form.get("tree") {
        let mut nodes = macrocell::Nodes::new(Coding::TWO_STATES, 0);
        for line in tree.string()?.split_terminator(';') {
            nodes.read(input, line)?;
        }
        return nodes.finish();
    }
    let (columns, bits) = (form.require("columns")?.whole()?, form.require("bits")?);
    let (bytes, row_bytes) = (bits.base64()?, columns.div_ceil(8));
    if row_bytes == 0 || !(bytes.len() as u64).is_multiple_of(row_bytes) {
        return Err(bits.expected("whole rows"));
    }
    let (width, height) = BitGrid::checked_size(columns, bytes.len() as u64 / row_bytes)?;
    let mut grid = BitGrid::new(width, height)?;
    let (last, last_mask) = ((width - 1) / 64, grid.word_mask((width - 1) / 64));
    for (y, bytes) in bytes.chunks(row_bytes as usize).enumerate() {
        let row = grid.row_mut(y);
        for (index, &byte) in bytes.iter().enumerate() {
            row[index / 8] |= u64::from(byte) << (index % 8 * 8);
        }
        row[last] &= last_mask;
    }
    Limit::Coordinate.check(within_reach(corner))?;
    Pattern::from_grid(&grid, corner)
}

/// Well inside what runs and JavaScript's numbers hold, with room for any size up to the same.
fn within_reach(at: Point) -> bool {
    at.x.unsigned_abs().max(at.y.unsigned_abs()) < 1 << 51
}

/// Writes a member, unless there are no cells. Returns the corner that it is to be read with,
/// which is its own choice unless one is given.
pub fn write(
    out: &mut Output,
    key: &str,
    pattern: &Pattern,
    corner: Option<Point>,
) -> Result<Point> {
    let Some(bounds) = pattern.bounds() else { return Ok(Point::default()) };
    write!(out, ",\"{key}\":")?;
    let is_near =
        |b: &Rect| within_reach(b.corner()) && within_reach(Point::new(b.right(), b.bottom()));
    if let Some(bounds) = bounds.to_rect().ok().filter(is_near) {
        let corner = corner.unwrap_or(bounds.corner());
        let area = Rect::spanning(corner, Point::new(bounds.right() - 1, bounds.bottom() - 1));
        let bits_length = BitGrid::checked_size(area.width as u64, area.height as u64)
            .map_or(u64::MAX, |(width, height)| (width.div_ceil(8) * height) as u64 * 4 / 3);
        let tree_length = pattern.bytes() as u64 * TREE_TEXT_PER_BYTE;
        let start = out.len();
        if write_runs(out, pattern, corner, bits_length.min(tree_length).max(SHORT_RUNS)).is_ok() {
            return Ok(corner);
        }
        out.truncate(start);
        if bits_length <= tree_length {
            return write_bits(out, &pattern.to_grid(area)?).map(|()| corner);
        }
    }
    out.push("{\"tree\":\"")?;
    macrocell::write_nodes(out, pattern, ";")?;
    out.push("\"}").map(|()| Point::default())
}

/// Gives up once the runs are longer than `longest`.
fn write_runs(out: &mut Output, pattern: &Pattern, corner: Point, longest: u64) -> Result<()> {
    out.push("\"")?;
    let end = out.len() as u64 + longest;
    let mut writer = runs::Writer::new(out, corner, usize::MAX);
    pattern.for_each_run(&mut |at, length| {
        if writer.out.len() as u64 > end {
            return Err(Limit::TextBytes.passed());
        }
        writer.run(at, length)
    })?;
    out.push("\"")
}

/// Each row takes whole bytes, lowest bit first.
fn write_bits(out: &mut Output, grid: &BitGrid) -> Result<()> {
    let row_bytes = grid.width().div_ceil(8);
    let mut bytes = Buffer::filled(row_bytes * grid.height(), 0)?;
    for (y, bytes) in bytes.chunks_mut(row_bytes).enumerate() {
        let row = grid.row(y);
        for (index, byte) in bytes.iter_mut().enumerate() {
            *byte = (row[index / 8] >> (index % 8 * 8)) as u8;
        }
    }
    write!(out, "{{\"columns\":{},\"bits\":", grid.width())?;
    write_base64(out, &bytes)?;
    out.push("}")
}
