//! The files that a map names, among those that the caller supplied.

use serde_json::json;

use crate::format::options::ReadOptions;
use crate::format::text::quote;
use crate::{Error, Result};

/// A path's folders and file name, from the last.
fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.rsplit(['/', '\\']).take_while(|part| *part != "..").filter(|part| *part != ".")
}

/// The entry under this very path, or else under the longest that ends as it does.
pub fn find<'a>(options: &'a ReadOptions, path: &str) -> Option<&'a Option<String>> {
    let shared = |name: &str| {
        parts(name).zip(parts(path)).try_fold(0, |n, (a, b)| (a == b).then_some(n + 1))
    };
    let fitting = options.files.iter().filter_map(|(name, text)| {
        Some(((name == path, shared(name).filter(|&count| count > 0)?), text))
    });
    fitting.max_by_key(|&(fit, _)| fit).map(|(_, text)| text)
}

/// Reads the file, if it was supplied with a text. An error in it names it.
pub fn read<'a, T>(
    options: &'a ReadOptions,
    path: &str,
    read: impl FnOnce(&'a str) -> Result<T>,
) -> Result<Option<T>> {
    let Some(Some(text)) = find(options, path) else { return Ok(None) };
    let text = text.trim_start_matches('\u{feff}').trim();
    read(text).map(Some).map_err(|error| error.in_file(quote(path)))
}

/// `kind` is what the file is, and `needed` what is to be learnt from it.
pub fn missing(path: &str, kind: &str, needed: &str) -> Error {
    Error::invalid(format!("This map needs the {kind} \"{path:.200}\", which says {needed}."))
        .advising("Pass its text in files.")
        .with_missing_file(path)
}

pub fn missing_tileset(path: &str, needed: &str) -> Error {
    missing(path, "tileset", needed)
        .advising("If it has Tiled's defaults, null will do.")
        .offering("Assume Tiled's defaults", json!({ "files": { path: null } }))
}
