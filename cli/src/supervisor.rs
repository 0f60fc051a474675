//! Keeps one child process running and answering, and leaves nothing of it behind.

use std::{
    ffi::OsString,
    path::PathBuf,
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use rustix::process::{Pid, Signal, kill_process};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, ChildStderr, Command},
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use crate::{config::log, pulse::Pulse};

/// Starts the one line that says why a command failed.
pub const ERROR_PREFIX: &str = "error: ";
/// Calls end with the gateway, so a service has only its last spans to export.
const STOP_GRACE: Duration = Duration::from_secs(6);
/// A program that a child has started may keep its log open for ever.
const LAST_LINES: Duration = Duration::from_secs(2);
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
const LONGEST_BACKOFF: Duration = Duration::from_secs(10);
/// A process that lived this long starts its backoff afresh.
const STEADY: Duration = Duration::from_secs(10);

pub struct Program {
    pub name: &'static str,
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(&'static str, String)>,
}

impl Program {
    /// Restarts the program until `stop`. Before the system is `ready`, an exit is a failure to
    /// start, which restarting would not mend. One that freezes is replaced at any time.
    pub async fn supervise(
        &self,
        pulse: &Pulse,
        ready: &CancellationToken,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        let (name, mut backoff) = (self.name, FIRST_BACKOFF);
        while !stop.is_cancelled() {
            let (mut child, began) = (self.spawn()?, Instant::now());
            let relayed = tokio::spawn(relay(name, child.stderr.take().context("no stderr")?));
            let pid = child.id().context("no process id")?;
            tokio::select! {
                biased;
                () = stop.cancelled() => {
                    terminate(child).await;
                    break;
                }
                status = child.wait() => {
                    let status = status?;
                    let complaint = timeout(LAST_LINES, relayed).await.unwrap_or(Ok(None))?;
                    let reason = complaint.unwrap_or_else(|| format!("it ended with {status}"));
                    if !ready.is_cancelled() {
                        bail!("{name} could not start: {reason}");
                    }
                    log(&format!("{name} stopped ({reason}); starting it again"));
                }
                why = pulse.lost(name, pid) => {
                    log(&format!("{name} is frozen (it {why}); killing it and starting it again"));
                    stop.run_until_cancelled(child.kill()).await;
                }
            }
            if began.elapsed() >= STEADY {
                backoff = FIRST_BACKOFF;
            }
            stop.run_until_cancelled(sleep(backoff)).await;
            backoff = (backoff * 2).min(LONGEST_BACKOFF);
        }
        Ok(())
    }

    fn spawn(&self) -> anyhow::Result<Child> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variables.clone());
        command.stdin(Stdio::null()).stderr(Stdio::piped());
        // In a group of its own it misses the terminal's Ctrl-C, and stops when we say.
        command.process_group(0).kill_on_drop(true);
        // SAFETY: the closure makes one system call and allocates nothing.
        #[cfg(target_os = "linux")]
        #[allow(unsafe_code)]
        unsafe {
            command.pre_exec(|| {
                Ok(rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?)
            });
        }
        command.spawn().with_context(|| format!("cannot run {}", self.path.display()))
    }
}

/// Copies a child's log to ours. Returns its own account of why it failed, if it gave one.
async fn relay(name: &'static str, output: ChildStderr) -> Option<String> {
    let (mut lines, mut complaint) = (BufReader::new(output).split(b'\n'), None);
    while let Ok(Some(line)) = lines.next_segment().await {
        let line = String::from_utf8_lossy(&line);
        match line.strip_prefix(ERROR_PREFIX) {
            Some(reason) => complaint = Some(reason.to_owned()),
            // NATS has no flag that quietens its routine lines.
            None if line.contains("[INF]") => {}
            None => log(&format!("{name:>12} | {line}")),
        }
    }
    complaint
}

async fn terminate(mut child: Child) {
    if let Some(pid) = child.id().and_then(|id| Pid::from_raw(id as i32)) {
        let _ = kill_process(pid, Signal::TERM);
    }
    if timeout(STOP_GRACE, child.wait()).await.is_err() {
        let _ = child.kill().await;
    }
}
