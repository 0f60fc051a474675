//! Finding and reading what is stored.

use super::*;

#[tokio::test]
async fn conversations_are_titled_renamed_and_searched_as_people_type() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    say(&store, "trip", "1", "Hello there.").await;
    say(&store, "trip", "2", "Which cafés are open late near the station, on a Sunday?").await;
    say(&store, "trip", "3", "A draft.").await;
    say(&store, "trip", "3", "明日は東京に行く").await;
    say(&store, "work", "1", "The station's address is 10.0.0.7.").await;
    let ids = async |search| -> Vec<_> {
        found(&store, search).await.into_iter().map(|[id, ..]| id).collect()
    };
    let [_, title, excerpt] = found(&store, "CAFE").await.remove(0);
    assert_eq!(title, "Which cafés are open late near the station, on a…");
    assert!(excerpt.contains("cafés"), "{excerpt}");
    assert_eq!(found(&store, "東京").await[0][2], "明日は東京に行く");
    assert_eq!(ids("\u{feff} stations\r\n").await, ["work", "trip"]);
    assert_eq!(ids("hello - cafe\u{301}").await, ["trip"]);
    assert_eq!(ids("\"10.0.0.7").await, ["work"]);
    for search in ["draft", "hello address", "hello OR address", "*", "text:hello", "NEAR(a\0"] {
        assert_eq!(ids(search).await, [""; 0], "{search}");
    }

    assert_eq!(store.rename("work".into(), " Lisbon\n plans ").await.unwrap(), "Lisbon plans");
    assert_eq!(ids("lisbon address").await, ["work"]);
    let automatic = store.rename("work".into(), "").await.unwrap();
    assert_eq!((&*automatic, ids("lisbon").await), ("The station's address is 10.0.0.7", vec![]));
    for (id, title, cause) in
        [("wrk", "x", "conversations list"), ("work", &"é".repeat(201), "200")]
    {
        let refusal = store.rename(id.into(), title).await.unwrap_err();
        assert!(refusal.is::<Refused>() && refusal.to_string().contains(cause), "{refusal}");
    }
}

#[tokio::test]
async fn a_conversation_is_read_in_pages_with_its_tool_calls() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    for (id, text) in [("z", "Go."), ("y", &"x".repeat(1 << 20)), ("x", "Done.")] {
        say(&store, "talk", id, text).await;
    }
    execute(
        &store,
        "INSERT INTO actions (id, conversation_id, reply_id, round, after_bytes, device_id, name,
            arguments, action, risk, status, result)
         VALUES ('c', 'talk', 'x', 0, 0, '', 'get_time', '{}', '', 'safe', 'completed', 'Noon.')",
    );
    let first = store.read("talk".into(), 0).await.unwrap();
    let last = store.read("talk".into(), first.next).await.unwrap();
    assert_eq!((first.entries.len(), &*first.entries[0].text), (2, "Go."));
    assert_eq!((last.entries.len(), last.next, &*last.entries[0].calls[0].result), (1, 0, "Noon."));
    assert!(store.read("tlak".into(), 0).await.unwrap_err().is::<Refused>());
}
