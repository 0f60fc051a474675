//! A server's limits: telling an empty account from a busy moment, and waiting as long as it asks.

use std::time::Duration;

use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use parking_lot::Mutex;
use reqwest::{StatusCode, header::HeaderMap};
use serde_json::Value;
use tokio::time::{Instant, sleep_until};

/// For a server that names no time. The makers' own libraries begin with the same.
const USUAL_PAUSE: Duration = Duration::from_millis(500);
/// A call waits this long for a pause to end. Beyond that, somebody is better told at once.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// However long a server asks for, it is tried again after this.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
/// OpenAI says so with 429, Anthropic with 400 or 429, ElevenLabs with 401, and Google with 429.
const USED_UP: [&str; 6] = [
    "insufficient_quota",
    "credit balance is too low",
    "API usage limits",
    "spend_limit_reached",
    "\"quota_exceeded\"",
    "PerDay",
];

/// Whether the account has no credit or quota left, which no short wait mends.
pub fn is_used_up(status: StatusCode, complaint: &str) -> bool {
    status == StatusCode::PAYMENT_REQUIRED
        || (status.is_client_error() && USED_UP.iter().any(|sign| complaint.contains(sign)))
}

/// Until when a server wants no more work.
#[derive(Default)]
pub struct Pause(Mutex<Option<Instant>>);

impl Pause {
    pub fn heed_headers(&self, status: StatusCode, headers: &HeaderMap) {
        match status.as_u16() {
            429 | 529 => self.begin(retry_after(headers).unwrap_or(USUAL_PAUSE)),
            500.. => retry_after(headers).into_iter().for_each(|length| self.begin(length)),
            _ => {}
        }
    }

    /// Google names the time in its error's body.
    pub fn heed_complaint(&self, complaint: &str) {
        let body: Value = serde_json::from_str(complaint).unwrap_or_default();
        let details = body["error"]["details"].as_array().into_iter().flatten();
        let delays = details.filter_map(|it| it["retryDelay"].as_str()?.strip_suffix('s'));
        delays.filter_map(seconds).for_each(|length| self.begin(length));
    }

    /// Waits out a short pause. Of a long one, it gives what is left.
    pub async fn end(&self) -> Result<(), Duration> {
        let Some(until) = *self.0.lock() else { return Ok(()) };
        match until.saturating_duration_since(Instant::now()) {
            Duration::ZERO => {}
            left if left > LONGEST_WAIT => return Err(left),
            _ => sleep_until(until).await,
        }
        Ok(())
    }

    fn begin(&self, length: Duration) {
        let mut until = self.0.lock();
        *until = (*until).max(Some(Instant::now() + length.min(LONGEST_PAUSE)));
    }
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| headers.get(name)?.to_str().ok();
    let date = |text: &str| {
        let left = DateTimeParser::new().parse_timestamp(text).ok()?.as_second();
        Some(Duration::from_secs((left - Timestamp::now().as_second()).try_into().ok()?))
    };
    let exact = header("retry-after-ms").and_then(seconds).map(|length| length / 1000);
    exact.or_else(|| header("retry-after").and_then(|text| seconds(text).or_else(|| date(text))))
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.trim().parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds that the next call waits, or the seconds for which it is refused.
    async fn next_call(pause: Pause) -> Result<u128, u64> {
        let began = Instant::now();
        pause.end().await.map(|()| began.elapsed().as_millis()).map_err(|left| left.as_secs())
    }

    #[tokio::test(start_paused = true)]
    async fn a_short_pause_is_waited_out_and_a_long_one_refuses_calls() {
        for (status, name, value, expected) in [
            (429, "retry-after", "2", Ok(2000)),
            (429, "retry-after", "1.5", Ok(1500)),
            (429, "retry-after-ms", "250", Ok(250)),
            (429, "retry-after", "30", Err(30)),
            (429, "retry-after", "1e15", Err(120)),
            (503, "retry-after", "Fri, 01 Jan 2100 00:00:00 GMT", Err(120)),
            (429, "retry-after", "Thu, 01 Jan 2015 00:00:00 GMT", Ok(500)),
            (529, "retry-after", "-1", Ok(500)),
            (503, "server", "busy", Ok(0)),
            (200, "retry-after", "30", Ok(0)),
        ] {
            let headers = HeaderMap::from_iter([(name.parse().unwrap(), value.parse().unwrap())]);
            let pause = Pause::default();
            pause.heed_headers(StatusCode::from_u16(status).unwrap(), &headers);
            assert_eq!(next_call(pause).await, expected, "{status} {name}: {value}");
        }
        let pause = Pause::default();
        pause.heed_complaint(r#"{"error": {"details": [{}, {"retryDelay": "41.2s"}]}}"#);
        assert_eq!(next_call(pause).await, Err(41));
    }
}
