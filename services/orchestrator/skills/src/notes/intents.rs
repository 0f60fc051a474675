//! Asking to take a note, or to search the notes.

use antiphon_intents::{Handler, Missing, RuleSet, ask, call};
use antiphon_language::without_padding;
use serde_json::json;

use crate::support::dictation::dictated;

pub const RULES: RuleSet = RuleSet {
    rules: TEMPLATES,
    parts: &[("notes", "notes | note | notebook | vault")],
    reads: &["search_notes"],
    acts: &["save_note"],
    ..RuleSet::EMPTY
};

const TEMPLATES: &[(&str, Handler)] = &[
    (
        "((take|make|add|save|create|write|leave) [down] [new|quick] note | note to self \
         | note down) [that|saying|that says|of|about] {text} | note that {text} \
         | (write this|jot [this]) down {text} | (write|jot) down that {text} \
         | (take|make|create|save) note (called|titled) {title} (saying|that says) {text} \
         | (add|save|put|write) {text} (to|in) <the> <notes> | (write|jot) {text} down \
         | add to <the> <notes> [that] {text}",
        |matched| {
            // "Write a note to my boss" is for the model to word.
            let is_letter = matched.says("write") && matched.words("text")[0].is("to for");
            let text = dictated(matched).filter(|_| !is_letter)?;
            call("save_note", json!({"text": text, "title": matched.text("title")}))
        },
    ),
    ("(take|make|add|save|create|write) [down] [new|quick] note | write this down", |_| {
        ask("What should it say?", "note that".into(), Missing::Words)
    }),
    (
        "(search [in|through] | check | look (in|through)) <the> <notes> (for|about) {text} \
         | (search for|find|look up|look for) {text} in <the> <notes> \
         | (find|read [me]|show [me]|do i have [any]|are there any) <notes> (about|on|for) \
         {text} | what (do|does) <the> <notes> say (about|on) {text} \
         | what did i (note|write) [down] about {text}",
        |matched| {
            let words = without_padding(matched.words("text"));
            let query = &matched.sentence.text[words.first()?.span.start..words.last()?.span.end];
            call("search_notes", json!({"query": query}))
        },
    ),
];
