//! Many channels to one. A plain mean would make a voice on one channel of eight faint, and
//! would cancel a stereo recording whose channels are wired in opposite polarity.

/// A channel with less than this share of the loudest one's energy is mixed in but not counted.
const IN_USE: f64 = 0.01;
/// A stereo pair whose correlation is below this has one channel inverted.
const INVERTED: f64 = -0.5;

#[derive(Default)]
pub(crate) struct Downmix {
    energies: Vec<f64>,
    /// The sum of left times right.
    stereo_product: f64,
}

impl Downmix {
    /// Called with the whole recording, piece by piece, before any is mixed.
    pub fn study(&mut self, channels: &[Vec<f32>]) {
        self.energies.resize(self.energies.len().max(channels.len()), 0.0);
        for (energy, channel) in self.energies.iter_mut().zip(channels) {
            *energy += dot(channel, channel);
        }
        if let [left, right] = channels {
            self.stereo_product += dot(left, right);
        }
    }

    pub fn mix(&self, channels: &[Vec<f32>]) -> Vec<f32> {
        if let [only] = channels {
            return only.clone();
        }
        let loudest = self.energies.iter().copied().fold(0.0, f64::max);
        let unused = self.energies.iter().filter(|&&energy| energy < loudest * IN_USE).count();
        let gain = 1.0 / channels.len().saturating_sub(unused).max(1) as f32;
        let is_inverted = matches!(self.energies[..],
            [left, right] if self.stereo_product < INVERTED * (left * right).sqrt());

        let mut mono = vec![0.0; channels.first().map_or(0, Vec::len)];
        for (index, channel) in channels.iter().enumerate() {
            let gain = if is_inverted && index == 1 { -gain } else { gain };
            mono.iter_mut().zip(channel).for_each(|(sum, sample)| *sum += gain * sample);
        }
        mono
    }
}

fn dot(a: &[f32], b: &[f32]) -> f64 {
    a.iter().zip(b).map(|(a, b)| f64::from(a * b)).sum()
}
