//! Tiled's own formats: maps (`.tmx`), tilesets (`.tsx`) and templates (`.tx`).

use super::level::{Body, Form, Grid, Layer, Level, MapObject, Template, Tileset};
use super::tiled::{self, Attributes};
use super::tiles::{Chunk, Data};
use super::unpack::Packing;
use super::xml::{Element, Xml};
use crate::Result;
use crate::base::geometry::Rect;
use crate::base::memory::Buffer;
use crate::format::text::number::parse_decimal;
use crate::format::text::quote;

pub fn describe<'a>(whole: &'a str, text: &'a str) -> Result<Level<'a>> {
    let mut xml = Xml::new(whole, text);
    let map = xml.root()?;
    if map.name() != "map" {
        let message = match map.name() {
            "tileset" => "This is a Tiled tileset (.tsx). Open a map (.tmx) that uses it.".into(),
            "template" => "This is a Tiled template (.tx). Open a map (.tmx) that uses it.".into(),
            name => format!("This XML holds {}. Only Tiled maps (.tmx) are read.", quote(name)),
        };
        return Err(map.fault("", &message));
    }
    let grid = tiled::grid(&map)?;
    let is_infinite = matches!(map.attribute("infinite")?.as_deref(), Some("1" | "true"));
    let mut level = Level { is_infinite, ..Level::default() };
    add_layers(&mut xml, &mut level, &map, grid, (0.0, 0.0))?;
    Ok(level)
}

fn add_layers<'a>(
    xml: &mut Xml<'a>,
    level: &mut Level<'a>,
    group: &Element,
    grid: Grid,
    offset: (f64, f64),
) -> Result<()> {
    while let Some(child) = xml.child(group)? {
        match child.name() {
            "tileset" => level.add_tileset(tileset(xml, &child)?)?,
            "group" => {
                let offset = tiled::layer(&child, grid, offset)?.offset;
                add_layers(xml, level, &child, grid, offset)?;
            }
            "layer" | "objectgroup" => level.add(layer(xml, &child, grid, offset)?)?,
            _ => {}
        }
    }
    Ok(())
}

fn layer<'a>(
    xml: &mut Xml<'a>,
    source: &Element,
    grid: Grid,
    offset: (f64, f64),
) -> Result<Layer<'a>> {
    let mut layer = tiled::layer(source, grid, offset)?;
    let (mut chunks, mut objects) = (Buffer::new(), Buffer::new());
    let area = tiled::area(source, grid)?;
    while let Some(child) = xml.child(source)? {
        match child.name() {
            "data" => {
                let encoding = Encoding::of(&child)?;
                add_chunks(xml, &child, encoding, area, grid, &mut chunks)?;
            }
            "object" => objects.push(object(xml, &child)?)?,
            "properties" => {
                while let Some(property) = xml.child(&child)? {
                    layer.role = tiled::marked_role(&property)?.or(layer.role);
                }
            }
            _ => {}
        }
    }
    layer.body =
        if source.name() == "layer" { Body::Tiles(chunks) } else { Body::Objects(objects) };
    Ok(layer)
}

#[derive(Clone, Copy)]
enum Encoding {
    Csv,
    Base64(Packing),
    /// An element for each tile.
    Elements,
}

impl Encoding {
    fn of(data: &Element) -> Result<Self> {
        let packing = Packing::named(data.attribute("compression")?.as_deref());
        match data.attribute("encoding")?.as_deref() {
            None => Ok(Self::Elements),
            Some("csv") => Ok(Self::Csv),
            Some("base64") => Ok(Self::Base64(packing)),
            Some(_) => Err(data.fault("encoding", "A layer's encoding is \"csv\" or \"base64\".")),
        }
    }
}

