//! What a question asks.

use antiphon_tools::Entity;

use super::{deeds::are, frame::Frame, lexicon::Mark::*, word::Word};
use crate::house::request::Query;

/// A question that has the form of a remark, as a plain one: "the gate is shut, isn't it", "the
/// heating is set to what".
pub fn turned_round(words: &[Word]) -> Option<Vec<Word>> {
    let (last, rest) = words.split_last()?;
    let is_late = rest.iter().chain([last]).skip(1).any(|word| word.has(Which));
    let tells = rest.iter().any(|word| word.has_any(&[Is, Subject]));
    if !tells || !last.has(Tag) && !is_late {
        return None;
    }
    let kept = if last.has(Tag) { rest } else { words }.iter();
    let kept = kept.filter(|word| !word.has(Not) && word.marks != [Subject]);
    let opening = Word { marks: vec![Asks], text: String::new(), after_pause: false };
    Some([opening].into_iter().chain(kept.cloned()).collect())
}

/// `things` are those that its noun may mean.
pub fn query(frame: &Frame, things: &[&Entity]) -> Option<Query> {
    let Frame { question, noun, .. } = frame;
    let states = question.iter().filter_map(|it| if let State(it) = it { Some(it) } else { None });
    // The "on" of "what's playing on it" is no state.
    let state = states.min_by_key(|state| *state == "on").cloned();
    let measure =
        question.iter().find_map(|it| if let Measure(it) = it { Some(&**it) } else { None });
    let says = |mark| question.contains(&mark);
    let is_named = noun.names_a_thing() || !things.is_empty();
    let is_climate = are(things, &["climate"]);
    Some(match (measure, state) {
        (Some("temperature"), _) if says(Goal) => Query::Measure("target_temperature".into()),
        (None, _) if says(Goal) && is_climate => Query::Measure("target_temperature".into()),
        (Some("battery"), Some(state)) if state == "low" && !is_named => Query::Which(state),
        // "How cold is it?" is about the weather.
        (Some(measure), _) if measure != "volume" && noun.is_empty() && things.is_empty() => {
            return None;
        }
        // "The speed of light".
        (Some(_), _) if noun.is_a_bare_kind() && !noun.has(The) && says(Which) => return None,
        (Some(measure), _) => Query::Measure(measure.into()),
        (None, Some(state))
            if state == "playing" && says(Which) && (is_named || noun.has(Media)) =>
        {
            Query::Measure("media".into())
        }
        (None, Some(state)) if says(HowMany) => Query::HowMany(state),
        (None, Some(_)) if says(Status) && is_named => Query::State,
        (None, Some(state)) if says(Which) => Query::Which(state),
        (None, Some(state)) if says(Any) || noun.has(A) || noun.has(Media) => Query::Any(state),
        (None, Some(state)) if noun.has(All) && !noun.has(Them) => Query::All(state),
        (None, Some(state)) => Query::Is(state),
        // "What is a thermostat?" and "What is energy?" are not about ours.
        (None, None) if !is_named || noun.has(A) || says(HowMany) => return None,
        (None, None) if says(Status) || says(Goal) => Query::State,
        (None, None) if says(Which) && says(Is) && are(things, &["sensor"]) => {
            (noun.has(The) || noun.words.len() > 1).then_some(Query::State)?
        }
        (None, None) => return None,
    })
}
