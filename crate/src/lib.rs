//! Game of Life and grid distance fields.
//!
//! Coordinates are `(x, y)`: column, then row, with y growing downwards. A bounded board starts
//! at `(0, 0)`; the plane runs both ways from there.
//!
//! Each module uses only those listed above it.
//!
//! | Module | Job |
//! |---|---|
//! | [`error`], [`limits`], [`memory`], [`budget`] | what can go wrong, and bounds on size, memory and time |
//! | [`geometry`] | points, rectangles, edges, the eight symmetries |
//! | [`grid`], [`layers`] | a bounded board's contents, one bit a cell |
//! | [`topology`] | what lies beyond an edge |
//! | [`pattern`] | the plane's contents, as they travel between files and engines |
//! | [`rule`] | notation to [`Rule`](rule::Rule) and back |
//! | [`life`] | the kernel, and the dense, tile and HashLife engines around it |
//! | `states` | the engines for rules of many states or a longer range |
//! | [`gates`] | distance fields, routes, regions |
//! | [`generate`] | seeded soups, caves and mazes |
//! | [`format`](mod@format) | recognising, reading and writing text |
//! | [`board`] | the two kinds of board: edits, history, identification |
//! | [`study`] | what a pattern is, and the objects that it leaves |
//! | [`view`] | a viewport of a board, as pixels |
//! | [`editor`] | commands, gestures, the selection and undo |
//! | [`lesson`] | the textbook algorithms, as traces of their steps |
//! | `wasm` | the JavaScript bindings |

pub mod board;
pub mod budget;
pub mod editor;
pub mod error;
pub mod format;
pub mod gates;
pub mod generate;
pub mod geometry;
pub mod grid;
pub mod layers;
pub mod lesson;
pub mod life;
pub mod limits;
pub mod memory;
pub mod notes;
pub mod pattern;
pub mod rule;
mod states;
pub mod study;
pub mod topology;
pub mod view;
#[cfg(all(feature = "js", target_arch = "wasm32"))]
mod wasm;

pub use error::{Error, Fault, Result};
