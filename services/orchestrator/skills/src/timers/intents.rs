//! Asking for timers, reminders and alarms.

use antiphon_intents::{
    Filling, Handler, Intent, Missing, Paraphrase, RuleMatch, RuleSet, ask, call, unable,
};
use antiphon_language::{
    JOINERS, NEGATIONS, SMALL, any_is, letters, number, sound, time, without_padding,
};
use antiphon_tools::ToolCall;
use serde_json::json;

const MAX_LABEL_WORDS: usize = 4;

pub const RULES: RuleSet = RuleSet {
    rules: TEMPLATES,
    parts: &[
        (
            "cancel",
            "cancel | stop | delete | remove | clear | end | dismiss | (turn|switch|shut) off",
        ),
        (
            "timer",
            "[this|that|current] [{length}|{label}] timer [(for|called|named) ({length}|{label})]",
        ),
    ],
    paraphrases: &[
        Paraphrase {
            cues: "timer countdown minute minutes seconds hour",
            command: "set a timer for {}",
            filling: Filling::LongestFit,
            needs_house: false,
            examples: &[
                "set a timer for ten minutes",
                "let me know when five minutes are up",
                "ping me in twenty minutes",
                "I need a countdown of three minutes",
                "let me know in ten minutes",
                "give me a shout in an hour",
            ],
        },
        Paraphrase {
            cues: "timer countdown",
            command: "cancel the timer",
            filling: Filling::Nothing,
            needs_house: false,
            examples: &["get rid of the timer", "I am done with the timer"],
        },
        Paraphrase {
            cues: "timer countdown",
            command: "timer status",
            filling: Filling::Nothing,
            needs_house: false,
            examples: &[
                "how is my timer doing",
                "where are we with the timer",
                "when does the timer go off",
                "is the timer nearly done",
            ],
        },
    ],
    reads: &["timer_status"],
    acts: &["set_timer", "cancel_timer", "pause_timer", "resume_timer", "set_reminder"],
    reversible: &["pause_timer", "resume_timer"],
    ..RuleSet::EMPTY
};

const TEMPLATES: &[(&str, Handler)] = &[
    (
        "[<set> [me] [new|another]] ([{label}] timer [up] [for|of|to] {length} \
         | {length} [{label}] timer) [(for|called|named|labeled) {label}] \
         | <set> timer (for|called|named) {label} for {length} \
         | (count down|<set> countdown) [for|from] {length} | time {length}",
        |matched| {
            // With no verb, only "pasta timer" is a label, and "said timer" is a misheard verb.
            let has_verb = matched.says("set start create make put add give need want like");
            let is_plain = match matched.words("label") {
                [word] => sound::gap(&word.sound, "set", 0.25, 1.0).is_none(),
                words => words.is_empty(),
            };
            let label =
                label(matched).filter(|_| has_verb || is_plain || matched.found.slips > 0)?;
            match time::seconds(matched.words("length"))? {
                0 => Some(Intent::Say("A timer needs at least one second.".into())),
                seconds => call("set_timer", json!({"seconds": seconds, "label": label})),
            }
        },
    ),
    ("<set> [me] [new|another] [{label}] timer for {number}", |matched| {
        let seconds = (number(matched.words("number"))? * 60.0).round() as u64;
        let arguments =
            json!({"seconds": (seconds > 0).then_some(seconds)?, "label": label(matched)?});
        Some(Intent::Doubt(ToolCall::new("set_timer", arguments).without_nulls()))
    }),
    ("<set> [me] [new|another] [{label}] timer [for | (for|called|named) {label}]", |matched| {
        let label = label(matched)?.unwrap_or_default();
        ask("For how long?", format!("set a {label} timer for"), Missing::Length)
    }),
    ("<cancel> ((all|both) [of] timers | every timer | timers)", |_| {
        call("cancel_timer", json!({"all": true}))
    }),
    ("<cancel> {label} timers", |matched| {
        label(matched).map(|_| Intent::Doubt(ToolCall::new("cancel_timer", json!({"all": true}))))
    }),
    ("<cancel> <timer> | (turn|switch|shut) <timer> off", |matched| named(matched, "cancel_timer")),
    ("(pause|hold|freeze) (<timer>|timers)", |matched| named(matched, "pause_timer")),
    ("(resume|unpause|continue) (<timer>|timers)", |matched| named(matched, "resume_timer")),
    (
        "[<what is>] (<timer>|timers) status | [<what is>] status (of|on) (<timer>|timers) \
         | [how (much [time]|long|many minutes)|what|time] [is|do i have] [there] \
         (left|remaining|to go) (on|in|for|of) (<timer>|timers) | check [on] (<timer>|timers) \
         | how (much time|long) (is|do i have) (left|remaining) \
         | how (long|much longer) (until|till|on) <timer> [goes off|ends|is (done|up)] \
         | (what|which|how many) timers (are [there] [running|set|on]|do i have [running|set]) \
         | (are there|do i have) [any] timers [running|set] | is <timer> [still] running \
         | (list|show [me]) [all] timers",
        |matched| named(matched, "timer_status"),
    ),
    (
        "(add|take|remove|subtract) {length} (to|from|off) <timer> \
         | (increase|decrease|extend|shorten) <timer> by {length} | (restart|reset) <timer>",
        |_| unable("I cannot change a timer once it is set. Cancel it, and set another."),
    ),
    (
        "(what|which) reminders (do i have|are [there] [set]) \
         | (list|show [me]|what are) [all] <the> reminders",
        |_| call("timer_status", json!({"label": "reminder"})),
    ),
    (
        "<cancel> ((all|both) [of] reminders | [{label}] reminder [(to|about|for) {label}])",
        |matched| {
            let label = format!("reminder {}", matched.text("label").unwrap_or_default());
            let all = matched.says("reminders").then_some(true);
            call("cancel_timer", json!({"label": label.trim(), "all": all}))
        },
    ),
    ("<cancel> alarm", |_| call("cancel_timer", json!({"label": "alarm"}))),
    (
        "<when> (remind (me|us) | <set> reminder [for]) <when> (to|that|about) {text} <when> \
         | <set> reminder for [{day} [at]] ({length} \
         | {clock} [{part}] [<on day>]) (to|that|about) {text} \
         | remind (me|us) <when> of {text} <when> \
         | (remember|do not [let me] forget) to {text} <when>",
        |matched| {
            let text = matched.words("text");
            // "Remind me about the French Revolution" asks for no reminder.
            let is_timed = matched.found.slots().count() > 1;
            let is_cut = text.last()?.is("is are starts begins at in on");
            reminder(
                matched,
                matched
                    .text("text")
                    .filter(|_| !is_cut && (is_timed || matched.says("to that reminder")))?,
            )
        },
    ),
    ("(remind me | <set> reminder) <when>", |matched| {
        let request = format!("{} to", matched.sentence.quote(0..matched.sentence.words.len()));
        ask("What should I remind you of?", request, Missing::Words)
    }),
    (
        "<set> alarm [for [{day} [at]] ({length} | {clock} [{part}] [<on day>])] <when> \
         | wake me [up] <when>",
        |matched| reminder(matched, "Your alarm"),
    ),
];

