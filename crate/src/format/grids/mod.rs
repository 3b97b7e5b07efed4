//! Boards that spell out every cell, as numbers or as characters.

pub mod matrix;
pub mod maze;
pub mod moving_ai;
