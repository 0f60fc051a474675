//! Words that are known to be for the house, and that nothing could read. All that comes of them is
//! a question.

use antiphon_intents::{Draft, Intent, Scene, ask_back};
use antiphon_language::{
    PerLanguage,
    cues::Said,
    grammar::{Phrasebook, Utterance},
    times,
};
use serde::{Deserialize, Deserializer};

use super::{
    MAX_TOKENS,
    lexicon::{Lexicon, Mark},
    plan, read,
    sentence::Sentence,
    tagger::{NamesWin, Tagger},
    word::Word,
};
use crate::{
    house::{control, finder::Finder, kinds},
    support::arguments::text,
};

const MAX_PASSED_OVER: usize = 3;
/// Nothing that lets anybody in, or runs a routine, is guessed at.
const HARMLESS: [&str; 5] = ["light.", "switch.", "fan.", "vacuum.", "media_player."];

pub fn guess(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    if utterance.tokens().len() > MAX_TOKENS || utterance.asks() {
        return None;
    }
    let lexicon = Lexicon::of(utterance.language);
    let words = Tagger::new(utterance, &lexicon, scene).words(NamesWin::IfLonger);
    let has_a_value = words.iter().any(|word| word.acts() && !word.has_any(&[Mark::Verb, Mark::A]));
    let asked = ask_how(&words, utterance, scene).filter(|_| !has_a_value);
    let intent = asked.or_else(|| without_unknown_words(&words, utterance, scene));
    intent.or_else(|| offer(utterance, scene))
}

/// A request that some words hint at.
#[derive(Deserialize)]
struct Hint {
    #[serde(deserialize_with = "phrasebook")]
    words: Phrasebook<()>,
    #[serde(default, deserialize_with = "phrasebook")]
    unless: Phrasebook<()>,
    requests: Vec<String>,
}

fn phrasebook<'de, D: Deserializer<'de>>(list: D) -> Result<Phrasebook<()>, D::Error> {
    Ok(Phrasebook::of_words(&Vec::<String>::deserialize(list)?))
}

/// "A double espresso with sugar" is more than a switch can do, but the machine can be turned on.
pub fn offer(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    static HINTS: PerLanguage<Vec<Hint>> = PerLanguage::new();
    let language = utterance.language;
    let says = |phrases: &Phrasebook<()>| !utterance.find(phrases).is_empty();
    let hints = HINTS.get(language, || language.section("loose", "hints").unwrap_or_default());
    let mut hints = hints.iter().filter(|hint| says(&hint.words) && !says(&hint.unless)).peekable();
    hints.peek()?;
    let words = Tagger::new(utterance, &Lexicon::of(language), scene).words(NamesWin::IfLonger);
    let is_limited = words.iter().any(|word| word.has_any(&[Mark::Block, Mark::Later]));
    let asks = utterance.asks() && !words.iter().any(|word| word.has(Mark::Please));
    if is_limited || asks || !times::whens(utterance).is_empty() {
        return None;
    }
    hints.flat_map(|hint| &hint.requests).find_map(|request| {
        let request = Utterance::new(request, language);
        let intent = read(&request, &Scene { last_calls: &[], ..*scene })?;
        matches!(intent, Intent::Call(_)).then(|| doubted(intent))
    })
}

/// "Jeeves dim the lights", "turn on the trusty vacuum".
fn without_unknown_words(words: &[Word], utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let known = Vec::from_iter(words.iter().filter(|word| !word.is_unknown()).cloned());
    let has_an_object = known.iter().any(|word| {
        word.is_a_kind()
            || word.has_any(&[Mark::Named, Mark::Place, Mark::Media])
            || word.marks.iter().any(|it| matches!(it, Mark::Called(_) | Mark::Of(_)))
    });
    // "A latte from the corner shop" is not for the house.
    let has_a_source = known.iter().any(|word| word.has(Mark::From));
    if !has_an_object
        || has_a_source
        || !(1..=MAX_PASSED_OVER).contains(&(words.len() - known.len()))
    {
        return None;
    }
    let sentence = Sentence::of(&known, Vec::new(), utterance, &Finder::of(scene))?;
    let intent = doubted(plan::intent(&sentence, scene)?);
    let is_harmless = |part: &Intent| match part {
        Intent::Doubt(call) => {
            HARMLESS.iter().any(|it| text(call.arguments(), "service").starts_with(it))
        }
        _ => false,
    };
    intent.parts().iter().all(is_harmless).then_some(intent)
}

/// "Change the colour of the lights" does not say to what.
fn ask_how(words: &[Word], utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let (language, finder) = (utterance.language, Finder::of(scene));
    let is_a_light = |word: &Word| {
        let kinds = kinds::word(&finder.name(&word.text), language).map(|it| it.kinds);
        kinds.is_some_and(|kinds| kinds.iter().all(|kind| kind.domain == "light"))
    };
    let (has_a_light, is_of_color) = (words.iter().any(is_a_light), utterance.says("loose.color"));
    let first = words.iter().find(|word| !word.is_idle() && !word.is_unknown())?;
    if !utterance.says("loose.changing")
        || !has_a_light && !is_of_color
        || first.has_any(&[Mark::Asks, Mark::Which, Mark::Subject, Mark::Block])
        || words.iter().any(|word| word.has_any(&[Mark::Not, Mark::Later]))
        || !scene.house.iter().any(|entity| entity.domain() == "light")
    {
        return None;
    }
    let is_meant = |word: &&Word| word.has_any(&[Mark::Named, Mark::Place]) || is_a_light(word);
    let mut nouns = Vec::from_iter(words.iter().filter(is_meant).map(|word| word.text.clone()));
    if !has_a_light && !words.iter().any(|word| word.has(Mark::Named)) {
        nouns.push(kinds::of_domain("light", language));
    }
    let question = if is_of_color { "house.which_color" } else { "house.which_look" };
    Some(ask_back(scene.language.line(question), move |answer, scene| {
        let request = format!("{}, {}", nouns.join(" "), answer.text);
        read(&Utterance::new(&request, language), scene)
    }))
}

/// "Sam, turn off the TV" may well be said to Sam.
pub fn said_to_somebody(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, .. } = *draft;
    let [first, second, ..] = utterance.tokens() else { return None };
    let plain =
        plain.filter(|it| second.after_pause && it.calls().any(|it| it.name == control::NAME))?;
    let name = &utterance.text[first.span.clone()];
    let lives_here = scene.house.iter().filter(|it| it.domain() == "person").any(|person| {
        person.name.split(' ').next().is_some_and(|given| given.eq_ignore_ascii_case(name))
    });
    (lives_here || Said::new(name, utterance.language).has("loose.people"))
        .then(|| doubted(plain.clone()))
}

fn doubted(intent: Intent) -> Intent {
    Intent::several(intent.into_parts().into_iter().map(|part| match part {
        Intent::Call(call) if call.name == control::NAME => Intent::Doubt(call),
        part => part,
    }))
}
