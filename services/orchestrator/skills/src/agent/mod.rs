//! Handing long tasks to a background agent. Approving its requests is never a tool, because
//! whatever a model reads could then ask for it.

mod inbox;
pub mod intents;
mod labels;
mod reply;
mod source;
mod tasks;
#[cfg(test)]
mod tests;
mod tools;

pub use self::{
    inbox::{AgentRequest, Inbox, RESPOND},
    source::offer,
    tasks::{Announcement, TaskReport, Tasks},
};
