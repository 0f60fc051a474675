//! Reading the packs: those built in, or those in the folder that `ANTIPHON_PACKS` names.

use std::{
    collections::{BTreeMap, HashMap},
    fs, io,
    path::Path,
    sync::{LazyLock, OnceLock},
};

use minijinja::{Environment, value::Kwargs};
use rust_embed::Embed;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::Language;
use crate::{
    grammar::{Grammar, GrammarError, Source},
    wording::capitalised,
};

const FOLDER: &str = "ANTIPHON_PACKS";

#[derive(Embed)]
#[folder = "packs"]
struct BuiltIn;

#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("cannot read the folder in {FOLDER}: {0}; name a copy of crates/language/packs")]
    Folder(#[from] io::Error),
    #[error("{FOLDER} has no folder `en`; name a copy of crates/language/packs")]
    NoEnglish,
    #[error("the language pack {file}: {fault}")]
    Yaml { file: String, fault: serde_norway::Error },
    #[error("the language pack {file}: the reply `{name}`: {fault}")]
    Reply { file: String, name: String, fault: minijinja::Error },
    #[error("the language pack {file}: {fault}")]
    Sentences { file: String, fault: GrammarError },
}

/// Only the languages that are used are parsed.
pub struct Pack {
    language: Language,
    /// The text of each area's file.
    files: BTreeMap<String, String>,
    content: OnceLock<Content>,
}

#[derive(Default)]
pub struct Content {
    replies: Environment<'static>,
    /// By `AREA.NAME`.
    pub words: HashMap<String, Vec<String>>,
    pub sentences: Source,
    pub sections: HashMap<String, Map<String, Value>>,
}

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    replies: BTreeMap<String, String>,
    #[serde(default)]
    words: BTreeMap<String, Vec<String>>,
    #[serde(flatten)]
    sentences: Source,
    #[serde(flatten)]
    sections: Map<String, Value>,
}

/// The first fault in the packs of `ANTIPHON_PACKS`. Those that are built in have tests.
pub fn check() -> Result<(), PackError> {
    match std::env::var_os(FOLDER) {
        Some(_) => check_all(),
        None => Ok(()),
    }
}

pub(super) fn check_all() -> Result<(), PackError> {
    let packs = read()?;
    packs.get(&Language::ENGLISH).ok_or(PackError::NoEnglish)?;
    for (language, pack) in &packs {
        let file = format!("{language}/");
        Grammar::new(&pack.parse()?.sentences)
            .map_err(|fault| PackError::Sentences { file, fault })?;
    }
    Ok(())
}

pub fn all() -> &'static BTreeMap<Language, Pack> {
    static PACKS: LazyLock<BTreeMap<Language, Pack>> =
        LazyLock::new(|| read().unwrap_or_else(|fault| panic!("{fault}")));
    &PACKS
}

fn read() -> Result<BTreeMap<Language, Pack>, PackError> {
    let mut packs = BTreeMap::new();
    let mut add = |path: &Path, text: String| {
        let (code, area) = (path.parent()?.file_name()?.to_str()?, path.file_stem()?.to_str()?);
        let language = Language::of(code);
        let new = || Pack { language, files: BTreeMap::new(), content: OnceLock::new() };
        packs.entry(language).or_insert_with(new).files.insert(area.into(), text)
    };
    let Some(folder) = std::env::var_os(FOLDER) else {
        for (name, file) in BuiltIn::iter().filter_map(|it| Some((it.clone(), BuiltIn::get(&it)?)))
        {
            add(Path::new(&*name), String::from_utf8_lossy(&file.data).into());
        }
        return Ok(packs);
    };
    for entry in walkdir::WalkDir::new(folder).follow_links(true).min_depth(2).max_depth(2) {
        let path = entry.map_err(io::Error::from)?.into_path();
        if path.extension().is_some_and(|it| it == "yaml") {
            add(&path, fs::read_to_string(&path)?);
        }
    }
    Ok(packs)
}

impl Pack {
    /// A fault would have been found at the start, by [`check`].
    pub fn content(&self) -> &Content {
        self.content.get_or_init(|| self.parse().unwrap_or_else(|fault| panic!("{fault}")))
    }

    pub fn replies(&self) -> &Environment<'static> {
        &self.content().replies
    }

    fn parse(&self) -> Result<Content, PackError> {
        let mut content = Content { replies: environment(self.language), ..Content::default() };
        for (area, text) in &self.files {
            let file = || format!("{}/{area}.yaml", self.language);
            let File { replies, words, sentences, sections } = serde_norway::from_str(text)
                .map_err(|fault| PackError::Yaml { file: file(), fault })?;
            for (name, reply) in replies {
                (content.replies.add_template_owned(format!("{area}.{name}"), reply))
                    .map_err(|fault| PackError::Reply { file: file(), name, fault })?;
            }
            let words = words.into_iter().map(|(name, list)| (format!("{area}.{name}"), list));
            content.words.extend(words);
            (content.sentences.add(sentences))
                .map_err(|fault| PackError::Sentences { file: file(), fault })?;
            content.sections.insert(area.clone(), sections);
        }
        Ok(content)
    }
}

/// Jinja, with what replies share.
fn environment(language: Language) -> Environment<'static> {
    let mut jinja = Environment::new();
    jinja.set_auto_escape_callback(|_| minijinja::AutoEscape::None);
    jinja.add_function("say", move |key: String, values: Kwargs| {
        language.render(&key, values.into())
    });
    jinja.add_filter("listed", move |items: Vec<String>| language.list(&items));
    jinja.add_filter("capitalised", |text: String| capitalised(&text));
    jinja.add_filter("decimal", move |number: String| {
        number.strip_suffix(".0").unwrap_or(&number).replace('.', &language.line("common.point"))
    });
    jinja
}
