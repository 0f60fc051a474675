//! Why something does not work, and what to do about it.

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{reason} {fix}")]
pub struct Trouble {
    /// A sentence that can be spoken.
    pub reason: String,
    /// For whoever runs the system.
    pub fix: String,
}

/// A tool that exists but cannot be called.
#[derive(Clone, Debug, PartialEq)]
pub struct Off {
    /// The tool's, or else that of a server or file that has not said what tools it has.
    pub name: String,
    /// A sentence that can be spoken.
    pub reason: String,
    pub fix: String,
}

impl Trouble {
    pub fn new(reason: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { reason: reason.into(), fix: fix.into() }
    }

    pub fn of(&self, name: impl Into<String>) -> Off {
        Off { name: name.into(), reason: self.reason.clone(), fix: self.fix.clone() }
    }
}
