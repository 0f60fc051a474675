//! For the stages' tests, which reach fake servers over real sockets.

use std::{sync::mpsc, time::Duration};

/// After this much real time the clock runs again, so that a test fails rather than hangs.
const LONGEST_HOLD: Duration = Duration::from_secs(600);

/// Tokio's paused clock jumps to the next timer whenever every task waits, even for a socket. While
/// this lives, only `tokio::time::advance` moves it, so no timeout fires on a slow machine.
pub struct HeldClock {
    _release: mpsc::Sender<()>,
}

pub fn hold_clock() -> HeldClock {
    let (_release, released) = mpsc::channel();
    // The clock does not jump while a blocking task runs.
    tokio::task::spawn_blocking(move || released.recv_timeout(LONGEST_HOLD));
    HeldClock { _release }
}
