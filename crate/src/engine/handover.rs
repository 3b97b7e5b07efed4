//! Moves the plane's cells between the engines, in slices. The engine that has them keeps them
//! until the other has a whole copy.

use super::choice::MOVING_COST;
use super::engines::Engines;
use super::tiles::Tiles;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::memory;
use crate::cells::pattern::forest::Root;
use crate::cells::pattern::squares::{NEAR, NEAR_LEVEL, Squares};

/// Tiles that go into the tree together.
const BATCH: usize = 512;

#[derive(Debug)]
pub enum Handover {
    /// The tree holds the tiles numbered below `copied`.
    ToTree {
        copied: usize,
    },
    ToTiles {
        tiles: Box<Tiles>,
        rest: Squares,
        count: usize,
    },
}

impl Engines {
    pub(super) fn start_moving_to_tree(&mut self) {
        self.handover = Some(Handover::ToTree { copied: 0 });
    }

    /// Starts only if at most `most` of the tree's squares have live cells, and tiles can hold
    /// them. Returns how many do.
    #[inline(never)]
    pub(super) fn start_moving_to_tiles(
        &mut self,
        most: usize,
        budget: &mut Budget,
    ) -> Option<usize> {
        let most = most.min(memory::limit() / Tiles::TILE_BYTES);
        (self.tree.root().level < NEAR_LEVEL).then_some(())?;
        let count = self.tree.count_squares(most, budget)?;
        let bytes = count * Tiles::TILE_BYTES;
        if !memory::make_room(bytes.saturating_mul(2)) {
            if bytes > memory::available() + self.tree.forest.bytes() {
                return None;
            }
            self.tree.trim();
        }
        let rest = self.tree.forest.squares(self.tree.root(), NEAR);
        self.handover = Some(Handover::ToTiles { tiles: Box::default(), rest, count });
        Some(count)
    }

    #[inline(never)]
    pub(super) fn cancel_handover(&mut self) {
        if let Some(Handover::ToTree { .. }) = self.handover.take() {
            self.tree.set_root(Root::default());
        }
    }

    /// Works on any handover, and says whether it is over. One that fails is cancelled.
    pub(super) fn hand_over(&mut self, budget: &mut Budget) -> Result<bool> {
        while self.handover.is_some() {
            self.move_some(budget).inspect_err(|_| self.cancel_handover())?;
            if budget.is_spent() {
                break;
            }
        }
        Ok(self.handover.is_none())
    }

    fn move_some(&mut self, budget: &mut Budget) -> Result<()> {
        match (&mut self.handover, &self.tiles) {
            (Some(Handover::ToTree { copied }), Some(tiles)) if *copied < tiles.count() => {
                let batch = *copied..tiles.count().min(*copied + BATCH);
                // This spreads the forest's growth over slices. If it fails, the edit may yet fit.
                if self.tree.make_room(5 * batch.len(), budget).unwrap_or(true) {
                    budget.spend(MOVING_COST * batch.len() as u64);
                    self.tree
                        .edit(&mut |forest, root| tiles.overlay(batch.clone(), forest, root))?;
                    *copied = batch.end;
                }
            }
            (Some(Handover::ToTiles { tiles, rest, count }), _) => {
                // A quarter more for their blank neighbours.
                tiles.reserve(std::mem::take(count) * 5 / 4)?;
                budget.spend(MOVING_COST);
                if let Some((place, node)) = rest.next(&self.tree.forest) {
                    return tiles.write(place, &self.tree.forest.square(node));
                }
                self.tiles = Some(std::mem::take(&mut **tiles));
                self.handover = None;
                self.tree.set_root(Root::default());
            }
            _ => {
                self.tiles = None;
                self.handover = None;
            }
        }
        Ok(())
    }
}
