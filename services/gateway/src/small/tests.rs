//! A device and its loudspeaker, on a virtual clock that ticks in milliseconds.

use antiphon_audio::{limiter::CEILING, pcm};
use antiphon_wire::{audio::Audio, server::ServerMessage};
use serde_json::{Value, json};

use super::{
    downlink::MAX_EVENT_BYTES,
    pacer::{BYTES_PER_MS, FRAME_BYTES},
    *,
};

struct Device {
    downlink: Downlink,
    now: Instant,
    /// In bytes.
    buffered: usize,
    fullest: usize,
    silent_ms: usize,
    audio: Vec<u8>,
    /// With how many milliseconds of audio came before each.
    events: Vec<(usize, Value)>,
}

impl Device {
    fn new(buffer_ms: u64) -> Self {
        let (now, (audio, events)) = (Instant::now(), Default::default());
        let downlink = Downlink::new(Duration::from_millis(buffer_ms), now);
        Self { downlink, now, buffered: 0, fullest: 0, silent_ms: 0, audio, events }
    }

    fn hear(&mut self, kind: &str, mut event: Value) -> &mut Self {
        event["type"] = kind.into();
        self.downlink.translate(ServerMessage::from_json(&event.to_string()).unwrap().event);
        self
    }

    fn sound(&mut self, ms: usize, level: f32) -> &mut Self {
        let delta = Audio(pcm::encode(&vec![level; ms * BYTES_PER_MS / 2]).into());
        self.hear("response.output_audio.delta", json!({"delta": delta}))
    }

    fn end(&mut self, status: &str) -> &mut Self {
        let response = json!({"status": status, "output_modalities": ["audio"]});
        self.hear("response.done", json!({"response": response}))
    }

    fn wait(&mut self, ms: usize) -> &mut Self {
        for _ in 0..ms {
            while let Some(message) = self.downlink.pacer.poll(self.now) {
                self.receive(message);
            }
            assert!(self.downlink.pacer.deadline().is_none_or(|due| due > self.now));
            self.fullest = self.fullest.max(self.buffered);
            self.silent_ms += usize::from(self.buffered == 0);
            self.buffered = self.buffered.saturating_sub(BYTES_PER_MS);
            self.now += Duration::from_millis(1);
        }
        self
    }

    fn receive(&mut self, message: Message) {
        let (is_audio, bytes) = (matches!(message, Message::Binary(_)), message.into_data());
        assert!(bytes.len() <= if is_audio { FRAME_BYTES } else { MAX_EVENT_BYTES });
        if is_audio {
            self.buffered += bytes.len();
            return self.audio.extend(bytes);
        }
        let event: Value = serde_json::from_slice(&bytes).unwrap();
        if event["status"] == "cancelled" {
            self.buffered = 0;
        }
        self.events.push((self.audio.len() / BYTES_PER_MS, event));
    }
}

#[test]
fn the_buffer_neither_overflows_nor_runs_dry_however_the_audio_arrives() {
    for (buffer_ms, piece_ms) in [(170, 10), (170, 7), (170, 140), (170, 5000), (60, 30)] {
        let mut device = Device::new(buffer_ms);
        for _ in 0..5000 / piece_ms {
            device.sound(piece_ms, 0.1).wait(piece_ms);
        }
        assert_eq!(device.audio.len(), 5000 / piece_ms * piece_ms * BYTES_PER_MS);
        assert_eq!(device.silent_ms, 0);
        assert!(device.fullest <= (buffer_ms as usize - 20) * BYTES_PER_MS);
    }
}

#[test]
fn a_burst_after_a_stall_fills_the_buffer_and_no_more() {
    let mut device = Device::new(170);
    device.sound(320, 0.1).wait(1000).sound(1000, 0.1).end("completed").wait(1000);
    assert_eq!((device.fullest / BYTES_PER_MS, device.silent_ms), (150, 680));
    assert_eq!(device.events, [(1320, json!({"type": "end", "status": "completed"}))]);
}

#[test]
fn a_cancelled_reply_ends_at_once_and_the_next_has_the_whole_buffer() {
    let mut device = Device::new(170);
    device.sound(1000, 0.1).wait(1).end("cancelled").sound(1000, 0.1).wait(1);
    assert_eq!(device.events, [(140, json!({"type": "end", "status": "cancelled"}))]);
    assert_eq!(device.audio.len() / BYTES_PER_MS, 280);
}

#[test]
fn a_mouth_shape_comes_at_its_place_in_the_audio() {
    let mut device = Device::new(170);
    device.sound(40, 0.1).wait(50).hear("response.created", json!({}));
    let shapes = [0, 100, 400].map(|ms| json!({"at_ms": ms, "viseme": "aa", "open": 0.5}));
    device.hear("antiphon.mouth", json!({"shapes": shapes}));
    device.hear("antiphon.mood", json!({"mood": "happy", "source": "words", "at_ms": 200})).wait(5);
    device.sound(500, 0.1).wait(500);
    let places = Vec::from_iter(device.events.iter().map(|(place, _)| place - 40));
    assert_eq!(places, [0, 100, 200, 400]);
    assert_eq!(device.events[1].1, json!({"type": "mouth", "open": 50, "viseme": "aa"}));
}

#[test]
fn the_profiles_gain_is_applied_and_limited() {
    let mut device = Device::new(170);
    device.hear("antiphon.profile", json!({"gain": 4.0})).hear("response.created", json!({}));
    let samples = pcm::decode(&device.sound(20, 0.125).sound(20, 0.5).wait(1).audio);
    assert_eq!(samples[0], 0.5);
    assert!((samples[639] - CEILING).abs() < 0.001);
}

#[test]
fn a_long_text_comes_whole_in_short_events() {
    for letter in ["a", "語", "😀", "\"", "\u{1}", "\n\\é"] {
        let (mut device, text) = (Device::new(170), letter.repeat(700));
        let call = json!({"call_id": text, "name": text, "arguments": text});
        device.hear("response.function_call_arguments.done", call).wait(1);
        let ((_, last), earlier) = device.events.split_last().unwrap();
        assert!(earlier.iter().all(|(_, event)| event["more"] == true) && last["more"].is_null());
        let pieces = device.events.iter().map(|(_, event)| event["text"].as_str().unwrap());
        assert_eq!(String::from_iter(pieces), text);
    }
}