/// Reads a `<data>` or a `<chunk>`. An infinite layer without tiles holds nothing at all.
fn add_chunks<'a>(
    xml: &mut Xml<'a>,
    source: &Element<'a>,
    encoding: Encoding,
    area: Rect,
    grid: Grid,
    chunks: &mut Buffer<Chunk<'a>>,
) -> Result<()> {
    let mut tiles = Buffer::new();
    let mut has_chunks = false;
    while let Some(child) = xml.child(source)? {
        if child.name() == "chunk" {
            has_chunks = true;
            add_chunks(xml, &child, encoding, tiled::area(&child, grid)?, grid, chunks)?;
        } else if child.name() == "tile" {
            tiles.push(child.count("gid")?.unwrap_or(0))?;
        }
    }
    if has_chunks || tiles.is_empty() && xml.content().is_empty() {
        return Ok(());
    }
    let data = match encoding {
        Encoding::Csv => Data::Csv(xml.content()),
        Encoding::Base64(packing) => Data::Base64(xml.content(), packing),
        Encoding::Elements => Data::Listed(tiles),
    };
    chunks.push(Chunk { area, at: source.at, data })
}

fn object(xml: &mut Xml, source: &Element) -> Result<MapObject> {
    let mut object = tiled::object(source)?;
    while let Some(child) = xml.child(source)? {
        if child.name() == "polygon" {
            object.form = Some(Form::Polygon(corners(&child)?));
        } else if let Some(form) = tiled::named_form(child.name()) {
            object.form = Some(form);
        }
    }
    Ok(object)
}

/// The root of a file of its own, which must be of this kind.
fn root_of<'a>(xml: &mut Xml<'a>, kind: &str) -> Result<Element<'a>> {
    let root = xml.root()?;
    if root.name() == kind { Ok(root) } else { Err(root.fault("", &format!("Expected a {kind}."))) }
}

pub fn template(text: &str) -> Result<Template> {
    let xml = &mut Xml::new(text, text);
    let root = root_of(xml, "template")?;
    let mut template = Template { object: MapObject::default(), tilesets: Vec::new() };
    while let Some(child) = xml.child(&root)? {
        match child.name() {
            "tileset" => template.tilesets = vec![tileset(xml, &child)?],
            "object" => template.object = object(xml, &child)?,
            _ => {}
        }
    }
    Ok(template)
}

pub fn tileset_file(text: &str) -> Result<Tileset> {
    let xml = &mut Xml::new(text, text);
    let root = root_of(xml, "tileset")?;
    tileset(xml, &root)
}

fn tileset(xml: &mut Xml, source: &Element) -> Result<Tileset> {
    let mut tileset = tiled::tileset(source)?;
    while let Some(child) = xml.child(source)? {
        match child.name() {
            "tileoffset" => tileset.offset = child.place()?,
            "tile" => add_tile(xml, &child, &mut tileset)?,
            _ => {}
        }
    }
    Ok(tileset)
}

fn add_tile(xml: &mut Xml, tile: &Element, tileset: &mut Tileset) -> Result<()> {
    let id = tile.required_count("id")?;
    let mut size = tile.size("width", "height")?;
    while let Some(child) = xml.child(tile)? {
        if child.name() == "image" {
            size = size.or(child.size("width", "height")?);
        } else if child.name() == "properties" {
            while let Some(property) = xml.child(&child)? {
                let said = |key| property.attribute(key).map(Option::unwrap_or_default);
                let collides = tiled::is_colliding(&said("name")?, &said("value")?);
                tileset.colliding.extend(collides.then_some(id));
            }
        }
    }
    tileset.sizes.extend(size.map(|size| (id, size)));
    Ok(())
}

fn corners(polygon: &Element) -> Result<Buffer<(f64, f64)>> {
    let mut corners = Buffer::new();
    for pair in polygon.attribute("points")?.unwrap_or_default().split_ascii_whitespace() {
        let numbers =
            pair.split_once(',').and_then(|(x, y)| parse_decimal(x).zip(parse_decimal(y)));
        let message = || format!("A polygon's corner is written like 3,-4, not {}.", quote(pair));
        corners.push(numbers.ok_or_else(|| polygon.fault("points", &message()))?)?;
    }
    Ok(corners)
}
