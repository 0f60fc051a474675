//! What depends on the time.

use std::time::Duration;

use antiphon_proto::{
    conversation_event::{Kind, ReplyEnded, Speech, reply_ended::Status},
    join_request,
};
use serde_json::json;

use super::{Client, Opening, event, playback, reply_started};
use crate::realtime::protocol::{Merge, Upstream};

const SECOND: Duration = Duration::from_secs(1);
const AUDIO: &str = "response.output_audio.delta";

fn cancelled(client: &mut Client) -> String {
    client.send(json!({"type": "response.cancel"}));
    match client.protocol.upstream.pop_back() {
        Some(Upstream::Orchestrator(join_request::Kind::Cancel(cancel))) => cancel.reply_id,
        _ => panic!("nothing was cancelled"),
    }
}

fn interrupted_livekit() -> Client {
    let mut client = Client::new(Opening { is_livekit: true, ..Opening::default() });
    client.report(reply_started("item_story"));
    client.report(Kind::SpeechStarted(Speech::default()));
    client.report(reply_started("item_answer"));
    client
}

#[test]
fn livekits_late_cancel_spares_the_answer_to_the_interruption() {
    let mut client = interrupted_livekit();
    assert_eq!([(); 2].map(|()| cancelled(&mut client)), ["item_story"; 2]);
    client.send(json!({"type": "response.create"}));
    assert_eq!(cancelled(&mut client), "");
}

#[test]
fn after_a_second_livekits_cancel_means_the_open_response() {
    let mut client = interrupted_livekit();
    client.now += SECOND;
    assert_eq!(cancelled(&mut client), "");
}

fn release(merge: &mut Merge, client: &mut Client) -> Vec<String> {
    merge.release(&mut client.protocol, client.now);
    client.received_types()
}

#[test]
fn audio_waits_for_its_reply_to_begin_and_is_dropped_if_it_never_does() {
    let mut client = Client::joined(false);
    let mut merge = Merge::default();
    merge.push_audio(playback("item_a", 5), client.now);
    assert!(release(&mut merge, &mut client).is_empty());
    merge.push_event(event(reply_started("item_a")), client.now);
    let types = release(&mut merge, &mut client);
    assert_eq!([&types[0], &types[types.len() - 1]], ["response.created", AUDIO]);

    merge.push_audio(playback("item_b", 5), client.now);
    client.now += SECOND;
    assert_eq!(merge.deadline(), Some(client.now));
    assert!(release(&mut merge, &mut client).is_empty());
    merge.push_audio(playback("item_b", 5), client.now);
    assert!(!merge.holds_audio());
}

#[test]
fn an_end_waits_for_its_audio_while_that_keeps_coming() {
    for (last_samples, silence) in [(5, Duration::ZERO), (4, SECOND)] {
        let mut client = Client::joined(false);
        let mut merge = Merge::default();
        client.report(reply_started("item_a"));
        client.received();
        let ended = ReplyEnded {
            reply_id: "item_a".into(),
            status: Status::Completed.into(),
            sent_samples: 10,
            ..ReplyEnded::default()
        };
        merge.push_event(event(Kind::ReplyEnded(ended)), client.now);
        client.now += SECOND * 3 / 4;
        merge.push_audio(playback("item_a", 5), client.now);
        assert_eq!(release(&mut merge, &mut client), [AUDIO]);
        client.now += SECOND * 3 / 4;
        merge.push_audio(playback("item_a", last_samples), client.now);
        let mut types = release(&mut merge, &mut client);
        assert_eq!(merge.holds_event(), !silence.is_zero());
        client.now += silence;
        types.extend(release(&mut merge, &mut client));
        assert_eq!([&types[0], &types[types.len() - 1]], [AUDIO, "response.done"]);
    }
}
