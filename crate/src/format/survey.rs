//! What a text leaves to be chosen, so that a page can ask: levels, layers, readings and values.

use hashbrown::HashMap;

use super::options::{Reading, Terrain};

/// Values past this many kinds are not counted.
const COUNTED_VALUES: usize = 1 << 16;
/// Of a matrix or a picture, only the commonest are listed. A level lists all its tiles.
const LISTED_VALUES: usize = 64;

/// What is found in a text.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Survey {
    /// What kind of text it is.
    pub source: Source,
    /// The names of an LDtk project's levels.
    pub levels: Vec<String>,
    /// The names of all its tile and object layers, once the level is settled.
    pub layers: Vec<String>,
    /// Those of them that would be read.
    pub walls: Vec<String>,
    /// The conventions that a matrix fits, led by the one that it would be read by.
    pub meanings: Vec<Reading>,
    /// The commonest values, in rising order, once the layers are settled.
    pub values: Vec<Found>,
    /// Whether those are all.
    pub complete: bool,
    /// Where a level's tiles lie, unless it is too large to show.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub map: Option<TileMap>,
}

/// The topmost tile of the chosen layers in each cell, in row order. 0 is none.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct TileMap {
    pub width: usize,
    pub height: usize,
    pub tiles: Vec<u32>,
}

/// The kinds of text whose cells a legend can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// Numbers.
    Matrix,
    /// A maze, a Moving AI map or any other grid of characters.
    Characters,
    /// A file from Tiled or LDtk.
    Level,
}

/// A value, character or tile id that a text holds.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Found {
    /// Its key in a legend.
    pub key: String,
    /// What the file calls it.
    pub name: Option<String>,
    /// How many cells hold it.
    pub count: u64,
    /// What it stands for without a legend.
    pub terrain: Terrain,
}

impl Survey {
    pub(super) fn of(source: Source) -> Self {
        Self {
            source,
            levels: Vec::new(),
            layers: Vec::new(),
            walls: Vec::new(),
            meanings: Vec::new(),
            values: Vec::new(),
            complete: true,
            map: None,
        }
    }
}

/// Counts values by keys that sort as they do.
#[derive(Default)]
pub(super) struct Tally {
    counts: HashMap<u64, u64>,
    has_overflowed: bool,
}

impl Tally {
    pub fn add(&mut self, key: u64, count: u64) {
        if let Some(total) = self.counts.get_mut(&key) {
            *total += count;
        } else if self.counts.len() == COUNTED_VALUES {
            self.has_overflowed = true;
        } else if count > 0 {
            self.counts.insert(key, count);
        }
    }

    pub fn report(self, survey: &mut Survey, describe: impl Fn(u64, u64) -> Found) {
        let mut counts: Vec<_> = self.counts.into_iter().collect();
        let listed = if survey.source == Source::Level { COUNTED_VALUES } else { LISTED_VALUES };
        survey.complete = !self.has_overflowed && counts.len() <= listed;
        counts.sort_unstable_by_key(|&(key, count)| (std::cmp::Reverse(count), key));
        counts.truncate(listed);
        counts.sort_unstable();
        survey.values = counts.into_iter().map(|(key, count)| describe(key, count)).collect();
    }
}

/// The survey of a grid of characters, each of which `usual` reads.
pub(super) fn of_characters<'a>(
    rows: impl Iterator<Item = &'a str>,
    usual: impl Fn(char) -> Option<Terrain>,
) -> Survey {
    let mut tally = Tally::default();
    rows.flat_map(str::chars).for_each(|symbol| tally.add(symbol.into(), 1));
    let mut survey = Survey::of(Source::Characters);
    tally.report(&mut survey, |code, count| {
        let symbol = char::from_u32(code as u32).unwrap_or_default();
        let name = symbol.is_whitespace().then(|| "space".into());
        Found { key: symbol.into(), name, count, terrain: usual(symbol).unwrap_or(Terrain::Floor) }
    });
    survey
}
