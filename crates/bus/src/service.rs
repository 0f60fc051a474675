//! The six services.

use std::fmt;

use tonic::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Service {
    Capture,
    Asr,
    Llm,
    Tts,
    Orchestrator,
    Gateway,
}

impl Service {
    pub const ALL: [Self; 6] =
        [Self::Capture, Self::Asr, Self::Llm, Self::Tts, Self::Orchestrator, Self::Gateway];

    pub fn unavailable(self) -> Status {
        Status::unavailable(format!(
            "no {self} service is ready; `antiphon status` shows what is running"
        ))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Asr => "asr",
            Self::Llm => "llm",
            Self::Tts => "tts",
            Self::Orchestrator => "orchestrator",
            Self::Gateway => "gateway",
        }
    }
}

impl fmt::Display for Service {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}
