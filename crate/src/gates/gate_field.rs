//! The field of a board's gates, kept up to date as the board changes.

use std::cell::OnceCell;

use super::fill::gates_of;
use super::map::{Map, Marks, Value, weight_reader};
use super::obstacles::Obstacles;
use super::{INF, Lattice, Moves, Options, Routes};
use crate::Result;
use crate::geometry::Edges;
use crate::grid::BitGrid;
use crate::layers::Layers;
use crate::memory::Buffer;
use crate::topology::Joins;

/// A repair may visit one cell in this many. It costs several times what a fill does for each
/// cell, so one that gives up has wasted a small part of the fill that follows.
const REPAIR_SHARE: usize = 256;
/// On a small board a repair may visit this many cells, which takes no time to speak of.
const REPAIR_LEAST: usize = 256;

/// A value for each cell in row order: [`BLOCKED`](super::BLOCKED), 0 for a gate, a distance, or
/// [`INF`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Distances<'a> {
    Whole(&'a [i32]),
    /// For octile moves.
    Real(&'a [f64]),
}

/// Tell it of each change with [`touch`](Self::touch) or [`invalidate`](Self::invalidate), and
/// [`refresh`](Self::refresh) it before reading.
#[derive(Debug, Default)]
pub struct GateField {
    options: Options,
    lattice: Lattice,
    /// The moves decide which of these two is in use. The other is empty.
    whole: Buffer<i32>,
    real: Buffer<f64>,
    /// The cells that changed since the values were right; `None` if only a fill will do.
    touched: Option<Buffer<u32>>,
    farthest: OnceCell<Option<f64>>,
    past_limit: OnceCell<BitGrid>,
    regions: Option<Buffer<i32>>,
}

impl GateField {
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn set_options(&mut self, options: Options) {
        if options != self.options {
            self.options = options;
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
    pub fn refresh(&mut self, layers: &Layers, edges: Edges) -> Result<()> {
        self.refresh_joined(layers, edges.into())
    }

    /// The same for edges that are joined in any way.
    pub fn refresh_joined(&mut self, layers: &Layers, edges: Joins) -> Result<()> {
        if self.touched.as_ref().is_some_and(|touched| touched.is_empty()) {
            return Ok(());
        }
        let touched = self.touched.take();
        self.farthest.take();
        self.past_limit.take();
        self.regions = None;
        self.lattice = Lattice::joined(layers.width(), layers.height(), edges, self.options)?;
        let update = Update {
            layers,
            lattice: self.lattice,
            options: self.options,
            touched: touched.as_deref(),
            budget: self.repair_budget(),
        };
        if self.options.moves == Moves::Octile {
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

    pub fn distances(&self) -> Distances<'_> {
        match self.lattice.moves() {
            Moves::Octile => Distances::Real(&self.real),
            _ => Distances::Whole(&self.whole),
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
        // Weights join no rooms, and nor do diagonals unless they cut corners.
        let squeezes = self.options.cut_corners && self.options.moves != Moves::Four;
        let moves = if squeezes { Moves::Eight } else { Moves::Four };
        let options = Options { moves, ..self.options };
        let lattice =
            Lattice::joined(layers.width(), layers.height(), self.lattice.joins(), options)?;
        let obstacles = Obstacles { layers, live_blocks: options.live_blocks };
        let mut steps = Buffer::filled(lattice.cells(), 0)?;
        let unlimited = Map::new(lattice, &mut steps, layers, Marks::of_gates(), None);
        Map { weights: None, ..unlimited }.fill(obstacles, &gates_of(layers)?)?;

        let limited = reader(self.distances());
        let mut rooms = BitGrid::new(layers.width(), layers.height())?;
        for y in 0..layers.height() {
            for x in 0..layers.width() {
                let cell = lattice.cell(x, y);
                rooms.set(x, y, steps[cell] != INF && limited(cell) == f64::INFINITY);
            }
        }
        Ok(rooms)
    }

    /// See [`Routes::next`].
    pub fn next(
        &self,
        layers: &Layers,
        edges: Edges,
        x: usize,
        y: usize,
    ) -> Option<(usize, usize)> {
        self.follow(layers, edges, |routes| routes.next(x, y))
    }

    /// See [`Routes::nearest`].
    pub fn nearest(
        &self,
        layers: &Layers,
        edges: Edges,
        x: usize,
        y: usize,
    ) -> Option<(usize, usize)> {
        self.follow(layers, edges, |routes| routes.nearest(x, y))
    }

    /// See [`Routes::path`].
    pub fn path(
        &self,
        layers: &Layers,
        edges: Edges,
        x: usize,
        y: usize,
    ) -> Result<Option<Buffer<[u32; 2]>>> {
        self.follow(layers, edges, |routes| routes.path(x, y))
    }

    /// For each cell, `y * width + x` of the gate that serves it, or -1.
    pub fn regions(&mut self, layers: &Layers, edges: Edges) -> Result<&[i32]> {
        let regions = match self.regions.take() {
            Some(regions) => regions,
            None => self.follow(layers, edges, |routes| routes.regions())?,
        };
        Ok(self.regions.insert(regions))
    }

    fn follow<R>(&self, layers: &Layers, edges: Edges, ask: impl FnOnce(&Routes) -> R) -> R {
        debug_assert!(self.touched.as_deref() == Some(&[]) && edges == self.lattice.edges());
        ask(&Routes {
            lattice: self.lattice,
            value: &reader(self.distances()),
            weight: &weight_reader(layers.weights.as_deref()),
        })
    }
}

fn reader(distances: Distances) -> impl Fn(usize) -> f64 {
    move |cell| match distances {
        Distances::Whole(values) => Marks::of_gates().read(values[cell]),
        Distances::Real(values) => Marks::of_gates().read(values[cell]),
    }
}

/// One refresh, before the type of its values is known.
struct Update<'a> {
    layers: &'a Layers,
    lattice: Lattice,
    options: Options,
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
        let mut map = Map::new(self.lattice, values, layers, Marks::of_gates(), self.options.limit);
        match self.touched {
            Some(touched) if map.repair(obstacles, touched, self.budget)? => Ok(()),
            _ => map.fill(obstacles, &gates_of(layers)?),
        }
    }
}
