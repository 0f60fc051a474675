//! The turn logic, with no socket, task, lock or clock read.

pub mod call;
mod item_status;

pub use call::{CallRecord, CallResult};
pub use item_status::ItemStatus;
