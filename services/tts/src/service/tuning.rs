//! A listener's volume and pitch, applied to any provider's speech.

use std::ops::RangeInclusive;

use antiphon_audio::{Resampler, limiter::Limiter};
use antiphon_proto::Tuning;
use tonic::Status;

use crate::{
    provider::{Piece, SPEEDS},
    shape::gain_of,
};

const GAINS_DB: RangeInclusive<f32> = -40.0..=12.0;
const PITCHES: RangeInclusive<f32> = -8.0..=8.0;
const PACES: RangeInclusive<f32> = 0.5..=2.0;

/// The pitch is moved as on a tape that runs at another speed, so the speaker seems to change size
/// too. The provider makes up for the time that this adds or takes.
pub struct Tuner {
    /// Of the tape.
    ratio: f32,
    gain: f32,
    pace: f32,
    /// They wait for the first piece, which has the sample rate.
    filters: Option<(Resampler, Limiter)>,
}

pub fn fault_in(tuning: &Tuning) -> Option<String> {
    let pace = if tuning.pace == 0.0 { 1.0 } else { tuning.pace };
    let fields = [
        ("gain_db", tuning.gain_db, GAINS_DB),
        ("pitch", tuning.pitch, PITCHES),
        ("pace", pace, PACES),
    ];
    let (name, value, range) = fields.into_iter().find(|(_, it, range)| !range.contains(it))?;
    Some(format!("a `{name}` of {value} is out of range; use {} to {}", range.start(), range.end()))
}

impl Tuner {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            ratio: (tuning.pitch / 12.0).exp2(),
            gain: if tuning.silent { 0.0 } else { gain_of(tuning.gain_db) },
            pace: if tuning.pace == 0.0 { 1.0 } else { tuning.pace },
            filters: None,
        }
    }

    /// What the listener hears, for a request of this speed.
    pub fn heard_speed(&self, speed: f32) -> f32 {
        speed * self.pace
    }

    /// What the provider is asked for.
    pub fn spoken_speed(&self, speed: f32) -> f32 {
        (self.heard_speed(speed) / self.ratio).clamp(*SPEEDS.start(), *SPEEDS.end())
    }

    pub fn tune(&mut self, mut piece: Piece) -> Result<Piece, Status> {
        if (self.ratio, self.gain) == (1.0, 1.0) {
            return Ok(piece);
        }
        let rate = piece.sample_rate;
        let (resampler, limiter) = match &mut self.filters {
            Some(filters) => filters,
            none => {
                let resampler = Resampler::new((rate as f32 * self.ratio).round() as u32, rate);
                let resampler = resampler.map_err(|error| Status::internal(error.to_string()))?;
                none.insert((resampler, Limiter::new(self.gain, rate)))
            }
        };
        piece.samples = resampler.push(&piece.samples);
        if piece.last {
            piece.samples.extend(resampler.finish());
        }
        limiter.process(&mut piece.samples);
        piece.words.iter_mut().for_each(|word| word.end_ms /= self.ratio);
        piece.cues.iter_mut().for_each(|cue| cue.at_ms /= self.ratio);
        Ok(piece)
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use antiphon_audio::{level_db, limiter::CEILING};
    use antiphon_proto::WordTiming;

    use super::*;

    const RATE: u32 = 8000;

    /// A second of 200 Hz, in uneven pieces, and when its word ends.
    fn tuned(tuning: Tuning, peak: f32) -> (Vec<f32>, f32) {
        let tone = (0..RATE).map(|at| (TAU * 200.0 * at as f32 / RATE as f32).sin() * peak);
        let (tone, mut tuner) = (Vec::from_iter(tone), Tuner::new(&tuning));
        let pieces = Vec::from_iter(tone.chunks(777).map(|part| {
            let (words, last) =
                (vec![WordTiming { text_end: 1, end_ms: 1000.0 }], part.len() < 777);
            let piece =
                Piece { words, samples: part.into(), sample_rate: RATE, last, cues: vec![] };
            tuner.tune(piece).unwrap()
        }));
        let end_ms = pieces[0].words[0].end_ms;
        (pieces.into_iter().flat_map(|piece| piece.samples).collect(), end_ms)
    }

    #[test]
    fn the_level_follows_the_gain_and_nothing_clips() {
        let at = |gain_db, peak| tuned(Tuning { gain_db, ..Tuning::default() }, peak).0;
        for gain_db in [-24.0, -4.0, 6.0] {
            let change = level_db(&at(gain_db, 0.2)) - level_db(&at(0.0, 0.2));
            assert!((change - gain_db).abs() < 0.1, "{gain_db}: {change}");
        }
        assert!(at(12.0, 0.95).iter().all(|sample| sample.abs() <= CEILING + 1e-6));
        let (silence, _) = tuned(Tuning { silent: true, ..Tuning::default() }, 0.5);
        assert_eq!(silence, [0.0; RATE as usize]);
    }

    #[test]
    fn the_pitch_moves_and_the_provider_makes_up_the_time() {
        for (pitch, hertz) in [(-6.0, 141.4), (4.0, 252.0)] {
            let tuning = Tuning { pitch, ..Tuning::default() };
            let speed = Tuner::new(&tuning).spoken_speed(1.0);
            let (samples, end_ms) = tuned(tuning, 0.5);
            let seconds = samples.len() as f32 / RATE as f32;
            let cycles = samples.windows(2).filter(|it| it[0] < -0.0 && it[1] >= 0.0).count();
            assert!((cycles as f32 / seconds - hertz).abs() < 3.0, "{pitch}: {cycles}");
            assert!((seconds - speed).abs() < 0.002 && (end_ms / 1000.0 - seconds).abs() < 0.002);
        }
    }

    #[test]
    fn a_value_out_of_range_is_named() {
        assert_eq!(fault_in(&Tuning::default()), None);
        let fault = fault_in(&Tuning { pitch: f32::NAN, ..Tuning::default() }).unwrap();
        assert_eq!(fault, "a `pitch` of NaN is out of range; use -8 to 8");
    }
}
