//! One pass over a file's audio track, through FFmpeg, which the caller has loaded.

use std::io::{Read, Seek};

use ffmpeg_next::{
    self as ffmpeg, Dictionary, Packet, codec, decoder,
    format::{self, Sample, context::StreamIo, stream::Disposition},
    frame, media,
};

use crate::error::{MAX_MINUTES, MediaError};

/// Containers that hold their own audio. Playlists and scripts, which name other files, are not.
const FORMATS: &str = "wav,w64,aiff,caf,au,nistsphere,voc,flac,wv,ape,mp3,aac,ac3,eac3,amr,ogg,\
                       mov,matroska,asf,avi,flv,mpegts";
/// The extra second allows for an encoder's padding.
const MAX_SECONDS: f64 = MAX_MINUTES as f64 * 60.0 + 1.0;
/// Over all channels. The longest recording in stereo at 192 kHz has 0.7 billion.
const MAX_SAMPLES: usize = 1_000_000_000;
/// Unreadable packets in a row, after which the rest of the file is given up.
const MAX_FAULTS_IN_A_ROW: u32 = 1_000;

pub(crate) trait Source: Read + Seek + Clone + Send + 'static {}

impl<T: Read + Seek + Clone + Send + 'static> Source for T {}

pub(crate) struct Track {
    input: format::context::Input,
    index: usize,
    seconds_per_tick: f64,
    decoder: decoder::Audio,
}

impl Track {
    pub fn open(source: impl Source) -> Result<Self, MediaError> {
        let input = open_container(source).map_err(|_| MediaError::NotAudio)?;
        let stream = input
            .streams()
            .filter(|stream| stream.parameters().medium() == media::Type::Audio)
            .min_by_key(|stream| !stream.disposition().contains(Disposition::DEFAULT))
            .ok_or(MediaError::NoTrack)?;
        let decoder = codec::Context::from_parameters(stream.parameters())
            .and_then(|context| {
                let mut decoder = context.decoder();
                decoder.set_packet_time_base(stream.time_base());
                decoder.audio()
            })
            .map_err(|_| MediaError::Encoding(stream.parameters().id().name()))?;
        let (index, seconds_per_tick) = (stream.index(), stream.time_base().into());
        Ok(Self { input, index, seconds_per_tick, decoder })
    }

    pub fn channels(&self) -> u16 {
        self.decoder.channels()
    }

    pub fn rate(&self) -> u32 {
        self.decoder.rate()
    }

    /// Refuses a long recording without decoding it. A header's duration may be absent or wrong.
    pub fn check_length(mut self) -> Result<(), MediaError> {
        let mut seconds = 0.0;
        while let Some(packet) = self.next_packet() {
            // One packet's can be absurd too. Counting too little is safe: decoding counts again.
            seconds += (packet.duration() as f64 * self.seconds_per_tick).clamp(0.0, 0.5);
            if seconds > MAX_SECONDS {
                return Err(MediaError::TooLong);
            }
        }
        Ok(())
    }

    /// Gives `each` every frame's channels and sample rate. Damaged packets are skipped.
    pub fn decode(
        mut self,
        mut each: impl FnMut(&[Vec<f32>], u32) -> Result<(), MediaError>,
    ) -> Result<(), MediaError> {
        let (mut frames, mut faults, mut seconds, mut samples) = (0u64, 0u64, 0.0, 0);
        let mut frame = frame::Audio::empty();
        loop {
            let packet = self.next_packet();
            let sent = match &packet {
                Some(packet) => self.decoder.send_packet(packet),
                None => self.decoder.send_eof(),
            };
            faults += u64::from(sent.is_err());
            while self.decoder.receive_frame(&mut frame).is_ok() {
                frames += 1;
                seconds += frame.samples() as f64 / f64::from(frame.rate().max(1));
                samples += frame.samples() * usize::from(frame.channels());
                if seconds > MAX_SECONDS {
                    return Err(MediaError::TooLong);
                } else if samples > MAX_SAMPLES {
                    return Err(MediaError::TooBig);
                } else if frame.samples() > 0 {
                    each(&channels_of(&frame), frame.rate())?;
                }
            }
            if packet.is_none() {
                // Other data can look like MP3 for a frame or two, but does not go on decoding.
                return if faults > frames { Err(MediaError::NotAudio) } else { Ok(()) };
            }
        }
    }

    fn next_packet(&mut self) -> Option<Packet> {
        let mut faults = 0;
        while faults < MAX_FAULTS_IN_A_ROW {
            let mut packet = Packet::empty();
            match packet.read(&mut self.input) {
                Ok(()) if packet.stream() == self.index && packet.size() > 0 => {
                    return Some(packet);
                }
                Ok(()) => {}
                Err(ffmpeg::Error::Eof) => break,
                Err(_) => faults += 1,
            }
        }
        None
    }
}

/// Whether the container is recognised, but ends before its audio begins.
pub(crate) fn is_header_only(source: impl Source) -> bool {
    matches!(open_container(source), Err(ffmpeg::Error::Eof))
}

fn open_container(mut source: impl Source) -> Result<format::context::Input, ffmpeg::Error> {
    source.rewind().map_err(|_| ffmpeg::Error::External)?;
    let mut options = Dictionary::new();
    options.set("format_whitelist", FORMATS);
    options.set("protocol_whitelist", "none");
    format::input_from_stream(StreamIo::from_read_seek(source)?, None, Some(options))
}

fn channels_of(frame: &frame::Audio) -> Vec<Vec<f32>> {
    // A float file can hold anything, and one NaN would spread through every filter.
    let tame = |sample: f32| if sample.is_finite() { sample.clamp(-16.0, 16.0) } else { 0.0 };
    match frame.format() {
        Sample::None => Vec::new(),
        Sample::U8(_) => split(frame, |[byte]| f32::from(byte) / 128.0 - 1.0),
        Sample::I16(_) => split(frame, |x| f32::from(i16::from_ne_bytes(x)) / 32_768.0),
        Sample::I32(_) => split(frame, |x| i32::from_ne_bytes(x) as f32 / i32::MAX as f32),
        Sample::I64(_) => split(frame, |x| i64::from_ne_bytes(x) as f32 / i64::MAX as f32),
        Sample::F32(_) => split(frame, |x| tame(f32::from_ne_bytes(x))),
        Sample::F64(_) => split(frame, |x| tame(f64::from_ne_bytes(x) as f32)),
    }
}

fn split<const WIDTH: usize>(
    frame: &frame::Audio,
    convert: impl Fn([u8; WIDTH]) -> f32,
) -> Vec<Vec<f32>> {
    let count = usize::from(frame.channels());
    let channel = |index| {
        let (plane, first, step) =
            if frame.is_planar() { (index, 0, 1) } else { (0, index, count) };
        let (samples, _) = frame.data(plane).as_chunks();
        (0..frame.samples()).map(|at| convert(samples[first + at * step])).collect()
    };
    (0..count).map(channel).collect()
}
