//! Running a program once, and reading what it prints.

use std::{io, path::Path, process::ExitStatus};

use rustix::process::{Pid, Signal, kill_process_group};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::support::program;

const MAX_OUTPUT_BYTES: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("It cannot be started ({0}); check its first line, which starts with #!.")]
    CannotStart(io::Error),
    #[error("It printed 1 MiB or more.")]
    TooMuchOutput,
    /// It failed, and this is what it said.
    #[error("{0}")]
    Complained(String),
    #[error("It ended with {0}.")]
    Ended(ExitStatus),
    #[error(transparent)]
    Io(#[from] io::Error),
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

/// What the program printed.
pub async fn exchange(path: &Path, verb: &str, input: &str) -> Result<String, RunError> {
    let mut command = program::command(path, &[]);
    command.arg(verb).process_group(0).current_dir(path.parent().unwrap_or(path));
    let mut child = command.spawn().map_err(RunError::CannotStart)?;
    let mut group = Group(child.id().and_then(|id| Pid::from_raw(id as i32)));
    let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let write = async {
        // It need not read its input.
        let _ = stdin.expect("piped").write_all(input.as_bytes()).await;
        Ok(())
    };
    let read = async {
        let (mut stdout, mut printed) = (stdout.expect("piped").take(MAX_OUTPUT_BYTES), Vec::new());
        stdout.read_to_end(&mut printed).await?;
        match stdout.limit() {
            0 => Err(RunError::TooMuchOutput),
            _ => Ok(encoding_rs::UTF_8.decode(&printed).0.trim().to_owned()),
        }
    };
    let complain = async { Ok(program::last_words(stderr).await) };
    let ((), printed, complaint) = tokio::try_join!(write, read, complain)?;
    let status = child.wait().await?;
    group.0 = None;
    match status.success() {
        true => Ok(printed),
        false => {
            let reason = [complaint, printed].into_iter().find(|reason| !reason.is_empty());
            Err(reason.map_or(RunError::Ended(status), RunError::Complained))
        }
    }
}
