//! Writes a Tiled map in JSON, with a layer for each [`Role`].
//!
//! Its tileset is the same for every board. Tile 1 is white, marks a cell, and takes the tint of
//! its layer. Each higher tile is a cost, and shows its number.

use super::level::Role;
use crate::Result;
use crate::cells::layers::{Cell, Layers};
use crate::format::text::output::{Output, Punctuation};

/// The PNG that a saved Tiled map looks for beside itself, as `lifegate-tiles.png`.
pub const TILESET_PICTURE: &[u8] = include_bytes!("lifegate-tiles.png");

pub fn write(out: &mut Output, layers: &Layers) -> Result<()> {
    write!(
        out,
        "{{\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"orthogonal\",\
         \"renderorder\":\"right-down\",\"infinite\":false,{},\"tilewidth\":16,\
         \"tileheight\":16,\"backgroundcolor\":\"#f6f4ee\",\"nextlayerid\":5,\
         \"nextobjectid\":1,\n\"layers\":[",
        size(layers)
    )?;
    let present = [layers.has_weights(), !layers.live.is_blank(), layers.has_gates(), true];
    for role in Role::ALL.into_iter().filter(|&role| present[role as usize]) {
        write_layer(out, layers, role)?;
        out.push(if role == Role::Walls { "]," } else { "," })?;
    }
    write_tileset(out, layers)
}

fn size(layers: &Layers) -> String {
    format!("\"width\":{},\"height\":{}", layers.width(), layers.height())
}

fn write_layer(out: &mut Output, layers: &Layers, role: Role) -> Result<()> {
    let (cell, tint) = match role {
        Role::Weights => (None, "#ffffff"),
        Role::Live => (Some(Cell::Live), "#1f8a70"),
        Role::Gates => (Some(Cell::Gate), "#f08c1a"),
        Role::Walls => (Some(Cell::Wall), "#48505e"),
    };
    let (id, name, size) = (role as usize + 1, role.name(), size(layers));
    write!(
        out,
        "\n{{\"type\":\"tilelayer\",\"id\":{id},\"name\":\"{name}\",\"x\":0,\"y\":0,{size},\
         \"opacity\":1,\"visible\":true,\"tintcolor\":\"{tint}\",\"properties\":[{{\
         \"name\":\"lifegate\",\"type\":\"string\",\"value\":\"{name}\"}}],\"data\":["
    )?;
    if layers.width() > 0 {
        let marks =
            Punctuation { row_start: "\n", between_cells: ",", row_end: "", between_rows: "," };
        out.table(layers, &marks, &|out, x, y| match (cell, layers.weight(x, y)) {
            (Some(cell), _) => out.number((layers.get(x, y) == cell).into()),
            (None, 1) => out.push("0"),
            (None, cost) => out.number(cost.into()),
        })?;
    }
    out.push("]}")
}

fn write_tileset(out: &mut Output, layers: &Layers) -> Result<()> {
    out.push(
        "\n\"tilesets\":[{\"firstgid\":1,\"name\":\"lifegate\",\"tilewidth\":16,\
         \"tileheight\":16,\"margin\":0,\"spacing\":0,\"columns\":16,\"tilecount\":256,\
         \"image\":\"lifegate-tiles.png\",\"imagewidth\":256,\"imageheight\":256,\
         \"tiles\":[{\"id\":0,\"type\":\"filled\"}",
    )?;
    let highest = layers.weights.as_deref().and_then(|costs| costs.iter().copied().max());
    for cost in 2..=highest.unwrap_or(1) {
        write!(out, ",{{\"id\":{},\"type\":\"cost {cost}\"}}", cost - 1)?;
    }
    out.push("]}]}\n")
}
