//! Moonshine, which encodes only the sound that it is given.

use antiphon_onnx::Runtime;
use ort::{session::Session, value::Tensor};

use crate::{
    model::{Hypothesis, Interrupt, SECOND, SpeechModel, Task},
    pieces::Pieces,
    seq2seq::{Batching, Beam, Decoder, Layout, Search},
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
    layout: Layout,
}

impl SpeechModel for Moonshine {
    fn load(runtime: &Runtime, files: &Files, threads: usize) -> anyhow::Result<Self> {
        let layout: Layout = files.json(CONFIG)?;
        Ok(Self {
            pieces: Pieces::new(files.json(TOKENIZER)?),
            decoder: Decoder::load(runtime, files, threads, layout, Batching::Together)?,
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
            keeps_choices: task.grammar.is_some(),
            resumes: true,
        };
        let mut decoding = self.decoder.begin(&encoded[0], options)?;
        let free = search.run(&mut decoding)?;
        let write = |tokens: &[u32]| {
            self.pieces.text(tokens).split(' ').map(modernised).collect::<Vec<_>>().join(" ")
        };
        let beam = Beam { search: &search, free: &free, pieces: &self.pieces };
        let held = beam.run(task.grammar.as_deref(), &mut decoding, write)?;
        let (text, language) = (write(&free.tokens), LANGUAGE.into());
        Ok(Hypothesis { text, confidence: free.confidence, tokens: free.tokens, language, held }
            .if_words())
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
