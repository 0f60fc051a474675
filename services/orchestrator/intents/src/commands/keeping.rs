//! Memories and notes.

use antiphon_language::without_padding;
use serde_json::json;

use super::everyday::dictated;
use crate::{
    intent::Missing,
    rules::{Handler, RuleSet, ask, call, unable},
};

/// After "remember", these start a reminiscence and no fact.
const REMINISCING: &str = "to when how what where who why if me us time day night";

pub const RULES: RuleSet = RuleSet {
    rules: TEMPLATES,
    parts: &[("notes", "notes | note | notebook | vault")],
    reads: &["recall", "search_notes"],
    acts: &["remember", "forget", "save_note"],
    ..RuleSet::EMPTY
};

const TEMPLATES: &[(&str, Handler)] = &[
    ("(remember | memorize | keep in mind | do not forget) [that|this] {text}", |matched| {
        let words = matched.words("text");
        let is_fact = words.len() > 1 && !words[0].is(REMINISCING) && !matched.sentence.asks();
        // "Can you remember my name?" states nothing.
        let states = matched.says("that this is are am") || words.len() > 3 || words[0].is("i we");
        call("remember", json!({"fact": dictated(matched).filter(|_| is_fact && states)?}))
    }),
    ("remember (this|something)", |matched| {
        let question = Some("What should I remember?").filter(|_| !matched.sentence.asks())?;
        ask(question, "remember that".into(), Missing::Words)
    }),
    (
        "forget (that | what i (said|told you) | last (thing [i (said|told you)]|memory)) \
         | (delete|erase) (that|last) memory | do not remember that",
        |_| call("forget", json!({})),
    ),
    (
        "forget (everything|it all) [about me] | (delete|erase|clear|forget) all [your] memories",
        |_| unable("I forget one thing at a time by voice. The command line can delete them all."),
    ),
    (
        "forget (that | about | what (i (said|told you)|you know) about) {text} \
         | (delete|erase) [your] memory (about|of|that) {text}",
        |matched| call("forget", json!({"about": dictated(matched)?})),
    ),
    ("forget {text}", |matched| {
        let about =
            matched.text("text").filter(|_| matched.words("text")[0].is("my our where when"));
        call("forget", json!({"about": about?}))
    }),
    (
        "what (do you remember | (did|have) i (tell|told|ask|asked) you to remember) [about \
         (me|{text})] | what do you know about me \
         | (list|show [me]|what are|tell me) [all] (your|my) memories \
         | tell me (what|everything) you (remember|know) about me | recall {text}",
        |matched| call("recall", json!({"about": matched.text("text")})),
    ),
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
