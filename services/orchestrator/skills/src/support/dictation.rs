//! Free text in a command.

use antiphon_intents::RuleMatch;
use antiphon_language::{SMALL, without_padding};

/// The text, unless it only points at something said before.
pub fn dictated<'a>(matched: &'a RuleMatch) -> Option<&'a str> {
    matched
        .text("text")
        .filter(|_| without_padding(matched.words("text")).iter().any(|word| !word.is(SMALL)))
}
