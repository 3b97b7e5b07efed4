//! What each format cannot hold. A board that passes reopens with the same future and notes, here
//! and, for Life's formats, in Golly and LifeViewer.

use super::options::Format;
use super::text::output::COMMENT_CHARS;
use super::text::reader::side_too_short;
use super::text::{self, quote};
use crate::cells::Cells;
use crate::cells::layers::Layers;
use crate::cells::topology::{Joins, Topology};
use crate::document::Document;
use crate::rule::Rule;
use crate::{Error, Result};

/// Fails with what would go wrong, and the formats in which it would not.
pub fn check(document: &Document, format: Format) -> Result<()> {
    let Some(objection) = objection(document, format) else { return Ok(()) };
    let others = [Format::Rle, Format::Json].into_iter();
    let instead = others.filter(|&other| self::objection(document, other).is_none());
    let instead = text::list(instead.map(|other| quote(other.name())), "or");
    let name = quote(format.name());
    Err(Error::lossy(format!("Saving as {name} {objection}. Save as {instead} instead."), "Save"))
}

/// The rest of a sentence that starts "Saving as …".
fn objection(document: &Document, format: Format) -> Option<String> {
    if format == Format::Json {
        return None;
    }
    let mut lost = lost_cells(&document.cells, format);
    lost.extend(lost_setting(document, format));
    if !lost.is_empty() {
        return Some(format!("would lose this board's {}", text::list(lost, "and")));
    }
    misread_elsewhere(document, format).map(|why| format!("would give a file that Golly {why}"))
}

fn lost_cells(cells: &Cells, format: Format) -> Vec<&'static str> {
    use Format::{Csv, Macrocell, Matrix, Maze, MovingAi, Rle, Tiled};
    let states = cells.has_states() && !matches!(format, Rle | Macrocell);
    let (live, layers) = match cells {
        Cells::Dense(layers) => (!layers.live.is_blank(), Some(layers)),
        Cells::Sparse(layers) => (!layers.is_empty(), None),
    };
    let has = |test: fn(&Layers) -> bool| layers.is_some_and(test);
    let (walls, gates) = (has(Layers::has_walls), has(Layers::has_gates));
    let is_numbers = matches!(format, Matrix | Csv);
    let size = match format {
        MovingAi | Tiled => false,
        Matrix => has(|layers| layers.height() == 0 && layers.width() > 0),
        _ => has(|layers| layers.rect().is_empty()),
    };
    // A matrix of zeros reads as dead cells.
    let only_gates = is_numbers && gates && has(is_all_gates);
    let lost = [
        ("states", states),
        (
            "live cells",
            live && (matches!(format, Maze | MovingAi) || is_numbers && (walls || gates)),
        ),
        ("walls", walls && format.is_for_patterns()),
        ("gates", gates && (format.is_for_patterns() || format == MovingAi) || only_gates),
        ("weights", format != Tiled && has(Layers::has_weights)),
        ("size", size),
    ];
    lost.into_iter().filter_map(|(name, is_lost)| is_lost.then_some(name)).collect()
}

fn is_all_gates(layers: &Layers) -> bool {
    let area = (layers.width() * layers.height()) as u64;
    layers.gates.as_ref().is_some_and(|gates| gates.count() == area)
}

fn lost_setting(document: &Document, format: Format) -> impl Iterator<Item = &'static str> {
    let Document { rule, topology, about, .. } = document;
    let names_rule = matches!(format, Format::Rle | Format::Macrocell);
    let edges = match format {
        _ if names_rule => false,
        Format::Life106 => *topology != Topology::PLANE,
        _ => topology.joins() != Joins::Dead,
    };
    let lost = [
        ("rule", if names_rule { !can_be_named(rule, format) } else { !rule.is_life() }),
        ("triangles' directions", names_rule && rule.has_odd_origin()),
        ("edges", edges),
        ("endless room to grow", !format.is_for_patterns() && !topology.is_bounded()),
        ("notes", !format.has_comments() && !about.annotations.notes.is_empty()),
        ("tour", !format.has_comments() && !about.annotations.tour.is_empty()),
    ];
    lost.into_iter().filter_map(|(name, is_lost)| is_lost.then_some(name))
}

/// Whether a rule file's name fits in a header, and leads back to the file.
fn can_be_named(rule: &Rule, format: Format) -> bool {
    let Some(source) = rule.source() else { return true };
    let name = rule.to_string();
    let fits =
        !name.is_empty() && name.len() <= 200 && !name.contains([':', ',', '=', '$', '!', '#']);
    // Golly never sees the file in a macrocell's comments, and would run its own rule of that name.
    let is_hidden =
        || Rule::parse(&name).is_ok() || text::lines(source).any(|line| line.len() > COMMENT_CHARS);
    fits && !(format == Format::Macrocell && is_hidden())
}

/// The rest of a sentence about Golly, if it would not run the file as the board runs here.
fn misread_elsewhere(document: &Document, format: Format) -> Option<&'static str> {
    let Document { rule, topology, .. } = document;
    let is_macrocell = format == Format::Macrocell;
    Some(if is_macrocell && rule.larger().is_some() {
        "refuses, as it has no macrocell for Larger than Life"
    } else if is_macrocell && rule.alternates() {
        "refuses, as it has no macrocell for B0 without S8"
    } else if is_macrocell && is_lopsided_map(rule) {
        "misreads, as it turns a macrocell's MAP rule upside down"
    } else if rule.larger().is_some() && !topology.joins().is_plain() {
        "refuses, as it runs Larger than Life on no twisted or shifted grid"
    } else if side_too_short(rule, (*topology).into()).is_some() {
        "runs on another grid, as it needs sides of at least twice the rule's range, and finite"
    } else {
        return None;
    })
}

fn is_lopsided_map(rule: &Rule) -> bool {
    let upside_down = |cells: u16| cells >> 6 | cells & 0o70 | (cells & 7) << 6;
    let is_lopsided = (0..512).any(|cells| rule.next(cells) != rule.next(upside_down(cells)));
    rule.is_plain() && is_lopsided && rule.to_string().starts_with("MAP")
}
