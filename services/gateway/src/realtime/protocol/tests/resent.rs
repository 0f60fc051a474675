//! A client that sends its history again on a new socket.

use std::time::Duration;

use antiphon_proto::join_request::Kind;
use serde_json::{Value, json};

use super::{Client, Opening};

const HEARD: &str = "item_0123456789abcdef01234567";
const SAID: &str = "item_0123456789abcdef011";

fn message(id: &str, role: &str) -> Value {
    json!({"id": id, "role": role, "content": "Words"})
}

fn call(id: &str) -> [Value; 2] {
    [
        json!({"id": id, "type": "function_call", "name": "nod", "arguments": "{}"}),
        json!({"id": format!("{id} done"), "type": "function_call_output", "call_id": id, "output": ""}),
    ]
}

fn livekit_with(history: &[Value]) -> Client {
    let mut client = Client::new(Opening { is_livekit: true, ..Opening::default() });
    let mut previous = json!("root");
    for item in history {
        client.send(
            json!({"type": "conversation.item.create", "item": item, "previous_item_id": previous}),
        );
        previous = item["id"].clone();
    }
    client
}

fn changes(client: &mut Client, held: &[&str]) -> Vec<String> {
    let changes = client.protocol.resent.take_new(held.iter().map(|&id| id.into()).collect());
    let describe = |change: Kind| match &change {
        Kind::Insert(it) => format!("{} < {}", change.changed_item().unwrap(), it.before_item_id),
        _ => change.changed_item().unwrap().into(),
    };
    changes.into_iter().map(describe).collect()
}

#[test]
fn a_history_is_acknowledged_and_held_until_it_is_whole_and_only_our_ids_prove_it() {
    let history = [message("seed", "user"), message(HEARD, "user"), message(SAID, "assistant")];
    for ends_with_an_event in [true, false] {
        let mut client = livekit_with(&history);
        assert_eq!(client.received_types().len(), 1 + 2 * history.len());
        assert!(client.protocol.upstream.is_empty());
        assert_eq!(client.protocol.resent.whole(client.now), None);
        if ends_with_an_event {
            client.send(json!({"type": "response.create"}));
        } else {
            client.now += Duration::from_secs(1);
        }
        let whole = client.protocol.resent.whole(client.now).unwrap();
        assert_eq!((whole.items.len(), whole.proof_ids), (3, vec![SAID.into(), HEARD.into()]));
        assert_eq!(changes(&mut client, &[]), ["seed", HEARD, SAID]);
    }
}

#[test]
fn only_what_a_conversation_lacks_is_sent_and_what_was_deleted_stays_deleted() {
    let history = [
        &[message("rule", "system"), message("deleted", "user"), message("a", "user")][..],
        &call("stored"),
        &call("elsewhere"),
        &[message(HEARD, "user"), message("b", "assistant")],
        &call("open")[..1],
        &[message("unconfirmed", "user")],
    ];
    let mut client = livekit_with(&history.concat());
    assert_eq!(
        changes(&mut client, &["a", "b", "stored", "open"]),
        ["rule < a", "elsewhere < b", "elsewhere done < b", "open", "unconfirmed"]
    );
}
