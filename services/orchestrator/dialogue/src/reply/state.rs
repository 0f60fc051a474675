//! The states of a reply. [`State`] is its life, and [`Stage`] its work.

use std::time::Instant;

use antiphon_messages::conversation_event::reply_ended::Status;
use antiphon_tools::ToolCall;

use super::writer::Writer;
use crate::{
    failure::Failure,
    item_status::ItemStatus,
    plan::{PlanRequest, Step},
};

/// What a reply begins with.
pub enum Opening {
    Apologise(Failure),
    Say(String),
    /// It takes up calls that an earlier reply made.
    Resume,
    Plan(Box<PlanRequest>),
    /// The planner need not be asked.
    Take(Step),
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Guess,
    Committed { at: Instant },
    Ended(Ending),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Completed,
    Interrupted,
    Cancelled,
    Failed,
    /// It was more than an apology, and failed with no loudspeaker left to say so.
    Lost,
}

impl Ending {
    pub fn is_failure(self) -> bool {
        self.status() == Status::Failed
    }

    pub fn status(self) -> Status {
        match self {
            Self::Completed => Status::Completed,
            Self::Interrupted => Status::Interrupted,
            Self::Cancelled => Status::Cancelled,
            Self::Failed | Self::Lost => Status::Failed,
        }
    }

    pub fn item_status(self) -> ItemStatus {
        match self {
            Self::Completed => ItemStatus::Completed,
            Self::Interrupted | Self::Cancelled => ItemStatus::Interrupted,
            Self::Failed | Self::Lost => ItemStatus::Failed,
        }
    }
}

/// Where a reply's next words will come from.
pub enum Stage {
    Planning,
    Planned(Step),
    Resuming,
    Writing(Box<Writer>),
    /// These wait for the commit.
    Calling(Vec<ToolCall>),
    /// Tools are running. Only a spoken reply fills the wait.
    Waiting(Option<Filler>),
    Written,
}

/// When to say something, if tools take that long.
pub struct Filler {
    /// Nothing has filled this wait yet.
    pub is_first: bool,
    pub at: Instant,
}

/// What a reply cannot do for itself.
pub enum Next {
    Take(Step),
    MakeCalls(Vec<ToolCall>),
    Resume,
    EndRound,
}
