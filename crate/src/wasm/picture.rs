//! Pictures of a board and reports on its cells, as www/worker/render.ts uses them.

use js_sys::{BigInt, Float64Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert::{bigint, from_js, integer, point, to_js};
use super::editor::RawEditor;
use crate::Result;
use crate::base::geometry::BigPoint;
use crate::cells::shade;
use crate::render::{self, Picture, Style};

/// `columns` × `rows` texels from cell `(x, y)`, each `2 ** cellLog2` cells wide.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    x: BigInt,
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    y: BigInt,
    cell_log2: u32,
    columns: usize,
    rows: usize,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PictureRequest {
    viewport: Viewport,
    style: Style,
    /// Shows cell history, if the editor is recording it.
    history: bool,
    /// Shows the floating piece, or what the gesture under way would leave.
    #[tsify(optional)]
    hovering: Option<bool>,
}

/// One entry a texel; see crate/src/render. `inks` and `counts` are empty unless they are shown.
#[derive(Serialize, Tsify)]
pub struct Details {
    #[serde(with = "preserve")]
    marks: Uint8Array,
    #[serde(with = "preserve")]
    weights: Uint8Array,
    #[serde(with = "preserve")]
    arrows: Uint8Array,
    #[serde(with = "preserve")]
    crossed: Uint8Array,
    #[serde(with = "preserve")]
    distances: Float64Array,
    #[serde(with = "preserve")]
    inks: Uint32Array,
    #[serde(with = "preserve")]
    counts: Uint8Array,
}

/// What the history on show leaves out.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Coverage {
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    since: BigInt,
    gap: bool,
    too_large: bool,
}

/// All of a frame but its pixels.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Drawn {
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    generation: BigInt,
    details: Option<Details>,
    /// The largest distance, and the one at the far end of the heat map.
    farthest: f64,
    span: f64,
    /// The distances between the heat map's bands. With weights they are not evenly spaced.
    stops: Vec<f64>,
    coverage: Option<Coverage>,
    /// By state, as a canvas's pixels hold them.
    state_colours: Vec<u32>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct RawPicture(Picture);

#[wasm_bindgen]
impl RawPicture {
    #[wasm_bindgen(constructor)]
    pub fn new() -> RawPicture {
        Self::default()
    }

    pub fn draw(
        &mut self,
        board: &mut RawBoard,
        editor: &RawEditor,
        request: Ts<PictureRequest>,
    ) -> Result<Ts<Drawn>> {
        let request = from_js(request)?;
        let Viewport { x, y, cell_log2, columns, rows } = request.viewport;

        let corner = BigPoint { x: integer(&x), y: integer(&y) };
        let viewport = shade::Viewport { corner, cell_log2, columns, rows };
        let (style, past) = (request.style, editor.0.cell_history().filter(|_| request.history));
        self.0.draw(&mut board.0, &viewport, &style, past)?;
        if request.hovering == Some(true) {
            editor.0.show(&board.0, &mut self.0, &style)?;
        }
        to_js(&Drawn {
            generation: bigint(board.0.generation()),
            details: style.detailed.then(|| self.details()),
            farthest: self.0.scale().farthest,
            span: self.0.scale().span,
            stops: self.0.heat_stops().into(),
            state_colours: self.0.state_colours().into(),
            coverage: past.map(|past| past.coverage()).map(|it| Coverage {
                since: bigint(&it.since),
                gap: it.gap,
                too_large: it.too_large,
            }),
        })
    }

    /// Where the pixels of the last picture lie in wasm memory.
    pub fn pixels_address(&self) -> usize {
        self.0.pixels().as_ptr() as usize
    }

    fn details(&self) -> Details {
        let render::Details { marks, weights, arrows, crossed, distances } = self.0.details();
        Details {
            marks: marks[..].into(),
            weights: weights[..].into(),
            arrows: arrows[..].into(),
            crossed: crossed[..].into(),
            distances: distances[..].into(),
            inks: self.0.inks().into(),
            counts: self.0.counts().into(),
        }
    }
}

#[wasm_bindgen]
impl RawEditor {
    /// Starts or stops recording cell history.
    pub fn record_cell_history(&mut self, board: &RawBoard, on: bool) {
        self.0.record_cell_history(&board.0, on);
    }
}

#[wasm_bindgen]
impl RawBoard {
    pub fn live_neighbours(&self, x: f64, y: f64) -> Option<usize> {
        render::live_neighbours(&self.0, point(x, y))
    }

    /// Whether only the field's limit keeps this room from being reached.
    pub fn is_past_limit(&mut self, x: f64, y: f64) -> Result<bool> {
        let distances = self.0.distances()?;
        let (x, y) = distances.locate(point(x, y))?;
        Ok(distances.past_limit()?.is_some_and(|rooms| rooms.get(x, y)))
    }
}
