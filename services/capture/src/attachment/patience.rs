//! How long a pause may last by its sound alone. That ends a turn whose words are not known.

/// Below this the speaker has clearly not finished.
const UNFINISHED: f32 = 0.2;
/// The belief needed to answer at once. A short utterance is nearly always a whole command; a
/// long one has pauses inside it, about which the model is too sure.
const BRIEF: (f32, f32) = (1000.0, 0.5);
const LENGTHY: (f32, f32) = (2000.0, 0.95);

/// `finished` is absent until the model has answered. The result is from `short` to `long`.
pub fn after(finished: Option<f32>, voiced_ms: u32, [short, long]: [u32; 2]) -> u32 {
    let length = ((voiced_ms as f32 - BRIEF.0) / (LENGTHY.0 - BRIEF.0)).clamp(0.0, 1.0);
    match finished {
        Some(finished) if finished >= BRIEF.1 + length * (LENGTHY.1 - BRIEF.1) => short,
        Some(finished) if finished >= UNFINISHED || length == 0.0 => short.midpoint(long),
        _ => long,
    }
}

#[test]
fn doubt_and_length_both_buy_time() {
    for (finished, voiced_ms, wait) in
        [(0.6, 500, 300), (0.1, 500, 900), (0.99, 5000, 300), (0.9, 5000, 900), (0.1, 5000, 1500)]
    {
        assert_eq!(after(Some(finished), voiced_ms, [300, 1500]), wait);
    }
}
