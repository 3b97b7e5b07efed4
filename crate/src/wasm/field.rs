//! Bindings for independent fields.
//!
//! A game makes a field every turn and never frees it, and finalizers do not run inside its loop.
//! So a field does not stay in wasm memory: JavaScript takes its [`FieldNumbers`], and hands them
//! back as [`FieldData`] with each question. Cells in the answers are indexes in row order.

mod regions;
mod route;

use js_sys::{Float64Array, Int8Array, Int32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert::{from_js, to_js};
use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory::Buffer;
use crate::cells::topology::Joins;
use crate::field::{Descent, Field, FillOptions, Goal, Lattice, Moves, Travel, UNPRICED};

/// Copies of a field's arrays, which JavaScript owns.
#[derive(Serialize, Tsify)]
pub struct FieldNumbers {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Float64Array")]
    values: Float64Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array | undefined")]
    weights: JsValue,
}

fn numbers_of(field: &Field) -> Result<Ts<FieldNumbers>> {
    let weights = field.weights().map(Uint8Array::from).into();
    to_js(&FieldNumbers { values: field.values().into(), weights })
}

/// Reads through a [`Buffer`], since the generated glue would trap where memory is short.
fn bytes_of(array: &Uint8Array) -> Result<Buffer<u8>> {
    let mut bytes = Buffer::filled(array.length() as usize, 0)?;
    array.copy_to(&mut bytes);
    Ok(bytes)
}

fn floats_of(array: &Float64Array) -> Result<Buffer<f64>> {
    let mut floats = Buffer::filled(array.length() as usize, 0.0)?;
    array.copy_to(&mut floats);
    Ok(floats)
}

fn goals_of(triples: &Float64Array) -> Result<Buffer<Goal>> {
    let mut goals = Buffer::new();
    for &[x, y, value] in floats_of(triples)?.as_chunks().0 {
        goals.push(Goal { at: Point::new(x as i64, y as i64), value })?;
    }
    Ok(goals)
}

#[wasm_bindgen]
impl RawBoard {
    /// There may be a goal on every cell, so they come packed: x, y and value for each.
    pub fn field(
        &self,
        travel: Ts<Travel>,
        costs: Option<Uint8Array>,
        goals: Option<Float64Array>,
    ) -> Result<Ts<FieldNumbers>> {
        let costs = costs.as_ref().map(bytes_of).transpose()?;
        let goals = goals.as_ref().map(goals_of).transpose()?;
        numbers_of(&self.0.field(from_js(travel)?, goals.as_deref(), costs.as_deref())?)
    }

    pub fn is_hexagonal(&self) -> bool {
        self.0.rule().is_hexagonal()
    }

    pub fn costs(&self) -> Result<Uint8Array> {
        Ok(self.0.costs()?[..].into())
    }

    pub fn set_costs(&mut self, costs: &Uint8Array) -> Result<()> {
        self.0.set_costs(&bytes_of(costs)?)
    }
}

/// [`Moves`], in the form that crosses without its text being copied.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum FieldMoves {
    Four = "four",
    Six = "six",
    Eight = "eight",
    Octile = "octile",
}

/// The commonest [`Joins`], in the same form.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum PlainEdges {
    Dead = "dead",
    Wrap = "wrap",
}

#[wasm_bindgen(typescript_custom_section)]
const FIELD_DATA: &str = "export interface FieldData extends FieldNumbers {
    width: number;
    height: number;
    edges: Joins;
    moves: Moves;
    cutCorners: boolean;
    mixed: boolean;
}";

