//! Judging and wording the tools that others have written.

use antiphon_language::{
    Language, replies,
    wording::{brief, of_value},
    words::{has_any, of_name},
};
use antiphon_tools::{Caller, Outcome};
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::readout::Readout;

/// High risk, whatever the tool claims.
const GRAVE_VERBS: &[&str] = &[
    "approve",
    "buy",
    "del",
    "delete",
    "deploy",
    "destroy",
    "disarm",
    "drop",
    "erase",
    "install",
    "pay",
    "publish",
    "purchase",
    "purge",
    "reinstall",
    "remove",
    "rm",
    "rmdir",
    "sell",
    "trash",
    "uninstall",
    "unlink",
    "unlock",
    "upload",
    "wipe",
    "withdraw",
];
/// High risk, unless the tool claims only to read.
const GRAVE_NOUNS: &[&str] = &[
    "charge",
    "checkout",
    "deletion",
    "garage",
    "installation",
    "password",
    "payment",
    "payments",
    "payout",
    "refund",
    "removal",
    "transfer",
    "uploads",
];
/// The arguments in which a tool that does many things is told which.
const OPERATIONS: &[&str] = &["action", "cmd", "command", "method", "mode", "op", "operation"];
const VALUE_CHARS: usize = 300;
const SPOKEN_CHARS: usize = 400;

/// Whether a name speaks of deleting, paying, uploading, unlocking or installing.
pub fn is_grave(name: &str, only_reads: bool) -> bool {
    let words = of_name(name);
    has_any(&words, GRAVE_VERBS) || !only_reads && has_any(&words, GRAVE_NOUNS)
}

/// Whether the arguments do, as in `{"action": "delete"}`.
pub fn asks_something_grave(arguments: &Value) -> bool {
    arguments
        .as_object()
        .into_iter()
        .flatten()
        .any(|(key, value)| has_any(&of_name(key), OPERATIONS) && is_grave(&of_value(value), true))
}

/// "run send mail with to: Ana, text: hello". A long value cannot push another out of sight.
pub fn action(name: &str, arguments: &Value, language: Language) -> String {
    let (mut arguments, readout) = (arguments.clone(), Readout { language, zone: TimeZone::UTC });
    for value in arguments.as_object_mut().into_iter().flat_map(|fields| fields.values_mut()) {
        // One in UTC is left as it is, since the user's zone is not known here.
        let local = value.as_str().filter(|text| !text.ends_with(['Z', 'z']));
        if let Some(words) = local.and_then(|text| readout.exact_moment(text)) {
            *value = words.into();
        }
    }
    let values = named_values(arguments.as_object().into_iter().flatten());
    language.say("tools.to_run", json!({"name": of_name(name).join(" "), "values": values}))
}

pub fn named_values<'a>(fields: impl Iterator<Item = (&'a String, &'a Value)>) -> String {
    let field = |(key, value): (&String, _)| {
        let value = of_value(value);
        let more = if value.chars().nth(VALUE_CHARS).is_some() { " (and more)" } else { "" };
        format!("{}: {}{more}", of_name(key).join(" "), brief(&value, VALUE_CHARS))
    };
    fields.map(field).collect::<Vec<_>>().join(", ")
}

/// Any JSON is read out as words. A time in UTC is said as it is in `zone`.
pub fn in_words(output: &str, language: Language, zone: TimeZone) -> String {
    let values = serde_json::Deserializer::from_str(output).into_iter::<Value>();
    let readout = Readout { language, zone };
    match values.collect::<Result<Vec<_>, _>>() {
        Ok(values) if values.len() > 1 => readout.whole(&values.into()),
        Ok(values) => values.first().map(|value| readout.whole(value)).unwrap_or_default(),
        Err(_) if output.contains("{\"") => replies::UNSAYABLE.said_in(language),
        Err(_) => output.into(),
    }
}

/// Output that was not written to be spoken, such as JSON or a whole file.
pub fn outcome(content: String, failed: bool, caller: &Caller) -> Outcome {
    let language = caller.language;
    let plain = brief(&in_words(&content, language, caller.zone()), SPOKEN_CHARS);
    let spoken = match (failed, &*plain) {
        (false, "") => replies::DONE.said_in(language),
        (false, _) => plain,
        (true, _) => format!("{} {plain}", replies::DID_NOT_WORK.said_in(language)),
    };
    Outcome { failed, content, spoken: Some(spoken), ..Outcome::default() }
}

#[test]
fn anothers_tool_is_worded_in_the_callers_language() {
    let german = Language::of("de");
    assert_eq!(
        action("sendMail", &json!({"to": "Ana"}), german),
        "send mail mit to: Ana ausführen"
    );
    let when = json!({"start": "2030-03-08T19:00:00+01:00"});
    let booking = "run book with start: Friday, March 8, 2030, 7:00 PM";
    assert_eq!(action("book", &when, Language::ENGLISH), booking);
    let caller = Caller { language: german, ..Caller::default() };
    assert_eq!(outcome(String::new(), false, &caller).spoken.unwrap(), "Erledigt.");
}
