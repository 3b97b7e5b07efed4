//! Numbers to and from decimal. The standard routines for floats and big integers would add more
//! to the wasm than all the readers together.

use num_bigint::BigUint;

use super::text::split_digits;

/// The most decimal places that are read and written exactly: 10^19 fits in a `u64`.
const EXACT_PLACES: i64 = 19;

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && split_digits(text).1.is_empty()
}

/// Reads digits. A number too large for a `u64` becomes the largest, which passes no limit.
pub fn parse_whole(text: &str) -> Option<u64> {
    let append =
        |number: u64, digit: u8| number.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
    is_digits(text).then(|| text.bytes().fold(0, append))
}

/// Reads digits after an optional sign, saturating likewise.
pub fn parse_signed(text: &str) -> Option<i64> {
    let (negative, digits) = split_sign(text);
    let size = i64::try_from(parse_whole(digits)?).unwrap_or(i64::MAX);
    Some(if negative { -size } else { size })
}

/// Word processors turn a minus into U+2212 or an en dash.
fn split_sign(text: &str) -> (bool, &str) {
    let mut rest = text.chars();
    match rest.next() {
        Some('-' | '−' | '–') => (true, rest.as_str()),
        Some('+') => (false, rest.as_str()),
        _ => (false, text),
    }
}

/// Reads digits, unless they pass 2^`limit_log2`.
pub fn parse_big(digits: &str, limit_log2: u64) -> Option<BigUint> {
    // Lowest first, multiplied by ten for each digit.
    let mut words = vec![0u32; limit_log2 as usize / 32 + 1];
    for digit in digits.bytes().skip_while(|&digit| digit == b'0') {
        let mut carry = u64::from(digit - b'0');
        for word in &mut words {
            let sum = u64::from(*word) * 10 + carry;
            (*word, carry) = (sum as u32, sum >> 32);
        }
        if carry > 0 {
            return None;
        }
    }
    Some(BigUint::new(words)).filter(|number| *number <= BigUint::from(1u32) << limit_log2 as u32)
}

pub fn spell_big(number: &BigUint) -> String {
    // Lowest first, doubled once for each bit.
    let mut digits = vec![0u8];
    for bit in (0..number.bits()).rev() {
        let mut carry = u8::from(number.bit(bit));
        for digit in &mut digits {
            let sum = *digit * 2 + carry;
            (*digit, carry) = (sum % 10, sum / 10);
        }
        if carry > 0 {
            digits.push(carry);
        }
    }
    digits.iter().rev().map(|digit| char::from(b'0' + digit)).collect()
}

/// Reads `-1`, `0.`, `.5` or `2.1e+09`. Up to 19 digits and 19 places, it rounds correctly.
pub fn parse_decimal(text: &str) -> Option<f64> {
    let (negative, text) = split_sign(text);
    let (whole, rest) = split_digits(text);
    let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    let mut exponent = match rest.as_bytes() {
        _ if whole.is_empty() && fraction.is_empty() => return None,
        [] => 0,
        [b'e' | b'E', ..] => parse_signed(&rest[1..])?,
        _ => return None,
    };
    exponent = exponent.saturating_sub(fraction.len() as i64);
    let mut digits = 0u64;
    for digit in whole.bytes().chain(fraction.bytes()) {
        if digits < 10u64.pow(18) {
            digits = digits * 10 + u64::from(digit - b'0');
        } else {
            exponent = exponent.saturating_add(1);
        }
    }
    let size = scaled(digits, exponent.clamp(-400, 400));
    Some(if negative { -size } else { size })
}

/// `digits` × 10^`exponent`.
fn scaled(digits: u64, exponent: i64) -> f64 {
    if digits == 0 || !(-EXACT_PLACES..0).contains(&exponent) {
        let step = |size: f64, _| if exponent < 0 { size / 10.0 } else { size * 10.0 };
        return (0..exponent.abs()).fold(digits as f64, step);
    }
    // A quotient of 64 bits or more, whose last bit tells of any remainder, rounds as the true one.
    let shift = u128::from(digits).leading_zeros();
    let dividend = u128::from(digits) << shift;
    let divisor = u128::from(10u64.pow(-exponent as u32));
    let quotient = dividend / divisor;
    let inexact = quotient * divisor != dividend;
    (quotient | u128::from(inexact)) as f64 * f64::from_bits(u64::from(1023 - shift) << 52)
}

/// The fewest places that read back as this number. It is rounded to 19 places and cut at 2^64.
pub fn spell_decimal(number: f64) -> String {
    let sign = if number < 0.0 { "-" } else { "" };
    let size = number.abs();
    if !size.is_finite() {
        return format!("{sign}{}", if size.is_nan() { "NaN" } else { "Infinity" });
    }
    let whole = size as u64;
    let (mut digits, mut places) = (whole, 0);
    if size != size.trunc() {
        // The size is `mantissa` / 2^`shift`.
        let mantissa = u128::from(size.to_bits() & ((1 << 52) - 1) | 1 << 52);
        let shift = (1075 - (size.to_bits() >> 52)).min(127);
        while places < EXACT_PLACES && scaled(digits, -places) != size {
            places += 1;
            let product = mantissa * u128::from(10u64.pow(places as u32));
            digits = ((product + (1 << (shift - 1))) >> shift) as u64;
        }
    }
    let mut text = format!("{sign}{whole}{}", if places > 0 { "." } else { "" });
    for place in (0..places as u32).rev() {
        text.push(char::from(b'0' + (digits / 10u64.pow(place) % 10) as u8));
    }
    text
}
