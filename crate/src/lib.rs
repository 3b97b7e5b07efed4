#![doc = include_str!("../README.md")]
// Only the bindings call the renderer, the lessons and much else, so a native build cannot tell
// what is unused. The wasm build does.
#![cfg_attr(not(all(feature = "js", target_arch = "wasm32")), allow(dead_code, unused_imports))]

// Each module uses only those above it. `docs/architecture.md` is the tour.

// Places, errors, limits, budgets and memory.
mod base;

// Cells at rest: grids of bits, quadtrees, and what lies beyond an edge.
mod cells;

// Every family of rule, and its notations.
mod rule;

// The kernel, and the engines that step cells with it.
mod engine;

// Distances, routes and flow.
mod field;

// Seeded soups, caves and mazes.
mod generate;

// Cells on a grid under a rule, behind one interface: bounded, the plane or a tube.
mod universe;

// What a file holds.
mod document;

pub mod format;

pub mod board;

// `tick` and `fill_gates` on plain matrices.
mod matrix;

// What a pattern is, and the objects that it leaves.
mod study;

// A viewport of a board, as pixels.
mod render;

pub mod editor;

// The textbook algorithms, as traces of their steps.
mod lesson;

// The JavaScript bindings.
#[cfg(all(feature = "js", target_arch = "wasm32"))]
mod wasm;

pub use base::budget::Budget;
pub use base::error::{Choice, Error, ErrorCode, Position, Result};
pub use base::geometry;
pub use base::memory::{set_limit as set_memory_limit, used as memory_used};
pub use board::Board;
pub use cells::layers::Cell;
pub use cells::topology;
pub use document::notes;
pub use field::{BLOCKED, Distances, Field, FillOptions, Goal, INF, Moves, Route, Travel};
pub use generate::Cave;
pub use generate::regions::Buried;
pub use matrix::{fill_gates, tick};
pub use rule::Rule;
pub use study::{Census, Identity, ObjectKind, Sighting, Statistics};
