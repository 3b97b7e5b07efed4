//! Catagolue's canonical apgcodes, such as `xq4_153`.
//!
//! After the underscore come strips five rows high, parted by `z`, in which each base-32 digit is a
//! column with its lowest bit on top. Of all phases, and all orientations that the rule runs alike,
//! the shortest spelling counts, and of those the first in the alphabet.

use super::bounds;
use super::symmetries::Symmetries;
use crate::base::geometry::Point;

/// Larger objects get no code, since nobody could read or look it up.
const LONGEST_SIDE: i64 = 512;
/// The work of spelling one cell in every orientation.
pub const SPELLING: u64 = 1000;

/// The best spelling among the phases that it has been shown.
#[derive(Default)]
pub struct Speller {
    best: Option<String>,
    too_large: bool,
}

impl Speller {
    pub fn consider(&mut self, phase: &[Point], symmetries: &Symmetries) {
        for cells in symmetries.orientations(phase) {
            let frame = bounds(cells.iter().copied());
            self.too_large |= frame.width.max(frame.height) > LONGEST_SIDE;
            if self.too_large {
                return;
            }
            let both = [strips(&cells)].into_iter().chain(self.best.take());
            self.best = both.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        }
    }

    /// `population` is that of any phase.
    pub fn code(self, period: usize, moves: bool, population: usize) -> Option<String> {
        let strips = self.best.filter(|_| !self.too_large)?;
        Some(match (moves, period) {
            (true, _) => format!("xq{period}_{strips}"),
            (false, 1) => format!("xs{population}_{strips}"),
            (false, _) => format!("xp{period}_{strips}"),
        })
    }
}

/// The cells' corner is at the origin.
fn strips(cells: &[Point]) -> String {
    let frame = bounds(cells.iter().copied());
    let mut strips = vec![vec![0; frame.width as usize]; (frame.height as usize).div_ceil(5)];
    for at in cells {
        strips[at.y as usize / 5][at.x as usize] |= 1 << (at.y % 5);
    }
    strips.iter().map(|columns| strip(columns)).collect::<Vec<_>>().join("z")
}

fn strip(columns: &[u32]) -> String {
    let digit = |value| char::from_digit(value, 36).expect("columns and gaps are below 36");
    let mut text = String::new();
    let mut gap = 0;
    for &column in columns {
        if column == 0 {
            gap += 1;
            continue;
        }
        // `y` and one digit stand for 4 to 39 empty columns.
        while gap >= 4 {
            let length = gap.min(39);
            text.extend(['y', digit(length - 4)]);
            gap -= length;
        }
        text += ["", "0", "w", "x"][gap as usize];
        text.push(digit(column));
        gap = 0;
    }
    text
}
