//! What a matrix's numbers stand for: by a legend, by a convention that the caller names, or by
//! the guess between Life and rooms.

use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::layers::Layers;
use crate::format::legend::{self, INF, Legend};
use crate::format::survey::{Found, Source, Survey, Tally};
use crate::format::text::number::spell_decimal;
use crate::format::{ReadOptions, Reading, Terrain};

/// Ends a sentence that quotes the number.
pub type Objection = &'static str;

fn terrain(number: f64, meaning: Reading) -> std::result::Result<Terrain, Objection> {
    use Reading::{Cells, Costs, Life, Rooms, Walls};
    Ok(match (meaning, number) {
        (Life | Walls | Cells, 0.0) | (Costs, 1.0) => Terrain::Floor,
        (Life | Cells, 1.0) => Terrain::Live,
        (Rooms | Cells, -1.0) | (Walls, _) | (Costs, ..=0.0 | INF..) => Terrain::Wall,
        (Rooms, 0.0) | (Cells, -2.0) => Terrain::Gate,
        (Rooms, 0.0..) => Terrain::Floor,
        (Costs, ..=255.0) if number.fract() == 0.0 => Terrain::Weight(number as u8),
        (Life, _) => return Err("but a Life board holds only 0 and 1"),
        (Rooms, _) => return Err("which is not -1 (a wall), 0 (a gate) or positive (a room)"),
        (Costs, _) => return Err("but a cost is a whole number up to 255, or infinity"),
        (Cells, _) => return Err("which is not 0 (empty), 1 (live), -1 (a wall) or -2 (a gate)"),
    })
}

/// Gathers a matrix's cells. With nothing said, it takes them as rooms until it has seen them all.
pub struct Interpreter {
    legend: Option<Legend>,
    meaning: Option<Reading>,
    cells: Buffer<Terrain>,
    /// The index and value of the first positive number that is neither 1 nor infinity.
    first_above_one: Option<(usize, f64)>,
    has_one: bool,
    has_wall_or_infinity: bool,
}

impl Interpreter {
    pub fn new(options: &ReadOptions) -> Result<Self> {
        Ok(Self {
            legend: Legend::of(options)?,
            meaning: options.reading,
            cells: Buffer::new(),
            first_above_one: None,
            has_one: false,
            has_wall_or_infinity: false,
        })
    }

    pub fn interpret(&self, number: f64) -> std::result::Result<Terrain, Objection> {
        let listed = self.legend.as_ref().map(|legend| legend.number(number));
        match (listed, self.meaning) {
            (Some(Some(terrain)), _) => Ok(terrain),
            (Some(None), None) => Err("which the legend leaves out. Add it, or \"*\" for the rest"),
            (_, meaning) => terrain(number, meaning.unwrap_or(Reading::Rooms)),
        }
    }

    pub fn push(&mut self, number: f64, terrain: Terrain) -> Result<()> {
        match number {
            0.0 => {}
            1.0 => self.has_one = true,
            -1.0 | INF.. => self.has_wall_or_infinity = true,
            _ => _ = self.first_above_one.get_or_insert((self.cells.len(), number)),
        }
        self.cells.push(terrain)
    }

    /// The board, and what is doubtful about it.
    pub fn finish(mut self, width: usize, height: usize) -> Result<(Layers, Option<String>)> {
        let is_guess = self.legend.is_none() && self.meaning.is_none();
        let is_life = is_guess && !self.has_wall_or_infinity && self.first_above_one.is_none();
        if is_life {
            for cell in self.cells.iter_mut() {
                *cell = if *cell == Terrain::Gate { Terrain::Floor } else { Terrain::Live };
            }
        }
        let doubt = if is_guess && !is_life { self.doubt_rooms(width) } else { None };
        Ok((legend::to_layers(&self.cells, width, height)?, doubt))
    }

    /// In rooms, a finite number is only ever the distance to a gate.
    fn doubt_rooms(&self, width: usize) -> Option<String> {
        const ADVICE: &str = "If it is a game's grid, read it as \"costs\" or \"walls\".";
        match self.first_above_one {
            Some((index, number)) if !self.has_wall_or_infinity => Some(format!(
                "Read as rooms and gates, because row {} holds {}. Life has only 0 and 1. {ADVICE}",
                index / width + 1,
                spell_decimal(number)
            )),
            None if !self.has_one => None,
            _ if self.cells.contains(&Terrain::Gate) => None,
            _ => Some(format!(
                "Read as rooms without a gate: each positive number is an empty room. {ADVICE}"
            )),
        }
    }
}

const MEANINGS: [Reading; 5] =
    [Reading::Life, Reading::Rooms, Reading::Walls, Reading::Costs, Reading::Cells];

/// Counts a matrix's numbers, and sees which conventions they fit.
#[derive(Default)]
pub struct Census {
    tally: Tally,
    misfits: [bool; MEANINGS.len()],
}

impl Census {
    pub fn add(&mut self, number: f64) {
        self.tally.add(legend::number_key(number), 1);
        for (misfits, meaning) in self.misfits.iter_mut().zip(MEANINGS) {
            *misfits |= terrain(number, meaning).is_err();
        }
    }

    /// The values are described by the chosen convention, or else by the first that fits.
    pub fn survey(self, chosen: Option<Reading>) -> Survey {
        let mut survey = Survey::of(Source::Matrix);
        let fitting = MEANINGS.into_iter().zip(self.misfits).filter(|(_, misfits)| !misfits);
        survey.meanings = fitting.map(|(meaning, _)| meaning).collect();
        if let Some(index) = survey.meanings.iter().position(|&meaning| Some(meaning) == chosen) {
            survey.meanings[..=index].rotate_right(1);
        }
        // Any number is a wall or floor, so there is always one.
        let meaning = survey.meanings[0];
        self.tally.report(&mut survey, |bits, count| {
            let number = f64::from_bits(bits);
            let key = if number == INF { "INF".into() } else { spell_decimal(number) };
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
