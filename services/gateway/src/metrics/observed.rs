//! The gateway's own metrics, from the events that pass through it.

use antiphon_proto::conversation_event::Kind;
use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

type Label = [(&'static str, String); 1];

pub struct Metrics {
    pub(super) registry: Registry,
    pub(super) connections: Gauge,
    pub(super) replicas: Family<Label, Gauge>,
    replies: Family<Label, Counter>,
    discarded: Family<Label, Counter>,
    voice_to_voice: Histogram,
    stages: Family<Label, Histogram, fn() -> Histogram>,
}

fn seconds() -> Histogram {
    Histogram::new(exponential_buckets(0.005, 2f64.sqrt(), 24))
}

impl Metrics {
    pub fn new() -> Self {
        let mut m = Self {
            registry: Registry::with_prefix("antiphon"),
            connections: Gauge::default(),
            replicas: Family::default(),
            replies: Family::default(),
            discarded: Family::default(),
            voice_to_voice: seconds(),
            stages: Family::new_with_constructor(seconds),
        };
        let registry = &mut m.registry;
        registry.register("connections", "Open Realtime sockets", m.connections.clone());
        registry.register("ready_replicas", "Replicas that take work", m.replicas.clone());
        registry.register("replies", "Replies, by how they ended", m.replies.clone());
        registry.register("discarded_utterances", "Sounds that were no turn", m.discarded.clone());
        registry.register("voice_to_voice_seconds", "Each turn's total", m.voice_to_voice.clone());
        registry.register("stage_seconds", "Each stage of the ledger", m.stages.clone());
        m
    }

    pub fn observe(&self, event: &Kind) {
        match event {
            Kind::ReplyEnded(ended) => {
                let status = ended.status().as_str_name().trim_start_matches("STATUS_");
                self.replies.get_or_create(&[("status", status.to_lowercase())]).inc();
            }
            Kind::Discarded(discarded) => {
                self.discarded.get_or_create(&[("reason", discarded.reason.clone())]).inc();
            }
            Kind::Ledger(ledger) => {
                self.voice_to_voice.observe(f64::from(ledger.total_ms) / 1000.0);
                for stage in &ledger.stages {
                    let histogram = self.stages.get_or_create(&[("stage", stage.name.clone())]);
                    histogram.observe(f64::from(stage.ms) / 1000.0);
                }
            }
            _ => {}
        }
    }
}
