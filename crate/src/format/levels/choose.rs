//! Which of a level's layers count, and as what.

use super::{Body, Layer, Level, Role};
use crate::format::text::quote;
use crate::{Error, ErrorCode, Result};

/// A message lists no more names than this.
const LISTED_NAMES: usize = 100;

pub struct Choice<'l, 'a> {
    /// In the order of painting.
    pub layers: Vec<(&'l Layer<'a>, Role)>,
    /// The object layers that might hold walls too, if no layer was asked for.
    pub passed_over: Vec<&'l str>,
}

/// The layers that could hold walls.
pub fn candidates<'l, 'a>(level: &'l Level<'a>) -> impl Iterator<Item = &'l Layer<'a>> {
    level.layers.iter().filter(|layer| match &layer.body {
        Body::Tiles(_) => true,
        Body::Objects(shapes) => shapes.iter().any(|shape| shape.has_area()),
    })
}

/// The marked layers have their roles. Those that are asked for take the place of marked walls.
pub fn layers<'l, 'a>(level: &'l Level<'a>, wanted: &[String]) -> Result<Choice<'l, 'a>> {
    let is_missing = |name: &&String| level.layers.iter().all(|layer| layer.name != **name);
    if let Some(name) = wanted.iter().find(is_missing) {
        return Err(question(level, &format!(" None has the name {}.", quote(name))));
    }
    let role_of = |layer: &Layer| match layer.role {
        _ if wanted.contains(&layer.name) => Some(Role::Walls),
        Some(Role::Walls) if !wanted.is_empty() => None,
        marked => marked,
    };
    let mut layers = Vec::new();
    for role in Role::ALL {
        let playing = level.layers.iter().filter(|layer| role_of(layer) == Some(role));
        layers.extend(playing.map(|layer| (layer, role)));
    }
    if layers.is_empty() { guess(level) } else { Ok(Choice { layers, passed_over: Vec::new() }) }
}

/// The only IntGrid, or else the only tile layer, or else the only layer.
fn guess<'l, 'a>(level: &'l Level<'a>) -> Result<Choice<'l, 'a>> {
    let (tiles, objects): (Vec<_>, Vec<_>) =
        candidates(level).partition(|layer| matches!(layer.body, Body::Tiles(_)));
    let for_walls: Vec<_> = tiles.iter().copied().filter(|layer| layer.is_for_walls).collect();
    let (layer, passed_over) = match (&for_walls[..], &tiles[..], &objects[..]) {
        (&[only], ..) | (_, [], &[only]) => (only, Vec::new()),
        (_, &[only], _) => (only, objects.iter().map(|layer| layer.name.as_str()).collect()),
        _ => return Err(question(level, "")),
    };
    Ok(Choice { layers: vec![(layer, Role::Walls)], passed_over })
}

/// The error that asks for a layer. `remark` ends its message.
pub fn question(level: &Level, remark: &str) -> Error {
    let names = || candidates(level).map(|layer| layer.name.as_str()).take(LISTED_NAMES);
    if names().next().is_none() {
        return Error::invalid("This map has no tile layer or shapes to take walls from.");
    }
    let message = format!("Choose the walls layer of this map: {}.{remark}", list(names()));
    Error::new(ErrorCode::Ambiguous, message).with_layers(names().map(String::from).collect())
}

pub fn list<'n>(names: impl Iterator<Item = &'n str>) -> String {
    let quoted = names.take(LISTED_NAMES).map(|name| quote(name).to_string());
    quoted.collect::<Vec<_>>().join(", ")
}
