//! What everything else stands on: places, errors, and bounds on size, memory and time.

pub mod budget;
pub mod error;
pub mod geometry;
pub mod hexagon;
pub mod limits;
pub mod memory;
