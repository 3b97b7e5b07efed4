//! A board's grid. Version 2 adds the other names of [`Joins`] for `"edges"`, and
//! `"tube": { "axis": "x", "size": 16, "edges": "wrap" }` for a board with one endless side.

use crate::Result;
use crate::cells::Cells;
use crate::cells::topology::{Axis, Joins, Topology, Tube};
use crate::format::text::json::Object;
use crate::format::text::output::Output;
use crate::format::text::reader::Reader;

pub fn read_edges(root: &Object, width: usize, height: usize) -> Result<Topology> {
    let Some(value) = root.get("edges") else {
        return Topology::finite(width, height, Joins::Dead);
    };
    let joins = value.string()?.parse::<Joins>();
    joins
        .and_then(|joins| Topology::finite(width, height, joins))
        .map_err(|error| value.fault(error))
}

pub fn read_tube(root: &Object) -> Result<Topology> {
    let Some(value) = root.get("tube").filter(|_| !root.has("lifegate", "1")) else {
        return Ok(Topology::PLANE);
    };
    let tube = value.object()?;
    let axis = [Axis::X, Axis::Y][tube.require("axis")?.choice(&["\"x\"", "\"y\""])?];
    let edges =
        [Joins::Dead, Joins::Torus][tube.require("edges")?.choice(&["\"dead\"", "\"wrap\""])?];
    let size = tube.require("size")?.whole()?.try_into().unwrap_or(u32::MAX);
    Topology::of_tube(Tube { axis, size, edges }).map_err(|error| value.fault(error))
}

pub fn check_tube(input: &Reader, root: &Object, cells: &Cells) -> Result<()> {
    let Some(value) = root.get("tube").filter(|_| input.topology.tube().is_some()) else {
        return Ok(());
    };
    let Cells::Sparse(layers) = cells else { return Ok(()) };
    for cells in layers.iter() {
        if cells.within(input.topology.rect())?.population() != cells.population() {
            return Err(value.fault("Some cells lie outside the tube."));
        }
    }
    Ok(())
}

pub fn write_tube(out: &mut Output, topology: Topology) -> Result<()> {
    let Some(Tube { axis, size, edges }) = topology.tube() else { return Ok(()) };
    write!(out, r#","tube":{{"axis":"{axis}","size":{size},"edges":"{edges}"}}"#)
}
