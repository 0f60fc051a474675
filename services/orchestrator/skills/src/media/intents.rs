//! Asking for something to be played, and asking what plays.

use antiphon_intents::{Draft, Heard, Intent, Kind, RuleSet, Scene};
use antiphon_language::grammar::Utterance;

use super::wish::{CUES, Phrase, STATION, Wish, words_of};
use crate::{
    house::{
        self,
        request::{Deed, Query, Request, Target},
    },
    support::{
        arguments::text,
        tagged::{Word, has},
    },
};

pub const RULES: RuleSet = RuleSet {
    intents: &[("HassMediaSearchAndPlay", by_template), ("MediaWhat", what_plays)],
    readers: &[read],
    revisers: &[revise],
    of_kind: &[(Kind::Media, guess)],
    ..RuleSet::EMPTY
};

const MAX_TOKENS: usize = 30;
const VERBS: &str = "play hear put start want";

fn what_plays(heard: &Heard) -> Option<Intent> {
    ask_what_plays(house::target_of(heard), heard.scene)
}

fn ask_what_plays(target: Target, scene: &Scene) -> Option<Intent> {
    let request = Request::new(Deed::Ask(Query::Measure("media".into())), target);
    house::resolve(&request, scene)
}

/// Home Assistant's "play" takes any words, so with no player named they must show what they are.
fn by_template(heard: &Heard) -> Option<Intent> {
    let (span, said, scene) = (&heard.slot("search_query")?.span, heard.utterance, heard.scene);
    let mut words = words_of(said);
    words.retain(|word| word.span.end > span.start && word.span.start < span.end);
    let (phrase, target) = match (Phrase { said, words: &words }, house::target_of(heard)) {
        (phrase, target) if target == Target::default() => phrase.placed(scene),
        named => named,
    };
    let class = heard.text("media_class");
    let is_for_a_player = heard.text("name").is_some() || class.is_some();
    if said.says("media.skips") || !is_for_a_player && phrase.is_no_title() || words.is_empty() {
        return None;
    }
    let mut wish = phrase.wish(target);
    if let Some(class) = class {
        // The template may have cut "my workout playlist" or "a song by Queen" in the wrong place.
        if let Some(own) = read(said, scene).filter(|_| words[0].is("by the lead vague")) {
            return Some(own);
        }
        wish = Wish { class: Some(class.into()), has_a_cue: true, ..wish };
    }
    match heard.slots.iter().any(|slot| slot.value.is_null()) {
        true if wish.query.is_empty() => None,
        true => house::carry_out(heard, wish.deed(), wish.target),
        false => wish.intent(scene),
    }
}

/// The verb, what follows it, and where that is to play.
fn parts<'a>(phrase: Phrase<'a>, scene: &Scene) -> Option<(&'a Word, Phrase<'a>, Target)> {
    let verb_from = |start: usize| {
        let mut rest = phrase.words.iter().enumerate().skip(start);
        let first = rest.find(|(_, word)| word.is(VERBS) || !word.is("filler"));
        first.filter(|(_, word)| word.is(VERBS))
    };
    // "I want" may lead up to another verb. After any other, "pop" and "Get Lucky" are music.
    let first = verb_from(0)?;
    let second = verb_from(first.0 + 1).filter(|(_, it)| first.1.is("want") && !it.is(CUES));
    let (at, verb) = second.unwrap_or(first);
    let rest = Phrase { words: &phrase.words[at + 1..], ..phrase }.before("closing");
    let (placed, target) = rest.before("particle").placed(scene);
    let what = placed.before("particle closing");
    // "Put the music on" is not "put the music down".
    let has_its_particle = rest.words[what.words.len()..].iter().any(|word| word.is("particle"));
    (!verb.is("put") || has_its_particle).then_some((verb, what, target))
}

/// "Ich möchte Jazz hören", "kun je de radio aanzetten": the verb is last.
fn verb_first(mut words: Vec<Word>) -> Vec<Word> {
    let last = words.iter().rposition(|word| !word.is("closing"));
    if let Some(at) = last.filter(|at| words[*at].is("final")) {
        let opening = words[..at].iter().take_while(|word| word.is("filler want")).count();
        words[opening..=at].rotate_right(1);
    }
    words
}

