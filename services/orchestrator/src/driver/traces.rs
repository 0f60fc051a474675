//! Each open turn's span and costs.

use std::collections::HashMap;

use antiphon_proto::conversation_event::Kind;
use antiphon_telemetry::{Span, trace_id, without_quotation};

use crate::jobs::{Account, Engines, Tally};

/// By the id of the turn.
#[derive(Default)]
pub struct Traces(HashMap<String, Trace>);

struct Trace {
    span: Span,
    tally: Tally,
    reply_id: Option<String>,
}

impl Traces {
    pub fn begin(&mut self, turn: String, conversation_id: &str, traceparent: &str) {
        let span = Span::start("orchestrator.turn", traceparent);
        span.set("antiphon.conversation", conversation_id.to_owned());
        self.0.insert(turn, Trace { span, tally: Tally::default(), reply_id: None });
    }

    /// Returns the turn's reply, if it had one, and what it cost.
    pub fn end(&mut self, turn: &str) -> Option<(Option<String>, Tally)> {
        self.0.remove(turn).map(|trace| (trace.reply_id, trace.tally))
    }

    pub fn account(&self, turn: &str) -> Account {
        let Some(trace) = self.0.get(turn) else { return Account::default() };
        Account { traceparent: trace.span.traceparent(), tally: trace.tally.clone() }
    }

    /// Fills in what the machine cannot know of an event, and notes the event in its turn's span.
    pub fn complete(&mut self, turn: &str, event: &mut Kind, engines: &Engines) {
        let Some(trace) = self.0.get_mut(turn) else { return };
        match event {
            Kind::ReplyStarted(started) => {
                started.traceparent = trace.span.traceparent();
                trace.reply_id = Some(started.reply_id.clone());
            }
            Kind::ReplyEnded(ended) => {
                ended.costs = trace.tally.by_stage();
                if !ended.error.is_empty() {
                    trace.span.fail(without_quotation(&ended.error));
                }
            }
            Kind::Ledger(ledger) => {
                ledger.trace_id = trace_id(&trace.span.traceparent());
                for stage in
                    ledger.stages.iter_mut().filter(|stage| stage.ms + stage.hidden_ms > 0.0)
                {
                    stage.host = engines.last_host(&stage.name).into();
                }
                let stages = ledger.stages.iter().map(|stage| (&*stage.name, stage.ms));
                for (name, ms) in stages.chain([("total", ledger.total_ms)]) {
                    trace.span.set(format!("antiphon.ledger.{name}_ms"), f64::from(ms));
                }
            }
            Kind::Discarded(discarded) => {
                trace.span.set("antiphon.discarded", discarded.reason.clone());
            }
            _ => {}
        }
    }
}
