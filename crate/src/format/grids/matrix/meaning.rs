//! What a matrix's numbers stand for, by a legend or by a convention.

use crate::format::legend::{self, INFINITE, Legend};
use crate::format::options::{Reading, Terrain};
use crate::format::survey::{Found, Source, Survey, Tally};
use crate::format::text::number::spell_decimal;

/// Ends a sentence that quotes the number.
pub type Objection = &'static str;

/// Tiled marks a flipped tile in the top bits of its id, which makes the id negative or huge.
const FLIPPED: f64 = (1 << 28) as f64;

pub fn terrain(number: f64, meaning: Reading) -> Result<Terrain, Objection> {
    use Reading::{Cells, Costs, Life, Points, Rooms, Tiles, Walls};
    let is_whole = || number.fract() == 0.0;
    Ok(match (meaning, number) {
        (Life | Walls | Cells, 0.0) | (Costs, 1.0) | (Tiles, -1.0) => Terrain::Floor,
        (Life | Cells, 1.0) => Terrain::Live,
        (Rooms | Cells, -1.0) | (Walls, _) | (Costs, ..=0.0 | INFINITE..) => Terrain::Wall,
        (Rooms, 0.0) | (Cells, -2.0) => Terrain::Gate,
        (Rooms, 0.0..) => Terrain::Floor,
        (Costs, ..=255.0) if is_whole() => Terrain::Weight(number as u8),
        (Tiles, _) if is_whole() && !(-FLIPPED..0.0).contains(&number) => Terrain::Wall,
        (Points, _) if is_whole() && number.abs() < INFINITE => Terrain::Live,
        (Tiles, _) => return Err("which is not a tile's id, or -1 for none"),
        (Points, _) => return Err("but a coordinate here is a whole number within 2^31 of 0"),
        (Life, _) => return Err("but a Life board holds only 0 and 1"),
        (Rooms, _) => return Err("which is not -1 (a wall), 0 (a gate) or positive (a room)"),
        (Costs, _) => return Err("but a cost is a whole number up to 255, or infinity"),
        (Cells, _) => return Err("which is not 0 (empty), 1 (live), -1 (a wall) or -2 (a gate)"),
    })
}

/// The legend speaks first.
pub fn told(
    number: f64,
    legend: Option<&Legend>,
    meaning: Option<Reading>,
) -> Result<Terrain, Objection> {
    let listed = legend.and_then(|legend| match meaning {
        // A legend's `*` is for the other tiles, and not for the lack of one.
        Some(Reading::Tiles) if number == -1.0 => legend.listed(number),
        Some(Reading::Tiles) if number.abs() >= FLIPPED => {
            legend.number(number.rem_euclid(FLIPPED))
        }
        _ => legend.number(number),
    });
    match (listed, meaning) {
        (Some(terrain), _) => Ok(terrain),
        (None, Some(meaning)) => terrain(number, meaning),
        (None, None) => Err("which the legend leaves out. Add it, or \"*\" for the rest"),
    }
}

const READINGS: [Reading; 7] = {
    use Reading::{Cells, Costs, Life, Points, Rooms, Tiles, Walls};
    [Life, Rooms, Walls, Costs, Cells, Tiles, Points]
};

/// Sees which conventions a matrix's numbers fit.
#[derive(Default)]
pub struct Fits {
    misfits: [bool; READINGS.len()],
    has_minus_one: bool,
    has_infinity: bool,
}

impl Fits {
    pub fn add(&mut self, number: f64) {
        self.has_minus_one |= number == -1.0;
        self.has_infinity |= number == INFINITE;
        for (misfits, reading) in self.misfits.iter_mut().zip(READINGS) {
            *misfits = *misfits || terrain(number, reading).is_err();
        }
    }

    /// Any number is a wall or floor, so there is always one.
    pub fn readings(&self, width: usize) -> Vec<Reading> {
        let fitting = READINGS.into_iter().zip(self.misfits).filter(|(_, misfits)| !misfits);
        let is_likely = |reading: &Reading| match reading {
            Reading::Tiles => self.has_minus_one && !self.has_infinity,
            Reading::Points => width == 2,
            _ => true,
        };
        fitting.map(|(reading, _)| reading).filter(is_likely).collect()
    }
}

/// Counts a matrix's numbers.
#[derive(Default)]
pub struct NumberCounts {
    tally: Tally,
    fits: Fits,
}

impl NumberCounts {
    pub fn add(&mut self, number: f64) {
        self.tally.add(legend::number_key(number), 1);
        self.fits.add(number);
    }

    /// The values are described by the chosen convention, or else by the first that fits.
    pub fn survey(self, width: usize, chosen: Option<Reading>) -> Survey {
        let mut survey = Survey::of(Source::Matrix);
        survey.meanings = self.fits.readings(width);
        if chosen == Some(Reading::Tiles) && !survey.meanings.contains(&Reading::Tiles) {
            survey.meanings.push(Reading::Tiles);
        }
        if let Some(index) = survey.meanings.iter().position(|&meaning| Some(meaning) == chosen) {
            survey.meanings[..=index].rotate_right(1);
        }
        let meaning = survey.meanings[0];
        self.tally.report(&mut survey, |bits, count| {
            let number = f64::from_bits(bits);
            let key = if number == INFINITE { "INF".into() } else { spell_decimal(number) };
            Found {
                key,
                name: None,
                count,
                terrain: terrain(number, meaning).unwrap_or(Terrain::Wall),
            }
        });
        // The bits of negative numbers sort last, and backwards.
        let negatives = survey.values.iter().filter(|found| found.key.starts_with('-')).count();
        survey.values.rotate_right(negatives);
        survey.values[..negatives].reverse();
        survey
    }
}
