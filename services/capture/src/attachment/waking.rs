//! The acoustic wake word and the follow-up window after it.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use antiphon_config::Wake;

use super::{
    hub::{Cursor, Hub},
    microphone::TimedFrame,
};
use crate::wake_model::WakeListener;

pub struct Waking {
    /// The model's name as words: `hey_jarvis_v0.1.onnx` is "hey jarvis".
    pub word: String,
    listener: WakeListener,
    cursor: Cursor,
    threshold: f32,
    follow_up: Duration,
    awake_until: Option<Instant>,
}

impl Waking {
    pub fn new(listener: WakeListener, config: &Wake) -> Self {
        Self {
            word: spoken_name(config.model.as_deref().unwrap_or_default()),
            listener,
            cursor: Cursor::default(),
            threshold: config.threshold,
            follow_up: Duration::from_secs(config.follow_up_s.into()),
            awake_until: None,
        }
    }

    /// Whether the frames since the last call complete the wake word.
    pub fn detect(&mut self, hub: &mut Hub<TimedFrame>) -> anyhow::Result<bool> {
        let samples: Vec<f32> = hub.read(&mut self.cursor).flat_map(|h| h.frame.samples).collect();
        let detected = self.listener.hear(&samples)? >= self.threshold;
        if detected {
            self.listener.reset();
        }
        Ok(detected)
    }

    pub fn stay_awake(&mut self, at_least: Duration, now: Instant) {
        self.awake_until = Some(now + self.follow_up.max(at_least));
    }

    /// After the word alone there is always time to ask, even with no follow-up window.
    pub fn wake(&mut self, now: Instant) {
        self.stay_awake(Duration::from_secs(5), now);
    }

    pub fn sleep(&mut self) {
        self.awake_until = None;
    }

    pub fn is_asleep(&self, now: Instant) -> bool {
        self.awake_until.is_none_or(|until| now >= until)
    }
}

fn spoken_name(model: &str) -> String {
    let stem = Path::new(model).file_stem().unwrap_or_default().to_string_lossy();
    let words = stem.split(['_', '-', ' ']).filter(|word| word.chars().all(char::is_alphabetic));
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_model_is_named_by_its_words() {
    assert_eq!(spoken_name("/models/hey_jarvis_v0.1.onnx"), "hey jarvis");
    assert_eq!(spoken_name("alexa"), "alexa");
}
