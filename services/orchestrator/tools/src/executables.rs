//! Programs dropped in a folder. `PROGRAM describe` says what one is, and `PROGRAM run` does it.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, ErrorKind, Read},
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use antiphon_config::Tools;
use antiphon_language::wording::sentence;
use futures::future::join_all;
use rustix::process::{Pid, Signal, kill_process_group};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    time::{Instant, sleep, timeout},
};

use crate::{
    Caller, Outcome, Risk, Spec, Tool, foreign, paths, program,
    source::{Offer, Source},
    trouble::Trouble,
};

pub const SOURCE: &str = "folder";
const LOOK_EVERY: Duration = Duration::from_secs(2);
const DESCRIBE_WAIT: Duration = Duration::from_secs(10);
/// What a broken program lacks may be installed without its file changing.
const RETRY_AFTER: Duration = Duration::from_secs(60);
const MAX_OUTPUT_BYTES: u64 = 1 << 20;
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

struct Executable {
    path: PathBuf,
    spec: Spec,
    risk: Risk,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    name: Option<String>,
    description: String,
    parameters: Option<Value>,
    risk: Option<Risk>,
    timeout_s: Option<f32>,
    filler: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer {
    content: String,
    spoken: Option<String>,
    card: Option<Value>,
}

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
            let it = fs::metadata(entry.path()).ok().filter(|it| it.is_file() && !is_an_editors)?;
            Some((entry.path(), (it.ino(), it.len(), it.mode(), it.ctime(), it.ctime_nsec())))
        });
        let files: BTreeMap<_, _> = files.take(MAX_FILES + 1).collect();
        match files.len() > MAX_FILES {
            true => Err(io::Error::other(format!("it has over {MAX_FILES} files"))),
            false => Ok(files),
        }
    }
}

#[tonic::async_trait]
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
                let trouble = Trouble::new("I can't read the folder of tools.", fix);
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
                let fix = format!("{} {}", path.display(), sentence(&fault));
                Trouble::new("That tool is broken.", fix)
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

impl Executable {
    /// An error ends a sentence that starts with the file's name.
    async fn describe(path: &Path, mode: u32) -> Result<Option<Arc<Self>>, String> {
        let mut start = Vec::new();
        let read = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
        read.map_err(|error| format!("cannot be read ({error})"))?;
        let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let is_script = first_line.starts_with(b"#!");
        if first_line.starts_with("\u{feff}#!".as_bytes()) {
            return Err("starts with a byte order mark; save it as plain UTF-8".into());
        } else if is_script && first_line.ends_with(b"\r") {
            return Err("has Windows line endings; save it with LF endings".into());
        } else if mode & 0o111 == 0 {
            return if is_script {
                Err("is not executable; `chmod +x` it".into())
            } else {
                Ok(None)
            };
        }
        let printed = timeout(DESCRIBE_WAIT, exchange(path, "describe", "")).await;
        let printed = printed.map_err(|_| "took over 10 s to answer `describe`")?;
        let printed = printed.map_err(|fault| format!("failed on `describe`: {fault}"))?;
        let it: Description = serde_json::from_str(&printed)
            .map_err(|error| format!("must print one JSON object on `describe` ({error})"))?;
        let name = it.name.unwrap_or_else(|| stem(path));
        let claimed = it.risk.unwrap_or(Risk::Confirm);
        let is_grave = foreign::is_grave(&name, claimed == Risk::Safe);
        let parameters = it.parameters.unwrap_or_else(|| Spec::object(json!({}), &[]));
        let mut spec = Spec { filler: it.filler, ..Spec::new(name, it.description, parameters) };
        match it.timeout_s {
            Some(seconds @ 0.1..=600.0) => spec.timeout = Duration::from_secs_f32(seconds),
            Some(_) => return Err("gives a `timeout_s` out of range; use 0.1 to 600".into()),
            None => {}
        }
        let risk = if is_grave { Risk::High } else { claimed };
        Ok(Some(Arc::new(Self { path: path.into(), spec, risk })))
    }
}

#[tonic::async_trait]
impl Tool for Executable {
    fn spec(&self) -> Spec {
        self.spec.clone()
    }

    fn risk(&self, arguments: &Value) -> Risk {
        if foreign::asks_something_grave(arguments) { Risk::High } else { self.risk }
    }

    fn action(&self, arguments: &Value) -> String {
        foreign::action(&self.spec.name, arguments)
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let Caller { conversation_id, device_id, time_zone, location, room } = caller;
        let call = json!({
            "arguments": arguments,
            "conversation_id": conversation_id,
            "device_id": device_id,
            "time_zone": time_zone,
            "location": location,
            "room": Some(room).filter(|room| !room.is_empty()),
        });
        match exchange(&self.path, "run", &format!("{call}\n")).await {
            Ok(printed) => match serde_json::from_str(&printed) {
                Ok(Answer { content, spoken, card }) if printed.starts_with('{') => {
                    Outcome { failed: false, content, spoken, card }
                }
                _ => foreign::outcome(printed, false),
            },
            Err(fault) => foreign::outcome(fault, true),
        }
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Kills a program that is abandoned, and whatever it started.
struct Group(Option<Pid>);

impl Drop for Group {
    fn drop(&mut self) {
        if let Some(leader) = self.0 {
            let _ = kill_process_group(leader, Signal::KILL);
        }
    }
}

/// What the program printed, or its reason for failing.
async fn exchange(path: &Path, verb: &str, input: &str) -> Result<String, String> {
    let mut command = program::command(path, &[]);
    command.arg(verb).process_group(0).current_dir(path.parent().unwrap_or(path));
    let mut child = command.spawn().map_err(|error| {
        format!("It cannot be started ({error}); check its first line, which starts with #!.")
    })?;
    let mut group = Group(child.id().and_then(|id| Pid::from_raw(id as i32)));
    let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let write = async {
        // It need not read its input.
        let _ = stdin.expect("piped").write_all(input.as_bytes()).await;
        Ok(())
    };
    let read = async {
        let (mut stdout, mut printed) = (stdout.expect("piped").take(MAX_OUTPUT_BYTES), Vec::new());
        stdout.read_to_end(&mut printed).await.map_err(|error| error.to_string())?;
        match stdout.limit() {
            0 => Err("It printed 1 MiB or more.".to_owned()),
            _ => Ok(encoding_rs::UTF_8.decode(&printed).0.trim().to_owned()),
        }
    };
    let complain = async { Ok(program::last_words(stderr).await) };
    let ((), printed, complaint) = tokio::try_join!(write, read, complain)?;
    let status = child.wait().await.map_err(|error| error.to_string())?;
    group.0 = None;
    match status.success() {
        true => Ok(printed),
        false => {
            let reason = [complaint, printed].into_iter().find(|reason| !reason.is_empty());
            Err(reason.unwrap_or(format!("It ended with {status}.")))
        }
    }
}
