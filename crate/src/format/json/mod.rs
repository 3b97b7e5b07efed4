//! Lifegate's own format, which holds everything. Links and autosaves are made of it, so what has
//! a default is left out, and keys that mean nothing here are ignored.

mod cells;
mod grid;
mod notes;
mod states;
mod weights;

use super::text::json::{Object, Value, write_member};
use super::text::number::spell_decimal;
use super::text::output::Output;
use super::text::reader::Reader;
use crate::Result;
use crate::base::geometry::Point;
use crate::cells::Cells;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::Layers;
use crate::cells::pattern::Pattern;
use crate::cells::topology::{Joins, Topology};
use crate::document::Document;
use crate::field::{FillOptions, Moves};

/// The latest. A board is written in the first version that can hold it.
const VERSION: u64 = 2;

const MOVES: [Moves; 4] = [Moves::Four, Moves::Six, Moves::Eight, Moves::Octile];
const MOVE_NAMES: [&str; 4] = ["\"four\"", "\"six\"", "\"eight\"", "\"octile\""];

pub fn read(input: &mut Reader, root: &Object) -> Result<Cells> {
    let version = root.require("lifegate")?;
    match version.whole()? {
        1..=VERSION => {}
        0 => return Err(version.expected("a version")),
        newer => {
            return Err(version.fault(format_args!(
                "This board is in version {newer} of Lifegate's format, which is newer than the \
                 version {VERSION} known here. Update Lifegate to open it."
            )));
        }
    }
    read_about(input, root)?;
    match notes::read(root) {
        Ok(annotations) => input.document.about.annotations = annotations.into(),
        Err(error) => input.lose(format!("The board's notes and tour cannot be read. {error}"))?,
    }
    input.document.about.field = root.get("field").map(read_field).transpose()?;
    let is_bounded = root.get("width").or(root.get("height")).is_some();
    let (mut content, topology) =
        if is_bounded { read_bounded(input, root) } else { read_plane(input, root) }?;
    if !input.document.rule.is_plain() {
        states::read_digits(input, root, &mut content)?;
    }
    // Not before, or runs beyond the grid would be dropped and not refused.
    input.topology = topology;
    grid::check_tube(input, root, &content)?;
    Ok(content)
}

fn read_plane(input: &mut Reader, root: &Object) -> Result<(Cells, Topology)> {
    let bounded_only = ["edges", "walls", "gates", "weights"].iter().find_map(|key| root.get(key));
    if let Some(value) = bounded_only {
        return Err(value.fault("Edges, walls, gates and weights need a \"width\" and \"height\"."));
    }
    let coordinate = |key| root.get(key).map_or(Ok(0), Value::signed);
    let corner = Point::new(coordinate("x")?, coordinate("y")?);
    let live = root.get("live").map(|live| cells::read(input, live, corner)).transpose()?;
    Ok((live.unwrap_or_default().into(), grid::read_tube(root)?))
}

fn read_about(input: &mut Reader, root: &Object) -> Result<()> {
    if let Some(name) = root.get("name") {
        input.name(&name.string()?);
    }
    if let Some(comments) = root.get("comments") {
        comments.items(&mut |comment| comment.string().map(|comment| input.comment(&comment)))?;
    }
    if let Some(rule) = root.get("rule") {
        let file = root.get("ruleFile").filter(|_| !root.has("lifegate", "1"));
        let parsed = input.rule_files.rule(&file.unwrap_or(rule).string()?);
        let parsed = parsed.map_err(|error| input.locate(rule.text, error))?;
        input.document.rule = parsed.with_odd_origin(root.has("oddOrigin", "true"));
    }
    match root.get("generation") {
        Some(digits) if digits.is_string() => input.set_generation(&digits.string()?),
        Some(number) => input.set_generation(number.text),
        None => Ok(()),
    }
}

fn read_field(field: Value) -> Result<FillOptions> {
    let field = field.object()?;
    let choice = |key, choices| field.get(key).map_or(Ok(0), |value| value.choice(choices));
    Ok(FillOptions {
        moves: field.get("moves").map(|it| it.choice(&MOVE_NAMES)).transpose()?.map(|it| MOVES[it]),
        live_blocks: choice("live", &["\"block\"", "\"pass\""])? == 0,
        cut_corners: field.get("cutCorners").map_or(Ok(false), Value::boolean)?,
        limit: field.get("limit").map(Value::size).transpose()?.and_then(effective),
    })
}

/// No step costs less than 1 and no distance reaches 2^31. Between those, decimals are exact.
fn effective(limit: f64) -> Option<f64> {
    (limit < 2_147_483_648.0).then_some(if limit < 1.0 { 0.0 } else { limit })
}

