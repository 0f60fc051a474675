//! Sound events, bent at random, between the orchestrator's and capture's in any order.
//! `ANTIPHON_FUZZ_CASES` sets how many connections are tried.

use antiphon_proto::{
    Audio,
    attach_event::Playback,
    conversation_event::{Heard, Kind, Refusal, ReplyEnded, ReplyStarted, ReplyText, ToolUse},
    join_request,
};
use fastrand::Rng;
use serde_json::{Value, json};

use super::{Client, Opening};
use crate::realtime::{
    parse,
    protocol::{Upstream, items::ITEMS_KEPT},
};

const IDS: [&str; 5] = ["item_a", "item_b", "resp_a", "root", ""];
/// Two texts at their limit, escaped, and what surrounds them.
const LARGEST_EVENT: usize = 1 << 20;

fn sound_events(id: &str, other: &str) -> Vec<Value> {
    let format = json!({"type": "audio/pcmu", "rate": 8000});
    let tools = json!([{"type": "function", "name": "nod", "parameters": {"type": "object"}}]);
    let detection = json!({"type": "server_vad", "threshold": 0.5, "silence_duration_ms": 200});
    let input =
        json!({"format": format, "turn_detection": detection, "transcription": {"language": "en"}});
    let session = json!({
        "type": "realtime", "instructions": "Hi", "tools": tools, "tool_choice": {"name": "nod"},
        "max_output_tokens": 9, "output_modalities": ["text"],
        "audio": {"input": input, "output": {"format": format, "voice": "amy", "speed": 1}},
        "antiphon": {"time_zone": "UTC", "location": {"latitude": 1, "longitude": 2}, "face": true},
    });
    let response = json!({
        "metadata": {"a": "b"}, "instructions": "Hi", "tools": tools, "tool_choice": "none",
        "audio": {"output": {"voice": {"id": "amy"}}},
    });
    let parts = json!([
        {"type": "input_text", "text": "Hi"},
        {"type": "input_audio", "audio": "AAAA", "transcript": "Ho"},
        {"type": "input_image", "image_url": "data:;base64,/9j/4A=="},
    ]);
    let create =
        |item| json!({"type": "conversation.item.create", "item": item, "previous_item_id": other});
    vec![
        json!({"type": "session.update", "event_id": id, "session": session}),
        json!({"type": "session.update", "session": {"audio": {"output": {"format": {}}}}}),
        json!({"type": "input_audio_buffer.append", "audio": "AAAAAAAA"}),
        json!({"type": "input_audio_buffer.commit"}),
        json!({"type": "input_audio_buffer.clear"}),
        json!({"type": "conversation.item.create", "item": {"role": "system", "content": "Hi"}}),
        create(json!({"id": id, "type": "message", "role": "user", "content": parts})),
        create(json!({"id": id, "type": "function_call", "name": "nod", "arguments": "{}"})),
        create(json!({"type": "function_call_output", "call_id": id, "output": "Done"})),
        json!({"type": "conversation.item.retrieve", "item_id": id}),
        json!({"type": "conversation.item.delete", "item_id": id}),
        json!({"type": "conversation.item.truncate", "item_id": id, "audio_end_ms": 99}),
        json!({"type": "response.create", "response": response}),
        json!({"type": "response.cancel", "response_id": id}),
        json!({"type": "antiphon.push_to_talk", "held": true}),
        json!({"type": "antiphon.playback", "item_id": id, "played_ms": 5.5}),
        json!({"type": "antiphon.announce", "text": "Hi"}),
        json!({"type": "antiphon.frame", "image_url": "data:;base64,/9j/4A=="}),
        json!({"type": "antiphon.settings.update", "set": {"a": 1}}),
    ]
}

fn bend(value: &mut Value, rng: &mut Rng) {
    let inner = match value {
        _ if rng.u8(..5) == 0 => None,
        Value::Object(fields) if rng.u8(..8) == 0 => {
            let key = rng.choice(fields.keys().cloned()).unwrap_or_default();
            let moved = fields.remove(&key).unwrap_or_default();
            let keys = ["type", "id", "audio", "seconds", "voice", &"é".repeat(600_000)];
            return drop(fields.insert(keys[rng.usize(..keys.len())].into(), moved));
        }
        Value::Object(fields) => rng.choice(fields.values_mut()),
        Value::Array(items) => rng.choice(items.iter_mut()),
        _ => None,
    };
    if let Some(inner) = inner {
        return bend(inner, rng);
    }
    *value = match rng.u8(..24) {
        0 => "€".repeat(400_000).into(),
        1 if value.to_string().len() < 200 => vec![value.take(); 600].into(),
        _ => {
            let odd = json!([null, true, -1, 0, 0.5, 1e300, u64::MAX, "", "\u{0}é", [], {}, [[]]]);
            odd[rng.usize(..12)].clone()
        }
    };
}

