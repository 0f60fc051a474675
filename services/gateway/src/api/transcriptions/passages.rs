//! Cutting a recording at its pauses. That gives times, whichever recogniser is in use.

use std::ops::Range;

use antiphon_audio::{HEARING_RATE, level_db};

/// 20 ms. The lengths below count these.
const FRAME: usize = HEARING_RATE as usize / 50;
const PAUSE: usize = 15;
/// Of a passage's sound. A longer one is cut at its quietest moment.
const SHORTEST: usize = 75;
const LONGEST: usize = 500;
const QUIETEST_MOMENT: usize = 5;
/// Sound further than this below the loudest is taken for the room's.
const MOST_RANGE_DB: f32 = 50.0;

/// In samples. Passages follow one another without a gap, so a faint word is still transcribed.
pub struct Passage {
    pub whole: Range<usize>,
    pub sound: Range<usize>,
}

pub fn cut(samples: &[f32]) -> Vec<Passage> {
    let levels = Vec::from_iter(samples.chunks(FRAME).map(level_db));
    let threshold = threshold(&levels);
    let is_loud = |frame: &usize| levels[*frame] >= threshold;
    let to_samples =
        |frames: Range<usize>| frames.start * FRAME..(frames.end * FRAME).min(samples.len());
    let sound_ends = (0..levels.len()).rfind(is_loud).map_or(0, |last| last + 1);
    let (mut passages, mut start) = (Vec::new(), 0);
    while let Some(first) = (start..levels.len()).find(is_loud) {
        let places = first + SHORTEST..(first + LONGEST).min(sound_ends.saturating_sub(PAUSE));
        let pause = places.clone().find(|&at| !(at..at + PAUSE).any(|frame| is_loud(&frame)));
        let loudness = |at: &usize| levels[*at..][..QUIETEST_MOMENT].iter().sum::<f32>();
        let quietest = || places.min_by(|a, b| loudness(a).total_cmp(&loudness(b)));
        let end = match pause {
            Some(at) => at + PAUSE / 2,
            None if sound_ends - first <= LONGEST => levels.len(),
            None => quietest().map_or(levels.len(), |at| at + QUIETEST_MOMENT / 2),
        };
        let last = (first..end).rfind(is_loud).unwrap_or(first);
        passages
            .push(Passage { whole: to_samples(start..end), sound: to_samples(first..last + 1) });
        start = end;
    }
    passages
}

/// A third of the way from the room's level to the loudest.
fn threshold(levels: &[f32]) -> f32 {
    let mut sorted = levels.to_vec();
    sorted.sort_by(f32::total_cmp);
    let (Some(room), Some(loudest)) = (sorted.get(sorted.len() / 20), sorted.last()) else {
        return 0.0;
    };
    loudest - (loudest - room).min(MOST_RANGE_DB) * 2.0 / 3.0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The times of sound, in ms, in a recording of so many ms at each level.
    fn times(parts: &[(usize, f32)]) -> Vec<(usize, usize)> {
        let samples = Vec::from_iter(parts.iter().flat_map(|&(ms, level)| vec![level; ms * 16]));
        let passages = cut(&samples);
        assert!(passages.iter().flat_map(|it| it.whole.clone()).eq(0..samples.len()));
        passages.iter().map(|it| (it.sound.start / 16, it.sound.end / 16)).collect()
    }

    #[test]
    fn passages_end_at_pauses_and_leave_nothing_out() {
        for room in [0.0, 0.02] {
            let (sound, quiet) = (|ms| (ms, 0.3), |ms| (ms, room));
            let parts = [quiet(1000), sound(400), quiet(400), sound(2000), quiet(600), sound(500)];
            assert_eq!(times(&parts), [(1000, 3800), (4400, 4900)]);
            assert_eq!(times(&[sound(2000), quiet(30_000)]), [(0, 2000)]);
        }
        let breathless = times(&[(6000, 0.3), (100, 0.2), (6000, 0.3), (1000, 0.0)]);
        assert_eq!(breathless, [(0, 6040), (6040, 12_100)]);
        assert_eq!((times(&[]), times(&[(5, 0.0)])), (vec![], vec![(0, 5)]));
    }
}
