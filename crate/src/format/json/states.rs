//! What version 2 adds, for rules of many states or a longer range: `"ruleFile"`, the text of a
//! rule that is not known by name, and `"digits"`, the planes that spell each cell's state.

use super::cells;
use crate::Result;
use crate::format::Content;
use crate::format::json_value::{Object, write_string};
use crate::format::output::Output;
use crate::format::reader::Reader;
use crate::geometry::{Edges, Point};
use crate::pattern::Pattern;
use crate::rule::Rule;

pub fn read_digits(input: &mut Reader, root: &Object, board: &Content) -> Result<()> {
    let Some(digits) = root.get("digits") else { return Ok(()) };
    let most = input.coding().planes() - 1;
    digits.items(&mut |value| {
        if input.digits.len() == most {
            return Err(value.fault(format_args!("The rule's states have only {most} digits.")));
        }
        let digit = value.object()?;
        let coordinate = |key| digit.get(key).map_or(Ok(0), |value| value.signed());
        let corner = Point::new(coordinate("x")?, coordinate("y")?);
        let pattern =
            digit.get("cells").map(|cells| cells::read(input, cells, corner)).transpose()?;
        let pattern = pattern.unwrap_or_default();
        input.digits.push(match board {
            Content::Plane(_) => Content::Plane(pattern),
            Content::Bounded(layers, _) => {
                let grid = pattern.to_grid(layers.rect())?;
                if pattern.population() != grid.count().into() {
                    return Err(value.fault("A digit reaches beyond the board."));
                }
                Content::Bounded(grid.into(), Edges::Dead)
            }
        });
        Ok(())
    })
}

pub fn write(out: &mut Output, rule: &Rule, digits: &[Content]) -> Result<()> {
    if let Some(source) = rule.source() {
        out.push(",\"ruleFile\":")?;
        write_string(out, source)?;
    }
    for (index, digit) in digits.iter().enumerate() {
        out.push(if index == 0 { ",\"digits\":[" } else { "," })?;
        write!(out, "{{\"worth\":{}", 1 << index)?;
        let corner = match digit {
            Content::Plane(pattern) => cells::write(out, "cells", pattern, None)?,
            Content::Bounded(layers, _) => cells::write(
                out,
                "cells",
                &Pattern::from_grid(&layers.live, Point::default())?,
                None,
            )?,
        };
        if corner != Point::default() {
            write!(out, ",\"x\":{},\"y\":{}", corner.x, corner.y)?;
        }
        out.push(if index + 1 == digits.len() { "}]" } else { "}" })?;
    }
    Ok(())
}
