//! The kernel, and the dense, tile and HashLife engines around it.
//!
//! [`Dense`] steps a bounded board. [`Plane`] holds the infinite one, in sleeping tiles or in
//! HashLife's tree, and moves it between them by itself. `docs/engines.md` tells how each works.

mod advance;
mod block;
mod choice;
mod dense;
mod engines;
mod handover;
mod hashlife;
mod kernel;
mod plane;
mod shade;
mod squares;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use self::block::{BLANK, Block};
pub use self::choice::Engine;
pub use self::dense::Dense;
#[allow(unused_imports)]
pub(crate) use self::hashlife::{HashLife, LeafRule};
pub(crate) use self::kernel::Wires;
pub use self::plane::Plane;
