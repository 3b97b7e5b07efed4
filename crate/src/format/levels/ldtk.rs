//! LDtk's projects (`.ldtk`), and levels in files of their own (`.ldtkl`).

use serde_json::json;

use super::files;
use super::level::{Body, Grid, Layer, Level, MapObject};
use super::tiled::Attributes;
use super::tiled_json::{csv, each, number};
use super::tiles::{Chunk, Data};
use crate::base::error::MOST_CHOICES;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Limit;
use crate::base::memory::Buffer;
use crate::format::options::ReadOptions;
use crate::format::text::json::{self, Object, Value};
use crate::format::text::{self, quote};
use crate::{Error, ErrorCode, Result};

const MOST_LEVELS: usize = 10_000;

/// `names` receives those of all the project's levels.
pub fn describe<'a>(
    root: &Object<'a>,
    options: &'a ReadOptions,
    names: &mut Vec<String>,
) -> Result<Level<'a>> {
    if root.get("layerInstances").is_some() {
        return describe_level(root);
    }
    let levels = list_levels(root, names)?;
    let source = levels[find_level(names, options.level.as_deref())?].object()?;
    let mut level = match (source.get("layerInstances"), source.text("externalRelPath")?) {
        (None, Some(path)) => {
            let level =
                files::read(options, &path, |text| describe_level(&json::parse(text, text)?))?;
            level.ok_or_else(|| files::missing(&path, "level file", "what is in the level"))?
        }
        _ => describe_level(&source)?,
    };
    if let Some(definitions) = root.get("defs") {
        each(&definitions.object()?, "layers", &mut |layer| name_values(&mut level, layer))?;
    }
    Ok(level)
}

/// Where there are several worlds, a level is named `World/Level`.
fn list_levels<'a>(root: &Object<'a>, names: &mut Vec<String>) -> Result<Vec<Value<'a>>> {
    let mut worlds = Buffer::new();
    each(root, "worlds", &mut |world| worlds.push(world.value))?;
    let mut levels = Vec::new();
    let mut add_all = |owner: &Object<'a>, prefix: &str| {
        each(owner, "levels", &mut |level| {
            Limit::Levels.check(levels.len() < MOST_LEVELS)?;
            names.push(format!("{prefix}{}", level.text("identifier")?.unwrap_or_default()));
            levels.push(level.value);
            Ok(())
        })
    };
    add_all(root, "")?;
    for world in worlds.iter() {
        let world = world.object()?;
        let name = world.text("identifier")?.filter(|_| worlds.len() > 1);
        add_all(&world, &name.map_or(String::new(), |name| format!("{name:.100}/")))?;
    }
    Ok(levels)
}

fn find_level(names: &[String], wanted: Option<&str>) -> Result<usize> {
    let fits = |name: &str| {
        let own = name.split_once('/').map_or(name, |(_world, own)| own);
        wanted.is_none_or(|wanted| wanted == name || wanted == own)
    };
    let mut fitting = (0..names.len()).filter(|&index| fits(&names[index]));
    let remark = match (fitting.next(), fitting.next(), wanted) {
        (Some(only), None, _) => return Ok(only),
        _ if names.is_empty() => return Err(Error::invalid("This LDtk project has no level.")),
        (None, _, Some(wanted)) => format!(" None has the name {}.", quote(wanted)),
        _ => String::new(),
    };
    let list = text::list(names.iter().map(|name| quote(name)), "or");
    let reason = format!("Choose a level of this project: {list}.{remark}");
    let error = Error::new(ErrorCode::Ambiguous, reason).advising("Pass its name as level.");
    let offer = |error: Error, name: &String| error.offering(name, json!({ "level": name }));
    Err(names.iter().take(MOST_CHOICES).fold(error, offer))
}

fn describe_level<'a>(source: &Object<'a>) -> Result<Level<'a>> {
    let name = source.text("identifier")?.unwrap_or_default();
    let mut level = Level { name, ..Level::default() };
    each(source, "layerInstances", &mut |instance| level.add(layer(instance)?))?;
    // LDtk lists the top layer first.
    level.layers.reverse();
    Ok(level)
}

