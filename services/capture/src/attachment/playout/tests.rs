use antiphon_proto::{Audio, Take};

use super::*;
use crate::attachment::tests::epoch;

/// At 1 kHz a sample is a millisecond.
const PLAIN: Pacing = Pacing { rate: 1000, lead: Some(Duration::from_millis(80)), obedient: false };
const OBEDIENT: Pacing = Pacing { lead: Some(Duration::from_secs(1)), obedient: true, ..PLAIN };

struct Scene {
    playout: Playout,
    now: Instant,
    sent: Vec<f32>,
}

impl Scene {
    fn new(pacing: Pacing) -> Self {
        let now = epoch();
        Self { playout: Playout::new("reply".into(), pacing, now), now, sent: Vec::new() }
    }

    fn released(pacing: Pacing) -> Self {
        let mut scene = Self::new(pacing);
        scene.playout.release(scene.now, scene.now);
        scene
    }

    fn give(&mut self, (segment, attempt): (u32, u32), offset: u64, samples: &[f32], last: bool) {
        let take = Some(Take { reply_id: "reply".into(), segment, attempt });
        let audio = Some(Audio { pcm: pcm::encode(samples), sample_rate: 1000 });
        self.playout.receive(ReplyAudio { take, offset, audio, last, cues: vec![] }, self.now);
    }

    /// Polls only at the deadlines that playout asks for.
    fn wait(&mut self, ms: u64) -> ReplyProgress {
        let until = self.now + Duration::from_millis(ms);
        while let Some(deadline) = self.playout.deadline(self.now).filter(|&at| at <= until) {
            self.now = self.now.max(deadline);
            self.sent.extend(self.playout.poll(self.now).unwrap_or_default());
        }
        self.now = until;
        self.playout.progress(until)
    }
}

#[test]
fn a_reply_is_held_until_released_and_then_leads_by_little() {
    let mut scene = Scene::new(PLAIN);
    let voice_end = scene.now;
    scene.give((0, 0), 0, &[[0.0; 20], [0.5; 20]].concat(), false);
    scene.give((0, 0), 40, &[0.5; 960], true);
    scene.playout.finish(1);
    assert_eq!(scene.wait(300).sent_samples, 0);
    scene.playout.release(voice_end, scene.now);
    let progress = scene.wait(500);
    assert_eq!((progress.sent_samples, progress.played_ms), (580, 500.0));
    assert_eq!((progress.voice_to_voice_ms, progress.playout_ms), (Some(320.0), 20.0));
    assert!(!scene.wait(499).finished && scene.wait(1).finished);
}

#[test]
fn a_held_reply_resumes_where_it_paused() {
    let ramp: Vec<f32> = (0..1000).map(|n| n as f32 / 1024.0).collect();
    let mut scene = Scene::released(PLAIN);
    scene.give((0, 0), 0, &ramp, true);
    scene.wait(200);
    scene.playout.hold(true, scene.now);
    assert_eq!(scene.wait(5000).played_ms, 280.0);
    scene.playout.hold(false, scene.now);
    scene.wait(1000);
    assert_eq!(scene.sent, ramp);
}

#[test]
fn nothing_follows_a_cancellation() {
    let mut scene = Scene::released(OBEDIENT);
    scene.give((0, 0), 0, &[0.5; 3000], true);
    scene.wait(200);
    scene.playout.hold(true, scene.now);
    scene.wait(400);
    scene.playout.cancel(scene.now);
    scene.give((1, 0), 0, &[0.5; 100], true);
    let progress = scene.wait(5000);
    assert_eq!((progress.played_ms, scene.sent.len()), (200.0, 1200));
}

#[test]
fn a_gap_starves_playout_until_the_segment_is_spoken_again() {
    let mut scene = Scene::released(PLAIN);
    scene.give((0, 0), 0, &[0.25; 50], false);
    scene.give((0, 0), 100, &[0.75; 50], true);
    assert_eq!(scene.wait(200).starved_of, Some(0));
    scene.give((0, 1), 0, &[0.5; 150], true);
    scene.playout.finish(1);
    assert!(scene.wait(200).finished);
    assert_eq!(scene.sent, [&[0.25; 50][..], &[0.5; 150]].concat());
}

#[test]
fn speaking_follows_a_late_clients_own_position() {
    let mut scene = Scene::released(OBEDIENT);
    scene.give((0, 0), 0, &[0.5; 800], true);
    scene.playout.finish(1);
    assert!(!scene.wait(1500).finished);
    scene.playout.report(Duration::from_millis(10), scene.now);
    assert_eq!(scene.wait(90).played_ms, 100.0);
    assert!(!scene.wait(700).finished);
    scene.playout.report(Duration::from_millis(800), scene.now);
    assert!(scene.wait(0).finished);
}

