//! Judging and wording the tools that others have written.

use antiphon_language::{
    replies,
    wording::{brief, of_value},
    words::{has_any, of_name},
};
use antiphon_tools::Outcome;
use serde_json::Value;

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
pub fn action(name: &str, arguments: &Value) -> String {
    let name = of_name(name).join(" ");
    match named_values(arguments.as_object().into_iter().flatten()) {
        values if values.is_empty() => format!("run {name}"),
        values => format!("run {name} with {values}"),
    }
}

pub fn named_values<'a>(fields: impl Iterator<Item = (&'a String, &'a Value)>) -> String {
    let field = |(key, value): (&String, _)| {
        let value = of_value(value);
        let more = if value.chars().nth(VALUE_CHARS).is_some() { " (and more)" } else { "" };
        format!("{}: {}{more}", of_name(key).join(" "), brief(&value, VALUE_CHARS))
    };
    fields.map(field).collect::<Vec<_>>().join(", ")
}

/// Any JSON loses its punctuation.
pub fn in_words(output: &str) -> String {
    let values = serde_json::Deserializer::from_str(output).into_iter::<Value>();
    match values.collect::<Result<Vec<_>, _>>() {
        Ok(values) => Vec::from_iter(values.iter().map(of_value)).join("; "),
        Err(_) if output.contains("{\"") => replies::UNSAYABLE.to_string(),
        Err(_) => output.into(),
    }
}

/// Output that was not written to be spoken, such as JSON or a whole file.
pub fn outcome(content: String, failed: bool) -> Outcome {
    let plain = brief(&in_words(&content), SPOKEN_CHARS);
    let spoken = match (failed, &*plain) {
        (false, "") => "Done.".into(),
        (false, _) => plain,
        (true, _) => format!("That did not work. {plain}"),
    };
    Outcome { failed, content, spoken: Some(spoken), ..Outcome::default() }
}
