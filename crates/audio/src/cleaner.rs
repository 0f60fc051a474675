//! WebRTC's echo cancelling, noise suppression and gain control, at 16 kHz.

use sonora::config::{AdaptiveDigital, EchoCanceller, GainController2, NoiseSuppression};
use sonora::{AudioProcessing, Config, StreamConfig};

use crate::HEARING_RATE;

/// Samples in the 10 ms that WebRTC takes at a time.
pub const BLOCK: usize = 160;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    pub cancel_echo: bool,
    pub suppress_noise: bool,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "WebRTC audio processing cannot start ({0}); turn echo cancelling and noise suppression off"
)]
pub struct CleanerError(sonora::Error);

pub struct Cleaner(AudioProcessing);

impl Cleaner {
    pub fn new(options: Options) -> Result<Self, CleanerError> {
        let mut webrtc = webrtc(Config {
            echo_canceller: options.cancel_echo.then(EchoCanceller::default),
            noise_suppression: options.suppress_noise.then(NoiseSuppression::default),
            ..Config::default()
        });
        webrtc
            .process_capture_f32(&[&[0.0; BLOCK]], &mut [&mut [0.0; BLOCK]])
            .map_err(CleanerError)?;
        Ok(Self(webrtc))
    }

    pub fn process(&mut self, microphone: &[f32; BLOCK], played: &[f32; BLOCK]) -> [f32; BLOCK] {
        let mut clean = [0.0; BLOCK];
        let _ = self.0.process_render_f32(&[played], &mut [&mut clean]);
        let _ = self.0.process_capture_f32(&[microphone], &mut [&mut clean]);
        clean
    }
}

pub struct Gain(AudioProcessing);

impl Gain {
    pub fn new() -> Self {
        Self(webrtc(Config {
            gain_controller2: Some(GainController2 {
                adaptive_digital: Some(AdaptiveDigital::default()),
                ..GainController2::default()
            }),
            ..Config::default()
        }))
    }

    pub fn apply(&mut self, block: &mut [f32; BLOCK]) {
        let input = *block;
        let _ = self.0.process_capture_f32(&[&input], &mut [block]);
    }
}

impl Default for Gain {
    fn default() -> Self {
        Self::new()
    }
}

fn webrtc(config: Config) -> AudioProcessing {
    let mono = StreamConfig::new(HEARING_RATE, 1);
    AudioProcessing::builder().config(config).capture_config(mono).render_config(mono).build()
}
