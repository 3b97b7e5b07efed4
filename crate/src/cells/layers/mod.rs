//! Everything that lies on a bounded rectangle: a board's contents, or a piece cut from one.

mod pieces;
mod states;

use crate::Result;
use crate::base::geometry::Rect;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::BitGrid;

/// What is on a cell. The numbers are those of the JavaScript `Cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i8)]
pub enum Cell {
    /// A dead cell, which is a room.
    Empty = 0,
    /// A live cell.
    Live = 1,
    /// A dead cell that never changes, and that no route enters.
    Wall = -1,
    /// A dead cell that never changes, and that routes lead to.
    Gate = -2,
}

/// Names one layer of bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Live,
    StateBit(usize),
    Walls,
    Gates,
}

/// Layers of one size. A cell is at most one of live, a wall and a gate, and a wall or a gate has
/// no state bits.
///
/// The optional layers are allocated on first use, so plain Life costs one bit a cell. A layer
/// that is there may still be blank.
#[derive(Debug)]
pub struct Layers {
    pub live: BitGrid,
    /// The lowest first.
    pub state_bits: Vec<BitGrid>,
    pub walls: Option<BitGrid>,
    pub gates: Option<BitGrid>,
    /// `width * height` costs from 1 to 255, in row order. Absent means all 1.
    pub weights: Option<Buffer<u8>>,
}

impl Layers {
    pub fn new(width: usize, height: usize) -> Result<Self> {
        BitGrid::new(width, height).map(Self::from)
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            live: self.live.try_clone()?,
            state_bits: self.state_bits.iter().map(BitGrid::try_clone).collect::<Result<_>>()?,
            walls: self.walls.as_ref().map(BitGrid::try_clone).transpose()?,
            gates: self.gates.as_ref().map(BitGrid::try_clone).transpose()?,
            weights: self.weights.as_ref().map(Buffer::try_clone).transpose()?,
        })
    }

    pub fn width(&self) -> usize {
        self.live.width()
    }

    pub fn height(&self) -> usize {
        self.live.height()
    }

    pub fn rect(&self) -> Rect {
        self.live.rect()
    }

    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Cell {
        let holds = |grid: &Option<BitGrid>| grid.as_ref().is_some_and(|bits| bits.get(x, y));
        if self.live.get(x, y) {
            Cell::Live
        } else if holds(&self.walls) {
            Cell::Wall
        } else if holds(&self.gates) {
            Cell::Gate
        } else {
            Cell::Empty
        }
    }

    /// A live cell is put in state 1, and any other in state 0.
    pub fn set(&mut self, x: usize, y: usize, cell: Cell) -> Result<()> {
        self.grid_mut(cell)?;
        self.live.set(x, y, cell == Cell::Live);
        self.state_bits.iter_mut().for_each(|bits| bits.set(x, y, false));
        for (kind, grid) in [(Cell::Wall, &mut self.walls), (Cell::Gate, &mut self.gates)] {
            if let Some(grid) = grid {
                grid.set(x, y, cell == kind);
            }
        }
        Ok(())
    }

    /// The grid that holds this kind of cell, allocated if need be. Empty cells have none.
    pub fn grid_mut(&mut self, cell: Cell) -> Result<Option<&mut BitGrid>> {
        let grid = match cell {
            Cell::Empty => return Ok(None),
            Cell::Live => return Ok(Some(&mut self.live)),
            Cell::Wall => &mut self.walls,
            Cell::Gate => &mut self.gates,
        };
        if grid.is_none() {
            *grid = Some(BitGrid::new(self.live.width(), self.live.height())?);
        }
        Ok(grid.as_mut())
    }

    #[inline]
    pub fn weight(&self, x: usize, y: usize) -> u8 {
        self.weights.as_ref().map_or(1, |weights| weights[y * self.width() + x])
    }

    pub fn weigh(&mut self, x: usize, y: usize, cost: u8) -> Result<()> {
        debug_assert!(cost >= 1);
        if cost != self.weight(x, y) {
            let index = y * self.width() + x;
            self.weights_mut()?[index] = cost;
        }
        Ok(())
    }

    /// The weights, allocated if need be.
    pub fn weights_mut(&mut self) -> Result<&mut [u8]> {
        let weights = match self.weights.take() {
            Some(weights) => weights,
            None => Buffer::filled(self.width() * self.height(), 1)?,
        };
        Ok(self.weights.insert(weights))
    }

    pub fn layer(&self, layer: Layer) -> Option<&BitGrid> {
        match layer {
            Layer::Live => Some(&self.live),
            Layer::StateBit(bit) => self.state_bits.get(bit),
            Layer::Walls => self.walls.as_ref(),
            Layer::Gates => self.gates.as_ref(),
        }
    }

    /// The walls and the gates, which no rule changes.
    pub fn fixtures(&self) -> impl Iterator<Item = &BitGrid> {
        self.walls.iter().chain(&self.gates)
    }

    /// Whether it has no walls, gates or weights.
    pub fn is_only_life(&self) -> bool {
        !(self.has_walls() || self.has_gates() || self.has_weights())
    }

    pub fn has_walls(&self) -> bool {
        self.walls.as_ref().is_some_and(|walls| !walls.is_blank())
    }

    pub fn has_gates(&self) -> bool {
        self.gates.as_ref().is_some_and(|gates| !gates.is_blank())
    }

    pub fn has_weights(&self) -> bool {
        self.weights.as_ref().is_some_and(|weights| weights.iter().any(|&cost| cost != 1))
    }

    pub fn bytes(&self) -> usize {
        let grids = self.state_layers().chain(self.fixtures()).count();
        grids * size_of_val(self.live.words()) + self.weights.as_ref().map_or(0, Buffer::bytes)
    }
}

impl From<BitGrid> for Layers {
    fn from(live: BitGrid) -> Self {
        Self { live, state_bits: Vec::new(), walls: None, gates: None, weights: None }
    }
}

/// Equal in what they hold: a blank layer is the same as none.
impl PartialEq for Layers {
    fn eq(&self, other: &Self) -> bool {
        self.live == other.live
            && self.used_state_bits() == other.used_state_bits()
            && (self.walls == other.walls || !self.has_walls() && !other.has_walls())
            && (self.gates == other.gates || !self.has_gates() && !other.has_gates())
            && (self.weights == other.weights || !self.has_weights() && !other.has_weights())
    }
}
