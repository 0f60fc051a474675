//! Hazards in a language other than English: the rules of `cued.yaml`, over a pack's word lists.

use std::{collections::BTreeMap, sync::LazyLock};

use antiphon_language::cues::Said;
use serde::Deserialize;

pub static RULES: LazyLock<Rules> = LazyLock::new(|| {
    serde_norway::from_str(include_str!("cued.yaml"))
        .unwrap_or_else(|error| panic!("cued.yaml is wrong: {error}"))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    groups: BTreeMap<String, String>,
    pub emergencies: BTreeMap<String, String>,
    pub warnings: BTreeMap<String, String>,
    pub likely: String,
    pub possible: String,
    pub referrals: Vec<BTreeMap<String, String>>,
}

impl Rules {
    pub fn name(&self, hazard: &str, said: &Said) -> bool {
        let rule = self.emergencies.get(hazard).or_else(|| self.warnings.get(hazard));
        rule.is_some_and(|rule| self.holds(rule, said))
    }

    /// The key of its reply.
    pub fn referral(&self, said: &Said) -> Option<&str> {
        let mut all = self.referrals.iter().flatten();
        all.find(|(_, rule)| self.holds(rule, said)).map(|(reply, _)| &**reply)
    }

    pub fn holds(&self, rule: &str, said: &Said) -> bool {
        let part_holds = |part: &str| {
            let is_wanted = !part.trim_start().starts_with('!');
            self.lists(part).any(|list| said.has(&list)) == is_wanted
        };
        rule.split('|').any(|way| way.split('+').all(part_holds))
    }

    /// The word lists that a rule, or a part of one, names.
    pub fn lists<'a>(&'a self, rule: &'a str) -> impl Iterator<Item = String> {
        let spelt = names(rule).flat_map(|it| names(self.groups.get(it).map_or(it, |group| group)));
        spelt.map(|name| if name.contains('.') { name.into() } else { format!("safety.{name}") })
    }
}

fn names(rule: &str) -> impl Iterator<Item = &str> {
    rule.split([',', '+', '|', '!', ' ']).filter(|name| !name.is_empty())
}
