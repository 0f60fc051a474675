//! `turn_detection`: how the server decides that a turn has ended.

use antiphon_config::{Capture, EndOfTurn};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::session::{as_written, within};
use crate::error::ApiError;

const SERVER_VAD_SILENCE_MS: u32 = 500;
/// What capture keeps from before the first voiced sound.
const PREFIX_PADDING_MS: u32 = 320;

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Detection {
    #[serde(rename = "type")]
    kind: Kind,
    pub threshold: Option<f32>,
    pub silence_duration_ms: Option<u32>,
    eagerness: Option<Eagerness>,
    pub create_response: Option<bool>,
    pub interrupt_response: Option<bool>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    ServerVad,
    #[default]
    SemanticVad,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Eagerness {
    Low,
    Medium,
    High,
    Auto,
}

impl Detection {
    pub fn checked(mut self) -> Result<Self, ApiError> {
        self.threshold.map(|it| within("threshold", it, 0.05..=1.0)).transpose()?;
        if self.kind == Kind::ServerVad {
            self.silence_duration_ms.get_or_insert(SERVER_VAD_SILENCE_MS);
        }
        within("silence_duration_ms", self.silence_duration_ms.unwrap_or(0), 0..=10_000)?;
        Ok(self)
    }

    pub fn is_semantic(&self) -> bool {
        self.kind == Kind::SemanticVad
    }

    /// OpenAI's longest waits, of 8, 4 and 2 s, are in these proportions.
    pub fn patience(&self) -> Option<f32> {
        match self.eagerness? {
            Eagerness::Low => Some(2.0),
            Eagerness::High => Some(0.5),
            Eagerness::Medium | Eagerness::Auto => None,
        }
    }

    /// What capture will do, which is to go by silence if it has no end-of-turn model.
    pub fn describe(&self, capture: &Capture) -> Value {
        let mut described = match self.is_semantic() && capture.end_of_turn == EndOfTurn::Semantic {
            true => json!({
                "type": Kind::SemanticVad, "eagerness": self.eagerness.unwrap_or(Eagerness::Auto),
            }),
            false => json!({
                "type": Kind::ServerVad, "prefix_padding_ms": PREFIX_PADDING_MS,
                "silence_duration_ms": self.silence_duration_ms.unwrap_or(capture.silence_ms),
                "threshold": as_written(capture.vad_threshold), "idle_timeout_ms": null,
            }),
        };
        if let Some(threshold) = self.threshold {
            described["threshold"] = as_written(threshold).into();
        }
        described["create_response"] = self.create_response.unwrap_or(true).into();
        described["interrupt_response"] = self.interrupt_response.unwrap_or(true).into();
        described
    }
}
