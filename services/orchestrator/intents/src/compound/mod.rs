//! An utterance as any number of requests, some of which the rest may forbid or take back.

mod clauses;
mod hedges;
mod parts;
mod verdict;

use antiphon_language::{Language, cues::Said, grammar::Utterance};

use self::clauses::{Clause, Words, clauses, spans};
pub(crate) use self::{hedges::may_narrow, parts::takes_down};
use crate::{heard::Draft, intent::Intent, matcher::Matcher, scene::Scene, templates::best};

/// A longer utterance is one request or none.
const MAX_WORDS: usize = 60;

struct Compound<'a> {
    matcher: &'a Matcher,
    scene: &'a Scene<'a>,
    utterance: &'a Utterance<'a>,
    words: &'a Words,
    clauses: Vec<Clause>,
    /// The reading of all of it as one request.
    whole: Option<Intent>,
}

impl Matcher {
    /// All that the text asks for. None for ordinary talk.
    pub fn requests(&self, text: &str, scene: &Scene) -> Option<Intent> {
        let whole = self.revised(text, scene);
        let utterance = &spoken(text, scene.language);
        if utterance.tokens().len() > MAX_WORDS {
            return whole;
        }
        let words = &*Words::of(utterance.language);
        let clauses = clauses(utterance, words);
        let compound = Compound { matcher: self, scene, utterance, words, clauses, whole };
        compound.verdict(compound.parts()).or(compound.whole)
    }

    /// One request, once each skill has had its say about the plain reading.
    pub(crate) fn revised(&self, text: &str, scene: &Scene) -> Option<Intent> {
        let said = Vec::from_iter(scene.languages().map(|language| Utterance::new(text, language)));
        let plain = best(said.iter().map(|utterance| self.by_whole_names(utterance, scene)));
        let revised = said.iter().find_map(|utterance| {
            let draft = Draft { plain: plain.as_ref(), utterance, scene, matcher: self };
            self.in_use.iter().flat_map(|set| set.revisers).find_map(|reviser| reviser(&draft))
        });
        let by_any_names = said.iter().map(|utterance| self.by_template(utterance, scene, true));
        revised.or_else(|| best([plain].into_iter().chain(by_any_names)))
    }

    /// Whether it changes something, or will once it has its answer.
    pub fn acts(&self, intent: &Intent) -> bool {
        intent.parts().iter().any(|part| match part {
            Intent::Call(call) | Intent::Doubt(call) => !self.only_reads(call),
            Intent::Ask { .. } => true,
            _ => false,
        })
    }
}

/// Whether the text has a negation, a condition or a change of mind, or only tells of something.
pub(crate) fn is_hedged(text: &str, language: Language) -> bool {
    let said = spoken(text, language);
    let words = Words::of(said.language);
    let harmless = spans(&said, &words.not_forbidding);
    let hedges = [&words.forbidding, &words.negating, &words.conditions, &words.taking_back];
    let mut found = hedges.into_iter().flat_map(|list| spans(&said, list));
    found.any(|hedge| !harmless.iter().any(|span| span.contains(&hedge.start)))
        || ends_as_a_remark(text, said.language)
}

/// "The light's on". Ahead of a request, such a clause is only its reason.
pub(crate) fn ends_as_a_remark(text: &str, language: Language) -> bool {
    let said = Said::new(text, language);
    let last = said.words().iter().rfind(|word| word.after_pause);
    let last = Said::new(&text[last.map_or(0, |word| word.span.start)..], language);
    let is_a_tag =
        || last.is_only(&["common.openings", "common.closings", "turns.courtesies"], &[]);
    last.has("common.remarks")
        || said.has("common.remarks") && (last.words().len() < 2 || is_a_tag())
}

/// English is understood in any language, and is known by its own "and" or "don't".
fn spoken(text: &str, language: Language) -> Utterance<'_> {
    let is_marked = |utterance: &Utterance| {
        let words = Words::of(utterance.language);
        [&words.joiners, &words.forbidding].iter().any(|it| !spans(utterance, it).is_empty())
    };
    let own = Utterance::new(text, language);
    if language.is_english() || is_marked(&own) {
        return own;
    }
    Some(Utterance::new(text, Language::ENGLISH)).filter(is_marked).unwrap_or(own)
}

impl Compound<'_> {
    fn said<'t>(&self, text: &'t str) -> Utterance<'t> {
        Utterance::new(text, self.utterance.language)
    }
}
