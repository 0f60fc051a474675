//! What an utterance means as one request: by an owner's phrase, a template, or a skill's reader.

use std::sync::Arc;

use antiphon_language::{
    grammar::{Grammar, Reading, Utterance, pack_grammar},
    published::Published,
};

use crate::{
    compound::ends_as_a_remark, heard::Heard, intent::Intent, matcher::Matcher, scene::Scene,
};

/// Each is looked for among all of the house's names.
const MAX_GUESSES_AT_NAMES: usize = 24;

impl Matcher {
    /// A refusal stands only if no later reading does better.
    pub fn one_request(&self, utterance: &Utterance, scene: &Scene) -> Option<Intent> {
        let ways: [&dyn Fn() -> Option<Intent>; 2] =
            [&|| self.by_whole_names(utterance, scene), &|| {
                self.by_template(utterance, scene, true)
            }];
        best(ways.iter().map(|way| way()))
    }

    /// All but the slow last resort, in which a template takes any words for a name.
    pub(crate) fn by_whole_names(&self, utterance: &Utterance, scene: &Scene) -> Option<Intent> {
        let by_reader = || {
            let readers = self.in_use.iter().flat_map(|set| set.readers);
            best(readers.map(|reader| reader(utterance, scene)))
        };
        let ways: [&dyn Fn() -> Option<Intent>; 3] = [
            &|| self.phrases.call(utterance, scene),
            &|| self.by_template(utterance, scene, false),
            &by_reader,
        ];
        best(ways.iter().map(|way| way()))
    }

    pub(crate) fn by_template(
        &self,
        utterance: &Utterance,
        scene: &Scene,
        any_names: bool,
    ) -> Option<Intent> {
        let (own, published) =
            (pack_grammar(utterance.language), Published::of(utterance.language));
        let names = &scene.names.lists;
        let read = if any_names { Grammar::read_with_any_names } else { Grammar::read };
        let ours = read(&own, utterance, names).into_iter().map(|reading| (reading, None));
        let theirs = published.iter().flat_map(|published| {
            let readings = read(&published.grammar, utterance, names).into_iter();
            readings.map(|reading| (reading, Some(&**published)))
        });
        let mut readings = Vec::from_iter(ours.chain(theirs));
        readings.retain(|(reading, _)| {
            let is_new = !any_names || reading.slots.iter().any(|slot| slot.value.is_null());
            is_new && !(reading.fit.drops_a_word && scene.names.start(utterance))
        });
        readings.sort_by_key(|(reading, _)| reading.fit);
        readings.truncate(if any_names { MAX_GUESSES_AT_NAMES } else { usize::MAX });
        let meanings =
            readings.iter().map(|(it, source)| self.meaning(it, *source, utterance, scene));
        // The grammar runs letters together, and so takes "the light's on" for "the lights on".
        let is_a_remark = || ends_as_a_remark(utterance.text, utterance.language);
        best(meanings).filter(|intent| {
            !self.acts(intent)
                || intent.calls().any(|call| self.is_dictated(call))
                || !is_a_remark()
        })
    }

    fn meaning(
        &self,
        reading: &Reading,
        published: Option<&Published>,
        utterance: &Utterance,
        scene: &Scene,
    ) -> Option<Intent> {
        let intents = self.in_use.iter().flat_map(|set| set.intents);
        let meanings = intents.filter(|(name, _)| *name == reading.intent);
        let heard = Heard { reading, utterance, scene, matcher: self };
        let mut intent = best(meanings.map(|(_, meaning)| meaning(&heard)))?;
        if let Intent::Call(call) | Intent::Doubt(call) = &mut intent
            && let Some(published) = published
            && utterance.language == scene.language
            && !scene.language.is_complete()
            && call.reply.is_none()
        {
            let fixed = reading.block.slots.clone().into_iter();
            let said = reading.slots.iter().map(|slot| (slot.name.into(), slot.said.into()));
            let slots = fixed.chain(said).collect();
            call.reply =
                published.reply(reading.intent, &reading.block.response, slots).map(Arc::new);
        }
        Some(intent)
    }
}

/// The first that is no refusal, or else the first refusal.
pub(crate) fn best(intents: impl Iterator<Item = Option<Intent>>) -> Option<Intent> {
    let mut refusal = None;
    for intent in intents.flatten() {
        match intent {
            Intent::Unable(_) | Intent::Off(_) => refusal = refusal.or(Some(intent)),
            _ => return Some(intent),
        }
    }
    refusal
}
