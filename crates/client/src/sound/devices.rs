//! Finding and opening sound devices. Their callbacks only move samples through lock-free queues.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::{Duration, Instant},
};

use antiphon_media::Recording;
use anyhow::{Result, anyhow, bail};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize, SupportedStreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use serde::Serialize;

use super::queues::{Marked, Queues};

/// How often to call [`Sound::poll`](super::Sound::poll).
pub const POLL: Duration = Duration::from_millis(5);
/// A device that moves no samples for this long has gone.
pub const STALL_LIMIT: Duration = Duration::from_secs(5);
/// Periods of 20 ms: an interruption waits for two of them.
const PERIODS_PER_SECOND: u32 = 50;
const FIX: &str = "`antiphon talk --list-devices` shows the choices for --input and --output";

#[derive(clap::Args)]
pub struct DeviceChoice {
    /// The microphone: an id from `talk --list-devices`, or part of its name
    #[arg(long, value_name = "DEVICE")]
    input: Option<String>,
    /// The loudspeaker: an id from `talk --list-devices`, or part of its name
    #[arg(long, value_name = "DEVICE")]
    output: Option<String>,
}

#[derive(Serialize)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub input: bool,
    pub output: bool,
}

pub struct Devices {
    pub queues: Arc<Queues>,
    pub input_rate: u32,
    pub output_rate: u32,
    pub description: String,
    _streams: [Stream; 2],
}

/// Calls a function that is generic over a device's sample type.
macro_rules! with_sample_type {
    ($format:expr, $function:ident $arguments:tt) => {
        match $format {
            SampleFormat::U8 => $function::<u8> $arguments,
            SampleFormat::I8 => $function::<i8> $arguments,
            SampleFormat::U16 => $function::<u16> $arguments,
            SampleFormat::I16 => $function::<i16> $arguments,
            SampleFormat::I24 => $function::<cpal::I24> $arguments,
            SampleFormat::I32 => $function::<i32> $arguments,
            SampleFormat::F32 => $function::<f32> $arguments,
            SampleFormat::F64 => $function::<f64> $arguments,
            _ => Err(cpal::Error::new(ErrorKind::UnsupportedConfig)),
        }
    };
}

impl Devices {
    pub fn open(choice: &DeviceChoice) -> Result<Self> {
        silence_alsa();
        let host = cpal::default_host();
        let input = match &choice.input {
            Some(wanted) => find(host.input_devices()?, wanted),
            None => host.default_input_device(),
        };
        let output = match &choice.output {
            Some(wanted) => find(host.output_devices()?, wanted),
            None => host.default_output_device(),
        };
        let named = |wanted: &Option<String>| wanted.clone().unwrap_or_else(|| "default".into());
        let Some(input) = input else {
            bail!("no microphone is {:?}; {FIX}", named(&choice.input))
        };
        let Some(output) = output else {
            bail!("no loudspeaker is {:?}; {FIX}", named(&choice.output))
        };
        let refused = |role: &str, device: &Device, error: cpal::Error| {
            let cause = error.to_string();
            anyhow!(
                "cannot open the {role} {:?} ({}); {FIX}",
                id(device),
                cause.trim_end_matches('.')
            )
        };
        let no_input = |error| refused("microphone", &input, error);
        let no_output = |error| refused("loudspeaker", &output, error);

        let heard = input.default_input_config().map_err(no_input)?;
        let played = output.default_output_config().map_err(no_output)?;
        let (input_rate, output_rate) = (heard.sample_rate(), played.sample_rate());
        let queues = Arc::new(Queues::new(input_rate, output_rate));
        let loudspeaker =
            with_sample_type!(played.sample_format(), play(&output, &played, &queues));
        let microphone = with_sample_type!(heard.sample_format(), record(&input, &heard, &queues));
        let _streams = [microphone.map_err(no_input)?, loudspeaker.map_err(no_output)?];
        let description = format!(
            "microphone {} at {input_rate} Hz and loudspeaker {} at {output_rate} Hz",
            id(&input),
            id(&output)
        );
        Ok(Self { queues, input_rate, output_rate, description, _streams })
    }
}

