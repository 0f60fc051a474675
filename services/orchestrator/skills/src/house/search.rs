//! Having a player search its library, and picking what to play.

use std::cmp::Reverse;

use antiphon_language::{
    Language,
    grammar::{Phrasebook, Utterance},
    words::folded,
};
use antiphon_tools::Entity;
use serde_json::{Value, json};

use super::{error::Fault, home::House, ways::QUERY};
use crate::support::arguments::text;

/// Of one search's results, only these are weighed.
const MAX_WEIGHED: usize = 200;

/// None if nothing is found. `data` has the query, and perhaps a `media_class`.
pub async fn search(
    house: &House,
    data: &Value,
    player: &Entity,
    language: Language,
) -> Result<Option<Value>, Fault> {
    let (query, class) = (text(data, QUERY), data["media_class"].as_str());
    let (mut refusal, mut was_answered) = (None, false);
    for mut question in questions(query, class, language) {
        question["entity_id"] = player.id.clone().into();
        match house.ask("media_player.search_media", question).await {
            Ok(answer) => match best(&answer[&player.id]["result"], query, class) {
                Some(found) => return Ok(Some(found.clone())),
                None => was_answered = true,
            },
            // Each integration refuses the filters that it does not know.
            Err(fault @ Fault::Denied { .. }) => refusal = refusal.or(Some(fault)),
            Err(fault) => return Err(fault),
        }
    }
    refusal.filter(|_| !was_answered).map_or(Ok(None), Err)
}

/// The narrowest is first. A library matches titles, so "Lady by Kenny Rogers" may find nothing
/// until the "by", or all from it on, is left out.
fn questions(query: &str, class: Option<&str>, language: Language) -> Vec<Value> {
    let narrow = class.map(|class| match class {
        // Music Assistant has no class for a station.
        "channel" => json!({QUERY: query, "media_content_type": "radio"}),
        class => json!({QUERY: query, "media_filter_classes": [class]}),
    });
    let by = Phrasebook::of_list(language, "media.by");
    let by = Utterance::new(query, language).find(&by).pop().map(|(span, ())| span);
    let halves = by.map(|by| (query[..by.start].trim(), query[by.end..].trim()));
    let halves = halves.filter(|(title, artist)| !title.is_empty() && !artist.is_empty());
    let shorter =
        halves.into_iter().flat_map(|(title, by)| [format!("{title} {by}"), title.into()]);
    let plain = [query.into()].into_iter().chain(shorter).map(|it: String| json!({QUERY: it}));
    // Sonos looks only among tracks, unless it is given a type.
    let typed = json!({QUERY: query, "media_content_type": class.unwrap_or("artist")});
    narrow.into_iter().chain(plain).chain([typed]).collect()
}

/// The one of the wanted class whose title has most of the words. The player's order breaks a tie.
fn best<'a>(results: &'a Value, query: &str, class: Option<&str>) -> Option<&'a Value> {
    let wanted = folded(query);
    let fit = |found: &&Value| {
        let title = folded(text(found, "title"));
        let shared = wanted.iter().filter(|word| title.contains(word)).count();
        Reverse((class.is_some_and(|it| found["media_class"] == it), title == wanted, shared))
    };
    let results = results.as_array()?.iter().take(MAX_WEIGHED);
    results.filter(|found| found["can_play"] != false).min_by_key(fit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_title_with_most_of_the_words_is_played() {
        let found = |title: &str, class: &str| json!({"title": title, "media_class": class});
        let results = json!([
            {"title": "Lady by Kenny Rogers", "can_play": false},
            found("Kenny Rogers", "artist"),
            found("Lady", "album"),
            found("Kenny Rogers - Lady", "track"),
        ]);
        for (query, class, title) in [
            ("Lady by Kenny Rogers", None, "Kenny Rogers - Lady"),
            ("kenny rogers", None, "Kenny Rogers"),
            ("Lady", Some("track"), "Kenny Rogers - Lady"),
            ("country", None, "Kenny Rogers"),
        ] {
            assert_eq!(best(&results, query, class).unwrap()["title"], title);
        }
    }

    #[test]
    fn a_search_is_widened_step_by_step() {
        let asked = questions("Lady by Kenny Rogers", Some("track"), Language::ENGLISH);
        let queries = Vec::from_iter(asked.iter().map(|it| text(it, QUERY)));
        let whole = "Lady by Kenny Rogers";
        assert_eq!(queries, [whole, whole, "Lady Kenny Rogers", "Lady", whole]);
        assert_eq!(asked[0]["media_filter_classes"], json!(["track"]));
        let station = questions("Radio 4", Some("channel"), Language::ENGLISH);
        assert_eq!(station[0], json!({QUERY: "Radio 4", "media_content_type": "radio"}));
    }
}
