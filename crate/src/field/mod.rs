//! Distance fields: how far each room is from the nearest gate or goal, and the way there.
//!
//! A route pays the weight of each room that it leaves, times √2 for an octile diagonal. Every
//! method here arrives at the same fixed point, in which a room's value is the least that a
//! neighbour's value and one step add up to. Rounding cannot change which is least, so even octile
//! values are the same to the last bit however they were found.
//!
//! | File | Job |
//! |---|---|
//! | `lattice` | which cells are neighbours |
//! | `obstacles` | which cells are in the way |
//! | `filling` | values under construction, and the price of a step |
//! | `wave`, `bit_wave`, `sweep` | four moves: a cell at a time, a tile at a time, and by rows over open floor |
//! | `dial`, `buckets` | any moves, weights and goals: Dijkstra's algorithm on a bucket queue |
//! | `fill`, `repair` | a whole field, and the part that a few edits change |
//! | `costs`, `closest` | the board as one kind of unit sees it, and goals that it cannot enter |
//! | `descent`, `flow` | steps, paths and regions, read from finished values; all steps at once |
//! | `route` | one route between two cells, without a field |
//! | `gate_field`, `distances` | the field that follows a board, and how it is read |
//! | `goal_field` | the field that stands alone |

mod bit_wave;
mod buckets;
mod closest;
mod costs;
mod descent;
mod dial;
mod distances;
mod fill;
mod filling;
mod flow;
mod gate_field;
mod goal_field;
mod lattice;
mod obstacles;
mod options;
mod repair;
mod route;
mod sweep;
#[cfg(test)]
pub(crate) mod tests;
mod wave;

pub use costs::{costs_of, set_costs};
pub use descent::{Descent, UNPRICED};
pub use distances::{Distances, Values};
pub(crate) use fill::gates_of;
pub use gate_field::GateField;
pub use goal_field::{Field, Goal};
pub use lattice::Lattice;
pub use options::{FillOptions, Moves, Travel};
pub use route::{CellCost, Route, route, route_over};

/// The distance of a room that no gate reaches.
pub const INF: i32 = i32::MAX;
/// The distance of a wall, or of a live cell that is in the way.
pub const BLOCKED: i32 = -1;