/// Blocks while it plays. It needs no microphone.
pub fn play_once(wanted: Option<&str>, sound: &Recording) -> Result<()> {
    silence_alsa();
    let (host, fix) =
        (cpal::default_host(), "choose one with --output, or write a file with --out");
    let device = match wanted {
        Some(wanted) => find(host.output_devices()?, wanted),
        None => host.default_output_device(),
    };
    let name = wanted.unwrap_or("default");
    let device = device.ok_or_else(|| anyhow!("no loudspeaker is {name:?}; {fix}"))?;
    let refused = |error| anyhow!("cannot open the loudspeaker {name:?} ({error}); {fix}");
    let config = device.default_output_config().map_err(refused)?;
    let rate = config.sample_rate();
    // A device may swallow its first sounds, and drops its last when it is closed.
    let margin = vec![0.0; rate as usize / 2];
    let samples = antiphon_audio::resample(&sound.samples, sound.sample_rate, rate)?;
    let queues = Arc::new(Queues::new(rate, rate));
    let stream = with_sample_type!(config.sample_format(), play(&device, &config, &queues));
    let _stream = stream.map_err(refused)?;
    for second in [&margin[..], &samples, &margin].concat().chunks(rate as usize) {
        queues.push(
            &queues.to_play,
            second.iter().map(|&sample| Marked { sample, reply: 0 }),
            rate,
        );
        let queued = Instant::now();
        while queues.to_play.len() > margin.len() / 4 {
            if queued.elapsed() > STALL_LIMIT {
                bail!("the loudspeaker {name:?} has stopped; {fix}");
            }
            std::thread::sleep(POLL);
        }
    }
    Ok(())
}

pub fn list() -> Result<Vec<Listing>> {
    silence_alsa();
    let describe = |device: Device| Listing {
        id: id(&device),
        name: device.to_string(),
        input: device.supports_input(),
        output: device.supports_output(),
    };
    Ok(cpal::default_host().devices()?.map(describe).collect())
}

fn id(device: &Device) -> String {
    device.id().map_or_else(|_| device.to_string(), |id| id.id().into())
}

fn find(devices: impl Iterator<Item = Device>, wanted: &str) -> Option<Device> {
    let (devices, part): (Vec<_>, _) = (devices.collect(), wanted.trim().to_lowercase());
    let by_id = devices.iter().find(|device| id(device) == wanted.trim());
    let by_name =
        || devices.iter().find(|device| device.to_string().to_lowercase().contains(&part));
    by_id.or_else(by_name).cloned()
}

/// ALSA prints a page of its own for each device that it fails to open.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

fn stream_config(supported: &SupportedStreamConfig) -> StreamConfig {
    let period = supported.sample_rate() / PERIODS_PER_SECOND;
    let buffer_size = match *supported.buffer_size() {
        SupportedBufferSize::Range { min, max } => BufferSize::Fixed(period.max(min).min(max)),
        SupportedBufferSize::Unknown => BufferSize::Default,
    };
    StreamConfig { buffer_size, ..supported.config() }
}

fn record<T: SizedSample>(
    device: &Device,
    supported: &SupportedStreamConfig,
    queues: &Arc<Queues>,
) -> Result<Stream, cpal::Error>
where
    f32: FromSample<T>,
{
    let (channels, rate) = (usize::from(supported.channels()), supported.sample_rate());
    let (queues, errors) = (queues.clone(), queues.clone());
    let callback = move |frames: &[T], _: &cpal::InputCallbackInfo| {
        let mono = frames.chunks_exact(channels).map(|frame| {
            frame.iter().map(|sample| sample.to_sample::<f32>()).sum::<f32>() / channels as f32
        });
        queues.push(&queues.recorded, mono, rate);
    };
    let on_error = move |error| errors.note(error);
    let stream = device.build_input_stream(stream_config(supported), callback, on_error, None)?;
    stream.play().map(|()| stream)
}

fn play<T: SizedSample + FromSample<f32>>(
    device: &Device,
    supported: &SupportedStreamConfig,
    queues: &Arc<Queues>,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(supported.channels());
    let (queues, errors) = (queues.clone(), queues.clone());
    let callback = move |frames: &mut [T], info: &cpal::OutputCallbackInfo| {
        let delay = info.timestamp().playback.saturating_duration_since(info.timestamp().callback);
        queues.output_delay_us.store(delay.as_micros().min(2_000_000) as u32, Relaxed);
        for frame in frames.chunks_exact_mut(channels) {
            frame.fill(T::from_sample(queues.next_to_play()));
        }
    };
    let on_error = move |error| errors.note(error);
    let stream = device.build_output_stream(stream_config(supported), callback, on_error, None)?;
    stream.play().map(|()| stream)
}
