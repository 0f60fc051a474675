//! Greedy decoding that checks a draft. A pass of the decoder is bound by reading its weights, so
//! a pass over many tokens costs little more than a pass over one.

use std::slice;

use super::logits::{Choice, choices, likeliest};
use crate::model::Draft;

/// How far to follow the draft after it has been wrong.
const RESUMED_GUESS: usize = 8;
/// A phrase said this often in a row is the decoder going round in circles. Single tokens get
/// more room, for the zeros of a large number.
const LOOP_TURNS: usize = 4;
const LOOP_TOKENS: usize = 12;

pub trait Model {
    /// Forgets all but its first `keep` tokens, reads `tokens`, and gives the logits that follow
    /// each of them to `choose`.
    fn advance<T>(
        &mut self,
        keep: usize,
        tokens: &[u32],
        choose: impl FnOnce(&[f32]) -> T,
    ) -> anyhow::Result<T>;
}

pub struct Search<'a> {
    /// What the model reads before it writes; never empty.
    pub prompt: &'a [u32],
    pub end: u32,
    pub most_tokens: usize,
    /// Forbids ending before the first token.
    pub insist: bool,
    pub draft: &'a Draft,
    /// Keeps what else each token might have been, for a [`Beam`](super::Beam).
    pub keeps_choices: bool,
    /// The model can read several tokens at once in any pass, and not only in its first.
    pub resumes: bool,
}

/// What the model writes when nothing holds it.
pub struct Free {
    pub tokens: Vec<u32>,
    /// The geometric mean of their probabilities.
    pub confidence: Option<f32>,
    /// For each token, and then for the end. Empty unless they were kept, and the model chose
    /// every token and the end itself.
    pub choices: Vec<Vec<Choice>>,
}

impl Search<'_> {
    pub fn run(&self, model: &mut impl Model) -> anyhow::Result<Free> {
        let (mut tokens, mut log_probabilities, mut kept) = (Vec::new(), Vec::new(), Vec::new());
        let mut done = false;
        while !done {
            let guess = self.guess(&tokens);
            let (keep, known) = match tokens.last() {
                Some(last) => (self.prompt.len() + tokens.len() - 1, slice::from_ref(last)),
                None => (0, self.prompt),
            };
            let (input, unwanted) = ([known, guess].concat(), known.len() - 1);
            done = model.advance(keep, &input, |logits| {
                let rows = logits.chunks(logits.len() / input.len()).skip(unwanted);
                for (index, row) in rows.enumerate() {
                    let banned = (self.insist && tokens.is_empty()).then_some(self.end);
                    let (token, log_probability) = likeliest(row, banned);
                    if self.keeps_choices {
                        let mut choices = choices(row);
                        choices.retain(|choice| Some(choice.token) != banned);
                        kept.push(choices);
                    }
                    if token == self.end {
                        return true;
                    }
                    tokens.push(token);
                    log_probabilities.push(log_probability);
                    if cut_loop(&mut tokens) || tokens.len() >= self.most_tokens {
                        return true;
                    }
                    if guess.get(index) != Some(&token) {
                        break;
                    }
                }
                false
            })?;
        }
        let mean = log_probabilities.iter().sum::<f32>() / log_probabilities.len() as f32;
        let confidence = (!tokens.is_empty()).then(|| mean.exp());
        let chosen = kept.iter().filter_map(|it| Some(it.first()?.token));
        let was_free = chosen.eq(tokens.iter().copied().chain([self.end]));
        Ok(Free { tokens, confidence, choices: if was_free { kept } else { Vec::new() } })
    }

    /// What the draft says after the place where it is most like `tokens`.
    fn guess(&self, tokens: &[u32]) -> &[u32] {
        let draft = &self.draft.tokens[..];
        if tokens.is_empty() || !self.resumes {
            return if tokens.is_empty() && self.draft.same_start { draft } else { &[] };
        }
        let likeness = |at: usize| {
            draft[..at].iter().rev().zip(tokens.iter().rev()).take_while(|(a, b)| a == b).count()
        };
        let best = (1..=draft.len()).filter(|&at| likeness(at) > 0).max_by_key(|&at| likeness(at));
        best.map_or(&[], |at| &draft[at..draft.len().min(at + RESUMED_GUESS)])
    }
}

