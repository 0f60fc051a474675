//! What can be wrong with `reactions.yaml`. Each message names the place and the fix.

pub const MAX_REACTIONS: usize = 1000;
/// What `Llm.FindEntities` takes.
pub const MAX_LABELS: usize = 64;
pub const MAX_LABEL_BYTES: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum ReactionsError {
    #[error("{0}. Indent with spaces, and put quotes round a word that starts with * or ?")]
    Syntax(serde_norway::Error),
    #[error("{0}")]
    Merge(serde_norway::Error),
    #[error("keep to {MAX_REACTIONS} reactions")]
    TooMany,
    #[error("it must be a list; start each reaction with `- name:`")]
    NotAList,
    /// `number` counts from 1.
    #[error("reaction {number}{} {fault}", bracketed(.name))]
    Faulty { number: usize, name: Option<String>, fault: ReactionFault },
}

#[derive(Debug, thiserror::Error)]
pub enum ReactionFault {
    #[error("is laid out wrongly; use `key: value` lines with the keys {}", .known.join(", "))]
    NotAMapping { known: &'static [&'static str] },
    #[error(
        "has `{key:.64}`, which means nothing there; use `key: value` lines with the keys {}",
        .known.join(", ")
    )]
    UnknownKey { key: String, known: &'static [&'static str] },
    #[error("has no `name`; add one")]
    Nameless,
    #[error("has the name of an earlier one; rename it")]
    NameTaken,
    #[error("has `params` that are not `key: value` pairs")]
    BadParams,
    #[error("has an unclear `repeatable`; use true or false")]
    BadRepeatable,
    #[error("has an empty trigger; give it `words`, `entities` or `all`")]
    EmptyTrigger,
    #[error("has an entry in `{key}` that is no word; remove it or quote it")]
    NotAWord { key: &'static str },
    #[error(
        "has too many entities or too long a one; keep to {MAX_LABELS} labels in all, of \
         {MAX_LABEL_BYTES} bytes each"
    )]
    TooManyLabels,
    #[error("has too many `words`; split it in two")]
    TooManyWords,
    #[error("has \"{0:.64}\" in `words`, which nobody can say")]
    Unsayable(String),
}

fn bracketed(name: &Option<String>) -> String {
    name.as_ref().map_or(String::new(), |name| format!(" ({name:.64})"))
}
