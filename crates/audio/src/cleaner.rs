//! Echo cancelling with WebRTC's noise suppression and gain control, 10 ms at a time at 16 kHz.

use std::array::from_fn;
use std::collections::VecDeque;

use sonora::config::{AdaptiveDigital, GainController2, NoiseSuppression, NoiseSuppressionLevel};
use sonora::{AudioProcessing, Config, StreamConfig};

use crate::echo::{Canceller, HOP};
use crate::{HEARING_RATE, bounded};

/// Samples in the 10 ms that WebRTC takes at a time.
pub const BLOCK: usize = 160;
/// Blocks and hops are both multiples of this many samples.
const GRAIN: usize = 32;
/// After this many blocks of digital silence, WebRTC has nothing left to put out.
const DRAINED: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    pub cancel_echo: bool,
    pub suppress_noise: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("WebRTC audio processing cannot start: {0}")]
pub struct CleanerError(sonora::Error);

/// Cancelling echo delays the sound by 14 to 18 ms, and suppressing noise by 6 ms.
pub struct Cleaner {
    echo: Option<Blockwise>,
    noise: Option<Webrtc>,
}

impl Cleaner {
    pub fn new(options: Options) -> Result<Self, CleanerError> {
        // Stronger suppression recognises no better, and makes more noises sound like speech.
        let gentle = NoiseSuppression { level: NoiseSuppressionLevel::Low, ..Default::default() };
        let mut noise =
            Webrtc::new(Config { noise_suppression: Some(gentle), ..Config::default() });
        noise.try_process(&[0.0; BLOCK]).map_err(CleanerError)?;
        Ok(Self {
            echo: options.cancel_echo.then(Blockwise::new),
            noise: options.suppress_noise.then_some(noise),
        })
    }

    /// `played` is what the loudspeaker was sent while the microphone was recording.
    pub fn process(&mut self, microphone: &[f32; BLOCK], played: &[f32; BLOCK]) -> [f32; BLOCK] {
        let block = self.echo.as_mut().map_or(*microphone, |echo| echo.process(microphone, played));
        self.noise.as_mut().map_or(block, |noise| noise.process(&block))
    }
}

/// Brings speech to a steady level. It raises echo and noise too, so detect speech before it.
pub struct Gain(Webrtc);

impl Gain {
    pub fn new() -> Self {
        let adaptive_digital = Some(AdaptiveDigital::default());
        let gain_controller2 = Some(GainController2 { adaptive_digital, ..Default::default() });
        Self(Webrtc::new(Config { gain_controller2, ..Config::default() }))
    }

    pub fn apply(&mut self, block: &mut [f32; BLOCK]) {
        *block = self.0.process(block);
    }
}

impl Default for Gain {
    fn default() -> Self {
        Self::new()
    }
}

struct Webrtc {
    processing: Box<AudioProcessing>,
    silent_blocks: u32,
}

impl Webrtc {
    fn new(config: Config) -> Self {
        let mono = StreamConfig::new(HEARING_RATE, 1);
        let builder = AudioProcessing::builder().capture_config(mono).render_config(mono);
        Self { processing: Box::new(builder.config(config).build()), silent_blocks: 0 }
    }

    fn try_process(&mut self, block: &[f32; BLOCK]) -> Result<[f32; BLOCK], sonora::Error> {
        let mut processed = [0.0; BLOCK];
        self.silent_blocks =
            if *block == processed { self.silent_blocks.saturating_add(1) } else { 0 };
        if self.silent_blocks <= DRAINED {
            self.processing.process_capture_f32(&[&block.map(bounded)], &mut [&mut processed])?;
        }
        Ok(processed)
    }

    fn process(&mut self, block: &[f32; BLOCK]) -> [f32; BLOCK] {
        self.try_process(block).expect("only the format can be refused, and it is fixed")
    }
}

