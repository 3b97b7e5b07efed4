//! Levels from Tiled and LDtk.
//!
//! Each format's reader only describes its file as a [`Level`], whose tiles stay slices of the
//! text. `choose` then picks the layers that count, and `paint` unpacks those onto a board.

mod choose;
mod export;
mod files;
mod ldtk;
mod level;
mod objects;
mod paint;
mod shapes;
mod tiled;
mod tiled_json;
mod tiles;
mod tmx;
mod unpack;
mod xml;

pub use export::{TILESET_PICTURE, write};

use serde_json::json;

use super::legend::Legend;
use super::options::ReadOptions;
use super::survey::{Source, Survey};
use super::text;
use super::text::json::Object;
use super::text::reader::Reader;
use crate::base::error::MOST_CHOICES;
use crate::cells::Cells;
use crate::{Error, ErrorCode, Result};
use level::Level;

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
    options: &'a ReadOptions,
    levels: &mut Vec<String>,
) -> Result<Level<'a>> {
    let mut level = match file {
        File::Json(root) if root.get("layers").is_some() => tiled_json::describe(root),
        File::Json(root) if !is_ldtk(root) => Err(Error::invalid(
            "This JSON format is not recognised: it holds no matrix, a Lifegate file has the key \
             \"lifegate\", a Tiled map has \"layers\", and an LDtk project has \"jsonVersion\".",
        )),
        File::Json(root) => ldtk::describe(root, options, levels),
        File::Tmx(text) => tmx::describe(whole, text),
    }?;
    add_files(&mut level, options)?;
    Ok(level)
}

/// Reads the tilesets and templates that were supplied. One that is missing is an error only when
/// something turns out to need it.
fn add_files(level: &mut Level, options: &ReadOptions) -> Result<()> {
    let mut templates = std::mem::take(&mut level.templates);
    for (path, template) in &mut templates {
        *template = files::read(options, path, |text| match text.starts_with('{') {
            true => tiled_json::template(&text::json::parse(text, text)?),
            false => tmx::template(text),
        })?;
    }
    let of_templates = templates.values_mut().flatten().flat_map(|it| &mut it.tilesets);
    for tileset in level.tilesets.iter_mut().chain(of_templates) {
        let Some(path) = tileset.missing.clone() else { continue };
        let supplied = files::read(options, &path, |text| match text.starts_with('{') {
            true => tiled_json::tileset(&text::json::parse(text, text)?),
            false => tmx::tileset_file(text),
        })?;
        if let Some(supplied) = supplied {
            *tileset = level::Tileset { first_tile: tileset.first_tile, ..supplied };
        } else if files::find(options, &path).is_some() {
            tileset.missing = None;
        }
    }
    level.templates = templates;
    Ok(())
}

pub fn read(input: &mut Reader, file: &File, options: &ReadOptions) -> Result<Cells> {
    let level = describe(input.text, file, options, &mut Vec::new())?;
    let legend = Legend::of(options)?;
    let choice = choose::layers(input.text, &level, &options.walls)?;
    let board = paint::board(input, &level, &choice, legend.as_ref())?;
    let area = (board.width() * board.height()) as u64;
    let is_solid = area > 0 && board.walls.as_ref().is_some_and(|walls| walls.count() == area);
    // Our own export of a solid board means it.
    let is_guess = |layer: &&level::Layer| layer.role.is_none() && !layer.chunks().is_empty();
    if is_solid && legend.is_none() && !choice.by_property && choice.walls().iter().any(is_guess) {
        let mut survey = Survey::of(Source::Level);
        paint::count_values(input.text, &level, &choice, &mut survey)?;
        return Err(ask_for_legend(&level, &survey));
    }
    if !level.name.is_empty() {
        input.name(&level.name);
    }
    Ok(Cells::Dense(board))
}

fn ask_for_legend(level: &Level, survey: &Survey) -> Error {
    let ids = || survey.values.iter().map(|found| &found.key).filter(|id| *id != "0");
    let reason = format!(
        "Tiles cover the whole map, so they cannot all be walls. Their ids are {}.",
        text::list(ids(), "and")
    );
    let mut advice =
        "Say which are walls with a legend, such as { \"7\": \"wall\", \"*\": \"floor\" }."
            .to_owned();
    if let Some(path) = level.tilesets.iter().find_map(|tileset| tileset.missing.as_ref()) {
        advice += &format!(" If {} marks them with collides, pass it in files.", text::quote(path));
    }
    let error = Error::new(ErrorCode::Ambiguous, reason).advising(&advice);
    ids().take(MOST_CHOICES).fold(error, |error, id| {
        error.offering(
            format!("Tile {id} is the wall"),
            json!({ "legend": { id: "wall", "*": "floor" } }),
        )
    })
}

/// Lists the levels, then the layers, then the values, as far as the options settle each.
pub fn survey(whole: &str, file: &File, options: &ReadOptions) -> Result<Survey> {
    let mut survey = Survey::of(Source::Level);
    let level = match describe(whole, file, options, &mut survey.levels) {
        Err(_) if survey.levels.len() > 1 => return Ok(survey),
        described => described?,
    };
    survey.layers = level.layers.iter().map(|layer| layer.name.clone()).collect();
    if let Ok(choice) = choose::layers(whole, &level, &options.walls) {
        survey.walls = choice.walls().iter().map(|layer| layer.name.clone()).collect();
        paint::count_values(whole, &level, &choice, &mut survey)?;
    }
    Ok(survey)
}
