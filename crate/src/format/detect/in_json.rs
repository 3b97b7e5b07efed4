//! Matrices inside JSON of someone else's making, such as `{"title": "Tub", "life": [[…]]}`.

use super::pasted;
use crate::Result;
use crate::format::grids::matrix;
use crate::format::text::json::Value;

/// Keys of the files that have readers of their own.
const KNOWN: [&str; 6] = [
    "\"lifegate\"",
    "\"layers\"",
    "\"layerInstances\"",
    "\"__header__\"",
    "\"jsonVersion\"",
    "\"defs\"",
];

pub fn is_foreign(text: &str) -> bool {
    !KNOWN.iter().any(|key| text.contains(key))
}

/// Collects the arrays of rows, wherever they stand.
pub fn find_matrices<'a>(value: Value<'a>, found: &mut Vec<&'a str>) -> Result<()> {
    let Some(inside) = value.text.strip_prefix(['[', '{']).map(str::trim_start) else {
        return Ok(());
    };
    let first_cell = inside.strip_prefix('[').map(str::trim_start);
    let is_matrix = value.text.starts_with('[')
        && match first_cell {
            Some(cell) => !cell.starts_with(['[', '{', ']', '"']) || is_picture(value.text),
            None => inside.starts_with('"') && is_picture(value.text),
        };
    if is_matrix {
        found.push(value.text);
        return Ok(());
    }
    value.each(&mut |inner| find_matrices(inner, found))
}

/// Whether an array's strings are cells, and not words.
fn is_picture(array: &str) -> bool {
    let is_quoted_digits = || !array.contains(char::is_alphabetic) && matrix::is_likely(array);
    pasted::find_strings(array, None).is_some() || is_quoted_digits()
}
