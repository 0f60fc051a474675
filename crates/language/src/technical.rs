//! Telling what was written for a programmer from what can be said to a listener.

use std::sync::LazyLock;

use regex::Regex;

use crate::{Language, replies::DID_NOT_WORK};

static TECHNICAL: LazyLock<Regex> = LazyLock::new(|| {
    let signs = [
        // Code, markup and data.
        r#"[{}<>`\\|]|::|\["|\w=\S|\w\(\)|\b0x[[:xdigit:]]+\b|[[:alnum:]]_[[:alnum:]]"#,
        r"(?i)\b(json|schema|sqlite|stderr|stdout|[kmg]ib|utf-?8)\b",
        // Paths and addresses.
        r#"(^|[\s("'“])(~|\.{1,2})?/[\w.]|://|\b\d{1,3}(\.\d{1,3}){3}\b|\.\w+:\d+"#,
        // Numbered statuses.
        r"(?i)\b(https?|error|errno|status|code|signal|line)\b[:\s]+\(?-?\d+",
        r"\b[45]\d\d:? (Bad|Unauthorized|Forbidden|Not|Too|Internal|Service|Gateway|Client|Server)\b",
        // What interpreters and shells print.
        r"\b[A-Z]\w*(Error|Exception)\b|\bE(ACCES|CONN|NO|PERM|PIPE|TIMED)[A-Z]*\b|: \(\d+\)",
        r"(?i)\b(traceback|panicked|segmentation fault|command not found|no such file)\b",
    ];
    Regex::new(&signs.map(|sign| format!("(?:{sign})")).join("|")).expect("constant patterns")
});

/// What can be said of a failure: its sentences, without those that are technical.
pub fn plain_failure(text: &str, language: Language) -> String {
    let mut plain = Vec::new();
    for (index, sentence) in text.split_inclusive(". ").map(str::trim).enumerate() {
        if !TECHNICAL.is_match(sentence) {
            plain.push(sentence.to_owned());
        } else if index == 0 {
            plain.push(DID_NOT_WORK.said_in(language));
        }
    }
    plain.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain_failure(text: &str) -> String {
        super::plain_failure(text, Language::ENGLISH)
    }

    #[test]
    fn what_a_program_prints_is_not_said() {
        for printed in [
            "KeyError: 'dice'",
            "Traceback (most recent call last):",
            "It ended with exit status: 3.",
            "It ended with signal: 9 (SIGKILL).",
            "It printed 1 MiB or more.",
            "cat: /etc/printer.conf: Permission denied",
            "sh: 1: lpr: command not found",
            "curl: (7) Failed to connect",
            "Broken pipe (os error 32)",
            "connect ECONNREFUSED",
            "502 Bad Gateway",
            "The server answered HTTP 503.",
            "{\"error\": \"denied\"}",
            "at main.js:14",
            "user_id is missing",
        ] {
            assert_eq!(plain_failure(printed), "That did not work.", "{printed}");
            assert_eq!(plain_failure(&format!("It is off. {printed}")), "It is off.");
        }
    }

    #[test]
    fn words_for_a_listener_are_kept() {
        for said in [
            "That did not work. Out of paper.",
            "The agent had an error.",
            "Say it again with its name: the 5 minute timer, or the 1/2 cup timer.",
            "I can't reach example.com. It may have happened all the same.",
            "Only 450 of 500 lights answered, at 5:30 PM.",
            "I can read only http and https addresses.",
        ] {
            assert_eq!(plain_failure(said), said);
        }
    }
}
