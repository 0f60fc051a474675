//! The agent's tools, and the one router that runs them.

mod house;
mod tool;

pub use house::Entity;
pub use tool::{Caller, Location, Outcome, Risk, Spec, Tool};
