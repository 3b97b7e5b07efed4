//! Levels from Tiled and LDtk.
//!
//! Each format's reader only describes its file as a [`Level`], whose tiles stay slices of the
//! text. `choose` then picks the layers that count, and `paint` unpacks those onto a board.

mod choose;
mod export;
mod ldtk;
mod paint;
mod shapes;
mod tiled;
mod tiled_json;
mod tiles;
mod tmx;
mod unpack;
mod xml;

pub use export::{TILESET_PICTURE, write};

use super::ReadOptions;
use super::legend::Legend;
use super::survey::{Source, Survey};
use super::text::json::Object;
use super::text::reader::Reader;
use crate::base::memory::Buffer;
use crate::cells::Cells;
use crate::{Error, Result};
use shapes::Shape;
use tiles::Chunk;

/// Names lie outside the engine's memory limit, and each layer is compared with each name asked for.
const MOST_LAYERS: usize = 10_000;

#[derive(Default)]
pub struct Level<'a> {
    name: String,
    /// An infinite map's board is the rectangle around its tiles.
    is_infinite: bool,
    /// Tiled writes them in order of their first tiles.
    tilesets: Buffer<Tileset>,
    /// From the bottom up, with groups flattened.
    layers: Vec<Layer<'a>>,
}

struct Tileset {
    first_tile: u32,
    /// Where an object that shows one of its tiles has its position, in shares of its size.
    anchor: Option<(f64, f64)>,
}

/// A board's size in cells, and a cell's in pixels.
#[derive(Clone, Copy, PartialEq)]
struct Grid {
    width: u64,
    height: u64,
    tile_width: f64,
    tile_height: f64,
    is_isometric: bool,
}

struct Layer<'a> {
    name: String,
    grid: Grid,
    /// In pixels on the screen, with that of the groups around it.
    offset: (f64, f64),
    /// What our own export marked it as.
    role: Option<Role>,
    /// Whether layers of its kind are made to hold walls, as LDtk's IntGrid is.
    is_for_walls: bool,
    /// The editor's names for its values.
    value_names: Vec<(u32, String)>,
    body: Body<'a>,
}

enum Body<'a> {
    Tiles(Buffer<Chunk<'a>>),
    Objects(Buffer<Shape>),
}

/// What a layer stands for. Where they overlap, the later one wins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Weights,
    Live,
    Gates,
    Walls,
}

impl Role {
    const ALL: [Self; 4] = [Self::Weights, Self::Live, Self::Gates, Self::Walls];

    fn name(self) -> &'static str {
        match self {
            Self::Weights => "weights",
            Self::Live => "live",
            Self::Gates => "gates",
            Self::Walls => "walls",
        }
    }
}

impl<'a> Level<'a> {
    fn add(&mut self, layer: Layer<'a>) -> Result<()> {
        if self.layers.len() == MOST_LAYERS {
            return Err(Error::invalid("Too large: the limit is 10,000 layers in a level."));
        }
        self.layers.push(layer);
        Ok(())
    }

    fn tileset_of(&self, tile: u32) -> Option<&Tileset> {
        let holds = |set: &Tileset| set.first_tile <= tile;
        self.tilesets[..self.tilesets.partition_point(holds)].last().filter(|set| holds(set))
    }
}

impl Grid {
    /// A distance on the screen, in cells.
    fn in_cells(self, (across, down): (f64, f64)) -> (f64, f64) {
        let (across, down) = (across / self.tile_width, down / self.tile_height);
        if self.is_isometric { (down + across, down - across) } else { (across, down) }
    }
}

/// A level's file, recognised but not yet read.
pub enum File<'a> {
    Json(Object<'a>),
    Tmx(&'a str),
}

fn is_ldtk(root: &Object) -> bool {
    let is_project = root.get("levels").or(root.get("worlds")).is_some()
        && ["__header__", "jsonVersion", "defs"].iter().any(|key| root.get(key).is_some());
    is_project || root.get("layerInstances").is_some()
}

/// `whole` is the text that the file is a slice of. `levels` receives the names of a project's.
fn describe<'a>(
    whole: &'a str,
    file: &File<'a>,
    options: &ReadOptions,
    levels: &mut Vec<String>,
) -> Result<Level<'a>> {
    match file {
        File::Json(root) if root.get("layers").is_some() => tiled_json::describe(root),
        File::Json(root) if !is_ldtk(root) => Err(Error::invalid(
            "This JSON format is not recognised: a Lifegate file has the key \"lifegate\", a Tiled \
             map has \"layers\", and an LDtk project has \"jsonVersion\".",
        )),
        File::Json(root) => ldtk::describe(root, options.level.as_deref(), levels),
        File::Tmx(text) => tmx::describe(whole, text),
    }
}

pub fn read<'a>(input: &mut Reader<'a>, file: &File<'a>, options: &ReadOptions) -> Result<Cells> {
    let level = describe(input.text, file, options, &mut Vec::new())?;
    let legend = Legend::of(options)?;
    let choice = choose::layers(&level, &options.walls)?;
    let board = paint::board(input, &level, &choice.layers, legend.as_ref())?;
    let is_solid = board.walls.as_ref().is_some_and(|walls| {
        !walls.is_blank() && walls.count() == (board.width() * board.height()) as u64
    });
    // Our own export of a solid board means it.
    let is_marked = choice.layers.iter().all(|(layer, _)| layer.role.is_some());
    match &choice.passed_over[..] {
        [] if is_solid && !is_marked => input.warn(
            "Every cell is a wall. Choose another layer, or say with a legend which tiles are walls.",
        ),
        [] => {}
        _ if is_solid => return Err(choose::question(&level, "")),
        objects => input.warn(&format!(
            "Objects were left out, from {}. Choose that layer too if they are walls.",
            choose::list(objects.iter().copied())
        )),
    }
    if !level.name.is_empty() {
        input.name(&level.name);
    }
    Ok(Cells::Dense(board))
}

/// Lists the levels, then the layers, then the values, as far as the options settle each.
pub fn survey<'a>(whole: &'a str, file: &File<'a>, options: &ReadOptions) -> Result<Survey> {
    let mut survey = Survey::of(Source::Level);
    let level = match describe(whole, file, options, &mut survey.levels) {
        Err(_) if survey.levels.len() > 1 => return Ok(survey),
        described => described?,
    };
    survey.layers = level.layers.iter().map(|layer| layer.name.clone()).collect();
    if let Ok(choice) = choose::layers(&level, &options.walls) {
        let walls = choice.layers.iter().filter(|(_, role)| *role == Role::Walls);
        let walls: Vec<_> = walls.map(|&(layer, _)| layer).collect();
        survey.walls = walls.iter().map(|layer| layer.name.clone()).collect();
        paint::count_values(whole, &level, &walls, &mut survey)?;
    }
    Ok(survey)
}
