//! Changing the rule, and with it the grid if the rule's spelling names one.

use super::Editor;
use super::carried::WITHIN_REACH;
use crate::base::geometry::Rect;
use crate::board::{Board, Touched};
use crate::cells::topology::{Axis, Topology};
use crate::rule::many::RuleFiles;
use crate::{Error, Result};

impl Editor {
    pub(super) fn set_rule(
        &mut self,
        board: &mut Board,
        text: &str,
        files: &[String],
        lossy: bool,
    ) -> Result<()> {
        // A rule's file has colons of its own, and several lines.
        let with_grid = text.split_once(':').filter(|_| !text.trim().contains('\n'));
        let rule = board.parse_rule(with_grid.map_or(text, |(name, _)| name), files)?;
        let topology = match with_grid {
            Some((_, grid)) => {
                RuleFiles::default().notation(&format!("B/S:{grid}"))?.1.topology()?
            }
            None => board.topology(),
        };
        if rule != *board.rule() {
            self.edit(board, Touched::Whole, |board| board.change_rule(rule, lossy))?;
        }
        if topology != board.topology() {
            self.edit(board, Touched::Whole, |board| move_to(board, topology, lossy))?;
            if !self.selection.is_floating() {
                self.select(Default::default());
            }
        }
        Ok(())
    }
}

/// A side that is bounded keeps its start, and an endless one is cut around the pattern.
fn move_to(board: &mut Board, topology: Topology, lossy: bool) -> Result<()> {
    let (old, live) = (board.topology(), board.frame()?);
    let start = |old_side: Option<i64>, from: i64, length: i64, side: i64| match old_side {
        Some(_) => 0,
        None => from - (side - length) / 2,
    };
    let mut area = WITHIN_REACH;
    if let Some(width) = topology.width() {
        area = Rect { x: start(old.width(), live.x, live.width, width), width, ..area };
    }
    if let Some(height) = topology.height() {
        area = Rect { y: start(old.height(), live.y, live.height, height), height, ..area };
    }
    let mut losses = board.losses(Some(area))?;
    if !topology.is_bounded() {
        losses.extend(board.losses(None)?);
        losses.sort_unstable();
        losses.dedup();
    }
    if !lossy && !losses.is_empty() {
        return Err(Error::lossy(
            format!("That grid drops {}.", losses.join(", ")),
            "Change the grid",
        ));
    }
    match topology.tube() {
        Some(tube) => board.confine(tube, if tube.axis == Axis::X { area.x } else { area.y }),
        None if topology.is_bounded() => board.bound(area, topology.joins()),
        None => board.unbound(),
    }
}
