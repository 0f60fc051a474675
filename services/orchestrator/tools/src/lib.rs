//! The agent's tools, and the one router that runs them.

mod agent;
mod api;
mod armed;
mod builtin;
mod call;
mod executables;
mod foreign;
mod house;
mod mcp;
mod paths;
mod program;
mod schema;
mod shelf;
mod source;
#[cfg(test)]
mod tests;
mod tool;
mod toolbox;
mod trouble;

pub use agent::{AgentRequest, Announcement, TaskReport};
pub use armed::{Armed, Assessed, Listed};
pub use call::ToolCall;
pub use house::{CONTROL as HOME_CONTROL, Entity, Picture};
pub use schema::Schema;
pub use tool::{Caller, Location, Outcome, Risk, Spec, Tool};
pub use toolbox::Toolbox;
pub use trouble::{Off, Trouble};
