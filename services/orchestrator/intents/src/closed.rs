//! The owner's phrases, with each slot that has an enum closed to all but its choices.
//!
//! Several open slots in a row can split a sentence in more ways than a grammar will list.

use std::sync::{Arc, LazyLock};

use antiphon_language::{
    Language,
    grammar::{Grammar, Source, Utterance, tokens},
};
use parking_lot::Mutex;
use regex::{Captures, Regex};
use serde_json::{Value, json};

use crate::phrases::filling;

static SLOT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{([^}:]+)\}").expect("a constant"));

pub struct Closed {
    open: Source,
    made: Mutex<Made>,
}

#[derive(Default)]
struct Made {
    schemas: Vec<Value>,
    grammar: Option<Arc<Grammar>>,
}

impl Closed {
    pub fn new(open: Source) -> Self {
        Self { open, made: Mutex::default() }
    }

    /// For the parameters of each intent's tool, in order. None if no slot has an enum.
    pub fn grammar(&self, schemas: &[&Value]) -> Option<Arc<Grammar>> {
        let mut made = self.made.lock();
        if !made.schemas.iter().eq(schemas.iter().copied()) {
            let grammar = self.compile(schemas).map(Arc::new);
            *made = Made { schemas: schemas.iter().copied().cloned().collect(), grammar };
        }
        made.grammar.clone()
    }

    fn compile(&self, schemas: &[&Value]) -> Option<Grammar> {
        let mut source = self.open.clone();
        let Source { intents, lists, .. } = &mut source;
        for ((place, intent), schema) in intents.iter_mut().zip(schemas) {
            for sentence in intent.data.iter_mut().flat_map(|block| &mut block.sentences) {
                let close = |slot: &Captures| {
                    let filling = filling(&schema["properties"][&slot[1]]);
                    if filling.phrases.is_empty() || filling.numbers || filling.any_words {
                        return slot[0].to_owned();
                    }
                    let list = format!("choices_{place}_{}", &slot[1]);
                    lists.entry(list.clone()).or_insert_with(|| {
                        let values =
                            Vec::from_iter(filling.phrases.iter().flat_map(|it| spellings(it)));
                        serde_json::from_value(json!({ "values": values })).expect("it is a list")
                    });
                    format!("{{{list}:{}}}", &slot[1])
                };
                *sentence = SLOT.replace_all(sentence, close).into_owned();
            }
        }
        Grammar::with_open_lists(&source).ok().filter(|_| !source.lists.is_empty())
    }
}

/// As it is written, and with numbers in digits.
fn spellings(choice: &str) -> Vec<String> {
    let both = [tokens(choice), Utterance::new(choice, Language::ENGLISH).tokens().to_vec()];
    let mut both = Vec::from_iter(
        both.iter()
            .filter(|words| !words.is_empty())
            .map(|words| Vec::from_iter(words.iter().map(|word| &*word.letters)).join(" ")),
    );
    both.dedup();
    both
}
