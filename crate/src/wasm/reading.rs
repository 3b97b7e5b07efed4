//! Boards from texts and from arrays of numbers. www/lib/reading.ts checks the options.

use js_sys::{Float64Array, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert;
use crate::Result;
use crate::board::Board;
use crate::format::{self, OpenOptions};
use crate::grid::BitGrid;
use crate::memory::Buffer;

#[wasm_bindgen]
pub fn open_text(utf8: &Uint8Array, options: Ts<OpenOptions>) -> Result<RawBoard> {
    let options = convert::from_js(options)?;
    let opened = convert::with_text(utf8, |text| format::open(text, &options))?;
    Board::from_opened(opened).map(RawBoard)
}

#[wasm_bindgen]
pub fn open_values(
    values: &Float64Array,
    width: f64,
    height: f64,
    options: Ts<OpenOptions>,
) -> Result<RawBoard> {
    let options = convert::from_js(options)?;
    let (width, height) = BitGrid::checked_size(width as u64, height as u64)?;
    let mut copy = Buffer::filled(values.length() as usize, 0.0)?;
    values.copy_to(&mut copy);
    Board::from_document(format::open_values(&copy, width, height, &options)?).map(RawBoard)
}

#[cfg(feature = "levels")]
#[wasm_bindgen]
pub fn survey_text(
    utf8: &Uint8Array,
    options: Ts<OpenOptions>,
) -> Result<Option<Ts<format::Survey>>> {
    let options = convert::from_js(options)?;
    let survey = convert::with_text(utf8, |text| format::survey(text, &options))?;
    survey.as_ref().map(convert::to_js).transpose()
}

#[cfg(feature = "levels")]
#[wasm_bindgen]
pub fn tileset_picture() -> Vec<u8> {
    format::TILESET_PICTURE.into()
}
