//! The judge of yes and no. Yes is a short list, since a mistake there does something.

use crate::{
    Language,
    cues::{Said, has_a_question_mark},
};

pub(crate) const AGREEMENT: &str = "dialogue.agreement";
const YES: &str = "dialogue.yes";
const COURTESY: &str = "dialogue.courtesy";
const ASIDES: &str = "dialogue.asides";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// Plain enough for a risky call.
    Yes,
    /// "Right", "Yes?": enough for a safe call, and never for a risky one.
    WeakYes,
    No,
}

/// None if the words say anything more: "yes, but only the hall" is a new request.
pub fn judge(text: &str, language: Language) -> Option<Answer> {
    if !Said::reads_all_of(text) {
        return None;
    }
    let said = Said::new(text, language);
    if said.is_only(&[AGREEMENT, YES], &[COURTESY]) && !has_a_question_mark(text) {
        return Some(Answer::Yes);
    }
    let said = said.without_murmurs();
    if said.is_only(&["dialogue.no"], &[COURTESY, ASIDES, "dialogue.around_a_no"]) {
        return Some(Answer::No);
    }
    let is_weak_yes = said.is_only(&[AGREEMENT, YES, "dialogue.weak_yes"], &[COURTESY, ASIDES]);
    is_weak_yes.then_some(Answer::WeakYes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The texts are separated by `|`.
    fn all_are(answer: Option<Answer>, texts: &str) {
        all_in("en", answer, texts);
    }

    fn all_in(code: &str, answer: Option<Answer>, texts: &str) {
        for text in texts.split('|') {
            assert_eq!(judge(text, Language::of(code)), answer, "{code}: {text:?}");
        }
    }

    #[test]
    fn each_language_has_its_own_answers() {
        for (code, yes, weak, no, neither) in [
            (
                "de",
                "Ja, bitte.|Natürlich|Ja, mach das|Gerne",
                "Genau|Ja?|Äh, ja",
                "Nein, danke|Lieber nicht|Mach das nicht|Natürlich nicht|Schon gut",
                "Danke|Ja, aber nur im Flur|Ja, nein|Nicht sicher|Vielleicht",
            ),
            (
                "fr",
                "Oui, s’il te plaît.|D'accord|Bien sûr|Vas-y",
                "Exactement|Oui ?|Euh, oui",
                "Non merci|Surtout pas|Bien sûr que non|Laisse tomber|Pas d'accord",
                "Merci|Oui, mais pas la cuisine|Pas sûr|Peut-être",
            ),
            (
                "es",
                "Sí, por favor.|Vale|Claro que sí|Hazlo",
                "Exacto|¿Sí?|Eh, sí",
                "No, gracias|Claro que no|No lo hagas|Mejor no|Déjalo",
                "Gracias|Sí, pero solo el salón|No sé|Si quieres luego",
            ),
            (
                "nl",
                "Ja, graag.|Doe maar|Natuurlijk|Ja hoor",
                "Precies|Ja?|Eh, ja",
                "Nee, dank je|Doe maar niet|Liever niet|Laat maar|Natuurlijk niet",
                "Dank je|Ja, maar alleen de gang|Niet zeker|Misschien",
            ),
            (
                "pt-BR",
                "Sim, por favor.|Claro|Pode ser|Com certeza",
                "Exato|Sim?|Hum, sim",
                "Não, obrigado|Claro que não|Melhor não|Deixa pra lá",
                "Obrigada|Sim, mas só a sala|Pois não|Não sei|No",
            ),
        ] {
            all_in(code, Some(Answer::Yes), yes);
            all_in(code, Some(Answer::WeakYes), weak);
            all_in(code, Some(Answer::No), no);
            all_in(code, None, neither);
        }
    }

    #[test]
    fn a_small_pack_can_answer_a_risk_question() {
        for (code, yes, no, neither) in [
            ("it", "Sì|Sì, grazie|Va bene", "No, grazie|Meglio di no", "Sì, ma solo la cucina"),
            ("pl", "Tak, proszę|No tak", "Nie|Lepiej nie", "No|Nie wiem"),
            ("sv", "Ja tack|Gör det", "Nej tack|Gör inte det", "Kanske"),
            ("ru", "Да, пожалуйста", "Нет|Да нет", "Не знаю"),
            ("zh-TW", "好的|確認", "不要|不好|不可以", "好像"),
            ("ja", "はい、お願いします", "いいえ|ううん", "たぶん"),
        ] {
            all_in(code, Some(Answer::Yes), yes);
            all_in(code, Some(Answer::No), no);
            all_in(code, None, neither);
        }
    }

    /// Accents are dropped, which could make a yes of a no.
    #[test]
    fn every_listed_answer_is_taken_as_it_is_listed() {
        for language in Language::all() {
            for (list, answer) in
                [(AGREEMENT, Answer::Yes), (YES, Answer::Yes), ("dialogue.no", Answer::No)]
            {
                for word in language.words(list) {
                    assert_eq!(judge(word, language), Some(answer), "{language}: {word}");
                }
            }
        }
    }

    #[test]
    fn english_counts_in_any_language_and_no_other_does() {
        for code in ["de", "fr", "tlh"] {
            all_in(code, Some(Answer::Yes), "Yes, please|OK");
            all_in(code, Some(Answer::No), "No|Stop");
        }
        all_are(None, "Ja|Oui|Sí");
    }

    #[test]
    fn a_long_yes_may_hide_a_no() {
        all_are(None, &("yes ".repeat(600) + "no"));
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
