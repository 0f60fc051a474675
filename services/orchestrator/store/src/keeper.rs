//! The thread that waits for the disk, so that turns do not.

use std::{
    io,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::database::Database;

const TICK: Duration = Duration::from_secs(1);
/// Writes are synced once they have stopped for a tick, or else after this many.
const MOST_TICKS_UNSYNCED: u32 = 3;

/// Stops when it is dropped.
pub struct Keeper(Option<(mpsc::Sender<()>, JoinHandle<()>)>);

impl Keeper {
    pub fn start(database: Arc<Database>) -> io::Result<Self> {
        let (stop, stopped) = mpsc::channel();
        let keep = move || {
            let mut writes = Writes::default();
            while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if let Err(error) = tick(&database, &mut writes) {
                    tracing::error!("the newest turns may not be on the disk: {error:#}");
                }
            }
        };
        Ok(Self(Some((stop, thread::Builder::new().name("keeper".into()).spawn(keep)?))))
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn tick(database: &Database, writes: &mut Writes) -> anyhow::Result<()> {
    database.room.review();
    let Some(due) = writes.due(database.changes()) else { return Ok(()) };
    database.sync()?;
    let is_long = database.log_is_over(if due == Due::InLull { 1 } else { 2 });
    if is_long && !database.room.is_full() {
        database.checkpoint()?;
    }
    Ok(())
}

#[derive(Default)]
struct Writes {
    seen: u64,
    /// Since the first write that has not been synced.
    ticks: u32,
}

#[derive(Debug, PartialEq)]
enum Due {
    InLull,
    Overdue,
}

impl Writes {
    /// Whether to sync at this tick.
    fn due(&mut self, changes: u64) -> Option<Due> {
        let is_writing = std::mem::replace(&mut self.seen, changes) != changes;
        if is_writing && self.ticks + 1 < MOST_TICKS_UNSYNCED {
            self.ticks += 1;
            return None;
        }
        let is_owed = std::mem::take(&mut self.ticks) > 0;
        is_owed.then_some(if is_writing { Due::Overdue } else { Due::InLull })
    }
}

#[test]
fn writes_are_synced_in_the_next_lull_or_within_three_ticks_and_an_idle_disk_is_left_alone() {
    let mut writes = Writes::default();
    let due = [0, 4, 4, 4, 5, 6, 7, 7, 8, 8].map(|changes| writes.due(changes));
    let synced: Vec<_> = (0..).zip(due).filter_map(|(tick, due)| Some((tick, due?))).collect();
    assert_eq!(synced, [(2, Due::InLull), (6, Due::Overdue), (9, Due::InLull)]);
}
