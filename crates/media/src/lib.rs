//! Reading audio files as people have them, and writing the usual formats.

mod downmix;
mod encoder;
mod error;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[allow(unsafe_code)]
mod on_demand;
mod rifx;
#[cfg(test)]
mod tests;
mod track;

use std::{
    fs::File,
    io::{Cursor, Read},
    path::Path,
    sync::{Arc, LazyLock},
};

use antiphon_audio::{Resampler, pcm};
use ffmpeg_next::log;

use crate::{
    downmix::Downmix,
    track::{Source, Track},
};
pub use crate::{
    encoder::{Codec, EncodeError, Encoder, encode_flac},
    error::{MAX_MINUTES, MediaError, NoFfmpeg},
};

/// Faster recordings are resampled to this, which bounds memory and keeps all of speech.
pub const MAX_RATE: u32 = 24_000;
/// For a pipe or a big-endian WAV file, which are read whole.
const MAX_BUFFERED_BYTES: u64 = 512 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// Mono, from -1 to 1.
    pub samples: Vec<f32>,
    pub sample_rate: u32,
}

/// Blocks the first time. Whatever decodes or compresses calls it itself.
pub fn load_ffmpeg() -> Result<(), NoFfmpeg> {
    static LOADED: LazyLock<Result<(), NoFfmpeg>> = LazyLock::new(|| {
        #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
        on_demand::load()?;
        log::set_level(log::Level::Quiet);
        Ok(())
    });
    LOADED.clone()
}

/// Blocks while it decodes. The format is found from the content, never from the name. A file
/// that was cut short gives the audio that it has.
pub fn decode_file(path: &Path) -> Result<Recording, MediaError> {
    let file = File::open(path)?;
    if file.metadata()?.is_file() {
        decode(Arc::new(file))
    } else {
        decode(in_memory(read_whole(file)?))
    }
}

/// As [`decode_file`].
pub fn decode_bytes(bytes: &[u8]) -> Result<Recording, MediaError> {
    decode(in_memory(bytes))
}

/// Mono, 16 bits.
pub fn encode_wav(samples: &[f32], sample_rate: u32) -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
    let mut wav = Cursor::new(Vec::with_capacity(44 + samples.len() * 2));
    let written = hound::WavWriter::new(&mut wav, spec).and_then(|mut writer| {
        samples.iter().try_for_each(|&sample| writer.write_sample(pcm::quantize(sample)))?;
        writer.finalize()
    });
    written.expect("writing to memory cannot fail");
    wav.into_inner()
}

/// The header of such a file whose length is not known yet.
pub fn endless_wav(sample_rate: u32) -> Vec<u8> {
    let mut header = encode_wav(&[], sample_rate);
    for length in [4, header.len() - 4] {
        header[length..][..4].fill(0xFF);
    }
    header
}

fn in_memory(bytes: impl Into<Arc<[u8]>>) -> impl Source {
    Cursor::new(bytes.into())
}

fn read_whole(reader: impl Read) -> Result<Vec<u8>, MediaError> {
    let mut bytes = Vec::new();
    if reader.take(MAX_BUFFERED_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BUFFERED_BYTES {
        return Err(MediaError::TooBig);
    }
    Ok(bytes)
}

fn decode(mut source: impl Source) -> Result<Recording, MediaError> {
    load_ffmpeg()?;
    let mut magic = Vec::new();
    source.by_ref().take(4).read_to_end(&mut magic)?;
    match &magic[..] {
        b"" => Err(MediaError::Empty),
        b"RIFX" => {
            source.rewind()?;
            let riff = rifx::to_riff(&read_whole(source)?).ok_or(MediaError::NotAudio)?;
            decode_track(in_memory(riff))
        }
        // This is what an Ogg or WebM recorder leaves when it is stopped at once.
        b"OggS" | b"\x1A\x45\xDF\xA3" if track::is_header_only(source.clone()) => {
            Ok(Recording { samples: Vec::new(), sample_rate: MAX_RATE })
        }
        _ => decode_track(source),
    }
}

/// Reads the source up to three times, so that memory holds nothing but the result.
fn decode_track(source: impl Source) -> Result<Recording, MediaError> {
    let track = Track::open(source.clone())?;
    let is_mono = track.channels() == 1;
    track.check_length()?;

    let mut downmix = Downmix::default();
    if !is_mono {
        Track::open(source.clone())?.decode(|channels, _| {
            downmix.study(channels);
            Ok(())
        })?;
    }

    let track = Track::open(source)?;
    let sample_rate = match track.rate() {
        0 => MAX_RATE,
        rate => rate.min(MAX_RATE),
    };
    let mut resampler = Resampler::new(sample_rate, sample_rate)?;
    let mut samples = Vec::new();
    track.decode(|channels, rate| {
        // The rate can change where two files were joined.
        if rate != resampler.input_rate() {
            samples.extend(resampler.finish());
            resampler = Resampler::new(rate, sample_rate)?;
        }
        samples.extend(resampler.push(&downmix.mix(channels)));
        Ok(())
    })?;
    samples.extend(resampler.finish());
    samples.iter_mut().for_each(|sample| *sample = sample.clamp(-1.0, 1.0));
    Ok(Recording { samples, sample_rate })
}
