//! Something that is made once for each language that is used.

use std::{collections::BTreeMap, sync::Arc};

use parking_lot::RwLock;

use super::Language;

/// Clients may name any language, so past this many the store starts afresh.
const MAX_KEPT: usize = 128;

pub struct PerLanguage<T>(RwLock<BTreeMap<Language, Arc<T>>>);

impl<T> PerLanguage<T> {
    pub const fn new() -> Self {
        Self(RwLock::new(BTreeMap::new()))
    }

    pub fn get(&self, language: Language, make: impl FnOnce() -> T) -> Arc<T> {
        self.kept(language).unwrap_or_else(|| self.keep(language, make()))
    }

    /// If it cannot be made now, the next call tries again.
    pub fn try_get(&self, language: Language, make: impl FnOnce() -> Option<T>) -> Option<Arc<T>> {
        self.kept(language).or_else(|| Some(self.keep(language, make()?)))
    }

    fn kept(&self, language: Language) -> Option<Arc<T>> {
        self.0.read().get(&language).cloned()
    }

    fn keep(&self, language: Language, made: T) -> Arc<T> {
        let mut kept = self.0.write();
        if kept.len() >= MAX_KEPT {
            kept.clear();
        }
        kept.entry(language).or_insert(Arc::new(made)).clone()
    }
}

impl<T> Default for PerLanguage<T> {
    fn default() -> Self {
        Self::new()
    }
}