fn from_upstream(client: &mut Client, id: String, rng: &mut Rng) {
    let oldest = client.protocol.pending.back();
    let request_id = oldest.map(|pending| pending.request_id.clone()).unwrap_or_default();
    let (reply_id, text) = (id.clone(), " Hello".into());
    let kind = match rng.u8(..7) {
        0 => Kind::ReplyStarted(ReplyStarted { reply_id, request_id, ..Default::default() }),
        1 => Kind::ReplyText(ReplyText { reply_id, text }),
        2 => Kind::ReplyEnded(ReplyEnded { reply_id, status: rng.i32(..), ..Default::default() }),
        3 => Kind::ToolCall(ToolUse { id, reply_id, ..Default::default() }),
        4 => Kind::UserTurn(Heard { item_id: id, text, spoken: true, duration_ms: 1 }),
        5 => Kind::Refusal(Refusal { request_id, code: "cancelled".into(), message: text }),
        _ => {
            let audio = Some(Audio { pcm: vec![9; rng.usize(..999)].into(), sample_rate: 8000 });
            return client.protocol.on_playback(Playback { reply_id, audio, ..Default::default() });
        }
    };
    client.report(kind);
}

fn from_client(client: &mut Client, text: &str) {
    client.protocol.on_client(parse::request(text), client.now);
    if let Some(request) = client.protocol.unprepared.take() {
        client.protocol.on_prepared(request.into(), client.now);
    }
}

#[test]
fn any_event_has_an_effect_or_an_error_and_nothing_grows_without_bound() {
    let cases = std::env::var("ANTIPHON_FUZZ_CASES").map_or(12, |count| count.parse().unwrap());
    for seed in 0..cases {
        let mut rng = Rng::with_seed(seed);
        let opening = Opening { extended: rng.bool(), admin: rng.bool(), ..Opening::default() };
        let mut client = Client::new(opening);
        for step in 0..200 {
            client.protocol.outbox.take();
            let [id, other] = [(); 2].map(|()| IDS[rng.usize(..IDS.len())]);
            if rng.u8(..3) == 0 {
                from_upstream(&mut client, id.into(), &mut rng);
                continue;
            }
            let mut event = rng.choice(sound_events(id, other)).unwrap();
            for _ in 0..rng.u8(..3) {
                bend(&mut event, &mut rng);
            }
            let text = event.to_string();
            let end = if rng.u8(..30) == 0 { rng.usize(..text.len()) } else { text.len() };
            let case = format!("seed {seed}, step {step}: {text:.900}");
            from_client(&mut client, &text[..text.floor_char_boundary(end)]);
            let protocol = &mut client.protocol;
            let sent = protocol.outbox.take();
            let effects = sent.len() + protocol.upstream.len() + protocol.controls.len();
            // An empty append is the one event that has nothing to do.
            assert!(effects > 0 || event["audio"] == "", "{case}");
            for message in sent {
                let text = message.to_json();
                let sent: Value = serde_json::from_str(&text).unwrap();
                assert!(sent["type"].is_string() && sent["event_id"].is_string(), "{case}");
                assert!(text.len() < LARGEST_EVENT, "{case}");
            }
            for request in protocol.upstream.drain(..) {
                let Upstream::Orchestrator(request) = request else { continue };
                let is_image = matches!(request, join_request::Kind::Frame(_));
                assert!(is_image || request.encoded_len() < LARGEST_EVENT, "{case}");
            }
            protocol.controls.clear();
            assert!(protocol.pending.len() <= 16, "{case}");
        }
    }
}

#[test]
fn only_the_newest_items_are_kept() {
    let mut client = Client::joined(false);
    for index in 0..ITEMS_KEPT + 9 {
        let item = json!({"id": index.to_string(), "role": "user", "content": "Hi"});
        client.send(json!({"type": "conversation.item.create", "item": item}));
    }
    let items = &client.protocol.items;
    assert!(items.len() == ITEMS_KEPT && items.get("9").is_some());
}