/// None if the words cannot be a label.
fn label(matched: &RuleMatch) -> Option<Option<String>> {
    let words = matched.words("label");
    let lists = [JOINERS, NEGATIONS, SMALL, "set had has was were minute minutes hour hours timer"];
    let is_label = words.len() <= MAX_LABEL_WORDS
        && matched.times("label") <= 1
        && !lists.iter().any(|list| any_is(words, list))
        && words.iter().all(|word| word.number.is_none());
    let said = without_padding(words);
    let text = said.first().zip(said.last()).map(|(first, last)| first.span.start..last.span.end);
    is_label.then(|| text.map(|span| matched.sentence.text[span].to_lowercase()))
}

/// A timer with no label goes by its length.
fn named(matched: &RuleMatch, tool: &str) -> Option<Intent> {
    let length = letters(&without_padding(matched.words("length"))).join(" ");
    let label = label(matched)?.or(Some(length).filter(|length| !length.is_empty()));
    call(tool, json!({"label": label}))
}

fn reminder(matched: &RuleMatch, text: &str) -> Option<Intent> {
    let (words, sentence) = (matched.words("text"), matched.sentence);
    let [lengths, clocks, days] = ["length", "clock", "day"].map(|slot| matched.times(slot));
    if lengths + clocks > 1 || lengths + days > 1 {
        return None;
    }
    // Left in the text, a day shows that the time was not understood.
    if lengths == 0 && (days == 0 && time::mentions_a_day(words) || any_is(words, "every")) {
        return unable("I can remind you once, after a while or at a time on a day that you name.");
    }
    if let Some(seconds) = time::seconds(matched.words("length")) {
        return call("set_reminder", json!({"text": text, "seconds": seconds}));
    }
    let request = sentence.quote(0..sentence.words.len()).to_owned();
    let Some(clock) = time::clock(matched.words("clock")) else {
        return ask(if days == 0 { "When?" } else { "At what time?" }, request, Missing::Time);
    };
    let waking = matched.says("wake").then_some(time::Part::Morning).filter(|_| words.is_empty());
    let Some(at) = clock.time(time::part(matched.words("part")).or(waking)) else {
        return ask("Is that AM or PM?", request, Missing::Time);
    };
    let day = time::day(matched.words("day"), matched.scene.today);
    call("set_reminder", json!({"text": text, "at": at, "day": day}))
}
