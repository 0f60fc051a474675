//! What the filter's rules read and change.

use super::output::Output;

/// Text is judged a character at a time, so how it was split into tokens cannot matter.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub(super) for_text: bool,
    pub(super) held: String,
    pub(super) output: Output,
    pub(super) hidden: Option<Hidden>,
    pub(super) line: Line,
    pub(super) in_fence: bool,
    pub(super) in_code: bool,
    pub(super) in_formula: bool,
    pub(super) last_item: u32,
    /// The character before `held`, whether or not it was kept.
    pub(super) previous: Option<char>,
    pub(super) affect: Option<String>,
    pub(super) over: bool,
}

/// A stretch that is being skipped. It takes no room, however long it is.
#[derive(Clone, Debug)]
pub enum Hidden {
    Until(String),
    Nested { depth: usize, quote: Option<char>, escaped: bool },
    LinkTarget { depth: usize },
    Affect(String),
}

impl Hidden {
    /// Up to the match of a bracket that has just been passed.
    pub fn nested() -> Self {
        Self::Nested { depth: 1, quote: None, escaped: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Line {
    #[default]
    Prose,
    Heading,
    Item,
    Row,
}

impl Line {
    pub fn is_marked(self) -> bool {
        self != Self::Prose
    }
}
