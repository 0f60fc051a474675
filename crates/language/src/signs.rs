//! Signs in a transcript: is it an acknowledgement, a call to stop, unfinished, or our own echo?

use crate::{
    Language,
    answers::{self, AGREEMENT, Answer},
    cues::{Said, has_a_question_mark},
    words::lowercase,
};

const ENCOURAGEMENT: &str = "turn_taking.encouragement";
const STOPS: &str = "turn_taking.stops";
const AROUND_A_STOP: &str = "turn_taking.around_a_stop";
/// A breath before "stop" is heard as no more words than these.
const MAX_BREATH_WORDS: usize = 2;
/// A longer question that ends on "for" has been cut off.
const MAX_STRANDING_WORDS: usize = 5;
/// Share of a transcript's words that must repeat the reply for it to be echo.
const ECHOED: f32 = 0.7;

pub fn is_hesitation(text: &str, language: Language) -> bool {
    let said = Said::new(text, language);
    let words = said.words();
    let assents = words.len() == 2 || words.iter().any(|word| word.letters.contains("mh"));
    !assents && said.without_murmurs().is_empty()
}

pub fn is_acknowledgement(text: &str, language: Language) -> bool {
    Said::new(text, language).without(&[AGREEMENT, ENCOURAGEMENT]).without_murmurs().is_empty()
}

/// Would answer a question, and says no more.
pub fn is_yes_or_no(text: &str, language: Language) -> bool {
    // Not every refusal: "stop" over a question asks for silence.
    let rest = Said::new(text, language).without(&[AGREEMENT, ENCOURAGEMENT, "dialogue.plain_no"]);
    let is_nod_or_no = rest.without_murmurs().is_empty() && !is_hesitation(text, language);
    is_nod_or_no || matches!(answers::judge(text, language), Some(Answer::Yes | Answer::WeakYes))
}

/// Asks for silence and for nothing else.
pub fn is_stop(text: &str, language: Language) -> bool {
    let said = Said::new(text, language).without_murmurs();
    if said.is_only(&[STOPS], &[AROUND_A_STOP]) {
        return !said.has("turn_taking.go_on");
    }
    // A breath before the word is heard as small words, or as a sentence of its own. "The bus
    // stop" is neither.
    let Some(at) = said.place_of("turn_taking.last_stops") else { return false };
    let is_apart = said.words()[at].after_pause
        || said.is_only(&["turn_taking.last_stops"], &["turn_taking.breaths"]);
    is_apart
        && at <= MAX_BREATH_WORDS
        && at + 1 == said.words().len()
        && !has_a_question_mark(text)
        && !said.has("common.negations")
}

/// Ends where a sentence cannot.
pub fn is_unfinished(text: &str, language: Language) -> bool {
    let text = text.trim_end();
    if text.ends_with([',', '-', '…', '，', '、']) || text.ends_with("...") {
        return true;
    }
    // Accents and hyphens count here: "ou" leans, and neither "où" nor "éteins-la" does.
    let bare = |word: &str| {
        word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase().replace('’', "'")
    };
    let words = Vec::from_iter(text.split_whitespace().map(bare).filter(|word| !word.is_empty()));
    let is = |word: &String, list: &str| language.words(list).contains(word);
    let asks = text.ends_with('?');
    match &words[..] {
        // "The trouble is" goes on; "tell me what time it is" does not.
        [.., subject, verb] if is(verb, "turn_taking.linking_verbs") => {
            !asks && !is(subject, "turn_taking.pronouns")
        }
        // "What is it for?" strands its last word and is finished all the same.
        [.., last]
            if asks
                && words.len() <= MAX_STRANDING_WORDS
                && is(last, "turn_taking.stranded")
                && Said::new(text, language).begins("dialogue.question_words") =>
        {
            false
        }
        [.., last] => {
            is(last, "turn_taking.leaning")
                || Said::new(last, language).without_murmurs().is_empty()
        }
        [] => false,
    }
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

    type Sign = fn(&str, Language) -> bool;

    fn separates(sign: Sign, yes: &[&str], no: &[&str]) {
        separates_in("en", sign, &yes.join("|"), &no.join("|"));
    }

    /// The texts are separated by `|`.
    fn separates_in(code: &str, sign: Sign, yes: &str, no: &str) {
        for (texts, wanted) in [(yes, true), (no, false)] {
            for text in texts.split('|') {
                assert_eq!(sign(text, Language::of(code)), wanted, "{code}: {text}");
            }
        }
    }

    #[test]
    fn a_stop_that_is_a_thing_asks_for_no_silence() {
        let things = "The bus stop|Bus stop.|Next stop|A pit stop|Non-stop|Full stop|Never stop";
        separates_in("en", is_stop, "And stop.|I stop.|Yeah. Stop.|Half, stop!", things);
    }

    #[test]
    fn turns_are_taken_in_each_language() {
        for (code, stops, nods, unfinished, requests) in [
            (
                "de",
                "Stopp!|Hör bitte auf|Sei still|Das reicht|Stop",
                "Ja, genau.|Ach so|Mhm|Alles klar",
                "Stell einen Timer für|Mach das Licht an und|Ich möchte, äh",
                "Schalte das Licht ein.|Hör nicht auf|Was ist das?|Stopp den Timer|Dreh dich um",
            ),
            (
                "fr",
                "Arrête !|Tais-toi|Ça suffit, merci|Stop",
                "Oui, d'accord.|Ah bon|Je vois",
                "Mets un minuteur de|Allume la|Le salon ou|Je voudrais euh",
                "Éteins-la.|C'est où ?|N'arrête pas|Arrête le minuteur|Je suis là",
            ),
            (
                "es",
                "¡Para!|Cállate|Ya basta, gracias|Stop",
                "Sí, claro.|Ajá|Ya veo",
                "Pon un temporizador de|Enciende la|La cocina y",
                "Apágala.|¿Por qué?|No pares|Para el temporizador|Es para mí|Creo que sí",
            ),
            (
                "nl",
                "Stop maar|Hou op|Stil!|Genoeg, dank je",
                "Ja, precies.|Oké|Ik snap het",
                "Zet een timer van|Doe de|De keuken en",
                "Doe het licht aan.|Niet stoppen|Stop de timer|Wie is er|Hoe laat is het?",
            ),
            (
                "pt",
                "Para!|Chega|Pare, por favor|Silêncio",
                "Sim, claro.|Entendi|Tá bom",
                "Põe um temporizador de|Liga a|A cozinha e",
                "Desliga-a.|O que é?|Não pare|Para o temporizador|Só um",
            ),
        ] {
            separates_in(code, is_stop, stops, requests);
            separates_in(code, is_acknowledgement, nods, &[stops, requests].join("|"));
            separates_in(code, is_unfinished, unfinished, &[stops, requests].join("|"));
        }
        separates_in("pt", is_hesitation, "Hum...|Ahn", "Um");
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
            |heard: &str, _| is_echo(heard, "The old clock has been working well since morning.");
        let yes = ["has been working", "Old clock has bin working well."];
        separates(echo, &yes, &["clock", "Is the heater working?", "stop that"]);
    }
}
