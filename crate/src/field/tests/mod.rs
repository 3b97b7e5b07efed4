//! Every method against a plain Dijkstra, on boards drawn from fixed seeds.

mod descent;
mod flow;
mod limits;
pub(crate) mod plain;
mod travel;
mod values;
