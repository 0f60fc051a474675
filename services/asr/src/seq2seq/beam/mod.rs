//! A narrow beam held to a grammar, for sound whose free transcript is no command.
//!
//! It starts from the free pass, whose choices and cache cost nothing more, and leaves it only
//! where the grammar allows a token that was nearly as likely. Most talk has few such places, and
//! what starts there dies in a step or two.

#[cfg(test)]
mod tests;

use antiphon_language::grammar::{Cursor, Sayable, Walker};
use antiphon_proto::HeldTranscript;

use super::{
    logits::{Choice, choices},
    search::{Free, Search},
};
use crate::pieces::Pieces;

const WIDTH: usize = 4;
/// A reading this far behind the best of its length is dropped. Like all such figures here, it is
/// a difference of natural logarithms.
const MARGIN: f32 = 5.0;
/// The regret that a reading may have, and how much more for each token that it has.
const HOPELESS: (f32, f32) = (4.8, 0.4);
/// The mistake is seldom more tokens than this before the one that the grammar refuses.
const NEAR: usize = 3;
const HOPELESS_FURTHER_BACK: f32 = 3.0;
/// Longer speech is no command.
const MOST_TOKENS: usize = 48;
const MOST_ADDED_TOKENS: usize = 6;
/// A command may also begin after a pause among this many tokens, as it does after a wake phrase.
const LONGEST_LEAD_IN: usize = 7;

/// A model that has just made its free pass, and can go on from any part of that.
pub trait Branching {
    /// All that the model keeps of the tokens that it has read.
    type Past: Clone;

    /// Of the first `keep` tokens of the free pass, with its prompt.
    fn past(&self, keep: usize) -> anyhow::Result<Self::Past>;

    /// Reads a token after each past, all of which are equally long. Gives the logits that follow.
    fn branch(
        &mut self,
        readings: &[(&Self::Past, u32)],
    ) -> anyhow::Result<Vec<(Self::Past, Vec<f32>)>>;
}

pub struct Beam<'a> {
    pub search: &'a Search<'a>,
    pub free: &'a Free,
    pub pieces: &'a Pieces,
}

#[derive(Clone)]
struct Reading<P> {
    tokens: Vec<u32>,
    cursor: Cursor,
    log_probability: f32,
    /// What it has given up by taking other tokens than the likeliest. Unlike the probability, it
    /// does not suffer from noise that makes every token unsure.
    regret: f32,
    /// How many tokens it shares with the free transcript.
    shared: usize,
    /// Before its last token. None while that is the free pass's.
    past: Option<P>,
}

/// One search's state.
struct Frontier<'a, P> {
    beam: &'a Beam<'a>,
    walker: Walker<'a>,
    /// Where the free transcript stands in the grammar, after how many tokens.
    free_cursors: Vec<(usize, Cursor)>,
    open: Vec<Reading<P>>,
    best: Option<Reading<P>>,
}

impl Beam<'_> {
    /// None if the free transcript is a command already, or none is near it.
    pub fn run<M: Branching>(
        &self,
        grammar: Option<&Sayable>,
        model: &mut M,
        write: impl Fn(&[u32]) -> String,
    ) -> anyhow::Result<Option<HeldTranscript>> {
        let Free { tokens, choices: free_choices, .. } = self.free;
        let may_be_one = (1..=MOST_TOKENS).contains(&tokens.len()) && !free_choices.is_empty();
        let frontier = grammar.filter(|_| may_be_one).and_then(|it| Frontier::new(self, it));
        let Some(mut frontier) = frontier else { return Ok(None) };
        let mut steps = 0;
        for length in 1..=tokens.len() + MOST_ADDED_TOKENS {
            let mut readings = frontier.take(length);
            if readings.is_empty() {
                continue;
            }
            let mut pasts = Vec::new();
            for reading in &mut readings {
                let keep = self.search.prompt.len() + reading.shared;
                pasts.push(reading.past.take().map_or_else(|| model.past(keep), Ok)?);
            }
            let last_tokens = readings.iter().map(|reading| reading.tokens[length - 1]);
            let results = model.branch(&Vec::from_iter(pasts.iter().zip(last_tokens)))?;
            steps += 1;
            for (reading, (past, logits)) in readings.into_iter().zip(results) {
                let reading = Reading { past: Some(past), ..reading };
                frontier.grow(&reading, &choices(&logits), hopeless(length));
            }
        }
        tracing::debug!(free_tokens = tokens.len(), steps, "held to the grammar");
        Ok(frontier.best.map(|best| HeldTranscript {
            text: write(&best.tokens),
            gap: self.free_log_probability(tokens.len() + 1) - best.log_probability,
        }))
    }

    /// Of the free transcript's first tokens.
    fn free_log_probability(&self, count: usize) -> f32 {
        self.free.choices[..count].iter().map(|choices| choices[0].log_probability).sum()
    }

    /// The tokens of the free transcript at which a command may begin.
    fn starts(&self) -> Vec<usize> {
        let tokens = &self.free.tokens;
        let is_a_pause =
            |token| matches!(self.pieces.bytes(token), Some([.., b',' | b'.' | b'!' | b'?']));
        let early = 0..tokens.len().min(LONGEST_LEAD_IN + 1);
        early.filter(|&at| at == 0 || is_a_pause(tokens[at - 1])).collect()
    }
}

