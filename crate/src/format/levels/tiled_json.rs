//! Tiled's JSON maps (`.tmj`).

use super::shapes::{Form, Shape};
use super::tiled::{self, Attributes};
use super::tiles::{Chunk, Data, Packing};
use super::{Body, Grid, Level};
use crate::base::memory::Buffer;
use crate::format::text::json::{Object, Value};
use crate::format::text::number::parse_decimal;
use crate::{Error, Result};

impl Attributes for Object<'_> {
    fn number(&self, key: &str) -> Result<Option<f64>> {
        self.get(key).map(number).transpose()
    }

    fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key).map(|value| value.string().map(|text| text.to_string())).transpose()
    }

    fn fault(&self, key: &str, message: &str) -> Error {
        self.get(key).unwrap_or(self.value).fault(message)
    }
}

pub fn number(value: Value) -> Result<f64> {
    parse_decimal(value.text).filter(|n| n.is_finite()).ok_or_else(|| value.expected("a number"))
}

/// Visits the objects in the array under this key, if there is one.
pub fn each<'a>(
    owner: &Object<'a>,
    key: &str,
    visit: &mut dyn FnMut(&Object<'a>) -> Result<()>,
) -> Result<()> {
    owner.get(key).map_or(Ok(()), |list| list.items(&mut |item| visit(&item.object()?)))
}

/// The numbers of an array, as CSV.
pub fn csv(array: Value<'_>) -> Result<Data<'_>> {
    let inside = array.text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    inside.map(Data::Csv).ok_or_else(|| array.expected("an array"))
}

pub fn describe<'a>(map: &Object<'a>) -> Result<Level<'a>> {
    let grid = tiled::grid(map)?;
    let mut level = Level { is_infinite: map.has("infinite", "true"), ..Level::default() };
    each(map, "tilesets", &mut |tileset| tiled::add_tileset(&mut level, tileset))?;
    add_layers(&mut level, map, grid, (0.0, 0.0))?;
    Ok(level)
}

fn add_layers<'a>(
    level: &mut Level<'a>,
    group: &Object<'a>,
    grid: Grid,
    offset: (f64, f64),
) -> Result<()> {
    each(group, "layers", &mut |source| {
        let mut layer = tiled::layer(source, grid, offset)?;
        let has = |key| source.get(key).is_some();
        if has("layers") {
            return add_layers(level, source, grid, layer.offset);
        } else if has("data") || has("chunks") {
            layer.body = Body::Tiles(chunks(source, grid)?);
        } else if has("objects") {
            let mut shapes = Buffer::new();
            each(source, "objects", &mut |object| shapes.push(shape(object, grid)?))?;
            layer.body = Body::Objects(shapes);
        } else {
            return Ok(());
        }
        // Before Tiled 1.2 the properties were an object; our maps never were.
        if source.get("properties").is_some_and(|list| list.text.starts_with('[')) {
            each(source, "properties", &mut |property| {
                layer.role = tiled::marked_role(property)?.or(layer.role);
                Ok(())
            })?;
        }
        level.add(layer)
    })
}

fn chunks<'a>(layer: &Object<'a>, grid: Grid) -> Result<Buffer<Chunk<'a>>> {
    let packing = Packing::named(layer.text("compression")?.as_deref());
    let mut chunks = Buffer::new();
    let mut add = |tiles: &Object<'a>| {
        let value = tiles.require("data")?;
        let data = if value.is_string() { Data::JsonBase64(value, packing) } else { csv(value)? };
        chunks.push(Chunk { area: tiled::area(tiles, grid)?, at: value.text, data })
    };
    if layer.get("chunks").is_some() { each(layer, "chunks", &mut add) } else { add(layer) }?;
    Ok(chunks)
}

fn shape(object: &Object, grid: Grid) -> Result<Shape> {
    let mut shape = tiled::shape(object, grid)?;
    let is_set = |key: &&str| object.get(key).is_some_and(|value| value.text != "false");
    let name = ["ellipse", "capsule", "point", "polyline", "text"].into_iter().find(is_set);
    if let Some(form) = name.and_then(tiled::named_form) {
        shape.form = form;
    } else if object.get("polygon").is_some() {
        let mut corners = Buffer::new();
        each(object, "polygon", &mut |corner| {
            corners.push((corner.number_or_zero("x")?, corner.number_or_zero("y")?))
        })?;
        shape.form = Form::Polygon(corners);
    }
    Ok(shape)
}
