//! The events' exact fields, since strict clients tell null from absent.

use antiphon_proto::conversation_event::{
    Heard, Kind, Notice, ReplyEnded, ReplyStarted, reply_ended::Status,
};
use serde_json::{Value, json};

use super::{Client, Opening, playback, reply_started};

#[test]
fn a_transcription_session_has_no_output_and_our_settings_have_every_key() {
    let opening = Opening { transcribes_only: true, extended: true, ..Opening::default() };
    let mut client = Client::new(opening);
    let input = json!({
        "format": {"type": "audio/pcm", "rate": 24_000},
        "noise_reduction": null,
        "transcription": {"model": "antiphon", "language": null},
        "turn_detection": {
            "type": "semantic_vad", "eagerness": "auto", "create_response": true,
            "interrupt_response": true,
        },
    });
    let antiphon = json!({
        "cancels_echo": null, "controls_playback": null, "half_duplex": null, "wake_phrase": null,
        "parrot": null, "face": null, "tools_after_speech": null, "time_zone": null,
        "location": null, "announcements": null,
    });
    let session = json!({
        "id": client.protocol.device_id, "object": "realtime.transcription_session",
        "type": "transcription", "audio": {"input": input}, "include": null, "antiphon": antiphon,
    });
    assert_eq!(client.received(), [json!({"type": "session.created", "session": session})]);
}

#[test]
fn an_interrupted_reply_has_openais_shape() {
    let mut client = Client::joined(false);
    client.report(reply_started("item_a"));
    let begun = json!({
        "id": "resp_a", "object": "realtime.response", "status": "in_progress",
        "status_details": null, "output": [], "usage": null, "metadata": null,
        "output_modalities": ["audio"],
    });
    assert_eq!(client.received()[0], json!({"type": "response.created", "response": begun}));

    client.protocol.on_playback(playback("item_a", 3));
    let delta = json!({
        "type": "response.output_audio.delta", "response_id": "resp_a", "item_id": "item_a",
        "output_index": 0, "content_index": 0, "delta": "CQkJCQkJ",
    });
    assert_eq!(client.received(), [delta]);

    client.report(Kind::ReplyEnded(ReplyEnded {
        reply_id: "item_a".into(),
        text: "Once".into(),
        status: Status::Interrupted.into(),
        ..ReplyEnded::default()
    }));
    let done = &client.received().pop().unwrap()["response"];
    let mut item = json!({
        "id": "item_a", "object": "realtime.item", "type": "message", "role": "assistant",
        "status": "incomplete", "content": [{"type": "output_audio", "transcript": "Once"}],
    });
    assert_eq!(done["status_details"], json!({"type": "cancelled", "reason": "turn_detected"}));
    assert_eq!(done["output"], json!([item]));

    client.send(
        json!({"type": "conversation.item.truncate", "item_id": "item_a", "audio_end_ms": 0}),
    );
    client.send(json!({"type": "conversation.item.retrieve", "item_id": "item_a"}));
    item["content"][0]["transcript"] = Value::Null;
    assert_eq!(client.received()[1]["item"], item);
}

#[test]
fn an_ignored_setting_is_a_warning_and_a_refusal_repeats_the_events_id() {
    let mut client = Client::joined(false);
    client.send(json!({"type": "session.update", "session": {}}));
    client.send(json!({"type": "session.update", "session": {"modalities": []}, "event_id": "a"}));
    client.send(json!({"type": "session.update", "session": {"voice": "amy"}}));
    let [plain, refused, warned] = &client.received()[..] else { panic!("not three answers") };
    assert_eq!(plain.get("antiphon_warnings"), None);
    let error = json!({
        "type": "invalid_request_error", "code": "unsupported", "param": null, "event_id": "a",
        "message": "session.modalities is from the beta protocol; use output_modalities and \
                    audio.input or audio.output",
    });
    assert_eq!(*refused, json!({"type": "error", "error": error}));
    let warning = "session.voice has no effect; use audio.output.voice";
    assert_eq!(warned["antiphon_warnings"], json!([warning]));
}

#[test]
fn a_response_is_incomplete_only_at_a_limit_that_the_client_has_set() {
    for (response, status) in
        [(json!({}), "completed"), (json!({"max_output_tokens": 9}), "incomplete")]
    {
        let mut client = Client::joined(false);
        client.send(json!({"type": "response.create", "response": response}));
        let request_id = client.protocol.pending[0].request_id.clone();
        client.report(Kind::ReplyStarted(ReplyStarted { request_id, ..Default::default() }));
        client.report(Kind::ReplyEnded(ReplyEnded {
            status: Status::Completed.into(),
            cut_short: true,
            ..ReplyEnded::default()
        }));
        assert_eq!(client.received().pop().unwrap()["response"]["status"], status);
    }
}

#[test]
fn a_turn_that_was_not_transcribed_is_not_taken_for_silence() {
    let mut client = Client::joined(false);
    client.report(Kind::Notice(Notice { code: "asr_failed".into(), message: "down".into() }));
    client.report(Kind::UserTurn(Heard { item_id: "a".into(), spoken: true, ..Heard::default() }));
    let failed = json!({
        "type": "conversation.item.input_audio_transcription.failed", "item_id": "a",
        "content_index": 0,
        "error": {"type": "server_error", "code": "stage_failed", "message": "down"},
    });
    assert_eq!(client.received().pop().unwrap(), failed);
}
