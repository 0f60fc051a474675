//! From a verb, its things and its list to a call, or to a question for what is missing.

use antiphon_intents::{Intent, Scene, ask_back, call};
use antiphon_language::{Language, cues::Said, grammar::Utterance};
use serde_json::{Value, json};

use super::{
    mention::{Mention, last_call, quote},
    what::What,
};
use crate::lists::{
    split::split,
    title::{Title, Usual},
    tools::{Deed, MAX_AT_ONCE, THE_ONLY_ONE},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Add,
    Read,
    Tick,
    Untick,
    Remove,
    Clear,
    Create,
    Delete,
}

#[derive(Clone)]
pub struct Order {
    pub verb: Verb,
    pub what: What,
    /// With none, that of the request just before.
    pub list: Option<String>,
    /// That the words were said in.
    pub language: Language,
    pub is_doubtful: bool,
}

impl Order {
    pub fn intent(&self, scene: &Scene) -> Option<Intent> {
        let last = last_call(scene).filter(|(deed, _)| *deed != Deed::Delete);
        let was = last.map(|(deed, _)| deed);
        let last = last.map_or(&Value::Null, |(_, call)| call.arguments());
        let inherited = last["list"].as_str().filter(|_| self.verb != Verb::Create);
        let list = self.list.as_deref().or(inherited);
        let before = match (&last["items"], &last["item"]) {
            // Only those of `list_add` have been taken apart.
            (Value::Array(items), _) if self.verb == Verb::Add && was != Some(Deed::Add) => {
                items.iter().filter_map(Value::as_str).flat_map(|it| self.parts(it, list)).collect()
            }
            (Value::Array(items), _) => items.clone(),
            (_, Value::String(item)) => self.parts(item, list),
            _ => Vec::new(),
        };
        let mut is_doubtful = self.is_doubtful;
        let (deed, mut arguments) = match (self.verb, &self.what) {
            (Verb::Create, _) if list.is_none() => return Some(self.ask_for_name(scene)),
            (Verb::Create, What::Things(_)) => {
                let alone = Self { what: What::Nothing, ..self.clone() }.intent(scene)?;
                let filled = Self { verb: Verb::Add, ..self.clone() }.intent(scene)?;
                return Some(Intent::several([alone, filled]));
            }
            (Verb::Create, _) => (Deed::Create, json!({})),
            (Verb::Delete, _) => (Deed::Delete, json!({})),
            (Verb::Clear | Verb::Remove, What::Ticked) => {
                (Deed::Clear, json!({"only_ticked": true}))
            }
            (Verb::Clear, What::Nothing) | (Verb::Clear | Verb::Remove | Verb::Tick, What::All) => {
                (Deed::Clear, json!({}))
            }
            (Verb::Read, What::Things(item)) => (Deed::Read, json!({"item": item})),
            (Verb::Read, What::It) => {
                let items = before.iter().filter_map(Value::as_str);
                let item = Some(Vec::from_iter(items).join(", ")).filter(|it| !it.is_empty());
                (Deed::Read, json!({"item": item}))
            }
            (Verb::Read, What::Position(at)) => (Deed::Read, json!({"position": at, "count": 1})),
            (Verb::Read, What::All) => (Deed::Read, json!({"count": MAX_AT_ONCE})),
            (Verb::Read, What::Nothing) => (Deed::Read, json!({})),
            (Verb::Add, What::Things(said)) => {
                (Deed::Add, json!({"items": self.parts(said, list)}))
            }
            (_, What::Things(said)) => (self.deed(), json!({"items": [said]})),
            (_, What::It) if !before.is_empty() => {
                is_doubtful |= before.len() > 1 && self.deed() == Deed::Remove;
                (self.deed(), json!({"items": before}))
            }
            (Verb::Tick | Verb::Remove | Verb::Clear, What::Position(at)) => {
                (self.deed(), json!({"position": at}))
            }
            (Verb::Tick | Verb::Remove, What::It) if last["count"] == 1 => {
                (self.deed(), json!({"position": last["position"]}))
            }
            (Verb::Tick | Verb::Remove, What::It) if was == Some(Deed::Read) => {
                (self.deed(), json!({"position": THE_ONLY_ONE}))
            }
            (Verb::Read, _) | (_, What::All | What::Ticked) => return None,
            _ => return Some(self.ask_for_things(list, scene)),
        };
        arguments["list"] = list.into();
        arguments["untick"] = (self.verb == Verb::Untick).then_some(true).into();
        // These ask for themselves, or change nothing.
        let asks = matches!(deed, Deed::Read | Deed::Delete)
            || deed == Deed::Clear && self.what != What::Ticked
            || !arguments["position"].is_null();
        match call(deed.tool(), arguments)? {
            Intent::Call(call) if is_doubtful && !asks => Some(Intent::Doubt(call)),
            intent => Some(intent),
        }
    }

