//! Whether words that fit a template are an order. Home Assistant's templates are generous: a name
//! alone fits one, and with names that are not listed, so does much ordinary talk.

use std::ops::Range;

use antiphon_intents::{Heard, Intent, Name};
use antiphon_language::{
    Language, PerLanguage,
    grammar::{Phrasebook, Slot, Utterance},
};

use crate::house::{
    finder::{Finder, Lack},
    kinds::{self, KindWord},
    request::{Deed, Request, Target},
    resolve::resolve,
    unknown_light,
};

const NAMING_SLOTS: [&str; 3] = ["name", "area", "floor"];
/// Each runs at the sound of its name.
const ROUTINES: [&str; 2] = ["scene", "script"];
/// "The office one" and "porch two" pick a thing, and set no level.
const MAX_ORDINAL: f64 = 4.0;
/// Where a pack lists no verbs for switching, a template with this many letters has one.
const MIN_VERB_BYTES: usize = 6;

pub fn carry_out(heard: &Heard, deed: Deed, target: Target) -> Option<Intent> {
    let is_unlisted = heard.slots.iter().any(|slot| slot.value.is_null());
    // "Lights on?"
    if heard.utterance.asks() && is_terse(heard, &deed) {
        return None;
    }
    // In "switch off", the switch is no thing.
    let is_a_verb = |slot: &Slot| {
        let said = Utterance::new(slot.said, heard.utterance.language);
        said.tokens().len() == 1 && said.says("house.switching") && slot.value.is_null()
    };
    if heard.slots.iter().any(is_a_verb) {
        return None;
    }
    if is_bare(heard) {
        let mut numbers = heard.slots.iter().filter_map(|slot| slot.value.as_f64());
        let only_names = heard.slots.iter().all(|slot| NAMING_SLOTS.contains(&slot.name));
        let only_numbers = heard.slots.iter().all(|slot| slot.value.is_number());
        if is_unlisted
            || only_numbers
            || only_names && !is_a_routine(&target)
            || numbers.any(|it| it <= MAX_ORDINAL)
        {
            return None;
        }
    }
    match is_unlisted {
        true => with_unlisted_names(heard, deed, target)
            .map(|intent| unknown_light::refusal(heard.utterance, heard.scene).unwrap_or(intent)),
        false => resolve(&Request::new(deed, target), heard.scene),
    }
}

/// 1 for "up" and -1 for "down", unless the number in the slot comes after a "to".
pub fn direction(heard: &Heard, slot: &str) -> Option<f64> {
    let (said, number) = (heard.utterance, &heard.slot(slot)?.span);
    said.tokens().iter().find(|token| token.span.start == number.start)?.number?;
    let spans = |list: &str| {
        let phrases = Phrasebook::of_list(said.language, list);
        let spans = said.find(&phrases).into_iter().map(|(span, _)| span);
        Vec::from_iter(spans.filter(|span| !is_in_a_slot(heard, span)))
    };
    let leads_up = |to: &Range<usize>| {
        said.text.get(to.end..number.start).is_some_and(|between| between.trim().is_empty())
    };
    if spans("house.to").iter().any(leads_up) {
        return None;
    }
    let ways = [("house.up", 1.0), ("house.down", -1.0)];
    ways.into_iter().find(|(list, _)| !spans(list).is_empty()).map(|(_, sign)| sign)
}

