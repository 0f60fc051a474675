//! Choosing the next token.

use llama_cpp_2::{
    sampling::LlamaSampler,
    token::{LlamaToken, data::LlamaTokenData, data_array::LlamaTokenDataArray},
};

use super::native::Token;

/// Small models wander when it is higher.
const TEMPERATURE: f32 = 0.3;
const TOP_K: usize = 20;
const MIN_P: f32 = 0.1;
const REPEAT_PENALTY: f32 = 1.1;
const REPEAT_WINDOW: i32 = 64;
/// llama.cpp then picks a seed.
const RANDOM_SEED: u32 = u32::MAX;

pub struct Sampler(LlamaSampler);

impl Sampler {
    pub fn new(vocabulary: i32, temperature: Option<f32>) -> Self {
        Self(LlamaSampler::chain_simple([
            LlamaSampler::penalties(vocabulary, REPEAT_WINDOW, REPEAT_PENALTY, 0.0, 0.0),
            LlamaSampler::min_p(MIN_P, 1),
            LlamaSampler::temp(temperature.unwrap_or(TEMPERATURE)),
            LlamaSampler::dist(RANDOM_SEED),
        ]))
    }

    /// There is no token when a damaged model gives no finite score.
    pub fn sample(&mut self, logits: &[f32]) -> Option<Token> {
        let best = Some(best(logits)).filter(|best| !best.is_empty())?;
        let token =
            LlamaTokenDataArray::new(best, false).with_sampler(&mut self.0).selected_token()?;
        self.0.accept(token);
        Some(token.0)
    }
}

/// One pass over the vocabulary, so that the samplers see only a handful of candidates.
fn best(logits: &[f32]) -> Vec<LlamaTokenData> {
    let (mut best, mut floor) = (Vec::<LlamaTokenData>::with_capacity(TOP_K + 1), f32::MIN);
    for (token, &logit) in logits.iter().enumerate() {
        if logit > floor && logit.is_finite() {
            let rank = best.partition_point(|better| better.logit() >= logit);
            best.insert(rank, LlamaTokenData::new(LlamaToken(token as Token), logit, 0.0));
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
            best(&logits).iter().map(|best| logits[best.id().0 as usize]).collect();
        assert_eq!(scores, (81..=100).rev().map(|score| score as f32).collect::<Vec<_>>());
        assert!(best(&[f32::NAN, f32::INFINITY]).is_empty());
    }
}
