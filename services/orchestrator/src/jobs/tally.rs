//! What one turn's calls have cost, those that were dropped included.

use std::{collections::HashMap, sync::Arc};

use antiphon_bus::Service;
use antiphon_proto::{Cost, Replica};
use antiphon_providers::{CostCounts, Tab};
use parking_lot::Mutex;

/// Each call's stage, and its cost in micro-dollars if it ended now.
type Charges = Vec<(Service, Option<u64>)>;

#[derive(Clone, Default)]
pub struct Tally(Arc<Mutex<Charges>>);

impl Tally {
    /// Counts a call that has reported nothing yet, and returns where its reports go. One that
    /// found no `replica` is free.
    pub fn open(
        &self,
        stage: Service,
        replica: Option<&Replica>,
    ) -> impl Fn(Option<u64>) + Send + use<> {
        let is_free = replica.is_none_or(|it| it.capabilities.as_ref().is_some_and(|can| can.free));
        // Somebody's own service may report each call's cost, and keep no total.
        let keeps_none = replica.is_some_and(|it| CostCounts::of(stage).read(it).is_none());
        let bill = keeps_none.then(|| Tab::default().open(stage));
        let (tally, index) = (self.clone(), {
            let mut calls = self.0.lock();
            calls.push((stage, None));
            calls.len() - 1
        });
        let report = move |micros| {
            tally.0.lock()[index].1 = micros;
            bill.iter().for_each(|bill| bill.set(micros));
        };
        report(is_free.then_some(0));
        report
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
    let paid = Some(&Replica::default());
    let (guess, answer) = (tally.open(Service::Llm, paid), tally.open(Service::Llm, paid));
    [Some(10), Some(30)].into_iter().for_each(guess);
    answer(Some(100));
    let _silent = [tally.open(Service::Asr, None), tally.open(Service::Tts, paid)];
    let costs = tally.by_stage();
    let figures =
        ["asr", "llm", "tts"].map(|stage| (costs[stage].known_micros, costs[stage].unknown_calls));
    assert_eq!(figures, [(0, 0), (130, 0), (0, 1)]);
    drop(answer);
    let counts = antiphon_telemetry::meter::counts();
    assert_eq!(counts[CostCounts::of(Service::Llm).micros], 130);
}
