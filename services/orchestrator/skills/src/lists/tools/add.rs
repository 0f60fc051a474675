//! `list_add`.

use antiphon_store::Wording;
use antiphon_tools::Outcome;
use serde_json::json;

use super::request::{Opened, Request, Stop, called, items};
use crate::lists::{
    ListError,
    item::{differ_in_accents, keys, wording},
    sheet::Sheet,
    shelf::Named,
    split::{are_goods, is_a_task},
    title::Usual,
};

/// Of ours that go over to Home Assistant with one request.
const MAX_MOVED: usize = 20;

pub async fn add(request: &Request<'_>) -> Result<Outcome, Stop> {
    let said = items(request.arguments);
    let wanted: Vec<_> = said.iter().map(|item| wording(item)).collect::<Result<_, _>>()?;
    let (named, is_new) = list_for(request, &said).await?;
    let list = request.open(&named).await?;
    request.came_to(&list);
    let (new, there) = sort_out(request, &list, wanted).await?;
    let (count, outcome) = list.sheets[0].add(&new).await;

    let added = Vec::from_iter(new[..count].iter().map(|item| item.text.clone()));
    let mut words = Vec::new();
    for (key, items) in [(if is_new { "started_with" } else { "added" }, &added), ("there", &there)]
    {
        if !items.is_empty() {
            words.push(request.say(key, json!({"items": items, "list": list.called})));
        }
    }
    if let Err(error) = outcome {
        return Err(request.cut_short(&words, error));
    }
    if let [theirs, ours, ..] = &list.sheets[..]
        && let count @ 1.. = move_over(request, ours, theirs).await
    {
        words.push(request.say("moved", json!({"count": count})));
    }
    let words = words.join(" ");
    Ok(Outcome::said(if there.is_empty() { request.plainly(words) } else { words }))
}

/// Also whether it has just been started.
async fn list_for(request: &Request<'_>, items: &[String]) -> Result<(Named, bool), Stop> {
    let Request { shelf, language, .. } = request;
    let (found, name) = if request.title.is_blank() {
        let is_a_task = items.iter().all(|item| is_a_task(item, *language));
        let usual = if is_a_task { Usual::ToDo } else { Usual::Shopping };
        let found = match (request.usual(usual), &shelf.all[..]) {
            (None, [_, ..]) if shelf.away.is_none() && !are_goods(items, *language) => {
                Some(request.list()?)
            }
            (found, _) => found,
        };
        (found, usual.name(*language))
    } else {
        (request.named()?, request.new_name())
    };
    if let Some(found) = found {
        return Ok((found.clone(), false));
    }
    // Home Assistant may have this list, and any other name may have been misheard.
    let values = json!({"items": items, "list": called(&name, *language)});
    if shelf.away.is_some() {
        request.agree_to("to_keep_here", values)?;
    } else if !request.title.is_blank() && request.title.usual.is_none() {
        request.agree_to("to_start_with", values)?;
    }
    Ok((Named(vec![request.lists.create(&name).await?]), true))
}

/// Those to add, and the words of those that are there already.
async fn sort_out(
    request: &Request<'_>,
    list: &Opened,
    wanted: Vec<Wording>,
) -> Result<(Vec<Wording>, Vec<String>), ListError> {
    let (mut new, mut there) = (Vec::<Wording>::new(), Vec::new());
    for item in wanted {
        let (keys, mut twin) = (keys(&item.text, request.language), None);
        for sheet in &list.sheets {
            let mut alike = sheet.with_keys(&keys).await?.into_iter();
            twin =
                twin.or(alike.find(|it| !it.is_done && !differ_in_accents(&item.text, &it.text)));
        }
        match twin {
            Some(twin) if !there.contains(&twin.text) => there.push(twin.text),
            None if !new.iter().any(|other| {
                keys.contains(&other.key) && !differ_in_accents(&item.text, &other.text)
            }) =>
            {
                new.push(item)
            }
            _ => {}
        }
    }
    Ok((new, there))
}

/// What was kept here before Home Assistant came, or while it was away, belongs where its apps show
/// it. An item goes from ours only once theirs has it, and what fails is still read with the rest.
async fn move_over(request: &Request<'_>, ours: &Sheet, theirs: &Sheet) -> usize {
    let open = ours.items("", 0, MAX_MOVED.min(ours.list.open)).await.unwrap_or_default();
    let mut moved = 0;
    for item in open {
        let one = async {
            let item_wording = wording(&item.text)?;
            let twins = theirs.with_keys(&keys(&item.text, request.language)).await?;
            if twins.iter().all(|twin| twin.is_done) {
                theirs.add(&[item_wording]).await.1?;
            }
            ours.remove(&[&item.id]).await.1
        };
        if one.await.is_err() {
            return moved;
        }
        moved += 1;
    }
    moved
}
