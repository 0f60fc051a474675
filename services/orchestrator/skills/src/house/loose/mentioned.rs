//! A turn that is known to be for the house, and of which only the one thing that it names is clear.

use antiphon_intents::{Intent, Scene};
use antiphon_language::{cues::Said, grammar::Utterance};

use super::{
    MAX_TOKENS,
    before::{Before, exactly},
    deeds::are,
    lexicon::{Lexicon, Mark::*},
    noun::Noun,
    remark::Topic,
    tagger::{NamesWin, Tagger},
    targets::Context,
    word::Word,
};
use crate::house::{
    finder::Finder,
    request::{Deed, Query, Request, Target},
    resolve::resolve,
};

const SWITCHED: [&str; 3] = ["light", "switch", "fan"];
const DRAWN: [&str; 4] = ["blind", "curtain", "shade", "shutter"];

/// How the thing stands. The answer names it, so it is true whatever was asked.
pub fn state(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    if Said::new(utterance.text, utterance.language).has("loose.beyond_a_state") {
        return None;
    }
    // An "and" may bring in a question about something that the house lacks.
    let words =
        words(utterance, scene).filter(|words| !words.iter().skip(1).any(|it| it.has(Join)))?;
    let target = target(&words, scene)?;
    let measures = words.iter().flat_map(|word| &word.marks).filter_map(|mark| match mark {
        Measure(measure) => Some(Query::Measure(measure.clone())),
        _ => None,
    });
    // Of several things, only those in the state that was named are wanted.
    let context = Context { scene, before: Before::default(), topic: &Topic::default() };
    let states = words.iter().flat_map(|word| &word.marks).filter_map(|mark| match mark {
        State(state) => Some(state.clone()),
        _ => None,
    });
    let state = states.min_by_key(|state| state == "on");
    let state = state.filter(|_| context.things(&target, false).len() > 1);
    measures.chain([state.map_or(Query::State, Query::Which)]).find_map(|query| {
        let intent = resolve(&Request::new(Deed::Ask(query), target.clone()), scene);
        intent.filter(|it| matches!(it, Intent::Call(_)))
    })
}

/// "Curtains, please" does not say what to do, so the one thing that can be done is offered.
pub fn the_other_way(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let words = words(utterance, scene).filter(|_| !utterance.asks())?;
    let is_idle = |word: &Word| word.is_idle() || word.has_any(&[The, A, In, Here, Want, Please]);
    if !words.iter().all(|word| word.is_a_noun() || is_idle(word) && !word.acts() || word.has(A)) {
        return None;
    }
    let context = Context { scene, before: Before::default(), topic: &Topic::default() };
    let things = context.things(&target(&words, scene)?, false);
    let any = |state: &str| things.iter().any(|it| it.state == state);
    let is_drawn = things.iter().all(|it| DRAWN.contains(&it.text("device_class").unwrap_or("")));
    let deed = match () {
        // To Home Assistant a bare name means "on", so nobody is offered the opposite.
        () if are(&things, &SWITCHED) && any("on") => return None,
        () if are(&things, &SWITCHED) => Deed::TurnOn,
        () if !are(&things, &["cover"]) || !is_drawn => return None,
        () if any("open") => Deed::Close,
        () => Deed::Open,
    };
    match resolve(&Request::new(deed, exactly(&things)), scene)? {
        Intent::Call(call) => Some(Intent::Doubt(call)),
        _ => None,
    }
}

fn words(utterance: &Utterance, scene: &Scene) -> Option<Vec<Word>> {
    let lexicon = Lexicon::of(utterance.language);
    let is_short = utterance.tokens().len() <= MAX_TOKENS && lexicon.passes_over_talk;
    is_short.then(|| Tagger::new(utterance, &lexicon, scene).words(NamesWin::IfAsLong))
}

/// None for several things, or for one with an unknown word in its name: "the lava lamp".
fn target(words: &[Word], scene: &Scene) -> Option<Target> {
    let mut runs = Vec::new();
    let is_one_name = |one: &Word, next: &Word| {
        !next.after_pause && [one, next].iter().all(|it| it.is_a_noun() || it.is_unknown())
    };
    for run in words.chunk_by(is_one_name).filter(|run| run.iter().any(Word::is_a_noun)) {
        let name = Vec::from_iter(run.iter().take_while(|it| it.is_a_noun()).cloned());
        let is_whole =
            name.last()?.is_a_kind() || name.last()?.has(Named) || name.len() == run.len();
        is_whole.then_some(())?;
        runs.push((false, name));
    }
    let noun = Noun::of(runs, Vec::new(), &Finder::of(scene))?;
    noun.names_a_thing().then(|| noun.target())
}
