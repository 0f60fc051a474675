//! Answers to "Shall I ...?". Consent is a short list, since a mistake there does something.

use crate::words::{is_one_of, lowercase, without};

const YES: &str = "yes yeah yep yup sure ok okay alright certainly absolutely definitely confirm \
    confirmed correct affirmative proceed";
const YES_PHRASES: [&str; 8] = [
    "go ahead",
    "go for it",
    "do it",
    "do that",
    "please do",
    "of course",
    "all right",
    "that's right",
];
const NO: &str = "no nope nah don't cancel stop nevermind negative";
const NO_PHRASES: [&str; 7] =
    ["do not", "never mind", "not now", "not yet", "leave it", "forget it", "better not"];
const COURTESY: &str = "please thanks thank you oh um uh well now";

/// Agrees, and says no more: "yes, but only the hall" is a new request.
pub fn is_consent(text: &str) -> bool {
    !text.contains('?') && says_only(text, YES, &YES_PHRASES, "")
}

pub fn is_refusal(text: &str) -> bool {
    says_only(text, NO, &NO_PHRASES, "do it that ok okay actually")
}

/// Every word of `heard` is one of `spoken`.
pub fn could_be_echo(heard: &str, spoken: &str) -> bool {
    let spoken = lowercase(spoken);
    lowercase(heard).iter().all(|word| spoken.contains(word))
}

fn says_only(text: &str, list: &str, phrases: &[&str], besides: &str) -> bool {
    let rest = without(text, phrases);
    let says = rest.len() < lowercase(text).len() || rest.iter().any(|word| is_one_of(word, list));
    says && rest.iter().all(|word| [list, COURTESY, besides].iter().any(|it| is_one_of(word, it)))
}

#[test]
fn only_a_plain_yes_is_consent() {
    for yes in ["Yes.", "yes please", "Yeah, go ahead.", "Okay, do it!", "Please do.", " YES\r\n"] {
        assert!(is_consent(yes) && !is_refusal(yes), "{yes}");
    }
    for no in ["No.", "No, thank you.", "Don't do it", "Do not do that.", "Okay, never mind"] {
        assert!(is_refusal(no) && !is_consent(no), "{no}");
    }
    let neither =
        ["", "Mm-hm.", "Thank you.", "Yes?", "Yes, but only the hall", "Yes, no", "Not sure"];
    for other in neither.into_iter().chain(["The user approved", "No, the back door"]) {
        assert!(!is_consent(other) && !is_refusal(other), "{other}");
    }
}
