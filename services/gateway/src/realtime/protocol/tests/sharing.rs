//! One conversation on several devices.

use antiphon_proto::{
    ConversationEvent,
    conversation_event::{Activity, Heard, Kind, Replay},
    conversation_page::Entry,
};
use serde_json::json;

use super::{Client, event};

/// The types of the events that the client is sent for one from `device_id`.
fn tell(client: &mut Client, device_id: &str, kind: Kind) -> Vec<String> {
    client.received();
    let event = ConversationEvent { device_id: device_id.into(), ..event(kind) };
    client.protocol.on_conversation(event, client.now);
    client.received_types()
}

fn turn(item_id: &str) -> Heard {
    Heard { item_id: item_id.into(), text: "Hello".into(), ..Heard::default() }
}

#[test]
fn an_item_that_crosses_a_replay_is_shown_again_after_it_and_no_other_is() {
    let mut client = Client::joined(true);
    let own = client.protocol.device_id.clone();
    let add = |client: &mut Client, id: &str| {
        let item = json!({"id": id, "role": "user", "content": "Hello"});
        client.send(json!({"type": "conversation.item.create", "item": item}));
    };
    add(&mut client, "crossing");
    let items = vec![Entry { id: "stored".into(), ..Entry::default() }];
    let replay = Kind::Replay(Replay { items, ..Replay::default() });
    assert_eq!(tell(&mut client, "", replay), ["antiphon.replay"]);
    add(&mut client, "later");
    assert_eq!(
        tell(&mut client, &own, Kind::UserTurn(turn("crossing"))),
        ["conversation.item.added", "conversation.item.done"]
    );
    assert!(tell(&mut client, &own, Kind::UserTurn(turn("later"))).is_empty());
    assert!(client.protocol.items.get("stored").is_some());
}

#[test]
fn another_devices_turn_is_introduced_once_and_its_state_is_not_ours() {
    let mut client = Client::joined(true);
    let own = client.protocol.device_id.clone();
    let partial = || Kind::PartialTranscript(turn("a"));
    assert_eq!(
        tell(&mut client, "hall", partial()),
        ["antiphon.elsewhere", "antiphon.transcript.partial"]
    );
    assert_eq!(tell(&mut client, "hall", partial()), ["antiphon.transcript.partial"]);
    let speaking = || Kind::Activity(Activity::Speaking.into());
    assert!(tell(&mut client, "hall", speaking()).is_empty());
    assert!(tell(&mut client, &own, speaking()).contains(&"antiphon.state".into()));
}
