//! The vocabulary's file. It is read at each call, so an edit holds from the next utterance.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use antiphon_config::{Config, home};
use anyhow::bail;
use parking_lot::Mutex;
use tonic::Status;
use unicode_normalization::UnicodeNormalization;

use super::{MOST_WORDS, Vocabulary, bare_words, key};

const MAX_BYTES: u64 = 1 << 20;
const MAX_TERM_CHARS: usize = 100;
const FAULTS_SHOWN: usize = 5;
const BARS: [char; 2] = ['|', '｜'];
const SEPARATORS: [char; 5] = [',', ';', '，', '；', '、'];

#[derive(Clone)]
pub struct VocabularyFile {
    path: Arc<Path>,
    /// The user has named it, so it should be there.
    named: bool,
    last: Arc<Mutex<Cached>>,
}

#[derive(Default)]
struct Cached {
    /// Its bytes or why it has none, so that each version is parsed and complained of once.
    contents: Option<Result<Vec<u8>, ReadError>>,
    /// From the last version that could be read.
    vocabulary: Arc<Vocabulary>,
    problem: Option<String>,
    /// `vocabulary.words`, and the file's entries with those added.
    whole: Option<(String, Arc<Vocabulary>)>,
}

/// Each ends a sentence about the file.
#[derive(Debug, PartialEq, thiserror::Error)]
enum ReadError {
    #[error("cannot be read ({cause}); check its permissions")]
    Unreadable { cause: String },
    #[error("is not a file; put a text file in its place")]
    NotAFile,
    #[error("is over 1 MiB; keep the names that you use")]
    TooLarge,
}

/// What the file holds, in words, or what is wrong with it.
pub fn check_vocabulary(config: &Config) -> anyhow::Result<String> {
    let file = VocabularyFile::new(config);
    let mut cached = Cached::default();
    file.refresh(&mut cached);
    if let Some(problem) = cached.problem {
        bail!(problem);
    }
    let Vocabulary { terms, aliases } = &*cached.vocabulary;
    Ok(format!("{} (terms: {}, aliases: {})", file.path.display(), terms.len(), aliases.len()))
}

/// Refuses new `vocabulary.words` of which any would be skipped.
pub fn validate_words(config: &Config, changed: &[String]) -> Result<(), Status> {
    let is_new = changed.iter().any(|key| key == "vocabulary.words");
    let faults = add_entries(&mut Vocabulary::default(), &config.vocabulary.words);
    let fault = faults.first().filter(|_| is_new);
    fault.map_or(Ok(()), |fault| {
        Err(Status::invalid_argument(format!("in the vocabulary, {fault}")))
    })
}

impl VocabularyFile {
    pub fn new(config: &Config) -> Self {
        let named = config.vocabulary.file.as_deref();
        let path = home().join(named.unwrap_or("vocabulary.txt".as_ref()));
        Self { path: path.into(), named: named.is_some(), last: Arc::default() }
    }

    /// With the entries in `words` too.
    pub async fn current(&self, words: &str) -> Arc<Vocabulary> {
        let (file, words) = (self.clone(), words.to_owned());
        let refresh = move || {
            let mut last = file.last.lock();
            if file.refresh(&mut last)
                && let Some(problem) = &last.problem
            {
                tracing::warn!("{problem}");
            }
            let kept = last.whole.take().filter(|(known, _)| *known == words);
            let whole = kept.unwrap_or_else(|| {
                let mut whole = Vocabulary::clone(&last.vocabulary);
                add_entries(&mut whole, &words);
                (words, whole.into())
            });
            last.whole.insert(whole).1.clone()
        };
        tokio::task::spawn_blocking(refresh).await.unwrap_or_default()
    }

    /// Whether it has changed.
    fn refresh(&self, last: &mut Cached) -> bool {
        let contents = self.read();
        if last.contents.as_ref() == Some(&contents) {
            return false;
        }
        let problem = match contents.as_deref().map(parse) {
            Ok(Some((vocabulary, faults))) => {
                last.vocabulary = vocabulary.into();
                let shown = &faults[..faults.len().min(FAULTS_SHOWN)];
                (!shown.is_empty()).then(|| format!("is partly ignored: {}", shown.join(". ")))
            }
            Ok(None) => Some("is not Unicode text; save it as UTF-8".into()),
            Err(why) if self.path.exists() => Some(why.to_string()),
            Err(_) => {
                last.vocabulary = Arc::default();
                self.named.then(|| "is not there; create it, or correct `vocabulary.file`".into())
            }
        };
        last.problem =
            problem.map(|problem| format!("the vocabulary {} {problem}", self.path.display()));
        last.contents = Some(contents);
        last.whole = None;
        true
    }

    fn read(&self) -> Result<Vec<u8>, ReadError> {
        let unreadable = |error: io::Error| ReadError::Unreadable { cause: error.to_string() };
        if !fs::metadata(&self.path).map_err(unreadable)?.is_file() {
            return Err(ReadError::NotAFile);
        }
        let file = File::open(&self.path).map_err(unreadable)?;
        let mut bytes = Vec::new();
        file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        Ok(bytes)
    }
}

/// The entries, and what is wrong with any that were skipped. None if it is not text.
pub(super) fn parse(bytes: &[u8]) -> Option<(Vocabulary, Vec<String>)> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    if damaged || text.contains('\0') {
        return None;
    }
    let mut vocabulary = Vocabulary::default();
    let faults = add_entries(&mut vocabulary, &text);
    Some((vocabulary, faults))
}

/// Returns what is wrong with any.
fn add_entries(vocabulary: &mut Vocabulary, text: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let visible = line.nfc().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{ad}'));
        let line = String::from_iter(visible).split_whitespace().collect::<Vec<_>>().join(" ");
        let entry = line.split(" # ").next().unwrap_or_default();
        if entry.is_empty() || entry.starts_with('#') {
            continue;
        }
        let (terms, aliases) = entry.split_once(BARS).unwrap_or((entry, ""));
        let (terms, aliases) = (listed(terms), aliases.split(BARS).flat_map(listed));
        let (aliases, long): (Vec<_>, _) =
            aliases.partition(|alias| bare_words(alias).len() <= MOST_WORDS);
        if terms.is_empty() || terms.iter().any(|term| term.chars().count() > MAX_TERM_CHARS) {
            faults
                .push(format!("line {number} needs a term of 1 to {MAX_TERM_CHARS} letters first"));
            continue;
        }
        if !long.is_empty() {
            faults
                .push(format!("line {number} has an alias of over {MOST_WORDS} words; shorten it"));
        }
        for (place, term) in (1..).zip(&terms) {
            vocabulary.add(term, if place == terms.len() { &aliases } else { &[] });
        }
    }
    faults
}

/// The entries between commas or semicolons. One between digits belongs to its number.
fn listed(text: &str) -> Vec<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let divides = |&(at, mark): &(usize, &str)| {
        !(text[..at].ends_with(is_digit) && text[at + mark.len()..].starts_with(is_digit))
    };
    let marks = text.match_indices(SEPARATORS).filter(divides).chain([(text.len(), "")]);
    let entries = marks.scan(0, |from, (at, mark)| {
        Some(text[std::mem::replace(from, at + mark.len())..at].trim())
    });
    entries.filter(|entry| !key(entry).is_empty()).collect()
}
