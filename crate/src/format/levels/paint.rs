//! Puts a level's chosen layers on a board.

use super::choose::ChosenLayers;
use super::files;
use super::level::{Body, FARTHEST, Layer, Level, Role, check_unpacking, tileset_of};
use super::objects::Shape;
use super::shapes::{self, Cover};
use super::tiles::Data;
use crate::base::geometry::{Point, Rect};
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::{Cell, Layers};
use crate::format::legend::{self, Legend};
use crate::format::options::Terrain;
use crate::format::survey::{Found, Survey, Tally, TileMap};
use crate::format::text::quote;
use crate::format::text::reader::Reader;
use crate::{Error, Result};

/// A survey shows where the tiles lie in a level of up to this many cells.
const MOST_MAPPED_CELLS: usize = 1 << 20;

type Visitor<'f> = dyn FnMut(usize, usize, u32) -> Result<()> + 'f;

impl Layer<'_> {
    /// Visits the tiles within a frame, from its corner. Returns whether all were within it.
    fn for_each_within(&self, whole: &str, frame: Rect, visit: &mut Visitor) -> Result<bool> {
        let mut all_within = true;
        self.for_each_tile(whole, &mut |at, tile| {
            if !frame.contains(at) {
                all_within = false;
                return Ok(());
            }
            visit((at.x - frame.x) as usize, (at.y - frame.y) as usize, tile)
        })?;
        Ok(all_within)
    }
}

/// The board's place among the level's cells. It also checks the limits on the work to come.
fn frame(whole: &str, level: &Level, chosen: &[&Layer]) -> Result<Rect> {
    let mut with_tiles = chosen.iter().filter(|layer| matches!(layer.body, Body::Tiles(_)));
    let first = with_tiles.next().unwrap_or(&chosen[0]);
    if let Some(other) = with_tiles.find(|layer| layer.grid != first.grid) {
        return Err(Error::invalid(format!(
            "The layers {} and {} have cells of different sizes. Choose one of them.",
            quote(&first.name),
            quote(&other.name)
        )));
    }
    let mut frame = Rect::default();
    if level.is_infinite {
        check_unpacking(level.layers.iter())?;
        frame = around_all(whole, level)?.unwrap_or_default();
    }
    let (width, height) = if frame.is_empty() {
        BitGrid::checked_size(first.grid.width, first.grid.height)?
    } else {
        BitGrid::checked_size(frame.width as u64, frame.height as u64)?
    };
    check_unpacking(chosen.iter().copied())?;
    Ok(Rect::new(frame.x, frame.y, width as i64, height as i64))
}

/// Of all layers, so that the board's coordinates do not depend on which are chosen.
fn around_all(whole: &str, level: &Level) -> Result<Option<Rect>> {
    let mut corners: Option<(Point, Point)> = None;
    let mut include = |at: Point| {
        let (low, high) = corners.get_or_insert((at, at));
        *low = Point::new(low.x.min(at.x), low.y.min(at.y));
        *high = Point::new(high.x.max(at.x), high.y.max(at.y));
    };
    for layer in &level.layers {
        layer.for_each_tile(whole, &mut |at, _| {
            include(at);
            Ok(())
        })?;
        // An object whose file is missing fails later, if its layer is read.
        let shapes = layer.objects().iter().flat_map(|it| Shape::of(it, level, layer.grid));
        for shape in shapes.filter(Shape::has_area) {
            let (low, high) = shapes::bounds(layer.grid, &shape, layer.grid.in_cells(layer.offset));
            let first_from = |edge: f64| (edge - 0.5).ceil().clamp(-FARTHEST, FARTHEST) as i64;
            let first = Point::new(first_from(low.0), first_from(low.1));
            let last = Point::new(first_from(high.0) - 1, first_from(high.1) - 1);
            include(first);
            include(Point::new(last.x.max(first.x), last.y.max(first.y)));
        }
    }
    Ok(corners.map(|(low, high)| Rect::spanning(low, high)))
}

