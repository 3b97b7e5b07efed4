//! How values cross the boundary. Coordinates come as whole `f64`s, and big integers as hex.

use js_sys::Uint8Array;
use num_bigint::{BigInt, BigUint, Sign};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::format::Reading;
use crate::gates::{self, Moves};
use crate::geometry::{Edges, Point, Rect};
use crate::layers::Cell;
use crate::limits::{Limit, TEXT_BYTES};
use crate::memory::Buffer;
use crate::{Error, Result};

/// A typed value from JavaScript. One of the wrong shape is an error, and no trap.
pub fn from_js<T>(value: Ts<T>) -> Result<T>
where
    T: Tsify<JsType: Clone> + serde::de::DeserializeOwned,
{
    value.to_rust().map_err(|error| Error::invalid(error.to_string()))
}

pub fn to_js<T: Tsify + serde::Serialize>(value: &T) -> Result<Ts<T>> {
    Ts::from_rust(value).map_err(|error| Error::invalid(error.to_string()))
}

pub fn point(x: f64, y: f64) -> Point {
    Point::new(x as i64, y as i64)
}

/// From `[x, y, width, height]`.
pub fn rect(area: &[f64]) -> Rect {
    Rect::new(area[0] as i64, area[1] as i64, area[2] as i64, area[3] as i64)
}

pub fn edges(wrap: bool) -> Edges {
    if wrap { Edges::Wrap } else { Edges::Dead }
}

pub fn cell(code: i32) -> Cell {
    [Cell::Live, Cell::Wall, Cell::Gate]
        .into_iter()
        .find(|cell| *cell as i32 == code)
        .unwrap_or(Cell::Empty)
}

/// `moves` counts as in the library's `MOVES`.
pub fn options(
    moves: u8,
    live_blocks: bool,
    cut_corners: bool,
    limit: Option<f64>,
) -> gates::Options {
    let moves = match moves {
        0 => Moves::Four,
        1 => Moves::Eight,
        _ => Moves::Octile,
    };
    gates::Options { moves, live_blocks, cut_corners, limit }
}

pub fn reading(index: Option<u8>) -> Option<Reading> {
    index.map(|index| [Reading::Life, Reading::Rooms][usize::from(index)])
}

pub fn integer(hex: &str) -> BigInt {
    match hex.strip_prefix('-') {
        Some(digits) => -BigInt::from(count(digits)),
        None => count(hex).into(),
    }
}

// `BigUint`'s own conversions serve every radix, and so bring in long multiplication and division.
pub fn count(hex: &str) -> BigUint {
    let mut words = vec![0; hex.len().div_ceil(8)];
    for (place, digit) in hex.bytes().rev().enumerate() {
        words[place / 8] |= char::from(digit).to_digit(16).unwrap_or(0) << (place % 8 * 4);
    }
    BigUint::new(words)
}

pub fn hex(count: &BigUint) -> String {
    let mut hex = String::from("0");
    for word in count.iter_u32_digits().rev() {
        hex += &format!("{word:08x}");
    }
    hex
}

pub fn signed_hex(integer: &BigInt) -> String {
    format!("{}{}", if integer.sign() == Sign::Minus { "-" } else { "" }, hex(integer.magnitude()))
}

/// Reads UTF-8 through a [`Buffer`], since the generated glue would trap where memory is short.
pub fn with_text<T>(utf8: &Uint8Array, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    Limit::TextBytes.check(utf8.length() as usize <= TEXT_BYTES)?;
    let mut bytes = Buffer::filled(utf8.length() as usize, 0)?;
    utf8.copy_to(&mut bytes);
    read(as_text(&bytes)?)
}

pub fn string(utf8: &[u8]) -> Result<JsValue> {
    as_text(utf8).map(JsValue::from_str)
}

pub fn strings(lines: &[String]) -> js_sys::Array {
    lines.iter().map(|line| JsValue::from_str(line)).collect()
}

#[cfg(feature = "games")]
pub fn pair((x, y): (usize, usize)) -> Vec<u32> {
    vec![x as u32, y as u32]
}

fn as_text(utf8: &[u8]) -> Result<&str> {
    str::from_utf8(utf8).map_err(|_| Error::invalid("The text is not UTF-8."))
}

/// The address of memory that JavaScript is about to view.
///
/// Growing the memory would end the view, and getters allocate a little. So this first makes sure
/// that the heap has room to spare.
pub fn lend<T>(items: &[T]) -> usize {
    const HEADROOM: usize = 1 << 20;
    let mut spare = Vec::<u8>::new();
    let _ = spare.try_reserve_exact(HEADROOM);
    std::hint::black_box(&mut spare);
    items.as_ptr() as usize
}
