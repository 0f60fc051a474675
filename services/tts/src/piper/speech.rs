//! One text being spoken: passage by passage, in pieces that start small and grow.

use std::sync::Arc;

use antiphon_proto::{Cue, WordTiming, cue::Kind};

use super::{engine::Engine, network::Draft, split::HOP};
use crate::{
    phonemes::{Passage, Script},
    provider::Piece,
    scheduler::Speech,
    shape::{self, Ending},
};

/// The length of each piece, and how much more the flow prepares with it, in milliseconds. Every
/// piece pays for context on both sides, so long ones are cheaper, but they hold up other calls.
const PIECES_MS: [(f32, f32); 3] = [(210.0, 0.0), (460.0, 0.0), (930.0, 930.0)];
/// The silence that a voice leaves after a passage fits in this, so one piece holds all of it.
const TAIL_MS: f32 = 230.0;
/// A voice is heard to reach a sound this many ids before the sound's own, at any speed.
const SOUND_LEAD_IDS: usize = 2;

pub struct PiperSpeech {
    engine: Arc<Engine>,
    script: Script,
    speed: f32,
    reading: Option<Reading>,
    pieces_sent: usize,
    samples_sent: usize,
}

/// The passage in hand.
struct Reading {
    draft: Draft,
    ending: Ending,
    rendered_frames: usize,
    /// Its leading silence is over.
    sounding: bool,
    /// The byte of the text and the frame at which words end, of those not yet reported.
    word_ends: Vec<(usize, usize)>,
    /// Sounds and the sample at which each starts, likewise.
    sounds: Vec<(char, usize)>,
}

impl PiperSpeech {
    pub fn new(engine: Arc<Engine>, script: Script, speed: f32) -> Self {
        Self { engine, script, speed, reading: None, pieces_sent: 0, samples_sent: 0 }
    }

    fn begin(&self, passage: Passage) -> anyhow::Result<Reading> {
        let settings = &self.engine.settings;
        let (ids, starts) = settings.ids(&passage.phonemes);
        let draft = self.engine.network().draft(&ids, settings.inference.scales(self.speed))?;
        let frame = |phoneme: usize| draft.durations[..starts[phoneme]].iter().sum::<f32>();
        let word_ends = passage.word_ends.iter().map(|&(byte, end)| (byte, frame(end) as usize));
        let start = |phoneme: usize| {
            let before = &draft.durations[..starts[phoneme].saturating_sub(SOUND_LEAD_IDS)];
            before.iter().sum::<f32>() as usize * HOP
        };
        let sounds = passage.sounds().filter(|_| draft.is_timed());
        let sounds = sounds.map(|(sound, phoneme)| (sound, start(phoneme))).collect();
        let (word_ends, ending) = (word_ends.collect(), passage.ending);
        Ok(Reading { draft, ending, rendered_frames: 0, sounding: false, word_ends, sounds })
    }

    fn read_on(&self, reading: &mut Reading) -> anyhow::Result<Piece> {
        let sample_rate = self.engine.settings.audio.sample_rate;
        let per_ms = sample_rate as f32 / 1000.0;
        let frames = |ms: f32| (ms * per_ms) as usize / HOP;
        let (length_ms, ahead_ms) = PIECES_MS[self.pieces_sent.min(PIECES_MS.len() - 1)];
        let (start, total) = (reading.rendered_frames, reading.draft.frames);
        let tail = total.saturating_sub(frames(TAIL_MS / self.speed.min(1.0)));
        let mut render = |from: usize, count: usize| -> anyhow::Result<_> {
            let to = if from + count <= tail { from + count } else { total };
            let mut network = self.engine.network();
            let mut samples = network.render(&mut reading.draft, from..to, frames(ahead_ms))?;
            shape::amplify(&mut samples, self.engine.gain);
            Ok((samples, to))
        };
        let (mut samples, mut end) = render(start, frames(length_ms))?;
        // What is left after trimming must last until the next piece is ready.
        let quiet = shape::onset(&samples, sample_rate).unwrap_or(samples.len());
        if !reading.sounding && quiet > samples.len() / 3 && end < total {
            let (more, further) = render(end, quiet.div_ceil(HOP))?;
            samples.extend(more);
            end = further;
        }
        reading.rendered_frames = end;

        // The place of the first sample here in the untrimmed passage.
        let mut position = start * HOP;
        if !reading.sounding {
            position += shape::trim_start(&mut samples, sample_rate);
            reading.sounding = !samples.is_empty();
        }
        // Words in the tail are timed last, when it is known where the sound stops.
        let (mut timed, mut latest) = (0, usize::MAX);
        if end == total {
            shape::trim_end(&mut samples, sample_rate);
            timed = reading.word_ends.len();
            latest = samples.len();
            samples.resize(latest + reading.ending.pause(sample_rate, self.speed), 0.0);
        } else if reading.sounding {
            timed = reading.word_ends.partition_point(|&(_, frame)| frame <= tail);
        }
        let ms = |sample: usize| {
            (self.samples_sent + sample.saturating_sub(position).min(latest)) as f32 / per_ms
        };
        let words = reading.word_ends.drain(..timed);
        let words = words
            .map(|(byte, frame)| WordTiming { text_end: byte as u32, end_ms: ms(frame * HOP) });
        let begun = reading.sounds.partition_point(|&(_, at)| reading.sounding && at < end * HOP);
        let sounds = reading.sounds.drain(..begun).map(|(sound, at)| (sound.to_string(), at));
        let pause = (end == total && reading.draft.is_timed()).then(|| (String::new(), end * HOP));
        let cue = |(sound, at)| Cue { at_ms: ms(at), kind: Some(Kind::Phoneme(sound)) };
        let cues = sounds.chain(pause).map(cue).collect();
        let last = end == total && self.script.is_finished();
        Ok(Piece { words: words.collect(), cues, samples, sample_rate, last })
    }
}

impl Speech for PiperSpeech {
    fn next_piece(&mut self) -> anyhow::Result<Piece> {
        let mut reading = match self.reading.take() {
            Some(reading) => reading,
            None => match self.script.next_passage()? {
                Some(passage) => self.begin(passage)?,
                None => {
                    let sample_rate = self.engine.settings.audio.sample_rate;
                    return Ok(Piece { sample_rate, last: true, ..Piece::default() });
                }
            },
        };
        let piece = self.read_on(&mut reading)?;
        self.pieces_sent += usize::from(!piece.samples.is_empty());
        self.samples_sent += piece.samples.len();
        self.reading = (reading.rendered_frames < reading.draft.frames).then_some(reading);
        Ok(piece)
    }
}
