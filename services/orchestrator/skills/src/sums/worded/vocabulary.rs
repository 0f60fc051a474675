//! The words of a pack's `sums.yaml`.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use antiphon_language::{
    Language, PerLanguage,
    grammar::{Phrasebook, folded},
};
use serde::Deserialize;

use crate::sums::{
    measures::{Unit, unit},
    numbers::Number,
};

/// What a phrase does in a question.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// It only makes the words a question: "how much is".
    Asking,
    Plus,
    Minus,
    Times,
    Over,
    Power,
    Squared,
    Cubed,
    Square,
    Root,
    CubeRoot,
    Half,
    Double,
    Percent,
    Of,
    WhatPercent,
    /// Before a unit or a place.
    In,
    WhatTime,
}

#[derive(Clone, PartialEq)]
pub enum Sense {
    Role(Role),
    Number(Number),
    /// It multiplies the number before it: "million".
    Scale(Number),
    Unit(Arc<Named>),
}

/// A unit, and its names in this language.
#[derive(PartialEq)]
pub struct Named {
    pub unit: Unit,
    pub one: String,
    pub many: String,
}

pub struct Vocabulary {
    pub phrases: Phrasebook<Sense>,
    /// The first phrase of each is the one that an answer uses.
    roles: BTreeMap<Role, Vec<String>>,
    /// The name in `places.tsv` of each place that has another here, by its folded letters.
    pub places: HashMap<String, String>,
}

impl Vocabulary {
    pub fn of(language: Language) -> Option<Arc<Self>> {
        static KEPT: PerLanguage<Vocabulary> = PerLanguage::new();
        KEPT.try_get(language, || Self::read(language))
    }

    fn read(language: Language) -> Option<Self> {
        let roles: BTreeMap<Role, Vec<String>> = language.section("sums", "roles")?;
        let table = |name| {
            language.section::<BTreeMap<String, Vec<String>>>("sums", name).unwrap_or_default()
        };
        let mut phrases = Vec::new();
        let mut add = |names: &[String], sense: Option<Sense>| match sense {
            Some(sense) => phrases.extend(names.iter().map(|name| (name.clone(), sense.clone()))),
            None => tracing::error!("packs/{language}/sums.yaml: {names:?} is no unit or number"),
        };
        for (role, names) in &roles {
            add(names, Some(Sense::Role(*role)));
        }
        for (digits, names) in table("numbers") {
            add(&names, Number::parse(&digits).map(Sense::Number));
        }
        for (digits, names) in table("scales") {
            add(&names, Number::parse(&digits).map(Sense::Scale));
        }
        for (english, names) in table("units") {
            add(&names, named(&english, &names));
        }
        let places = table("places").into_iter().flat_map(|(english, names)| {
            names.into_iter().map(move |name| (folded(&name), english.clone()))
        });
        Some(Self { phrases: Phrasebook::new(phrases), roles, places: places.collect() })
    }

    pub fn word(&self, role: Role) -> &str {
        self.roles.get(&role).and_then(|names| names.first()).map_or("", String::as_str)
    }
}

/// `names` starts with the singular and the plural. `english` may have an amount: "500 gram".
fn named(english: &str, names: &[String]) -> Option<Sense> {
    let words = Vec::from_iter(english.split(' '));
    let amount = Number::parse(words[0]);
    let mut unit = unit(&words[usize::from(amount.is_some())..])?;
    unit.size = unit.size.times(&amount.unwrap_or_else(|| 1.into()));
    let (one, many) = (names.first()?.clone(), names.get(1)?.clone());
    Some(Sense::Unit(Arc::new(Named { unit, one, many })))
}

#[test]
fn every_unit_and_place_of_a_pack_is_known() {
    for language in Language::all() {
        let table = |name| language.section::<BTreeMap<String, Vec<String>>>("sums", name);
        for (english, names) in table("units").unwrap_or_default() {
            assert!(named(&english, &names).is_some(), "{language}: {english}");
        }
        for english in table("places").unwrap_or_default().keys() {
            assert!(crate::sums::time::place(&[english], "").is_some(), "{language}: {english}");
        }
    }
}
