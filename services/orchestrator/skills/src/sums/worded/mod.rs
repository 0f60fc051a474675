//! Sums, conversions and the time elsewhere in a language whose pack has `sums.yaml`. The pack
//! gives the words, and the same patterns serve every language.

mod arithmetic;
mod conversion;
mod elsewhere;
mod pieces;
mod vocabulary;

use antiphon_language::{Language, grammar::Utterance};
use jiff::ZonedDateTime;

use self::vocabulary::Vocabulary;
use super::numbers::{Fault, Number, Precision};

/// One sentence, or None unless every word is understood.
pub fn answer(utterance: &Utterance, now: &ZonedDateTime) -> Option<String> {
    let language = utterance.language;
    let vocabulary = Vocabulary::of(language)?;
    let all = pieces::of(utterance, &vocabulary)?;
    utterance.requests().find_map(|request| {
        let said = pieces::within(&all, request, utterance.text);
        (elsewhere::answer(&said, utterance, &vocabulary, now))
            .or_else(|| conversion::answer(&said, language))
            .or_else(|| arithmetic::answer(&said, &vocabulary, language))
    })
}

/// With the language's decimal mark, and with no mark between thousands, which a voice may misread.
fn written(digits: &str, language: Language) -> String {
    digits.replace(',', "").replace('.', &language.line("common.point"))
}

/// The digits, and whether they were rounded.
fn result(
    number: &Number,
    precision: Precision,
    language: Language,
) -> Result<(String, bool), Fault> {
    match number.fault {
        Some(fault) => Err(fault),
        None if number.is_far() && number.magnitude() > 0 => Err(Fault::TooLarge),
        None if number.is_far() => Err(Fault::TooSmall),
        None => {
            let (digits, is_rounded) = number.figures(precision);
            Ok((written(&digits, language), is_rounded))
        }
    }
}

fn no_result(asked: &str, fault: Fault, language: Language) -> String {
    let reply = match fault {
        Fault::ByZero => "sums.by_zero",
        Fault::TooLarge => "sums.too_large",
        Fault::TooSmall => "sums.too_small",
        Fault::NotReal => "sums.not_real",
    };
    language.say(reply, serde_json::json!({"asked": asked}))
}
