//! The judge of yes and no. Yes is a short list, since a mistake there does something.

use crate::words::{self, is_murmur, is_one_of, without};

/// What a listener also says only to show that they follow.
pub(crate) const AGREEMENT: &str = "yes yeah yep yup sure ok okay alright";
const EMPHATIC: &str =
    "certainly absolutely definitely confirm confirmed correct affirmative proceed";
const YES_PHRASES: &[&str] = &[
    "go ahead",
    "go for it",
    "do it",
    "do that",
    "please do",
    "of course",
    "all right",
    "that's right",
];
const WEAK_YES: &str = "right exactly do";
const WEAK_YES_PHRASES: &[&str] = &["that is right", "that is it", "that's it"];
const NO: &str = "no nope nah don't dont cancel stop nevermind negative nothing neither";
const NO_PHRASES: &[&str] = &[
    "do not",
    "never mind",
    "not now",
    "not yet",
    "leave it",
    "forget it",
    "forget that",
    "better not",
];
/// These change no answer.
const COURTESY: &str = "please thanks thank you oh um uh well now";
/// These leave a no as it is, and make a yes less than plain. So does a murmur.
const ASIDES: &str = "hey hi hello so and also actually sorry again just kindly";
const ASIDE_PHRASES: &[&str] = &["right now", "for me", "excuse me", "let's"];
const AROUND_A_NO: &str = "do it that ok okay alright";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// Plain enough for a risky call.
    Yes,
    /// "Right", "Yes?": enough for a safe call, and never for a risky one.
    WeakYes,
    No,
}

/// None if the words say anything more: "yes, but only the hall" is a new request.
pub fn judge(text: &str) -> Option<Answer> {
    let is_plain_yes =
        says_only(text, YES_PHRASES, &[AGREEMENT, EMPHATIC], |word| is_one_of(word, COURTESY));
    if is_plain_yes && !text.contains('?') {
        return Some(Answer::Yes);
    }
    let text = without(text, ASIDE_PHRASES).join(" ");
    let is_aside = |word: &str| is_one_of(word, COURTESY) || is_one_of(word, ASIDES);
    let is_filler = |word: &str| is_aside(word) || is_murmur(word);
    if says_only(&text, NO_PHRASES, &[NO], |word| is_filler(word) || is_one_of(word, AROUND_A_NO)) {
        return Some(Answer::No);
    }
    let phrases = [YES_PHRASES, WEAK_YES_PHRASES].concat();
    let is_weak_yes = says_only(&text, &phrases, &[AGREEMENT, EMPHATIC, WEAK_YES], is_filler);
    // "Do you?" is a question.
    let asks = text.contains("do you");
    (is_weak_yes && !asks).then_some(Answer::WeakYes)
}

/// The text has one of the phrases or a word of the lists, and besides those only filler.
fn says_only(
    text: &str,
    phrases: &[&str],
    lists: &[&str],
    is_filler: impl Fn(&str) -> bool,
) -> bool {
    let rest = without(text, phrases);
    let is_listed = |word: &str| lists.iter().any(|list| is_one_of(word, list));
    let says = rest.len() < words::count(text) || rest.iter().any(|word| is_listed(word));
    says && rest.iter().all(|word| is_listed(word) || is_filler(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The texts are separated by `|`.
    fn all_are(answer: Option<Answer>, texts: &str) {
        for text in texts.split('|') {
            assert_eq!(judge(text), answer, "{text:?}");
        }
    }

    #[test]
    fn a_plain_yes() {
        all_are(Some(Answer::Yes), "Yes.|yes please|Yeah, go ahead.|Okay, do it!|Please do.");
        all_are(Some(Answer::Yes), " YES\r\n|Absolutely|Alright|Of course|That’s right|Correct");
    }

    #[test]
    fn a_yes_that_is_less_than_plain() {
        all_are(Some(Answer::WeakYes), "Right.|Exactly|That's it|That is right|Yeah, right|Do");
        all_are(Some(Answer::WeakYes), "Yes?|Hmm, yes|Actually, yes|Yes, right now|Let's do it");
    }

    #[test]
    fn a_no() {
        all_are(Some(Answer::No), "No.|No, thank you.|Don't do it|Do not do that.|Stop|Nah");
        all_are(Some(Answer::No), "Okay, never mind|Forget that.|Neither|Nothing|Sorry, no");
        all_are(Some(Answer::No), "Not now|Cancel that|Hmm, no|dont");
    }

    #[test]
    fn anything_more_or_less_is_no_answer() {
        all_are(None, "|Mm-hm.|Thank you.|Right now|Not sure|Do you?|Maybe, yes|Not exactly");
        all_are(None, "Yes, but only the hall|Yes, no|The user approved|No, the back door");
        all_are(None, "Yes but not now|That's not right|Stop the timer");
    }
}
