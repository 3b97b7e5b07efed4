//! Caves, grown from a soup by a cellular automaton.

use super::{live_to_walls, soup};
use crate::base::budget::Budget;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::Layers;
use crate::cells::topology::Topology;
use crate::engine::{BoundedEngine, Dense};
use crate::rule::Rule;
use crate::{Error, Result};

/// Caves settle within a few dozen generations, and growing one cannot be interrupted.
const MOST_GENERATIONS: u32 = 1000;

/// How a cave is grown.
#[derive(Clone, Debug, PartialEq)]
pub struct Cave {
    /// One seed gives one cave, on every machine.
    pub seed: u64,
    /// The share of cells that start as rock.
    pub density: f64,
    /// Smooths the rock, which is its live cells.
    pub rule: Rule,
    /// How long it runs.
    pub generations: u32,
}

impl Default for Cave {
    fn default() -> Self {
        let Ok(rule) = Rule::parse("B5678/S45678") else { unreachable!() };
        Self { seed: 0, density: 0.45, rule, generations: 5 }
    }
}

/// A map whose walls are the live cells of a grown soup. Its border is rock in every generation.
pub fn cave(width: usize, height: usize, cave: &Cave) -> Result<Layers> {
    if cave.generations > MOST_GENERATIONS {
        return Err(Error::invalid("A cave grows for at most 1000 generations."));
    }
    if !cave.rule.is_plain() {
        return Err(Error::invalid(
            "A cave's rule has two states and a range of 1, as B5678/S45678.",
        ));
    }
    let mut layers = Layers::from(soup(width, height, cave.density, cave.seed)?);
    if !layers.rect().is_empty() {
        let mut life = Dense::new(Topology::flat(width, height), &cave.rule)?;
        seal(&mut layers.live);
        for generation in 0..cave.generations {
            life.advance(&mut layers, generation % 2 == 1, 1, &mut Budget::unlimited())?;
            seal(&mut layers.live);
        }
    }
    live_to_walls(&mut layers)?;
    Ok(layers)
}

fn seal(rock: &mut BitGrid) {
    let (width, height) = (rock.width(), rock.height());
    rock.fill_run(0, 0, width, true);
    rock.fill_run(0, height - 1, width, true);
    for y in 0..height {
        rock.set(0, y, true);
        rock.set(width - 1, y, true);
    }
}
