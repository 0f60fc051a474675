//! `list_clear`, `list_create`, `list_delete` and `list_names`.

use antiphon_tools::Outcome;
use serde_json::json;

use super::request::{Request, Stop, called};
use crate::lists::{ListError, shelf::Named};

const MAX_NAMED: usize = 20;

pub async fn clear(request: &Request<'_>) -> Result<Outcome, Stop> {
    let list = request.open(request.list()?).await?;
    let only_ticked = request.arguments["only_ticked"] == true;
    let count: usize = list.sheets.iter().map(|sheet| sheet.to_clear(only_ticked)).sum();
    let values = json!({"list": list.called, "count": count});
    if count == 0 {
        let key = if only_ticked { "none_ticked" } else { "empty" };
        return Ok(Outcome::said(request.say(key, values)));
    } else if !only_ticked {
        request.agree_to("to_clear", values.clone())?;
    }
    for sheet in &list.sheets {
        sheet.clear(only_ticked).await?;
    }
    let key = if only_ticked { "cleared_ticked" } else { "cleared" };
    Ok(Outcome::said(request.say(key, values)))
}

pub async fn create(request: &Request<'_>) -> Result<Outcome, Stop> {
    let (key, name) = match request.lists.create(&request.new_name()).await {
        Ok(list) => ("started", list.name),
        Err(ListError::Exists(name)) => ("exists", name),
        Err(error) => return Err(error.into()),
    };
    Ok(Outcome::said(request.say(key, json!({"list": called(&name, request.language)}))))
}

pub async fn delete(request: &Request<'_>) -> Result<Outcome, Stop> {
    if request.title.is_blank() && request.shelf.all.len() > 1 {
        return Err(request.which_of_all());
    }
    let list = &request.list()?.0[0];
    if list.is_home_assistant {
        return Err(ListError::NotOurs.into());
    }
    let count = list.open + list.done.unwrap_or(0);
    let values = json!({"list": called(&list.name, request.language), "count": count});
    request.agree_to("to_delete", values.clone())?;
    request.lists.delete(&list.id).await?;
    Ok(Outcome::said(request.say("deleted", values)))
}

pub fn names(request: &Request<'_>) -> Outcome {
    let all = &request.shelf.all;
    let lists = Vec::from_iter(all.iter().take(MAX_NAMED).map(Named::name));
    let key = if all.is_empty() { "none" } else { "names" };
    Outcome::said(request.say(key, json!({"lists": lists, "count": all.len()})))
}
