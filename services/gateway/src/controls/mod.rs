//! What the owner can ask and change while the system runs. Each is both a route and an event on
//! the socket, with the same fields and the same answer.

mod answers;
mod dashboard;
mod dispatch;
mod routes;
mod scan;

pub use self::{dashboard::deck, dispatch::run, routes::routes};
