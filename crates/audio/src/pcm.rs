//! Signed 16-bit little-endian samples, as they cross every wire.

use bytes::Bytes;

const FULL_SCALE: f32 = 32_768.0;

pub fn decode(pcm: &[u8]) -> Vec<f32> {
    let (pairs, _) = pcm.as_chunks();
    pairs.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / FULL_SCALE).collect()
}

pub fn encode(samples: &[f32]) -> Bytes {
    samples.iter().flat_map(|&sample| quantize(sample).to_le_bytes()).collect()
}

/// Clips what lies beyond full scale.
pub fn quantize(sample: f32) -> i16 {
    (sample * FULL_SCALE).round() as i16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sample_survives_a_round_trip() {
        let pcm: Vec<u8> = (i16::MIN..=i16::MAX).flat_map(i16::to_le_bytes).collect();
        assert_eq!(encode(&decode(&pcm)), pcm);
    }

    #[test]
    fn loud_samples_clip_and_do_not_wrap() {
        assert_eq!([quantize(1.5), quantize(-1.5)], [i16::MAX, i16::MIN]);
    }
}
