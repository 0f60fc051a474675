//! Requests worded in ways that no template has. Each is compared, by embedding, with examples.

use std::{ops::Range, sync::LazyLock};

use antiphon_language::{
    Language,
    cues::Said,
    grammar::{Token, tokens},
    requests::is_a_remark,
};
use antiphon_tools::ToolCall;
use serde::Deserialize;

use crate::{intent::Intent, matcher::Matcher, scene::Scene};

const MAX_WORDS: usize = 18;
const MAX_FILLING_WORDS: usize = 6;
const MAX_EXAMPLES: usize = 64;
const MAX_EXAMPLE_CHARS: usize = 200;
/// A shorter word shows nothing of what a request is about.
const MIN_CUE_BYTES: usize = 4;
/// The encoder knows no other.
const LANGUAGE: Language = Language::ENGLISH;

static PARAPHRASES: LazyLock<Vec<Paraphrase>> =
    LazyLock::new(|| LANGUAGE.section("near", "paraphrases").unwrap_or_default());

#[derive(Deserialize)]
struct Paraphrase {
    cues: Vec<String>,
    command: String,
    #[serde(default)]
    filling: Filling,
    examples: Vec<String>,
}

/// Which of the user's words go in place of a command's `{}`.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Filling {
    #[default]
    Nothing,
    /// The longest run of them that makes it a call.
    LongestFit,
}

pub struct Example {
    pub text: String,
    aim: Aim,
}

enum Aim {
    Talk,
    Command(&'static Paraphrase),
    Tool(ToolCall),
}

pub enum Near {
    /// Its arguments came from the user's words.
    Command(Intent),
    /// It may still lack some arguments.
    Tool(ToolCall),
}

impl Matcher {
    /// What the utterance is worth comparing with. For most talk that is nothing.
    pub fn examples(&self, text: &str, scene: &Scene) -> Vec<Example> {
        let said = Said::new(text, LANGUAGE);
        let words = said.words();
        // An embedding shows a sentence's topic, and not whether it asks for anything.
        if words.len() > MAX_WORDS
            || is_a_remark(text, LANGUAGE) && !said.has("near.wishes")
            || said.has("near.talk")
            || said.has("common.negations")
        {
            return Vec::new();
        }
        let mut examples = Vec::new();
        let mut add = |text: &str, aim| {
            examples.push(Example { text: text.chars().take(MAX_EXAMPLE_CHARS).collect(), aim });
        };
        let telling = words.iter().filter(|word| !is_in("common.untelling", word));
        let cues = telling.filter(|word| word.letters.len() >= MIN_CUE_BYTES);
        let cues = Vec::from_iter(cues.map(|word| word.letters.trim_end_matches('s')));
        let is_cued = |text: &str| cues.iter().any(|cue| cue.len() > 2 && text.contains(cue));
        for (wording, call) in self.phrases.examples() {
            if is_cued(&wording) && scene.tool(&call.name).is_some() {
                add(&wording, Aim::Tool(call));
            }
        }
        let paraphrases = PARAPHRASES.iter().filter(|_| !self.in_use.is_empty());
        for paraphrase in paraphrases.filter(|paraphrase| paraphrase.may_suit(words)) {
            paraphrase.examples.iter().for_each(|text| add(text, Aim::Command(paraphrase)));
        }
        examples.retain(|example| !example.text.trim().is_empty());
        examples.truncate(MAX_EXAMPLES);
        if !examples.is_empty() {
            let ordinary = LANGUAGE.words("near.ordinary").iter();
            examples.extend(ordinary.map(|text| Example { text: text.clone(), aim: Aim::Talk }));
        }
        examples
    }

    /// What the utterance asks for, given that it is nearest to this example.
    pub fn like(&self, example: &Example, text: &str, scene: &Scene) -> Option<Near> {
        let paraphrase = match &example.aim {
            Aim::Talk => return None,
            Aim::Tool(call) => return Some(Near::Tool(call.clone().without_nulls())),
            Aim::Command(paraphrase) => paraphrase,
        };
        let words = tokens(text);
        let with = |range: Range<usize>| {
            let ends = words[range.clone()].first().zip(words[range].last());
            let filling = ends.map_or("", |(first, last)| &text[first.span.start..last.span.end]);
            match self.request(&paraphrase.command.replace("{}", filling), scene)? {
                Intent::Call(call) => Some(call),
                _ => None,
            }
        };
        let (count, place_of) =
            (words.len(), |list| words.iter().position(|word| is_in(list, word)));
        let call = match paraphrase.filling {
            Filling::Nothing => with(0..0).filter(|_| place_of("near.elsewhere").is_none()),
            Filling::LongestFit => (1..=count.min(MAX_FILLING_WORDS))
                .rev()
                .flat_map(|size| (0..=count - size).map(move |from| from..from + size))
                .find_map(with),
        }?;
        Some(Near::Command(match scene.tool(&call.name) {
            None => Intent::Off(call.name),
            Some(_) if self.only_reads(&call) => Intent::Call(call),
            Some(_) => Intent::Doubt(call),
        }))
    }
}

impl Paraphrase {
    /// "What time is the game?" is near to "What time is it?", and the clock does not answer it.
    fn may_suit(&self, words: &[Token]) -> bool {
        let is_cue = |word: &Token| self.cues.contains(&word.letters);
        let is_another_noun = |pair: &[Token]| {
            let is_own = is_cue(&pair[1]) || is_in("near.own_nouns", &pair[1]);
            is_in("near.determiners", &pair[0]) && !is_own || is_in("near.other_nouns", &pair[1])
        };
        words.iter().any(is_cue)
            && !(self.command.starts_with("what") && words.windows(2).any(is_another_noun))
    }
}

fn is_in(list: &str, word: &Token) -> bool {
    LANGUAGE.words(list).contains(&word.letters)
}
