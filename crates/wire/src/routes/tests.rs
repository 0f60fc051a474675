use serde_json::{from_value, json};

use super::{
    audio::Transcribed, error::ErrorBody, pairing::PairingStatus, status::Status,
    voices::VoiceRequest,
};

#[test]
fn what_is_unknown_is_null_and_only_a_missing_authority_is_left_out() {
    assert_eq!(
        json!(PairingStatus::default()),
        json!({"admitted": false, "admin": false, "device": null, "secure_url": null})
    );
    assert_eq!(
        json!(ErrorBody::default()),
        json!({"error": {"type": "", "code": "", "message": "", "param": null}})
    );
    assert_eq!(
        json!(Transcribed::default()),
        json!({"text": "", "usage": {"type": "duration", "seconds": 0.0}})
    );
}

#[test]
fn a_newer_gateway_is_understood_and_a_stranger_is_not() {
    let newer = json!({"nats": "n", "later": 1, "replicas": [{"service": "asr", "later": []}]});
    assert_eq!(from_value::<Status>(newer).unwrap().replicas[0].service, "asr");
    assert!(from_value::<Status>(json!({"status": "ok"})).is_err());
}

#[test]
fn another_makers_error_needs_only_its_message() {
    let theirs = json!({"error": {"message": "no", "code": 401, "type": null, "param": []}});
    assert_eq!(from_value::<ErrorBody>(theirs).unwrap().error.message, "no");
    assert!(from_value::<ErrorBody>(json!({"error": {"code": "x"}})).is_err());
}

#[test]
fn a_misspelt_field_of_a_voice_request_is_refused() {
    let refusal = from_value::<VoiceRequest>(json!({"voise": "a"})).unwrap_err().to_string();
    assert_eq!(refusal, "unknown field `voise`, expected one of `voice`, `name`, `description`");
}
