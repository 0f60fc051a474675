//! Fetching what others publish for each language.

use std::path::Path;

use antiphon_language::{
    Language,
    published::{self, NUMBER_WORDS, SENTENCES},
};
use antiphon_models::{Store, catalogue};

/// Until this succeeds, only the packs' own sentences are understood.
pub async fn fetch_sentences(models: &Path) -> antiphon_models::Result<()> {
    let store = Store::new(models);
    for name in [SENTENCES, NUMBER_WORDS] {
        store.fetch(name).await?;
    }
    published::find_in(store.dir().into());
    Ok(())
}

/// Those in which Home Assistant has sentences, whether or not they have been fetched.
pub fn published_languages() -> impl Iterator<Item = Language> {
    let files = catalogue::find(SENTENCES).into_iter().flat_map(|model| &model.files);
    files.filter_map(|file| file.name.strip_suffix(".json")).map(Language::of)
}

pub fn is_published(language: Language) -> bool {
    published::file_stems(language).any(|stem| published_languages().any(|it| it.code() == stem))
}