// Getters in place of serde, since every unit asks for a step in every frame.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "FieldData")]
    pub type FieldData;

    #[wasm_bindgen(method, getter)]
    fn width(this: &FieldData) -> usize;

    #[wasm_bindgen(method, getter)]
    fn height(this: &FieldData) -> usize;

    #[wasm_bindgen(method, getter)]
    fn edges(this: &FieldData) -> PlainEdges;

    #[wasm_bindgen(method, getter, js_name = edges)]
    fn joins(this: &FieldData) -> String;

    #[wasm_bindgen(method, getter)]
    fn moves(this: &FieldData) -> FieldMoves;

    #[wasm_bindgen(method, getter, js_name = cutCorners)]
    fn cut_corners(this: &FieldData) -> bool;

    /// Whether the values are a mix of several fields'.
    #[wasm_bindgen(method, getter)]
    fn mixed(this: &FieldData) -> bool;

    #[wasm_bindgen(method, getter)]
    fn values(this: &FieldData) -> Float64Array;

    #[wasm_bindgen(method, getter)]
    fn weights(this: &FieldData) -> Option<Uint8Array>;
}

impl FieldData {
    fn lattice(&self) -> Result<Lattice> {
        let moves = match self.moves() {
            FieldMoves::Six => Moves::Six,
            FieldMoves::Eight => Moves::Eight,
            FieldMoves::Octile => Moves::Octile,
            _ => Moves::Four,
        };
        let joins = match self.edges() {
            PlainEdges::Dead => Joins::Dead,
            PlainEdges::Wrap => Joins::Torus,
            _ => self.joins().parse()?,
        };
        let options = FillOptions { cut_corners: self.cut_corners(), ..moves.into() };
        Lattice::new(self.width(), self.height(), joins, options)
    }

    /// For a question about one route, which reads few numbers: they stay where they are.
    fn follow<R>(&self, ask: impl FnOnce(&Descent) -> R) -> Result<R> {
        let (values, weights, mixed) = (self.values(), self.weights(), self.mixed());
        Ok(ask(&Descent {
            lattice: self.lattice()?,
            value: &|cell| values.get_index(cell as u32),
            weight: &|cell| match &weights {
                _ if mixed => UNPRICED,
                Some(weights) => weights.get_index(cell as u32),
                None => 1,
            },
        }))
    }

    /// For a question about every cell: a copy in wasm memory is faster to read.
    fn copy(&self) -> Result<Field> {
        let weights = self.weights().as_ref().map(bytes_of).transpose()?;
        Field::from_parts(self.lattice()?, floats_of(&self.values())?, weights, self.mixed())
    }
}

#[wasm_bindgen]
pub fn field_next(field: &FieldData, x: usize, y: usize) -> Result<Option<usize>> {
    field.follow(|descent| descent.next(x, y).map(|(x, y)| descent.lattice.cell(x, y)))
}

#[wasm_bindgen]
pub fn field_downhill(field: &FieldData, x: usize, y: usize) -> Result<Vec<usize>> {
    field.follow(|descent| {
        descent.downhill(x, y).into_iter().map(|(x, y)| descent.lattice.cell(x, y)).collect()
    })
}

#[wasm_bindgen]
pub fn field_nearest(field: &FieldData, x: usize, y: usize) -> Result<Option<usize>> {
    field.follow(|descent| descent.nearest(x, y).map(|(x, y)| descent.lattice.cell(x, y)))
}

/// Pairs of x and y.
#[wasm_bindgen]
pub fn field_path(field: &FieldData, x: usize, y: usize) -> Result<Option<Uint32Array>> {
    let path = field.follow(|descent| descent.path(x, y))??;
    Ok(path.map(|path| path.as_flattened().into()))
}

#[wasm_bindgen]
pub fn field_flow(field: &FieldData) -> Result<Int8Array> {
    Ok(field.copy()?.flow()?.as_flattened().into())
}

#[wasm_bindgen]
pub fn field_regions(field: &FieldData) -> Result<Int32Array> {
    Ok(field.copy()?.regions()?[..].into())
}

#[wasm_bindgen]
pub fn field_flee(field: &FieldData, strength: f64) -> Result<Ts<FieldNumbers>> {
    numbers_of(&field.copy()?.flee(strength)?)
}
