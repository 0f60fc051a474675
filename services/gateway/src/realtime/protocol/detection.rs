//! `turn_detection`: how the server decides that a turn has ended.

use antiphon_config::{Capture, EndOfTurn};
use antiphon_wire::{
    session::TurnDetection,
    settings::{Detection, DetectionKind, Eagerness},
};

use crate::{convert::as_written, error::ApiError, limits::within};

const SERVER_VAD_SILENCE_MS: u32 = 500;
/// What capture keeps from before the first voiced sound.
const PREFIX_PADDING_MS: u32 = 320;

pub fn checked(mut detection: Detection) -> Result<Detection, ApiError> {
    if let Some(threshold) = detection.threshold {
        within("threshold", threshold, 0.05..=1.0)?;
    }
    if detection.kind == DetectionKind::ServerVad {
        detection.silence_duration_ms.get_or_insert(SERVER_VAD_SILENCE_MS);
    }
    within("silence_duration_ms", detection.silence_duration_ms.unwrap_or(0), 0..=10_000)?;
    Ok(detection)
}

pub fn is_semantic(detection: Detection) -> bool {
    detection.kind == DetectionKind::SemanticVad
}

/// OpenAI's longest waits, of 8, 4 and 2 s, are in these proportions.
pub fn patience(detection: Detection) -> Option<f32> {
    match detection.eagerness? {
        Eagerness::Low => Some(2.0),
        Eagerness::High => Some(0.5),
        Eagerness::Medium | Eagerness::Auto => None,
    }
}

/// What capture will do, which is to go by silence if it has no end-of-turn model.
pub fn describe(detection: Detection, capture: &Capture) -> TurnDetection {
    let create_response = detection.create_response.unwrap_or(true);
    let interrupt_response = detection.interrupt_response.unwrap_or(true);
    if is_semantic(detection) && capture.end_of_turn == EndOfTurn::Semantic {
        return TurnDetection::SemanticVad {
            eagerness: detection.eagerness.unwrap_or(Eagerness::Auto),
            threshold: detection.threshold.map(as_written),
            create_response,
            interrupt_response,
        };
    }
    TurnDetection::ServerVad {
        threshold: as_written(detection.threshold.unwrap_or(capture.vad_threshold)),
        prefix_padding_ms: PREFIX_PADDING_MS,
        silence_duration_ms: detection.silence_duration_ms.unwrap_or(capture.silence_ms),
        idle_timeout_ms: None,
        create_response,
        interrupt_response,
    }
}
