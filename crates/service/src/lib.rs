//! What every service does around its own work: join the bus, announce itself, serve gRPC with
//! health and reflection, guard each call, and stop cleanly.

mod address;
mod announce;
pub mod cores;
pub mod frozen;
mod guard;
mod heap;
mod home;
mod host;
mod overrides;
mod probe;

pub use address::{Addresses, Reservation, listen, reserve, with_port};
pub use guard::{Guard, Guarded, Limits, RpcContext};
pub use heap::release_freed_memory;
pub use host::{Host, shutdown_signal};
pub use overrides::follow_overrides;
pub use probe::{probe, probe_own};
