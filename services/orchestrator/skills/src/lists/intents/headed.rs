//! A request that opens with its list: "Shopping list, add rice", "Chores needs mow the lawn".

use antiphon_intents::{Draft, Intent, Scene};
use antiphon_language::cues::Said;
use antiphon_tools::ToolCall;
use serde_json::json;

use super::{
    mention::{Mention, quote},
    order::{Order, Verb},
    what::What,
};
use crate::lists::{
    lexicon::Lexicon,
    split::{are_mostly_goods, is_a_task, split},
    tools::Deed,
};

/// With its article, and its word for a list.
const MAX_HEADING_WORDS: usize = 5;

pub fn revise(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, matcher } = *draft;
    let (text, language) = (utterance.text, utterance.language);
    if language.words("lists.before_items").is_empty() {
        return None;
    }
    let opened = Said::new(text, language).after(&["turns.lead_ins", "lists.before_a_heading"]);
    let words = opened.words();
    let (list, end) = (1..words.len().min(MAX_HEADING_WORDS + 1)).rev().find_map(|end| {
        let is_marked = words[end].after_pause
            || Lexicon::of(language).nouns.has(&words[end - 1].letters) && words[end].after_space;
        let heading = quote(text, &words[..end]).filter(|_| is_marked)?;
        let list =
            Mention::read(heading, language, scene, false).filter(|it| !it.may_be_anybodys)?;
        (!words[1..end].iter().any(|it| it.after_pause)).then_some((list.name?, end))
    })?;
    let rest = &text[words[end].span.start..];
    let cues = Said::new(rest, language).after(&["turn_taking.murmurs"]);
    let items = quote(rest, cues.after(&["lists.before_items"]).words())?;
    let is_told = cues.begins("lists.before_items");
    if !is_told {
        // "Remove the rice" and "what's on it" are read as if the list had just been read out.
        let last_calls = &[ToolCall::new(Deed::Read.tool(), json!({"list": list}))];
        let own = matcher.request(rest, &Scene { last_calls, ..*scene });
        let is_ours = |it: &Intent| it.calls().any(|call| Deed::of(&call.name).is_some());
        if let Some(own) = own.filter(is_ours) {
            return Some(own);
        }
    }
    let not_items =
        ["turns.finite", "turns.asking", "turns.attaching", "turns.subjects", "turns.tails"];
    let is_prose = not_items.iter().any(|list| cues.begins(list)) && !cues.begins("lists.articles");
    if utterance.asks() || !is_told && (is_prose || plain.is_some_and(|it| !it.is_refusal())) {
        return None;
    }
    let what = What::read(items, language).filter(|it| matches!(it, What::Things(_)))?;
    let is_sure = are_mostly_goods(&split(items, language, false), language)
        || words[end].after_pause && (is_told || is_a_task(items, language));
    Order { verb: Verb::Add, what, list: Some(list), language, is_doubtful: !is_sure }.intent(scene)
}
