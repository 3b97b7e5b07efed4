//! Catagolue's canonical apgcodes, such as `xq4_153`.
//!
//! After the underscore come strips five rows high, parted by `z`, in which each base-32 digit is a
//! column with its lowest bit on top. Of all phases and orientations, the shortest spelling
//! counts, and of those the first in the alphabet.

use super::{bounds, orientations};
use crate::base::geometry::Point;
use crate::rule::Rule;

/// Larger objects get no code, since nobody could read or look it up.
const LONGEST_SIDE: i64 = 512;

/// The best spelling among the phases that it has been shown.
#[derive(Debug)]
pub struct Speller {
    /// A rule that tells directions apart may not run the object turned.
    orientations: usize,
    best: Option<String>,
    too_large: bool,
}

impl Speller {
    pub fn new(rule: &Rule) -> Self {
        Self { orientations: if is_isotropic(rule) { 8 } else { 1 }, best: None, too_large: false }
    }

    pub fn consider(&mut self, phase: &[Point]) {
        let frame = bounds(phase.iter().copied());
        self.too_large |= frame.width.max(frame.height) > LONGEST_SIDE;
        if self.too_large {
            return;
        }
        let spellings = orientations(phase).take(self.orientations).map(|cells| strips(&cells));
        let all = spellings.chain(self.best.take());
        self.best = all.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    }

    /// `population` is that of any phase.
    pub fn code(&self, period: usize, moves: bool, population: usize) -> Option<String> {
        let strips = self.best.as_ref().filter(|_| !self.too_large)?;
        Some(match (moves, period) {
            (true, _) => format!("xq{period}_{strips}"),
            (false, 1) => format!("xs{population}_{strips}"),
            (false, _) => format!("xp{period}_{strips}"),
        })
    }
}

/// Whether it treats a neighbourhood and its mirror images alike. Two mirrors give all eight.
fn is_isotropic(rule: &Rule) -> bool {
    let mirrored = |cells: u16, to: fn(u16) -> u16| {
        (0..9).fold(0, |image, bit| image | (cells >> bit & 1) << to(bit))
    };
    (0..512).all(|cells| {
        let flipped = mirrored(cells, |bit| bit / 3 * 3 + 2 - bit % 3);
        let transposed = mirrored(cells, |bit| bit % 3 * 3 + bit / 3);
        rule.next(flipped) == rule.next(cells) && rule.next(transposed) == rule.next(cells)
    })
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
