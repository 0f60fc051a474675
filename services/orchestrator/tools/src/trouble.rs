//! Why something does not work, and what to do about it.

use antiphon_language::Line;
use serde_json::json;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{reason} {fix}")]
pub struct Trouble {
    /// A sentence that can be spoken.
    pub reason: Line,
    /// For whoever runs the system, in English.
    pub fix: String,
}

/// A tool that exists but cannot be called.
#[derive(Clone, Debug, PartialEq)]
pub struct Off {
    /// The tool's, or else that of a server or file that has not said what tools it has.
    pub name: String,
    /// A sentence that can be spoken.
    pub reason: Line,
    pub fix: String,
}

impl Trouble {
    pub fn new(reason: Line, fix: impl Into<String>) -> Self {
        Self { reason, fix: fix.into() }
    }

    /// `reason` is the key of a reply that takes no values.
    pub fn plain(reason: &'static str, fix: impl Into<String>) -> Self {
        Self::new(Line::plain(reason), fix)
    }

    /// "The agent took too long", from the keys of its two halves.
    pub fn at(server: &str, problem: &str, fix: impl Into<String>) -> Self {
        Self::at_named(server, "", problem, fix)
    }

    /// The same, for a kind of server that the owner names.
    pub fn at_named(server: &str, name: &str, problem: &str, fix: impl Into<String>) -> Self {
        let halves = json!({"server": server, "name": name, "problem": problem});
        Self::new(Line::new("tools.server_problem", halves), fix)
    }

    pub fn of(&self, name: impl Into<String>) -> Off {
        Off { name: name.into(), reason: self.reason.clone(), fix: self.fix.clone() }
    }
}
