//! A level as each editor's reader describes it.

use hashbrown::{HashMap, HashSet};

use super::tiles::Chunk;
use crate::Result;
use crate::base::geometry::Point;
use crate::base::limits::{Limit, TEXT_BYTES};
use crate::base::memory::Buffer;

/// In pixels, unless it is said to be in cells.
pub type Place = (f64, f64);

/// No layer is moved further than this, in cells, so that sums of coordinates cannot overflow.
pub const FARTHEST: f64 = (1u64 << 40) as f64;

/// Names lie outside the engine's memory limit, and each layer is compared with each name asked for.
const MOST_LAYERS: usize = 10_000;

#[derive(Default)]
pub struct Level<'a> {
    pub name: String,
    /// An infinite map's board is the rectangle around its tiles and objects.
    pub is_infinite: bool,
    /// Tiled writes them in order of their first tiles.
    pub tilesets: Vec<Tileset>,
    /// By the paths that objects give. One that was not supplied is `None`.
    pub templates: HashMap<String, Option<Template>>,
    /// From the bottom up, with groups flattened.
    pub layers: Vec<Layer<'a>>,
}

#[derive(Default)]
pub struct Tileset {
    pub first_tile: u32,
    /// The file that holds the rest of this, until it is supplied.
    pub missing: Option<String>,
    /// Where an object that shows one of its tiles has its position, in shares of its size.
    pub anchor: Option<Place>,
    /// How far its pictures are drawn from their places.
    pub offset: Place,
    pub tile_size: Option<Place>,
    /// Of the tiles that are pictures of their own, by their numbers within the set.
    pub sizes: HashMap<u32, Place>,
    /// The tiles that have the property `collides`, likewise.
    pub colliding: HashSet<u32>,
}

/// The tileset, among those of a map or a template, that a tile is in.
pub fn tileset_of(tilesets: &[Tileset], tile: u32) -> Option<&Tileset> {
    let holds = |set: &Tileset| set.first_tile <= tile;
    tilesets[..tilesets.partition_point(holds)].last().filter(|set| holds(set))
}

/// An object as its file has it. What it leaves out comes from its template.
#[derive(Default)]
pub struct MapObject {
    pub position: Place,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// Clockwise around the position.
    pub degrees: Option<f64>,
    pub form: Option<Form>,
    pub template: Option<String>,
}

pub enum Form {
    Rectangle,
    Ellipse,
    /// A rectangle whose short sides are half circles.
    Capsule,
    /// Its corners, from the position.
    Polygon(Buffer<Place>),
    /// A picture of this tile, which hangs from its tileset's anchor.
    Tile(u32),
    /// A line, which has no area.
    Line,
    /// A point or a text, which nothing bumps into.
    Mark,
}

pub struct Template {
    pub object: MapObject,
    pub tilesets: Vec<Tileset>,
}

/// A board's size in cells, and a cell's in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    pub width: u64,
    pub height: u64,
    pub tile_width: f64,
    pub tile_height: f64,
    pub is_isometric: bool,
}

pub struct Layer<'a> {
    pub name: String,
    pub grid: Grid,
    /// In pixels on the screen, with that of the groups around it.
    pub offset: (f64, f64),
    /// What our own export marked it as.
    pub role: Option<Role>,
    /// Whether layers of its kind are made to hold walls, as LDtk's IntGrid is.
    pub is_for_walls: bool,
    /// The editor's names for its values.
    pub value_names: Vec<(u32, String)>,
    pub body: Body<'a>,
}

pub enum Body<'a> {
    Tiles(Buffer<Chunk<'a>>),
    Objects(Buffer<MapObject>),
}

/// What a layer stands for. Where they overlap, the later one wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Weights,
    Live,
    Gates,
    Walls,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Weights, Self::Live, Self::Gates, Self::Walls];

    pub fn name(self) -> &'static str {
        match self {
            Self::Weights => "weights",
            Self::Live => "live",
            Self::Gates => "gates",
            Self::Walls => "walls",
        }
    }
}

impl<'a> Level<'a> {
    pub fn add(&mut self, layer: Layer<'a>) -> Result<()> {
        Limit::LevelLayers.check(self.layers.len() < MOST_LAYERS)?;
        for path in layer.objects().iter().filter_map(|object| object.template.as_ref()) {
            self.templates.entry(path.clone()).or_default();
        }
        self.layers.push(layer);
        Ok(())
    }

    pub fn add_tileset(&mut self, tileset: Tileset) -> Result<()> {
        Limit::LevelLayers.check(self.tilesets.len() < MOST_LAYERS)?;
        self.tilesets.push(tileset);
        Ok(())
    }

    /// Whether a tile has the property `collides`.
    pub fn collides(&self, tile: u32) -> bool {
        let tileset = tileset_of(&self.tilesets, tile);
        tileset.is_some_and(|set| set.colliding.contains(&(tile - set.first_tile)))
    }
}

impl Grid {
    /// A distance on the screen, in cells.
    pub fn in_cells(self, (across, down): (f64, f64)) -> (f64, f64) {
        let (across, down) = (across / self.tile_width, down / self.tile_height);
        if self.is_isometric { (down + across, down - across) } else { (across, down) }
    }
}

impl<'a> Layer<'a> {
    pub fn chunks(&self) -> &[Chunk<'a>] {
        match &self.body {
            Body::Tiles(chunks) => chunks,
            Body::Objects(_) => &[],
        }
    }

    pub fn objects(&self) -> &[MapObject] {
        match &self.body {
            Body::Tiles(_) => &[],
            Body::Objects(objects) => objects,
        }
    }

    /// Its offset in whole cells: a cell takes the tile that its centre lies in.
    fn shift(&self) -> Point {
        let (x, y) = self.grid.in_cells(self.offset);
        let whole = |cells: f64| (cells - 0.5).ceil().clamp(-FARTHEST, FARTHEST) as i64;
        Point::new(whole(x), whole(y))
    }

    pub fn for_each_tile(
        &self,
        whole: &str,
        visit: &mut dyn FnMut(Point, u32) -> Result<()>,
    ) -> Result<()> {
        let shift = self.shift();
        let mut shifted = |at: Point, tile| visit(Point::new(at.x + shift.x, at.y + shift.y), tile);
        self.chunks().iter().try_for_each(|chunk| chunk.for_each(whole, &mut shifted))
    }
}

/// Fails if these layers would unpack to more than the limit on text.
pub fn check_unpacking<'l, 'a: 'l>(layers: impl Iterator<Item = &'l Layer<'a>>) -> Result<()> {
    let sizes = layers.flat_map(Layer::chunks).map(Chunk::unpacked_bytes);
    Limit::TextBytes.check(sizes.fold(0, u64::saturating_add) <= TEXT_BYTES as u64)
}