pub fn board(
    input: &mut Reader,
    level: &Level,
    choice: &ChosenLayers,
    legend: Option<&Legend>,
) -> Result<Layers> {
    let chosen = &choice.layers;
    let layers: Vec<_> = chosen.iter().map(|&(layer, _)| layer).collect();
    let frame = frame(input.text, level, &layers)?;
    if frame.corner() != Point::default() {
        input.comment(&format!("Cell (0, 0) is the map's tile ({}, {}).", frame.x, frame.y));
    }
    let board = Layers::new(frame.width as usize, frame.height as usize)?;
    let mut painter = Painter { input, level, frame, board };
    for group in chosen.chunk_by(|a, b| a.1 == b.1) {
        let layers: Vec<_> = group.iter().map(|&(layer, _)| layer).collect();
        match (group[0].1, legend) {
            (Role::Weights, _) => painter.weights(&layers)?,
            (Role::Live, _) => painter.everything_as(&layers, Cell::Live)?,
            (Role::Gates, _) => painter.everything_as(&layers, Cell::Gate)?,
            (Role::Walls, None) if choice.by_property => {
                painter.by_legend(&layers, &Legend::default(), true)?;
            }
            (Role::Walls, None) => painter.everything_as(&layers, Cell::Wall)?,
            (Role::Walls, Some(legend)) => {
                painter.by_legend(&layers, legend, choice.by_property)?
            }
        }
    }
    Ok(painter.board)
}

struct Painter<'p, 'a> {
    input: &'p mut Reader<'a>,
    level: &'p Level<'p>,
    frame: Rect,
    board: Layers,
}

type Brush<'f> = dyn FnMut(&mut Layers, usize, usize, u32) -> Result<()> + 'f;

impl Painter<'_, '_> {
    fn tiles(&mut self, layers: &[&Layer], brush: &mut Brush) -> Result<()> {
        for layer in layers.iter().filter(|layer| !layer.chunks().is_empty()) {
            let mut visit = |x, y, tile| brush(&mut self.board, x, y, tile);
            if !layer.for_each_within(self.input.text, self.frame, &mut visit)? {
                let name = quote(&layer.name);
                self.input.lose(format!(
                    "Some tiles of the layer {name} lie off the map, and would be dropped."
                ))?;
            }
            let (x, y) = layer.grid.in_cells(layer.offset);
            if x.fract() != 0.0 || y.fract() != 0.0 {
                self.input.warn(
                    "A layer is offset by part of a cell. Each cell took the tile at its centre.",
                );
            }
        }
        Ok(())
    }

    fn shapes(&mut self, layers: &[&Layer], cell: Cell) -> Result<()> {
        let Some(first) = layers.iter().find(|layer| matches!(layer.body, Body::Objects(_))) else {
            return Ok(());
        };
        // LDtk's entities may have a grid of their own, but lie on the board's.
        let grid = layers.iter().find(|layer| !layer.chunks().is_empty()).unwrap_or(first).grid;
        let mut cover = Cover::new(self.board.width(), self.board.height())?;
        for layer in layers {
            let (x, y) = grid.in_cells(layer.offset);
            let shift = (x - self.frame.x as f64, y - self.frame.y as f64);
            let mut missed = 0;
            for object in layer.objects() {
                let shape = Shape::of(object, self.level, grid)?;
                missed += usize::from(!cover.add(grid, &shape, shift)?);
            }
            if missed > 0 {
                self.input.lose(format!(
                    "Lines and thin shapes that cover no cell's centre would be left out: {missed} \
                     in the layer {}.",
                    quote(&layer.name)
                ))?;
            }
        }
        cover.cells.ones().try_for_each(|(x, y)| self.board.set(x, y, cell))
    }

    fn everything_as(&mut self, layers: &[&Layer], cell: Cell) -> Result<()> {
        self.tiles(layers, &mut |board, x, y, _| board.set(x, y, cell))?;
        self.shapes(layers, cell)
    }

    /// A tile's cost is its place in its tileset, counted from 1.
    fn weights(&mut self, layers: &[&Layer]) -> Result<()> {
        let level = self.level;
        self.tiles(layers, &mut |board, x, y, tile| {
            let first = tileset_of(&level.tilesets, tile).map_or(1, |set| set.first_tile.max(1));
            let cost = u8::try_from(tile - first + 1).map_err(|_| {
                Error::invalid("A tile in the weights layer is not a cost from 1 to 255.")
            })?;
            board.weigh(x, y, cost)
        })
    }