fn hopeless(length: usize) -> f32 {
    HOPELESS.0 + HOPELESS.1 * length as f32
}

impl<'a, P: Clone> Frontier<'a, P> {
    /// With every way to leave the free transcript. None if that is a command.
    fn new(beam: &'a Beam<'a>, grammar: &'a Sayable) -> Option<Self> {
        let Free { tokens, choices, .. } = beam.free;
        let walker = grammar.walker();
        let mut frontier =
            Self { beam, walker, free_cursors: Vec::new(), open: Vec::new(), best: None };
        for start in beam.starts() {
            let mut path = vec![(start, frontier.walker.start())];
            for (at, &token) in tokens.iter().enumerate().skip(start) {
                let Some(cursor) = frontier.step(path[at - start].1, token) else { break };
                path.push((at + 1, cursor));
            }
            let (reach, last) = path[path.len() - 1];
            if reach == tokens.len() && frontier.walker.is_whole(last) {
                return None;
            }
            frontier.free_cursors.extend(&path);
            for (shared, cursor) in path {
                let so_far = Reading {
                    tokens: tokens[..shared].to_vec(),
                    cursor,
                    log_probability: beam.free_log_probability(shared),
                    regret: 0.0,
                    shared,
                    past: None,
                };
                let is_near = reach - shared <= NEAR;
                let limit = if is_near { hopeless(shared - start) } else { HOPELESS_FURTHER_BACK };
                frontier.grow(&so_far, &choices[shared], limit);
            }
        }
        Some(frontier)
    }

    fn step(&mut self, cursor: Cursor, token: u32) -> Option<Cursor> {
        self.walker.step(cursor, self.beam.pieces.bytes(token)?)
    }

    /// Adds the best few of `choices` that the grammar allows after `reading`.
    fn grow(&mut self, reading: &Reading<P>, choices: &[Choice], most_regret: f32) {
        let mut cursors = Vec::new();
        for choice in choices {
            let regret = reading.regret + choices[0].log_probability - choice.log_probability;
            let log_probability = reading.log_probability + choice.log_probability;
            if regret > most_regret || cursors.len() == WIDTH || self.is_beaten(log_probability) {
                return;
            }
            if choice.token == self.beam.search.end {
                if self.walker.is_whole(reading.cursor) {
                    self.best = Some(Reading { log_probability, regret, ..reading.clone() });
                }
                continue;
            }
            let Some(cursor) = self.step(reading.cursor, choice.token) else { continue };
            // Another spelling of the free transcript would only die where that does.
            let rejoins = |&(at, free): &(usize, Cursor)| at > reading.shared && free == cursor;
            if cursors.contains(&cursor) || self.free_cursors.iter().any(rejoins) {
                continue;
            }
            cursors.push(cursor);
            let mut longer = Reading { cursor, log_probability, regret, ..reading.clone() };
            longer.tokens.push(choice.token);
            self.open.push(longer);
        }
    }

    fn is_beaten(&self, log_probability: f32) -> bool {
        self.best.as_ref().is_some_and(|best| best.log_probability >= log_probability)
    }

    /// Takes out the readings of this length, and gives those that are worth a step.
    fn take(&mut self, length: usize) -> Vec<Reading<P>> {
        let mut all = Vec::from_iter(self.open.extract_if(.., |it| it.tokens.len() == length));
        all.sort_by(|a, b| b.log_probability.total_cmp(&a.log_probability));
        let least = all.first().map_or(0.0, |best| best.log_probability - MARGIN);
        let mut kept: Vec<Reading<P>> = Vec::new();
        for reading in all {
            let is_worthwhile = kept.len() < WIDTH
                && reading.log_probability >= least
                && !self.is_beaten(reading.log_probability)
                && kept.iter().all(|better| better.cursor != reading.cursor);
            kept.extend(is_worthwhile.then_some(reading));
        }
        kept
    }
}
