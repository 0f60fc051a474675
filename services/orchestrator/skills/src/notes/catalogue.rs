//! Which notes a folder holds, and which words each has, kept so that no request reads them all.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    fs::{self, Metadata},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::{self, Read},
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::SystemTime,
};

use antiphon_language::words::folded;
use parking_lot::Mutex;

use super::watch::Watch;

/// Of a longer note, only the start is searched.
pub const MAX_NOTE_BYTES: u64 = 4 << 20;

pub struct Catalogue {
    pub folder: PathBuf,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    notes: BTreeMap<PathBuf, Arc<Note>>,
    /// Without one, every file's time is looked at for each request.
    watch: Option<Watch>,
}

pub struct Note {
    pub path: PathBuf,
    pub title: String,
    /// Folded.
    pub title_words: Vec<String>,
    pub changed: Option<SystemTime>,
    /// The file's number and length, which tell of a change that keeps its time.
    identity: (u64, u64),
    /// Sorted. The file is read when they are first wanted.
    words: OnceLock<Box<[Word]>>,
}

/// A folded word's hash. Two words may share one, so a note that seems to fit is then read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word(u32);

impl Word {
    pub fn of(folded: &str) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::new().hash_one(folded) as u32)
    }
}

impl Catalogue {
    /// It reads the notes in the background.
    pub fn open(folder: PathBuf) -> Arc<Self> {
        let catalogue = Arc::new(Self { folder, known: Mutex::default() });
        let ahead = catalogue.clone();
        std::thread::spawn(move || ahead.notes().iter().for_each(|note| _ = note.words()));
        catalogue
    }

    /// As they are now, in the order of their paths.
    pub fn notes(&self) -> Vec<Arc<Note>> {
        let mut known = self.known.lock();
        match known.watch.as_ref().and_then(Watch::changed) {
            Some(files) => {
                for path in files {
                    known.notes.remove(&path);
                    let file = fs::symlink_metadata(&path).ok().filter(|it| is_a_note(&path, it));
                    known.notes.extend(file.map(|file| (path.clone(), Note::new(path, &file))));
                }
            }
            None => *known = self.look_through(&known.notes),
        }
        known.notes.values().cloned().collect()
    }

    fn look_through(&self, before: &BTreeMap<PathBuf, Arc<Note>>) -> Known {
        // A folder is watched before it is listed, so that nothing falls between the two.
        let mut watch = Watch::new().and_then(|watch| watch.with(&self.folder));
        let (mut notes, mut folders) = (BTreeMap::new(), vec![self.folder.clone()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let Ok(file) = entry.metadata() else { continue };
                let path = entry.path();
                if file.is_dir() && !is_hidden(&path) {
                    watch = watch.and_then(|watch| watch.with(&path));
                    folders.push(path);
                } else if is_a_note(&path, &file) {
                    let same = before.get(&path).filter(|note| note.is_still(&file)).cloned();
                    notes.insert(path.clone(), same.unwrap_or_else(|| Note::new(path, &file)));
                }
            }
        }
        Known { notes, watch }
    }
}

impl Note {
    fn new(path: PathBuf, file: &Metadata) -> Arc<Self> {
        let title = title_of(&path);
        Arc::new(Self {
            title_words: folded(&title),
            changed: file.modified().ok(),
            identity: (file.ino(), file.len()),
            words: OnceLock::new(),
            title,
            path,
        })
    }

    fn is_still(&self, file: &Metadata) -> bool {
        self.changed == file.modified().ok() && self.identity == (file.ino(), file.len())
    }

    /// In its title or its text.
    pub fn may_have(&self, word: Word) -> bool {
        self.words().binary_search(&word).is_ok()
    }

    fn words(&self) -> &[Word] {
        self.words.get_or_init(|| {
            let text = folded(&body(&self.read().unwrap_or_default()).join("\n"));
            let mut words =
                Vec::from_iter(text.iter().chain(&self.title_words).map(|it| Word::of(it)));
            words.sort_unstable();
            words.dedup();
            words.into()
        })
    }

    pub fn read(&self) -> io::Result<String> {
        let mut bytes = Vec::new();
        fs::File::open(&self.path)?.take(MAX_NOTE_BYTES).read_to_end(&mut bytes)?;
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }
}

/// The lines that say something, after any front matter.
pub fn body(text: &str) -> Vec<&str> {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let fence = lines.iter().skip(1).position(|line| *line == "---");
    let skipped = fence.filter(|_| lines[0] == "---").map_or(0, |at| at + 2);
    lines[skipped..].to_vec()
}

pub fn title_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn is_a_note(path: &Path, file: &Metadata) -> bool {
    let is_markdown = |ending: &OsStr| ending.eq_ignore_ascii_case("md");
    file.is_file() && !is_hidden(path) && path.extension().is_some_and(is_markdown)
}

/// Obsidian keeps its settings and its bin in hidden folders.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
