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

/// It shares no start with any other, so an index holds nearly all of it.
fn word(number: usize) -> String {
    format!("{:016x}qz", (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

fn assert_sound(store: &Store) {
    assert_eq!(query(store, "PRAGMA integrity_check"), "ok");
    execute(store, "INSERT INTO items_index (items_index, rank) VALUES ('integrity-check', 1)");
    assert_eq!(query(store, "SELECT count(*) || '' FROM erasures"), "0");
}

/// Each is a reply that grows, so that rows move between pages and leave copies.
async fn fill(store: &Store, conversations: usize) {
    for (turn, growth) in (0..6).flat_map(|turn| [1, 4].map(|growth| (turn, growth))) {
        for number in 0..conversations {
            let text = format!("{} ", word(number)).repeat(growth * (1 + (number + turn) * 7 % 23));
            say(store, &number.to_string(), &turn.to_string(), &text).await;
        }
    }
}

#[tokio::test]
async fn each_of_many_deletions_leaves_nothing_while_another_conversation_goes_on() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    fill(&store, 24).await;
    restore(&store, &backup(&store, Files::new()).await).await.unwrap();
    for number in (0..24).map(|nth| nth * 7 % 24) {
        let talk = async {
            for turn in 0..10 {
                say(&store, "live", &format!("{number}-{turn}"), &word(100 + turn)).await;
            }
        };
        assert!(holds(home.path(), &word(number)));
        let (erased, ()) = tokio::join!(store.erase(Which::One(number.to_string())), talk);
        assert_eq!(erased.unwrap(), 1);
        assert!(!holds(home.path(), &word(number)[4..]), "{number}");
    }
    assert_eq!(said(&store, "live").await.len(), 240);
    assert_sound(&store);
}

#[tokio::test]
async fn an_index_that_has_been_emptied_before_keeps_no_word() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    for number in 0..8 {
        let memory = store.remember(&word(number), 9).await.unwrap().memory.unwrap();
        if number % 3 == 2 {
            store.remember(&format!("I keep {number} bees"), 9).await.unwrap();
        }
        assert_eq!(store.erase_memories(Some(memory.id)).await.unwrap(), 1);
        assert!(!holds(home.path(), &word(number)[4..]), "{number}");
    }
    assert_eq!(remembered(&store, "bee").await, 2);
}

#[tokio::test]
async fn a_deletion_holds_from_its_start_spares_what_comes_later_and_outlasts_a_crash() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    fill(&store, 3).await;
    restore(&store, &backup(&store, Files::new()).await).await.unwrap();
    let begun = store.plan_erasure(Which::All).await.unwrap().begin().await.unwrap();
    assert!(said(&store, "0").await.is_empty());
    say(&store, "0", "0", "Afterwards.").await;
    say(&store, "new", "0", "This too.").await;
    drop((begun, store));
    assert!(holds(home.path(), &word(1)));

    let store = Store::open(home.path()).unwrap();
    assert!((0..3).all(|number| !holds(home.path(), &word(number)[4..])));
    assert_eq!(said(&store, "0").await, ["Afterwards."]);
    assert_eq!(store.conversations(0, "").await.unwrap().total, 2);
    assert_sound(&store);
}

#[tokio::test]
async fn deleting_gives_space_back_in_the_database_and_its_snapshots() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    execute(
        &store,
        "INSERT INTO conversations (id) VALUES ('long');
         INSERT INTO items (conversation_id, id, role, text, status)
         WITH RECURSIVE turns (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM turns WHERE n < 3500)
         SELECT 'long', n, 'user', 'walrus ' || hex(randomblob(100)), 'completed' FROM turns",
    );
    restore(&store, &backup(&store, Files::new()).await).await.unwrap();
    let files = [home.path().join(DATABASE), store.snapshots.all().unwrap().remove(0)];
    let sizes = || files.each_ref().map(|file| file.metadata().unwrap().len());
    let before = sizes();
    assert_eq!(store.erase(Which::All).await.unwrap(), 1);
    assert!(sizes().iter().zip(before).all(|(after, before)| *after < before / 4), "{:?}", sizes());
    assert!(!holds(home.path(), "alru"));
    assert_sound(&store);
}

#[tokio::test]
async fn a_snapshot_that_cannot_be_changed_is_named_and_the_rest_is_still_erased() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    say(&store, "secret", "q", "walrus").await;
    restore(&store, &backup(&store, Files::new()).await).await.unwrap();
    fs::write(store.snapshots.folder().join("antiphon-0.db"), "A letter. ".repeat(999)).unwrap();
    let failure = store.erase(Which::All).await.unwrap_err();
    assert!(failure.to_string().contains("antiphon-0.db may keep them"), "{failure:#}");
    assert!(!holds(home.path(), "alru"));
}

#[tokio::test]
async fn an_announcement_that_was_unheard_in_a_snapshot_goes_with_its_conversation() {
    let home = tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    let mut news = crate::News { id: "n".into(), text: "walrus".into(), ..Default::default() };
    news.asker.conversation_id = "hall".into();
    store.put_news(news).await.unwrap();
    restore(&store, &backup(&store, Files::new()).await).await.unwrap();
    say(&store, "hall", "n", "walrus").await;
    store.remove_news("n".into()).await.unwrap();
    assert_eq!(store.erase(Which::One("hall".into())).await.unwrap(), 1);
    assert!(!holds(home.path(), "alru"));
}
