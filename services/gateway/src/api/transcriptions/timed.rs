//! A transcript with times, in each of the forms that OpenAI gives it.

use std::ops::Range;

use antiphon_audio::HEARING_RATE;
use antiphon_proto::Transcript;
use serde_json::{Value, json};

pub struct Segment {
    /// In samples.
    pub sound: Range<usize>,
    pub heard: Transcript,
}

pub fn seconds(samples: usize) -> f64 {
    samples as f64 / f64::from(HEARING_RATE)
}

pub fn verbose(segments: &[Segment], samples: usize) -> Value {
    // Typed clients need Whisper's own statistics to be there. They are all neutral.
    let describe = |(id, Segment { sound, heard }): (usize, &Segment)| {
        json!({
            "id": id, "start": seconds(sound.start), "end": seconds(sound.end), "text": heard.text,
            "seek": 0, "tokens": [], "temperature": 0.0, "avg_logprob": 0.0,
            "compression_ratio": 0.0, "no_speech_prob": 0.0,
        })
    };
    json!({
        "task": "transcribe",
        "language": segments.first().map_or("", |segment| &segment.heard.language),
        "duration": seconds(samples),
        "text": Vec::from_iter(segments.iter().map(|segment| &*segment.heard.text)).join(" "),
        "segments": Value::from_iter(segments.iter().enumerate().map(describe)),
        "usage": {"type": "duration", "seconds": seconds(samples)},
    })
}

pub fn srt(segments: &[Segment]) -> String {
    let cue = |(number, it): (usize, &Segment)| format!("{number}\n{}\n\n", it.cue(',', it.line()));
    (1..).zip(segments).map(cue).collect()
}

pub fn vtt(segments: &[Segment]) -> String {
    let escaped = |line: String| line.replace('&', "&amp;").replace('<', "&lt;");
    let cues = segments.iter().map(|it| it.cue('.', escaped(it.line())) + "\n\n");
    format!("WEBVTT\n\n{}", String::from_iter(cues))
}

impl Segment {
    /// A blank line or an arrow would begin another cue.
    fn line(&self) -> String {
        Vec::from_iter(self.heard.text.split_whitespace()).join(" ").replace("-->", "→")
    }

    fn cue(&self, point: char, line: String) -> String {
        let [start, end] = [self.sound.start, self.sound.end].map(|sample| {
            let ms = sample / (HEARING_RATE as usize / 1000);
            let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
            format!("{hours:02}:{minutes:02}:{seconds:02}{point}{:03}", ms % 1000)
        });
        format!("{start} --> {end}\n{line}")
    }
}

#[test]
fn subtitles_have_their_own_punctuation_and_words_stay_words() {
    let heard = Transcript { text: "a <b>\n\nR&D".into(), ..Transcript::default() };
    let segments = [Segment { sound: 8000..16_000 * 61 + 16, heard }];
    assert_eq!(srt(&segments), "1\n00:00:00,500 --> 00:01:01,001\na <b> R&D\n\n");
    assert_eq!(vtt(&segments), "WEBVTT\n\n00:00:00.500 --> 00:01:01.001\na &lt;b> R&amp;D\n\n");
}