/// If the tokens end in a loop, leaves one turn of it.
fn cut_loop(tokens: &mut Vec<u32>) -> bool {
    let looped = (1..=tokens.len() / LOOP_TURNS).find_map(|period| {
        let span = period * LOOP_TURNS.max(LOOP_TOKENS.div_ceil(period));
        let tail = &tokens[tokens.len().checked_sub(span)?..];
        (tail[period..] == tail[..span - period]).then_some(span - period)
    });
    let Some(extra) = looped else { return false };
    tokens.truncate(tokens.len() - extra);
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    const END: u32 = 0;
    const PROMPT: [u32; 2] = [1, 31];

    /// Says its script, as long as it has been read nothing else.
    struct Scripted {
        script: Vec<u32>,
        read: Vec<u32>,
        passes: usize,
    }

    impl Model for Scripted {
        fn advance<T>(
            &mut self,
            keep: usize,
            tokens: &[u32],
            choose: impl FnOnce(&[f32]) -> T,
        ) -> anyhow::Result<T> {
            self.passes += 1;
            self.read.truncate(keep);
            let mut logits = Vec::new();
            for &token in tokens {
                self.read.push(token);
                let said = self.read.strip_prefix(&PROMPT).unwrap_or(&[END]);
                let next = self.script.strip_prefix(said).and_then(|rest| rest.first().copied());
                let logit = |token| match token {
                    _ if token == next.unwrap_or(END) => 20.0,
                    2 => 10.0,
                    _ => 0.0,
                };
                logits.extend((0..32).map(logit));
            }
            Ok(choose(&logits))
        }
    }

    fn search(script: &[u32], draft: &[u32], insist: bool) -> (Vec<u32>, Option<f32>, usize) {
        search_with(script, draft, insist, true)
    }

    fn search_with(
        script: &[u32],
        draft: &[u32],
        insist: bool,
        resumes: bool,
    ) -> (Vec<u32>, Option<f32>, usize) {
        let mut model = Scripted { script: script.into(), read: Vec::new(), passes: 0 };
        let draft = &Draft { tokens: draft.into(), same_start: true };
        let search = Search {
            prompt: &PROMPT,
            end: END,
            most_tokens: 24,
            insist,
            draft,
            keeps_choices: false,
            resumes,
        };
        let Free { tokens, confidence, .. } = search.run(&mut model).unwrap();
        (tokens, confidence, model.passes)
    }

    #[test]
    fn a_draft_saves_passes_and_never_changes_the_result() {
        let script = [3, 4, 5, 6, 7, 8];
        let drafts: [(&[u32], _); 5] =
            [(&[], 7), (&script, 1), (&[3, 4, 5, 9], 4), (&[9, 4, 5, 6, 7], 4), (&[9, 9, 9], 7)];
        for (draft, passes) in drafts {
            let found = search(&script, draft, false);
            assert_eq!((&found.0[..], found.2), (&script[..], passes), "{draft:?}");
        }
        let found = search_with(&script, &[3, 9, 5, 6, 7, 8], false, false);
        assert_eq!((&found.0[..], found.2), (&script[..], 6));
    }

    #[test]
    fn words_that_were_insisted_on_have_low_confidence() {
        assert_eq!(search(&[], &[], false), (vec![], None, 1));
        let (tokens, confidence, _) = search(&[], &[], true);
        assert!(tokens == [2] && confidence.unwrap() < 0.01);
        assert!(search(&[3], &[], true).1.unwrap() > 0.99);
    }

    #[test]
    fn a_loop_is_cut_but_honest_repeats_are_kept() {
        assert_eq!(search(&[&[9][..], &[3, 4, 5].repeat(7)].concat(), &[], false).0, [9, 3, 4, 5]);
        for honest in [vec![3, 4, 4, 4, 4, 4, 4], [3, 4].repeat(4)] {
            assert_eq!(search(&honest, &[], false).0, honest);
        }
        assert_eq!(search(&Vec::from_iter(2..32), &[], false).0.len(), 24);
    }
}
