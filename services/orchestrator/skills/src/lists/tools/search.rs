//! Finding the item that some words mean.

use antiphon_language::Language;

use super::request::Opened;
use crate::lists::{
    Item, ListError, MAX_PAGE,
    item::{Likeness, differ_in_accents, key, keys},
    split::split,
};

pub struct Hit {
    /// Its places among the lists that were searched, and among that list's sheets.
    pub list: usize,
    pub sheet: usize,
    pub item: Item,
}

pub struct Finding {
    pub said: String,
    /// They are that very thing. Otherwise they only have its words, as "oat milk" has "milk".
    pub is_exact: bool,
    pub hits: Vec<Hit>,
}

pub struct Search<'a> {
    pub lists: &'a [Opened],
    pub language: Language,
    /// Ticked items come before open ones.
    pub prefers_done: bool,
}

impl Search<'_> {
    /// "Salt and pepper" is one item if a list has it so, and otherwise two.
    pub async fn each_in(&self, said: &str) -> Result<Vec<Finding>, ListError> {
        let (whole, parts) = (self.one(said).await?, split(said, self.language, false));
        if parts.len() < 2 || !whole.hits.is_empty() {
            let said = if let [only] = &parts[..] { only.clone() } else { whole.said };
            return Ok(vec![Finding { said, ..whole }]);
        }
        let mut findings = Vec::new();
        for part in parts {
            findings.push(self.one(&part).await?);
        }
        Ok(findings)
    }

    async fn one(&self, said: &str) -> Result<Finding, ListError> {
        let (keys, likeness) = (keys(said, self.language), Likeness::to(said, self.language));
        let mut found = Finding { said: said.into(), is_exact: false, hits: Vec::new() };
        for is_exact in [true, false] {
            let mut hits = Vec::new();
            for (list, opened) in self.lists.iter().enumerate() {
                for (sheet, part) in opened.sheets.iter().enumerate() {
                    let items = match is_exact {
                        true => part.with_keys(&keys).await?,
                        false => part.items(likeness.part(), 0, MAX_PAGE).await?,
                    };
                    let items = items.into_iter().filter(|it| {
                        (is_exact || likeness.holds_for(&it.text))
                            && !differ_in_accents(said, &it.text)
                    });
                    hits.extend(items.map(|item| Hit { list, sheet, item }));
                }
            }
            let rank = |hit: &Hit| {
                (hit.item.is_done != self.prefers_done, is_exact && key(&hit.item.text) != keys[0])
            };
            if let Some(best) = hits.iter().map(rank).min() {
                hits.retain(|hit| rank(hit) == best);
                if is_exact {
                    // Home Assistant allows twins, and they may be tasks for different days.
                    hits.dedup_by_key(|hit| (hit.list, hit.sheet));
                }
                // Last week's ticked "milk" must not hide today's "2 pints of milk".
                let (is_out_of_place, _) = best;
                if !is_out_of_place {
                    return Ok(Finding { is_exact, hits, ..found });
                } else if found.hits.is_empty() {
                    found = Finding { is_exact, hits, ..found };
                }
            }
        }
        Ok(found)
    }

    /// What to say that an item is not on. It is null if several lists were searched.
    pub fn place(&self) -> Option<&str> {
        if let [only] = self.lists { Some(&only.called) } else { None }
    }
}
