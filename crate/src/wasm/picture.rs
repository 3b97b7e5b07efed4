//! Pictures of a board and reports on its cells, as www/worker/render.ts uses them.

use js_sys::{BigInt, Float64Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert::{bigint, from_js, integer, point, to_js};
use super::editor::RawEditor;
use crate::geometry::BigPoint;
use crate::view::{self, Extras, Picture, Shading, Style, Tones};
use crate::{Error, Result};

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

/// Colours as a canvas's pixels hold them.
#[derive(Deserialize, Tsify)]
pub struct Palette {
    board: u32,
    live: u32,
    wall: u32,
    gate: u32,
    accent: u32,
    mud: u32,
    young: u32,
    old: u32,
    trail: u32,
    envelope: u32,
    #[tsify(type = "number[]")]
    heat: [u32; 5],
    #[tsify(type = "number[]")]
    regions: [u32; 7],
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PictureRequest {
    viewport: Viewport,
    palette: Palette,
    shading: Shading,
    /// Only rooms this near to a gate are shown as reached.
    wavefront: f64,
    /// Whether cells are large enough to be drawn as shapes.
    detailed: bool,
    /// Whether they are too small to make out.
    from_afar: bool,
    /// Shows cell history, if the editor is recording it.
    history: bool,
    counts: bool,
    /// Shows the floating piece, or what the gesture under way would leave.
    #[tsify(optional)]
    hovering: Option<bool>,
}

/// One entry a texel; see crate/src/view. `inks` and `counts` are empty unless they are shown.
#[derive(Serialize, Tsify)]
pub struct Details {
    #[serde(with = "preserve")]
    marks: Uint8Array,
    #[serde(with = "preserve")]
    weights: Uint8Array,
    #[serde(with = "preserve")]
    arrows: Uint8Array,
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
        let PictureRequest { shading, wavefront, detailed, from_afar, counts, .. } = request;
        let Palette { board: ground, live, wall, gate, accent, mud, heat, regions, .. } =
            request.palette;
        let Palette { young, old, trail, envelope, .. } = request.palette;
        let Viewport { x, y, cell_log2, columns, rows } = request.viewport;

        let corner = BigPoint { x: integer(&x), y: integer(&y) };
        let viewport = view::Viewport { corner, cell_log2, columns, rows };
        let palette = view::Palette { board: ground, live, wall, gate, accent, mud, heat, regions };
        let style = Style { palette, shading, wavefront, trail: false, detailed };
        let past = editor.0.past().filter(|_| request.history);
        let extras =
            Extras { past, tones: Tones { young, old, trail, envelope }, from_afar, counts };
        self.0.draw_with(&mut board.0, &viewport, &style, &extras)?;
        if request.hovering == Some(true) {
            editor.0.show(&board.0, &mut self.0, &style)?;
        }
        to_js(&Drawn {
            generation: bigint(board.0.generation()),
            details: detailed.then(|| self.details()),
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
        let view::Details { marks, weights, arrows, distances } = self.0.details();
        Details {
            marks: marks[..].into(),
            weights: weights[..].into(),
            arrows: arrows[..].into(),
            distances: distances[..].into(),
            inks: self.0.inks().into(),
            counts: self.0.counts().into(),
        }
    }
}

#[wasm_bindgen]
impl RawEditor {
    /// Starts or stops recording cell history.
    pub fn record_past(&mut self, board: &RawBoard, on: bool) -> Result<()> {
        if on && !cfg!(feature = "history") {
            return Err(Error::lacking("record cell history"));
        }
        self.0.record_past(&board.0, on);
        Ok(())
    }
}

#[wasm_bindgen]
impl RawBoard {
    pub fn live_neighbours(&self, x: f64, y: f64) -> Option<usize> {
        view::live_neighbours(&self.0, point(x, y))
    }

    /// Whether only the field's limit keeps this room from being reached.
    pub fn is_past_limit(&mut self, x: f64, y: f64) -> Result<bool> {
        let board = self.0.with_field()?;
        let (x, y) = board.locate(point(x, y))?;
        Ok(board.field().past_limit(board.layers())?.is_some_and(|rooms| rooms.get(x, y)))
    }
}
