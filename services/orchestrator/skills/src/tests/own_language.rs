//! Memory, notes, the web, the agent and the agent's own state, in each complete language.

use antiphon_language::Language;
use serde_json::json;

use super::{bench::Bench, world::World};

#[test]
fn requests() {
    for table in include_str!("own_language.txt").split("\n@").skip(1) {
        let (code, table) = table.split_once('\n').unwrap();
        World::new().speaking(code).check(table);
    }
}

#[test]
fn what_a_refusal_suggests_is_understood() {
    for language in Language::all().filter(|it| it.is_complete() && !it.is_english()) {
        let world = World::new().speaking(language.code());
        for (deed, outcome) in [("notes", "ask"), ("live", "web_search"), ("remember", "remember")]
        {
            let hint = language.line(&format!("abilities.{deed}_hint"));
            let example = hint.split(['„', '“', '”', '«', '»']).nth(1).unwrap();
            assert!(world.hear(example).starts_with(outcome), "{example}");
        }
    }
}

#[tokio::test]
async fn tools_ask_and_answer_in_the_callers_language() {
    let bench = Bench::with(|_, at| {
        std::fs::create_dir(at.join("notes")).unwrap();
        std::fs::write(at.join("notes/2026-03-01.md"), "Kessel gewartet\n").unwrap();
    })
    .await;
    let calls = [
        ("search_notes", json!({"query": "Kessel"})),
        ("search_notes", json!({"query": "xyzzy"})),
        ("save_note", json!({"text": "Tee"})),
        ("save_note", json!({"text": "Tee", "title": "Rex"})),
        ("set_mood", json!({"mood": "fear"})),
        ("work_out", json!({"question": "xyzzy"})),
        ("work_out", json!({"question": "2 * 2"})),
    ];
    for (name, arguments) in &calls {
        let english = bench.words_in(Language::ENGLISH, name, arguments).await;
        for language in Language::all().filter(|it| it.is_complete() && !it.is_english()) {
            let said = bench.words_in(language, name, arguments).await;
            assert!(said[0] != english[0] && said[1] != english[1], "{language}: {said:?}");
        }
    }
    let query = json!({"query": "über den Kessel"});
    let said = bench.words_in(Language::of("de"), "search_notes", &query).await;
    assert_eq!(said[1], "In deiner Notiz vom 1. März steht: Kessel gewartet.");
}
