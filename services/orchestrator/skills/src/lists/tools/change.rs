//! `list_tick` and `list_remove`. An item that was not named in full is asked about first.

use std::collections::BTreeMap;

use antiphon_tools::Outcome;
use serde_json::json;

use super::{
    SPOKEN, THE_ONLY_ONE,
    request::{Opened, Request, Stop, items},
    search::{Finding, Hit, Search},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Tick,
    Untick,
    Remove,
}

impl Change {
    /// The keys of the words for it before and after.
    fn replies(self) -> (&'static str, &'static str) {
        match self {
            Self::Tick => ("to_tick", "ticked"),
            Self::Untick => ("to_untick", "unticked"),
            Self::Remove => ("to_remove", "removed"),
        }
    }
}

pub async fn change(request: &Request<'_>, change: Change) -> Result<Outcome, Stop> {
    let said = items(request.arguments);
    if said.is_empty() {
        return by_position(request, change).await;
    }
    let lists = &request.scope().await?;
    let search =
        Search { lists, language: request.language, prefers_done: change == Change::Untick };
    let mut findings = Vec::new();
    for words in &said {
        findings.extend(search.each_in(words).await?);
    }
    let (is_alone, mut hits, mut missed) = (findings.len() == 1, Vec::new(), Vec::new());
    for finding in findings {
        let Finding { said, is_exact, hits: found } = &finding;
        let texts = Vec::from_iter(found.iter().take(SPOKEN).map(|hit| &hit.item.text));
        let mut names = Vec::from_iter(found.iter().map(|hit| &*lists[hit.list].name));
        names.dedup();
        match (is_exact, &found[..]) {
            (true, _) if names.len() == 1 => hits.extend(finding.hits),
            (true, _) if is_alone => return Err(request.which(names.into_iter())),
            (true, _) => missed.push(request.say("on_several", json!({"items": [said]}))),
            (false, [only]) if is_alone => {
                let values = json!({"items": texts, "list": lists[only.list].called});
                request.agree_to(change.replies().0, values)?;
                hits.extend(finding.hits);
            }
            (false, [_, _, ..]) if is_alone => {
                return Err(request.failure("which_item", json!({"items": texts})));
            }
            (false, _) => {
                let values = json!({"item": said, "list": search.place(), "near": texts});
                missed.push(request.say("not_found", values));
            }
        }
    }
    carry_out(request, change, lists, hits, missed).await
}

async fn by_position(request: &Request<'_>, change: Change) -> Result<Outcome, Stop> {
    let list = request.open(request.list()?).await?;
    let position = request.arguments["position"].as_i64().unwrap_or(1);
    if position == THE_ONLY_ONE && list.open_count() > 1 {
        let texts = Vec::from_iter(list.from(1, SPOKEN).await?.1.into_iter().map(|it| it.1.text));
        return Err(request.failure("which_item", json!({"items": texts})));
    }
    let Some((sheet, item)) = list.from(position, 1).await?.1.pop() else {
        let values = json!({"list": list.called, "count": list.open_count()});
        return Err(request.failure(if list.open_count() == 0 { "empty" } else { "only" }, values));
    };
    if position != THE_ONLY_ONE || change != Change::Tick {
        request.agree_to(change.replies().0, json!({"items": [item.text], "list": list.called}))?;
    }
    carry_out(request, change, &[list], vec![Hit { list: 0, sheet, item }], Vec::new()).await
}

async fn carry_out(
    request: &Request<'_>,
    change: Change,
    lists: &[Opened],
    hits: Vec<Hit>,
    mut missed: Vec<String>,
) -> Result<Outcome, Stop> {
    let has_failed = hits.is_empty();
    let mut by_sheet = BTreeMap::<_, Vec<_>>::new();
    for Hit { list, sheet, item } in hits {
        request.came_to(&lists[list]);
        let values = json!({"items": [item.text], "list": lists[list].called});
        match (change, item.is_done) {
            (Change::Tick, true) => missed.push(request.say("is_ticked", values)),
            (Change::Untick, false) => missed.push(request.say("there", values)),
            _ => match by_sheet.entry((list, sheet)).or_default() {
                items if items.contains(&item) => {}
                items => items.push(item),
            },
        }
    }
    let mut words = Vec::new();
    for ((list, sheet), items) in by_sheet {
        let (list, ids) = (&lists[list], Vec::from_iter(items.iter().map(|item| &*item.id)));
        let (count, outcome) = match change {
            Change::Remove => list.sheets[sheet].remove(&ids).await,
            _ => list.sheets[sheet].tick(&ids, change == Change::Tick).await,
        };
        let done = Vec::from_iter(items[..count].iter().map(|item| &item.text));
        let told = request.say(change.replies().1, json!({"items": done, "list": list.called}));
        if count > 0 && !words.contains(&told) {
            words.push(told);
        }
        outcome.map_err(|error| request.cut_short(&words, error))?;
    }
    let all = [words, missed.clone()].concat().join(" ");
    let content = if missed.is_empty() { request.plainly(all) } else { all };
    Ok(Outcome { failed: has_failed, ..Outcome::said(content) })
}
