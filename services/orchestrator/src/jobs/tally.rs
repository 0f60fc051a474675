//! What one turn's calls have cost, those that were dropped included.

use std::{collections::HashMap, sync::Arc};

use antiphon_bus::Service;
use antiphon_proto::Cost;
use parking_lot::Mutex;

/// Each call's stage, and its cost in micro-dollars if it ended now.
type Charges = Vec<(Service, Option<u64>)>;

#[derive(Clone, Default)]
pub struct Tally(Arc<Mutex<Charges>>);

impl Tally {
    /// Counts a call that has reported nothing yet, and returns where its reports go.
    pub fn open(&self, stage: Service, free: bool) -> impl Fn(Option<u64>) + Send + use<> {
        let mut calls = self.0.lock();
        calls.push((stage, free.then_some(0)));
        let (tally, index) = (self.clone(), calls.len() - 1);
        move |micros| tally.0.lock()[index].1 = micros
    }

    pub fn by_stage(&self) -> HashMap<String, Cost> {
        let calls = self.0.lock();
        let total = |stage: Service| {
            let mut cost = Cost::default();
            for (_, micros) in calls.iter().filter(|(of, _)| *of == stage) {
                cost.known_micros = cost.known_micros.saturating_add(micros.unwrap_or(0));
                cost.unknown_calls += u32::from(micros.is_none());
            }
            (stage.name().into(), cost)
        };
        [Service::Asr, Service::Llm, Service::Tts].map(total).into()
    }
}

#[test]
fn a_call_costs_what_it_last_said_and_silence_is_free_only_where_all_is() {
    let tally = Tally::default();
    let (guess, answer) = (tally.open(Service::Llm, false), tally.open(Service::Llm, false));
    [Some(10), Some(30)].into_iter().for_each(guess);
    answer(Some(100));
    let _silent = [tally.open(Service::Asr, true), tally.open(Service::Tts, false)];
    let costs = tally.by_stage();
    let figures =
        ["asr", "llm", "tts"].map(|stage| (costs[stage].known_micros, costs[stage].unknown_calls));
    assert_eq!(figures, [(0, 0), (130, 0), (0, 1)]);
}
