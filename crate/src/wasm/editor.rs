//! The editor, as www/worker/session.ts uses it.

use js_sys::BigInt;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert::{bigint, count, from_js, to_js};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::geometry::Rect;
use crate::cells::topology::{Joins, Tube};
use crate::document::Document;
use crate::editor::{Command, Editor, Marquee, Outcome, Setup, Size};
use crate::field;
use crate::format::{self, Format};

/// What changes as a board runs.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Progress {
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    generation: BigInt,
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    population: BigInt,
    /// The timeline runs from the last edit to the furthest generation seen since.
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    origin: BigInt,
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    furthest: BigInt,
    /// New whenever an edit starts another timeline. A cancelled gesture brings the old one back.
    timeline: u32,
    can_undo: bool,
    can_redo: bool,
    /// Whether a gesture is under way.
    pressed: bool,
    selection: Option<Marquee>,
}

/// What only a command changes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Settings {
    /// New for each board that replaces another. Undo brings back the old one's.
    serial: u32,
    /// Null on the plane and on a tube, as the edges are.
    size: Option<Size>,
    edges: Option<Joins>,
    tube: Option<Tube>,
    rule: String,
    state_count: usize,
    /// Whether the rule is for a grid of hexagons, on which NE and SW are no neighbours.
    hexagonal: bool,
    name: String,
    /// Null while the distance field is off.
    fill: Option<field::FillOptions>,
    has_gates: bool,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct RawEditor(pub(super) Editor);

#[wasm_bindgen]
impl RawEditor {
    #[wasm_bindgen(constructor)]
    pub fn new() -> RawEditor {
        Self::default()
    }

    pub fn apply(&mut self, board: &mut RawBoard, command: Ts<Command>) -> Result<Ts<Outcome>> {
        to_js(&self.0.apply(&mut board.0, from_js(command)?)?)
    }

    pub fn open(&mut self, board: &mut RawBoard, new: RawBoard, origin: Option<RawBoard>) {
        self.0.open(&mut board.0, new.0, origin.as_ref().map(|origin| &origin.0));
    }

    /// `budget` is about the nanoseconds that this slice may take.
    pub fn seek(
        &mut self,
        board: &mut RawBoard,
        target: &BigInt,
        begins: bool,
        budget: f64,
    ) -> Result<Ts<Outcome>> {
        let budget = &mut Budget::new(budget as u64);
        to_js(&self.0.seek(&mut board.0, &count(target), begins, budget)?)
    }

    pub fn copy(&self, board: &RawBoard, only_life: bool) -> Result<Option<RawBoard>> {
        Ok(self.0.copy(&board.0, only_life)?.map(RawBoard))
    }

    pub fn float(
        &mut self,
        source: &RawBoard,
        at: Ts<crate::base::geometry::Point>,
    ) -> Result<Ts<Outcome>> {
        to_js(&self.0.float(&source.0, from_js(at)?)?)
    }

    /// The timeline's start as `json`, if the board has run on from there.
    pub fn save_origin(&self, board: &RawBoard) -> Result<Option<String>> {
        let origin = self.0.history().origin().filter(|it| it.generation < *board.0.generation());
        let Some(mut origin) = origin.map(Document::try_clone).transpose()? else {
            return Ok(None);
        };
        // Going back to it keeps the board's own notes.
        origin.about.annotations = Default::default();
        format::write(origin, Format::Json, false).map(Some)
    }

    pub fn progress(&self, board: &RawBoard) -> Result<Ts<Progress>> {
        let board = &board.0;
        let editor = &self.0;
        to_js(&Progress {
            generation: bigint(board.generation()),
            population: bigint(&board.population()),
            origin: bigint(editor.origin(board)),
            furthest: bigint(editor.furthest(board)),
            timeline: editor.history().timeline_id(),
            can_undo: editor.history().can_undo(),
            can_redo: editor.history().can_redo(),
            pressed: editor.is_pressed(),
            selection: editor.marquee(board),
        })
    }

    pub fn settings(&self, board: &RawBoard) -> Result<Ts<Settings>> {
        let whole = board.layers().ok().map(|layers| layers.rect());
        to_js(&Settings {
            serial: self.0.history().serial,
            size: whole.map(|Rect { width, height, .. }| Size { width, height }),
            edges: whole.map(|_| board.0.topology().joins()),
            tube: board.0.topology().tube(),
            rule: board.0.rule().to_string(),
            state_count: board.0.rule().state_count(),
            hexagonal: board.0.rule().is_hexagonal(),
            name: board.0.name().into(),
            fill: board.0.about.field,
            has_gates: board.0.has_gates(),
        })
    }
}

#[wasm_bindgen]
impl RawBoard {
    pub fn rebased(&self, before: &RawBoard, after: &RawBoard) -> Result<Option<RawBoard>> {
        Ok(self.0.rebased(&before.0, &after.0)?.map(RawBoard))
    }

    pub fn arrange(&mut self, setup: Ts<Setup>) -> Result<()> {
        from_js(setup)?.arrange(&mut self.0)
    }
}
