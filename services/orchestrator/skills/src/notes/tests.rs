use std::{fs, os::unix::fs::symlink};

use antiphon_language::Language;
use antiphon_tools::Caller;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::{active::Notebook, catalogue::Catalogue};
use crate::{
    lists::tests::converse,
    tests::{bench::Bench, world::World},
};

fn at(device: &str) -> Caller {
    Caller { device_name: device.into(), ..Caller::default() }
}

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

#[tokio::test]
async fn what_another_program_does_to_the_folder_is_seen_at_once() {
    let bench = Bench::with(|_, at| fs::create_dir(at.join("notes")).unwrap()).await;
    let notes = bench.folder.path().join("notes");
    let at = |name: &str| notes.join(name);
    let titles = async |query: &str| {
        let card = bench.call("search_notes", json!({"query": query})).await.card;
        card.map_or(json!([]), |card| card["titles"].clone())
    };
    assert_eq!(titles("moss").await, json!([]));
    fs::write(at("Lawn.md"), "moss").unwrap();
    assert_eq!(titles("moss").await, json!(["Lawn"]));
    fs::write(at("Lawn.md"), "weed").unwrap();
    assert_eq!([titles("moss").await, titles("weed").await], [json!([]), json!(["Lawn"])]);
    fs::create_dir_all(at("Out/Back")).unwrap();
    fs::rename(at("Lawn.md"), at("Out/Back/Grass.md")).unwrap();
    assert_eq!(titles("weed").await, json!(["Grass"]));
    fs::write(at("Out/Back/.draft.md"), "clover").unwrap();
    assert_eq!(titles("clover").await, json!([]));
    fs::rename(at("Out/Back/.draft.md"), at("Out/Back/Grass.md")).unwrap();
    assert_eq!(titles("clover").await, json!(["Grass"]));
    fs::remove_file(at("Out/Back/Grass.md")).unwrap();
    assert_eq!(titles("clover").await, json!([]));

    fs::remove_dir_all(&notes).unwrap();
    fs::create_dir(&notes).unwrap();
    for number in 0..100 {
        fs::write(at(&format!("{number}.md")), "Rake the leaves").unwrap();
    }
    fs::write(at("50.md"), "Rake the gravel").unwrap();
    assert_eq!(titles("rakes gravel").await[0], "50");
}

#[test]
fn requests() {
    World::new().check(
        "Take a note: buy milk, eggs and tea. | Add buy milk, eggs and tea to my notes => save_note buy milk, eggs and tea
        Search my notes for the boiler | What do my notes say about the boiler? => search_notes boiler",
    );
}

#[tokio::test]
async fn an_active_note_takes_one_devices_notes_until_it_is_closed() {
    let bench = Bench::with(|_, at| {
        fs::create_dir(at.join("notes")).unwrap();
        fs::write(at.join("notes/Recipes notes.md"), "- Soup\n".repeat(400) + "- Pie").unwrap();
    })
    .await;
    let script = "Which note is open? => No note is open here, so notes go in today's.
        Take notes in my garden note => Notes from here now go in a new note, Garden, until…
        Read the note => Your note Garden is empty.
        Note that the roses need pruning => I've added that to the note Garden.
        Add buy stamps to today's note => I've added that to today's note.
        Add more thyme to my recipes note => I've added that to the note Recipes notes.

        Which note am I in? => Notes from here go in the note Garden.
        Read my note => Your note Garden says: the roses need pruning.
        Read my recipes note => Your note Recipes notes is long. It ends: Soup…
        Read my car note => You have no note called car.";
    converse(&bench, &at("shed"), script).await;
    converse(&bench, &at("hall"), "Note that Ana rang => I've added that to today's note.").await;
    let script = "Switch to the recipes note => Notes from here now go in the note Recipes notes…
        Close the note => I've closed the note Recipes notes. Notes go in today's again.
        Note that it rained => I've added that to today's note.";
    converse(&bench, &at("shed"), script).await;
    let garden = fs::read_to_string(bench.folder.path().join("notes/Garden.md")).unwrap();
    assert_eq!(garden, "the roses need pruning\n");
}

