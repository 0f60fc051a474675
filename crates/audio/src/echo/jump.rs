//! Finds a known echo again after its delay has jumped, from a moment of sound.

use realfft::num_complex::Complex32;

use super::hop::{HOP, LONGEST_DELAY};
use super::spectrum::{Fft, Tape, energy};

/// What is compared: the latest 48 ms.
const PROBE: usize = 3 * HOP;
/// The played samples that are searched. It holds the probe, the longest delay and a response.
const SPAN: usize = 40_960;
/// The share of the heard sound that may be left after subtracting the echo.
const LEFT: f32 = 0.4;

pub struct Search {
    fft: Fft,
}

impl Search {
    pub fn new() -> Self {
        Self { fft: Fft::new(SPAN) }
    }

    /// Another delay at which the latest sound is clearly the echo, if there is one.
    ///
    /// The strongest arrival is tap number `lead` of the room's response.
    pub fn other_delay(
        &mut self,
        taps: Vec<f32>,
        lead: usize,
        delay: usize,
        heard: &Tape,
        played: &Tape,
    ) -> Option<usize> {
        let heard = flattened(&heard.read::<{ PROBE + 1 }>(0));
        let source = self.transform(flattened(&played.read::<{ SPAN + 1 }>(-(lead as isize))));
        let (response, probe) = (self.transform(taps), self.transform(heard.clone()));
        let mut echo_bins: Vec<_> = source.iter().zip(&response).map(|(a, b)| a * b).collect();
        let mut match_bins: Vec<_> =
            echo_bins.iter().zip(&probe).map(|(a, b)| a * b.conj()).collect();
        let (mut echo, mut matches) = (vec![0.0; SPAN], vec![0.0; SPAN]);
        self.fft.inverse(&mut echo_bins, &mut echo);
        self.fft.inverse(&mut match_bins, &mut matches);

        // What subtracting would leave, at each delay.
        let heard_energy = energy(&heard);
        let mut echo_energy = f64::from(energy(&echo[SPAN - PROBE..]));
        let (mut best, mut now) = ((delay, f32::MAX), f32::MAX);
        for other in 0..=LONGEST_DELAY {
            let start = SPAN - PROBE - other;
            let left = heard_energy + echo_energy as f32 - 2.0 * matches[start];
            if other == delay {
                now = left;
            } else if left < best.1 {
                best = (other, left);
            }
            let power = |at: usize| f64::from(echo[at - 1]).powi(2);
            echo_energy += power(start) - power(start + PROBE);
        }
        (best.1 < LEFT * heard_energy.min(now)).then_some(best.0)
    }

    fn transform(&mut self, mut samples: Vec<f32>) -> Vec<Complex32> {
        let mut bins = vec![Complex32::ZERO; SPAN / 2 + 1];
        samples.resize(SPAN, 0.0);
        self.fft.forward(&mut samples, &mut bins);
        bins
    }
}

/// The first difference flattens speech, whose pitch would otherwise match at many delays.
fn flattened(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
