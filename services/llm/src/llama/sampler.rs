//! Choosing the next token.

use super::{
    chain::{Candidate, SamplerChain},
    native::{Grammar, Token},
};

/// Small models wander when it is higher.
const TEMPERATURE: f32 = 0.3;
const TOP_K: usize = 20;

pub struct Sampler {
    chain: SamplerChain,
    grammar: Option<Grammar>,
}

impl Sampler {
    pub fn new(vocabulary: i32, temperature: Option<f32>, grammar: Option<Grammar>) -> Self {
        let chain = SamplerChain::new(vocabulary, temperature.unwrap_or(TEMPERATURE));
        Self { chain, grammar }
    }

    /// There is no token when a damaged model gives no finite score.
    pub fn sample(&mut self, logits: &[f32]) -> Option<Token> {
        let every = 0..logits.len() as Token;
        let likely = best(logits, every.clone());
        let Some(grammar) = &mut self.grammar else { return self.chain.draw(likely) };
        let mut pick = |allowed: &[Token]| self.chain.draw(best(logits, allowed.to_vec()));
        // Holding the whole vocabulary against a grammar takes as long as a token, and is seldom needed.
        let token = grammar.advance(likely.iter().map(|candidate| candidate.id), &mut pick);
        token.or_else(|| grammar.advance(every, pick))
    }
}

/// One pass over `tokens`, so that the samplers see only a handful of candidates.
fn best(logits: &[f32], tokens: impl IntoIterator<Item = Token>) -> Vec<Candidate> {
    let (mut best, mut floor) = (Vec::<Candidate>::with_capacity(TOP_K + 1), f32::MIN);
    for token in tokens {
        let logit = logits[token as usize];
        if logit > floor && logit.is_finite() {
            let rank = best.partition_point(|better| better.logit >= logit);
            best.insert(rank, Candidate { id: token, logit, p: 0.0 });
            best.truncate(TOP_K);
            floor = best.get(TOP_K - 1).map_or(floor, |last| last.logit);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_candidates_are_the_highest_scores_in_order() {
        let logits: Vec<f32> = (0..101).map(|index| (index * 37 % 101) as f32).collect();
        let scores: Vec<_> =
            best(&logits, 0..101).iter().map(|best| logits[best.id as usize]).collect();
        assert_eq!(scores, (81..=100).rev().map(|score| score as f32).collect::<Vec<_>>());
        assert!(best(&[f32::NAN, f32::INFINITY], 0..2).is_empty());
    }
}
