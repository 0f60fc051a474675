//! Sorting things by whether they are in a state, and saying so.

use std::collections::HashSet;

use antiphon_tools::Entity;
use serde_json::json;

use crate::house::{
    describe::{
        Teller,
        conditions::{can_tell, condition, holds, is_insecure, is_known},
    },
    request::Query,
};

#[derive(Default)]
pub struct Tally<'a> {
    /// The next three together.
    counted: Vec<&'a Entity>,
    pub matched: Vec<&'a Entity>,
    pub unmatched: Vec<&'a Entity>,
    /// Such as those that are unavailable.
    pub unsure: Vec<&'a Entity>,
    /// Not what was asked, and worth knowing: a door that is closed, but unlocked.
    pub besides: Vec<&'a Entity>,
}

impl<'a> Tally<'a> {
    pub fn of(things: &[&'a Entity], wanted: &str) -> Self {
        let ids: HashSet<_> = things.iter().map(|thing| &*thing.id).collect();
        let is_counted_twice = |group: &Entity| {
            let members = group.attributes.get("entity_id").and_then(|it| it.as_array());
            let is_here = |id: &str| id != group.id && ids.contains(id);
            members.is_some_and(|all| {
                !all.is_empty() && all.iter().all(|id| id.as_str().is_some_and(is_here))
            })
        };
        let any_can_tell = things.iter().any(|thing| can_tell(thing, wanted));
        let mut tally = Self::default();
        for &thing in things.iter().filter(|thing| !is_counted_twice(thing)) {
            if any_can_tell && !can_tell(thing, wanted) {
                tally.besides.extend(is_insecure(thing).then_some(thing));
                continue;
            }
            tally.counted.push(thing);
            match holds(thing, wanted) {
                Some(true) => tally.matched.push(thing),
                Some(false) => tally.unmatched.push(thing),
                None => tally.unsure.push(thing),
            }
        }
        tally
    }

    /// There is no yes or no that a thing which is unsure could make false.
    pub fn clauses(&self, query: &Query, wanted: &str, teller: &Teller) -> Vec<String> {
        let Self { counted, matched, unmatched, unsure, besides } = self;
        let wanted = self.word_for(wanted);
        let named = |things: &[&Entity]| teller.together(things, counted, true);
        let told = |things: &[&Entity]| teller.together(things, counted, false);
        let or = |whole: Option<String>, things| match whole.filter(|_| counted.len() > 1) {
            Some(clause) => vec![clause],
            None => told(things),
        };
        let none = || or(teller.none(counted, wanted), unmatched);
        let (is_all, is_none) = (matched.len() == counted.len(), unmatched.len() == counted.len());
        let (verdict, mut clauses) = match query {
            Query::Is(_) if is_all => (Some("yes"), told(matched)),
            Query::Is(_) if is_none => (Some("no"), told(unmatched)),
            Query::Is(_) => (None, [named(matched), told(unmatched)].concat()),
            Query::All(_) if is_all => (Some("yes"), or(teller.all(matched, wanted), matched)),
            Query::All(_) if !unmatched.is_empty() => (Some("no"), named(unmatched)),
            Query::All(_) => (None, told(matched)),
            Query::Any(_) if is_none => (Some("no"), none()),
            _ if is_none && wanted == "playing" => {
                (None, Vec::from_iter(teller.none(counted, wanted)))
            }
            _ if is_none => (None, none()),
            _ if matched.is_empty() => (None, told(unmatched)),
            Query::Any(_) => (Some("yes"), named(matched)),
            Query::HowMany(_) => match teller.count(matched, counted, wanted) {
                Some(clause) => (None, vec![clause]),
                None => (None, named(matched)),
            },
            _ => (None, named(matched)),
        };
        // A door that stands open is not locked, whatever the locks say.
        let reassures = matches!((query, wanted), (Query::All(_), "locked") if is_all)
            || matches!((query, wanted), (Query::Any(_), "unlocked") if is_none);
        let verdict = verdict.filter(|_| !reassures || besides.is_empty());
        if let (Some(verdict), Some(first)) = (verdict, clauses.first_mut()) {
            *first = teller.say(verdict, json!({"clause": first}));
        }
        // Once some are found, one that has a state which is beside the point is no news.
        let is_found = !matched.is_empty() && !matches!(query, Query::Is(_) | Query::All(_));
        let unsure = unsure.iter().copied().filter(|thing| !is_found || !is_known(thing));
        [clauses, told(&Vec::from_iter(unsure)), told(besides)].concat()
    }

    /// Home Assistant's sentences ask whether a window's sensor is on.
    fn word_for<'w>(&'w self, wanted: &'w str) -> &'w str {
        match (wanted, self.matched.first()) {
            ("not_home", _) => "away",
            ("on" | "off", Some(first)) if first.domain() == "binary_sensor" => condition(first),
            _ => wanted,
        }
    }
}
