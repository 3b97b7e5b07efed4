//! Every method against a plain Dijkstra, on boards drawn from fixed seeds.

mod flow;
mod limits;
mod plain;
mod routes;
mod travel;
mod values;
