//! Prometheus metrics, from the events that pass through and from each replica's announcements.

mod observed;
mod route;

pub use self::{observed::Metrics, route::serve};