    /// A wall in any layer stays one. The legend's 0 is for the cells that no layer has a tile in.
    /// If `by_property`, the tiles that it leaves out are walls where they collide.
    fn by_legend(&mut self, layers: &[&Layer], legend: &Legend, by_property: bool) -> Result<()> {
        let level = self.level;
        let mut has_tile = BitGrid::new(self.board.width(), self.board.height())?;
        self.tiles(layers, &mut |board, x, y, tile| {
            has_tile.set(x, y, true);
            let terrain = match legend.number(tile.into()) {
                Some(terrain) => terrain,
                None if by_property => by_collision(level, tile)?,
                None => return Err(Error::invalid(legend::unlisted(tile))),
            };
            if board.get(x, y) == Cell::Wall { Ok(()) } else { legend::place(board, x, y, terrain) }
        })?;
        let empty = legend.number(0.0).unwrap_or(Terrain::Floor);
        if empty != Terrain::Floor && zero_is_empty(layers) {
            let width = self.board.width();
            let cells =
                (0..width * self.board.height()).map(|index| (index % width, index / width));
            let mut has_empty = false;
            for (x, y) in cells.filter(|&(x, y)| !has_tile.get(x, y)) {
                legend::place(&mut self.board, x, y, empty)?;
                has_empty = true;
            }
            if has_empty && legend.listed(0.0).is_none() {
                self.input.warn(
                    "Cells without a tile were read as the legend's \"*\". Its \"0\" can say \
                     otherwise.",
                );
            }
        }
        self.shapes(layers, Cell::Wall)
    }
}

fn by_collision(level: &Level, tile: u32) -> Result<Terrain> {
    match tileset_of(&level.tilesets, tile).and_then(|set| set.missing.as_ref()) {
        Some(path) => Err(files::missing_tileset(path, "which of its tiles collide")),
        None => Ok(if level.collides(tile) { Terrain::Wall } else { Terrain::Floor }),
    }
}

/// Whether these are layers of tiles in which 0 stands for none.
fn zero_is_empty(layers: &[&Layer]) -> bool {
    let mut chunks = layers.iter().flat_map(|layer| layer.chunks()).peekable();
    chunks.peek().is_some() && chunks.all(|chunk| !matches!(chunk.data, Data::Placed(_)))
}

/// Lists the tiles of the chosen layers, as a legend would name them.
pub fn count_values(
    whole: &str,
    level: &Level,
    choice: &ChosenLayers,
    survey: &mut Survey,
) -> Result<()> {
    let layers = &choice.walls()[..];
    if layers.is_empty() {
        return Ok(());
    }
    let frame = frame(whole, level, layers)?;
    let mut has_tile = BitGrid::new(frame.width as usize, frame.height as usize)?;
    let mut tally = Tally::default();
    let (width, height) = (has_tile.width(), has_tile.height());
    let is_mapped =
        width * height <= MOST_MAPPED_CELLS && layers.iter().any(|it| !it.chunks().is_empty());
    survey.map = is_mapped.then(|| TileMap { width, height, tiles: vec![0; width * height] });
    for layer in layers {
        layer.for_each_within(whole, frame, &mut |x, y, tile| {
            has_tile.set(x, y, true);
            if let Some(map) = &mut survey.map {
                map.tiles[y * width + x] = tile;
            }
            tally.add(tile.into(), 1);
            Ok(())
        })?;
    }
    let has_zero = zero_is_empty(layers);
    if has_zero {
        tally.add(0, (frame.width * frame.height) as u64 - has_tile.count());
    }
    tally.report(survey, |tile, count| {
        let mut names = layers.iter().flat_map(|layer| &layer.value_names);
        let name = names.find(|(value, _)| u64::from(*value) == tile).map(|(_, name)| name.clone());
        let (name, terrain) = match tile {
            0 if has_zero => (Some("empty".into()), Terrain::Floor),
            _ if choice.by_property && !level.collides(tile as u32) => (name, Terrain::Floor),
            _ => (name, Terrain::Wall),
        };
        Found { key: tile.to_string(), name, count, terrain }
    });
    Ok(())
}
