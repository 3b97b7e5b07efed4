//! Distances and routes over a bounded board.

use super::Board;
use crate::Result;
use crate::base::geometry::Point;
use crate::field::{self, Distances, Field, FillOptions, Goal, Route, Travel};

impl Board {
    /// Finds every room's distance to its nearest gate, and keeps `options` for
    /// [`distances`](Self::distances).
    pub fn fill_gates(&mut self, options: FillOptions) -> Result<Distances<'_>> {
        let in_force = options.under(&self.rule);
        let board = self.bounded_mut("Distance fields")?;
        board.discard_field();
        board.distances(in_force)?;
        self.about.field = Some(options);
        self.distances()
    }

    /// The distances on the board as it is now, with the last options. After a few edits, only the
    /// rooms that they affect are worked out again.
    pub fn distances(&mut self) -> Result<Distances<'_>> {
        let options = self.about.field.unwrap_or_default().under(&self.rule);
        self.bounded_mut("Distance fields")?.distances(options)
    }

    /// A field that outlives changes to the board. It leads to `goals` or else to the gates, over
    /// `costs` or else the board's walls and weights.
    pub fn field(
        &self,
        travel: Travel,
        goals: Option<&[Goal]>,
        costs: Option<&[u8]>,
    ) -> Result<Field> {
        let board = self.bounded("Distance fields")?;
        Field::for_travel(board.layers(), board.joins(), travel.under(&self.rule), costs, goals)
    }

    /// A cheapest route between two cells, found without a whole field. `None` if there is none.
    pub fn route(
        &self,
        from: impl Into<Point>,
        to: impl Into<Point>,
        travel: Travel,
    ) -> Result<Option<Route>> {
        let board = self.bounded("Routes")?;
        field::route(
            board.layers(),
            board.joins(),
            travel.under(&self.rule),
            from.into(),
            to.into(),
        )
    }
}
