//! The turn logic: `handle(event, now) -> commands`, with no socket, task, lock or clock read.
//!
//! An event only records a fact; the rules then apply in a fixed order. [`Conversation`] routes
//! between parts that each keep their own state. A spoken turn passes through them so:
//!
//! 1. `floor` has each utterance transcribed, judges it, and commits it.
//! 2. `backlog` holds the committed turn until a reply may begin.
//! 3. `replies` has that `reply`, which often began before the commit, as a guess.
//! 4. `steering` gives the reply the planner's step, a `prompt` for the model, or tools. The
//!    model's words are spoken only as far as its `licence` goes.
//! 5. `calls` sees each tool call to its result, and `question` asks "Shall I ...?" first.
//! 6. `history` keeps what was said and done.
#![deny(clippy::disallowed_methods)]

mod announcements;
mod attempts;
mod backlog;
mod brief;
mod call_record;
mod calls;
mod command;
mod conversation;
mod devices;
mod event;
mod failure;
mod fillers;
mod floor;
mod history;
mod item_status;
mod ledger;
mod licence;
mod outbox;
mod plan;
mod profile;
mod prompt;
mod provenance;
mod question;
mod readings;
mod replies;
mod reply;
mod rings;
mod rivals;
mod setup;
mod sight;
mod size;
mod steering;
#[cfg(test)]
mod tests;
mod tool_choice;
mod wake_window;

pub use announcements::{Announcement, Delivery, Signal};
pub use call_record::{CallRecord, CallResult};
pub use command::{Action, Command, Job};
pub use conversation::{Conversation, Expected};
pub use devices::takes_announcements;
pub use event::{CaptureError, Event};
pub use floor::Evidence;
pub use item_status::ItemStatus;
pub use plan::{EarlierTurn, Grounds, Plan, PlanRequest, Step};
pub use profile::language_of;
pub use provenance::Provenance;
pub use rings::Ring;
pub use rivals::{Claim, Rivals, Standing};
pub use setup::ModelCapabilities;
