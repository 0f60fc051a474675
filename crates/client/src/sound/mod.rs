//! This machine's microphone and loudspeaker, with the loudspeaker's echo cancelled.
//!
//! Both stay open for the whole run: the canceller needs an unbroken reference, and some devices
//! swallow their first second.

mod devices;
mod playback;
mod queues;
mod reference;

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use antiphon_audio::{
    HEARING_RATE, Resampler,
    cleaner::{BLOCK, Cleaner, Options},
};
use anyhow::{Context, Result, bail};
use tokio::time::Instant;

pub use self::devices::{DeviceChoice, POLL, list, play_once};
use self::{
    devices::{Devices, STALL_LIMIT},
    playback::Playback,
    reference::Reference,
};

pub struct Sound {
    pub playback: Playback,
    devices: Devices,
    microphone: Resampler,
    loudspeaker: Resampler,
    /// Less than a block, left over from the last poll.
    unpaired: Vec<f32>,
    reference: Reference,
    canceller: Option<Cleaner>,
    opened: Instant,
    last_input: Option<Instant>,
    last_output: Option<Instant>,
}

/// The microphone before and after echo cancelling, at [`HEARING_RATE`].
#[derive(Default)]
pub struct MicrophoneAudio {
    pub raw: Vec<f32>,
    pub clean: Vec<f32>,
}

/// Noise suppression is left to capture, which applies it to every client.
pub fn echo_canceller() -> Result<Cleaner> {
    let cleaner = Cleaner::new(Options { cancel_echo: true, suppress_noise: false });
    cleaner.context("echo cancelling is needed unless you pass --half-duplex")
}

impl Sound {
    pub fn open(choice: &DeviceChoice, cancel_echo: bool, lead_in: Duration) -> Result<Self> {
        let canceller = cancel_echo.then(echo_canceller).transpose()?;
        let devices = Devices::open(choice)?;
        Ok(Self {
            playback: Playback::new(devices.queues.clone(), devices.output_rate, lead_in)?,
            microphone: Resampler::new(devices.input_rate, HEARING_RATE)?,
            loudspeaker: Resampler::new(devices.output_rate, HEARING_RATE)?,
            devices,
            unpaired: Vec::new(),
            reference: Reference::default(),
            canceller,
            opened: Instant::now(),
            last_input: None,
            last_output: None,
        })
    }

    pub fn description(&self) -> &str {
        &self.devices.description
    }

    /// Whether both devices have begun to move samples.
    pub fn is_running(&self) -> bool {
        self.last_input.is_some() && self.last_output.is_some()
    }

    /// Sound that was lost because a queue was full.
    pub fn dropped_ms(&self) -> u64 {
        self.devices.queues.dropped_us.load(Relaxed) / 1000
    }

    /// The devices' own underruns and overruns.
    pub fn glitches(&self) -> u32 {
        self.devices.queues.glitches.load(Relaxed)
    }

    /// Takes what the microphone has heard since the last call.
    pub fn poll(&mut self) -> Result<MicrophoneAudio> {
        // The microphone goes first, so that the reference for any echo in it is in hand.
        let recorded: Vec<f32> = queues::drain(&self.devices.queues.recorded).collect();
        let played = self.playback.take_played();
        let was_running = self.is_running();
        self.watch(!recorded.is_empty(), !played.is_empty())?;
        self.unpaired.extend(self.microphone.push(&recorded));
        self.reference.extend(self.loudspeaker.push(&played));
        if !was_running {
            self.reference.keep_last(self.unpaired.len());
        }

        let raw: Vec<f32> = self.unpaired.drain(..self.unpaired.len() / BLOCK * BLOCK).collect();
        let clean = |block: &[f32; BLOCK]| {
            let played = self.reference.next_block();
            self.canceller.as_mut().map_or(*block, |canceller| canceller.process(block, &played))
        };
        Ok(MicrophoneAudio { clean: raw.as_chunks().0.iter().flat_map(clean).collect(), raw })
    }

    fn watch(&mut self, input_moved: bool, output_moved: bool) -> Result<()> {
        for (role, last, moved) in [
            ("microphone", &mut self.last_input, input_moved),
            ("loudspeaker", &mut self.last_output, output_moved),
        ] {
            if moved {
                *last = Some(Instant::now());
            } else if last.unwrap_or(self.opened).elapsed() > STALL_LIMIT {
                let error = self.devices.queues.last_error.pop();
                let cause = error.map(|error| format!(" ({error})")).unwrap_or_default();
                bail!("the {role} has stopped{cause}; plug it in again, or choose another device");
            }
        }
        Ok(())
    }
}
