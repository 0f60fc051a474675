//! Home Assistant's own replies, for a language whose pack lacks ours. They know nothing of what is
//! unavailable, and most are about one thing, so they are used only where they are true.

use antiphon_language::{
    Language,
    published::{Published, Reply},
};
use antiphon_tools::Entity;
use jiff::{Timestamp, tz::TimeZone};
use serde_json::{Map, Value, json};

use super::{measures, tally::Tally};
use crate::house::{
    describe::{
        MAX_NAMED,
        conditions::{class, is_known},
        sentences, shown, to_places,
    },
    request::Query,
};

pub struct Borrowed<'a> {
    pub reply: &'a Reply,
    pub language: Language,
    pub zone: TimeZone,
    /// Home Assistant's words for states, by its own keys. It may be null.
    pub translations: &'a Value,
}

impl Borrowed<'_> {
    pub fn words(&self, query: &Query, things: &[&Entity]) -> Option<String> {
        let Some(wanted) = query.wanted() else {
            let each = things.iter().map(|thing| self.reading(query, thing, things.len() == 1));
            return Some(sentences(
                &(things.len() <= MAX_NAMED).then(|| each.collect::<Option<Vec<_>>>())??,
            ));
        };
        let Tally { matched, unmatched, unsure, .. } = Tally::of(things, wanted);
        let is_settled = match query {
            Query::Is(_) => unsure.is_empty() && (matched.is_empty() || unmatched.is_empty()),
            Query::All(_) => unsure.is_empty() || !unmatched.is_empty(),
            Query::Any(_) => unsure.is_empty() || !matched.is_empty(),
            _ => !matched.is_empty() || !unmatched.is_empty(),
        };
        let (first, rest) = match is_settled {
            true => (Some(self.render(self.reply, &matched, &unmatched)?), unsure),
            false => (None, [matched, unmatched, unsure].concat()),
        };
        if rest.len() > MAX_NAMED {
            return None;
        }
        let rest = rest.iter().map(|thing| self.state_of(thing));
        Some(sentences(&first.map(Some).into_iter().chain(rest).collect::<Option<Vec<_>>>()?))
    }

    fn reading(&self, query: &Query, thing: &Entity, is_alone: bool) -> Option<String> {
        let measure = if let Query::Measure(measure) = query { measure } else { "" };
        let value = match measures::source(thing, measure).unwrap_or(measure) {
            "" => thing.state.clone(),
            _ if !is_known(thing) => return self.state_of(thing),
            attribute => thing.attributes.get(attribute).filter(|it| !it.is_null())?.to_string(),
        };
        match measure {
            _ if !is_known(thing) => self.state_of(thing),
            _ if thing.domain() == "weather" => {
                // One language has only a stand-in for these words.
                let words = self.render(self.reply, &[thing], &[])?;
                words.contains(char::is_numeric).then_some(words)
            }
            "temperature" => {
                // Some of its templates read the state, and some a thermostat's attribute.
                let degrees = to_places(value.parse().ok()?, 1);
                let mut both = Entity { state: degrees.to_string(), ..thing.clone() };
                let number: Value = both.state.parse().ok()?;
                both.attributes.insert("current_temperature".into(), number);
                Some(named(thing, self.render(self.reply, &[&both], &[])?))
            }
            _ if is_alone => self.render(self.reply, &[thing], &[]),
            _ => self.state_of(thing),
        }
    }

    fn state_of(&self, thing: &Entity) -> Option<String> {
        let slots = Map::from_iter([("name".into(), thing.name.clone().into())]);
        let reply = Published::of(self.language)?.reply("HassGetState", "one", slots)?;
        Some(named(thing, self.render(&reply, &[thing], &[])?))
    }

    fn render(&self, reply: &Reply, matched: &[&Entity], unmatched: &[&Entity]) -> Option<String> {
        let first = matched.first().or(unmatched.first())?;
        let mut state = self.state(first);
        state["attributes"] = first.attributes.clone().into();
        let [matched, unmatched] =
            [matched, unmatched].map(|all| Vec::from_iter(all.iter().map(|it| self.state(it))));
        reply.render(json!({"state": state, "query": {"matched": matched, "unmatched": unmatched}}))
    }

    /// What its templates read of a state.
    fn state(&self, thing: &Entity) -> Value {
        let shown = shown(thing).map(|number| number.to_string());
        let (domain, state) = (thing.domain(), shown.as_ref().unwrap_or(&thing.state));
        let translated = [class(thing), "_"].into_iter().find_map(|class| {
            let key = format!("component.{domain}.entity_component.{class}.state.{state}");
            self.translations[key].as_str().map(str::to_lowercase)
        });
        let local = state.parse::<Timestamp>().ok().map(|it| self.zone.to_datetime(it));
        let local = local.map(|it| it.strftime("%Y-%m-%d %H:%M").to_string());
        let said = translated.or(local).unwrap_or_else(|| {
            match thing.text("unit_of_measurement").filter(|_| is_known(thing)) {
                Some(unit) => format!("{state} {unit}"),
                None => state.clone(),
            }
        });
        json!({
            "entity_id": thing.id, "domain": domain, "name": thing.name,
            "state": state, "state_with_unit": said,
        })
    }
}

/// The words may leave out the name, and the thing need not be where the user thinks.
fn named(thing: &Entity, words: String) -> String {
    let is_named = words.to_lowercase().contains(&thing.name.to_lowercase());
    if is_named { words } else { format!("{}: {words}", thing.name) }
}
