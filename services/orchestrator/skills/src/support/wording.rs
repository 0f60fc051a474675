//! Words for the tools that have none of their own.

use antiphon_tools::{Outcome, Trouble};

/// For a fault of our own, such as the database's. Its cause is for a model and the log.
pub fn could_not(error: anyhow::Error) -> Outcome {
    tracing::error!("a tool failed: {error:#}");
    Trouble::plain("tools.records_failed", format!("Run `antiphon doctor` ({error:#}).")).into()
}
