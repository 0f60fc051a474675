//! The matcher's commands as one grammar, for the recogniser and for the end of a turn.

use std::{collections::BTreeSet, iter};

use antiphon_language::{
    Language,
    grammar::{Ending, Filling, HouseNames, Sayable, SayableBuilder, pack_grammar},
    published::Published,
};
use antiphon_tools::{Entity, Spec, ToolCall};
use serde_json::Value;

use crate::{intent::Intent, matcher::Matcher, phrases::filling};

/// What the conversation understands by itself.
const ANSWERS: [&str; 4] =
    ["dialogue.agreement", "dialogue.yes", "dialogue.no", "turn_taking.stops"];
/// The open slots that hold a timer's label, in our packs and in Home Assistant's sentences.
const LABELS: [&str; 2] = ["timers_label", "timer_name"];
const LISTS: &str = "lists_list";
const MAX_KEY_TERMS: usize = 100;
const MAX_OF_THE_ROOM: usize = 20;

/// All that a grammar is made from, but for the matcher. It has no states, so it seldom changes.
#[derive(Default, PartialEq)]
pub struct Stock {
    /// Those of the timers that are set.
    pub labels: BTreeSet<String>,
    pub lists: BTreeSet<String>,
    pub wake_phrase: Option<String>,
    language: Language,
    has_published: bool,
    intents: BTreeSet<&'static str>,
    /// The parameters of each phrase's tool, if it is there.
    schemas: Vec<Option<Value>>,
    things: Vec<Thing>,
    areas: BTreeSet<String>,
    floors: BTreeSet<String>,
}

#[derive(PartialEq)]
struct Thing {
    name: String,
    domain: String,
    area: Option<String>,
}

impl Matcher {
    /// Whether anything at all would be matched.
    pub fn has_commands(&self) -> bool {
        !self.in_use.is_empty() || self.phrases.tools().next().is_some()
    }

    pub fn has_phrases_for(&self, tool: &str) -> bool {
        self.phrases.tools().any(|it| it == tool)
    }

    pub fn stock(&self, tools: &[&Spec], house: &[Entity], language: Language) -> Stock {
        let tool = |name: &str| tools.iter().find(|tool| tool.name == name);
        let armed = self.in_use.iter().filter(|set| {
            let mut own = set.reads.iter().chain(set.acts).peekable();
            own.peek().is_none() || own.any(|name| tool(name).is_some())
        });
        let mut stock = Stock {
            language,
            has_published: Published::of(language).is_some(),
            intents: armed.flat_map(|set| set.intents).map(|(name, _)| *name).collect(),
            schemas: self.phrases.tools().map(|it| Some(tool(it)?.parameters.clone())).collect(),
            ..Stock::default()
        };
        // Without the built-in commands nothing reads a name.
        let mut house = Vec::from_iter(house.iter().filter(|_| !self.in_use.is_empty()));
        house.sort_by_key(|entity| entity.by_name_only);
        for entity in house {
            stock.things.extend(iter::once(&entity.name).chain(&entity.aliases).map(|name| {
                let (domain, area) = (entity.domain().into(), entity.area.clone());
                Thing { name: name.clone(), domain, area }
            }));
            stock.areas.extend(entity.area.iter().chain(&entity.area_aliases).cloned());
            stock.floors.extend(entity.floor.iter().chain(&entity.floor_aliases).cloned());
        }
        stock
    }

    /// This takes too long for a turn's path.
    pub fn sayable(&self, stock: &Stock) -> Sayable {
        let language = stock.language;
        let names = HouseNames {
            things: stock.things.iter().map(|it| (&*it.name, &*it.domain)).collect(),
            areas: stock.areas.iter().map(String::as_str).collect(),
            floors: stock.floors.iter().map(String::as_str).collect(),
        };
        let mut builder = SayableBuilder::new(language, names);
        self.phrases.add_to(&mut builder, &stock.schemas);
        let (labels, lists) = (Vec::from_iter(stock.labels.iter().cloned()), stock.list_names());
        let is_armed = |intent: &str| stock.intents.contains(intent);
        let fill = |_: &str, list: &str| match list {
            LISTS => Filling { phrases: lists.clone(), ..Filling::any_words() },
            _ if LABELS.contains(&list) => {
                Filling { phrases: labels.clone(), ..Filling::any_words() }
            }
            _ => Filling::any_words(),
        };
        builder.add(&pack_grammar(language), is_armed, fill);
        if let Some(published) = Published::of(language) {
            builder.add(&published.grammar, is_armed, fill);
        }
        ANSWERS.iter().for_each(|list| builder.add_phrases(list, language.words(list)));
        stock.wake_phrase.iter().for_each(|phrase| builder.add_opening(phrase));
        builder.finish()
    }

    /// `by_grammar` is what the templates say of some words, and `intent` what those come to.
    /// "Except the hall" or "in ten minutes" may follow any order, so one is whole only if it is
    /// for a single thing, and easily undone.
    pub fn ending(&self, by_grammar: Ending, intent: Option<&Intent>) -> Ending {
        let is_alone = intent.is_some_and(|intent| intent.parts().len() == 1);
        let is_slight =
            |call: &ToolCall| is_alone && self.may_be_hasty(call) && !is_for_several(call);
        let is_settled = |part: &Intent| match part {
            Intent::Call(call) => {
                !self.is_dictated(call) && (self.only_reads(call) || is_slight(call))
            }
            part => matches!(part, Intent::Say(_)),
        };
        match (intent.filter(|intent| !intent.is_refusal()), by_grammar) {
            (None | Some(Intent::Ask { .. }), Ending::MustGoOn) => Ending::MustGoOn,
            (None, _) => Ending::NoCommand,
            (Some(intent), Ending::Whole) if intent.parts().iter().all(is_settled) => Ending::Whole,
            (Some(_), _) => Ending::CouldGoOn,
        }
    }
}

fn is_for_several(call: &ToolCall) -> bool {
    let arguments = call.arguments();
    let ids = arguments["entity_ids"].as_array();
    arguments["all"] == true || ids.is_some_and(|ids| !matches!(&ids[..], [id] if id != "all"))
}

impl Stock {
    /// Names for a recogniser that cannot follow a grammar. The likeliest in `room` are first.
    pub fn key_terms(&self, room: &str) -> Vec<String> {
        let is_here =
            |it: &&Thing| it.area.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(room));
        let here = self.things.iter().filter(is_here).take(MAX_OF_THE_ROOM).map(|it| &it.name);
        let arguments = self.schemas.iter().flatten().filter_map(|it| it["properties"].as_object());
        let choices = Vec::from_iter(arguments.flatten().flat_map(|it| filling(it.1).phrases));
        let all = (here.chain(&self.areas).chain(&self.floors).chain(&self.lists).chain(&choices))
            .chain(self.things.iter().map(|it| &it.name));
        let mut seen = BTreeSet::new();
        all.filter(|term| seen.insert(*term)).take(MAX_KEY_TERMS).cloned().collect()
    }

    /// Each as it is, and as a reply calls it: "camping list".
    fn list_names(&self) -> Vec<String> {
        let usual = ["lists.shopping_name", "lists.to_do_name"].map(|key| self.language.line(key));
        let called = |name| {
            self.language
                .say("lists.called", serde_json::json!({ "name": name, "has_noun": false }))
        };
        self.lists.iter().flat_map(|name| [name.clone(), called(name)]).chain(usual).collect()
    }
}