fn read_bounded(input: &mut Reader, root: &Object) -> Result<(Cells, Topology)> {
    let (width, height) = (root.require("width")?.whole()?, root.require("height")?.whole()?);
    let (width, height) = BitGrid::checked_size(width, height)?;
    let topology = grid::read_edges(root, width, height)?;
    let mut layers = Layers::new(width, height)?;
    for key in ["live", "walls", "gates"] {
        let Some(value) = root.get(key) else { continue };
        let pattern = cells::read(input, value, Point::default())?;
        let grid = pattern.to_grid(layers.rect())?;
        if pattern.population() != grid.count().into() {
            let message = format_args!("\"{key}\" reaches beyond the {width}×{height} board.");
            return Err(value.fault(message));
        }
        if key == "walls" && !input.document.rule.is_plain() {
            // Release 1.0.0 could save a state under a wall. The wall clears it.
            layers.live.blit(&grid, Point::default(), |live, walls| live & !walls);
        }
        let overlaps =
            |other: &BitGrid| grid.words().iter().zip(other.words()).any(|(a, b)| a & b != 0);
        if overlaps(&layers.live) || layers.walls.as_ref().is_some_and(overlaps) {
            return Err(
                value.fault("A cell is in more than one of \"live\", \"walls\" and \"gates\".")
            );
        }
        match key {
            "live" => layers.live = grid,
            "walls" => layers.walls = Some(grid),
            _ => layers.gates = Some(grid),
        }
    }
    if let Some(value) = root.get("weights") {
        weights::read(value, layers.weights_mut()?)?;
    }
    Ok((layers.into(), topology))
}

pub fn write(out: &mut Output, document: &Document) -> Result<()> {
    let topology = document.topology;
    write!(out, "{{\"lifegate\":{}", if needs_version_2(document) { 2 } else { 1 })?;
    write_about(out, document)?;
    notes::write(out, &document.about.annotations)?;
    if let Some(field) = document.about.field {
        write_field(out, field)?;
    }
    match &document.cells {
        Cells::Dense(layers) => write_bounded(out, layers, topology.joins())?,
        Cells::Sparse(layers) => {
            let corner = cells::write(out, "live", &layers.live, None)?;
            if corner != Point::default() {
                write!(out, ",\"x\":{},\"y\":{}", corner.x, corner.y)?;
            }
        }
    }
    grid::write_tube(out, topology)?;
    if !document.rule.is_plain() {
        states::write(out, document)?;
    }
    out.push("}")
}

fn needs_version_2(document: &Document) -> bool {
    let rule = &document.rule;
    !rule.is_plain()
        || rule.next(0)
        || document.topology.tube().is_some()
        || !document.topology.joins().is_plain()
}

fn write_about(out: &mut Output, document: &Document) -> Result<()> {
    if !document.about.name.is_empty() {
        write_member(out, "name", &document.about.name)?;
    }
    if !document.about.comments.is_empty() {
        write_member(out, "comments", &*document.about.comments)?;
    }
    if !document.rule.is_life() {
        write_member(out, "rule", &document.rule.to_string())?;
    }
    if document.rule.has_odd_origin() {
        write_member(out, "oddOrigin", &true)?;
    }
    if document.generation.bits() > 0 {
        write!(out, ",\"generation\":\"{}\"", document.generation)?;
    }
    Ok(())
}

fn write_field(out: &mut Output, field: FillOptions) -> Result<()> {
    let limit = field.limit.and_then(effective).map(spell_decimal);
    let members = [
        ("moves", field.moves.map(|moves| MOVE_NAMES[moves as usize])),
        ("live", (!field.live_blocks).then_some("\"pass\"")),
        ("cutCorners", field.cut_corners.then_some("true")),
        ("limit", limit.as_deref()),
    ];
    out.push(",\"field\":{")?;
    let mut comma = "";
    for (key, value) in members {
        if let Some(value) = value {
            write!(out, "{comma}\"{key}\":{value}")?;
            comma = ",";
        }
    }
    out.push("}")
}

fn write_bounded(out: &mut Output, layers: &Layers, joins: Joins) -> Result<()> {
    write!(out, ",\"width\":{},\"height\":{}", layers.width(), layers.height())?;
    if joins != Joins::Dead {
        write!(out, ",\"edges\":\"{joins}\"")?;
    }
    let Layers { live, walls, gates, weights, .. } = layers;
    for (key, grid) in [("live", Some(live)), ("walls", walls.as_ref()), ("gates", gates.as_ref())]
    {
        if let Some(grid) = grid {
            let origin = Point::default();
            cells::write(out, key, &Pattern::from_grid(grid, origin)?, Some(origin))?;
        }
    }
    weights::write(out, weights.as_deref().unwrap_or_default())
}
