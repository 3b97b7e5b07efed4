//! The textbook algorithms, as traces of their steps.
//!
//! Each runs on a small matrix in the two problems' own encodings and records what it does in a
//! [`Trace`]. A step names the line of the listing that it stands for; the listings, in
//! `www/lessons/listings`, carry the same names.

mod bits;
mod gates;
mod in_place;
mod infinite;
mod matrix;
mod race;
mod rules;
#[cfg(test)]
mod tests;
mod trace;

pub use matrix::{MAX_SIDE, Matrix};
pub use race::work_by_gates;
pub use trace::{Step, Trace, Write};

use crate::{Error, Result};

/// Runs the algorithm of this name on `board`.
pub fn trace(algorithm: &str, board: &Matrix) -> Result<Trace> {
    Ok(match algorithm {
        "rules" => rules::trace(board.as_life()?),
        "overwrite" => in_place::overwrite(board.as_life()?),
        "two-bits" => in_place::two_bits(board.as_life()?),
        "edges" => infinite::three_edges(board.as_life()?),
        "live-set" => infinite::live_set(board.as_life()?),
        "bits" => bits::trace(board.as_life()?),
        "one-queue" => gates::one_queue(board.as_rooms()?),
        "race" => race::trace(board.as_rooms()?),
        _ => return Err(Error::invalid(format!("No lesson traces \"{algorithm}\"."))),
    })
}
