//! The user's own phrases. A slot is named after an argument, whose schema says how to read it.

use antiphon_config::Phrase;
use antiphon_language::{
    Word,
    grammar::{Dialect, Match, Sentence, Template, TemplateError},
    letters, number, time, tokenize, without_padding,
};
use antiphon_tools::ToolCall;
use serde_json::{Map, Value, json};

use crate::{intent::Intent, scene::Scene};

const MAX_TEMPLATES: usize = 2000;
const MAX_TEMPLATE_CHARS: usize = 1000;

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
    Syntax(#[from] TemplateError),
    #[error("would match anything; give it a word that must be said")]
    Wordless,
}

pub struct Phrases(pub Vec<OwnPhrase>);

pub struct OwnPhrase {
    pub template: Template,
    pub tool: String,
    pub arguments: Map<String, Value>,
}

impl Phrases {
    pub fn new(phrases: &[Phrase]) -> Result<Self, PhraseError> {
        let mut all = Vec::new();
        for Phrase { say, tool, arguments } in phrases {
            if say.is_empty() {
                return Err(PhraseError::NothingToSay { tool: tool.clone() });
            }
            for text in say {
                let named =
                    |fault| PhraseError::Faulty { text: text.clone(), tool: tool.clone(), fault };
                let template = template(text).map_err(named)?;
                all.push(OwnPhrase {
                    template,
                    tool: tool.trim().into(),
                    arguments: arguments.clone(),
                });
            }
        }
        if all.len() > MAX_TEMPLATES {
            return Err(PhraseError::TooMany);
        }
        Ok(Self(all))
    }

    pub fn matches<'a>(&'a self, sentence: &Sentence) -> Vec<(Match<'a>, &'a OwnPhrase)> {
        let each = |own: &'a OwnPhrase| {
            sentence.matches(&own.template).into_iter().map(move |found| (found, own))
        };
        self.0.iter().flat_map(each).collect()
    }
}

impl OwnPhrase {
    /// None if a slot's words do not suit its argument.
    pub fn call(&self, sentence: &Sentence, found: Match, scene: &Scene) -> Option<Intent> {
        let schema = scene.tool(&self.tool).map_or(&Value::Null, |tool| &tool.parameters);
        let mut arguments = self.arguments.clone();
        for (name, range) in found.slots() {
            let said = &sentence.words[range.clone()];
            let text = sentence.quote(range);
            arguments.insert(name.into(), value(name, &schema["properties"][name], said, text)?);
        }
        Some(Intent::Call(ToolCall::new(&self.tool, arguments.into())))
    }
}

fn template(text: &str) -> Result<Template, PhraseFault> {
    if text.chars().count() > MAX_TEMPLATE_CHARS {
        return Err(PhraseFault::TooLong);
    }
    let template = Dialect::default().parse(text)?;
    if template.can_be_wordless() {
        return Err(PhraseFault::Wordless);
    }
    Ok(template)
}

fn value(name: &str, schema: &Value, said: &[Word], text: &str) -> Option<Value> {
    // An optional argument is often written as a choice between its type and null.
    if let Some(choices) = schema["anyOf"].as_array() {
        let mut choices = choices.iter().filter(|choice| choice["type"] != "null");
        return choices.find_map(|choice| value(name, choice, said, text));
    }
    if let Some(choices) = schema["enum"].as_array() {
        let spelt =
            |choice: &Value| choice.as_str().map_or_else(|| choice.to_string(), str::to_owned);
        let run = |words: &[Word]| letters(&without_padding(words)).concat();
        return choices.iter().find(|choice| run(&tokenize(&spelt(choice))) == run(said)).cloned();
    }
    let kinds = &schema["type"];
    let is = |kind: &str| {
        kinds == kind || kinds.as_array().is_some_and(|all| all.contains(&json!(kind)))
    };
    if is("integer") || is("number") {
        let length = time::seconds(said).filter(|_| name.ends_with("seconds"));
        let negative = said.split_first().filter(|(sign, _)| sign.is("minus negative"));
        let negative = negative.and_then(|(_, rest)| Some(-number(rest)?));
        return match length.map(|seconds| seconds as f64).or(negative).or(number(said))? {
            whole if whole.fract() == 0.0 => Some(json!(whole as i64)),
            fraction => is("number").then(|| json!(fraction)),
        };
    }
    match said {
        [word] if is("boolean") && word.is("on yes true") => Some(true.into()),
        [word] if is("boolean") && word.is("off no false") => Some(false.into()),
        _ if is("boolean") => None,
        _ if is("array") => Some(json!([value(name, &schema["items"], said, text)?])),
        _ => Some(text.into()),
    }
}
