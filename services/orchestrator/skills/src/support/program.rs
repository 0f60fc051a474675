//! Starting the user's programs, which end with us and do not see our secrets.

use std::{ffi::OsStr, process::Stdio};

use antiphon_language::wording::brief;
use tokio::{
    io::{AsyncRead, AsyncReadExt},
    process::Command,
};

const HARMLESS: [&str; 9] =
    ["HOME", "LANG", "LC_ALL", "LOGNAME", "PATH", "SHELL", "TMPDIR", "TZ", "USER"];
const KEPT_LOG_BYTES: usize = 4096;
const LAST_WORDS_CHARS: usize = 300;

/// `passed` names the other variables of ours that it may see.
pub fn command(program: impl AsRef<OsStr>, passed: &[String]) -> Command {
    let mut command = Command::new(program);
    let names = HARMLESS.into_iter().chain(passed.iter().map(|name| name.trim()));
    command.env_clear().envs(names.filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
    // SAFETY: the closure makes one system call and allocates nothing.
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    unsafe {
        use rustix::process::{Signal, set_parent_process_death_signal};
        command.pre_exec(|| Ok(set_parent_process_death_signal(Some(Signal::KILL))?));
    }
    command
}

/// Reads a program's log to its end, and returns the last line. The rest may hold what was said.
pub async fn last_words(log: Option<impl AsyncRead + Unpin>) -> String {
    let Some(mut log) = log else { return String::new() };
    let mut tail = Vec::with_capacity(2 * KEPT_LOG_BYTES);
    while log.read_buf(&mut tail).await.is_ok_and(|read| read > 0) {
        tail.drain(..tail.len().saturating_sub(KEPT_LOG_BYTES));
    }
    let tail = encoding_rs::UTF_8.decode(&tail).0;
    brief(tail.trim_end().lines().next_back().unwrap_or_default(), LAST_WORDS_CHARS)
}
