//! One text being spoken by Kokoro, a whole passage at a time.

use std::sync::Arc;

use antiphon_proto::WordTiming;
use ort::session::RunOptions;

use super::{
    model::{Model, RATE},
    pack::Pack,
};
use crate::{
    phonemes::Script,
    polish::{Loudness, Polisher},
    provider::Piece,
    scheduler::Speech,
};

pub struct Speaker {
    pub model: Arc<Model>,
    pub pack: Pack,
    pub loudness: Loudness,
}

pub struct KokoroSpeech {
    pub speaker: Arc<Speaker>,
    pub script: Script,
    pub speed: f32,
    pub options: Arc<RunOptions>,
    pub sent_ms: f32,
}

impl Speech for KokoroSpeech {
    fn next_piece(&mut self) -> anyhow::Result<Piece> {
        let Some(passage) = self.script.next_passage()? else {
            return Ok(Piece { sample_rate: RATE, last: true, ..Piece::default() });
        };
        let Speaker { model, pack, loudness } = &*self.speaker;
        let raw = model.say(&passage.phonemes, pack, self.speed, &self.options)?;
        let mut polisher = Polisher::new(RATE, loudness);
        let (mut samples, pause) = (polisher.push(raw), passage.ending.pause(RATE, self.speed));
        samples.extend(polisher.finish(pause).unwrap_or_default());

        // The model does not time its phonemes, so each gets an equal share.
        let ms = |samples: usize| samples as f32 * 1000.0 / RATE as f32;
        let share = ms(samples.len().saturating_sub(pause)) / passage.phonemes.len() as f32;
        let timing = |&(byte, phoneme): &(usize, usize)| WordTiming {
            text_end: byte as u32,
            end_ms: self.sent_ms + share * phoneme as f32,
        };
        let words = passage.word_ends.iter().map(timing).collect();
        self.sent_ms += ms(samples.len());
        let last = self.script.is_finished();
        Ok(Piece { words, cues: Vec::new(), samples, sample_rate: RATE, last })
    }
}
