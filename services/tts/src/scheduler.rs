//! Shares the engine between calls, a piece at a time, so that nobody's playback runs dry.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use antiphon_service::cores;
use antiphon_telemetry::meter;
use anyhow::anyhow;
use futures::{StreamExt, stream};
use parking_lot::{Condvar, Mutex};
use tokio::{runtime::Handle, sync::mpsc};
use tonic::Status;

use crate::{
    local::NICENESS,
    provider::{Piece, Pieces},
};

/// Pieces that may wait for a reader before its work is set aside.
const UNREAD_PIECES: usize = 4;
/// A call that is not urgent follows audio that is still playing; this much is assumed.
const ASSUMED_LEAD: Duration = Duration::from_millis(500);

type Receiver = mpsc::Receiver<anyhow::Result<Piece>>;

/// A text that a local engine works on as pieces are asked for.
pub trait Speech: Send {
    /// Blocks for a fraction of the piece's length. Not called again after the last, or an error.
    fn next_piece(&mut self) -> anyhow::Result<Piece>;
}

pub struct Scheduler(Arc<Queue>);

#[derive(Default)]
struct Queue {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    jobs: Vec<Job>,
    closed: bool,
}

struct Job {
    speech: Box<dyn Speech>,
    pieces: mpsc::Sender<anyhow::Result<Piece>>,
    /// Someone is waiting in silence for its first sound.
    awaited: bool,
    /// When its listener runs out of audio.
    due: Instant,
    runtime: Handle,
}

impl Scheduler {
    /// Its threads sleep while there is no work, and end when it is dropped.
    pub fn start(lanes: usize) -> anyhow::Result<Self> {
        let scheduler = Self(Arc::default());
        for _ in 0..lanes {
            let queue = scheduler.0.clone();
            thread::Builder::new().name("tts".into()).spawn(move || {
                cores::yield_to_audio(NICENESS);
                while let Some(job) = queue.take() {
                    if let Some(job) = job.advance() {
                        queue.resume(job);
                    }
                }
            })?;
        }
        Ok(scheduler)
    }

    /// Dropping the pieces stops the work after the one in hand.
    pub fn speak(&self, speech: Box<dyn Speech>, urgent: bool) -> Pieces {
        let mut receiver = self.submit(speech, urgent);
        let pieces = stream::poll_fn(move |context| receiver.poll_recv(context));
        pieces.map(|piece| piece.map_err(|error| Status::internal(format!("{error:#}")))).boxed()
    }

    fn submit(&self, speech: Box<dyn Speech>, urgent: bool) -> Receiver {
        let (pieces, receiver) = mpsc::channel(UNREAD_PIECES);
        let due = Instant::now() + if urgent { Duration::ZERO } else { ASSUMED_LEAD };
        self.0.put(Job { speech, pieces, awaited: urgent, due, runtime: Handle::current() });
        receiver
    }
}

impl Drop for Scheduler {
    fn drop(&mut self) {
        self.0.state.lock().closed = true;
        self.0.changed.notify_all();
    }
}

impl Queue {
    fn put(&self, job: Job) {
        let mut state = self.state.lock();
        state.jobs.push(job);
        state.measure();
        self.changed.notify_one();
    }

    /// A job whose reader is behind waits outside the queue until there is room.
    fn resume(self: &Arc<Self>, job: Job) {
        if job.pieces.capacity() > 0 {
            return self.put(job);
        }
        meter::count("tts_held_for_reader");
        let queue = self.clone();
        job.runtime.clone().spawn(async move {
            if job.pieces.reserve().await.is_ok() {
                queue.put(job);
            }
        });
    }

    fn take(&self) -> Option<Job> {
        let mut state = self.state.lock();
        while !state.closed {
            let abandoned = state.jobs.extract_if(.., |job| job.pieces.is_closed()).count();
            meter::add("tts_abandoned", abandoned as u64);
            let jobs = state.jobs.iter().enumerate();
            let next = jobs.min_by_key(|(_, job)| (!job.awaited, job.due)).map(|(next, _)| next);
            let job = next.map(|next| state.jobs.remove(next));
            state.measure();
            if job.is_some() {
                return job;
            }
            self.changed.wait(&mut state);
        }
        None
    }
}