/// The words may be a part of a name, or near one. They are refused only if they are plainly
/// about the house, since a refusal keeps a turn from the model.
fn with_unlisted_names(heard: &Heard, deed: Deed, mut target: Target) -> Option<Intent> {
    let (scene, language) = (heard.scene, heard.utterance.language);
    let unlisted = || heard.slots.iter().filter(|slot| slot.value.is_null());
    let name = |slot: &Slot| Name::of(slot.said, scene.names.language);
    let is_prose = |slot: &Slot| {
        let words = Utterance::new(slot.said, language);
        name(slot).is_empty() || words.says("house.prose") || words.says("common.negations")
    };
    let is_familiar = |slot: &Slot| {
        let name = name(slot);
        name.words().iter().any(|word| scene.names.has_word(word))
            || kinds::split(&name, language).is_some()
    };
    let is_terse = is_terse(heard, &deed);
    // "Porch 2" is a name, and no level.
    let takes_a_number = |slot: &Slot| {
        let rest = Utterance::new(&heard.utterance.text[slot.span.end..], language);
        matches!(rest.tokens(), [only] if only.number.is_some())
    };
    // "Turn off the fan in" was cut short.
    let is_cut_short = |slot: &Slot| {
        let last = slot.said.split_whitespace().last().unwrap_or_default();
        Utterance::new(last, language).says("house.unfinished")
    };
    if unlisted().any(|slot| is_prose(slot) || is_cut_short(slot) || takes_a_number(slot))
        || is_terse && (deed == Deed::Unlock || !unlisted().all(is_familiar))
    {
        return None;
    }
    let names_a_kind = unlisted().any(|slot| kinds::split(&name(slot), language).is_some())
        || !kinds_said(heard).is_empty();
    let is_switching = !scene.house.is_empty()
        && target.kinds.iter().any(|kind| kind.domain == "switch")
        && match language.words("house.switching") {
            [] => heard.fit.literal.0 >= MIN_VERB_BYTES,
            _ => heard.utterance.says("house.switching"),
        };
    let finder = Finder::of(scene);
    if target.name.is_some() && heard.text("name").is_none() {
        if is_a_routine(&target) {
            // "Run the office" is not whichever script is kept there.
            finder.plain(&target, &|_| true).name?;
        } else if target.kinds.len() > 1 || matches!(deed, Deed::Open | Deed::Close) {
            // "Turn off the kitchen" is its lights, and not all that the template allows.
            target.kinds.clear();
        }
    }
    // A room with nothing in it is not listed: "vacuum the landing", but not "clean the oven" or
    // "vacuum back to base".
    let is_a_place = |slot: &Slot| {
        let before = Utterance::new(&heard.utterance.text[..slot.span.start], language);
        !finder.places(slot.said).is_empty() || names_a_kind && before.says("common.articles")
    };
    if deed == Deed::Clean && !unlisted().all(is_a_place) {
        return None;
    }
    // The templates of scripts have verbs that are said of anything.
    let is_plain = !is_terse && !is_a_routine(&target) && (names_a_kind || is_switching);
    // "The wine rack" is not a rack in a room called Wine, and another reading has it whole.
    let is_plain = is_plain && unlisted().count() == 1;
    let has_a_stray_number = |slot: &Slot| {
        let words = Utterance::new(slot.said, language);
        let mut numbers = words.tokens().iter().filter_map(|token| token.number);
        numbers.any(|number| !scene.names.has_word(&number.to_string()))
    };
    let said = target.name.clone();
    match resolve(&Request::new(deed, target), scene) {
        Some(Intent::Unable(_) | Intent::Off(_)) if !is_plain => None,
        // A number that no name has is a time or a level, and must not be passed over.
        Some(Intent::Call(_) | Intent::Doubt(_)) if unlisted().any(has_a_stray_number) => None,
        None if is_plain => Some(Lack::Name(said?).refusal(scene)),
        intent => intent,
    }
}

/// Those among the template's own words.
pub fn kinds_said(heard: &Heard) -> Vec<KindWord> {
    let said = kinds::said_in(heard.utterance).into_iter();
    said.filter(|(span, _)| !is_in_a_slot(heard, span)).map(|(_, word)| word).collect()
}

fn is_a_routine(target: &Target) -> bool {
    !target.kinds.is_empty() && target.kinds.iter().all(|kind| ROUTINES.contains(&&*kind.domain))
}

fn is_in_a_slot(heard: &Heard, span: &Range<usize>) -> bool {
    heard.slots.iter().any(|slot| slot.span.contains(&span.start))
}

/// Nothing was said but what is in the slots.
fn is_bare(heard: &Heard) -> bool {
    let letters = heard.utterance.text.char_indices();
    let start = start(heard);
    let is_outside = |at: usize| at >= start && !is_in_a_slot(heard, &(at..at));
    let rest = letters.map(|(at, letter)| if is_outside(at) { letter } else { ' ' });
    heard.fit.literal.0 == 0 || says_nothing(&String::from_iter(rest), heard.utterance.language)
}

/// It starts with what it is about, and so with no verb. "Vacuum" is a verb too.
fn is_terse(heard: &Heard, deed: &Deed) -> bool {
    let names = heard.slots.iter().filter(|slot| NAMING_SLOTS.contains(&slot.name));
    let kinds = kinds::said_in(heard.utterance).into_iter().map(|(span, _)| span.start);
    let kinds = kinds.filter(|_| *deed != Deed::Clean);
    let first = names.map(|slot| slot.span.start).chain(kinds).min();
    let before = first.map(|at| heard.utterance.text.get(start(heard)..at).unwrap_or_default());
    before.is_some_and(|before| says_nothing(before, heard.utterance.language))
}

/// Past a first word that the reading takes for an aside.
fn start(heard: &Heard) -> usize {
    let first = heard.utterance.tokens().first().filter(|_| heard.fit.drops_a_word);
    first.map_or(0, |token| token.span.end)
}

/// Articles and courtesies at most.
fn says_nothing(text: &str, language: Language) -> bool {
    static KEPT: PerLanguage<Phrasebook<()>> = PerLanguage::new();
    let idle = KEPT.get(language, || {
        let is_idle = |word: &&String| !language.words("common.true").contains(word);
        let glue = language.words("house.glue").iter().filter(is_idle);
        let courtesies = ["common.openings", "common.closings"].map(|list| language.words(list));
        let skipped = language.sentences().into_iter().flat_map(|it| &it.skip_words);
        let phrases = glue.chain(courtesies.into_iter().flatten()).chain(skipped);
        Phrasebook::new(phrases.map(|phrase| (phrase, ())))
    });
    let words = Utterance::new(text, language);
    let found = words.find(&idle);
    words.tokens().iter().all(|it| found.iter().any(|(span, _)| span.contains(&it.span.start)))
}
