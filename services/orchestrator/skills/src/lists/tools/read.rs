//! `list_read`.

use antiphon_language::wording::brief;
use antiphon_tools::Outcome;
use serde_json::json;

use super::{
    SPOKEN,
    request::{Request, Stop},
    search::{Finding, Search},
};
use crate::{lists::Item, support::arguments::text};

const MAX_ON_A_CARD: usize = 20;
/// For all the items of one reply, which the toolbox would cut at 1,500.
const SPOKEN_CHARS: usize = 1300;

pub async fn read(request: &Request<'_>) -> Result<Outcome, Stop> {
    let arguments = request.arguments;
    if !text(arguments, "item").is_empty() {
        return look_for(request, text(arguments, "item")).await;
    }
    let is_unstarted = request.title.usual.is_some() && request.shelf.away.is_none();
    if is_unstarted && request.named()?.is_none() {
        let list = super::called(&request.new_name(), request.language);
        return Ok(Outcome::said(request.say("empty", json!({"list": list}))));
    }
    let list = request.open(request.list()?).await?;
    let most = arguments["count"].as_u64().map_or(SPOKEN, |count| count as usize);
    let position = arguments["position"].as_i64().unwrap_or(1);
    let (first, items) = list.from(position, most.max(MAX_ON_A_CARD)).await?;
    let (total, items) = (list.open_count(), Vec::from_iter(items.into_iter().map(|it| it.1)));
    let told = &items[..most.min(items.len())];
    let key = match told {
        _ if total == 0 => "empty",
        [] if most == 1 => "only",
        [] => "no_more",
        _ if most == 1 => "one",
        _ if first == 1 => "has",
        _ => "goes_on",
    };
    let rest = (total + 1).saturating_sub(first.saturating_add(told.len()));
    let values = json!({
        "list": list.called, "count": total, "items": aloud(told), "position": first, "rest": rest,
    });
    let shown = items.iter().take(MAX_ON_A_CARD);
    let shown = Vec::from_iter(shown.map(|item| json!({"text": item.text, "done": false})));
    let card = json!({"type": "list", "name": list.name, "items": shown, "total": total});
    let card = Some(card).filter(|_| !told.is_empty());
    Ok(Outcome { card, ..Outcome::said(request.say(key, values)) })
}

fn aloud(items: &[Item]) -> Vec<String> {
    let chars: usize = items.iter().map(|item| item.text.chars().count() + 2).sum();
    let each = if chars > SPOKEN_CHARS { SPOKEN_CHARS / items.len() - 2 } else { usize::MAX };
    items.iter().map(|item| brief(&item.text, each)).collect()
}

async fn look_for(request: &Request<'_>, said: &str) -> Result<Outcome, Stop> {
    let lists = &request.scope().await?;
    let search = Search { lists, language: request.language, prefers_done: false };
    let mut words = Vec::new();
    for Finding { said, hits, .. } in search.each_in(said).await? {
        if hits.is_empty() {
            words.push(request.say("not_on", json!({"item": said, "list": search.place()})));
        }
        for those in hits[..SPOKEN.min(hits.len())].chunk_by(|a, b| a.list == b.list) {
            let mut items = Vec::from_iter(those.iter().map(|hit| &hit.item.text));
            items.dedup();
            let key = if those[0].item.is_done { "is_ticked" } else { "is_on" };
            request.came_to(&lists[those[0].list]);
            let list = &lists[those[0].list].called;
            words.push(request.say(key, json!({"items": items, "list": list})));
        }
    }
    Ok(Outcome::said(words.join(" ")))
}
