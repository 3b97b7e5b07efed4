//! Identification and the census, as www/lib/identify.ts and www/lib/census.ts use them.

use js_sys::{BigInt, Float64Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert::{bigint, from_js, to_js};
use super::editor::RawEditor;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::Point;
use crate::board::Board;
use crate::cells::pattern::Pattern;
use crate::study::{
    self, CensusTaker, Identifier, Identity, ObjectKind, Obstacle, Portrait, Sitting,
};
use crate::study::{SoupSymmetry, Trail};

/// An [`Identity`], with the portrait of a pattern that repeats as it stands.
#[derive(Serialize, Tsify)]
#[serde(tag = "fate", rename_all = "camelCase")]
pub enum Finding {
    Dies { after: usize },
    Repeats { after: usize, period: usize, shift: Point, portrait: Option<Portrait> },
    Scatters { after: usize },
    Grows { after: usize, period: usize },
    TooLarge { after: usize },
    Meets { after: usize, meeting: f64 },
    Unknown { after: usize },
}

#[wasm_bindgen]
pub struct RawIdentifier {
    board: Board,
    identifier: Identifier,
    identity: Option<Identity>,
    sitting: Option<Sitting>,
}

#[wasm_bindgen]
impl RawIdentifier {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &RawBoard, limit: usize) -> Result<RawIdentifier> {
        let identifier = Identifier::new(&board.0, limit)?;
        Ok(Self { board: board.0.try_clone()?, identifier, identity: None, sitting: None })
    }

    /// Undefined until it is known.
    pub fn resume(&mut self, budget: f64) -> Result<Option<Ts<Finding>>> {
        let budget = &mut Budget::new(budget as u64);
        if self.identity.is_none() {
            self.identity = self.identifier.resume(budget)?;
        }
        let Some(identity) = self.identity else { return Ok(None) };
        let finding = match (identity, self.identifier.obstacle()) {
            (Identity::Repeats { after: 0, period, shift }, _) => {
                let sitting = match &mut self.sitting {
                    Some(sitting) => sitting,
                    none => none.insert(Sitting::new(&self.board, period, shift)?),
                };
                let Some(portrait) = sitting.resume(budget)? else { return Ok(None) };
                Finding::Repeats { after: 0, period, shift, portrait: Some(portrait) }
            }
            (Identity::Repeats { after, period, shift }, _) => {
                Finding::Repeats { after, period, shift, portrait: None }
            }
            (Identity::Dies { after }, _) => Finding::Dies { after },
            (Identity::Scatters { after }, _) => Finding::Scatters { after },
            (Identity::Grows { after, period }, _) => Finding::Grows { after, period },
            (Identity::Unknown { after }, Obstacle::Size) => Finding::TooLarge { after },
            (Identity::Unknown { after }, Obstacle::Meeting(meeting)) => {
                Finding::Meets { after, meeting: meeting as f64 }
            }
            (Identity::Unknown { after }, _) => Finding::Unknown { after },
        };
        to_js(&finding).map(Some)
    }

    /// The `x, y` pairs of an oscillator's cells that are always live, or else of those that change.
    pub fn cells(&self, always_live: bool) -> Float64Array {
        pairs(self.sitting.iter().flat_map(|sitting| sitting.cells(always_live)))
    }
}

fn pairs(cells: impl Iterator<Item = Point>) -> Float64Array {
    cells.flat_map(|at| [at.x as f64, at.y as f64]).collect::<Vec<_>>()[..].into()
}

#[derive(Serialize, Tsify)]
pub struct Tally {
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    generation: BigInt,
    kinds: Vec<ObjectKind>,
}

#[wasm_bindgen]
pub struct RawCensus(CensusTaker);

#[wasm_bindgen]
impl RawCensus {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &RawBoard, limit: usize) -> Result<RawCensus> {
        CensusTaker::new(&board.0, limit).map(Self)
    }

    /// Undefined until it is known.
    pub fn resume(&mut self, budget: f64) -> Result<Option<Ts<Tally>>> {
        let Some(census) = self.0.resume(&mut Budget::new(budget as u64))? else { return Ok(None) };
        to_js(&Tally { generation: bigint(&census.generation), kinds: census.kinds }).map(Some)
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
pub struct RawTrail(Trail);

#[wasm_bindgen]
impl RawTrail {
    #[wasm_bindgen(constructor)]
    pub fn new(without: &RawBoard, changed: &RawBoard, generations: usize) -> Result<RawTrail> {
        Trail::new(&without.0, &changed.0, generations).map(Self)
    }

    /// Says whether it is done.
    pub fn resume(&mut self, budget: f64) -> Result<bool> {
        self.0.resume(&mut Budget::new(budget as u64))
    }

    /// The `x, y` pairs of the cells that were still live at the end, or else of the others.
    pub fn cells(&self, lasting: bool) -> Float64Array {
        pairs(self.0.cells().filter(|&(_, lasts)| lasts == lasting).map(|(at, _)| at))
    }

    /// How many cells differ at the end.
    pub fn count_changed(&self) -> Result<usize> {
        Ok(self.0.changed_cells()?.len())
    }

    /// The objects that those cells belong to, with the change or without it.
    pub fn changed_part(&self, with: bool) -> Result<RawBoard> {
        self.0.changed_part(with).map(RawBoard)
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