#[test]
fn a_lead_in_is_not_the_answer() {
    let mut scene = Scene::released(PLAIN);
    scene.playout.lead_in(vec![0.5; 300]);
    assert_eq!(scene.wait(100).voice_to_voice_ms, None);
    scene.give((0, 0), 0, &[0.5; 100], true);
    assert_eq!(scene.wait(400).voice_to_voice_ms, Some(300.0));
}

#[test]
fn an_apology_follows_whatever_arrived() {
    let mut scene = Scene::released(PLAIN);
    scene.give((0, 0), 0, &[0.25; 50], false);
    scene.wait(100);
    scene.playout.apologise(2, "Sorry.".into(), vec![0.5; 30], scene.now);
    assert!(scene.wait(100).finished);
    assert_eq!(scene.sent, [&[0.25; 50][..], &[0.5; 30]].concat());
}

#[test]
fn segments_at_different_rates_that_come_in_a_burst_keep_their_length_and_order() {
    let mut scene = Scene::released(Pacing { rate: 16_000, ..PLAIN });
    for (segment, sample_rate, level) in [(1, 44_100, 0.5), (0, 22_050, 0.25), (2, 24_000, -0.5)] {
        let take = Some(Take { reply_id: "reply".into(), segment, attempt: 0 });
        let audio =
            Some(Audio { pcm: pcm::encode(&vec![level; sample_rate as usize]), sample_rate });
        let piece = ReplyAudio { take, audio, last: true, ..ReplyAudio::default() };
        scene.playout.receive(piece, scene.now);
    }
    scene.playout.finish(3);
    assert!(scene.wait(1000).sent_samples <= 16 * 1080);
    let progress = scene.wait(2100);
    assert_eq!((progress.segment_ms, progress.finished), (vec![1000.0; 3], true));
    assert_eq!(
        [8000, 24_000, 40_000].map(|at| (scene.sent[at] * 100.0).round()),
        [25.0, 50.0, -50.0]
    );
}

#[test]
fn cues_go_out_with_their_sound_through_a_filler_a_pause_a_new_take_and_resampling() {
    let mut scene = Scene::released(Pacing { rate: 8000, ..PLAIN });
    // Silence, and then a step up to `level` with a cue.
    let give = |scene: &mut Scene, (segment, attempt), rate: u32, level: f32, last| {
        let take = Some(Take { reply_id: "reply".into(), segment, attempt });
        let samples = [0.0, level].map(|level| vec![level; rate as usize / 5]).concat();
        let audio = Some(Audio { pcm: pcm::encode(&samples), sample_rate: rate });
        let cues = vec![Cue { at_ms: 200.0, kind: Some(Kind::Phoneme(level.to_string())) }];
        scene.playout.receive(ReplyAudio { take, offset: 0, audio, last, cues }, scene.now);
    };
    scene.playout.lead_in(vec![0.0; 1234]);
    give(&mut scene, (0, 0), 22_050, 0.125, true);
    give(&mut scene, (1, 0), 16_000, 0.875, false);
    let mut cues = Vec::new();
    for tick in 0..300 {
        match tick {
            20 | 40 => _ = scene.playout.hold(tick == 20, scene.now),
            70 => give(&mut scene, (1, 1), 24_000, 0.5, true),
            90 => scene.playout.apologise(2, "Sorry.".into(), vec![0.25; 800], scene.now),
            _ => {}
        }
        let from = scene.sent.len() as f32 / 8.0;
        scene.wait(10);
        let (due, to) = (scene.playout.take_cues(), scene.sent.len() as f32 / 8.0);
        assert!(due.iter().all(|cue| (from..=to).contains(&cue.at_ms)), "{due:?} at {from}");
        cues.extend(due);
    }
    let mut named = Vec::new();
    for Cue { at_ms, kind } in cues {
        let around = [-1.0, 1.0].map(|ms| scene.sent[((at_ms + ms) * 8.0) as usize]);
        named.push(match kind {
            Some(Kind::Phoneme(level)) => {
                let step = around[1] - around[0];
                assert!((step - level.parse::<f32>().unwrap()).abs() < 0.05, "{around:?}");
                level
            }
            Some(Kind::Word(words)) => words,
            None => "|".into(),
        });
    }
    assert_eq!(named.join(" "), "| 0.125 | | 0.5 | Sorry.");
}
