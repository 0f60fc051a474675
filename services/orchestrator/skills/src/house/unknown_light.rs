//! "The heat lamp" and "the fan light" are lights, and are neither the heating nor the fan.

use antiphon_intents::{Draft, Intent, Mentioned, Name, Scene};
use antiphon_language::grammar::Utterance;

use super::{
    CONTROL,
    finder::Lack,
    kinds::{self, KindWord},
};

/// Takes the place of an order for such a light.
pub fn revise(draft: &Draft) -> Option<Intent> {
    draft.plain?.calls().find(|call| call.name == CONTROL)?;
    refusal(draft.utterance, draft.scene)
}

/// If a light is called after another kind of thing, and the house has none that is.
pub fn refusal(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let (text, language) = (utterance.text, utterance.language);
    let is_a_light = |word: &KindWord| word.kinds.iter().any(|kind| kind.domain == "light");
    let (lights, others): (Vec<_>, Vec<_>) =
        kinds::said_in(utterance).into_iter().partition(|(_, word)| is_a_light(word));
    others.iter().find_map(|(first, _)| {
        let (light, _) =
            lights.iter().find(|(it, _)| text.get(first.end..it.start) == Some(" "))?;
        let word = &text[first.clone()];
        let is_named = scene.names.mentions(utterance).iter().any(|it| {
            it.span.contains(&first.start) && (it.of != Mentioned::Thing || it.span.end > first.end)
        });
        let those = scene.names.things.containing(&Name::of(word, language));
        let is_known = is_named
            || those.iter().any(|at| scene.house[*at].domain() == "light")
            || Utterance::new(word, language).says("house.switching");
        (!is_known).then(|| Lack::Name(text[first.start..light.end].into()).refusal(scene))
    })
}
