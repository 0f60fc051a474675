//! By words alone, as with no encoder. `tests/own_tools` measures the running product.

mod english;
mod languages;

use antiphon_intents::{Intent, Matcher};
use antiphon_language::Language;
use antiphon_tools::Spec;
use jiff::civil::date;
use serde_json::Value;

use super::{OwnTools, Signs};
use crate::tests::world::World;

struct Owner {
    specs: Vec<Spec>,
    clients: Vec<Spec>,
    language: Language,
}

impl Owner {
    /// Each has a `name`, a `description` and any `parameters`.
    fn of(code: &str, tools: &Value) -> Self {
        let text = |tool: &Value, key: &str| tool[key].as_str().unwrap().to_owned();
        let spec = |it: &Value| {
            Spec::new(text(it, "name"), text(it, "description"), it["parameters"].clone())
        };
        let specs = tools.as_array().unwrap().iter().map(spec).collect();
        Self { specs, clients: Vec::new(), language: Language::of(code) }
    }

    fn usual() -> Self {
        let tools = include_str!("../../../../../../tests/own_tools/tools.json");
        Self::of("en", &serde_json::from_str(tools).unwrap())
    }

    /// On Monday, 4 March 2030, at 9:00 in Paris.
    fn tools(&self) -> OwnTools {
        let now = date(2030, 3, 4).at(9, 0, 0, 0).in_tz("Europe/Paris").unwrap();
        OwnTools::new(&Vec::from_iter(&self.specs), &self.clients, self.language, now)
    }

    /// Turns are separated by " / ", and the last one counts.
    fn hear(&self, world: &World, turns: &str) -> String {
        let mut last: Option<Intent> = None;
        for text in turns.split(" / ") {
            let last_calls = &Vec::from_iter(last.iter().flat_map(Intent::calls).cloned());
            let follow_up = last.as_ref().and_then(Intent::follow_up);
            let answer = world.in_scene(|matcher, scene| matcher.recognize(text, follow_up, scene));
            let found = || self.tools().find(text, Signs { last_calls, ..Signs::default() });
            last = answer.or_else(|| Some(found()?.intent));
        }
        last.map_or("talk".into(), in_short)
    }

    /// Each line is `utterance | another => outcome`.
    fn check(&self, table: &str) {
        let mut world = World::bare().speaking(self.language.code());
        world.matcher = Matcher::new(&[], &[], false).unwrap();
        world.tools = [&self.specs[..], &self.clients].concat();
        let mut faults = Vec::new();
        for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (texts, wanted) = line.split_once(" => ").unwrap();
            let outcomes = texts.split(" | ").map(|text| (text, self.hear(&world, text)));
            let wrong = outcomes.filter(|(_, got)| got != wanted);
            faults
                .extend(wrong.map(|(text, got)| format!("{text:?} gave `{got}`, not `{wanted}`")));
        }
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }
}

fn in_short(intent: Intent) -> String {
    match intent {
        Intent::Call(call) => format!("{} {}", call.name, call.arguments()),
        Intent::Doubt(call) => format!("doubt {}", in_short(Intent::Call(call))),
        Intent::Ask { question: words, .. } | Intent::Say(words) => words,
        Intent::Several(parts) => Vec::from_iter(parts.into_iter().map(in_short)).join(" + "),
        other => format!("{other:?}"),
    }
}
