//! A board as a picture in characters.

use std::fmt::{self, Write};

use super::Board;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::LISTED_CELLS;
use crate::cells::layers::Cell;

/// A row a line: all of a bounded board, and otherwise the rectangle around the cells. `.` is
/// empty, `O` live, `#` a wall and `G` a gate; states 2 to 9 are their digits, and later ones `+`.
/// Past 2²⁴ cells it tells only the population.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_small = |area: &Rect| area.width.saturating_mul(area.height) <= LISTED_CELLS as i64;
        let Some(area) = self.frame().ok().filter(is_small) else {
            return writeln!(out, "{} live cells", self.population());
        };
        for y in area.y..area.bottom() {
            (area.x..area.right())
                .try_for_each(|x| out.write_char(self.symbol(Point::new(x, y))))?;
            out.write_char('\n')?;
        }
        Ok(())
    }
}

impl Board {
    /// All of a bounded board, and otherwise the rectangle around the cells.
    pub(crate) fn frame(&self) -> crate::Result<Rect> {
        if self.topology().is_bounded() {
            return Ok(self.topology().rect());
        }
        self.extent().map_or(Ok(Rect::default()), |all| all.to_rect())
    }

    fn symbol(&self, at: Point) -> char {
        match (self.universe.get(at), self.rule.coding().decode(self.universe.code(at))) {
            (Cell::Wall, _) => '#',
            (Cell::Gate, _) => 'G',
            (_, 0) => '.',
            (_, 1) => 'O',
            (_, state) => char::from_digit(state.into(), 10).unwrap_or('+'),
        }
    }
}
