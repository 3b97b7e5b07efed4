//! Viewports, as www/engine/frame.ts uses them.

use js_sys::{Float64Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert::integer;
use super::editor::RawEditor;
use crate::Result;
use crate::geometry::BigPoint;
use crate::view::{Palette, Picture, Shading, Style, Viewport};

#[wasm_bindgen]
pub struct RawPicture {
    pub(super) picture: Picture,
    pub(super) style: Style,
}

#[wasm_bindgen]
impl RawPicture {
    #[wasm_bindgen(constructor)]
    pub fn new() -> RawPicture {
        Self { picture: Picture::default(), style: Style::default() }
    }

    /// `colours` are the palette's, in the order of its fields.
    pub fn set_style(
        &mut self,
        colours: &[u32],
        shading: usize,
        wavefront: f64,
        trail: bool,
        detailed: bool,
    ) {
        let mut colours = colours.iter().copied();
        let mut next = || colours.next().unwrap_or_default();
        let [board, live, wall, gate, accent, mud] = std::array::from_fn(|_| next());
        let (heat, regions) = (std::array::from_fn(|_| next()), std::array::from_fn(|_| next()));
        let palette = Palette { board, live, wall, gate, accent, mud, heat, regions };
        let shading = [Shading::Plain, Shading::Heat, Shading::Regions][shading];
        self.style = Style { palette, shading, wavefront, trail, detailed };
    }

    pub fn draw(
        &mut self,
        board: &mut RawBoard,
        x: &js_sys::BigInt,
        y: &js_sys::BigInt,
        cell_log2: u32,
        columns: usize,
        rows: usize,
    ) -> Result<()> {
        let corner = BigPoint { x: integer(x), y: integer(y) };
        self.picture.draw(&mut board.0, &Viewport { corner, cell_log2, columns, rows }, &self.style)
    }

    /// Shows the editor's floating piece or unfinished shape over what was last drawn.
    pub fn hover(&mut self, editor: &RawEditor, board: &RawBoard) -> Result<()> {
        editor.0.show(&board.0, &mut self.picture, &self.style)
    }

    pub fn pixels_address(&self) -> usize {
        self.picture.pixels().as_ptr() as usize
    }

    pub fn span(&self) -> f64 {
        self.picture.scale().span
    }

    pub fn farthest(&self) -> f64 {
        self.picture.scale().farthest
    }

    pub fn marks(&self) -> Uint8Array {
        self.picture.details().marks[..].into()
    }

    pub fn weights(&self) -> Uint8Array {
        self.picture.details().weights[..].into()
    }

    pub fn arrows(&self) -> Uint8Array {
        self.picture.details().arrows[..].into()
    }

    pub fn distances(&self) -> Float64Array {
        self.picture.details().distances[..].into()
    }
}
