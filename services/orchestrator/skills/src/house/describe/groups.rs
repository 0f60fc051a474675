//! Several things in words: by name while they are few, and else by number.

use antiphon_tools::Entity;
use serde_json::{Value, json};

use super::{
    Teller,
    conditions::{class, condition, is_somebody},
    vocabulary::Form,
};
use crate::house::doors::Named;
use crate::house::wording::called;

pub const MAX_NAMED: usize = 6;

impl Teller {
    /// One clause for each thing, about an attribute or else its state.
    pub fn each(&self, things: &[(&Entity, &str)]) -> Vec<String> {
        let all = Vec::from_iter(things.iter().map(|(entity, _)| *entity));
        let told = things.iter().take(MAX_NAMED);
        let told = told.flat_map(|(it, key)| self.about_as(&self.title(it, &all), it, key));
        let more = things.len().saturating_sub(MAX_NAMED);
        told.chain((more > 0).then(|| self.say("more", json!({"count": more})))).collect()
    }

    /// One clause for each condition that they are in. `among` is all that the answer is about.
    pub fn together(
        &self,
        things: &[&Entity],
        among: &[&Entity],
        with_examples: bool,
    ) -> Vec<String> {
        let mut groups: Vec<Vec<&Entity>> = Vec::new();
        for (told, &thing) in things.iter().enumerate() {
            // What a player is playing is worth a clause of its own.
            let is_apart = thing.state == "playing" && things.len() <= MAX_NAMED;
            let is_alike = |group: &Vec<&Entity>| {
                !is_apart && condition(group[0]) == condition(thing) && self.has_words(thing)
            };
            match groups.iter().position(is_alike) {
                Some(at) => groups[at].push(thing),
                None if groups.len() < MAX_NAMED => groups.push(vec![thing]),
                None => {
                    let mut clauses = self.together(&things[..told], among, with_examples);
                    clauses.push(self.say("more", json!({"count": things.len() - told})));
                    return clauses;
                }
            }
        }
        groups.iter().map(|group| self.alike(group, among, with_examples)).collect()
    }

    /// "2 lights are on: the Desk Lamp and the Porch Light". None if `wanted` has no words.
    pub fn count(&self, things: &[&Entity], among: &[&Entity], wanted: &str) -> Option<String> {
        self.counted("count", things, wanted, self.names(things, among))
    }

    /// "All 3 doors are closed".
    pub fn all(&self, things: &[&Entity], wanted: &str) -> Option<String> {
        self.counted("all", things, wanted, json!({}))
    }

    /// "No doors are open".
    pub fn none(&self, things: &[&Entity], wanted: &str) -> Option<String> {
        if things.iter().all(|thing| is_somebody(thing)) {
            return Some(
                self.say("nobody", json!({"is": self.is(wanted, true, Form::default())?})),
            );
        }
        match wanted {
            "playing" => Some(self.say("silence", Value::Null)),
            _ => self.counted("none", things, wanted, json!({})),
        }
    }

    /// "There are 8 lights, among them …".
    pub fn several(&self, things: &[&Entity]) -> String {
        let mut values = self.names(things, things);
        (values["count"], values["nouns"]) = (things.len().into(), self.noun(things).1.into());
        self.say("several", values)
    }

    fn alike(&self, group: &[&Entity], among: &[&Entity], with_examples: bool) -> String {
        let (first, now) = (group[0], condition(group[0]));
        if group.len() == 1 {
            return self.state_as(&self.title(first, among), first);
        }
        let names = if with_examples { self.names(group, among) } else { json!({"names": []}) };
        let counted = (group.len() > MAX_NAMED).then(|| self.counted("count", group, now, names));
        counted.flatten().unwrap_or_else(|| {
            let is_feminine = group.iter().all(|it| self.words.form(&it.name).is_feminine);
            let are = self.is(now, is_somebody(first), Form { is_plural: true, is_feminine });
            let names = Vec::from_iter(group.iter().map(|thing| self.title(thing, among)));
            format!("{} {}", self.language.list(&names), are.unwrap_or_default())
        })
    }

    fn has_words(&self, thing: &Entity) -> bool {
        is_somebody(thing) || self.words.conditions.contains_key(condition(thing))
    }

    fn counted(
        &self,
        reply: &str,
        things: &[&Entity],
        now: &str,
        mut values: Value,
    ) -> Option<String> {
        let (noun, nouns) = self.noun(things);
        let is_feminine = self.words.form(noun).is_feminine;
        let [now, nows] = [false, true]
            .map(|is_plural| self.words.condition(now, Form { is_plural, is_feminine }));
        (values["now"], values["nows"]) = (now?.into(), nows?.into());
        (values["noun"], values["nouns"]) = (noun.into(), nouns.into());
        (values["count"], values["feminine"]) = (things.len().into(), is_feminine.into());
        Some(self.say(reply, values))
    }

    fn names(&self, things: &[&Entity], among: &[&Entity]) -> Value {
        let names = things.iter().take(MAX_NAMED).map(|thing| self.title(thing, among));
        json!({"names": Vec::from_iter(names), "is_partial": things.len() > MAX_NAMED})
    }

    /// With its area, if another has the same name elsewhere.
    fn title(&self, thing: &Entity, among: &[&Entity]) -> String {
        let name = called(thing, self.language);
        let has_twin =
            among.iter().any(|other| other.name == thing.name && other.area != thing.area);
        match thing.area.as_ref().filter(|_| has_twin) {
            Some(area) => self.say("in_area", json!({"name": name, "area": area})),
            None => name,
        }
    }

    /// The singular and the plural.
    fn noun(&self, things: &[&Entity]) -> (&str, &str) {
        let key = things.first().map(|thing| noun(thing));
        let key = key.filter(|key| things.iter().all(|thing| noun(thing) == *key));
        let nouns = &self.words.nouns;
        match key.and_then(|key| nouns.get(key)).or(nouns.get("thing")).map(Vec::as_slice) {
            Some([one]) => (one, one),
            Some([one, .., several]) => (one, several),
            _ => ("", ""),
        }
    }
}

fn noun(thing: &Entity) -> &str {
    match (thing.domain(), class(thing)) {
        (_, "door" | "garage" | "garage_door") => "door",
        (_, "opening") if Named::of(&thing.name).is_a_window() => "window",
        (_, "opening") if Named::of(&thing.name).is_a_door() => "door",
        (_, "shade") => "blind",
        (_, class @ ("window" | "blind" | "shutter" | "curtain" | "battery" | "lock")) => class,
        ("binary_sensor", _) => "sensor",
        (domain, _) => domain,
    }
}
