//! Numbers as files spell them. These differ from `str::parse` in what they accept.

use std::borrow::Cow;
use std::num::IntErrorKind;

use num_bigint::BigUint;

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads digits. A number too large for a `u64` becomes the largest, which passes no limit.
pub fn parse_whole(text: &str) -> Option<u64> {
    is_digits(text).then(|| text.parse().unwrap_or(u64::MAX))
}

/// Reads digits after an optional sign, saturating likewise.
pub fn parse_signed(text: &str) -> Option<i64> {
    let text = with_plain_minus(text);
    let is_number = || is_digits(text.trim_start_matches(['-', '+']));
    match text.parse::<i64>().map_err(|error| *error.kind()) {
        Ok(number) => Some(number.max(-i64::MAX)),
        Err(IntErrorKind::PosOverflow) if is_number() => Some(i64::MAX),
        Err(IntErrorKind::NegOverflow) if is_number() => Some(-i64::MAX),
        Err(_) => None,
    }
}

/// Reads `-1`, `0.`, `.5` or `2.1e+09`, but no words such as `NaN`.
pub fn parse_decimal(text: &str) -> Option<f64> {
    let ends_as_number = text.ends_with(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
    ends_as_number.then(|| with_plain_minus(text).parse().ok())?
}

/// Word processors turn a minus into U+2212 or an en dash.
fn with_plain_minus(text: &str) -> Cow<'_, str> {
    text.strip_prefix(['−', '–']).map_or(text.into(), |size| format!("-{size}").into())
}

/// Reads digits, unless they pass 2^`limit_log2`.
pub fn parse_big(digits: &str, limit_log2: u64) -> Option<BigUint> {
    // Reading is quadratic, and each digit adds more than a bit.
    if digits.trim_start_matches('0').len() as u64 > limit_log2 {
        return None;
    }
    digits.parse().ok().filter(|number| *number <= BigUint::from(1u32) << limit_log2)
}

/// The fewest places that read back as this number, with JavaScript's word for infinity.
pub fn spell_decimal(number: f64) -> String {
    number.to_string().replace("inf", "Infinity")
}
