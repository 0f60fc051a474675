//! Smart Turn: whether speech sounds finished, judged from its last eight seconds.

use std::sync::Arc;

use antiphon_audio::mel::{BANDS, LogMel};
use antiphon_models::Store;
use antiphon_onnx::Runtime;
use anyhow::Context;
use ort::{session::Session, value::Tensor};
use parking_lot::Mutex;

const FRAMES: usize = 800;

#[derive(Clone)]
pub struct TurnModel {
    mel: Arc<LogMel>,
    session: Arc<Mutex<Session>>,
}

impl TurnModel {
    pub async fn load(runtime: &Runtime, store: &Store) -> anyhow::Result<Self> {
        let file = store.fetch("smart-turn").await?.join("smart-turn-v3.2-cpu.onnx");
        let session = Arc::new(Mutex::new(runtime.session(&file, 1)?));
        let model = Self { mel: Arc::default(), session };
        model.finished_probability(&[])?;
        Ok(model)
    }

    /// Blocks for tens of milliseconds, and callers take turns.
    pub fn finished_probability(&self, samples_16k: &[f32]) -> anyhow::Result<f32> {
        let features = self.mel.of_ending(samples_16k, FRAMES);
        let features = Tensor::from_array(([1, BANDS, FRAMES], features))?;
        let mut session = self.session.lock();
        let outputs = session.run(ort::inputs![features])?;
        // The output is named `logits`, but it is already a probability.
        let (_, probability) = outputs[0].try_extract_tensor::<f32>()?;
        probability.first().copied().context("the end-of-turn model gave no answer")
    }
}

#[cfg(test)]
mod tests {
    use antiphon_config::Config;

    use super::*;

    #[tokio::test]
    async fn it_agrees_with_the_reference_implementation() {
        let store = Store::new(&Config::default().models.dir);
        let model = TurnModel::load(&Runtime::load(&store).await.unwrap(), &store).await.unwrap();
        let phase = |n: i32| std::f64::consts::TAU * f64::from(n * n) / 64_000.0;
        let sweep: Vec<_> = (0..16_000).map(|n| (0.3 * phase(n).sin() + 0.05) as f32).collect();
        // The model is quantised, so processors differ a little.
        for (sound, expected) in [(&[][..], 0.988), (&sweep, 0.972), (&sweep.repeat(9), 0.911)] {
            let found = model.finished_probability(sound).unwrap();
            assert!((found - expected).abs() < 0.05, "{} samples: {found}", sound.len());
        }
    }
}
