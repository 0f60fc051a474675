//! The owner's own tools and a client's, found from their descriptions with no language model.

mod again;
mod card;
mod draft;
mod filling;
mod fit;
mod lexicon;
mod parameter;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use antiphon_intents::{Intent, Kind, Verdict};
use antiphon_language::{
    Language, cues::Said, requests::is_a_remark, telling::is_common, words::of_name,
};
use antiphon_tools::{Spec, ToolCall};
use jiff::ZonedDateTime;
use serde_json::json;

use self::{
    card::{Card, Manner},
    draft::Draft,
    filling::{Filling, Mark},
    fit::{Fit, worth},
    lexicon::{Lexicon, Weight, Word},
    parameter::Shape,
};

const MAX_BYTES: usize = 1000;
/// The arguments are read for only this many tools: those with most in common with the request.
const MAX_TRIED: usize = 4;
/// Two requests are looked for at only the first few of a sentence's "and"s.
const MAX_CUTS: usize = 3;
/// The scores at which a tool is worth a question, and at which it is surely meant.
const LIKELY: f32 = 1.0;
const SURE: f32 = 1.6;
/// A tool that another comes this close to is only likely.
const MARGIN: f32 = 0.2;

/// Each tool, and whether it is a client's.
type Cards = Vec<(Arc<Card>, bool)>;
type Nearness<'a> = dyn Fn(&str) -> Option<f32> + 'a;

#[derive(Clone)]
pub struct OwnTools {
    /// For each language that a request is tried in.
    cards: Arc<[Cards]>,
    /// What replies are in.
    language: Language,
    now: ZonedDateTime,
}

/// What is known of a request besides its words.
#[derive(Clone, Copy, Default)]
pub struct Signs<'a> {
    pub verdict: Option<Verdict>,
    /// The cosine between the request and one of [`OwnTools::texts`], if both are embedded.
    pub nearness: Option<&'a Nearness<'a>>,
    /// Those of the turn before, which "and to Leeds?" goes on from.
    pub last_calls: &'a [ToolCall],
}

pub struct Found {
    pub intent: Intent,
    /// It goes before a built-in skill's guess. Any other only goes before a refusal, or talk.
    pub is_sure: bool,
    /// It needs an argument that words cannot fill, such as a list of objects. This has the rest.
    pub unfinished: Option<ToolCall>,
    /// No word is left over, and nothing is dropped or guessed.
    is_whole: bool,
    card: Arc<Card>,
}

struct Trial<'a> {
    card: &'a Arc<Card>,
    is_a_clients: bool,
    said: filling::Said,
    fit: Fit,
}

impl OwnTools {
    pub fn new(armed: &[&Spec], clients: &[Spec], language: Language, now: ZonedDateTime) -> Self {
        let english = Some(Language::ENGLISH).filter(|_| !language.is_english());
        let armed = armed.iter().filter(|spec| clients.iter().all(|it| it.name != spec.name));
        let all = clients.iter().map(|it| (it, true)).chain(armed.map(|it| (*it, false)));
        let cards = [language].into_iter().chain(english).map(|language| {
            all.clone()
                .map(|(spec, is_a_clients)| (Card::of(spec, language), is_a_clients))
                .collect()
        });
        Self { cards: cards.collect(), language, now }
    }

