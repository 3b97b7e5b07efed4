//! Bindings for single routes.

use std::cell::OnceCell;

use js_sys::Uint32Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::base::geometry::Point;
use crate::field::{self, CellCost, Route, Travel};
use crate::wasm::board::RawBoard;
use crate::wasm::convert::{from_js, to_js};

#[derive(Deserialize, Tsify)]
pub struct RouteRequest {
    from: (u32, u32),
    to: (u32, u32),
    travel: Travel,
}

fn point((x, y): (u32, u32)) -> Point {
    Point::new(x.into(), y.into())
}

#[derive(Serialize, Tsify)]
pub struct RawRoute {
    /// Pairs of x and y.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    cells: Uint32Array,
    cost: f64,
}

fn answer(route: Option<Route>) -> Result<Option<Ts<RawRoute>>> {
    let raw =
        |route: Route| RawRoute { cells: route.cells.as_flattened().into(), cost: route.cost };
    route.map(|route| to_js(&raw(route))).transpose()
}

#[wasm_bindgen]
impl RawBoard {
    pub fn route(&self, request: Ts<RouteRequest>) -> Result<Option<Ts<RawRoute>>> {
        let RouteRequest { from, to, travel } = from_js(request)?;
        answer(self.0.route(point(from), point(to), travel)?)
    }
}

#[wasm_bindgen]
extern "C" {
    /// A map that is read from JavaScript as the search goes.
    #[wasm_bindgen(
        typescript_type = "{ cost(x: number, y: number): number; isTaken(x: number, y: number): boolean }"
    )]
    pub type Ground;

    /// 0 is blocked.
    #[wasm_bindgen(method, catch)]
    fn cost(this: &Ground, x: usize, y: usize) -> std::result::Result<u8, JsValue>;

    /// Whether a live cell is in the way.
    #[wasm_bindgen(method, catch, js_name = isTaken)]
    fn is_taken(this: &Ground, x: usize, y: usize) -> std::result::Result<bool, JsValue>;
}

impl Ground {
    fn at(&self, x: usize, y: usize) -> std::result::Result<CellCost, JsValue> {
        let weight = self.cost(x, y)?;
        Ok(CellCost { weight, blocked: weight == 0 || self.is_taken(x, y)? })
    }
}

/// Borrows no board, so the caller's costs may call any of its methods. Throws what they throw.
#[wasm_bindgen]
pub fn route_over(
    ground: &Ground,
    width: usize,
    height: usize,
    edges: &str,
    request: Ts<RouteRequest>,
) -> std::result::Result<Option<Ts<RawRoute>>, JsValue> {
    // After a failure every cell is a wall, which soon ends the search.
    const WALL: CellCost = CellCost { weight: 1, blocked: true };
    let thrown = OnceCell::new();
    let cost = |x, y| match thrown.get() {
        Some(_) => WALL,
        None => ground.at(x, y).unwrap_or_else(|error| {
            thrown.get_or_init(|| error);
            WALL
        }),
    };
    let RouteRequest { from, to, travel } = from_js(request)?;
    let found =
        field::route_over((width, height), edges.parse()?, &cost, travel, point(from), point(to));
    match thrown.into_inner() {
        Some(error) => Err(error),
        None => Ok(answer(found?)?),
    }
}
