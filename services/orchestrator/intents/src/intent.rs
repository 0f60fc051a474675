//! What an utterance asks for.

use std::{fmt::Debug, sync::Arc};

use antiphon_language::Word;
use antiphon_tools::ToolCall;

use crate::scene::Scene;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Call(ToolCall),
    /// Probably meant, and not to be done without asking.
    Doubt(ToolCall),
    Say(String),
    Ask {
        question: String,
        follow_up: Option<FollowUp>,
    },
    /// Why it cannot be done. A model with tools might do better.
    Unable(String),
    /// It is for this tool, which is not armed.
    Off(String),
}

/// A question back, which the next utterance may answer.
#[derive(Clone, Debug, PartialEq)]
pub enum FollowUp {
    /// Which of several things was meant.
    Choice(Arc<dyn Choice>),
    /// A request that the answer will finish.
    Rest { request: String, missing: Missing },
}

/// What a request lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    Length,
    Time,
    Words,
}

/// A skill's "Which one?".
pub trait Choice: Debug + Send + Sync {
    /// None if the words pick none of the things.
    fn chosen(&self, words: &[Word], scene: &Scene) -> Option<Intent>;
}

/// A question equals only itself.
impl PartialEq for dyn Choice {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}
