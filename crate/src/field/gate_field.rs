//! The field of a board's gates, kept up to date as the board changes.

use std::cell::OnceCell;

use super::filling::{Filling, Marks, Value};
use super::obstacles::Obstacles;
use super::{Distances, FillOptions, INF, Lattice, Moves, Values};
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::Layers;
use crate::cells::topology::Joins;

/// A repair may visit one cell in this many. It costs several times what a fill does for each
/// cell, so one that gives up has wasted a small part of the fill that follows.
const REPAIR_SHARE: usize = 256;
/// On a small board a repair may visit this many cells, which takes no time to speak of.
const REPAIR_LEAST: usize = 256;

/// Tell it of each change with [`touch`](Self::touch) or [`invalidate`](Self::invalidate), and
/// [`refresh`](Self::refresh) it before reading.
#[derive(Debug, Default)]
pub struct GateField {
    options: FillOptions,
    pub(super) lattice: Lattice,
    /// The moves decide which of these two is in use. The other is empty.
    whole: Buffer<i32>,
    real: Buffer<f64>,
    /// The cells that changed since the values were right; `None` if only a fill will do.
    touched: Option<Buffer<u32>>,
    farthest: OnceCell<Option<f64>>,
    past_limit: OnceCell<BitGrid>,
    pub(super) regions: OnceCell<Buffer<i32>>,
}

impl GateField {
    /// Notes that the board has run.
    pub fn live_cells_changed(&mut self) {
        if self.options.live_blocks {
            self.invalidate();
        }
    }

    /// Notes that this cell or its weight changed.
    pub fn touch(&mut self, x: usize, y: usize) {
        let most = self.repair_budget() / 4;
        if let Some(touched) = &mut self.touched
            && (touched.len() >= most || touched.push(self.lattice.cell(x, y) as u32).is_err())
        {
            self.invalidate();
        }
    }

    /// Notes that anything may have changed, size and edges too.
    pub fn invalidate(&mut self) {
        self.touched = None;
    }

    /// Asks for a fill from nothing, unless there is a limit: such a fill would cost the whole
    /// board, where a repair gives the same values for the cost of what the gates reach.
    pub fn refill(&mut self) {
        if self.options.limit.is_none() {
            self.invalidate();
        }
    }

    /// Makes the values right for this board. After a failure the next refresh starts afresh.
    pub fn refresh<'a>(
        &'a mut self,
        layers: &'a Layers,
        joins: Joins,
        options: FillOptions,
    ) -> Result<Distances<'a>> {
        if options != self.options {
            self.options = options;
            self.invalidate();
        }
        if self.touched.as_ref().is_none_or(|touched| !touched.is_empty()) {
            self.update(layers, joins)?;
        }
        Ok(Distances { field: self, layers })
    }

    fn update(&mut self, layers: &Layers, joins: Joins) -> Result<()> {
        let touched = self.touched.take();
        self.farthest.take();
        self.past_limit.take();
        self.regions.take();
        self.lattice = Lattice::new(layers.width(), layers.height(), joins, self.options)?;
        let update = Update {
            layers,
            lattice: self.lattice,
            options: self.options,
            touched: touched.as_deref(),
            budget: self.repair_budget(),
        };
        if self.lattice.moves() == Moves::Octile {
            self.whole = Buffer::new();
            update.apply(&mut self.real)?;
        } else {
            self.real = Buffer::new();
            update.apply(&mut self.whole)?;
        }
        self.touched = Some(Buffer::new());
        Ok(())
    }

    fn repair_budget(&self) -> usize {
        (self.lattice.cells() / REPAIR_SHARE).max(REPAIR_LEAST)
    }

    pub fn values(&self) -> Values<'_> {
        match self.lattice.moves() {
            Moves::Octile => Values::Real(&self.real),
            _ => Values::Whole(&self.whole),
        }
    }

    /// The largest distance, if any cell is reached.
    pub fn farthest(&self) -> Option<f64> {
        fn largest<T: Value>(values: &[T]) -> f64 {
            let (none, unreached) = (T::from(-1), T::from(INF));
            let reached = values.iter().map(|&value| if value < unreached { value } else { none });
            reached.fold(none, |most, value| if value > most { value } else { most }).into()
        }
        *self.farthest.get_or_init(|| {
            Some(largest(&self.whole).max(largest(&self.real))).filter(|&most| most >= 0.0)
        })
    }

    /// The rooms that only the limit keeps from being reached; `None` if there is no limit.
    ///
    /// The first call after a change costs a fill of the whole board.
    pub fn past_limit(&self, layers: &Layers) -> Result<Option<&BitGrid>> {
        if self.options.limit.is_some() && self.past_limit.get().is_none() {
            let rooms = self.find_past_limit(layers)?;
            return Ok(Some(self.past_limit.get_or_init(|| rooms)));
        }
        Ok(self.past_limit.get())
    }

    fn find_past_limit(&self, layers: &Layers) -> Result<BitGrid> {
        let options = self.options.joining_moves();
        let lattice = Lattice::new(layers.width(), layers.height(), self.lattice.joins(), options)?;
        let obstacles = Obstacles { layers, live_blocks: options.live_blocks };
        let mut steps = Buffer::filled(lattice.cells(), 0)?;
        let unlimited = Filling::new(lattice, &mut steps, layers, Marks::of_gates(), None);
        Filling { weights: None, ..unlimited }.fill_from_gates(obstacles)?;

        let limited = self.values();
        let mut rooms = BitGrid::new(layers.width(), layers.height())?;
        for y in 0..layers.height() {
            for x in 0..layers.width() {
                let cell = lattice.cell(x, y);
                rooms.set(x, y, steps[cell] != INF && limited.for_routes(cell) == f64::INFINITY);
            }
        }
        Ok(rooms)
    }
}

/// One refresh, before the type of its values is known.
struct Update<'a> {
    layers: &'a Layers,
    lattice: Lattice,
    options: FillOptions,
    touched: Option<&'a [u32]>,
    budget: usize,
}

impl Update<'_> {
    fn apply<T: Value>(&self, values: &mut Buffer<T>) -> Result<()> {
        let layers = self.layers;
        let obstacles = Obstacles { layers, live_blocks: self.options.live_blocks };
        if values.len() != self.lattice.cells() {
            // The old values go first, to leave room for the new.
            *values = Buffer::new();
            *values = Buffer::filled(self.lattice.cells(), T::from(0))?;
        }
        let mut filling =
            Filling::new(self.lattice, values, layers, Marks::of_gates(), self.options.limit);
        match self.touched {
            Some(touched) if filling.repair(obstacles, touched, self.budget)? => Ok(()),
            _ => filling.fill_from_gates(obstacles),
        }
    }
}
