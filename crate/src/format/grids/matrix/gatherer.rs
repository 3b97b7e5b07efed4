//! From a matrix's numbers to cells, as the options say.

use super::guess::{Guess, Guessed};
use super::meaning::{Objection, terrain, told};
use crate::base::geometry::Point;
use crate::base::memory::Buffer;
use crate::cells::pattern::PatternBuilder;
use crate::format::legend::{self, Legend};
use crate::format::options::{ReadOptions, Reading, Terrain};
use crate::{Error, Result};

/// Gathers a matrix's cells.
pub enum Gatherer {
    Guessing(Guess),
    Told { legend: Option<Legend>, meaning: Option<Reading>, cells: Buffer<Terrain> },
    Points(Buffer<i32>),
}

impl Gatherer {
    pub fn new(options: &ReadOptions) -> Result<Self> {
        Ok(match (Legend::of(options)?, options.reading) {
            (_, Some(Reading::Points)) => Self::Points(Buffer::new()),
            (None, None) => Self::Guessing(Guess::default()),
            (legend, meaning) => Self::Told { legend, meaning, cells: Buffer::new() },
        })
    }

    pub fn push(&mut self, number: f64, refuse: &dyn Fn(Objection) -> Error) -> Result<()> {
        match self {
            Self::Guessing(guess) => guess.push(number),
            Self::Told { legend, meaning, cells } => {
                cells.push(told(number, legend.as_ref(), *meaning).map_err(refuse)?)
            }
            Self::Points(coordinates) => {
                terrain(number, Reading::Points).map_err(refuse)?;
                coordinates.push(number as i32)
            }
        }
    }

    /// `are_pairs` says that the rows are written as `(x, y)`.
    pub fn finish(self, size: (usize, usize), are_pairs: bool) -> Result<Guessed> {
        Ok(Ok(match self {
            Self::Guessing(guess) => return guess.finish(size, are_pairs),
            Self::Told { cells, .. } => legend::to_layers(&cells, size, |cell| cell)?.into(),
            Self::Points(coordinates) if size.0 == 2 || coordinates.is_empty() => {
                let mut cells = PatternBuilder::new();
                for &[x, y] in coordinates.as_chunks().0 {
                    cells.add_run(Point::new(x.into(), y.into()), 1)?;
                }
                cells.finish()?.into()
            }
            Self::Points(_) => {
                let message = format!("A point is two numbers, but these rows have {}.", size.0);
                return Err(Error::invalid(message));
            }
        }))
    }
}
