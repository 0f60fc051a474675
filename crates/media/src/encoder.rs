//! Compressing one channel of sound as it arrives, through FFmpeg.

use std::{
    io::{self, Write},
    ops::Range,
    sync::mpsc,
};

use antiphon_audio::pcm;
use ffmpeg_next::{
    self as ffmpeg, ChannelLayout, Dictionary, Packet, Rational, codec, encoder,
    format::{self, Sample, context::StreamIo, sample::Type},
    frame,
};

use crate::error::NoFfmpeg;

const BITS_PER_SECOND: usize = 64_000;
/// Where a FLAC file has the low 32 bits of its count of samples.
const FLAC_LENGTH: Range<usize> = 22..26;

/// deploy/image/ffmpeg.sh lists the same encoders and containers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Codec {
    Mp3,
    /// In Ogg.
    Opus,
    /// In ADTS.
    Aac,
    Flac,
}

#[derive(Debug, thiserror::Error)]
pub enum EncodeError {
    #[error("this FFmpeg cannot write that format ({0}); ask for wav, or install a full FFmpeg")]
    Format(#[from] ffmpeg::Error),
    #[error(transparent)]
    NoFfmpeg(#[from] NoFfmpeg),
}

pub struct Encoder {
    encoder: encoder::audio::Encoder,
    container: format::context::Output,
    written: mpsc::Receiver<Vec<u8>>,
    /// Less than a frame.
    waiting: Vec<f32>,
    position: i64,
}

struct Sink(mpsc::Sender<Vec<u8>>);

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = self.0.send(bytes.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Encoder {
    /// Every codec takes rates of 8, 16, 24 and 48 kHz.
    pub fn new(codec: Codec, rate: u32) -> Result<Self, EncodeError> {
        crate::load_ffmpeg()?;
        let (name, container, sample) = match codec {
            Codec::Mp3 => ("libmp3lame", "mp3", Sample::F32(Type::Planar)),
            Codec::Opus => ("libopus", "ogg", Sample::F32(Type::Packed)),
            Codec::Aac => ("aac", "adts", Sample::F32(Type::Planar)),
            Codec::Flac => ("flac", "flac", Sample::I16(Type::Packed)),
        };
        let found = encoder::find_by_name(name).ok_or(ffmpeg::Error::EncoderNotFound)?;
        let mut settings = codec::Context::new_with_codec(found).encoder().audio()?;
        settings.set_rate(rate as i32);
        settings.set_time_base(Rational(1, rate as i32));
        settings.set_format(sample);
        settings.set_channel_layout(ChannelLayout::MONO);
        settings.set_bit_rate(BITS_PER_SECOND);
        let encoder = settings.open_as(found)?;

        let (sink, written) = mpsc::channel();
        let sink = StreamIo::from_write(Sink(sink))?;
        let mut container = format::output_to_stream(sink, None, Some(container))?;
        container.add_stream(found)?.set_parameters(&encoder);
        let mut options = Dictionary::new();
        // Without these, sound would wait for a full buffer, or for a second's Ogg page.
        options.set("flush_packets", "1");
        options.set("page_duration", "60000");
        options.set("id3v2_version", "0");
        options.set("metadata_header_padding", "0");
        container.write_header_with(options)?;
        Ok(Self { encoder, container, written, waiting: Vec::new(), position: 0 })
    }

    /// The next bytes of the file, which may be none yet.
    pub fn push(&mut self, samples: &[f32]) -> Result<Vec<u8>, EncodeError> {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.extend_from_slice(samples);
        let mut frames = waiting.chunks_exact(self.encoder.frame_size() as usize);
        frames.try_for_each(|frame| self.encode(frame))?;
        self.waiting = frames.remainder().into();
        Ok(self.written.try_iter().flatten().collect())
    }

    /// The rest of the file. Nothing can be pushed after it.
    pub fn finish(&mut self) -> Result<Vec<u8>, EncodeError> {
        let mut rest = std::mem::take(&mut self.waiting);
        // A file with no sound at all is one that players refuse.
        if self.position == 0 {
            rest.resize(self.encoder.frame_size() as usize, 0.0);
        }
        if !rest.is_empty() {
            self.encode(&rest)?;
        }
        self.encoder.send_eof()?;
        self.write_packets()?;
        self.container.write_trailer()?;
        Ok(self.written.try_iter().flatten().collect())
    }

    fn encode(&mut self, samples: &[f32]) -> Result<(), ffmpeg::Error> {
        let format = self.encoder.format();
        let mut frame = frame::Audio::new(format, samples.len(), ChannelLayout::MONO);
        frame.set_rate(self.encoder.rate());
        frame.set_pts(Some(self.position));
        self.position += samples.len() as i64;
        match format {
            Sample::I16(_) => {
                let quantized = samples.iter().map(|&sample| pcm::quantize(sample));
                frame.plane_mut::<i16>(0).copy_from_slice(&Vec::from_iter(quantized));
            }
            _ => frame.plane_mut::<f32>(0).copy_from_slice(samples),
        }
        self.encoder.send_frame(&frame)?;
        self.write_packets()
    }

    fn write_packets(&mut self) -> Result<(), ffmpeg::Error> {
        let stream = self.container.stream(0).ok_or(ffmpeg::Error::StreamNotFound)?;
        let (ours, theirs) = (Rational(1, self.encoder.rate() as i32), stream.time_base());
        let mut packet = Packet::empty();
        while self.encoder.receive_packet(&mut packet).is_ok() {
            // FLAC ends with an empty one, whose totals a stream cannot go back to write.
            if packet.size() > 0 {
                packet.rescale_ts(ours, theirs);
                packet.write(&mut self.container)?;
            }
        }
        Ok(())
    }
}

/// A whole file, which unlike a stream's says how long it is.
pub fn encode_flac(samples: &[f32], rate: u32) -> Result<Vec<u8>, EncodeError> {
    let mut encoder = Encoder::new(Codec::Flac, rate)?;
    let mut file = [encoder.push(samples)?, encoder.finish()?].concat();
    file[FLAC_LENGTH].copy_from_slice(&(encoder.position as u32).to_be_bytes());
    Ok(file)
}
