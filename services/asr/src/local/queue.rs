//! Which work runs, which waits and which gives way. It does no I/O.

/// A recording's piece gives way this often, and then finishes, so that it cannot starve.
const MOST_SETBACKS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Nice to have: it is dropped when anything else wants its worker.
    Partial,
    /// A piece of a recording.
    Recording,
    /// A piece of live speech that goes on.
    Settle,
    /// Someone has stopped speaking and waits for an answer.
    Pause,
}

struct Entry<J> {
    id: u64,
    urgency: Urgency,
    setbacks: u8,
    job: J,
}

#[derive(PartialEq)]
enum Fate {
    Finish,
    GiveWay,
    Abandoned,
}

/// `J` is a handle to a job. One that is returned for interruption is running.
pub struct Queue<J> {
    workers: usize,
    next_id: u64,
    waiting: Vec<Entry<J>>,
    running: Vec<(Entry<J>, Fate)>,
}

impl<J: Clone> Queue<J> {
    pub fn new(workers: usize) -> Self {
        Self { workers, next_id: 0, waiting: Vec::new(), running: Vec::new() }
    }

    /// Returns the job's id, and the id of a running job that must be interrupted for it.
    /// A partial that would have to wait is dropped.
    pub fn add(&mut self, urgency: Urgency, job: J) -> (u64, Option<u64>) {
        self.next_id += 1;
        let id = self.next_id;
        if urgency > Urgency::Partial {
            self.waiting.retain(|entry| entry.urgency > Urgency::Partial);
        }
        let staying = self.running.iter().filter(|(_, fate)| *fate == Fate::Finish).count();
        let ahead = self.waiting.iter().filter(|entry| entry.urgency >= urgency).count();
        let must_wait = staying + ahead >= self.workers;
        if must_wait && urgency == Urgency::Partial {
            return (id, None);
        }
        self.waiting.push(Entry { id, urgency, setbacks: 0, job });
        let victim = (self.running.iter_mut())
            .filter(|(entry, fate)| must_wait && *fate == Fate::Finish && entry.yields_to(urgency))
            .min_by_key(|(entry, _)| entry.urgency);
        let victim = victim.map(|(entry, fate)| {
            *fate = Fate::GiveWay;
            entry.id
        });
        (id, victim)
    }

    /// The most urgent job, and of those the oldest.
    pub fn start_next(&mut self) -> Option<(u64, J)> {
        let waiting = self.waiting.iter().enumerate();
        let (index, _) = waiting.max_by_key(|(_, entry)| (entry.urgency, u64::MAX - entry.id))?;
        let entry = self.waiting.swap_remove(index);
        let started = (entry.id, entry.job.clone());
        self.running.push((entry, Fate::Finish));
        Some(started)
    }

    /// A job that gave way before it had `finished` waits for another go.
    pub fn stopped(&mut self, id: u64, finished: bool) {
        let Some(index) = self.running.iter().position(|(entry, _)| entry.id == id) else { return };
        let (entry, fate) = self.running.swap_remove(index);
        if !finished && fate == Fate::GiveWay && entry.urgency > Urgency::Partial {
            self.waiting.push(Entry { setbacks: entry.setbacks + 1, ..entry });
        }
    }

    /// How many jobs wait, and how many run.
    pub fn depths(&self) -> (usize, usize) {
        (self.waiting.len(), self.running.len())
    }

    pub fn abandon(&mut self, id: u64) {
        self.waiting.retain(|entry| entry.id != id);
        if let Some((_, fate)) = self.running.iter_mut().find(|(entry, _)| entry.id == id) {
            *fate = Fate::Abandoned;
        }
    }
}

impl<J> Entry<J> {
    fn yields_to(&self, urgency: Urgency) -> bool {
        self.urgency < urgency && self.setbacks < MOST_SETBACKS
    }
}

#[cfg(test)]
mod tests {
    use super::{Urgency::*, *};

    fn running(workers: usize, urgencies: &[Urgency]) -> Queue<&'static str> {
        let mut queue = Queue::new(workers);
        for &urgency in urgencies {
            queue.add(urgency, "first");
            queue.start_next().unwrap();
        }
        queue
    }

    fn drain(queue: &mut Queue<&'static str>) -> Vec<&'static str> {
        std::iter::from_fn(|| queue.start_next().map(|(_, job)| job)).collect()
    }

    #[test]
    fn a_pause_interrupts_a_partial_which_is_dropped() {
        let mut queue = running(1, &[Partial]);
        assert_eq!(queue.add(Pause, "pause").1, Some(1));
        queue.stopped(1, false);
        assert_eq!(drain(&mut queue), ["pause"]);
    }

    #[test]
    fn a_recording_gives_way_and_goes_again_but_not_for_ever() {
        let mut queue = running(1, &[Recording]);
        for _ in 0..MOST_SETBACKS {
            let (pause, victim) = queue.add(Pause, "pause");
            assert_eq!(victim, Some(1));
            queue.stopped(1, false);
            assert_eq!(queue.start_next(), Some((pause, "pause")));
            queue.stopped(pause, true);
            assert_eq!(queue.start_next(), Some((1, "first")));
        }
        assert_eq!(queue.add(Pause, "pause").1, None);
    }

    #[test]
    fn waiting_work_runs_by_urgency_then_age_and_partials_never_wait() {
        let mut queue = running(1, &[Pause]);
        let jobs = [(Recording, "d"), (Pause, "a"), (Settle, "c"), (Pause, "b"), (Partial, "x")];
        for (urgency, job) in jobs {
            assert_eq!(queue.add(urgency, job).1, None);
        }
        assert_eq!(drain(&mut queue), ["a", "b", "c", "d"]);
    }

    #[test]
    fn only_the_least_urgent_gives_way_and_only_when_no_worker_is_free() {
        assert_eq!(running(2, &[Partial]).add(Pause, "pause").1, None);
        assert_eq!(running(2, &[Settle, Partial]).add(Pause, "pause").1, Some(2));
    }

    #[test]
    fn abandoned_work_does_not_come_back_and_frees_its_worker() {
        let mut queue = running(1, &[Settle]);
        let (pause, _) = queue.add(Pause, "pause");
        queue.abandon(1);
        queue.abandon(pause);
        queue.add(Partial, "partial");
        queue.stopped(1, false);
        assert_eq!(drain(&mut queue), ["partial"]);
    }
}
