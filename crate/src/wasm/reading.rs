//! Boards from texts and from arrays of numbers. www/lib/reading.ts checks the options.

use js_sys::{Float64Array, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert;
use crate::Result;
use crate::base::memory::Buffer;
use crate::board::Board;
use crate::cells::bit_grid::BitGrid;
use crate::format::{self, ReadOptions};

#[wasm_bindgen]
pub fn open_text(utf8: &Uint8Array, options: Ts<ReadOptions>) -> Result<RawBoard> {
    let options = convert::from_js(options)?;
    convert::with_text(utf8, |text| Board::parse(text, &options)).map(RawBoard)
}

#[wasm_bindgen]
pub fn open_values(
    values: &Float64Array,
    width: f64,
    height: f64,
    options: Ts<ReadOptions>,
) -> Result<RawBoard> {
    let options = convert::from_js(options)?;
    let (width, height) = BitGrid::checked_size(width as u64, height as u64)?;
    let mut copy = Buffer::filled(values.length() as usize, 0.0)?;
    values.copy_to(&mut copy);
    Board::from_values(&copy, width, height, &options).map(RawBoard)
}

#[wasm_bindgen]
pub fn survey_text(
    utf8: &Uint8Array,
    options: Ts<ReadOptions>,
) -> Result<Option<Ts<format::Survey>>> {
    let options = convert::from_js(options)?;
    let survey = convert::with_text(utf8, |text| format::survey(text, &options))?;
    survey.as_ref().map(convert::to_js).transpose()
}

#[wasm_bindgen]
pub fn tileset_picture() -> Vec<u8> {
    format::TILESET_PICTURE.into()
}
