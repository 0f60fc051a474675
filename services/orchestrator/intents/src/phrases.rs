//! The user's own phrases. A slot is named after an argument, whose schema says how to read it.

use std::{collections::BTreeMap, sync::LazyLock};

use antiphon_config::Phrase;
use antiphon_language::{
    Language,
    grammar::{
        Block, Filling, Grammar, GrammarError, NameLists, SayableBuilder, Source, TemplateFault,
        Utterance, folded, tokens,
    },
    sound,
    times::whole_length,
};
use antiphon_tools::ToolCall;
use regex::{Captures, Regex};
use serde_json::{Value, json};

use crate::{closed::Closed, intent::Intent, scene::Scene};

const MAX_TEMPLATES: usize = 2000;
const MAX_TEMPLATE_CHARS: usize = 1000;

/// Its group is a run of a template's own words.
static WORDS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{[^}]*\}|<[^>]*>|([^()\[\]{}<>|]+)").expect("a constant"));

#[derive(Debug, thiserror::Error)]
pub enum PhraseError {
    #[error("[[phrases]] for {tool} has an empty `say`; add a phrase")]
    NothingToSay { tool: String },
    #[error("the phrase \"{text:.80}\" for {tool} {fault}")]
    Faulty { text: String, tool: String, fault: PhraseFault },
    #[error("there are over {MAX_TEMPLATES} [[phrases]]; join some with (a|b)")]
    TooMany,
}

#[derive(Debug, thiserror::Error)]
pub enum PhraseFault {
    #[error("is over {MAX_TEMPLATE_CHARS} characters; split it")]
    TooLong,
    #[error(transparent)]
    Syntax(#[from] TemplateFault),
    #[error("would match anything; give it a word that must be said")]
    Wordless,
}

/// In the grammar, a phrase's intent is its place in the list.
pub struct Phrases {
    grammar: Grammar,
    closed: Closed,
    phrases: Vec<Phrase>,
    /// Their telling words, each with its sound.
    pub words: BTreeMap<String, String>,
}

impl Phrases {
    pub fn new(phrases: &[Phrase]) -> Result<Self, PhraseError> {
        if phrases.iter().map(|phrase| phrase.say.len()).sum::<usize>() > MAX_TEMPLATES {
            return Err(PhraseError::TooMany);
        }
        let mut source = Source::default();
        for (place, Phrase { say, tool, .. }) in phrases.iter().enumerate() {
            if say.is_empty() {
                return Err(PhraseError::NothingToSay { tool: tool.clone() });
            }
            for text in say {
                let named =
                    |fault| PhraseError::Faulty { text: text.clone(), tool: tool.clone(), fault };
                let block = block(text).map_err(named)?;
                source.intents.entry(format!("{place:04}")).or_default().data.push(block);
            }
        }
        let grammar = Grammar::with_open_lists(&source).expect("each was compiled by itself");
        let runs = phrases.iter().flat_map(|it| &it.say).flat_map(|it| WORDS.captures_iter(it));
        let common = Language::ENGLISH.words("common.untelling");
        let words = (runs.filter_map(|run| run.get(1)).flat_map(|run| tokens(run.as_str())))
            .filter(|word| word.number.is_none() && !common.contains(&word.letters))
            .map(|word| (word.letters.clone(), sound::of(&word.letters)))
            .collect();
        Ok(Self { grammar, closed: Closed::new(source), phrases: phrases.to_vec(), words })
    }

    /// None if no phrase fits, or a slot's words do not suit its argument.
    pub fn call(&self, utterance: &Utterance, scene: &Scene) -> Option<Intent> {
        let schema = |tool| scene.tool(tool).map_or(&Value::Null, |tool| &tool.parameters);
        let closed = self.closed.grammar(&Vec::from_iter(self.tools().map(schema)));
        // Only an open slot passes over the articles in a choice.
        let mut grammars = closed.as_deref().into_iter().chain([&self.grammar]);
        grammars.find_map(|grammar| self.call_by(grammar, utterance, scene))
    }

    fn call_by(&self, grammar: &Grammar, utterance: &Utterance, scene: &Scene) -> Option<Intent> {
        let mut readings = grammar.read(utterance, &NameLists::default());
        readings.retain(|reading| !(reading.fit.drops_a_word && scene.names.start(utterance)));
        readings.iter().find_map(|reading| {
            let mut call = self.call_of(reading.intent)?;
            let schema = scene.tool(&call.name).map_or(&Value::Null, |tool| &tool.parameters);
            for slot in &reading.slots {
                let mut arguments = call.arguments().clone();
                let said = Utterance::new(slot.said, utterance.language);
                arguments[slot.name] = value(slot.name, &schema["properties"][slot.name], &said)?;
                call = call.with_arguments(arguments);
            }
            Some(Intent::Call(call))
        })
    }

    /// Whether an argument that takes any words has some of the text's.
    pub fn took_any_words(&self, call: &ToolCall, text: &str, scene: &Scene) -> bool {
        let Some(tool) = scene.tool(&call.name) else { return true };
        let any = Utterance::new("anything at all", scene.language);
        call.arguments().as_object().into_iter().flatten().any(|(name, given)| {
            let said = given.as_str().or(given[0].as_str());
            said.is_some_and(|said| text.contains(said))
                && value(name, &tool.parameters["properties"][name], &any).is_some()
        })
    }

    /// One way of saying each, and its call without the arguments that would be said.
    pub fn examples(&self) -> impl Iterator<Item = (String, ToolCall)> {
        (self.grammar.wordings()).filter_map(|(intent, words)| Some((words, self.call_of(intent)?)))
    }

