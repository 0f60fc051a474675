//! Telling a frozen process from one that is only slow.

use std::{fs, path::Path, time::Duration};

/// Silence is counted in looks and not by the clock, so the time for which the watcher itself was
/// stopped, asleep or starved is held against nobody.
pub const LOOK_EVERY: Duration = Duration::from_secs(1);
const LOOKS_BEFORE_WARNING: u32 = 10;
const MOST_IDLE_LOOKS: u32 = 20;
const MOST_BUSY_LOOKS: u32 = 300;

/// What a process's threads are doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    /// By a signal or a debugger.
    Stopped,
    /// Computing, or waiting for a processor or a disk.
    Busy,
    Idle,
}

impl Activity {
    /// Only Linux tells, so elsewhere every process is idle. The thread that asks does not count.
    pub fn of(pid: u32) -> Self {
        let own = fs::read_link("/proc/thread-self").unwrap_or_default();
        let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
        let others = threads.map(|thread| thread.path()).filter(|path| !is_thread(path, &own));
        let states = String::from_iter(others.filter_map(|thread| {
            // A thread's name, which comes before its state, may hold anything.
            fs::read_to_string(thread.join("stat")).ok()?.rsplit_once(") ")?.1.chars().next()
        }));
        if states.contains(['R', 'D']) {
            Self::Busy
        } else if states.contains(['T', 't']) {
            Self::Stopped
        } else {
            Self::Idle
        }
    }
}

fn is_thread(path: &Path, thread: &Path) -> bool {
    path.file_name() == thread.file_name()
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// To be logged by the watcher itself. A log that nobody reads blocks whoever writes to it, and
    /// so holds up the watcher for as long as it holds up the process.
    Doubtful(String),
    Frozen(String),
}

/// The looks in a row at which a process gave no sign of life.
#[derive(Default)]
pub struct Silence {
    looks: u32,
    /// The last of them, at which it was doing nothing else either.
    idle_looks: u32,
}

impl Silence {
    pub fn end(&mut self) {
        *self = Self::default();
    }

    pub fn go_on(&mut self, activity: Activity) -> Option<Verdict> {
        self.looks += 1;
        self.idle_looks = if activity == Activity::Busy { 0 } else { self.idle_looks + 1 };
        let seconds = (LOOK_EVERY * self.looks).as_secs();
        let why = || match activity {
            Activity::Stopped => format!("has been stopped by a signal for {seconds} s"),
            Activity::Busy => format!("has been too busy to answer for {seconds} s"),
            Activity::Idle => format!("has neither answered nor worked for {seconds} s"),
        };
        if self.idle_looks >= MOST_IDLE_LOOKS || self.looks >= MOST_BUSY_LOOKS {
            return Some(Verdict::Frozen(why()));
        }
        (self.looks == LOOKS_BEFORE_WARNING).then(|| Verdict::Doubtful(why()))
    }
}

#[cfg(test)]
mod tests {
    use super::{Activity::*, *};

    /// The look at which a silent process is given up.
    fn given_up(looks: impl Iterator<Item = Activity>) -> usize {
        let mut silence = Silence::default();
        let mut verdicts = looks.map(|activity| silence.go_on(activity));
        verdicts.position(|verdict| matches!(verdict, Some(Verdict::Frozen(_)))).unwrap() + 1
    }

    #[test]
    fn a_process_that_works_now_and_then_gets_far_longer_than_one_that_does_nothing() {
        let repeating = |looks: &[Activity]| given_up(looks.iter().copied().cycle());
        assert_eq!([repeating(&[Stopped]), repeating(&[Idle])], [20, 20]);
        assert_eq!([repeating(&[Busy]), repeating(&[Idle, Idle, Idle, Busy])], [300, 300]);
        assert_eq!(given_up([Busy; 100].into_iter().chain([Idle; 100])), 120);
    }

    #[test]
    fn a_sign_of_life_starts_the_count_again_and_a_warning_comes_first() {
        let mut silence = Silence::default();
        for _ in 0..3 {
            let verdicts = Vec::from_iter((0..19).filter_map(|_| silence.go_on(Stopped)));
            assert_eq!(
                verdicts,
                [Verdict::Doubtful("has been stopped by a signal for 10 s".into())]
            );
            silence.end();
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_stopped_process_is_seen_to_be() {
        use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
        let mut child = std::process::Command::new("sleep").arg("600").spawn().unwrap();
        kill_process(Pid::from_child(&child), Signal::STOP).unwrap();
        waitpid(Some(Pid::from_child(&child)), WaitOptions::UNTRACED).unwrap();
        let activity = Activity::of(child.id());
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_eq!(activity, Stopped);
    }
}
