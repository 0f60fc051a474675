//! Free wording about alarms and reminders, read by its telling words.
//!
//! [`read`] comes after the templates, in any language, and must place every word. [`guess`] is the
//! last resort for a turn that is known to be about such things, and asks before it changes anything
//! that was not plainly requested.

mod changing;
mod cues;
mod setting;
mod subject;

use std::ops::Range;

use antiphon_intents::{Intent, Mentioned, Scene};
use antiphon_language::{cues::Said, grammar::Utterance};

pub use self::changing::move_arguments;
use self::cues::{Cue, Cues, overlap};

const NOUNS: &[Cue] = &[Cue::Alarm, Cue::Reminder];
const VERBS: &[Cue] = &[Cue::Reminding, Cue::Alerting, Cue::Waking, Cue::Rising];
const CHANGES: &[Cue] = &[Cue::Snooze, Cue::Skip, Cue::Cancel, Cue::Off, Cue::Move];
/// A longer turn is talk.
const MAX_WORDS: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Care {
    Strict,
    Lenient,
}

pub fn read(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    understand(utterance, scene, Care::Strict)
}

pub fn guess(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    understand(utterance, scene, Care::Lenient)
}

pub fn guess_a_reminder(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let asks_for_one = Said::new(utterance.text, utterance.language).has("timers.any_topic");
    asks_for_one.then(|| guess(utterance, scene))?
}

pub fn snooze(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    changing::without_a_noun(Cues::of(utterance), scene)
}

fn understand(utterance: &Utterance, scene: &Scene, care: Care) -> Option<Intent> {
    if utterance.tokens().len() > MAX_WORDS {
        return None;
    }
    let mut cues = Cues::of(utterance);
    let Some(topic) = cues.first(&[NOUNS, VERBS].concat()) else {
        return changing::without_a_noun(cues, scene);
    };
    cues.forget_errand_deeds(&topic);
    let comes_first = |these: &[Cue]| cues.first(these).is_some_and(|it| it.start <= topic.start);
    let is_a_house_thing = || {
        let mut things = scene.names.mentions(utterance).into_iter();
        // A panel that is called just "Alarm" has only the bare requests.
        let is_more = |name: &Range<usize>| overlap(name, &topic) && name.len() > topic.len();
        things.any(|it| it.of == Mentioned::Thing && is_more(&it.span))
    };
    if comes_first(&[Cue::Foreign, Cue::Timer]) || is_a_house_thing() {
        return None;
    }
    let is_a_verb = cues.all(VERBS).any(|verb| verb == topic);
    let opens = |it: Range<usize>| it.start <= topic.start && cues.leads_up_to(it.start, &[]);
    // "There's a match at six, remind me" asks nothing.
    let opens_a_clause =
        utterance.tokens().iter().any(|it| it.span.start == topic.start && it.after_pause);
    let is_asked = cues.first(&[Cue::Ask]).is_some_and(opens) && !(is_a_verb && opens_a_clause);
    if is_asked || !is_a_verb && comes_first(&[Cue::List]) && !comes_first(CHANGES) {
        return subject::listing(cues, topic, scene, care);
    }
    if is_a_verb {
        return setting::by_verb(cues, topic, scene, care);
    }
    let is_set = comes_first(&[Cue::Set]) || comes_first(&[Cue::Make]) && comes_first(&[Cue::New]);
    let is_shifted = cues.has_any(&[Cue::Later, Cue::Earlier]) && !comes_first(&[Cue::New]);
    if is_set && !comes_first(CHANGES) && !(is_shifted && cues.has(Cue::Alarm)) {
        return setting::by_noun(cues, topic, scene, care);
    }
    if cues.has_any(CHANGES) || cues.has(Cue::Make) || is_shifted {
        // In "reminder for the gym, cancel it by Friday" the deed is the errand's.
        let change = changing::with_a_noun(cues.clone(), topic.clone(), scene);
        if change.is_some() || comes_first(CHANGES) || is_shifted {
            return change;
        }
    }
    match setting::is_wanted(&cues, &topic) {
        true => setting::by_noun(cues, topic, scene, care),
        false if care == Care::Lenient => subject::listing(cues, topic, scene, care),
        false => None,
    }
}
