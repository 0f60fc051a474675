//! Asking to remember, forget and recall.

use antiphon_intents::{Handler, Missing, RuleSet, ask, call, unable};
use serde_json::json;

use crate::support::dictation::dictated;

/// After "remember", these start a reminiscence and no fact.
const REMINISCING: &str = "to when how what where who why if me us time day night";

pub const RULES: RuleSet = RuleSet {
    rules: TEMPLATES,
    reads: &["recall"],
    acts: &["remember", "forget"],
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
];
