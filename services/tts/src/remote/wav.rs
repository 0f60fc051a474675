//! Samples from a body that comes in any pieces: WAV, or else bare PCM.

use antiphon_wyoming::Format;

use super::api::Chunk;

const MAGIC_BYTES: usize = 12;
const MAX_HEADER_BYTES: usize = 64 << 10;
/// A server that streams cannot know the length, and writes zero or a huge number.
const TRUE_LENGTHS: std::ops::Range<usize> = 1..64 << 20;
const INTEGERS: u16 = 1;
const FLOATS: u16 = 3;
const EXTENSIBLE: u16 = 0xFFFE;

/// Each ends a sentence about the server.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum WavError {
    #[error("sent a WAV header with no end")]
    EndlessHeader,
    #[error("sent compressed sound")]
    Compressed,
    #[error("sent a WAV file that is not PCM of 16 bits or more")]
    NotPcm,
}

pub struct Decoder {
    format: Format,
    floats: bool,
    in_header: bool,
    /// Bytes of sound that the header promises and that have not come yet.
    owed: Option<usize>,
    /// The whole file was made first, so what follows its sound is only metadata.
    ends_as_promised: bool,
    buffer: Vec<u8>,
}

impl Decoder {
    /// `format` is that of a body with no header.
    pub fn new(format: Format, ends_as_promised: bool) -> Self {
        let (owed, buffer) = Default::default();
        Self { format, floats: false, in_header: true, owed, ends_as_promised, buffer }
    }

    pub fn push(&mut self, bytes: &[u8]) -> Result<Option<Chunk>, WavError> {
        self.buffer.extend(bytes);
        if self.in_header {
            let Some(length) = self.read_header()? else {
                let fits = self.buffer.len() <= MAX_HEADER_BYTES;
                return if fits { Ok(None) } else { Err(WavError::EndlessHeader) };
            };
            self.buffer.drain(..length);
            self.in_header = false;
        }
        if let Some(owed) = self.owed.filter(|_| self.ends_as_promised) {
            self.buffer.truncate(owed);
        }
        let frame = usize::from(self.format.width) * usize::from(self.format.channels);
        let whole = self.buffer.len() - self.buffer.len() % frame;
        let samples = self.samples(&self.buffer[..whole], frame);
        self.buffer.drain(..whole);
        self.owed = self.owed.map(|owed| owed.saturating_sub(whole));
        Ok((whole > 0).then_some(Chunk(samples, self.format.rate)))
    }

    pub fn is_cut_short(&self) -> bool {
        self.owed.is_some_and(|owed| owed > self.buffer.len())
    }

    fn samples(&self, bytes: &[u8], frame: usize) -> Vec<f32> {
        if !self.floats {
            return self.format.samples(bytes);
        }
        let mix = |frame: &[u8]| {
            let channels = frame.as_chunks().0.iter().map(|&float| f32::from_le_bytes(float));
            let mean = channels.sum::<f32>() / f32::from(self.format.channels);
            if mean.is_nan() { 0.0 } else { mean.clamp(-1.0, 1.0) }
        };
        bytes.chunks(frame).map(mix).collect()
    }

    /// Its length, once all of it is here.
    fn read_header(&mut self) -> Result<Option<usize>, WavError> {
        let bytes = &self.buffer[..];
        match bytes.get(..MAGIC_BYTES) {
            None => return Ok(None),
            Some([b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E']) => {}
            Some(start) if is_compressed(start) => return Err(WavError::Compressed),
            Some(_) => return Ok(Some(0)),
        }
        let half = |at: usize| Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
        let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
        let mut at = MAGIC_BYTES;
        while let Some(size) = word(at + 4).map(|size| size as usize) {
            let (name, body) = (&bytes[at..at + 4], at + 8);
            if name == b"data" {
                self.owed = TRUE_LENGTHS.contains(&size).then_some(size);
                return Ok(Some(body));
            }
            if name == b"fmt " && bytes.len() >= body + size {
                let tag = if half(body) == Some(EXTENSIBLE) { half(body + 24) } else { half(body) };
                let channels = half(body + 2).filter(|channels| (1..=8).contains(channels));
                let (
                    Some(channels),
                    Some(rate),
                    (Some(INTEGERS), Some(bits @ (16 | 24 | 32))) | (Some(FLOATS), Some(bits @ 32)),
                ) = (channels, word(body + 4), (tag, half(body + 14)))
                else {
                    return Err(WavError::NotPcm);
                };
                self.format = Format { rate, width: (bits / 8) as u8, channels: channels as u8 };
                self.floats = tag == Some(FLOATS);
            }
            at = body + size.next_multiple_of(2);
        }
        Ok(None)
    }
}

fn is_compressed(start: &[u8]) -> bool {
    let named = [&b"ID3"[..], b"OggS", b"fLaC"].iter().any(|magic| start.starts_with(magic));
    // A bare frame of MP3 or AAC.
    let framed = matches!(start, [0xFF, 0xFB | 0xF3 | 0xF1, ..]);
    named || framed || &start[4..8] == b"ftyp"
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use hound::{SampleFormat, WavSpec, WavWriter};

    use super::*;

    fn wav(channels: u16, bits_per_sample: u16, sample_format: SampleFormat) -> Vec<u8> {
        let spec = WavSpec { channels, sample_rate: 44_100, bits_per_sample, sample_format };
        let mut file = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut file, spec).unwrap();
        for _ in 0..channels * 50 {
            match sample_format {
                SampleFormat::Float => writer.write_sample(0.25_f32).unwrap(),
                SampleFormat::Int => writer.write_sample(1_i32 << (bits_per_sample - 3)).unwrap(),
            }
        }
        writer.finalize().unwrap();
        file.into_inner()
    }

    fn decode(body: &[u8], step: usize) -> Result<(Vec<f32>, u32, bool), WavError> {
        let (mut decoder, mut all) = (Decoder::new(Format::mono(8000), true), (Vec::new(), 0));
        for bytes in body.chunks(step) {
            if let Some(Chunk(samples, rate)) = decoder.push(bytes)? {
                all = ([all.0, samples].concat(), rate);
            }
        }
        Ok((all.0, all.1, decoder.is_cut_short()))
    }

    #[test]
    fn every_layout_gives_the_same_sound_however_it_is_cut() {
        let mut endless = wav(1, 16, SampleFormat::Int);
        endless[40..44].fill(0xFF);
        let tagged = [&wav(1, 16, SampleFormat::Int)[..], b"LIST\x04\0\0\0INFO"].concat();
        let wide = [wav(2, 24, SampleFormat::Int), wav(2, 32, SampleFormat::Float)];
        for step in [1, 7, 9999] {
            for body in wide.iter().chain([&endless, &tagged]) {
                assert_eq!(decode(body, step), Ok((vec![0.25; 50], 44_100, false)));
            }
            assert_eq!(decode(&endless[44..], step), Ok((vec![0.25; 50], 8000, false)));
        }
    }

    #[test]
    fn what_is_cut_short_or_is_not_pcm_is_noticed() {
        assert!(decode(&wav(1, 16, SampleFormat::Int)[..100], 7).unwrap().2);
        assert!(
            decode(&wav(1, 8, SampleFormat::Int), 7).unwrap_err().to_string().contains("16 bits")
        );
        assert!(
            decode(b"ID3\x04 and then an MP3", 7).unwrap_err().to_string().contains("compressed")
        );
    }
}
