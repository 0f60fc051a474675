//! What a call costs, over all of its attempts. Each is counted here, where it is made, so that it
//! does not matter who asked for it or whether they stayed for the answer.

use std::sync::{Arc, Once};

use antiphon_bus::Service;
use antiphon_proto::Cost;
use antiphon_telemetry::meter;
use parking_lot::Mutex;
use tokio::sync::Notify;

/// Told whenever this process's counts change.
pub(crate) static BILLED: Notify = Notify::const_new();

/// The names under which a replica announces what it has spent on a stage since it started.
#[derive(Clone, Copy)]
pub struct CostCounts {
    /// Counted as they begin, so that one that dies with its process still shows.
    pub paid_calls: &'static str,
    /// Those of them that have ended with a known cost, and the sum of that.
    pub priced_calls: &'static str,
    pub micros: &'static str,
}

impl CostCounts {
    pub fn of(stage: Service) -> Self {
        let [paid_calls, priced_calls, micros] = match stage {
            Service::Asr => ["asr_paid_calls", "asr_priced_calls", "asr_cost_micros"],
            Service::Tts => ["tts_paid_calls", "tts_priced_calls", "tts_cost_micros"],
            _ => ["llm_paid_calls", "llm_priced_calls", "llm_cost_micros"],
        };
        Self { paid_calls, priced_calls, micros }
    }

    /// None for a replica that does not count its own cost.
    pub fn read(self, replica: &antiphon_proto::Replica) -> Option<Cost> {
        let count = |name| replica.counts.get(name).copied();
        let unknown = count(self.paid_calls)?.saturating_sub(count(self.priced_calls).unwrap_or(0));
        let unknown_calls = unknown.try_into().unwrap_or(u32::MAX);
        Some(Cost { known_micros: count(self.micros).unwrap_or(0), unknown_calls })
    }
}

/// Each attempt's cost in millionths of a US dollar, if it ended now. None is unknown.
#[derive(Clone, Default)]
pub struct Tab(Arc<Mutex<Vec<Option<u64>>>>);

impl Tab {
    /// For one more attempt, which has cost nothing yet.
    pub fn open(&self, stage: Service) -> Bill {
        let mut attempts = self.0.lock();
        attempts.push(Some(0));
        let (index, counts) = (attempts.len() - 1, CostCounts::of(stage));
        Bill { tab: self.clone(), index, counts, paid: Once::new() }
    }

    pub fn total(&self) -> Option<u64> {
        self.0.lock().iter().try_fold(0u64, |sum, micros| Some(sum.saturating_add((*micros)?)))
    }
}

/// One attempt's cost. Its last figure is counted when it is dropped.
pub struct Bill {
    tab: Tab,
    index: usize,
    counts: CostCounts,
    paid: Once,
}

impl Bill {
    pub fn set(&self, micros: Option<u64>) {
        self.tab.0.lock()[self.index] = micros;
        if micros != Some(0) {
            self.paid.call_once(|| meter::count(self.counts.paid_calls));
        }
    }
}

impl Drop for Bill {
    fn drop(&mut self) {
        if !self.paid.is_completed() {
            return;
        }
        if let Some(micros) = self.tab.0.lock()[self.index] {
            meter::add(self.counts.micros, micros);
            meter::count(self.counts.priced_calls);
        }
        BILLED.notify_one();
    }
}

#[test]
fn every_attempt_counts_with_its_last_figure_and_an_open_one_as_unknown() {
    let counted = || {
        let replica = antiphon_proto::Replica { counts: meter::counts(), ..Default::default() };
        let cost = CostCounts::of(Service::Tts).read(&replica).unwrap();
        (cost.known_micros, cost.unknown_calls)
    };
    let tab = Tab::default();
    for figures in [[Some(0), Some(0)], [Some(9), Some(0)], [None, Some(30)]] {
        let bill = tab.open(Service::Tts);
        figures.into_iter().for_each(|micros| bill.set(micros));
    }
    let open = tab.open(Service::Tts);
    open.set(Some(5));
    assert_eq!((tab.total(), counted()), (Some(35), (30, 1)));
    drop(open);
    tab.open(Service::Tts).set(None);
    assert_eq!((tab.total(), counted()), (None, (35, 1)));
}