/// Fits the canceller's hops to blocks.
struct Blockwise {
    canceller: Canceller,
    waiting: Vec<(f32, f32)>,
    cleaned: VecDeque<f32>,
}

impl Blockwise {
    fn new() -> Self {
        let cleaned = VecDeque::from([0.0; HOP - GRAIN]);
        Self { canceller: Canceller::default(), waiting: Vec::new(), cleaned }
    }

    fn process(&mut self, microphone: &[f32; BLOCK], played: &[f32; BLOCK]) -> [f32; BLOCK] {
        self.waiting.extend(microphone.iter().copied().zip(*played));
        if let Some(hop) = self.waiting.first_chunk::<HOP>() {
            let cleaned = self.canceller.process(&hop.map(|pair| pair.0), &hop.map(|pair| pair.1));
            // Until the echo's path is known the canceller only marks it, and no mark goes further.
            let is_unremoved = cleaned.only_echo && self.canceller.delay_ms().is_none();
            self.cleaned.extend(if is_unremoved { [0.0; HOP] } else { cleaned.samples });
            self.waiting.drain(..HOP);
        }
        from_fn(|_| self.cleaned.pop_front().unwrap_or(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::echo::tests::{SECOND, delayed, hiss, mix, voice};
    use crate::level_db;

    fn clean(options: Options, microphone: &[f32], played: &[f32]) -> Vec<f32> {
        let mut cleaner = Cleaner::new(options).unwrap();
        let blocks = microphone.as_chunks().0.iter().zip(played.as_chunks().0);
        blocks.flat_map(|(microphone, played)| cleaner.process(microphone, played)).collect()
    }

    const ECHO: Options = Options { cancel_echo: true, suppress_noise: false };

    #[test]
    fn without_an_echo_the_sound_is_only_delayed() {
        let near = voice(1, 2);
        assert_eq!(clean(ECHO, &near, &voice(2, 2)), delayed(&near, HOP - GRAIN, 1.0));
    }

    #[test]
    fn echo_is_removed() {
        let played = voice(1, 3);
        let heard = mix(&delayed(&played, 1000, 0.5), &hiss(3, 3e-4));
        assert!(level_db(&clean(ECHO, &heard, &played)[SECOND..]) < -65.0);
    }

    #[test]
    fn the_first_echo_is_silenced_before_its_path_is_known() {
        for (seed, delay, gain) in [(1, 1000, 0.5), (2, 2500, 1.0), (3, 6400, 0.1)] {
            let played = voice(seed, 2);
            let heard = mix(&delayed(&played, delay, gain), &hiss(2, 3e-4));
            let left = clean(ECHO, &heard, &played);
            let audible_ms = 10 * left.chunks(BLOCK).filter(|it| level_db(it) > -50.0).count();
            assert!(audible_ms <= 20, "{audible_ms} ms, of an echo {delay} samples late");
        }
    }

    #[test]
    fn steady_noise_is_lowered_and_a_wild_sample_does_no_lasting_harm() {
        let mut noise = hiss(3, 0.01);
        noise[100..102].copy_from_slice(&[f32::NAN, f32::INFINITY]);
        let options = Options { cancel_echo: true, suppress_noise: true };
        let level = level_db(&clean(options, &noise, &voice(1, 3))[2 * SECOND..]);
        assert!((-50.0..-44.0).contains(&level), "{level}");
    }

    #[test]
    fn gain_raises_a_quiet_voice_and_holds_back_a_loud_one() {
        let raised = |scale: f32| {
            let (mut sound, mut gain) = (delayed(&voice(1, 2), 0, scale), Gain::new());
            sound.as_chunks_mut().0.iter_mut().for_each(|block| gain.apply(block));
            sound
        };
        assert!(level_db(&raised(0.03)) > level_db(&delayed(&voice(1, 2), 0, 0.03)) + 6.0);
        assert!(level_db(&raised(1.0)) < level_db(&raised(0.03)) + 28.0);
    }
}
