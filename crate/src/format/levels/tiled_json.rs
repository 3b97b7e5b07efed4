//! Tiled's JSON maps (`.tmj`), tilesets and templates.

use super::level::{Body, Form, Grid, Level, MapObject, Template, Tileset};
use super::tiled::{self, Attributes};
use super::tiles::{Chunk, Data};
use super::unpack::Packing;
use crate::base::memory::Buffer;
use crate::format::text::json::{Object, Value};
use crate::format::text::number::parse_decimal;
use crate::{Error, Result};

impl Attributes for Object<'_> {
    fn number(&self, key: &str) -> Result<Option<f64>> {
        self.get(key).map(number).transpose()
    }

    fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key).map(|value| value.string().map(String::from)).transpose()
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
    each(map, "tilesets", &mut |source| level.add_tileset(tileset(source)?))?;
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
            let mut objects = Buffer::new();
            each(source, "objects", &mut |source| objects.push(object(source)?))?;
            layer.body = Body::Objects(objects);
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

fn object(source: &Object) -> Result<MapObject> {
    let mut object = tiled::object(source)?;
    let is_set = |key: &&str| source.get(key).is_some_and(|value| value.text != "false");
    let name = ["ellipse", "capsule", "point", "polyline", "text"].into_iter().find(is_set);
    if let Some(form) = name.and_then(tiled::named_form) {
        object.form = Some(form);
    } else if source.get("polygon").is_some() {
        let mut corners = Buffer::new();
        each(source, "polygon", &mut |corner| corners.push(corner.place()?))?;
        object.form = Some(Form::Polygon(corners));
    }
    Ok(object)
}

pub fn template(root: &Object) -> Result<Template> {
    let tilesets = root.get("tileset").map(|source| tileset(&source.object()?)).transpose()?;
    let object = object(&root.require("object")?.object()?)?;
    Ok(Template { object, tilesets: tilesets.into_iter().collect() })
}

pub fn tileset(source: &Object) -> Result<Tileset> {
    let mut tileset = tiled::tileset(source)?;
    if let Some(offset) = source.get("tileoffset") {
        tileset.offset = offset.object()?.place()?;
    }
    if source.get("tiles").is_some_and(|tiles| tiles.text.starts_with('[')) {
        each(source, "tiles", &mut |tile| {
            let id = tile.required_count("id")?;
            let size = tile.size("width", "height")?.or(tile.size("imagewidth", "imageheight")?);
            tileset.sizes.extend(size.map(|size| (id, size)));
            each(tile, "properties", &mut |property| {
                let spelled = |key| property.get(key).map_or("", |value| value.text);
                let collides =
                    tiled::is_colliding(spelled("name").trim_matches('"'), spelled("value"));
                tileset.colliding.extend(collides.then_some(id));
                Ok(())
            })
        })?;
    }
    // Before Tiled 1.2, properties were an object for each tile's number.
    let Some(properties) = source.get("tileproperties") else { return Ok(tileset) };
    for tile in properties.object()?.members.iter() {
        if tile.object()?.members.iter().any(|it| tiled::is_colliding(it.key, it.text)) {
            tileset.colliding.extend(tile.key.parse::<u32>());
        }
    }
    Ok(tileset)
}
