//! Making and editing a board, as the library does. The page edits through its editor.

use js_sys::Float64Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert::{from_js, lend, pair, point};
use crate::base::geometry::Rect;
use crate::base::memory::Buffer;
use crate::board::Board;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::{Cell, Layers};
use crate::cells::topology::Tube;
use crate::engine::Engine;
use crate::generate::Cave;
use crate::rule::Rule;
use crate::{Error, Result};

fn size(width: f64, height: f64) -> Result<(usize, usize)> {
    BitGrid::checked_size(width as u64, height as u64)
}

#[wasm_bindgen]
impl RawBoard {
    /// A rule in canonical spelling. `files` are `.rule` files that it may name.
    pub fn spell_rule(&self, rule: &str, files: Vec<String>) -> Result<String> {
        self.0.parse_rule(rule, &files).map(|rule| rule.to_string())
    }

    pub fn bounded(width: f64, height: f64, edges: &str, rule: &str) -> Result<RawBoard> {
        let (rule, (width, height)) = (Rule::parse(rule)?, size(width, height)?);
        let mut board = Self(Board::holding(Layers::new(width, height)?, rule)?);
        board.set_edges(edges).map(|()| board)
    }

    pub fn confine(&mut self, tube: Ts<Tube>) -> Result<()> {
        self.0.confine(from_js(tube)?, 0)
    }

    pub fn cave(
        width: f64,
        height: f64,
        seed: f64,
        density: Option<f64>,
        rule: Option<String>,
        generations: Option<u32>,
    ) -> Result<RawBoard> {
        let ((width, height), usual) = (size(width, height)?, Cave::default());
        let cave = Cave {
            seed: seed as u64,
            density: density.unwrap_or(usual.density),
            rule: rule.map_or(Ok(usual.rule), |rule| Rule::parse(&rule))?,
            generations: generations.unwrap_or(usual.generations),
        };
        Board::cave(width, height, &cave).map(Self)
    }

    pub fn maze(width: f64, height: f64, seed: f64) -> Result<RawBoard> {
        let (width, height) = size(width, height)?;
        Board::maze(width, height, seed as u64).map(Self)
    }

    pub fn set_edges(&mut self, edges: &str) -> Result<()> {
        self.0.set_joins(edges.parse()?)
    }

    pub fn set_rule(&mut self, rule: &str, lossy: bool) -> Result<()> {
        self.0.change_rule(self.0.parse_rule(rule, &[])?, lossy)
    }

    pub fn set_name(&mut self, name: String) {
        self.0.set_name(name);
    }

    pub fn set_comments(&mut self, comments: Vec<String>) {
        self.0.set_comments(comments);
    }

    pub fn set(&mut self, x: f64, y: f64, cell: i32) -> Result<()> {
        let kinds = [Cell::Empty, Cell::Live, Cell::Wall, Cell::Gate];
        let kind = kinds.into_iter().find(|&kind| kind as i32 == cell);
        self.0
            .set(point(x, y), kind.ok_or_else(|| Error::invalid("There is no such kind of cell."))?)
    }

    pub fn weigh(&mut self, x: f64, y: f64, cost: u8) -> Result<()> {
        self.0.weigh(point(x, y), cost)
    }

    pub fn live(&self) -> Result<Float64Array> {
        let cells = self.0.live()?;
        let mut pairs = Buffer::with_capacity(2 * cells.len())?;
        cells.iter().try_for_each(|at| pairs.extend_from_slice(&[at.x as f64, at.y as f64]))?;
        Ok(Float64Array::from(&*pairs))
    }

    pub fn set_state(&mut self, x: f64, y: f64, state: u8) -> Result<()> {
        self.0.set_state(point(x, y), state)
    }

    pub fn states(&self) -> Result<Float64Array> {
        let cells = self.0.states()?;
        let mut triples = Buffer::with_capacity(3 * cells.len())?;
        for &(at, state) in cells.iter() {
            triples.extend_from_slice(&[at.x as f64, at.y as f64, state.into()])?;
        }
        Ok(Float64Array::from(&*triples))
    }

    pub fn cells_address(&self) -> Result<usize> {
        self.layers().map(|layers| lend(layers.live.words()))
    }

    pub fn stride(&self) -> Result<usize> {
        self.layers().map(|layers| layers.live.stride() * 8)
    }

    /// The common case of `advance`, without big integers on the way in or out.
    pub fn tick(&mut self, generations: u32) -> Result<()> {
        self.0.tick(generations)
    }

    pub fn force(&mut self, engine: Option<u8>) {
        self.0.force(engine.map(|index| [Engine::Tiles, Engine::HashLife][usize::from(index)]));
    }

    pub fn next(&mut self, x: f64, y: f64) -> Result<Option<Vec<u32>>> {
        Ok(self.0.distances()?.next(point(x, y))?.map(pair))
    }

    pub fn nearest(&mut self, x: f64, y: f64) -> Result<Option<Vec<u32>>> {
        Ok(self.0.distances()?.nearest(point(x, y))?.map(pair))
    }

    pub fn randomize(&mut self, area: Ts<Rect>, density: f64, seed: f64) -> Result<()> {
        self.0.randomize(from_js(area)?, density, seed as u64)
    }

    pub fn live_to_walls(&mut self) -> Result<()> {
        self.0.live_to_walls()
    }

    pub fn resize(&mut self, area: Ts<Rect>) -> Result<()> {
        self.0.bound(from_js(area)?, self.0.topology().joins())
    }
}
