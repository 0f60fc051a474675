//! Sentence templates: `(this|that)`, `[optional]`, `{slot}` and `<part>`.

mod search;
mod sentence;
mod template;
mod token;

pub use search::Match;
pub use sentence::Sentence;
pub use template::{Dialect, Fill, Template, TemplateError};
