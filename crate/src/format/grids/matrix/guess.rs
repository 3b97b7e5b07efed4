//! A matrix that comes with no word on what it means. It is Life if it holds only 0 and 1, and rooms
//! if each positive number is infinity or that room's true distance. About any other, one must ask.

use std::fmt::Display;

use serde_json::json;

use super::meaning::Fits;
use crate::base::memory::Buffer;
use crate::cells::Cells;
use crate::cells::topology::Joins;
use crate::field::INF;
use crate::field::{FillOptions, GateField};
use crate::format::legend::to_layers;
use crate::format::options::{Reading, Terrain};
use crate::format::text::{self, quote};
use crate::{Error, ErrorCode, Result};

/// Stands for any number that is not whole.
const FRACTION: i32 = i32::MIN;

#[derive(Default)]
pub struct Guess(Buffer<i32>);

pub type Guessed = std::result::Result<Cells, Doubt>;

/// Why a matrix is neither Life nor rooms, and what else it could be.
pub struct Doubt {
    /// Of the first cell that shows it.
    pub index: usize,
    width: usize,
    is_list_of_pairs: bool,
    readings: Vec<Reading>,
}

impl Guess {
    pub fn push(&mut self, number: f64) -> Result<()> {
        let whole = number as i32;
        self.0.push(if f64::from(whole) == number || whole == INF { whole } else { FRACTION })
    }

    /// `are_pairs` says that the rows are written as `(x, y)`.
    pub fn finish(self, size: (usize, usize), are_pairs: bool) -> Result<Guessed> {
        let numbers = &self.0[..];
        let Some(not_life) = numbers.iter().position(|number| !matches!(number, 0 | 1)) else {
            let life = |number| if number == 1 { Terrain::Live } else { Terrain::Floor };
            return Ok(Ok(to_layers(numbers, size, life)?.into()));
        };
        if are_pairs && !numbers.contains(&INF) {
            return Ok(self.doubt(not_life, size.0, true));
        }
        if let Some(index) = numbers.iter().position(|&number| number < -1) {
            return Ok(self.doubt(index, size.0, false));
        }
        let layers = to_layers(numbers, size, |number| match number {
            -1 => Terrain::Wall,
            0 => Terrain::Gate,
            _ => Terrain::Floor,
        })?;
        let is_distance = |number: &i32| (1..INF).contains(number);
        if numbers.iter().any(is_distance) {
            let mut field = GateField::default();
            let distances = field.refresh(&layers, Joins::Dead, FillOptions::default())?;
            let wrong =
                (0..).zip(numbers).zip(distances.iter()).filter_map(|((index, number), truth)| {
                    (is_distance(number) && f64::from(*number) != truth).then_some(index)
                });
            // A 1 may well be right, in a Life board with a typo.
            if let Some(index) = wrong.min_by_key(|&index: &usize| numbers[index] == 1) {
                return Ok(self.doubt(index, size.0, false));
            }
        }
        Ok(Ok(layers.into()))
    }

    fn doubt(&self, index: usize, width: usize, is_list_of_pairs: bool) -> Guessed {
        let mut fits = Fits::default();
        for &number in self.0.iter() {
            fits.add(if number == FRACTION { 0.5 } else { number.into() });
        }
        let mut readings = fits.readings(width);
        readings.sort_by_key(|&reading| !(is_list_of_pairs && reading == Reading::Points));
        Err(Doubt { index, width, is_list_of_pairs, readings })
    }
}

impl Doubt {
    /// `value` is the doubtful cell, as it was written.
    pub fn question(&self, value: impl Display) -> Error {
        let row = self.index / self.width + 1;
        let doubt = if self.is_list_of_pairs {
            "These pairs may be the places of live cells, or the rows of a matrix.".into()
        } else {
            format!(
                "The matrix's row {row} holds {value}, so it is not Life, which has only 0 and 1, \
                 nor plainly rooms, which have -1, 0, and infinity or their true distances."
            )
        };
        let names = text::list(self.readings.iter().map(|reading| quote(reading.name())), "or");
        let error = Error::new(ErrorCode::Ambiguous, format!("{doubt} It can be read as {names}."))
            .advising("Pass one of those for \"as\", or a legend.");
        self.readings.iter().fold(error, |error, reading| {
            error.offering(format!("Read as {}", reading.name()), json!({ "as": reading }))
        })
    }
}
