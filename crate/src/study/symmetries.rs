//! The turns and mirrors under which a rule runs any pattern alike: up to eight on squares, and
//! twelve on hexagons.

use super::normalised;
use crate::base::geometry::{Point, Symmetry};
use crate::base::hexagon::{HexSymmetry, hex_distance};
use crate::rule::Rule;

/// A turn or a mirror, as what it makes of a step across and a step down.
#[derive(Clone, Copy)]
struct Motion([Point; 2]);

impl Motion {
    fn of(apply: impl Fn(Point) -> Point) -> Self {
        Self([Point::new(1, 0), Point::new(0, 1)].map(apply))
    }

    fn of_square(Symmetry { transpose, flip_x, flip_y }: Symmetry) -> Self {
        Self::of(|Point { x, y }| {
            let (x, y) = if transpose { (y, x) } else { (x, y) };
            Point::new(if flip_x { -x } else { x }, if flip_y { -y } else { y })
        })
    }

    fn apply(self, Point { x, y }: Point) -> Point {
        let [across, down] = self.0;
        Point::new(x * across.x + y * down.x, x * across.y + y * down.y)
    }
}

pub struct Symmetries(Vec<Motion>);

impl Symmetries {
    /// For a rule of two states and range 1.
    pub fn of(rule: &Rule) -> Self {
        let mut motions: Vec<_> = if rule.is_hexagonal() {
            HexSymmetry::all().map(|symmetry| Motion::of(|at| symmetry.apply(at))).collect()
        } else {
            (0..8).map(Symmetry::from_bits).map(Motion::of_square).collect()
        };
        let offsets = neighbourhood(rule);
        motions.retain(|motion| {
            (0..512).all(|cells| {
                let live = offsets.iter().filter(|&&offset| cells & bit_of(offset) != 0);
                rule.next(live.map(|&offset| bit_of(motion.apply(offset))).sum())
                    == rule.next(cells)
            })
        });
        Self(motions)
    }

    /// The cells laid in each of these ways, normalised.
    pub fn orientations(&self, cells: &[Point]) -> impl Iterator<Item = Vec<Point>> {
        self.0.iter().map(|motion| normalised(cells.iter().map(|&at| motion.apply(at))).0)
    }
}

/// The offsets of a cell itself, and of those that touch it on the rule's grid.
pub fn neighbourhood(rule: &Rule) -> Vec<Point> {
    let (square, on_hexagons) = (super::near::around(Point::default(), 1), rule.is_hexagonal());
    square.filter(|&offset| !on_hexagons || hex_distance(offset) <= 1).collect()
}

/// The bit that stands for the cell at this offset in [`Rule::next`].
pub fn bit_of(offset: Point) -> u16 {
    1 << (4 - 3 * offset.y - offset.x)
}
