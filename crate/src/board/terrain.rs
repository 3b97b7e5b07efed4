//! Making maps: caves, mazes, costs in bulk, and the tools that finish one.

use super::Board;
use crate::generate::{self, Cave, regions};
use crate::rule::Rule;
use crate::{Result, field};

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

    /// How many areas the walls seal off from each other.
    pub fn count_regions(&self) -> Result<usize> {
        let board = self.bounded("Regions")?;
        regions::count(board.layers(), board.joins())
    }

    /// Walls in every region but the largest; of equals, the first in row order stays.
    pub fn keep_largest_region(&mut self) -> Result<()> {
        self.bounded_mut("Regions")?.rework(regions::keep_largest)
    }

    /// Digs short tunnels until one region is left. The board's rim stays whole if it can.
    pub fn connect_regions(&mut self) -> Result<()> {
        self.bounded_mut("Regions")?.rework(regions::connect)
    }

    pub(crate) fn has_gates(&self) -> bool {
        self.universe.bounded().is_some_and(|board| board.layers().has_gates())
    }
}
