//! `home_waiting` and `home_cancel`. They work while the house is away.

use std::sync::Arc;

use antiphon_language::{Language, Line, grammar::tokens, times::say};
use antiphon_store::Delayed;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{delays::Delays, timed::will};
use crate::support::arguments::text;

pub const LIST: &str = "home_waiting";
pub const CANCEL: &str = "home_cancel";
/// The rest are counted.
const MAX_NAMED: usize = 5;
/// What is further off is said by the clock.
const MAX_COUNTDOWN_MS: i64 = 2 * 3_600_000;

struct List(Arc<Delays>);
struct Cancel(Arc<Delays>);

pub fn tools(delays: &Arc<Delays>) -> [Arc<dyn Tool>; 2] {
    [Arc::new(List(delays.clone())), Arc::new(Cancel(delays.clone()))]
}

fn in_words(waiting: &[Delayed], caller: &Caller) -> String {
    let (language, now) = (caller.language, Timestamp::now().to_zoned_datetime(caller.zone()));
    let sentence = |delayed: &Delayed| {
        let when = match delayed.due_ms - now.timestamp().as_millisecond() {
            left_ms @ ..=MAX_COUNTDOWN_MS => say::within(language, left_ms, 2),
            _ => {
                let due = Timestamp::from_millisecond(delayed.due_ms).unwrap_or_default();
                say::day_and_time(
                    language,
                    now.date(),
                    due.to_zoned_datetime(caller.zone()).datetime(),
                )
            }
        };
        will(&delayed.action, &when, language)
    };
    let mut sentences = Vec::from_iter(waiting.iter().take(MAX_NAMED).map(sentence));
    match waiting.len() {
        0 => sentences.push(language.line("later.nothing_waits")),
        1..=MAX_NAMED => {}
        all => sentences.push(language.say("later.in_all", json!({"count": all}))),
    }
    sentences.join(" ")
}

#[async_trait]
impl Tool for List {
    fn spec(&self) -> Spec {
        let description = "List the home_control calls that are waiting for their time.";
        Spec { only_reads: true, ..Spec::new(LIST, description, Spec::object(json!({}), &[])) }
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, _: &Value, language: Language) -> String {
        language.line("later.listing")
    }

    async fn run(&self, _: Value, caller: &Caller) -> Outcome {
        let waiting = self.0.waiting().await;
        waiting.map_or_else(Outcome::from, |all| Outcome::said(in_words(&all, caller)))
    }
}

impl Cancel {
    async fn cancel(&self, arguments: &Value, caller: &Caller) -> Result<Outcome, Line> {
        let (language, all) = (caller.language, self.0.waiting().await?);
        let mut about = tokens(text(arguments, "about"));
        about.retain(|word| !language.words("turns.determiners").contains(&word.letters));
        let is_meant = |delayed: &&Delayed| {
            let action = tokens(&delayed.action);
            about.iter().all(|word| action.iter().any(|it| it.letters == word.letters))
                && (arguments["call"].is_null() || arguments["call"] == delayed.request)
        };
        let mut meant = Vec::from_iter(all.iter().filter(is_meant));
        if !arguments["call"].is_null() {
            meant = Vec::from_iter(meant.into_iter().max_by_key(|delayed| delayed.id));
        }
        let is_open = about.is_empty() && arguments["all"] != true && meant.len() > 1;
        if is_open || meant.is_empty() {
            let why = language.line(if is_open { "later.say_which" } else { "later.none_fits" });
            let waiting = in_words(&all, caller);
            return Ok(Outcome::failure(if all.is_empty() {
                waiting
            } else {
                format!("{why} {waiting}")
            }));
        }
        let mut actions = Vec::new();
        for delayed in meant {
            if self.0.cancel(delayed.id).await? {
                actions.push(delayed.action.clone());
            }
        }
        Ok(match actions.len() {
            0 => Line::plain("later.under_way").into(),
            1..=MAX_NAMED => {
                let each = |it| language.say("later.cancelled", json!({"action": it}));
                Outcome::said(Vec::from_iter(actions.iter().map(each)).join(" "))
            }
            count => Outcome::said(language.say("later.cancelled_many", json!({"count": count}))),
        })
    }
}

#[async_trait]
impl Tool for Cancel {
    fn spec(&self) -> Spec {
        let properties = json!({
            "about": {"type": "string", "description": "Words from it, such as the thing's name."},
            "call": {"type": "object", "description": "Or its arguments, without the times."},
            "all": {"type": "boolean"},
        });
        let description = "Cancel a home_control call that is waiting for its time.";
        Spec::new(CANCEL, description, Spec::object(properties, &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.say("later.cancelling", json!({"about": text(arguments, "about")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        self.cancel(&arguments, caller).await.unwrap_or_else(Outcome::from)
    }
}
