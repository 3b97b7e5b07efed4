//! From the values in a file to the cells of a board.

use std::fmt::Display;

use hashbrown::HashMap;

use super::options::{ReadOptions, Terrain};
use super::text::number::parse_decimal;
use super::text::quote;
use crate::cells::layers::{Cell, Layers};
use crate::{Error, Result};

/// Every spelling of infinity reads as this, the problems' `INF`.
pub const INFINITE: f64 = i32::MAX as f64;

/// The caller's legend. A key such as `7` is both a number and a character.
#[derive(Default)]
pub struct Legend {
    /// By [`number_key`].
    numbers: HashMap<u64, Terrain>,
    /// By code point.
    symbols: HashMap<u64, Terrain>,
    others: Option<Terrain>,
}

impl Legend {
    pub fn of(options: &ReadOptions) -> Result<Option<Self>> {
        let Some(entries) = &options.legend else { return Ok(None) };
        let mut legend = Self::default();
        for (key, terrain) in entries {
            let terrain = match *terrain {
                Terrain::Weight(0) => return Err(Error::invalid("A weight is from 1 to 255.")),
                Terrain::Weight(1) => Terrain::Floor,
                terrain => terrain,
            };
            if key == "*" {
                legend.others = Some(terrain);
                continue;
            }
            let is_infinity =
                ["inf", "infinity", "∞"].iter().any(|name| key.eq_ignore_ascii_case(name));
            let number = if is_infinity { Some(INFINITE) } else { parse_decimal(key) };
            let symbol = key.parse::<char>().ok();
            if number.is_none() && symbol.is_none() {
                return Err(Error::invalid(format!(
                    "The legend's key {} is not a number, one character or \"*\".",
                    quote(key)
                )));
            }
            legend.numbers.extend(number.map(|number| (number_key(number), terrain)));
            legend.symbols.extend(symbol.map(|symbol| (u64::from(symbol), terrain)));
        }
        Ok(Some(legend))
    }

    /// What the legend says of this very number, leaving `*` aside.
    pub fn listed(&self, number: f64) -> Option<Terrain> {
        self.numbers.get(&number_key(number)).copied()
    }

    pub fn number(&self, number: f64) -> Option<Terrain> {
        self.listed(number).or(self.others)
    }

    pub fn symbol(&self, symbol: char) -> Option<Terrain> {
        self.symbols.get(&u64::from(symbol)).copied().or(self.others)
    }

    /// Whether this character is a key that no number could be.
    pub fn draws_with(&self, symbol: char) -> bool {
        self.lists(symbol) && !symbol.is_ascii_digit() && symbol != '∞'
    }

    /// Whether this character is a key.
    pub fn lists(&self, symbol: char) -> bool {
        self.symbols.contains_key(&u64::from(symbol))
    }
}

/// A number's bits, with one spelling for each of zero and infinity.
pub fn number_key(number: f64) -> u64 {
    (number.min(INFINITE) + 0.0).to_bits()
}

/// The message for a value that the legend leaves out.
pub fn unlisted(value: impl Display) -> String {
    format!("The legend does not say what {value} stands for. Add it, or \"*\" for all others.")
}

/// Puts one cell on the board. Floor leaves it as it is, and a weight goes under what is there.
pub fn place(layers: &mut Layers, x: usize, y: usize, terrain: Terrain) -> Result<()> {
    match terrain {
        Terrain::Floor => Ok(()),
        Terrain::Wall => layers.set(x, y, Cell::Wall),
        Terrain::Gate => layers.set(x, y, Cell::Gate),
        Terrain::Live => layers.set(x, y, Cell::Live),
        Terrain::Weight(cost) => layers.weigh(x, y, cost),
    }
}

/// A board from all its cells, in row order.
pub fn to_layers<T: Copy>(
    cells: &[T],
    (width, height): (usize, usize),
    terrain: impl Fn(T) -> Terrain,
) -> Result<Layers> {
    let mut layers = Layers::new(width, height)?;
    for cell in [Cell::Live, Cell::Wall, Cell::Gate] {
        let wanted = Terrain::from(cell);
        if !cells.iter().any(|&cell| terrain(cell) == wanted) {
            continue;
        }
        let Some(plane) = layers.grid_mut(cell)? else { continue };
        for (y, row) in cells.chunks(width).enumerate() {
            for (word, cells) in plane.row_mut(y).iter_mut().zip(row.chunks(64)) {
                *word = cells
                    .iter()
                    .rev()
                    .fold(0, |word, &c| word << 1 | u64::from(terrain(c) == wanted));
            }
        }
    }
    if cells.iter().any(|&cell| matches!(terrain(cell), Terrain::Weight(_))) {
        for (weight, cell) in layers.weights_mut()?.iter_mut().zip(cells) {
            if let Terrain::Weight(cost) = terrain(*cell) {
                *weight = cost;
            }
        }
    }
    Ok(layers)
}
