//! Identification and the census, as www/lib/identify.ts and www/lib/census.ts use them.

use js_sys::Float64Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert::{from_js, to_js};
use super::editor::RawEditor;
use crate::base::budget::Budget;
use crate::base::geometry::Point;
use crate::board::Board;
use crate::cells::pattern::Pattern;
use crate::study::{self, Census, Identity, SoupSymmetry, Task, Trail};
use crate::{Error, Result};

#[wasm_bindgen]
pub struct RawIdentifier {
    task: Task<Identity>,
    identity: Option<Identity>,
}

#[wasm_bindgen]
impl RawIdentifier {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &RawBoard, limit: usize) -> Result<RawIdentifier> {
        Ok(Self { task: study::identify(&board.0, limit)?, identity: None })
    }

    /// Undefined until it is known.
    pub fn resume(&mut self, budget: f64) -> Result<Option<Ts<Identity>>> {
        self.identity = self.task.resume(&mut Budget::new(budget as u64))?;
        self.identity.as_ref().map(to_js).transpose()
    }

    /// The `x, y` pairs of an oscillator's cells that are always live, or else of those that change.
    pub fn cells(&self, always_live: bool) -> Float64Array {
        let Some(Identity::Repeats { statistics: Some(all), .. }) = &self.identity else {
            return pairs(std::iter::empty());
        };
        pairs(if always_live { &all.stator } else { &all.rotor }.iter().copied())
    }
}

fn pairs(cells: impl Iterator<Item = Point>) -> Float64Array {
    cells.flat_map(|at| [at.x as f64, at.y as f64]).collect::<Vec<_>>()[..].into()
}

#[wasm_bindgen]
pub struct RawCensus(Task<Census>);

#[wasm_bindgen]
impl RawCensus {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &RawBoard, limit: usize) -> Result<RawCensus> {
        study::census(&board.0, limit).map(Self)
    }

    /// Undefined until it is known.
    pub fn resume(&mut self, budget: f64) -> Result<Option<Ts<Census>>> {
        self.0.resume(&mut Budget::new(budget as u64))?.as_ref().map(to_js).transpose()
    }
}

#[wasm_bindgen]
impl RawBoard {
    /// The object at a cell, alone on the plane where it lies.
    pub fn object_at(&self, at: Ts<Point>) -> Result<Option<RawBoard>> {
        Ok(study::object_at(&self.0, from_js(at)?)?.map(RawBoard))
    }
}

#[wasm_bindgen]
pub struct RawTrail {
    task: Task<Trail>,
    trail: Option<Trail>,
}

#[wasm_bindgen]
impl RawTrail {
    #[wasm_bindgen(constructor)]
    pub fn new(without: &RawBoard, changed: &RawBoard, generations: usize) -> Result<RawTrail> {
        Ok(Self { task: Trail::follow(&without.0, &changed.0, generations)?, trail: None })
    }

    /// Says whether it is done, as it must be for all that follows.
    pub fn resume(&mut self, budget: f64) -> Result<bool> {
        if self.trail.is_none() {
            self.trail = self.task.resume(&mut Budget::new(budget as u64))?;
        }
        Ok(self.trail.is_some())
    }

    /// The `x, y` pairs of the cells that were still live at the end, or else of the others.
    pub fn cells(&self, lasting: bool) -> Result<Float64Array> {
        Ok(pairs(self.done()?.cells().filter(|&(_, lasts)| lasts == lasting).map(|(at, _)| at)))
    }

    /// How many cells differ at the end.
    pub fn count_changed(&self) -> Result<usize> {
        Ok(self.done()?.changed_cells()?.len())
    }

    /// The objects that those cells belong to, with the change or without it.
    pub fn changed_part(&self, with: bool) -> Result<RawBoard> {
        self.done()?.changed_part(with).map(RawBoard)
    }

    fn done(&self) -> Result<&Trail> {
        self.trail.as_ref().ok_or_else(|| Error::invalid("The trail is still being followed."))
    }
}

#[wasm_bindgen]
impl RawEditor {
    pub fn if_placed(&self, board: &RawBoard, alone: bool) -> Result<Option<RawBoard>> {
        Ok(self.0.if_placed(&board.0, alone)?.map(RawBoard))
    }
}

/// On the plane, around the origin, under the rule of `like`.
#[wasm_bindgen]
pub fn symmetric_soup(
    side: usize,
    symmetry: Ts<SoupSymmetry>,
    density: f64,
    seed: f64,
    like: &RawBoard,
) -> Result<RawBoard> {
    let make =
        if like.0.rule().is_hexagonal() { study::hexagonal_soup } else { study::symmetric_soup };
    let soup = make(side, from_js(symmetry)?, density, seed as u64)?;
    let start = -(side as i64 / 2);
    let pattern = Pattern::from_grid(&soup, Point::new(start, start))?;
    Board::holding(pattern, like.0.rule().clone()).map(RawBoard)
}
