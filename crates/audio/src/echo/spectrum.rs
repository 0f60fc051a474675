//! Fourier transforms and the recent past of a signal.

use std::array::from_fn;
use std::collections::VecDeque;
use std::f32::consts::PI;
use std::sync::{Arc, LazyLock};

use realfft::num_complex::Complex32;
use realfft::{ComplexToReal, RealFftPlanner, RealToComplex};

use super::hop::{HOP, Power};

pub const WINDOW: usize = 2 * HOP;
pub const BINS: usize = HOP + 1;
pub type Spectrum = [Complex32; BINS];

pub const BANDS: usize = 16;
/// Mean power a bin in each band; white noise gives its own power in all.
pub type Bands = [f32; BANDS];
/// In bins of 31.25 Hz, from above mains hum to where resamplers roll off.
const BAND_EDGES: [usize; BANDS + 1] =
    [6, 11, 16, 21, 27, 33, 40, 48, 58, 70, 84, 100, 118, 138, 162, 190, 224];
const FIRST_TREBLE_BAND: usize = 9;

/// Added to a fading sum to keep it out of the subnormal range, where arithmetic is slow.
pub const TINY: f32 = 1e-15;

/// A Hann window of unit energy.
static TAPER: LazyLock<[f32; WINDOW]> = LazyLock::new(|| {
    from_fn(|n| (PI * n as f32 / WINDOW as f32).sin().powi(2) / (0.375 * WINDOW as f32).sqrt())
});

pub struct Fft {
    forward: Arc<dyn RealToComplex<f32>>,
    inverse: Arc<dyn ComplexToReal<f32>>,
    scratch: Vec<Complex32>,
}

impl Fft {
    pub fn new(length: usize) -> Self {
        let mut planner = RealFftPlanner::new();
        let (forward, inverse) =
            (planner.plan_fft_forward(length), planner.plan_fft_inverse(length));
        let scratch =
            vec![Complex32::ZERO; forward.get_scratch_len().max(inverse.get_scratch_len())];
        Self { forward, inverse, scratch }
    }

    /// Overwrites `samples` too.
    pub fn forward(&mut self, samples: &mut [f32], bins: &mut [Complex32]) {
        self.forward
            .process_with_scratch(samples, bins, &mut self.scratch)
            .expect("planned lengths");
    }

    /// Overwrites `bins` too.
    pub fn inverse(&mut self, bins: &mut [Complex32], samples: &mut [f32]) {
        bins[0].im = 0.0;
        bins[bins.len() - 1].im = 0.0;
        self.inverse
            .process_with_scratch(bins, samples, &mut self.scratch)
            .expect("planned lengths");
        let scale = 1.0 / samples.len() as f32;
        samples.iter_mut().for_each(|sample| *sample *= scale);
    }

    pub fn spectrum(&mut self, mut samples: [f32; WINDOW]) -> Spectrum {
        let mut bins = [Complex32::ZERO; BINS];
        self.forward(&mut samples, &mut bins);
        bins
    }

    pub fn tapered(&mut self, samples: &[f32; WINDOW]) -> Spectrum {
        let taper = &*TAPER;
        self.spectrum(from_fn(|n| samples[n] * taper[n]))
    }

    pub fn samples(&mut self, mut bins: Spectrum) -> [f32; WINDOW] {
        let mut samples = [0.0; WINDOW];
        self.inverse(&mut bins, &mut samples);
        samples
    }
}

pub fn bands(spectrum: &Spectrum) -> Bands {
    band_means(|bin| spectrum[bin].norm_sqr())
}

/// The band that holds this bin, or the nearest.
pub fn band_of(bin: usize) -> usize {
    BAND_EDGES[1..BANDS].partition_point(|&edge| edge <= bin)
}

pub fn band_means(power: impl Fn(usize) -> f32) -> Bands {
    from_fn(|band| {
        let bins = BAND_EDGES[band]..BAND_EDGES[band + 1];
        bins.clone().map(&power).sum::<f32>() / bins.len() as f32
    })
}

/// The power of all bands together.
pub fn total(bands: &Bands) -> f32 {
    let widths = BAND_EDGES.windows(2).map(|edges| (edges[1] - edges[0]) as f32);
    bands.iter().zip(widths).map(|(power, width)| power * width).sum::<f32>() / HOP as f32
}

/// The power that is left of `sound` in each band, beyond `margin` times what was expected.
pub fn beyond(sound: &Bands, expected: &Bands, margin: f32) -> Power {
    let mut left: Bands = from_fn(|band| (sound[band] - margin * expected[band]).max(0.0));
    let all = total(&left);
    left[..FIRST_TREBLE_BAND].fill(0.0);
    Power { all, treble: total(&left) }
}

pub fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// The latest samples of a signal, with silence before and after them.
pub struct Tape {
    samples: VecDeque<f32>,
    length: usize,
}

impl Tape {
    pub fn new(length: usize) -> Self {
        Self { samples: VecDeque::with_capacity(length + HOP), length }
    }

    pub fn push(&mut self, hop: &[f32; HOP]) {
        self.samples.extend(hop);
        self.samples.drain(..self.samples.len().saturating_sub(self.length));
    }

    /// The stretch that ended `ago` samples ago.
    pub fn read<const N: usize>(&self, ago: isize) -> [f32; N] {
        let first = self.samples.len() as isize - ago - N as isize;
        from_fn(|n| *self.samples.get((first + n as isize) as usize).unwrap_or(&0.0))
    }
}