    /// Each phrase's tool, in their order.
    pub fn tools(&self) -> impl Iterator<Item = &str> {
        self.phrases.iter().map(|phrase| phrase.tool.trim())
    }

    /// `schemas` are the parameters of [`Self::tools`]. A phrase whose tool is not there is left out.
    pub fn add_to(&self, builder: &mut SayableBuilder, schemas: &[Option<Value>]) {
        let schema = |intent: &str| schemas.get(intent.parse::<usize>().ok()?)?.as_ref();
        let fill = |intent: &str, slot: &str| {
            let mut filling = filling(&schema(intent).unwrap_or(&Value::Null)["properties"][slot]);
            // It may be said as a length of time.
            filling.any_words |= filling.numbers && slot.ends_with("seconds");
            filling
        };
        builder.add(&self.grammar, |intent| schema(intent).is_some(), fill);
    }

    fn call_of(&self, intent: &str) -> Option<ToolCall> {
        let Phrase { tool, arguments, .. } = self.phrases.get(intent.parse::<usize>().ok()?)?;
        Some(ToolCall::new(tool.trim(), arguments.clone().into()))
    }
}

fn block(text: &str) -> Result<Block, PhraseFault> {
    if text.chars().count() > MAX_TEMPLATE_CHARS {
        return Err(PhraseFault::TooLong);
    }
    // "I'm" is also "I am", and "two" is also "2".
    let respelt = WORDS.replace_all(text, |found: &Captures| match found.get(1) {
        Some(words) => {
            let said = Utterance::new(words.as_str(), Language::ENGLISH);
            said.tokens().iter().fold(" ".into(), |all, token| format!("{all}{} ", token.letters))
        }
        None => found[0].to_owned(),
    });
    // In a phrase these two are punctuation.
    let mut sentences = vec![text.replace([';', '\\'], " ")];
    sentences.extend((folded(&respelt) != folded(text)).then(|| respelt.into()));
    let block = Block { sentences, ..Block::default() };
    let mut source = Source::default();
    source.intents.entry(String::new()).or_default().data.push(block.clone());
    match Grammar::with_open_lists(&source) {
        Err(GrammarError::Template { fault, .. }) => Err(fault.into()),
        Ok(grammar) if grammar.wordless().all(|(_, is_wordless)| !is_wordless) => Ok(block),
        _ => Err(PhraseFault::Wordless),
    }
}

fn value(name: &str, schema: &Value, said: &Utterance) -> Option<Value> {
    // An optional argument is often written as a choice between its type and null.
    if let Some(choices) = schema["anyOf"].as_array() {
        let mut choices = choices.iter().filter(|choice| choice["type"] != "null");
        return choices.find_map(|choice| value(name, choice, said));
    }
    if let Some(choices) = schema["enum"].as_array() {
        let is_said = |it: &&Value| gist(&Utterance::new(&spelt(it), said.language)) == gist(said);
        return choices.iter().find(is_said).cloned();
    }
    let is = |kind| is_of_type(schema, kind);
    if is("integer") || is("number") {
        let length = whole_length(said).filter(|_| name.ends_with("seconds"));
        return match length.map(|seconds| seconds as f64).or(gist(said).parse().ok())? {
            whole if whole.fract() == 0.0 => Some(json!(whole as i64)),
            fraction => (is("number") && fraction.is_finite()).then(|| json!(fraction)),
        };
    }
    let is_one_of =
        |list| said.language.words(list).iter().any(|it| folded(it) == folded(said.text));
    match () {
        () if is("boolean") && is_one_of("common.true") => Some(true.into()),
        () if is("boolean") => is_one_of("common.false").then_some(false.into()),
        () if is("array") => Some(json!([value(name, &schema["items"], said)?])),
        () => (!gist(said).is_empty()).then(|| said.text.into()),
    }
}

/// What [`value`] takes for an argument, as far as that can be listed.
pub fn filling(schema: &Value) -> Filling {
    let is = |kind| is_of_type(schema, kind);
    if let Some(choices) = schema["anyOf"].as_array() {
        let all = choices.iter().filter(|choice| choice["type"] != "null").map(filling);
        return all.fold(Filling::default(), |one, other| Filling {
            phrases: [one.phrases, other.phrases].concat(),
            numbers: one.numbers || other.numbers,
            any_words: one.any_words || other.any_words,
        });
    }
    let listed = |phrases| Filling { phrases, ..Filling::default() };
    match schema["enum"].as_array() {
        Some(choices) => listed(choices.iter().map(spelt).collect()),
        None if is("integer") || is("number") => Filling { numbers: true, ..Filling::default() },
        None if is("boolean") => {
            listed(["common.true", "common.false"].map(|it| Language::ENGLISH.words(it)).concat())
        }
        None if is("array") => filling(&schema["items"]),
        None => Filling::any_words(),
    }
}

fn spelt(choice: &Value) -> String {
    choice.as_str().map_or_else(|| choice.to_string(), str::to_owned)
}

fn is_of_type(schema: &Value, kind: &str) -> bool {
    let kinds = &schema["type"];
    kinds == kind || kinds.as_array().is_some_and(|all| all.contains(&json!(kind)))
}

/// Its letters without any articles, and with numbers in digits.
fn gist(said: &Utterance) -> String {
    let articles = said.language.words("common.articles");
    let telling = said.tokens().iter().filter(|token| !articles.contains(&token.letters));
    telling.map(|it| it.number.map_or(it.letters.clone(), |number| number.to_string())).collect()
}
