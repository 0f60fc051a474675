//! Lengths of time, in words.

const UNITS: [(i64, &str); 4] = [(86_400, "day"), (3600, "hour"), (60, "minute"), (1, "second")];

/// "1 hour and 30 minutes". What is left of a long wait needs only its two largest units.
pub fn length(ms: i64, most_units: usize) -> String {
    let parts = parts(ms, most_units).map(|(count, unit)| match count {
        1 => format!("1 {unit}"),
        _ => format!("{count} {unit}s"),
    });
    crate::wording::list(&parts.collect::<Vec<_>>())
}

/// "1 hour 30 minute", to go before "timer".
pub fn adjective(ms: i64) -> String {
    let parts = parts(ms, UNITS.len()).map(|(count, unit)| format!("{count} {unit}"));
    parts.collect::<Vec<_>>().join(" ")
}

fn parts(ms: i64, most_units: usize) -> impl Iterator<Item = (i64, &'static str)> {
    let mut left = ((ms + 500) / 1000).max(1);
    let counts = UNITS.map(|(seconds, unit)| {
        let count = left / seconds;
        left %= seconds;
        (count, unit)
    });
    let from_largest = counts.into_iter().skip_while(|&(count, _)| count == 0);
    from_largest.take(most_units).filter(|&(count, _)| count > 0)
}
