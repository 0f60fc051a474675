//! Each pack's sentences, compiled once.

use std::sync::Arc;

use super::Grammar;
use crate::{Language, PerLanguage};

/// The sentences of a language's own pack.
pub fn pack_grammar(language: Language) -> Arc<Grammar> {
    static KEPT: PerLanguage<Grammar> = PerLanguage::new();
    let compile = |source| Grammar::new(source).expect("packs are checked at the start");
    KEPT.get(language, || language.sentences().map(compile).unwrap_or_default())
}