/// Only "play" is enough by itself. Any other verb is said of much else, so it needs a word that
/// is about music.
fn read(said: &Utterance, scene: &Scene) -> Option<Intent> {
    if said.tokens().len() > MAX_TOKENS || said.asks() {
        return None;
    }
    let words = verb_first(words_of(said));
    let (verb, what, target) = parts(Phrase { said, words: &words }, scene)?;
    if verb.is("tunes") {
        // "Set the radio to 40" and "to full" are about its volume.
        let is_a_level = !has(what.words, CUES)
            && (has(what.words, "control") || what.words.iter().any(|it| it.number.is_some()));
        let wish = Wish { class: Some(STATION.into()), has_a_cue: true, ..what.wish(target) };
        return wish.intent(scene).filter(|_| !is_a_level);
    }
    let ends_with_a_cue =
        what.words.iter().rfind(|it| it.number.is_none() || it.is(CUES))?.is(CUES);
    let names_its_sort = || {
        let first = what.words.iter().find(|word| !word.is("the lead"));
        first.is_some_and(|word| word.is(CUES))
    };
    let is_plain = match () {
        () if verb.is("play") => true,
        () if has(what.words, "prose not") || names_a_thing(what, scene) => false,
        () if verb.is("hear") => ends_with_a_cue || names_its_sort(),
        () if verb.is("want") => ends_with_a_cue && what.words.iter().all(Word::is_known),
        () => ends_with_a_cue,
    };
    (is_plain && !what.is_no_title()).then(|| what.wish(target).intent(scene))?
}

/// To the house, "put some music on" resumes a player and "put the radio on" switches one on. With
/// nothing paused, or the player on already, that would play nothing.
fn revise(draft: &Draft) -> Option<Intent> {
    let Some(Intent::Call(call)) = draft.plain else { return None };
    let would_work = match text(call.arguments(), "service") {
        "media_player.media_play" => "paused",
        "media_player.turn_on" => "off",
        // "Set the radio to 92.3" must not be deafening.
        "media_player.volume_set" if has(&words_of(draft.utterance), "frequency") => {
            return read(draft.utterance, draft.scene);
        }
        _ => return None,
    };
    let players = house::things_of_call(call.arguments(), draft.scene.house);
    let is_futile = players.iter().all(|player| player.state != would_work);
    read(draft.utterance, draft.scene).filter(|own| is_futile && own.follow_up().is_some())
}

/// "The radio" is not taken for a thing, though one may be called that.
fn names_a_thing(what: Phrase, scene: &Scene) -> bool {
    scene.names.mentions(what.said).iter().any(|mention| {
        what.words.iter().any(|word| word.span.start == mention.span.start && !word.is(CUES))
    })
}

/// For words that are known to be about media. Only a request that opens with its verb is carried
/// out without a question.
fn guess(said: &Utterance, scene: &Scene) -> Option<Intent> {
    let words = (said.tokens().len() <= MAX_TOKENS).then(|| words_of(said))?;
    let opening = words.iter().position(|word| !word.is("filler"))?;
    if has(&words, "asks") && has(&words, "track artist album music") && has(&words, "present") {
        return ask_what_plays(Target::default(), scene);
    }
    if said.asks() || has(&words, "not control") || words[opening].is("asks remark") {
        return None;
    }
    let at = |marks| words.iter().position(|word| word.is(marks));
    let from = |at: usize| Some((at, parts(Phrase { said, words: &words[at..] }, scene)?));
    let found = at("play").and_then(from).or_else(|| at(VERBS).and_then(from));
    let (is_sure, what, target) = match found {
        Some((at, (verb, what, target))) => (at <= opening && verb.is("hear"), what, target),
        None if has(&words, CUES) && !has(&words, "prose") => {
            let (what, target) = Phrase { said, words: &words[opening..] }.placed(scene);
            (false, what, target)
        }
        None => return None,
    };
    let wish = Some(what).filter(|it| !it.words.is_empty() && !it.is_no_title())?.wish(target);
    Some(match (Wish { has_a_cue: true, ..wish }).intent(scene)? {
        Intent::Call(call) if !is_sure => Intent::Doubt(call),
        intent => intent,
    })
}
