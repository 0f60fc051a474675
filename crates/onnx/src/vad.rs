//! Silero's voice activity detector, for sound at 16 kHz.

use std::sync::Arc;

use antiphon_models::Store;
use ort::{session::Session, value::TensorRef};
use parking_lot::Mutex;

use crate::Runtime;

/// The samples that one judgement covers: 32 ms.
pub const VAD_FRAME: usize = 512;
/// The model also hears the end of the frame before.
const CONTEXT: usize = 64;
const STATE_SHAPE: [usize; 3] = [2, 1, 128];
const STATE_LEN: usize = 2 * 128;
const CATALOGUE_NAME: &str = "silero-vad";
const FILE: &str = "silero_vad_16k_op15.onnx";

/// One session, shared by any number of streams.
#[derive(Clone)]
pub struct VadModel(Arc<Mutex<Session>>);

impl VadModel {
    /// Downloads the model if it is missing.
    pub async fn fetch(store: &Store) -> anyhow::Result<()> {
        store.fetch(CATALOGUE_NAME).await?;
        Ok(())
    }

    pub async fn load(runtime: &Runtime, store: &Store) -> anyhow::Result<Self> {
        let file = store.fetch(CATALOGUE_NAME).await?.join(FILE);
        let session = runtime.on_cpu().session(file, 1)?;
        let model = Self(Arc::new(Mutex::new(session)));
        // The first run is slow.
        model.stream().speech_probability(&[0.0; VAD_FRAME])?;
        Ok(model)
    }

    pub fn stream(&self) -> Vad {
        Vad { model: self.clone(), input: [0.0; CONTEXT + VAD_FRAME], state: [0.0; STATE_LEN] }
    }
}

/// Follows one stream of sound.
pub struct Vad {
    model: VadModel,
    input: [f32; CONTEXT + VAD_FRAME],
    state: [f32; STATE_LEN],
}

impl Vad {
    pub fn speech_probability(&mut self, frame: &[f32; VAD_FRAME]) -> anyhow::Result<f32> {
        self.input.copy_within(VAD_FRAME.., 0);
        self.input[CONTEXT..].copy_from_slice(frame);
        let mut session = self.model.0.lock();
        let outputs = session.run(ort::inputs![
            "input" => TensorRef::from_array_view(([1, self.input.len()], &self.input[..]))?,
            "state" => TensorRef::from_array_view((STATE_SHAPE, &self.state[..]))?,
            "sr" => TensorRef::from_array_view(([0_usize; 0], &[16_000_i64][..]))?,
        ])?;
        self.state.copy_from_slice(outputs["stateN"].try_extract_tensor()?.1);
        Ok(outputs["output"].try_extract_tensor()?.1[0])
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use antiphon_audio::{HEARING_RATE, pcm, resample};
    use antiphon_config::Config;

    use super::*;

    async fn model() -> VadModel {
        let store = Store::new(&Config::default().models.dir);
        VadModel::load(&Runtime::load(&store).await.unwrap(), &store).await.unwrap()
    }

    fn speech() -> Vec<f32> {
        let words = "Please turn on the kitchen lights";
        let wav = Command::new("espeak-ng").args(["--stdout", words]).output().unwrap().stdout;
        resample(&pcm::decode(&wav[44..]), 22_050, HEARING_RATE).unwrap()
    }

    fn judge(vad: &mut Vad, sound: &[f32]) -> Vec<f32> {
        sound.as_chunks().0.iter().map(|frame| vad.speech_probability(frame).unwrap()).collect()
    }

    #[tokio::test]
    async fn speech_is_told_from_silence_and_hum() {
        let model = model().await;
        let spoken = judge(&mut model.stream(), &speech());
        assert!(spoken.iter().filter(|&&p| p > 0.5).count() > spoken.len() / 2, "{spoken:?}");
        let hum: Vec<f32> = (0..16_000).map(|n| (n as f32 * 0.04).sin() * 0.3).collect();
        for sound in [hum, vec![0.0; 16_000]] {
            assert!(judge(&mut model.stream(), &sound).iter().all(|&p| p < 0.5));
        }
    }

    #[tokio::test]
    async fn streams_that_share_a_model_do_not_disturb_each_other() {
        let (model, speech) = (model().await, speech());
        let (mut one, mut other) = (model.stream(), model.stream());
        let interleaved = speech.chunks(VAD_FRAME).flat_map(|frame| {
            judge(&mut other, &[0.1; VAD_FRAME]);
            judge(&mut one, frame)
        });
        assert_eq!(interleaved.collect::<Vec<_>>(), judge(&mut model.stream(), &speech));
    }
}
