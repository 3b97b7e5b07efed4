//! Identification and the census, as www/lib/identify.ts and www/lib/census.ts use them.

use js_sys::{BigInt, Float64Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert::{bigint, from_js, to_js};
use crate::Result;
use crate::board::Board;
use crate::budget::Budget;
use crate::geometry::Point;
use crate::study::{self, CensusTaker, Identifier, Identity, Kind, Obstacle, Portrait, Sitting};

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
        let cells = self.sitting.iter().flat_map(|sitting| sitting.cells(always_live));
        cells.flat_map(|at| [at.x as f64, at.y as f64]).collect::<Vec<_>>()[..].into()
    }
}

#[derive(Serialize, Tsify)]
pub struct Tally {
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    generation: BigInt,
    #[tsify(type = "ObjectKind[]")]
    kinds: Vec<Kind>,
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
