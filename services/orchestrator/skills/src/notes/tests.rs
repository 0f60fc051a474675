use std::{fs, os::unix::fs::symlink};

use serde_json::json;

use crate::tests::{bench::Bench, world::World};

#[tokio::test]
async fn notes_are_added_to_and_stay_in_their_folder() {
    let bench = Bench::with(|_, _| {}).await;
    let (outside, notes) = (bench.folder.path(), bench.folder.path().join("notes"));
    let save = async |title: &str| {
        bench.call("save_note", json!({"text": "Eggs\nMilk", "title": title})).await
    };
    assert_eq!(save("").await.content, "I've added that to today's note.");
    fs::create_dir(notes.join("Lists")).unwrap();
    let list = notes.join("Lists/Café List.md");
    fs::write(&list, "\u{feff}Tea\r\nJam").unwrap();
    assert_eq!(save("cafe list").await.content, "I've added that to the note Café List.");
    assert_eq!(fs::read_to_string(list).unwrap(), "\u{feff}Tea\r\nJam\r\n\r\nEggs\r\nMilk\r\n");

    for (title, name) in [("../up", "up"), (".hidden/a", "hidden a"), ("..", "Note")] {
        assert!(!save(title).await.failed);
        assert_eq!(fs::read_to_string(notes.join(format!("{name}.md"))).unwrap(), "Eggs\nMilk\n");
    }
    assert!(!save(&"語".repeat(500)).await.failed);

    fs::write(outside.join("private.md"), "secret").unwrap();
    symlink(outside.join("private.md"), notes.join("link.md")).unwrap();
    symlink(outside, notes.join("door")).unwrap();
    fs::write(notes.join("wide.md"), b"\xff\xfea\0").unwrap();
    assert!(save("link").await.failed && save("wide").await.content.contains("UTF-8"));
    assert!(!save("private").await.failed);
    assert_eq!(fs::read_to_string(outside.join("private.md")).unwrap(), "secret");
    assert_eq!(bench.call("search_notes", json!({"query": "secret"})).await.card, None);
    assert!(bench.assess("save_note", json!({"text": " "})).is_err());
}

#[tokio::test]
async fn search_finds_the_line_however_it_was_saved() {
    let bench = Bench::with(|_, at| {
        fs::create_dir_all(at.join("notes/.trash")).unwrap();
        let wide = "\u{feff}The boiler was serviced in May.".encode_utf16();
        fs::write(at.join("notes/House.MD"), Vec::from_iter(wide.flat_map(u16::to_le_bytes)))
            .unwrap();
        for (name, text) in [
            ("2026-03-04.md", "Called Bob.\r\n\r\nZoe\u{308} has the spare keys\r\n\r\nRain.\r\n"),
            ("Piano.md", "It has 88 keys."),
            ("Shopping.md", "\u{feff}---\ntags: x\n---\n# Shopping\n- [ ] Batteries\n- [[Tea]]\n"),
            (".trash/Old.md", "The boiler is new."),
        ] {
            fs::write(at.join("notes").join(name), text).unwrap();
        }
    })
    .await;
    for (query, said) in [
        ("Zoë's key", "Your note from March 4 says: Zoe\u{308} has the spare keys."),
        ("my notes about the boiler", "Your note House says: The boiler was serviced in May."),
        ("shopping", "Your note Shopping says: Batteries. Tea."),
        ("battery", "Your note Shopping says: Batteries. Tea."),
        ("new garden hose", "I found nothing about that in your notes."),
    ] {
        assert_eq!(bench.say("search_notes", json!({"query": query})).await, said);
    }
}

#[test]
fn requests() {
    World::new().check(
        "Take a note: buy milk, eggs and tea. | Add buy milk, eggs and tea to my notes => save_note buy milk, eggs and tea
        Search my notes for the boiler | What do my notes say about the boiler? => search_notes boiler",
    );
}
