//! The models that a configuration asks for. All attachments share them.

use antiphon_config::{Config, EndOfTurn};
use antiphon_models::Store;
use antiphon_onnx::{Runtime, VadModel};

use crate::{turn_model::TurnModel, wake_model::WakeModel};

#[derive(Clone)]
pub struct Models {
    pub vad: VadModel,
    pub turn: Option<TurnModel>,
    pub wake: Option<WakeModel>,
}

impl Models {
    pub async fn load(config: &Config) -> anyhow::Result<Self> {
        let store = Store::new(&config.models.dir);
        let runtime = Runtime::load(&store).await?;
        let vad = VadModel::load(&runtime, &store).await?;
        let turn = match config.capture.end_of_turn {
            EndOfTurn::Silence => None,
            _ => Some(TurnModel::load(&runtime, &store).await?),
        };
        let wake = match &config.wake.model {
            Some(model) => Some(WakeModel::load(&runtime, &store, model).await?),
            None => None,
        };
        Ok(Self { vad, turn, wake })
    }
}

pub async fn fetch_models(config: &Config) -> anyhow::Result<()> {
    let store = Store::new(&config.models.dir);
    Runtime::fetch(&store).await?;
    store.fetch("silero-vad").await?;
    if config.capture.end_of_turn != EndOfTurn::Silence {
        store.fetch("smart-turn").await?;
    }
    if let Some(model) = &config.wake.model {
        WakeModel::fetch(&store, model).await?;
    }
    Ok(())
}
