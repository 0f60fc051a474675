//! Moonshine, which encodes only the sound that it is given.

use antiphon_onnx::Runtime;
use ort::{session::Session, value::Tensor};

use crate::{
    model::{Hypothesis, Interrupt, SECOND, SpeechModel, Task},
    pieces::Pieces,
    seq2seq::{Decoder, Layout, Openings, Search},
    source::{CONFIG, Files, TOKENIZER},
};

pub const LANGUAGE: &str = "en";
/// The model mishears a last word that no silence follows.
const PADDING: usize = SECOND / 2;
/// More than anyone speaks; it ends a loop.
const TOKENS_PER_SECOND: usize = 8;
const SPARE_TOKENS: usize = 8;

pub struct Moonshine {
    encoder: Session,
    decoder: Decoder,
    pieces: Pieces,
    openings: Openings,
    layout: Layout,
}

impl SpeechModel for Moonshine {
    fn load(runtime: &Runtime, files: &Files, threads: usize) -> anyhow::Result<Self> {
        let layout: Layout = files.json(CONFIG)?;
        let pieces = Pieces::new(files.json(TOKENIZER)?);
        Ok(Self {
            openings: Openings::english(&pieces),
            pieces,
            decoder: Decoder::load(runtime, files, threads, layout)?,
            encoder: runtime.session(&files.encoder, threads)?,
            layout,
        })
    }

    fn transcribe(&mut self, task: &Task, interrupt: &Interrupt) -> anyhow::Result<Hypothesis> {
        let options = interrupt.run_options();
        let mut input = task.levelled();
        input.resize(input.len() + PADDING, 0.0);
        let input = ort::inputs![Tensor::from_array(([1, input.len()], input))?];
        let encoded = self.encoder.run_with_options(input, options)?;
        let search = Search {
            prompt: &[self.layout.decoder_start_token_id],
            end: self.layout.eos_token_id,
            most_tokens: task.samples.len() * TOKENS_PER_SECOND / SECOND + SPARE_TOKENS,
            insist: task.insist,
            draft: &task.draft,
            openings: &self.openings,
            resumes: true,
        };
        let (tokens, confidence) = search.run(&mut self.decoder.begin(&encoded[0], options)?)?;
        let text = self.pieces.text(&tokens);
        let text = text.split(' ').map(modernised).collect::<Vec<_>>().join(" ");
        Ok(Hypothesis { text, confidence, tokens, language: LANGUAGE.into() }.if_words())
    }
}

/// The model learnt some spellings from old books.
fn modernised(word: &str) -> String {
    let letters = word.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    match letters.trim_end_matches("'s") {
        "to-day" | "to-night" | "to-morrow" => word.replacen('-', "", 1),
        _ => word.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_spellings_are_modernised() {
        let words = ["To-day's", "to-night?", "day-to-day", "to-do"].map(modernised);
        assert_eq!(words, ["Today's", "tonight?", "day-to-day", "to-do"]);
    }
}
