//! Turns a matrix's tokens into numbers, and keeps its rows the same length.

use std::fmt::Display;

use crate::format::legend::INFINITE;
use crate::format::text::number::parse_decimal;
use crate::format::text::reader::Reader;
use crate::format::text::{after_label, quote, trim};
use crate::{Error, ErrorCode, Result};

const INFINITIES: &[&str] = &[
    "inf",
    "infinity",
    "∞",
    "Integer.MAX_VALUE",
    "Int.MAX_VALUE",
    "int.MaxValue",
    "Int32.MaxValue",
    "Number.MAX_SAFE_INTEGER",
    "Number.POSITIVE_INFINITY",
    "2**31-1",
    "INT_MAX",
    "i32::MAX",
    "math.inf",
    "math.MaxInt32",
    "np.inf",
    "numpy.inf",
    "sys.maxsize",
];

/// Calls that only wrap a value: Python's `float('inf')`, and numpy's `np.int64(1)`.
const WRAPPERS: [&str; 4] = ["float(", "np.float64(", "np.int32(", "np.int64("];

/// Takes a number and its token. An error that is `Invalid` quotes the token and says what is wrong.
pub type Keep<'a> = dyn FnMut(f64, &str) -> Result<()> + 'a;

/// What the text alone does not tell about a matrix with a row on each line.
#[derive(Clone, Copy)]
pub struct Layout {
    /// Whether a row such as `1191` is a digit for each cell, as in a game's grid.
    pub takes_any_digit: bool,
    /// Whether a first row or column that could be cells or a heading is a heading.
    pub has_headings: bool,
}

pub struct Table<'a, 't, 'k> {
    pub input: &'a mut Reader<'t>,
    pub layout: Layout,
    keep: &'a mut Keep<'k>,
    width: usize,
    /// Rows ended so far.
    rows: usize,
    /// Cells so far in the current row.
    cells: usize,
    /// Whether an empty cell has been passed, which is harmless only at the end of a row.
    gap: bool,
}

impl<'a, 't, 'k> Table<'a, 't, 'k> {
    pub fn new(input: &'a mut Reader<'t>, layout: Layout, keep: &'a mut Keep<'k>) -> Self {
        Self { input, layout, keep, width: 0, rows: 0, cells: 0, gap: false }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.rows)
    }

    pub fn cell(&mut self, token: &str) -> Result<()> {
        if token.is_empty() {
            self.gap = true;
            return Ok(());
        }
        if self.gap {
            return Err(
                self.fault(token, format_args!("has an empty cell before {}", quote(token)))
            );
        }
        let Some(number) = value(token) else {
            let reason = format_args!("holds {}, which is not a number or INF", quote(token));
            return Err(self.fault(token, reason));
        };
        self.cells += 1;
        (self.keep)(number, token).map_err(|error| match error.code() {
            ErrorCode::Invalid => self.fault(token, format_args!("holds {error}")),
            _ => self.input.locate(token, error),
        })
    }

    pub fn end_row(&mut self, row: &str) -> Result<()> {
        if self.rows > 0 && self.cells != self.width {
            let reason =
                format_args!("has a length of {}, but the first has {}", self.cells, self.width);
            return Err(self.fault(row, reason));
        }
        self.width = std::mem::take(&mut self.cells);
        self.rows += 1;
        self.gap = false;
        Ok(())
    }

    pub fn fault(&self, at: &str, reason: impl Display) -> Error {
        self.input.fault(at, format_args!("The matrix's row {} {reason}.", self.rows + 1))
    }
}

pub fn value(token: &str) -> Option<f64> {
    if let &[digit @ b'0'..=b'9'] = token.as_bytes() {
        return Some((digit - b'0').into());
    }
    let number = parse_decimal(token).or_else(|| {
        let token = unquoted(token);
        let wrapped = |wrapper| after_label(token, wrapper)?.strip_suffix(')').map(unquoted);
        let token = WRAPPERS.into_iter().find_map(wrapped).unwrap_or(token);
        parse_decimal(token).or_else(|| spelled_value(token))
    });
    number.map(|number| number.min(INFINITE))
}

fn spelled_value(token: &str) -> Option<f64> {
    let is = |name: &&str| name.eq_ignore_ascii_case(token);
    // Spreadsheets group INF's digits, or round it, with their language's marks.
    let is_mark = |c: &char| matches!(c, ',' | '.' | '\'' | '’') || c.is_whitespace();
    let is_grouped = token.chars().filter(|c| !is_mark(c)).eq("2147483647".chars());
    let is_rounded = token.starts_with("2,1") && token.ends_with("E+09");
    if INFINITIES.iter().any(is) || is_grouped || is_rounded {
        return Some(INFINITE);
    }
    ["false", "true"].iter().position(is).map(|truth| truth as f64)
}

/// Whether the token starts as a number does, even if it is none.
pub fn is_numeric(token: &str) -> bool {
    matches!(unquoted(token).as_bytes(), [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..])
}

/// The token without the straight or curly quotes around it.
pub fn unquoted(token: &str) -> &str {
    let is_quote = |c| matches!(c, Some('"' | '\'' | '“' | '”' | '‘' | '’'));
    let mut inside = token.chars();
    if is_quote(inside.next()) && is_quote(inside.next_back()) {
        trim(inside.as_str())
    } else {
        token
    }
}
