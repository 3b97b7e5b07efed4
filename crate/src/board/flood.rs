//! Flood fill, a run of a row at a time.
//!
//! Only the rows that the flood reaches are read. On the plane, the gaps between a row's live runs
//! are runs too, and a flood that reaches a row's first or last gap has no end.

use std::ops::Range;

use hashbrown::HashMap;

use super::Board;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{COORDINATE, LISTED_CELLS, Limit};
use crate::base::memory::{self, Buffer};
use crate::cells::Cells;
use crate::cells::layers::Layers;
use crate::cells::pattern::{Pattern, PatternBuilder};
use crate::{Error, Result};

/// The ends of a row of the plane.
const FAR: Range<i64> = -COORDINATE..COORDINATE;

/// A longest stretch of a row whose cells are all of the kind that is being flooded.
struct Run {
    columns: Range<i64>,
    flooded: bool,
}

/// The cells like `start`, in kind, state and weight, that join it by their sides.
pub fn joined(board: &Board, start: Point) -> Result<Pattern> {
    let code = board.rule().coding().encode(board.state(start)?);
    let slant = i64::from(board.rule().is_hexagonal());
    let layers = match board.universe.cells()? {
        Cells::Dense(layers) => return flood(start, slant, |y| runs_on_board(&layers, y, start)),
        Cells::Sparse(layers) => layers,
    };
    // The flood covers the cells of this pattern or, from state 0, the gaps between them.
    let (pattern, gaps) =
        if code == 0 { (layers.occupied()?, true) } else { (layers.with_code(code)?, false) };
    let topology = board.topology();
    let filled = pattern.bounds().and_then(|all| all.to_rect().ok()).unwrap_or_default();
    flood(start, slant, |y| match (topology.width(), topology.height()) {
        (_, Some(height)) if !(0..height).contains(&y) => Ok(Buffer::new()),
        // Past its last cell, a tube that runs down is as open as the plane.
        (Some(width), _) if (filled.y..filled.bottom()).contains(&y) => {
            runs_on_plane(&pattern, 0..width, y, gaps)
        }
        _ => runs_on_plane(&pattern, FAR, y, gaps),
    })
}

/// `runs_of` lists a row's runs from left to right. On hexagons `slant` is 1: a cell also touches
/// the one above it to the left, and the one below it to the right.
fn flood(
    start: Point,
    slant: i64,
    runs_of: impl Fn(i64) -> Result<Buffer<Run>>,
) -> Result<Pattern> {
    let mut rows: HashMap<i64, Buffer<Run>> = HashMap::new();
    let mut cells = PatternBuilder::new();
    // Stretches of rows that the flood has touched, and has yet to enter.
    let mut touched = Buffer::new();
    touched.push((start.y, start.x..start.x + 1))?;
    while let Some((y, columns)) = touched.pop() {
        if !rows.contains_key(&y) {
            memory::make_room_in(&mut rows)?;
            rows.insert(y, runs_of(y)?);
        }
        let row = rows.get_mut(&y).expect("the row has just been read");
        let first = row.partition_point(|run| run.columns.end <= columns.start);
        let reached = row[first..].iter_mut().take_while(|run| run.columns.start < columns.end);
        for run in reached.filter(|run| !run.flooded && !run.columns.is_empty()) {
            let Range { start, end } = run.columns;
            if start == FAR.start || end == FAR.end {
                return Err(Error::invalid(
                    "Nothing encloses this area, and the board has no end.",
                ));
            }
            run.flooded = true;
            cells.add_run(Point::new(start, y), (end - start) as u64)?;
            touched.push((y - 1, start - slant..end))?;
            touched.push((y + 1, start..end + slant))?;
        }
        Limit::Flood.check(rows.len() <= MOST_ROWS)?;
    }
    cells.finish()
}

/// As many as the tallest bounded board has, and the two beyond its ends.
const MOST_ROWS: usize = (1 << 21) + 2;

fn runs_on_board(layers: &Layers, y: i64, like: Point) -> Result<Buffer<Run>> {
    let mut runs = Buffer::<Run>::new();
    if !(0..layers.height() as i64).contains(&y) {
        return Ok(runs);
    }
    let look = |x, y| (layers.get(x, y), layers.code(x, y), layers.weight(x, y));
    let wanted = look(like.x as usize, like.y as usize);
    let is_wanted = |&x: &usize| look(x, y as usize) == wanted;
    for x in (0..layers.width()).filter(is_wanted).map(|x| x as i64) {
        match runs.last_mut() {
            Some(run) if run.columns.end == x => run.columns.end += 1,
            _ => runs.push(Run { columns: x..x + 1, flooded: false })?,
        }
    }
    Ok(runs)
}

/// The row's runs between its `ends`. A gap that is cut short by one may be empty.
fn runs_on_plane(pattern: &Pattern, ends: Range<i64>, y: i64, gaps: bool) -> Result<Buffer<Run>> {
    let row = pattern.within(Rect::new(ends.start, y, ends.end - ends.start, 1))?;
    Limit::Flood.check(row.population() <= LISTED_CELLS.into())?;
    let mut runs = Buffer::new();
    let mut gap_start = ends.start;
    row.for_each_run(&mut |at, length| {
        let live = at.x..at.x + length as i64;
        let gap = std::mem::replace(&mut gap_start, live.end)..live.start;
        runs.push(Run { columns: if gaps { gap } else { live }, flooded: false })
    })?;
    if gaps {
        runs.push(Run { columns: gap_start..ends.end, flooded: false })?;
    }
    Ok(runs)
}
