//! How values cross the boundary. Records are typed objects; a lone cell comes as two whole `f64`s.

use js_sys::Uint8Array;
use num_bigint::{BigInt, BigUint};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::base::geometry::Point;
use crate::base::limits::{Limit, TEXT_BYTES};
use crate::base::memory::Buffer;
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

pub fn bigint(value: &impl std::fmt::Display) -> js_sys::BigInt {
    JsValue::bigint_from_str(&value.to_string()).unchecked_into()
}

pub fn integer(value: &js_sys::BigInt) -> BigInt {
    // Any bigint has decimal digits, so neither default is ever taken.
    let digits = value.to_string(10).map(String::from).unwrap_or_default();
    digits.parse().unwrap_or_default()
}

/// A negative count is zero.
pub fn count(value: &js_sys::BigInt) -> BigUint {
    integer(value).to_biguint().unwrap_or_default()
}

/// Reads UTF-8 through a [`Buffer`], since the generated glue would trap where memory is short.
pub fn with_text<T>(utf8: &Uint8Array, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    Limit::TextBytes.check(utf8.length() as usize <= TEXT_BYTES)?;
    let mut bytes = Buffer::filled(utf8.length() as usize, 0)?;
    utf8.copy_to(&mut bytes);
    read(as_text(&bytes)?)
}

pub fn strings(lines: &[String]) -> js_sys::Array {
    lines.iter().map(|line| JsValue::from_str(line)).collect()
}

pub fn pair(Point { x, y }: Point) -> Vec<u32> {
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
