//! Requests worded in ways that no template has. Each is compared, by embedding, with examples.

use antiphon_language::{
    NEGATIONS, PADDING, SMALL, Word, any_is, old_grammar::Sentence, requests::is_a_remark, tokenize,
};
use antiphon_tools::ToolCall;
use serde_json::json;

use crate::{
    intent::Intent,
    matcher::Matcher,
    rules::{Filling, Paraphrase},
    scene::Scene,
};

const MAX_WORDS: usize = 18;
const MAX_EXAMPLES: usize = 64;
const MAX_EXAMPLE_CHARS: usize = 200;
/// Signs of a story or of a general question.
const TALK: &str = "was were had did used yesterday ago why he she they his her their usually \
    always history invented explain story poem joke";

/// What a request must be nearer to its example than.
const ORDINARY: [&str; 17] = [
    "what time does the shop open",
    "what time is it in Tokyo",
    "what time should I go to bed",
    "what is time",
    "what day is Christmas",
    "what date is Easter this year",
    "how was your day",
    "I love this weather",
    "nice weather today",
    "how does rain form",
    "how does a timer work",
    "I will be there in ten minutes",
    "how many minutes are in an hour",
    "boil the eggs for five minutes",
    "I like the lights in the kitchen",
    "which light bulb should I buy",
    "how much does a new car cost",
];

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
        if text.len() > 16 * MAX_WORDS {
            return Vec::new();
        }
        let words = tokenize(text);
        if words.len() > MAX_WORDS
            || is_statement(text, &words)
            || any_is(&words, TALK)
            || any_is(&words, NEGATIONS)
        {
            return Vec::new();
        }
        let mut examples = Vec::new();
        let mut add = |text: &str, aim| {
            examples.push(Example { text: text.chars().take(MAX_EXAMPLE_CHARS).collect(), aim });
        };
        let is_telling =
            |word: &&Word| word.letters.len() > 3 && !word.is(SMALL) && !word.is(PADDING);
        let cues: Vec<_> = words
            .iter()
            .filter(is_telling)
            .map(|word| word.letters.trim_end_matches('s'))
            .collect();
        let is_cued = |text: &str| cues.iter().any(|cue| cue.len() > 2 && text.contains(cue));
        for (wording, call) in self.phrases.examples() {
            if is_cued(&wording) && scene.tool(&call.name).is_some() {
                add(&wording, Aim::Tool(call));
            }
        }
        for tool in scene.tools.iter().filter(|tool| !self.is_built_in(&tool.name)) {
            if is_cued(&tool.name.to_lowercase()) {
                for text in [&tool.name.replace(['_', '-', '.'], " "), &tool.description] {
                    add(text, Aim::Tool(ToolCall::new(&tool.name, json!({}))));
                }
            }
        }
        for &paraphrase in &self.paraphrases {
            if any_is(&words, paraphrase.cues)
                && !is_about_something_else(&words, paraphrase.cues, paraphrase.command)
                && (!paraphrase.needs_house || !scene.house.is_empty())
            {
                for text in paraphrase.examples {
                    add(text, Aim::Command(paraphrase));
                }
            }
        }
        examples.retain(|example| !example.text.trim().is_empty());
        examples.truncate(MAX_EXAMPLES);
        if !examples.is_empty() {
            examples.extend(ORDINARY.map(|text| Example { text: text.into(), aim: Aim::Talk }));
        }
        examples
    }

    /// What the utterance asks for, given that it is nearest to this example.
    pub fn like(&self, example: &Example, text: &str, scene: &Scene) -> Option<Near> {
        let paraphrase = match &example.aim {
            Aim::Talk => return None,
            Aim::Tool(call) => {
                return Some(Near::Tool(call.clone().without_nulls()));
            }
            Aim::Command(paraphrase) => paraphrase,
        };
        let sentence = Sentence::new(text);
        let words = &sentence.words;
        let length = sentence.words.len();
        let with = |range: std::ops::Range<usize>| {
            let filling = if range.is_empty() { "" } else { sentence.quote(range) };
            self.command(&Sentence::new(&paraphrase.command.replace("{}", filling)), scene)
        };
        let place = words.iter().position(|word| word.is("in today tomorrow on this next"));
        let intent = match paraphrase.filling {
            Filling::PlaceAndDay => with(place.unwrap_or(length)..length),
            // The clock and the calendar know only here and now.
            Filling::Nothing => with(0..0).filter(|_| !any_is(words, "in of tomorrow")),
            Filling::LongestFit => (1..=length.min(6))
                .rev()
                .flat_map(|size| (0..=length - size).map(move |from| from..from + size))
                .find_map(|range| with(range).filter(|intent| matches!(intent, Intent::Call(_)))),
        };
        let Intent::Call(call) = intent? else { return None };
        Some(Near::Command(match scene.tool(&call.name) {
            None => Intent::Off(call.name),
            Some(_) if self.only_reads(&call) => Intent::Call(call),
            Some(_) => Intent::Doubt(call),
        }))
    }
}

/// An embedding shows a sentence's topic, and not whether it asks for anything.
fn is_statement(text: &str, words: &[Word]) -> bool {
    is_a_remark(text, antiphon_language::Language::ENGLISH)
        && !any_is(words, "want need would wonder done out too dark")
}

/// "What time is the game?" is near to "What time is it?", and the clock does not answer it.
fn is_about_something_else(words: &[Word], cues: &str, command: &str) -> bool {
    let is_a_noun = |pair: &[Word]| {
        let is_own = pair[1].is(cues) || pair[1].is("current exact right");
        pair[0].is("the my a an our your") && !is_own || pair[1].is("zone difference")
    };
    command.starts_with("what") && words.windows(2).any(is_a_noun)
}
