//! A question as the arguments of `home_state` or `home_list`, and back.

use antiphon_intents::Name;
use antiphon_language::Language;
use antiphon_tools::{Entity, ToolCall};
use serde_json::{Value, json};

use super::{
    measures,
    subject::{is_a_group, kind},
};
use crate::{
    house::{
        kinds,
        request::{Count, Kind, Place, Query, Target},
        targets::{MAX_LISTED, MAX_TARGETS},
    },
    support::arguments::text,
};

pub const STATE: &str = "home_state";
pub const LIST: &str = "home_list";

type OfState = fn(String) -> Query;

pub const QUESTIONS: [(&str, OfState); 5] = [
    ("is", Query::Is),
    ("any", Query::Any),
    ("all", Query::All),
    ("which", Query::Which),
    ("how_many", Query::HowMany),
];
/// A bare class may be of any of these.
const CLASSED: [&str; 5] = ["binary_sensor", "cover", "media_player", "sensor", "switch"];

/// `whole` is the target, if the things are all that it means.
pub fn call(query: &Query, whole: Option<&Target>, things: &[&Entity], room: &str) -> ToolCall {
    let measure = if let Query::Measure(measure) = query { Some(&**measure) } else { None };
    let state = query.wanted();
    // A call is stored, shown and put in later prompts, so thousands of ids will not do.
    let in_words =
        whole.filter(|it| is_a_group(query, it) || things.len() > MAX_LISTED && it.ids.is_empty());
    if let ([one], None, Query::State | Query::Measure(_) | Query::Is(_)) =
        (things, in_words, query)
    {
        let attribute = measure.map(|measure| match measures::attribute(one, measure) {
            "" => measure,
            attribute => attribute,
        });
        let arguments = json!({"entity_id": one.id, "attribute": attribute, "state": state});
        return ToolCall::new(STATE, arguments).without_nulls();
    }
    let is_asked = |(_, make): &&(&str, OfState)| state.is_some_and(|it| make(it.into()) == *query);
    let question = QUESTIONS.iter().find(is_asked).map(|(name, _)| name);
    let mut arguments = json!({"question": question, "state": state, "measure": measure});
    match in_words {
        None => {
            // One too many is enough for the tool to refuse, in words for the user.
            let ids = things.iter().take(MAX_TARGETS + 1).map(|thing| &*thing.id);
            arguments["entity_ids"] = ids.collect();
        }
        Some(target) => {
            let area = match &target.place {
                Place::Named(place) => place,
                Place::Here => room.trim(),
                Place::Unsaid | Place::Everywhere => "",
            };
            let kind = Vec::from_iter(target.kinds.iter().map(written)).join(", ");
            let name = target.name.as_deref().unwrap_or_default();
            let given = [("area", area), ("kind", &kind), ("name", name)];
            for (key, words) in given.into_iter().filter(|(_, words)| !words.is_empty()) {
                arguments[key] = words.into();
            }
        }
    }
    ToolCall::new(LIST, arguments).without_nulls()
}

/// What a call of either tool asks, and about what.
pub fn question(tool: &str, arguments: &Value, language: Language) -> (Query, Target) {
    let given = |key| Some(text(arguments, key).trim()).filter(|words| !words.is_empty());
    let slug = |words: &str| words.to_lowercase().replace(' ', "_");
    let asked = given("question").unwrap_or(if tool == LIST { "which" } else { "is" });
    let query = match (given("measure").or(given("attribute")), given("state")) {
        (Some(measure), _) => {
            let measure = slug(measure);
            // With an id it is Home Assistant's own name for it.
            let domain = given("entity_id").and_then(|id| id.split('.').next()).unwrap_or_default();
            let plain = measure.strip_prefix("current_").unwrap_or(&measure);
            Query::Measure(measures::kept_in(&measure, domain).unwrap_or(plain).into())
        }
        (None, Some(state)) => {
            let make = QUESTIONS.iter().find(|(name, _)| *name == asked).unwrap_or(&QUESTIONS[0]).1;
            make(state.to_lowercase())
        }
        (None, None) => Query::State,
    };
    let listed = arguments["entity_ids"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let words = given("kind").into_iter().chain(given("domain")).flat_map(|it| it.split(','));
    let kinds_of = |word: &str| match kinds::word(&Name::of(word, language), language) {
        Some(known) if !word.contains(['.', '_']) => known.kinds,
        _ if word.contains('.') => vec![kind(word.trim())],
        _ => {
            let word = slug(word.trim());
            let forms = [&*word, word.strip_suffix('s').unwrap_or(&word)];
            let classes = |form| CLASSED.map(|domain| Kind::new(domain, Some(form)));
            forms
                .into_iter()
                .flat_map(|form| classes(form).into_iter().chain([kind(form)]))
                .collect()
        }
    };
    let target = Target {
        name: given("name").map(Into::into),
        kinds: words.flat_map(kinds_of).collect(),
        place: given("area").map_or(Place::Unsaid, |area| Place::Named(area.into())),
        count: if tool == LIST { Count::All } else { Count::One },
        ids: listed.chain(given("entity_id")).map(|id| id.trim().into()).collect(),
    };
    (query, target)
}

fn written(kind: &Kind) -> String {
    match &kind.class {
        Some(class) => format!("{}.{class}", kind.domain),
        None => kind.domain.clone(),
    }
}
