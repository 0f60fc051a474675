//! `voice_volume`: how loud Antiphon's own voice is on the device that asks.

use std::{sync::Arc, time::Duration};

use antiphon_language::{Language, times::say};
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    sound::{MUTE_LASTS, Mute, Sound, VOLUMES},
    voices::{Voices, told},
};

pub const NAME: &str = "voice_volume";
pub const MAX_MUTE_MINUTES: u64 = 12 * 60;

pub struct Volume(pub Arc<Voices>);

#[async_trait]
impl Tool for Volume {
    fn spec(&self) -> Spec {
        let most = i64::from(*VOLUMES.end());
        let properties = json!({
            "level": {"type": "integer", "minimum": VOLUMES.start(), "maximum": most},
            "change": {"type": "integer", "minimum": -most, "maximum": most},
            "mute": {"type": "boolean"},
            "minutes": {"type": "integer", "minimum": 1, "maximum": MAX_MUTE_MINUTES, "description": "Of a mute."},
        });
        let description = "Set or tell the volume of your own voice. Not for music or a TV.";
        Spec::new(NAME, description, Spec::object(properties, &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.line(if arguments["mute"] == true { "voice.to_mute" } else { "voice.to_turn" })
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let before = self.0.sound(caller);
        let (level, change) = (arguments["level"].as_f64(), arguments["change"].as_f64());
        let wanted = level.unwrap_or(f64::from(before.volume) + change.unwrap_or_default());
        let volume = (wanted as u8).clamp(*VOLUMES.start(), *VOLUMES.end());
        let minutes = arguments["minutes"].as_u64();
        let length = minutes.map_or(MUTE_LASTS, |minutes| Duration::from_secs(minutes * 60));
        let mute = Mute { until: Instant::now() + length, has_begun: false };
        let mute = Some(mute).filter(|_| arguments["mute"] == true);
        let key = match change {
            _ if mute.is_some() => "voice.muted",
            _ if arguments["mute"] == false => "voice.unmuted",
            Some(1.0..) if volume == before.volume => "voice.loudest",
            Some(..0.0) if volume == before.volume => "voice.quietest",
            _ if volume == before.volume => "voice.volume_is",
            _ => "voice.volume_set",
        };
        if let Err(failure) = self.0.set(caller, Sound { volume, mute, ..before }).await {
            return *failure;
        }
        let length = say::length(caller.language, length.as_millis() as i64, 2);
        let values = json!({"level": volume, "most": VOLUMES.end(), "length": length});
        told(caller.language.say(key, values), caller)
    }
}
