//! Costs in millionths of a US dollar, rounded up so that what is paid for never shows as free.
//! None means unknown.

use std::time::Duration;

use antiphon_config::Price;
use antiphon_proto::Usage;

const MILLION: u128 = 1_000_000;

/// What a call has cost before anything is known of its size.
pub fn unmeasured(price: &Price) -> Option<u64> {
    price.free.then_some(0)
}

pub fn tokens(price: &Price, usage: &Usage) -> Option<u64> {
    unmeasured(price).or_else(|| {
        let (input, cached) = (price.million_input_tokens?, usage.cached_tokens);
        let sum = micros(input) * u128::from(usage.input_tokens.saturating_sub(cached))
            + micros(price.million_cached_tokens.unwrap_or(input)) * u128::from(cached)
            + micros(price.million_output_tokens?) * u128::from(usage.output_tokens);
        sum.div_ceil(MILLION).try_into().ok()
    })
}

pub fn characters(price: &Price, count: usize) -> Option<u64> {
    unmeasured(price).or_else(|| {
        (micros(price.million_characters?) * count as u128).div_ceil(MILLION).try_into().ok()
    })
}

pub fn audio(price: &Price, length: Duration) -> Option<u64> {
    unmeasured(price)
        .or_else(|| (micros(price.minute?) * length.as_millis()).div_ceil(60_000).try_into().ok())
}

fn micros(dollars: f64) -> u128 {
    (dollars * 1e6).round() as u128
}

#[cfg(test)]
mod tests {
    use super::*;

    const USAGE: Usage = Usage { input_tokens: 1200, cached_tokens: 200, output_tokens: 50 };

    #[test]
    fn costs_are_exact_and_never_round_to_nothing() {
        let price = Price {
            million_input_tokens: Some(0.15),
            million_cached_tokens: Some(0.075),
            million_output_tokens: Some(0.6),
            million_characters: Some(0.1),
            minute: Some(0.006),
            free: false,
        };
        assert_eq!(tokens(&price, &USAGE), Some(150 + 15 + 30));
        assert_eq!(audio(&price, Duration::from_millis(2500)), Some(250));
        assert_eq!(characters(&price, 1), Some(1));
    }

    #[test]
    fn a_missing_price_is_unknown_and_not_zero() {
        let half = Price { million_input_tokens: Some(1.0), ..Price::default() };
        assert_eq!(
            (tokens(&half, &USAGE), characters(&half, 9), unmeasured(&half)),
            (None, None, None)
        );
        assert_eq!(tokens(&Price { free: true, ..Price::default() }, &USAGE), Some(0));
    }
}
