//! The copy of a board that is run to study it.

use crate::Result;
use crate::base::limits::LISTED_CELLS;
use crate::board::Board;
use crate::cells::Cells;
use crate::rule::Rule;

/// A copy whose cells can be listed.
#[derive(Debug)]
pub struct Specimen {
    pub board: Board,
    /// Whether vast gaps in the pattern have been narrowed, which spoils its spaceships' aim.
    pub narrowed: bool,
}

impl Specimen {
    pub fn of(board: &Board) -> Result<Self> {
        let mut document = board.document()?;
        if let Some(rule) = rule_under_marks(board)? {
            document.rule = rule;
            document.cells.clear_state_bits();
        }
        let is_movable = document.rule.state_count() == 2 && document.topology.tube().is_none();
        let narrowed = match &mut document.cells {
            Cells::Sparse(cells)
                if is_movable && cells.live.population() <= LISTED_CELLS.into() =>
            {
                cells.live.narrow_gaps()?
            }
            _ => false,
        };
        let mut copy = Board::from_document(document)?;
        // It starts at generation 0 or 1, since a B0 rule tells even from odd.
        copy.restart(board.generation().bit(0));
        Ok(Self { board: copy, narrowed })
    }
}

/// The two-state rule that a …History or …Super board follows, if its marks have no say.
pub fn rule_under_marks(board: &Board) -> Result<Option<Rule>> {
    let Some((rule, boundary)) = board.rule().under_marks() else { return Ok(None) };
    Ok((!board.has_state(boundary)?).then(|| rule.clone()))
}

/// Whether an object does the same alone on the plane, at any generation, and has an apgcode.
pub fn has_objects(rule: &Rule) -> bool {
    rule.is_plain() && !rule.alternates()
}
