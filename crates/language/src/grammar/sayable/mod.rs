//! All that may be said in one conversation, as one graph that needs no pack and no house to be
//! read. A recogniser follows it letter by letter, and the end of a turn is judged by it.

mod automaton;
mod build;
mod ending;
mod numbers;
mod stacks;
#[cfg(test)]
mod tests;
mod walker;

use std::{fmt, sync::Arc};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use self::{automaton::Automaton, stacks::Dictation};
pub use self::{
    build::{Filling, HouseNames, SayableBuilder},
    ending::Ending,
    walker::{Cursor, Walker},
};
use super::{Block, Grammar, GrammarError, Source, compile::MAX_PERMUTED};
use crate::Language;

/// A reader of another format does without the grammar.
const FORMAT: u32 = 1;

type Id = u32;

/// A part refers only to earlier ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Part {
    Letters(Box<str>),
    Gap,
    AnyWords,
    Sequence(Vec<Id>),
    Choice(Vec<Id>),
    Permutation(Vec<Id>),
    Marked(Role, Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Role {
    /// Those with one number mean the same, but for their slots.
    Command(u32),
    Value,
    Number,
    /// A name that only one thing has.
    Thing,
    Place,
}

/// Whole words that may be written for others, or for none. Both are folded, with spaces.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Respelling {
    written: String,
    meant: String,
    /// An article ends no command.
    needs_more: bool,
}

#[derive(Serialize, Deserialize)]
struct Graph {
    format: u32,
    parts: Vec<Part>,
    root: Id,
    respellings: Vec<Respelling>,
}

#[derive(Debug, thiserror::Error)]
pub enum SayableError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("it has format {0}, and not {FORMAT}; run one version on every host")]
    Format(u32),
    #[error("its parts do not fit together")]
    Inconsistent,
}

pub struct Sayable {
    graph: Arc<Graph>,
    /// What earlier walks have worked out, for each way with [`Dictation`].
    kept: [Mutex<Option<Automaton>>; 2],
}

impl Sayable {
    fn new(graph: Graph) -> Self {
        Self { graph: Arc::new(graph), kept: Default::default() }
    }

    /// Each template is a command of its own, and a slot that is no range takes any words.
    pub fn of_templates(language: Language, templates: &[&str]) -> Result<Self, GrammarError> {
        let mut source = Source::default();
        for (place, template) in templates.iter().enumerate() {
            let block = Block { sentences: vec![(*template).into()], ..Block::default() };
            source.intents.entry(place.to_string()).or_default().data.push(block);
        }
        let mut builder = SayableBuilder::new(language, HouseNames::default());
        let grammar = Grammar::with_open_lists(&source)?;
        builder.add(&grammar, |_| true, |_, _| Filling::any_words());
        Ok(builder.finish())
    }

    /// The same grammar always has the same bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(&*self.graph).expect("it has no map")
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SayableError> {
        let graph: Graph = serde_json::from_slice(bytes)?;
        if graph.format != FORMAT {
            return Err(SayableError::Format(graph.format));
        }
        let fits = |(id, part): (Id, &Part)| match part {
            Part::Letters(letters) => !letters.is_empty(),
            Part::Permutation(all) if all.len() > MAX_PERMUTED => false,
            _ => part.children().iter().all(|child| *child < id),
        };
        let fits = (graph.root as usize) < graph.parts.len() && (0..).zip(&graph.parts).all(fits);
        fits.then(|| Self::new(graph)).ok_or(SayableError::Inconsistent)
    }

    /// It enters no slot that takes any words, so that those are never bent, and no other
    /// sentence passes through one.
    pub fn walker(&self) -> Walker<'_> {
        Walker::new(self, Dictation::LeftOut)
    }

    /// Whether the text is a whole command with no dictated words.
    pub fn holds(&self, text: &str) -> bool {
        let mut walker = self.walker();
        walker.step(walker.start(), text.as_bytes()).is_some_and(|end| walker.is_whole(end))
    }

    /// A text with dictated words is no command here.
    pub fn ending(&self, text: &str) -> Ending {
        let mut walker = Walker::new(self, Dictation::Foreseen);
        let end = walker.step(walker.start(), text.as_bytes());
        end.map_or(Ending::NoCommand, |end| walker.ending(end))
    }
}

impl fmt::Debug for Sayable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Sayable({} parts)", self.graph.parts.len())
    }
}

impl Part {
    fn children(&self) -> &[Id] {
        match self {
            Self::Letters(_) | Self::Gap | Self::AnyWords => &[],
            Self::Sequence(all) | Self::Choice(all) | Self::Permutation(all) => all,
            Self::Marked(_, inner) => std::slice::from_ref(inner),
        }
    }
}