impl State {
    fn measure(&self) {
        meter::level("tts_waiting", self.jobs.len());
    }
}

impl Job {
    /// Makes and sends one piece, and returns the job if more is wanted.
    fn advance(mut self) -> Option<Self> {
        let piece = catch_unwind(AssertUnwindSafe(|| self.speech.next_piece()))
            .unwrap_or_else(|_| Err(anyhow!("the speech engine panicked; its log says where")));
        let more = piece.as_ref().is_ok_and(|piece| !piece.last);
        if let Ok(Piece { samples, sample_rate, .. }) = &piece
            && !samples.is_empty()
        {
            let length = Duration::from_secs(samples.len() as u64) / *sample_rate;
            self.awaited = false;
            self.due = self.due.max(Instant::now()) + length;
        }
        if piece.is_err() && !self.pieces.is_closed() {
            meter::count("tts_failed");
        }
        let sent = self.pieces.try_send(piece).is_ok();
        if !sent {
            meter::count("tts_abandoned");
        }
        (sent && more).then_some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Log = Arc<Mutex<String>>;

    /// Writes its name in a log for each piece, of so many seconds, that it makes.
    struct Scripted(char, Vec<usize>, Log);

    impl Speech for Scripted {
        fn next_piece(&mut self) -> anyhow::Result<Piece> {
            self.2.lock().push(self.0);
            let samples = vec![0.0; self.1.remove(0)];
            Ok(Piece { samples, sample_rate: 1, last: self.1.is_empty(), ..Piece::default() })
        }
    }

    fn submit(scheduler: &Scheduler, log: &Log, name: char, seconds: &[usize]) -> Receiver {
        let speech = Scripted(name, seconds.to_vec(), log.clone());
        scheduler.submit(Box::new(speech), name.is_uppercase())
    }

    async fn count(mut pieces: Receiver) -> usize {
        let mut count = 0;
        while let Some(piece) = pieces.recv().await {
            count += usize::from(piece.is_ok());
        }
        count
    }

    #[tokio::test]
    async fn urgent_first_pieces_go_first_and_then_whoever_has_least_audio() {
        let (scheduler, log) = (Scheduler::start(0).unwrap(), Log::default());
        let _a = submit(&scheduler, &log, 'a', &[100, 100, 100]);
        let _b = submit(&scheduler, &log, 'B', &[250, 1]);
        drop(submit(&scheduler, &log, 'C', &[1]));
        scheduler.0.state.lock().jobs[0].due -= Duration::from_secs(1);
        for _ in 0..5 {
            if let Some(job) = scheduler.0.take().unwrap().advance() {
                scheduler.0.put(job);
            }
        }
        assert_eq!(*log.lock(), "BaaaB");
    }

    #[tokio::test]
    async fn a_reader_that_stops_holds_up_nobody_and_loses_nothing() {
        let (scheduler, log) = (Scheduler::start(1).unwrap(), Log::default());
        let stalled = submit(&scheduler, &log, 'A', &[1; 50]);
        assert_eq!(count(submit(&scheduler, &log, 'b', &[100; 20])).await, 20);
        assert_eq!(log.lock().matches('A').count(), UNREAD_PIECES);
        assert_eq!(count(stalled).await, 50);
    }

    #[tokio::test]
    async fn a_panic_fails_one_call_and_spares_the_thread() {
        let (scheduler, log) = (Scheduler::start(1).unwrap(), Log::default());
        assert!(submit(&scheduler, &log, 'a', &[]).recv().await.unwrap().is_err());
        assert_eq!(count(submit(&scheduler, &log, 'b', &[1, 1])).await, 2);
    }
}
