//! Choosing the next token.

use llama_cpp_2::{
    sampling::LlamaSampler,
    token::{LlamaToken, data::LlamaTokenData, data_array::LlamaTokenDataArray},
};

use super::native::{Grammar, Token};

/// Small models wander when it is higher.
const TEMPERATURE: f32 = 0.3;
const TOP_K: usize = 20;
const MIN_P: f32 = 0.1;
const REPEAT_PENALTY: f32 = 1.1;
const REPEAT_WINDOW: i32 = 64;
/// llama.cpp then picks a seed.
const RANDOM_SEED: u32 = u32::MAX;

pub struct Sampler {
    chain: LlamaSampler,
    grammar: Option<Grammar>,
}

impl Sampler {
    pub fn new(vocabulary: i32, temperature: Option<f32>, grammar: Option<Grammar>) -> Self {
        let chain = LlamaSampler::chain_simple([
            LlamaSampler::penalties(vocabulary, REPEAT_WINDOW, REPEAT_PENALTY, 0.0, 0.0),
            LlamaSampler::min_p(MIN_P, 1),
            LlamaSampler::temp(temperature.unwrap_or(TEMPERATURE)),
            LlamaSampler::dist(RANDOM_SEED),
        ]);
        Self { chain, grammar }
    }

    /// There is no token when a damaged model gives no finite score.
    pub fn sample(&mut self, logits: &[f32]) -> Option<Token> {
        let every = 0..logits.len() as Token;
        let likely = best(logits, every.clone());
        let Some(grammar) = &mut self.grammar else { return draw(&mut self.chain, likely) };
        let mut pick = |allowed: &[Token]| draw(&mut self.chain, best(logits, allowed.to_vec()));
        // Holding the whole vocabulary against a grammar takes as long as a token, and is seldom needed.
        let token = grammar.advance(likely.iter().map(|candidate| candidate.id().0), &mut pick);
        token.or_else(|| grammar.advance(every, pick))
    }
}

fn draw(chain: &mut LlamaSampler, candidates: Vec<LlamaTokenData>) -> Option<Token> {
    let candidates = Some(candidates).filter(|candidates| !candidates.is_empty())?;
    let token = LlamaTokenDataArray::new(candidates, false).with_sampler(chain).selected_token()?;
    chain.accept(token);
    Some(token.0)
}

/// One pass over `tokens`, so that the samplers see only a handful of candidates.
fn best(logits: &[f32], tokens: impl IntoIterator<Item = Token>) -> Vec<LlamaTokenData> {
    let (mut best, mut floor) = (Vec::<LlamaTokenData>::with_capacity(TOP_K + 1), f32::MIN);
    for token in tokens {
        let logit = logits[token as usize];
        if logit > floor && logit.is_finite() {
            let rank = best.partition_point(|better| better.logit() >= logit);
            best.insert(rank, LlamaTokenData::new(LlamaToken(token), logit, 0.0));
            best.truncate(TOP_K);
            floor = best.get(TOP_K - 1).map_or(floor, LlamaTokenData::logit);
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
            best(&logits, 0..101).iter().map(|best| logits[best.id().0 as usize]).collect();
        assert_eq!(scores, (81..=100).rev().map(|score| score as f32).collect::<Vec<_>>());
        assert!(best(&[f32::NAN, f32::INFINITY], 0..2).is_empty());
    }
}
