//! What every service does around its own work: join the bus, announce itself, serve gRPC with
//! health and reflection, guard each call, and stop cleanly.

pub mod cores;
mod guard;
mod host;

pub use guard::{Call, Guard, Guarded, Limits};
pub use host::{Addresses, Host, listen, shutdown_signal};
