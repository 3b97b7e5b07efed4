//! Bindings for independent fields.
//!
//! A game makes a field every turn and never frees it, and finalizers do not run inside its loop.
//! So a field does not stay in wasm memory: JavaScript takes its numbers out of a [`RawField`],
//! and hands them back as [`FieldData`] with each question.

use js_sys::{Float64Array, Int8Array, Int32Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::convert::pair;
use crate::Result;
use crate::gates::{self, Field, Goal, Lattice, Routes};
use crate::geometry::{Edges, Point};
use crate::layers::Layers;
use crate::memory::Buffer;

#[wasm_bindgen]
pub struct RawField(Field);

impl RawField {
    /// `goals` are triples of x, y and value.
    pub(super) fn of(
        layers: &Layers,
        edges: Edges,
        options: gates::Options,
        goals: Option<&[f64]>,
    ) -> Result<Self> {
        let mut listed = Buffer::new();
        for &[x, y, value] in goals.unwrap_or_default().as_chunks().0 {
            listed.push(Goal { at: Point::new(x as i64, y as i64), value })?;
        }
        Field::new(layers, edges, options, goals.map(|_| &*listed)).map(Self)
    }
}

#[wasm_bindgen]
impl RawField {
    /// Width, height, whether edges wrap, moves, and whether corners are cut.
    pub fn shape(&self) -> Uint32Array {
        let lattice = self.0.lattice();
        let shape = [
            lattice.width() as u32,
            lattice.height() as u32,
            (lattice.edges() == Edges::Wrap).into(),
            lattice.moves() as u32,
            lattice.cuts_corners().into(),
        ];
        shape[..].into()
    }

    pub fn values(&self) -> Float64Array {
        self.0.values().into()
    }

    pub fn weights(&self) -> Option<Uint8Array> {
        self.0.weights().map(Uint8Array::from)
    }
}

#[wasm_bindgen]
extern "C" {
    /// What the three methods of a [`RawField`] returned.
    #[wasm_bindgen(
        typescript_type = "{ shape: Uint32Array; values: Float64Array; weights: Uint8Array | undefined }"
    )]
    pub type FieldData;

    #[wasm_bindgen(method, getter)]
    fn shape(this: &FieldData) -> Uint32Array;

    #[wasm_bindgen(method, getter)]
    fn values(this: &FieldData) -> Float64Array;

    #[wasm_bindgen(method, getter)]
    fn weights(this: &FieldData) -> Option<Uint8Array>;
}

impl FieldData {
    fn lattice(&self) -> Result<Lattice> {
        let mut shape = [0; 5];
        self.shape().copy_to(&mut shape);
        let [width, height, wrap, moves, cut_corners] = shape;
        let edges = if wrap == 1 { Edges::Wrap } else { Edges::Dead };
        let moves = [gates::Moves::Four, gates::Moves::Eight, gates::Moves::Octile][moves as usize];
        let options = gates::Options { moves, cut_corners: cut_corners == 1, ..Default::default() };
        Lattice::new(width as usize, height as usize, edges, options)
    }

    /// For a question about one route, which reads few numbers: they stay where they are.
    fn follow<R>(&self, ask: impl FnOnce(&Routes) -> R) -> Result<R> {
        let (values, weights) = (self.values(), self.weights());
        Ok(ask(&Routes {
            lattice: self.lattice()?,
            value: &|cell| values.get_index(cell as u32),
            weight: &|cell| weights.as_ref().map_or(1, |weights| weights.get_index(cell as u32)),
        }))
    }

    /// For a question about every cell: a copy in wasm memory is faster to read.
    fn copy(&self) -> Result<Field> {
        let lattice = self.lattice()?;
        let mut values = Buffer::filled(lattice.cells(), 0.0)?;
        self.values().copy_to(&mut values);
        let mut weights = None;
        if let Some(theirs) = self.weights() {
            theirs.copy_to(weights.insert(Buffer::filled(lattice.cells(), 1)?));
        }
        Field::from_parts(lattice, values, weights)
    }
}

#[wasm_bindgen]
pub fn field_next(field: &FieldData, x: usize, y: usize) -> Result<Option<Vec<u32>>> {
    field.follow(|routes| routes.next(x, y).map(pair))
}

#[wasm_bindgen]
pub fn field_nearest(field: &FieldData, x: usize, y: usize) -> Result<Option<Vec<u32>>> {
    field.follow(|routes| routes.nearest(x, y).map(pair))
}

#[wasm_bindgen]
pub fn field_path(field: &FieldData, x: usize, y: usize) -> Result<Option<Uint32Array>> {
    let path = field.follow(|routes| routes.path(x, y))??;
    Ok(path.map(|path| path.as_flattened().into()))
}

#[wasm_bindgen]
pub fn field_flow(field: &FieldData) -> Result<Int8Array> {
    Ok(field.copy()?.follow(|routes| routes.flow())?.as_flattened().into())
}

#[wasm_bindgen]
pub fn field_regions(field: &FieldData) -> Result<Int32Array> {
    Ok(field.copy()?.follow(|routes| routes.regions())?[..].into())
}

#[wasm_bindgen]
pub fn field_flee(field: &FieldData, strength: f64) -> Result<RawField> {
    field.copy()?.flee(strength).map(RawField)
}
