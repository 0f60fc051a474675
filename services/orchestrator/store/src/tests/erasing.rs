//! What is deleted is in no file.

use super::*;

#[tokio::test]
async fn erased_words_are_in_no_file() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    for turn in 0..300 {
        let (id, length) = (turn.to_string(), turn * 37 % 700);
        say(&store, "secret", &id, &"walrus ".repeat(length)).await;
        say(&store, "hall", &id, if turn < 100 { "quince" } else { "medlar" }).await;
        let ledger = Ledger { reply_id: id, ..Ledger::default() };
        store.put_ledger("hall", ledger).await.unwrap();
    }
    execute(&store, "UPDATE items SET created_at = 5 WHERE text = 'quince'");
    store.rename("secret".into(), "Kumquat").await.unwrap();
    store.rename("secret".into(), "Yak talk").await.unwrap();
    restore(&store, &backup(&store, Files::new()).await).await.unwrap();
    say(&store, "secret", "last", "walrus").await;
    let listed = store.conversations(1, "").await.unwrap();
    assert_eq!((listed.total, &*listed.conversations[0].id), (2, "secret"));

    assert_eq!(store.erase(Which::One("secret".into())).await.unwrap(), 1);
    // The indexes hold stems, in lower case, without the letters shared with the word before.
    assert!(!holds(home.path(), "alru") && holds(home.path(), "quince"));
    assert!(!holds(home.path(), "umquat") && !holds(home.path(), "Yak talk"));
    assert_eq!(store.erase(Which::Before(6)).await.unwrap(), 1);
    assert!(!holds(home.path(), "uinc"));
    assert_eq!(said(&store, "hall").await, ["medlar"; 200]);
    assert_eq!(query(&store, "SELECT count(*) || '' FROM ledgers"), "200");
    assert_eq!(store.erase(Which::All).await.unwrap(), 1);
    assert!(!holds(home.path(), "edlar") && !holds(home.path(), "hall"));
}

#[tokio::test]
async fn a_corrected_memory_leaves_no_trace_and_a_refused_correction_loses_nothing() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    let old = store.remember("my dog is called Barnaby", 1).await.unwrap().memory.unwrap();
    assert!(store.correct_memory(old.id, "?").await.is_err());
    assert!(store.correct_memory(old.id + 1, "my cat is called Tom").await.is_err());
    assert_eq!(store.newest_memories(9).await.unwrap().memories, std::slice::from_ref(&old));

    let mut id = old.id;
    for text in ["my dog is called rex", "My dog is called Rex."] {
        let new = store.correct_memory(id, text).await.unwrap().memory.unwrap();
        assert_eq!(new.text, text);
        id = new.id;
        assert_eq!(store.newest_memories(9).await.unwrap().memories, [new]);
    }
    assert!(!holds(home.path(), "Barnaby"));
}

#[tokio::test]
async fn memories_follow_a_restore_and_an_erased_one_is_in_no_file() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    store.remember("I keep a walrus", 9).await.unwrap();
    store.remember("I grow medlars", 9).await.unwrap();
    let before = backup(&store, Files::new()).await;
    store.remember("I keep a quokka", 9).await.unwrap();
    assert_eq!(remembered(&store, "keep").await, 2);
    restore(&store, &before).await.unwrap();
    assert_eq!((remembered(&store, "keep").await, remembered(&store, "quokka").await), (1, 0));

    // The snapshot has it under its earlier id.
    let again = store.remember("i keep a WALRUS.", 9).await.unwrap().memory.unwrap();
    assert_eq!(store.erase_memories(Some(again.id + 1)).await.unwrap(), 0);
    assert_eq!(store.erase_memories(Some(again.id)).await.unwrap(), 1);
    assert!(!holds(home.path(), "alru") && !holds(home.path(), "ALRU"));
    assert_eq!(remembered(&store, "medlar").await, 1);
    assert_eq!(store.erase_memories(None).await.unwrap(), 2);
    assert!(!holds(home.path(), "edlar") && !holds(home.path(), "uokka"));
}
