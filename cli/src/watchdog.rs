//! Ends this process if its runtime is wedged, so that whatever started it starts it again.

use std::{
    env,
    os::unix::net::UnixDatagram,
    process,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use antiphon_service::frozen::{Activity, LOOK_EVERY, Silence, Verdict};
use rustix::process::{Signal, getpid, kill_process};

use crate::{config::log, supervisor::ERROR_PREFIX};

static HAS_RUN: AtomicBool = AtomicBool::new(true);

pub fn start() -> anyhow::Result<()> {
    tokio::spawn(async {
        loop {
            HAS_RUN.store(true, Relaxed);
            tokio::time::sleep(LOOK_EVERY / 2).await;
        }
    });
    thread::Builder::new().name("watchdog".into()).spawn(watch)?;
    Ok(())
}

fn watch() {
    let mut silence = Silence::default();
    loop {
        tell_systemd();
        thread::sleep(LOOK_EVERY);
        if HAS_RUN.swap(false, Relaxed) {
            silence.end();
            continue;
        }
        match silence.go_on(Activity::of(process::id())) {
            Some(Verdict::Doubtful(why)) => log(&format!("this process {why}")),
            Some(Verdict::Frozen(why)) => {
                log(&format!("{ERROR_PREFIX}it {why}, so it ended itself"));
                // An orderly exit could wait for the very lock that is stuck.
                let _ = kill_process(getpid(), Signal::KILL);
                process::abort();
            }
            None => {}
        }
    }
}

/// A unit with `WatchdogSec` is restarted when these stop, as they do in a process that is stopped.
fn tell_systemd() -> Option<usize> {
    // The processes that we start inherit both variables.
    env::var("WATCHDOG_PID").ok().filter(|pid| pid.parse() == Ok(process::id()))?;
    let socket = UnixDatagram::unbound().ok()?;
    socket.set_nonblocking(true).ok()?;
    socket.send_to(b"WATCHDOG=1", env::var_os("NOTIFY_SOCKET")?).ok()
}
