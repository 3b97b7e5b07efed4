//! A board as pattern files place it: a bounded grid is centred on their origin.

use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{LISTED_CELLS, Limit};
use crate::cells::Cells;
use crate::cells::layers::Layers;
use crate::cells::pattern::Pattern;
use crate::cells::topology::Topology;
use crate::document::Document;
use crate::format::text::output::Output;
use crate::rule::Suffix;

impl Document {
    /// The rule as pattern files spell it, with the board's grid.
    pub(in crate::format) fn notation(&self) -> String {
        if self.topology == Topology::PLANE {
            return self.rule.to_string();
        }
        format!("{}{}", self.rule, Suffix::from(self.topology))
    }

    /// What takes its cells to a file's coordinates. A tube's have been moved already.
    pub(in crate::format) fn file_offset(&self) -> Point {
        if self.topology.is_bounded() {
            Suffix::from(self.topology).corner()
        } else {
            Point::default()
        }
    }

    /// Lends the live cells in a file's coordinates.
    pub(in crate::format) fn with_pattern(
        &self,
        then: &mut dyn FnMut(&Pattern) -> Result<()>,
    ) -> Result<()> {
        match &self.cells {
            Cells::Sparse(layers) => then(&layers.live),
            Cells::Dense(layers) => then(&Pattern::from_grid(&layers.live, self.file_offset())?),
        }
    }

    /// The rectangle that a file shows: a whole bounded board, or else that around the cells.
    pub(in crate::format) fn frame(&self) -> Result<Rect> {
        match &self.cells {
            Cells::Sparse(layers) => layers.extent().map_or(Ok(Rect::default()), |it| it.to_rect()),
            Cells::Dense(layers) => Ok(layers.rect().moved_by(self.file_offset())),
        }
    }

    /// The frame, unless it has too many cells to spell them all out.
    pub(in crate::format) fn spelled_frame(&self) -> Result<Rect> {
        let frame = self.frame()?;
        let area = (frame.width as u64).saturating_mul(frame.height as u64);
        Limit::ListedCells.check(area <= LISTED_CELLS).map(|()| frame)
    }

    /// Runs a writer that spells out every cell of the frame.
    pub(in crate::format) fn spelled_out(
        &self,
        out: &mut Output,
        write: fn(&mut Output, &Layers) -> Result<()>,
    ) -> Result<()> {
        let frame = self.spelled_frame()?;
        match &self.cells {
            Cells::Dense(layers) => write(out, layers),
            Cells::Sparse(layers) => write(out, &layers.to_dense(frame)?),
        }
    }
}