fn layer<'a>(source: &Object<'a>) -> Result<Layer<'a>> {
    let side = source.tile_side("__gridSize")?;
    let grid = Grid {
        width: source.required_count("__cWid")?.into(),
        height: source.required_count("__cHei")?.into(),
        tile_width: side,
        tile_height: side,
        is_isometric: false,
    };
    let kind = source.text("__type")?.unwrap_or_default();
    let body = match kind.as_str() {
        "Entities" => Body::Objects(entities(source)?),
        "IntGrid" => whole_layer(source, grid, int_grid(source, grid)?)?,
        _ => whole_layer(source, grid, tiles(source, side)?)?,
    };
    Ok(Layer {
        name: source.text("__identifier")?.unwrap_or_default(),
        grid,
        offset: (
            source.number_or_zero("__pxTotalOffsetX")?,
            source.number_or_zero("__pxTotalOffsetY")?,
        ),
        role: None,
        is_for_walls: kind == "IntGrid",
        value_names: Vec::new(),
        body,
    })
}

fn whole_layer<'a>(source: &Object<'a>, grid: Grid, data: Data<'a>) -> Result<Body<'a>> {
    let area = Rect::new(0, 0, grid.width as i64, grid.height as i64);
    let mut chunks = Buffer::with_capacity(1)?;
    chunks.push(Chunk { area, at: source.value.text, data })?;
    Ok(Body::Tiles(chunks))
}

/// Before version 0.8, only the cells with a value were listed, and values counted from 0.
fn int_grid<'a>(source: &Object<'a>, grid: Grid) -> Result<Data<'a>> {
    if source.get("intGridCsv").is_some() || source.get("intGrid").is_none() {
        return csv(source.require("intGridCsv")?);
    }
    let width = grid.width.max(1) as i64;
    let mut cells = Buffer::new();
    each(source, "intGrid", &mut |cell| {
        let index = i64::from(cell.required_count("coordId")?);
        let value = cell.required_count("v")?.saturating_add(1);
        cells.push((Point::new(index % width, index / width), value))
    })?;
    Ok(Data::Placed(cells))
}

fn tiles<'a>(source: &Object, side: f64) -> Result<Data<'a>> {
    let cell = |pixels: f64| i64::from((pixels / side + 0.5).floor() as i32);
    let mut tiles = Buffer::new();
    for key in ["gridTiles", "autoLayerTiles"] {
        each(source, key, &mut |tile| {
            let (x, y) = pair(tile, "px")?;
            tiles.push((Point::new(cell(x), cell(y)), tile.count("t")?.unwrap_or(0)))
        })?;
    }
    Ok(Data::Placed(tiles))
}

fn entities(source: &Object) -> Result<Buffer<MapObject>> {
    let mut shapes = Buffer::new();
    each(source, "entityInstances", &mut |entity| {
        let size = (entity.number_or_zero("width")?, entity.number_or_zero("height")?);
        let ((x, y), pivot) = (pair(entity, "px")?, pair(entity, "__pivot")?);
        let position = (x - pivot.0 * size.0, y - pivot.1 * size.1);
        let (width, height) = (Some(size.0), Some(size.1));
        shapes.push(MapObject { position, width, height, ..MapObject::default() })
    })?;
    Ok(shapes)
}

/// An array of two numbers, which are 0 if it is missing.
fn pair(owner: &Object, key: &str) -> Result<(f64, f64)> {
    let Some(array) = owner.get(key) else { return Ok((0.0, 0.0)) };
    let mut numbers = Buffer::new();
    array.items(&mut |item| numbers.push(number(item)?))?;
    match numbers[..] {
        [x, y] => Ok((x, y)),
        _ => Err(array.expected("two numbers")),
    }
}

/// Gives a layer the names that its definition has for IntGrid values.
fn name_values(level: &mut Level, definition: &Object) -> Result<()> {
    let Some(name) = definition.text("identifier")? else { return Ok(()) };
    let Some(layer) = level.layers.iter_mut().find(|layer| layer.name == name) else {
        return Ok(());
    };
    each(definition, "intGridValues", &mut |entry| {
        layer.value_names.extend(entry.count("value")?.zip(entry.text("identifier")?));
        Ok(())
    })
}
