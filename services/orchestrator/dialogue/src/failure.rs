//! Why a reply ends with an apology.

use antiphon_messages::FailedStage;

#[derive(Clone)]
pub struct Failure {
    /// The apology names it.
    pub stage: FailedStage,
    /// For clients: the cause, and the fix.
    pub message: String,
}

impl Failure {
    pub fn new(stage: FailedStage, message: impl Into<String>) -> Self {
        Self { stage, message: message.into() }
    }
}
