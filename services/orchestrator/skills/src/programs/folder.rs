//! The folder of programs, looked at again and again.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, ErrorKind},
    os::unix::fs::MetadataExt,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use antiphon_config::Tools;
use antiphon_language::wording::sentence;
use antiphon_tools::{Offer, Trouble};
use async_trait::async_trait;
use futures::future::join_all;
use tokio::time::{Instant, sleep};

use super::executable::{Executable, stem};
use crate::support::{paths, source::Source};

pub const SOURCE: &str = "folder";
const LOOK_EVERY: Duration = Duration::from_secs(2);
/// What a broken program lacks may be installed without its file changing.
const RETRY_AFTER: Duration = Duration::from_secs(60);
const MAX_FILES: usize = 256;

pub struct Executables {
    folder: PathBuf,
    /// Whether the user named the folder, so that its absence is a mistake.
    chosen: bool,
    known: BTreeMap<PathBuf, Known>,
}

struct Known {
    stamp: Stamp,
    asked: Instant,
    /// None for a file that is no program, such as a README.
    found: Result<Option<Arc<Executable>>, Trouble>,
}

/// Changes with a file's content or mode.
type Stamp = (u64, u64, u32, i64, i64);

impl Executables {
    pub fn new(settings: &Tools) -> Self {
        let folder = paths::folder(settings.folder.as_deref(), "tools");
        Self { folder, chosen: settings.folder.is_some(), known: BTreeMap::new() }
    }

    fn files(&self) -> io::Result<BTreeMap<PathBuf, Stamp>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound && !self.chosen => {
                return Ok(BTreeMap::new());
            }
            entries => entries?,
        };
        let files = entries.flatten().filter_map(|entry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_an_editors = name.starts_with(['.', '#']) || name.ends_with('~');
            let file =
                fs::metadata(entry.path()).ok().filter(|file| file.is_file() && !is_an_editors)?;
            Some((
                entry.path(),
                (file.ino(), file.len(), file.mode(), file.ctime(), file.ctime_nsec()),
            ))
        });
        let files: BTreeMap<_, _> = files.take(MAX_FILES + 1).collect();
        match files.len() > MAX_FILES {
            true => Err(io::Error::other(format!("it has over {MAX_FILES} files"))),
            false => Ok(files),
        }
    }
}

#[async_trait]
impl Source for Executables {
    fn waiting(&self) -> Offer {
        Offer::new(SOURCE)
    }

    async fn probe(&mut self) -> Option<Offer> {
        let files = match self.files() {
            Ok(files) => files,
            Err(error) => {
                self.known.clear();
                let fix = format!("Check `tools.folder`, {} ({error}).", self.folder.display());
                let trouble = Trouble::plain("tools.folder_unreadable", fix);
                return Some(Offer::failed(SOURCE, &[SOURCE], &trouble));
            }
        };
        let before = self.known.len();
        self.known.retain(|path, known| {
            files.get(path) == Some(&known.stamp)
                && (known.found.is_ok() || known.asked.elapsed() < RETRY_AFTER)
        });
        if before > 0 && [self.known.len(), files.len()] == [before; 2] {
            return None;
        }
        let new = files.into_iter().filter(|(path, _)| !self.known.contains_key(path));
        let asked = new.map(|(path, stamp)| async move {
            let found = Executable::describe(&path, stamp.2).await.map_err(|fault| {
                let fix = format!("{} {}", path.display(), sentence(&fault.to_string()));
                Trouble::plain("tools.broken", fix)
            });
            (path, Known { stamp, asked: Instant::now(), found })
        });
        let asked = join_all(asked).await;
        self.known.extend(asked);
        let mut offer = Offer::new(SOURCE);
        for (path, known) in &self.known {
            match &known.found {
                Ok(Some(tool)) => offer.add(tool.clone()),
                Ok(None) => {}
                Err(trouble) => offer.off.push(trouble.of(stem(path))),
            }
        }
        Some(offer)
    }

    async fn rest(&mut self) {
        sleep(LOOK_EVERY).await;
    }
}
