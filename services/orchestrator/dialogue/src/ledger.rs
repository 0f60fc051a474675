//! Splits voice to voice into the stages on its critical path.
//!
//! Durations come from the hosts that did the work, and moments from our own clock alone, so
//! skew between hosts bends nothing.

use std::time::Instant;

use antiphon_messages::ledger::Stage;

#[derive(Clone, Copy, Debug)]
pub struct Work {
    /// As its own host measured it.
    pub ms: f32,
    pub done_at: Instant,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Timeline {
    /// From the last voiced sample until the end of the turn was decided, and when that was.
    pub endpointing: Option<Work>,
    pub asr: Option<Work>,
    /// From the request to the answer's first words: planning, the model and tools.
    pub llm: Option<Work>,
    /// The part of that spent waiting for tools.
    pub tools_ms: f32,
    pub tts: Option<Work>,
}

impl Timeline {
    pub fn stages(&self, total_ms: f32, playout_ms: f32) -> Vec<Stage> {
        let all = [self.endpointing, self.asr, self.llm, self.tts];
        // A stage is on the critical path from when everything that ended before it had ended.
        let split = |work: Option<Work>| {
            let Some(Work { ms, done_at }) = work else { return (0.0, 0.0) };
            let earlier = all.iter().flatten().map(|w| w.done_at).filter(|&other| other < done_at);
            let from = earlier.chain(self.endpointing.map(|work| work.done_at)).max();
            let visible = from.map_or(ms, |from| ms.min(millis_between(from, done_at)));
            (visible, ms - visible)
        };
        let mut left = total_ms;
        // News of the first audio can reach us after it has played, so a stage may overshoot.
        let mut stage = |name: &str, (ms, hidden_ms): (f32, f32)| {
            let ms = ms.min(left);
            left -= ms;
            Stage { name: name.into(), ms, hidden_ms, ..Stage::default() }
        };
        let playout = stage("playout", (playout_ms, 0.0));
        let (llm_ms, hidden_ms) = split(self.llm);
        let tools_ms = self.tools_ms.min(llm_ms);
        let mut stages = vec![
            stage("endpointing", (self.endpointing.map_or(0.0, |work| work.ms), 0.0)),
            stage("asr", split(self.asr)),
            stage("llm", (llm_ms - tools_ms, hidden_ms)),
        ];
        stages.extend((tools_ms > 0.0).then(|| stage("tools", (tools_ms, 0.0))));
        stages.extend([
            stage("tts", split(self.tts)),
            playout,
            stage("transport", (f32::INFINITY, 0.0)),
        ]);
        stages
    }
}

/// Zero if `to` is the earlier.
pub fn millis_between(from: Instant, to: Instant) -> f32 {
    to.saturating_duration_since(from).as_micros() as f32 / 1000.0
}

#[test]
#[expect(clippy::disallowed_methods, reason = "virtual time needs a start")]
fn work_behind_endpointing_is_shown_but_not_counted_twice() {
    let start = Instant::now();
    let work =
        |ms, done| Some(Work { ms, done_at: start + std::time::Duration::from_millis(done) });
    let timeline = Timeline {
        endpointing: work(300.0, 300),
        asr: work(100.0, 200),
        llm: work(200.0, 402),
        tools_ms: 0.0,
        tts: work(50.0, 454),
    };
    let stages = timeline.stages(460.0, 5.0);
    let figures: Vec<_> = stages.iter().map(|stage| (stage.ms, stage.hidden_ms)).collect();
    assert_eq!(figures, [(300., 0.), (0., 100.), (102., 98.), (50., 0.), (5., 0.), (3., 0.)]);
}