#[tokio::test]
async fn an_active_note_lapses_an_hour_after_its_last_use() {
    let bench = Bench::with(|_, _| {}).await;
    let notebook =
        Notebook { notes: Catalogue::open(bench.folder.path().into()), store: bench.store.clone() };
    let minute = |count| Timestamp::UNIX_EPOCH + SignedDuration::from_mins(count);
    notebook.activate("Garden", &at("shed"), minute(0)).await.unwrap();
    for (count, is_active) in [(59, true), (118, true), (178, false)] {
        let active = notebook.active(&at("shed"), minute(count)).await.unwrap();
        assert_eq!(active.is_some(), is_active, "{count}");
    }
}

#[tokio::test]
async fn an_active_note_in_each_language() {
    for (code, [open, note, which, read, close]) in [
        (
            "de",
            [
                "Wechsle zur Notiz Beet",
                "Notiere Rosen",
                "Welche Notiz ist offen?",
                "Lies die Beetnotiz vor",
                "Schließe die Notiz",
            ],
        ),
        (
            "fr",
            [
                "Passe à la note Beet",
                "Note que Rosen",
                "Quelle note est ouverte ?",
                "Lis ma note",
                "Ferme la note",
            ],
        ),
        (
            "es",
            [
                "Toma notas en mi nota de Beet",
                "Anota que Rosen",
                "¿Qué nota está abierta?",
                "Lee la nota Beet",
                "Cierra la nota",
            ],
        ),
        (
            "nl",
            [
                "Ga naar de notitie Beet",
                "Noteer Rosen",
                "Welke notitie is open?",
                "Lees de notitie voor",
                "Sluit de notitie",
            ],
        ),
        (
            "pt",
            [
                "Muda para a nota Beet",
                "Anota que Rosen",
                "Que nota está aberta?",
                "Lê a minha nota",
                "Fecha a nota",
            ],
        ),
    ] {
        let language = Language::of(code);
        let values = json!({"title": "Beet", "is_new": true, "words": "Rosen."});
        let turns = [
            (open, "opened"),
            (note, "added"),
            (which, "active"),
            (read, "says"),
            (close, "closed"),
        ];
        let script = turns.map(|(words, key)| {
            format!("{words} => {}", language.say(&format!("notes.{key}"), values.clone()))
        });
        let caller = Caller { language, ..at("shed") };
        converse(&Bench::with(|_, _| {}).await, &caller, &script.join("\n")).await;
    }
}

#[test]
fn a_note_answers_only_a_question_whose_every_telling_word_it_has() {
    let note = "The roofer quoted 900 pounds, and the water meter shows 7731.";
    for (question, answers) in [
        ("How much did the roofer quote?", true),
        ("What did that water meter show again?", true),
        ("What did the plumber quote?", false),
        ("Is the water meter on?", false),
        ("Where is the water?", false),
    ] {
        assert_eq!(
            super::note_answers(note, question, 2, Language::ENGLISH),
            answers,
            "{question}"
        );
    }
}

#[tokio::test]
async fn a_line_is_deleted_only_after_a_yes_to_its_words() {
    World::new().check(
        "What notes have I saved? => read_note true
        Delete my last note => delete_note
        Get rid of the note about the tiles => delete_note tiles",
    );
    let bench = Bench::with(|_, _| ()).await;
    for words in ["the tiles are green", "the grout is grey"] {
        bench.call("save_note", json!({"text": words, "title": "Bath"})).await;
    }
    let path = bench.folder.path().join("notes/Bath.md");
    let question = bench.call("delete_note", json!({"about": "tiles"})).await.question.unwrap();
    assert_eq!(question.action, "delete “the tiles are green” from your notes");
    assert!(std::fs::read_to_string(&path).unwrap().contains("tiles"));

    let caller = antiphon_tools::Caller { agreed: Some(question.subject), ..Default::default() };
    let call = bench.assess("delete_note", json!({"about": "tiles"})).unwrap();
    assert!(!bench.toolbox.run(call, caller).await.failed);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "\nthe grout is grey\n");
    let all = bench.say("read_note", json!({"all": true})).await;
    assert_eq!(all, "Your note Bath says: the grout is grey.");
}
