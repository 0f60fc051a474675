//! The events that carry sound.

use serde::Deserialize;
use serde_json::json;

use crate::Event;

/// Of signed little-endian PCM.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Format {
    pub rate: u32,
    /// Of one sample, in bytes.
    pub width: u8,
    pub channels: u8,
}

impl Format {
    /// One channel of 16 bits.
    pub const fn mono(rate: u32) -> Self {
        Self { rate, width: 2, channels: 1 }
    }

    /// That of an `audio-start` or an `audio-chunk`, if it names a usable one.
    pub fn of(event: &Event) -> Option<Self> {
        let usable = |format: &Self| {
            format.rate > 0 && (1..=4).contains(&format.width) && format.channels > 0
        };
        Self::deserialize(&event.data).ok().filter(usable)
    }

    pub fn start(self) -> Event {
        let Self { rate, width, channels } = self;
        Event::new("audio-start", json!({ "rate": rate, "width": width, "channels": channels }))
    }

    pub fn chunk(self, pcm: &[u8]) -> Event {
        Event { kind: "audio-chunk".into(), payload: pcm.into(), ..self.start() }
    }

    pub fn stop() -> Event {
        Event::new("audio-stop", json!({}))
    }

    /// A chunk's payload as one channel, from -1 to 1.
    pub fn samples(self, pcm: &[u8]) -> Vec<f32> {
        let (width, channels) = (usize::from(self.width), usize::from(self.channels));
        let level = |sample: &[u8]| {
            let mut wide = [0; 4];
            wide[4 - width..].copy_from_slice(sample);
            i32::from_le_bytes(wide) as f32 / -(i32::MIN as f32)
        };
        let mix = |frame: &[u8]| frame.chunks(width).map(level).sum::<f32>() / channels as f32;
        pcm.chunks_exact(width * channels).map(mix).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_width_and_channels_become_one_channel() {
        let stereo = Format { rate: 8000, width: 3, channels: 2 };
        let chunk = stereo.chunk(&[0, 0, 0x40, 0, 0, 0, 9]);
        assert_eq!(Format::of(&chunk).unwrap().samples(&chunk.payload), [0.25]);
        assert_eq!(Format::mono(8000).samples(&[0, 0x80]), [-1.0]);
        assert_eq!(Format::of(&Format { width: 0, ..stereo }.start()), None);
    }
}
