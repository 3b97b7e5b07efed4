//! From a map's object, with its template and its tileset, to the shape that Tiled draws.

use super::files;
use super::level::{Form, Grid, Level, MapObject, Place, Tileset, tileset_of};
use crate::Result;

/// In the level's pixels.
pub struct Shape<'l> {
    pub position: Place,
    /// Of its top left, from the position. Only a picture has one.
    pub corner: Place,
    pub size: Place,
    /// Clockwise around the position.
    pub degrees: f64,
    pub form: &'l Form,
}

impl<'l> Shape<'l> {
    /// Fails if a file that it depends on was not supplied.
    pub fn of(object: &'l MapObject, level: &'l Level, grid: Grid) -> Result<Self> {
        let template = object.template.as_ref().map(|path| {
            let missing = || files::missing(path, "template", "what some objects are");
            level.templates.get(path).and_then(Option::as_ref).ok_or_else(missing)
        });
        let template = template.transpose()?;
        let setting = |get: fn(&MapObject) -> Option<f64>| {
            get(object).or_else(|| get(&template?.object)).unwrap_or(0.0)
        };
        let (form, tilesets) = match (&object.form, template) {
            (None, Some(template)) => (&template.object.form, &template.tilesets),
            (own, _) => (own, &level.tilesets),
        };
        let mut shape = Self {
            position: object.position,
            corner: (0.0, 0.0),
            size: (setting(|it| it.width), setting(|it| it.height)),
            degrees: setting(|it| it.degrees),
            form: form.as_ref().unwrap_or(&Form::Rectangle),
        };
        if let Some(Form::Tile(tile)) = *form {
            shape.hang(tile, tileset_of(tilesets, tile).unwrap_or(&Tileset::default()), grid)?;
        }
        Ok(shape)
    }

    /// A picture hangs from its tileset's anchor, and its offset stretches with it.
    fn hang(&mut self, tile: u32, tileset: &Tileset, grid: Grid) -> Result<()> {
        if let Some(path) = &tileset.missing {
            return Err(files::missing_tileset(path, "where its tile objects stand"));
        }
        let own = tileset.sizes.get(&(tile - tileset.first_tile)).copied().or(tileset.tile_size);
        let own = own.unwrap_or((grid.tile_width, grid.tile_height));
        if self.size == (0.0, 0.0) {
            self.size = own;
        }
        let usual = if grid.is_isometric { (0.5, 1.0) } else { (0.0, 1.0) };
        let (anchor, offset) = (tileset.anchor.unwrap_or(usual), tileset.offset);
        self.corner = (
            (offset.0 / own.0 - anchor.0) * self.size.0,
            (offset.1 / own.1 - anchor.1) * self.size.1,
        );
        Ok(())
    }

    pub fn has_area(&self) -> bool {
        match self.form {
            Form::Line | Form::Mark => false,
            Form::Polygon(corners) => corners.len() > 2,
            _ => self.size.0 > 0.0 && self.size.1 > 0.0,
        }
    }

    /// Whether it could stand in anyone's way, as a point or a text cannot.
    pub fn has_extent(&self) -> bool {
        match self.form {
            Form::Mark => false,
            Form::Line | Form::Polygon(_) => true,
            _ => self.size != (0.0, 0.0),
        }
    }
}
