//! What version 2 adds, for rules of many states or a longer range: `"ruleFile"`, the text of a
//! rule that is not known by name, and `"digits"`, the planes that spell each cell's state.

use super::cells;
use crate::Result;
use crate::base::geometry::Point;
use crate::cells::Cells;
use crate::document::Document;
use crate::format::text::json::{Object, write_member};
use crate::format::text::output::Output;
use crate::format::text::reader::Reader;

pub fn read_digits(input: &mut Reader, root: &Object, board: &mut Cells) -> Result<()> {
    let Some(digits) = root.get("digits") else { return Ok(()) };
    let most = input.coding().layers() - 1;
    let mut count = 0;
    digits.items(&mut |value| {
        count += 1;
        if count > most {
            return Err(value.fault(format_args!("The rule's states have only {most} digits.")));
        }
        let digit = value.object()?;
        let coordinate = |key| digit.get(key).map_or(Ok(0), |value| value.signed());
        let corner = Point::new(coordinate("x")?, coordinate("y")?);
        let pattern =
            digit.get("cells").map(|cells| cells::read(input, cells, corner)).transpose()?;
        let pattern = pattern.unwrap_or_default();
        match board {
            Cells::Sparse(layers) => layers.state_bits.push(pattern),
            Cells::Dense(layers) => {
                let grid = pattern.to_grid(layers.rect())?;
                if pattern.population() != grid.count().into() {
                    return Err(value.fault("A digit reaches beyond the board."));
                }
                layers.state_bits.push(grid);
            }
        }
        Ok(())
    })
}

pub fn write(out: &mut Output, document: &Document) -> Result<()> {
    let mut digits = document.cells.to_sparse(Point::default())?.state_bits;
    digits.truncate(digits.iter().rposition(|digit| !digit.is_empty()).map_or(0, |last| last + 1));
    if let Some(source) = document.rule.source() {
        write_member(out, "ruleFile", source)?;
    }
    for (index, digit) in digits.iter().enumerate() {
        out.push(if index == 0 { ",\"digits\":[" } else { "," })?;
        write!(out, "{{\"worth\":{}", 1 << index)?;
        let corner = cells::write(out, "cells", digit, None)?;
        if corner != Point::default() {
            write!(out, ",\"x\":{},\"y\":{}", corner.x, corner.y)?;
        }
        out.push(if index + 1 == digits.len() { "}]" } else { "}" })?;
    }
    Ok(())
}
