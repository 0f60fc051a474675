//! The error that a caller can mend.

/// A failure that is the request's fault, and that has changed nothing.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refused(pub String);