    /// What is worth embedding. The encoder knows only English.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let english = self.cards.last().into_iter().flatten();
        english.flat_map(|(card, _)| &card.texts).map(String::as_str)
    }

    /// A tool whose name is said, with no word left over.
    pub fn by_words(&self, text: &str) -> Option<Found> {
        let trials = self.trials(text, Signs::default());
        let is_plain =
            |it: &Trial| it.fit.is_whole && it.fit.named >= 0.5 && it.fit.score >= LIKELY;
        trials.into_iter().next().filter(is_plain).map(|trial| self.found(trial, true))
    }

    pub fn find(&self, text: &str, signs: Signs) -> Option<Found> {
        let Some(found) = self.one(text, signs) else { return self.after_a_remark(text, signs) };
        match found.is_whole {
            true => Some(found),
            false => self.two(text, signs.verdict).or(Some(found)),
        }
    }

    /// "It's my turn, roll the dice". The remark may matter, so what acts is asked about.
    fn after_a_remark(&self, text: &str, signs: Signs) -> Option<Found> {
        let words = (text.len() <= MAX_BYTES).then(|| Lexicon::of(self.language).words(text))?;
        let cuts = words.iter().skip(1).filter(|it| it.after_pause);
        cuts.take(MAX_CUTS).find_map(|first| {
            let (remark, request) = text.split_at(first.span.start);
            let cues = Said::new(remark, self.language);
            let tells = is_a_remark(remark, self.language) || cues.has("own.lead_ins");
            if !tells || cues.has_any(&["own.conditions", "own.talk", "common.negations"]) {
                return None;
            }
            let mut found = self.one(request, signs).filter(|it| it.is_whole)?;
            let is_harmless = found.card.manner == Manner::Reads || found.card.is_a_game();
            found.intent = match found.intent {
                Intent::Call(call) if !is_harmless => Intent::Doubt(call),
                intent => intent,
            };
            Some(found)
        })
    }

    /// "Feed the cat and roll two dice".
    fn two(&self, text: &str, verdict: Option<Verdict>) -> Option<Found> {
        let lexicon = Lexicon::of(self.language);
        let joiners = lexicon.words(text).into_iter().filter(|it| lexicon.lists("own.and", it));
        joiners.take(MAX_CUTS).find_map(|joiner| {
            let half = |text| {
                self.one(text, Signs { verdict, ..Signs::default() })
                    .filter(|it| it.unfinished.is_none())
            };
            let (first, second) =
                (half(&text[..joiner.span.start])?, half(&text[joiner.span.end..])?);
            let is_sure = first.is_sure && second.is_sure;
            Some(Found {
                intent: Intent::several([first.intent, second.intent]),
                is_sure,
                ..second
            })
        })
    }

    fn one(&self, text: &str, signs: Signs) -> Option<Found> {
        if let Some(found) = self.again(text, signs.last_calls) {
            return Some(found);
        }
        let mut trials = self.trials(text, signs).into_iter();
        let Some(best) = trials.next().filter(|best| best.fit.score >= LIKELY) else {
            return self.going_on(text, signs.last_calls);
        };
        // A warning or a referral is not to be lost to a guess.
        let is_a_hazard = signs.verdict.is_some_and(|verdict| verdict.kind == Kind::Hazard);
        if is_a_hazard && !(best.fit.is_whole && best.fit.named >= 1.0) {
            return None;
        }
        let rival = trials.find(|it| it.card.spec.name != best.card.spec.name);
        let is_alone = rival.is_none_or(|rival| rival.fit.score + MARGIN <= best.fit.score);
        let is_sure = is_alone && best.fit.score >= SURE;
        Some(self.found(best, is_sure))
    }

    /// The best first.
    fn trials(&self, text: &str, signs: Signs) -> Vec<Trial<'_>> {
        let mut trials = Vec::new();
        for cards in self.cards.iter().filter(|_| text.len() <= MAX_BYTES) {
            let Some((first, _)) = cards.first() else { continue };
            let words = first.lexicon.words(text);
            let is_english = first.lexicon.language.is_english();
            if is_english && self.is_in_its_own_language(text, &words) {
                continue;
            }
            let mut rough = Vec::from_iter(cards.iter().filter_map(|(card, is_a_clients)| {
                let cosines = card.texts.iter().filter_map(|text| signs.nearness?(text));
                let cosine = cosines.take(if is_english { usize::MAX } else { 0 }).reduce(f32::max);
                let shared: f32 = words.iter().map(|word| worth(word, card.kin(word))).sum();
                let promise = shared + 2.0 * cosine.unwrap_or_default();
                (promise >= 0.5).then_some((promise, card, *is_a_clients, cosine))
            }));
            rough.sort_by(|one, other| other.0.total_cmp(&one.0));
            for (_, card, is_a_clients, cosine) in rough.into_iter().take(MAX_TRIED) {
                let filling = Filling::new(card, text, &words, &self.now).read();
                let Some(mut fit) = Fit::of(&filling, cosine) else { continue };
                fit.score += leaning(signs.verdict, is_english, &fit);
                trials.push(Trial { card, is_a_clients, said: filling.said, fit });
            }
        }
        trials.sort_by(|one, other| other.fit.score.total_cmp(&one.fit.score));
        trials
    }

    /// Whether it has a common word of the device's language that is none in English.
    fn is_in_its_own_language(&self, text: &str, english: &[Word]) -> bool {
        let is_foreign = |it: &&Word| {
            it.weight == Weight::Telling && it.number.is_none() && it.letters.len() > 1
        };
        let mut words =
            english.iter().filter(is_foreign).map(|it| text[it.span.clone()].to_lowercase());
        !self.language.is_english() && words.any(|word| is_common(&word, self.language))
    }

    /// Only new values for the last call: "And tomorrow?", "What about to Leeds?".
    fn going_on(&self, text: &str, last_calls: &[ToolCall]) -> Option<Found> {
        let last = last_calls.last().filter(|_| text.len() <= MAX_BYTES)?;
        let (card, is_a_clients) =
            self.cards.first()?.iter().find(|it| it.0.spec.name == last.name)?;
        let words: Vec<Word> = card.lexicon.words(text);
        let filling = Filling::new(card, text, &words, &self.now).read();
        let goes_on =
            filling.is_in("own.going_on", 0) && filling.marks.iter().any(|it| *it != Mark::Open);
        let fit = Fit::of(&filling, None).filter(|fit| fit.is_whole && goes_on)?;
        let mut said = filling.said;
        for (parameter, value) in card.parameters.iter().zip(&mut said.values) {
            let before = parameter.path.iter().try_fold(last.arguments(), |it, key| it.get(key));
            *value = value.take().or(before.cloned());
        }
        Some(self.found(Trial { card, is_a_clients: *is_a_clients, said, fit }, true))
    }

    fn found(&self, Trial { card, is_a_clients, said, fit }: Trial, is_sure: bool) -> Found {
        // A tool's own risk is judged later. A client's has none, so only its words can clear it.
        let is_harmless = match card.manner {
            // "Check in" and "next track" begin as readings do.
            Manner::Reads => !is_a_clients || fit.is_a_question && !fit.is_an_order,
            Manner::Unknown => fit.is_a_question && !is_a_clients,
            Manner::Acts => false,
        };
        let is_plain = fit.is_whole && fit.named > 0.0 && !is_a_clients;
        let is_whole = fit.is_whole && said.dropped.is_empty();
        let is_doubtful = !is_sure || !is_harmless && !is_plain;
        let draft =
            Draft { tools: self.clone(), card: card.clone(), said, is_doubtful, is_harmless };
        let mut required = card.parameters.iter().filter(|it| it.is_required && it.usual.is_none());
        let unfinished = required.any(|it| matches!(it.shape, Shape::Other)).then(|| draft.call());
        let mut intent = draft.intent(self.language);
        // The user must know which tool has been guessed at.
        if let Intent::Ask { question, .. } = &mut intent
            && !is_sure
        {
            let tool = of_name(&card.spec.name).join(" ");
            *question =
                self.language.say("own.if_meant", json!({"tool": tool, "question": question}));
        }
        Found { intent, is_sure, is_whole, unfinished, card: card.clone() }
    }
}

impl Found {
    /// Whether a built-in command has taken part of the tool's name for a value of its own, as a
    /// web search does with "Search Wikipedia for otters".
    pub fn is_named_in(&self, call: &ToolCall) -> bool {
        let values = call.arguments().as_object().into_iter().flatten().map(|(_, value)| value);
        let values =
            values.flat_map(|it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice));
        let words = values.filter_map(|it| it.as_str()).flat_map(|it| self.card.lexicon.words(it));
        Vec::from_iter(words).iter().any(|word| self.card.is_among(word, &self.card.name))
    }
}

/// What the classifier's opinion adds to a score. It knows little of other languages.
fn leaning(verdict: Option<Verdict>, is_english: bool, fit: &Fit) -> f32 {
    match verdict {
        Some(Verdict { kind, .. }) if kind.needs_a_result() => 0.3,
        Some(Verdict { kind: Kind::Definition, .. }) => -1.5,
        Some(Verdict { rival: None, .. }) if is_english && fit.is_an_order => -0.3,
        Some(Verdict { rival: None, .. }) if is_english => -0.7,
        _ => 0.0,
    }
}
