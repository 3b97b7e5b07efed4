//! The engines for rules of many states or a longer range.
//!
//! At rest, such a board is a few *planes* of bits, in the [`Coding`] of its rule: the live cells,
//! and up to eight more that spell the rest of each state. So every edit, undo step, file and
//! picture is made by the two-state code, a plane at a time. To run, the planes are joined into a
//! byte a cell, on a [`Sheet`] or in HashLife's [`tree`], and they are split again afterwards.

mod coding;
mod counts;
mod near;
mod planes;
mod sheet;
mod sums;
pub mod tree;

pub use coding::Coding;
pub use near::Near;
pub use planes::{PlanesBuilder, extent, for_each_run, union};
pub use sheet::Sheet;
pub use sums::Sums;
