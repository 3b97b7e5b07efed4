//! From a document to a text.

use super::grids::{matrix, maze, moving_ai};
use super::options::Format;
use super::patterns::{life_1, macrocell, plaintext, rle, states};
use super::text::output::Output;
use super::text::reader::has_room_for;
use super::{json, levels, losses, script};
use crate::document::Document;
use crate::document::notes::Annotations;
use crate::rule::Suffix;
use crate::{Error, Result};

/// Writes text that reopens with the same future and the same notes, or fails. If `lossy`, it
/// writes as much of the board as the format can hold.
pub fn write(mut document: Document, format: Format, lossy: bool) -> Result<String> {
    if format.has_comments() && *document.about.annotations != Annotations::default() {
        let comments = script::comments_for(&document);
        if !lossy && !has_room_for(&document.about.name, &comments) {
            let reason =
                "These notes pass the limit of 4 MiB for comments. Save as \"json\" instead.";
            return Err(Error::lossy(reason, "Save"));
        }
        document.about.comments = comments.into();
    }
    // A board that is too large for the format is told so first, since no option would help.
    if !format.is_for_patterns() && format != Format::Json {
        document.spelled_frame()?;
    }
    if !lossy {
        losses::check(&document, format)?;
    }
    if format.is_for_patterns() && document.topology.tube().is_some() {
        let corner = Suffix::from(document.topology).corner();
        document.cells = document.cells.to_sparse(corner)?.into();
    }
    let mut output = Output::default();
    let (out, document) = (&mut output, &document);
    match format {
        Format::Rle if document.rule.is_plain() => rle::write(out, document),
        Format::Rle => states::write_rle(out, document),
        Format::Macrocell if document.rule.is_plain() => macrocell::write(out, document),
        Format::Macrocell => states::write_macrocell(out, document),
        Format::Cells => plaintext::write(out, document),
        Format::Life106 => life_1::write(out, document),
        Format::Matrix => document.spelled_out(out, matrix::write_nested),
        Format::Csv => document.spelled_out(out, matrix::write_csv),
        Format::Maze => document.spelled_out(out, maze::write),
        Format::MovingAi => document.spelled_out(out, moving_ai::write),
        Format::Tiled => document.spelled_out(out, levels::write),
        Format::Json => json::write(out, document),
    }?;
    Ok(output.into_text())
}
