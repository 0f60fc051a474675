//! The lists that differ from house to house: `{name}`, `{area}` and `{floor}`.

use std::collections::BTreeSet;

use super::{
    phrasebook::Phrasebook,
    tokens::{run_together, tokens},
    utterance::respelt,
};
use crate::Language;

pub(super) const LISTS: [&str; 3] = ["name", "area", "floor"];

#[derive(Default)]
pub struct NameLists(pub(super) Phrasebook<Named>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Named {
    /// Its place in [`LISTS`].
    pub list: usize,
    pub name: Box<str>,
    pub domain: Box<str>,
}

impl NameLists {
    /// A thing is a name or an alias, and a domain.
    pub fn new<'a>(
        language: Language,
        things: impl IntoIterator<Item = (&'a str, &'a str)>,
        areas: impl IntoIterator<Item = &'a str>,
        floors: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let things = things.into_iter().map(|(name, domain)| (0, name, domain));
        let areas = areas.into_iter().map(|name| (1, name, ""));
        let all: BTreeSet<_> =
            things.chain(areas).chain(floors.into_iter().map(|name| (2, name, ""))).collect();
        let mut spellings = Vec::new();
        for (list, name, domain) in all {
            let (written, named) =
                (tokens(name), Named { list, name: name.into(), domain: domain.into() });
            if let Some(plain) = respelt(name, &written, language) {
                spellings.push((run_together(&plain), named.clone()));
            }
            spellings.push((run_together(&written), named));
        }
        Self(Phrasebook::of_folded(spellings))
    }
}