    fn deed(&self) -> Deed {
        match self.verb {
            Verb::Add => Deed::Add,
            Verb::Tick | Verb::Untick => Deed::Tick,
            _ => Deed::Remove,
        }
    }

    fn parts(&self, said: &str, list: Option<&str>) -> Vec<Value> {
        let are_tasks = list.is_some_and(|name| {
            Title::of(name).usual == Some(Usual::ToDo)
                || Said::new(name, self.language).has("lists.of_tasks")
        });
        split(said, self.language, are_tasks).into_iter().map(Into::into).collect()
    }

    fn ask_for_things(&self, list: Option<&str>, scene: &Scene) -> Intent {
        let question = scene.language.line(match self.verb {
            Verb::Add => "lists.what_to_add",
            _ => "lists.what_item",
        });
        let order = Self { list: list.map(Into::into), is_doubtful: false, ..self.clone() };
        ask_back(question, move |answer, scene| {
            let said = answered(answer)?;
            // "The shopping list" says where, and still not what.
            let place = Said::new(said, answer.language).after(&["lists.towards"]);
            let list = quote(said, place.words())
                .and_then(|it| Mention::read(it, answer.language, scene, true));
            if let Some(list) = list.filter(|it| !it.may_be_anybodys) {
                let list = list.name.or(order.list.clone());
                return Some(order.ask_for_things(list.as_deref(), scene));
            }
            let what = What::read(said, answer.language)?;
            let is_an_answer = !matches!(what, What::It | What::Nothing);
            let order = Self { what, language: answer.language, ..order.clone() };
            order.intent(scene).filter(|_| is_an_answer)
        })
    }

    fn ask_for_name(&self, scene: &Scene) -> Intent {
        let order = Self { is_doubtful: false, ..self.clone() };
        ask_back(scene.language.line("lists.what_name"), move |answer, scene| {
            let list = Mention::of_new_name(answered(answer)?, answer.language)?.name;
            Self { list, ..order.clone() }.intent(scene)
        })
    }
}

/// The grammar passes over any first word before a comma, but that of "Rugs, cups and forks" counts.
pub fn first_of_a_series<'a>(said: &Utterance<'a>) -> Option<&'a str> {
    let [first, second, ..] = said.tokens() else { return None };
    let word = said.quote(first.span.clone());
    let lead_ins = ["common.openings", "turns.asides", "turns.courtesies", "turns.thanks"];
    let tells = !Said::new(word, said.language).without_murmurs().without(&lead_ins).is_empty();
    (second.after_pause && tells).then_some(word)
}

/// Without its courtesies, or a "call it". None for a question, or for thanks alone.
pub fn answered<'a>(answer: &Utterance<'a>) -> Option<&'a str> {
    let mut readings = Vec::from_iter(answer.requests());
    if let Some(first) = first_of_a_series(answer) {
        readings.retain(|text| text.starts_with(first));
    }
    let said = readings.into_iter().min_by_key(|text| text.len()).filter(|_| !answer.asks())?;
    let cues = Said::new(said, answer.language);
    let is_a_courtesy = cues.is_only(&["turns.thanks", "common.openings", "common.closings"], &[]);
    let start = cues.after(&["lists.answering"]).words().first()?.span.start;
    (!is_a_courtesy && !cues.has("common.negations")).then(|| &said[start..])
}
