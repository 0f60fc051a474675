//! Handing long tasks to a background agent. Approving its requests is never a tool, because
//! whatever a model reads could then ask for it.

mod background;
mod inbox;
pub mod intents;
mod labels;
mod reply;
mod report;
mod source;
mod tasks;
#[cfg(test)]
mod tests;
mod tools;
mod worker;

pub use self::{
    inbox::{AgentRequest, Inbox, RESPOND},
    report::TaskReport,
    source::offer,
    tasks::Tasks,
};
