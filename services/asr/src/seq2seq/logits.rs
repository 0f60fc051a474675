//! Reading one row of a decoder's output.

/// No token this much less likely than the best, as a logarithm, is worth trying in its place.
const WIDEST_CHOICE: f32 = 14.0;
const MOST_CHOICES: usize = 128;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub token: u32,
    pub log_probability: f32,
}

/// The tokens that might come next, the likeliest first.
pub fn choices(logits: &[f32]) -> Vec<Choice> {
    let best = logits.iter().copied().fold(f32::MIN, f32::max);
    let total = best + log_total(logits, best);
    let near = (0..).zip(logits).filter(|(_, logit)| **logit > best - WIDEST_CHOICE);
    let mut near =
        Vec::from_iter(near.map(|(token, logit)| Choice { token, log_probability: logit - total }));
    let order = |a: &Choice, b: &Choice| b.log_probability.total_cmp(&a.log_probability);
    if near.len() > MOST_CHOICES {
        near.select_nth_unstable_by(MOST_CHOICES, order);
        near.truncate(MOST_CHOICES);
    }
    near.sort_unstable_by(order);
    near
}

/// The likeliest token and its log probability.
pub fn likeliest(logits: &[f32], banned: Option<u32>) -> (u32, f32) {
    let (mut token, mut best) = (0, f32::MIN);
    for (index, &logit) in logits.iter().enumerate() {
        if logit > best && banned != Some(index as u32) {
            token = index as u32;
            best = logit;
        }
    }
    (token, -log_total(logits, best))
}

/// How much likelier all the tokens are than one whose logit is `one`, as a logarithm.
pub fn log_total(logits: &[f32], one: f32) -> f32 {
    // Tokens this far below it add nothing to the sum.
    const NEGLIGIBLE: f32 = 12.0;
    let rivals = logits.iter().filter(|&&logit| logit > one - NEGLIGIBLE);
    rivals.map(|logit| (logit - one).min(80.0).exp()).sum::<f32>().ln()
}
