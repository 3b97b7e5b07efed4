//! Which of a level's layers count, and as what.

use serde_json::json;

use super::level::{Body, Layer, Level, Role, check_unpacking};
use super::objects::Shape;
use crate::base::error::MOST_CHOICES;
use crate::format::text::quote;
use crate::{Error, ErrorCode, Result};

/// An error lists no more names than this.
const LISTED_NAMES: usize = 100;

pub struct ChosenLayers<'l, 'a> {
    /// In the order of painting.
    pub layers: Vec<(&'l Layer<'a>, Role)>,
    /// Whether the walls are only the tiles that have the property `collides`.
    pub by_property: bool,
}

impl<'l, 'a> ChosenLayers<'l, 'a> {
    pub fn walls(&self) -> Vec<&'l Layer<'a>> {
        self.layers.iter().filter(|(_, role)| *role == Role::Walls).map(|&(it, _)| it).collect()
    }
}

/// The layers that could hold walls. An object whose file is missing could be one.
fn candidates<'l, 'a>(level: &'l Level<'a>) -> impl Iterator<Item = &'l Layer<'a>> {
    level.layers.iter().filter(|layer| {
        let is_flat = |it| Shape::of(it, level, layer.grid).is_ok_and(|shape| !shape.has_area());
        has_tiles(layer) || !layer.objects().iter().all(is_flat)
    })
}

fn has_tiles(layer: &Layer) -> bool {
    matches!(layer.body, Body::Tiles(_))
}

/// The marked layers have their roles. Those that are asked for take the place of marked walls.
pub fn layers<'l, 'a>(
    whole: &str,
    level: &'l Level<'a>,
    wanted: &[String],
) -> Result<ChosenLayers<'l, 'a>> {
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
    let is_open = layers.is_empty();
    if is_open {
        let with_tiles = level.layers.iter().filter(|layer| has_tiles(layer));
        layers.extend(with_tiles.map(|layer| (layer, Role::Walls)));
    }
    let mut choice = ChosenLayers { layers, by_property: false };
    choice.by_property = any_collides(whole, level, &choice.walls())?;
    if is_open && !choice.by_property {
        choice.layers = vec![(only_layer(level)?, Role::Walls)];
    }
    Ok(choice)
}

fn any_collides(whole: &str, level: &Level, layers: &[&Layer]) -> Result<bool> {
    let mut found = false;
    if level.tilesets.iter().any(|tileset| !tileset.colliding.is_empty()) {
        check_unpacking(layers.iter().copied())?;
        for layer in layers {
            layer.for_each_tile(whole, &mut |_, tile| {
                found = found || level.collides(tile);
                Ok(())
            })?;
        }
    }
    Ok(found)
}

/// The only IntGrid, or else the only layer that could hold walls.
fn only_layer<'l, 'a>(level: &'l Level<'a>) -> Result<&'l Layer<'a>> {
    let all: Vec<_> = candidates(level).collect();
    let for_walls: Vec<_> = all.iter().copied().filter(|layer| layer.is_for_walls).collect();
    match (&for_walls[..], &all[..]) {
        (&[only], _) | (_, &[only]) => Ok(only),
        _ => Err(question(level, "")),
    }
}

/// The error that asks for a layer. `remark` ends its reason.
fn question(level: &Level, remark: &str) -> Error {
    let names: Vec<_> = candidates(level).map(|it| it.name.clone()).take(LISTED_NAMES).collect();
    if names.is_empty() {
        return Error::invalid("This map has no tile layer or shapes to take walls from.");
    }
    let list = names.iter().map(|name| quote(name).to_string()).collect::<Vec<_>>().join(", ");
    let reason = format!("Choose the walls layer of this map: {list}.{remark}");
    let mut error =
        Error::new(ErrorCode::Ambiguous, reason).advising("Pass one name, or several, as walls.");
    for name in names.iter().take(MOST_CHOICES - 1) {
        let label = if name.is_empty() { "The layer without a name" } else { name };
        error = error.offering(label, json!({ "walls": name }));
    }
    if names.len() > 1 {
        error = error.offering("All of them", json!({ "walls": names }));
    }
    error.with_layers(names)
}
