//! Firing reactions as a transcript grows.

use std::sync::Arc;

use antiphon_messages::conversation_event::{Reaction, reaction::Entity};

use super::rules::{Reactions, Trigger, fold};

/// Of one reaction in one utterance.
const MAX_FIRINGS: usize = 32;
const MAX_ENTITIES: usize = 256;

/// One time that a trigger is met.
#[derive(Clone, Debug, Default, PartialEq)]
struct Hit {
    words: Vec<String>,
    entities: Vec<Entity>,
}

impl Reactions {
    /// For one utterance; None if nothing could fire.
    pub fn reactor(self: &Arc<Self>) -> Option<Reactor> {
        (!self.rules.is_empty()).then(|| Reactor {
            reactions: self.clone(),
            text: String::new(),
            entities: Vec::new(),
            fired: vec![Vec::new(); self.rules.len()],
        })
    }
}

impl Trigger {
    fn hits(&self, text: &str, entities: &[Entity]) -> Vec<Hit> {
        let words = self.words.iter().flat_map(|words| words.find_iter(text));
        let words =
            words.map(|word| Hit { words: vec![word.as_str().trim().into()], ..Hit::default() });
        let entities_met = entities.iter().filter(|entity| self.entities.contains(&entity.label));
        let entities_met =
            entities_met.map(|entity| Hit { entities: vec![entity.clone()], ..Hit::default() });
        let together =
            self.all.iter().map(|part| part.hits(text, entities)).reduce(|some, more| {
                let join = |(one, other): (Hit, Hit)| Hit {
                    words: [one.words, other.words].concat(),
                    entities: [one.entities, other.entities].concat(),
                };
                some.into_iter().zip(more).map(join).collect()
            });
        words.take(MAX_FIRINGS).chain(entities_met).chain(together.unwrap_or_default()).collect()
    }
}

/// Follows one utterance.
#[derive(Debug)]
pub struct Reactor {
    reactions: Arc<Reactions>,
    text: String,
    entities: Vec<Entity>,
    /// By rule.
    fired: Vec<Vec<Hit>>,
}

impl Reactor {
    /// Takes the whole transcript so far.
    pub fn hear(&mut self, text: &str) -> Vec<Reaction> {
        // Each word has a space of its own on both sides, for a pattern to match.
        self.text = format!(" {} ", fold(text, "").join("  "));
        self.fire()
    }

    /// What to look for in the transcript; empty if nothing.
    pub fn entity_labels(&self) -> &[String] {
        &self.reactions.labels
    }

    pub fn found(&mut self, entities: &[antiphon_messages::Entity]) -> Vec<Reaction> {
        for found in entities {
            // A name grows as it is spoken: "New", then "New York".
            let words = fold(&found.text, "").join(" ");
            let is_known = self.entities.iter().any(|known| {
                let known_words = fold(&known.text, "").join(" ");
                known.label == found.label
                    && (words.starts_with(&known_words) || known_words.starts_with(&words))
            });
            if !is_known && self.entities.len() < MAX_ENTITIES {
                let text = found.text.clone();
                let label = found.label.clone();
                self.entities.push(Entity { text, label, confidence: found.score });
            }
        }
        self.fire()
    }

    /// A recogniser revises its words, so it is the number of hits that must grow.
    fn fire(&mut self) -> Vec<Reaction> {
        let mut events = Vec::new();
        for (rule, fired) in self.reactions.rules.iter().zip(&mut self.fired) {
            let most = if rule.is_repeatable { MAX_FIRINGS } else { 1 };
            if fired.len() == most {
                continue;
            }
            let mut hits = rule.trigger.hits(&self.text, &self.entities);
            let due = hits.len().min(most).saturating_sub(fired.len());
            for old in &*fired {
                if let Some(at) = hits.iter().position(|hit| hit == old) {
                    hits.remove(at);
                }
            }
            let from = if fired.is_empty() { 0 } else { hits.len() - due };
            for hit in hits.into_iter().skip(from).take(due) {
                let Hit { words, entities } = hit.clone();
                let words = words.iter().map(|phrase| phrase.replace("  ", " ")).collect();
                events.push(Reaction { words, entities, ..rule.event.clone() });
                fired.push(hit);
            }
        }
        events
    }
}
