//! Speech to text: audio in any format is gathered, and transcribed when it stops.

use antiphon_audio::{HEARING_RATE, Resampler, pcm};
use antiphon_wyoming::{Event, Format};
use serde_json::{Value, json};

use crate::{App, api::transcriptions::recognize, error::ApiError};

/// Converted between two turns of other tasks.
const FRAMES_AT_ONCE: usize = 4096;

#[derive(Default)]
pub struct Transcriber {
    source: Option<(Format, Resampler)>,
    /// The start of a frame whose rest is in the next chunk.
    partial: Vec<u8>,
    pcm: Vec<u8>,
}

impl Transcriber {
    pub async fn push(&mut self, chunk: &Event, most_seconds: u32) -> Result<(), ApiError> {
        let format = Format::of(chunk).ok_or_else(|| {
            ApiError::invalid("an audio-chunk needs a rate, a width of 1 to 4, and its channels")
        })?;
        self.flush_if(|known| known != format);
        let (_, resampler) = match &mut self.source {
            Some(source) => source,
            unset => {
                let resampler = Resampler::new(format.rate, HEARING_RATE);
                unset.insert((format, resampler.map_err(ApiError::invalid)?))
            }
        };
        let frame = usize::from(format.width) * usize::from(format.channels);
        let mut bytes = [&self.partial[..], &chunk.payload].concat();
        self.partial = bytes.split_off(bytes.len() / frame * frame);
        for piece in bytes.chunks(frame * FRAMES_AT_ONCE) {
            self.pcm.extend(pcm::encode(&resampler.push(&format.samples(piece))));
            if self.pcm.len() / 2 > most_seconds as usize * HEARING_RATE as usize {
                let fix = "send less, or raise `capture.max_utterance_s`";
                return Err(ApiError::invalid(format!(
                    "the audio is over {most_seconds} s; {fix}"
                )));
            }
            tokio::task::yield_now().await;
        }
        Ok(())
    }

    /// The data of a `transcript`.
    pub async fn finish(mut self, app: &App, language: &str) -> Result<Value, ApiError> {
        self.flush_if(|_| true);
        let heard = recognize(app, self.pcm.into(), language).await?;
        let language = Some(heard.language).filter(|language| !language.is_empty());
        Ok(json!({"text": heard.text, "language": language}))
    }

    fn flush_if(&mut self, is_over: impl Fn(Format) -> bool) {
        if let Some((_, mut resampler)) = self.source.take_if(|(format, _)| is_over(*format)) {
            self.pcm.extend(pcm::encode(&resampler.finish()));
            self.partial.clear();
        }
    }
}

#[tokio::test]
async fn chunks_may_split_a_sample_and_change_format_but_not_pass_the_limit() {
    let (mut transcriber, wide) =
        (Transcriber::default(), Format { rate: 16_000, width: 3, channels: 2 });
    for bytes in [0, 1, 2, 0, 1, 2].repeat(8000).chunks(1001) {
        transcriber.push(&wide.chunk(bytes), 1).await.unwrap();
    }
    assert_eq!(transcriber.pcm, [1, 2].repeat(8000));
    transcriber.push(&Format::mono(8000).chunk(&[0; 8000]), 1).await.unwrap();
    transcriber.flush_if(|_| true);
    assert_eq!(transcriber.pcm.len(), 32_000);
    for format in [Format::mono(16_000), Format::mono(9), Format { width: 9, ..wide }] {
        assert!(transcriber.push(&format.chunk(&[0; 2]), 1).await.is_err());
    }
}
