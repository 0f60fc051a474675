//! English questions for code that no reader could answer. A model would make an answer up.

use antiphon_intents::{Intent, Scene, ask_back};
use antiphon_language::{english::tokenize, grammar::Utterance};

use super::{
    intents::worked_out,
    words::{self, Words, after, before, has, is, position, starts},
};

const OPENINGS: &str = "and|so|okay|ok|sorry|please|tell me|do you know|can you|could you";
const SPELLING: &str =
    "how do you spell|how do i spell|how would you spell|how would i spell|spell";
const COUNTING: &str = "how long|how much longer|how many days|how many weeks|how many months|\
    how many years|how many sleeps|how many nights|how many more";
const BEFORE_THE_END: &str =
    "is|it|has|been|are|there|left|to|go|now|do|have|got|i|we|days|weeks|sleeps";
const OCCASIONS: &str = "birthday|birthdays|anniversary|wedding|holiday|holidays|vacation|party";
/// "Until the pasta is cooked" asks how long a thing takes, and names no day.
const OF_PROCESSES: &str = "is|are|can|will|should|get|gets|go|goes|boil|boils|cook|cooks|set|sets|\
    dry|dries|cool|cools|melt|melts|freeze|freezes|ripen|ripens|hatch|hatches|grow|grows|sprout|\
    germinate|rises|burns|works|kicks|wears|heal|heals|died";
const UNITS: [&str; 14] = [
    "stone", "pound", "ounce", "kilo", "gram", "mile", "metre", "meter", "feet", "inches", "pint",
    "litre", "liter", "degree",
];

/// "How do you spell that?"
pub fn which_word(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let points = |words: Words| {
        let is_passive =
            is(words, "how is that spelled|how is that spelt|how is it spelled|how is it spelt");
        let word = before(after(words, SPELLING), "please|for me|again");
        is_passive || starts(words, SPELLING).is_some() && is(word, "that|it|this|that word")
    };
    says(utterance, points).then(|| {
        ask_back(scene.language.line("sums.which_word"), |said, scene| {
            // A longer answer is more likely another request.
            (said.tokens().len() <= 2)
                .then(|| worked_out(&format!("spell {}", said.text), scene))?
        })
    })
}

pub fn refusal(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    says(utterance, |words| counts_to_a_day(words) || has_a_run_on_amount(words))
        .then(|| Intent::Unable(scene.language.line("sums.cannot")))
}

fn says(utterance: &Utterance, test: impl Fn(Words) -> bool) -> bool {
    let is_short = utterance.language.is_english() && utterance.tokens().len() <= super::MAX_WORDS;
    let said = is_short.then(|| words::of(utterance.text)).flatten().unwrap_or_default();
    let words = Vec::from_iter(said.iter().map(|word| &*word.letters));
    test(after(&words, OPENINGS))
}

fn counts_to_a_day(words: Words) -> bool {
    let rest = after(words, COUNTING);
    let Some(at) = position(rest, "until|since") else { return false };
    let (between, end) = rest.split_at(at);
    starts(words, COUNTING).is_some()
        && between.iter().all(|word| is(&[word], BEFORE_THE_END))
        && (has(end, OCCASIONS) || !has(end, OF_PROCESSES))
}

/// A recogniser's "tenstone".
fn has_a_run_on_amount(words: Words) -> bool {
    let is_a_number = |text: &str| matches!(&tokenize(text)[..], [one] if one.number.is_some());
    let is_run_on = |word: &&str| {
        let mut heads = UNITS.iter().filter_map(|unit| {
            word.strip_suffix(unit).or_else(|| word.strip_suffix('s')?.strip_suffix(unit))
        });
        heads.any(|head| head.len() > 2 && is_a_number(head))
    };
    starts(words, "what|whats|how much|how many|convert").is_some() && words.iter().any(is_run_on)
}

#[cfg(test)]
mod tests {
    use antiphon_intents::Kind;

    use crate::tests::world::World;

    #[test]
    fn a_count_or_a_conversion_that_cannot_be_read_is_refused() {
        let world = World::new();
        let is_refused = |text| {
            let intent = world.in_scene(|matcher, scene| matcher.of_kind(Kind::Talk, text, scene));
            intent.is_some_and(|it| it.is_refusal())
        };
        for text in [
            "How long is it until Omar's birthday?",
            "How many sleeps till the school trip",
            "How many weeks has it been since we moved?",
            "What's ninestone two inkeelos?",
        ] {
            assert!(is_refused(text), "{text}");
        }
        for text in
            ["How long until lentils are soft?", "What's a milestone?", "How long is a marathon?"]
        {
            assert!(!is_refused(text), "{text}");
        }
    }

    #[test]
    fn a_word_that_is_only_pointed_at_is_asked_for() {
        World::new().check(
            "How do you spell that? | Could you spell it, please? | How's that spelt? => ask Which word?
            How do you spell it? / Rhythm => work_out spell Rhythm",
        );
    }
}
