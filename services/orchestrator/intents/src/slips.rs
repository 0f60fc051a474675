//! A command in which the recogniser slipped on one word: "said a timer for five minutes".

use std::ops::Range;

use antiphon_language::{
    Language,
    grammar::{Token, Utterance, tokens},
    sound,
};
use antiphon_tools::ToolCall;

use crate::{compound::takes_down, intent::Intent, matcher::Matcher, scene::Scene};

/// A longer utterance is more likely talk than a command with a slip.
const MAX_WORDS: usize = 14;
/// Each costs a whole reading.
const MAX_REPAIRS: usize = 4;
/// What a subject or a number counts for as proof, and what another telling word or a name does.
const STRONG: u8 = 4;
const PLAIN: u8 = 2;

/// One way to take a word, or two, for another.
struct Repair<'a> {
    /// Which tokens.
    heard: Range<usize>,
    meant: &'a str,
    /// How much proof it takes to believe it.
    doubt: u8,
    /// What was heard after the whole of the meant word.
    ending: Option<&'a str>,
}

impl Matcher {
    /// It stands only if enough else was heard exactly, and with less it is asked about.
    pub(crate) fn with_a_slip(&self, text: &str, scene: &Scene) -> Option<Intent> {
        let language = scene.language;
        let utterance = Utterance::new(text, language);
        let tokens = &tokens(text);
        if tokens.len() > MAX_WORDS || utterance.says("common.negations") {
            return None;
        }
        let mut repairs = self.repairs(tokens, language);
        repairs.sort_by_key(|repair| repair.doubt);
        repairs.iter().take(MAX_REPAIRS).find_map(|repair| {
            let (first, last) = (&tokens[repair.heard.start], &tokens[repair.heard.end - 1]);
            let mended = [&text[..first.span.start], repair.meant, &text[last.span.end..]].concat();
            let mended = Utterance::new(&mended, language);
            let call = match self.phrases.call(&mended, scene) {
                Some(Intent::Call(call)) => {
                    Some(call).filter(|call| !self.phrases.took_any_words(call, text, scene))
                }
                _ if has(language, "slips.meant", repair.meant) => self.built_in(&mended, scene),
                _ => None,
            }?;
            // Among words that are passed on as they stand, one is as good as another.
            let next = tokens.get(repair.heard.end).map(|token| token.letters.clone());
            if next.is_some_and(|next| takes_down(&call, &[repair.meant.into(), next])) {
                return None;
            }
            let proof = self.proof(&utterance, first.span.start..last.span.end, scene);
            let needed = match self.only_reads(&call) {
                true => repair.doubt.saturating_sub(PLAIN),
                false => repair.doubt.max(1),
            };
            let may_tell = repair.ending.is_some_and(|it| has(language, "slips.past_endings", it));
            // For what is undone with a word, such as a pause, a wrong ending needs no proof.
            let is_harmless =
                repair.ending.is_some() && !text.contains('?') && self.is_reversible(&call);
            if is_harmless || proof >= needed && !may_tell {
                Some(Intent::Call(call))
            } else {
                (proof >= PLAIN && !self.only_reads(&call)).then_some(Intent::Doubt(call))
            }
        })
    }

    fn built_in(&self, mended: &Utterance, scene: &Scene) -> Option<ToolCall> {
        let Intent::Call(call) = self.one_request(mended, scene)? else { return None };
        // A reader is stopped only by a word that it does not know, such as the one just mended.
        let fits = |any_names| self.by_template(mended, scene, any_names).is_some();
        (self.only_reads(&call) || fits(false) || fits(true)).then_some(call)
    }

    fn is_telling(&self, language: Language, letters: &str) -> bool {
        has(language, "slips.meant", letters) || self.phrases.words.contains_key(letters)
    }

    fn repairs<'a>(&'a self, tokens: &'a [Token], language: Language) -> Vec<Repair<'a>> {
        let sounds = Vec::from_iter(tokens.iter().map(|token| sound::of(&token.letters)));
        let is_sure =
            |token: &Token| token.number.is_some() || self.is_telling(language, &token.letters);
        let unsure = Vec::from_iter(tokens.iter().enumerate().filter(|(_, token)| !is_sure(token)));
        let mut repairs = Vec::new();
        let built_in = language.words("slips.meant").iter().map(|word| (word, sound::of(word)));
        // Sounds are compared by English spelling.
        let own = self.phrases.words.iter().filter(|_| language.is_english());
        for (meant, wanted) in own.map(|(word, sound)| (word, sound.clone())).chain(built_in) {
            let doubt = |heard: &str, share| {
                sound::gap(heard, &wanted, share, 1.5).map(|gap| (16.0 * gap).ceil() as u8)
            };
            for &(at, token) in &unsure {
                let letters = &*token.letters;
                let prefix = letters.strip_suffix(meant).or(meant.strip_suffix(letters));
                if prefix.is_some_and(|it| has(language, "slips.opposing_prefixes", it))
                    || has(language, "slips.sound", letters)
                {
                    continue;
                }
                let is_akin = sound::kinds(&sounds[at]) == sound::kinds(&wanted);
                let alone = doubt(&sounds[at], if is_akin { 0.34 } else { 0.25 });
                let ending = letters.strip_prefix(meant);
                repairs.extend(alone.map(|doubt| Repair {
                    heard: at..at + 1,
                    meant,
                    doubt,
                    ending,
                }));
                // "Time or" for "timer".
                let pair = sounds.get(at..at + 2).map(<[_]>::concat);
                let pair = pair.filter(|both| both.len() <= wanted.len() + 1);
                let joined = pair.filter(|_| tokens[at + 1].number.is_none());
                let joined = joined.and_then(|both| doubt(&both, 0.2));
                repairs.extend(joined.map(|doubt| Repair {
                    heard: at..at + 2,
                    meant,
                    doubt,
                    ending: None,
                }));
            }
        }
        repairs
    }

    /// What the other words show. A name counts once, however long it is.
    fn proof(&self, utterance: &Utterance, slip: Range<usize>, scene: &Scene) -> u8 {
        let (mut proof, mut has_a_name) = (0, false);
        for token in utterance.tokens().iter().filter(|token| !slip.contains(&token.span.start)) {
            if token.number.is_some() || has(scene.language, "slips.subjects", &token.letters) {
                proof += STRONG;
            } else if self.is_telling(scene.language, &token.letters) {
                proof += PLAIN;
            } else {
                has_a_name |= scene.names.has_word(&token.letters);
            }
        }
        proof + if has_a_name { PLAIN } else { 0 }
    }
}

fn has(language: Language, list: &str, letters: &str) -> bool {
    language.words(list).iter().any(|word| word == letters)
}
