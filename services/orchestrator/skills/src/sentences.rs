//! Fetching what others publish for each language.

use std::path::Path;

use antiphon_language::published::{self, NUMBER_WORDS, SENTENCES};
use antiphon_models::Store;

/// Until this succeeds, only the packs' own sentences are understood.
pub async fn fetch_sentences(models: &Path) -> antiphon_models::Result<()> {
    let store = Store::new(models);
    for name in [SENTENCES, NUMBER_WORDS] {
        store.fetch(name).await?;
    }
    published::find_in(store.dir().into());
    Ok(())
}
