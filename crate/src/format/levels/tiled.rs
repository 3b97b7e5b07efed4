//! What Tiled's two formats share: TMX has as attributes what its JSON has as keys.

use super::level::{Body, Form, Grid, Layer, MapObject, Place, Role, Tileset};
use super::tiles::TILE_NUMBER;
use crate::base::geometry::Rect;
use crate::{Error, Result};

/// An XML element, or a JSON object.
pub trait Attributes {
    /// A finite number.
    fn number(&self, key: &str) -> Result<Option<f64>>;
    fn text(&self, key: &str) -> Result<Option<String>>;
    /// An error at this attribute, or else at its owner.
    fn fault(&self, key: &str, message: &str) -> Error;

    fn number_or_zero(&self, key: &str) -> Result<f64> {
        Ok(self.number(key)?.unwrap_or(0.0))
    }

    /// One too large for 32 bits is cut down to a size that is still past every limit.
    fn count(&self, key: &str) -> Result<Option<u32>> {
        match self.number(key)? {
            Some(count) if count < 0.0 || count.fract() != 0.0 => {
                Err(self.fault(key, &format!("\"{key}\" must be a whole number, 0 or more.")))
            }
            count => Ok(count.map(|count| count as u32)),
        }
    }

    fn required_count(&self, key: &str) -> Result<u32> {
        self.count(key)?.ok_or_else(|| self.fault(key, &format!("\"{key}\" is missing.")))
    }

    fn place(&self) -> Result<Place> {
        Ok((self.number_or_zero("x")?, self.number_or_zero("y")?))
    }

    /// A width and a height, if both are given and above 0.
    fn size(&self, width: &str, height: &str) -> Result<Option<Place>> {
        let size = self.number(width)?.zip(self.number(height)?);
        Ok(size.filter(|(width, height)| *width > 0.0 && *height > 0.0))
    }

    /// The side of a tile in pixels. Only objects and offsets need it.
    fn tile_side(&self, key: &str) -> Result<f64> {
        Ok(self.number(key)?.filter(|side| *side > 0.0).unwrap_or(1.0))
    }
}

pub fn grid(map: &dyn Attributes) -> Result<Grid> {
    let orientation = map.text("orientation")?;
    if matches!(orientation.as_deref(), Some("hexagonal" | "staggered")) {
        let reason = "Hexagonal and staggered Tiled maps are not supported: their rows are offset \
                      from each other, so distances over square cells would be wrong.";
        return Err(map.fault("orientation", reason));
    }
    Ok(Grid {
        width: map.required_count("width")?.into(),
        height: map.required_count("height")?.into(),
        tile_width: map.tile_side("tilewidth")?,
        tile_height: map.tile_side("tileheight")?,
        is_isometric: orientation.as_deref() == Some("isometric"),
    })
}

/// A tileset, but for its offset and what it says of single tiles.
pub fn tileset(tileset: &dyn Attributes) -> Result<Tileset> {
    let alignment = tileset.text("objectalignment")?.filter(|name| name != "unspecified");
    let anchor = alignment.map(|name| {
        let share = |low, high| match (name.contains(low), name.contains(high)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        (share("left", "right"), share("top", "bottom"))
    });
    Ok(Tileset {
        first_tile: tileset.count("firstgid")?.unwrap_or(1),
        missing: tileset.text("source")?,
        anchor,
        tile_size: tileset.size("tilewidth", "tileheight")?,
        ..Tileset::default()
    })
}

/// Whether a tile's property marks it as solid, as Phaser's users do. `value` is as it is spelled.
pub fn is_colliding(name: &str, value: &str) -> bool {
    name.eq_ignore_ascii_case("collides") && matches!(value.trim_matches('"'), "true" | "1")
}

/// A layer or a group, within one that is offset by `outer`. It is given its body later.
pub fn layer<'a>(layer: &dyn Attributes, grid: Grid, outer: (f64, f64)) -> Result<Layer<'a>> {
    Ok(Layer {
        name: layer.text("name")?.unwrap_or_default(),
        grid,
        offset: (
            outer.0 + layer.number_or_zero("offsetx")?,
            outer.1 + layer.number_or_zero("offsety")?,
        ),
        role: None,
        is_for_walls: false,
        value_names: Vec::new(),
        body: Body::Objects(Default::default()),
    })
}

/// Our own maps mark each layer with the custom property `lifegate`, which Tiled keeps.
pub fn marked_role(property: &dyn Attributes) -> Result<Option<Role>> {
    if property.text("name")?.as_deref() != Some("lifegate") {
        return Ok(None);
    }
    let value = property.text("value")?;
    Ok(Role::ALL.into_iter().find(|role| value.as_deref() == Some(role.name())))
}

/// The cells of a chunk, or of a whole layer, which is as large as the map unless it says.
pub fn area(tiles: &dyn Attributes, grid: Grid) -> Result<Rect> {
    let coordinate = |key| tiles.number_or_zero(key).map(|cells| i64::from(cells as i32));
    let side = |key, usual: u64| tiles.count(key).map(|side| side.map_or(usual as i64, i64::from));
    Ok(Rect::new(
        coordinate("x")?,
        coordinate("y")?,
        side("width", grid.width)?,
        side("height", grid.height)?,
    ))
}

/// An object, but for any form other than a tile's.
pub fn object(object: &dyn Attributes) -> Result<MapObject> {
    Ok(MapObject {
        position: object.place()?,
        width: object.number("width")?,
        height: object.number("height")?,
        degrees: object.number("rotation")?,
        form: object.count("gid")?.map(|tile| Form::Tile(tile & TILE_NUMBER)),
        template: object.text("template")?,
    })
}

/// The forms that are told by a name alone.
pub fn named_form(name: &str) -> Option<Form> {
    match name {
        "ellipse" => Some(Form::Ellipse),
        "capsule" => Some(Form::Capsule),
        "polyline" => Some(Form::Line),
        "point" | "text" => Some(Form::Mark),
        _ => None,
    }
}
