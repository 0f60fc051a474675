//! Signs in a transcript: is it an acknowledgement, a call to stop, unfinished, or our own echo?

use antiphon_speakable::leans;

use crate::{
    answers::{self, AGREEMENT, Answer},
    words::{is_murmur, is_one_of, lowercase, without},
};

const ENCOURAGEMENT: &str = "ya yah kay right ooh wow huh aha ha haha hah cool nice great good \
    really true indeed exactly interesting thanks well hey";
const ENCOURAGING_PHRASES: [&str; 7] =
    ["i see", "got it", "go on", "all right", "of course", "thank you", "makes sense"];
const STOPS: [&str; 12] = [
    "stop",
    "no",
    "nope",
    "wait",
    "quiet",
    "enough",
    "cancel",
    "pause",
    "nevermind",
    "never mind",
    "shut up",
    "hold on",
];
const AROUND_A_STOP: &str = "please ok okay just now it that that's be talking thanks hey";
/// Share of a transcript's words that must repeat the reply for it to be echo.
const ECHOED: f32 = 0.7;

pub fn is_hesitation(text: &str) -> bool {
    let words = lowercase(text);
    let assents = words.len() == 2 || words.iter().any(|word| word.contains("mh"));
    !assents && words.iter().all(|word| is_murmur(word))
}

pub fn is_acknowledgement(text: &str) -> bool {
    let rest = without(text, &ENCOURAGING_PHRASES);
    rest.iter().all(|w| is_murmur(w) || is_one_of(w, AGREEMENT) || is_one_of(w, ENCOURAGEMENT))
}

/// Would answer a question, and says no more.
pub fn is_yes_or_no(text: &str) -> bool {
    // Not every refusal: "stop" over a question asks for silence.
    let is_nod_or_no =
        !is_hesitation(text) && is_acknowledgement(&without(text, &["no", "nope"]).join(" "));
    is_nod_or_no || matches!(answers::judge(text), Some(Answer::Yes | Answer::WeakYes))
}

/// Asks for silence and for nothing else.
pub fn is_stop(text: &str) -> bool {
    let all = lowercase(text);
    let rest = without(text, &STOPS);
    // A breath before the word is often heard as more words.
    let ends_on_stop =
        all.len() <= 3 && !text.ends_with('?') && all.last().is_some_and(|word| word == "stop");
    let only_stops = rest.iter().all(|word| is_murmur(word) || is_one_of(word, AROUND_A_STOP));
    let negated = all.iter().any(|word| is_one_of(word, "don't not"));
    rest.len() < all.len() && (only_stops || ends_on_stop) && !negated
}

/// Ends where a sentence cannot.
pub fn is_unfinished(text: &str) -> bool {
    let text = text.trim_end();
    let words = lowercase(text);
    // "What is it for?" strands its last word and is finished all the same.
    let stranded = text.ends_with('?')
        && words.first().is_some_and(|word| is_one_of(word, "what what's where who who's which"))
        && words.last().is_some_and(|word| is_one_of(word, "for from with to at of by"))
        && words.len() <= 5;
    let leans = match &words[..] {
        // "The trouble is" goes on; "tell me what time it is" does not.
        [.., subject, verb] if is_one_of(verb, "is are was were") => {
            !text.ends_with('?') && !is_one_of(subject, "i you he she it we they that this there")
        }
        [.., last] => is_murmur(last) || leans(last),
        [] => false,
    };
    text.ends_with([',', '-', '…']) || text.ends_with("...") || (leans && !stranded)
}

/// Whether `heard` mostly repeats a stretch of `spoken`. One word alone proves nothing.
pub fn is_echo(heard: &str, spoken: &str) -> bool {
    let heard = lowercase(heard);
    let spoken = lowercase(spoken);
    let repeats = |start: usize| {
        let stretch = spoken[start..spoken.len().min(start + heard.len())].join(" ");
        strsim::normalized_levenshtein(&heard.join(" "), &stretch) as f32 >= ECHOED
    };
    heard.len() >= 2 && (0..spoken.len()).any(repeats)
}

/// Every word of `heard` is one of `spoken`.
pub fn could_be_echo(heard: &str, spoken: &str) -> bool {
    let spoken = lowercase(spoken);
    lowercase(heard).iter().all(|word| spoken.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn separates(sign: fn(&str) -> bool, yes: &[&str], no: &[&str]) {
        for text in yes {
            assert!(sign(text), "{text}");
        }
        for text in no {
            assert!(!sign(text), "{text}");
        }
    }

    #[test]
    fn acknowledgements() {
        let yes = ["Mm-hmm.", "Uh-huh", "Ah, yeah.", "Oh, I see.", "OKAY!", "Hmmm"];
        separates(is_acknowledgement, &yes, &["Stop", "No.", "Yeah, but why?", "I said red"]);
    }

    #[test]
    fn answers() {
        let yes = ["Yes.", "No thanks.", "Of course", "Uh-huh", "Go ahead"];
        separates(is_yes_or_no, &yes, &["Um", "Okay, stop", "No, stop"]);
    }

    #[test]
    fn hesitations() {
        separates(is_hesitation, &["Um,", "Uhh...", "Hmm."], &["Mm-hm.", "Yes", "Um, hello"]);
    }

    #[test]
    fn stops() {
        let yes = ["Stop.", "No, no, no!", "Okay, stop it please", "That's enough.", "Never mind"];
        separates(
            is_stop,
            &yes,
            &["Stop the timer", "No, I meant Paris", "Don't stop", "Which stop?"],
        );
    }

    #[test]
    fn unfinished_sentences() {
        let yes = ["Set a timer for", "I went to the.", "My name, um", "Well,", "The trouble is"];
        let no =
            ["What time is it?", "Turn it on.", "Where are you from?", "Yes it is", "Thank you"];
        separates(is_unfinished, &yes, &no);
    }

    #[test]
    fn echoes() {
        let echo =
            |heard: &str| is_echo(heard, "The old clock has been working well since morning.");
        let yes = ["has been working", "Old clock has bin working well."];
        separates(echo, &yes, &["clock", "Is the heater working?", "stop that"]);
    }
}
