//! Terrain costs in row order, as `40*1 3*5 7`: forty cells of cost 1, three of 5 and one of 7.
//! The rest cost 1.

use crate::Result;
use crate::format::text::json::Value;
use crate::format::text::number::parse_whole;
use crate::format::text::output::Output;
use crate::format::text::{split_while, split_word, trim};

/// `weights` are all 1 to begin with.
pub fn read(value: Value, mut weights: &mut [u8]) -> Result<()> {
    let text = value.string()?;
    let mut rest = trim(&text);
    while !rest.is_empty() {
        let word;
        (word, rest) = split_word(rest);
        let (count, cost) = match split_while(word, |byte| byte != b'*') {
            (cost, "") => (Some(1), parse_whole(cost)),
            (count, cost) => (parse_whole(count), parse_whole(&cost[1..])),
        };
        let (Some(count), Some(cost @ 1..=255)) = (count, cost) else {
            return Err(value.expected("costs from 1 to 255, such as \"40*1 3*5 7\","));
        };
        if count > weights.len() as u64 {
            return Err(value.fault("There are more weights than cells."));
        }
        let run;
        (run, weights) = weights.split_at_mut(count as usize);
        run.fill(cost as u8);
    }
    Ok(())
}

/// Writes the member, unless every cost is 1.
pub fn write(out: &mut Output, weights: &[u8]) -> Result<()> {
    let Some(last) = weights.iter().rposition(|&cost| cost != 1) else { return Ok(()) };
    for (index, run) in weights[..=last].chunk_by(|a, b| a == b).enumerate() {
        out.push(if index == 0 { ",\"weights\":\"" } else { " " })?;
        if run.len() > 1 {
            out.number(run.len() as u64)?;
            out.push("*")?;
        }
        out.number(run[0].into())?;
    }
    out.push("\"")
}
