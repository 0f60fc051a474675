//! Summaries of measurements.

/// Interpolates between the two nearest ranks. `rank` runs from 0 to 100.
pub fn percentile(values: &[f64], rank: f64) -> Option<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let place = sorted.len().checked_sub(1)? as f64 * rank / 100.0;
    let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
    Some(below + (above - below) * place.fract())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_between_values_are_interpolated() {
        let values = [400.0, 100.0, 300.0, 200.0];
        assert_eq!(percentile(&values, 50.0), Some(250.0));
        assert_eq!(percentile(&values, 95.0).map(f64::round), Some(385.0));
        assert_eq!(percentile(&[7.0], 95.0), Some(7.0));
        assert_eq!(percentile(&[], 50.0), None);
    }
}
