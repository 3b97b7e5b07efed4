//! Making maps: caves, mazes, costs in bulk, and the tools that finish one.

use super::Board;
use crate::field::{self, FillOptions};
use crate::generate::regions::{self, Buried};
use crate::generate::{self, Cave};
use crate::rule::Rule;
use crate::{Error, Result};

impl Board {
    /// A map whose walls are a grown soup.
    pub fn cave(width: usize, height: usize, cave: &Cave) -> Result<Self> {
        Self::holding(generate::cave(width, height, cave)?, Rule::default())
    }

    /// A maze with one route between any two rooms.
    pub fn maze(width: usize, height: usize, seed: u64) -> Result<Self> {
        Self::holding(generate::maze(width, height, seed)?, Rule::default())
    }

    /// Each cell's weight in row order, with 0 for a wall.
    pub fn costs(&self) -> Result<Vec<u8>> {
        Ok(field::costs_of(self.bounded("Costs")?.layers())?.into_vec())
    }

    /// Sets every wall and weight from such a list.
    pub fn set_costs(&mut self, costs: &[u8]) -> Result<()> {
        self.bounded_mut("Costs")?.rework(|layers, _| field::set_costs(layers, costs))
    }

    /// Turns every live cell into a wall.
    pub fn live_to_walls(&mut self) -> Result<()> {
        self.bounded_mut("Walls")?.rework(|layers, _| generate::live_to_walls(layers))
    }

    /// How many areas the walls seal off from each other. Of the options, here and below, only the
    /// moves and `cut_corners` count.
    pub fn count_regions(&self, options: FillOptions) -> Result<usize> {
        let board = self.bounded("Regions")?;
        regions::count(board.layers(), board.joins(), options.under(&self.rule))
    }

    /// The gates and live cells that lie in any region but the largest.
    pub fn outside_largest_region(&self, options: FillOptions) -> Result<Buried> {
        let board = self.bounded("Regions")?;
        regions::outside_largest(board.layers(), board.joins(), options.under(&self.rule))
    }

    /// Walls in every region but the largest; of equals, the first in row order stays. Fails if
    /// that would bury a gate or a live cell.
    pub fn keep_largest_region(&mut self, options: FillOptions) -> Result<()> {
        let Buried { gates, live } = self.outside_largest_region(options)?;
        let counted = |(count, thing)| match count {
            0 => None,
            1 => Some(format!("1 {thing}")),
            _ => Some(format!("{count} {thing}s")),
        };
        let lost: Vec<_> =
            [(gates, "gate"), (live, "live cell")].into_iter().filter_map(counted).collect();
        if lost.is_empty() {
            return self.keep_largest_region_lossy(options);
        }
        let reason = format!(
            "Keeping the largest region would wall in {}. Connecting the regions loses nothing.",
            lost.join(" and ")
        );
        Err(Error::lossy(reason, "Keep it"))
    }

    /// The same, whatever the walls then cover.
    pub fn keep_largest_region_lossy(&mut self, options: FillOptions) -> Result<()> {
        let options = options.under(&self.rule);
        self.bounded_mut("Regions")?.rework(|map, joins| regions::keep_largest(map, joins, options))
    }

    /// Digs short tunnels until one region is left. The board's rim stays whole if it can.
    pub fn connect_regions(&mut self, options: FillOptions) -> Result<()> {
        let options = options.under(&self.rule);
        self.bounded_mut("Regions")?.rework(|map, joins| regions::connect(map, joins, options))
    }

    pub(crate) fn has_gates(&self) -> bool {
        self.universe.bounded().is_some_and(|board| board.layers().has_gates())
    }
}
