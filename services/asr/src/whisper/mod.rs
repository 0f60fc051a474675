//! Whisper, which hears about a hundred languages and can tell them apart.
//!
//! Made to write only words, it invents some for any noise. So it is never insisted on, it may
//! describe a sound in brackets, which are then dropped, and words that it doubts are not passed on.

mod encoder;

use std::collections::BTreeMap;

use antiphon_onnx::Runtime;
use anyhow::{Context, ensure};
use serde::Deserialize;

use self::encoder::Encoder;
use crate::{
    model::{Hypothesis, Interrupt, SECOND, SpeechModel, Task},
    pieces::Pieces,
    seq2seq::{Batching, Beam, Decoder, Layout, Model, Search, log_total},
    source::{CONFIG, Files, GENERATION, TOKENIZER},
};

/// Some scripts take a token for every byte.
const TOKENS_PER_SECOND: usize = 28;
const SPARE_TOKENS: usize = 8;
/// The decoder has 448 positions.
const MOST_TOKENS: usize = 440;
/// Of the chance that someone spoke, times the confidence in the words.
const LEAST_BELIEF: f32 = 0.2;
const ENGLISH: &str = "en";

/// The parts of `generation_config.json` that make a prompt. A model for English alone has no
/// languages and no tasks.
#[derive(Deserialize)]
struct Markers {
    #[serde(default)]
    lang_to_id: BTreeMap<String, u32>,
    #[serde(default)]
    task_to_id: BTreeMap<String, u32>,
    no_timestamps_token_id: u32,
}

impl Markers {
    fn languages(&self) -> impl Iterator<Item = (&str, u32)> {
        let own = self
            .lang_to_id
            .iter()
            .map(|(name, &token)| (name.trim_matches(['<', '|', '>']), token));
        // Of two that tie the later is reported, so Whisper's own name comes last.
        let bokmal = self.lang_to_id.get("<|no|>").map(|&token| ("nb", token));
        bokmal.into_iter().chain(own)
    }
}

pub fn languages(files: &Files) -> anyhow::Result<Vec<String>> {
    let markers: Markers = files.json(GENERATION)?;
    let known: Vec<_> = markers.languages().map(|(code, _)| code.into()).collect();
    Ok(if known.is_empty() { vec![ENGLISH.into()] } else { known })
}

pub struct Whisper {
    encoder: Encoder,
    decoder: Decoder,
    pieces: Pieces,
    layout: Layout,
    markers: Markers,
}

impl SpeechModel for Whisper {
    fn load(runtime: &Runtime, files: &Files, threads: usize) -> anyhow::Result<Self> {
        let layout: Layout = files.json(CONFIG)?;
        Ok(Self {
            markers: files.json(GENERATION)?,
            pieces: Pieces::new(files.json(TOKENIZER)?),
            encoder: Encoder::load(runtime, files, threads)?,
            decoder: Decoder::load(runtime, files, threads, layout, Batching::Singly)?,
            layout,
        })
    }

    fn transcribe(&mut self, task: &Task, interrupt: &Interrupt) -> anyhow::Result<Hypothesis> {
        let (options, start) = (interrupt.run_options(), self.layout.decoder_start_token_id);
        let encoded = self.encoder.encode(&task.levelled(), options)?;
        // What follows the start is a language, or the marker for no speech.
        let first = self.decoder.begin(&encoded, options)?.advance(0, &[start], <[f32]>::to_vec)?;
        let logit = |token: u32| first.get(token as usize).copied().unwrap_or(f32::MIN);
        let no_timestamps = self.markers.no_timestamps_token_id;
        let spoken = 1.0 - (-log_total(&first, logit(no_timestamps.saturating_sub(1)))).exp();
        if spoken < LEAST_BELIEF {
            return Ok(Hypothesis::default());
        }
        let allowed = |(code, _): &(&str, u32)| task.language.is_empty() || *code == task.language;
        let languages = self.markers.languages().filter(allowed);
        let (language, prompt) = match languages.max_by(|a, b| logit(a.1).total_cmp(&logit(b.1))) {
            Some((language, token)) => {
                let transcribe = self.markers.task_to_id.get("transcribe");
                let transcribe = *transcribe.context("the model cannot transcribe")?;
                (language, vec![start, token, transcribe, no_timestamps])
            }
            None => {
                ensure!(self.markers.lang_to_id.is_empty(), "the model lacks that language");
                (ENGLISH, vec![start, no_timestamps])
            }
        };
        let most_tokens = task.samples.len() * TOKENS_PER_SECOND / SECOND + SPARE_TOKENS;
        let search = Search {
            keeps_choices: task.grammar.is_some(),
            prompt: &prompt,
            end: self.layout.eos_token_id,
            most_tokens: most_tokens.min(MOST_TOKENS),
            insist: false,
            draft: &task.draft,
            // The exported graph has a causal mask only where it has no cache.
            resumes: false,
        };
        let mut decoding = self.decoder.begin(&encoded, options)?;
        let free = search.run(&mut decoding)?;
        if free.confidence.unwrap_or(0.0) * spoken < LEAST_BELIEF {
            return Ok(Hypothesis::default());
        }
        let write = |tokens: &[u32]| without_remarks(&self.pieces.text(tokens));
        let beam = Beam { search: &search, free: &free, pieces: &self.pieces };
        let held = beam.run(task.grammar.as_deref(), &mut decoding, write)?;
        let (text, language) = (write(&free.tokens), language.into());
        Ok(Hypothesis { text, confidence: free.confidence, tokens: free.tokens, language, held }
            .if_words())
    }
}

/// Whisper learnt from subtitles, which describe sounds, quote songs and mark a new speaker.
pub fn without_remarks(text: &str) -> String {
    let (mut kept, mut closer) = (String::new(), None);
    for (at, letter) in text.char_indices() {
        let starts_word = kept.is_empty() || kept.ends_with(' ');
        match (closer, letter) {
            (Some(end), _) => closer = (letter != end).then_some(end),
            (None, '[') => closer = Some(']'),
            (None, '(') => closer = Some(')'),
            (None, '（') => closer = Some('）'),
            (None, '【') => closer = Some('】'),
            (None, '♪' | '♫') => closer = Some(letter),
            (None, '*') if starts_word && text[at + 1..].contains('*') => closer = Some('*'),
            (None, _) => kept.push(letter),
        }
    }
    let words = kept.split_whitespace().skip_while(|word| *word == "-");
    words.filter(|word| *word != ">>").collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn descriptions_of_sound_are_dropped_and_words_are_kept() {
        for (written, said) in [
            ("[BLANK_AUDIO]", ""),
            ("♪ la la ♪ (upbeat mus", ""),
            ("- Well *coughs* hello. (door) >> Hi.", "Well hello. Hi."),
            ("（笑）你好", "你好"),
            ("Is 5 * 3 - 1 right?", "Is 5 * 3 - 1 right?"),
            ("Oh s**t, the oven", "Oh s**t, the oven"),
        ] {
            assert_eq!(without_remarks(written), said);
        }
    }
}
