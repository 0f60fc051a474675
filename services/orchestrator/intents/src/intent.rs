//! What an utterance asks for.

use std::{fmt::Debug, sync::Arc};

use antiphon_language::grammar::Utterance;
use antiphon_tools::ToolCall;

use crate::scene::Scene;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Call(ToolCall),
    /// Probably meant, and not to be done without asking.
    Doubt(ToolCall),
    Say(String),
    Ask {
        question: String,
        follow_up: FollowUp,
    },
    /// Why it cannot be done. A model with tools might do better.
    Unable(String),
    /// It is for this tool, which is not armed.
    Off(String),
    /// The calls are made in this order. The rest is said after their results, a question last.
    /// Make one with [`Intent::several`].
    Several(Vec<Intent>),
}

impl Intent {
    /// A second `Ask` is put once the first has its answer.
    pub fn several(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts = parts.into_iter().flat_map(Self::into_parts);
        let (asks, mut parts): (Vec<_>, Vec<_>) = parts.partition(|it| it.follow_up().is_some());
        parts.extend(asks.into_iter().reduce(|first, next| {
            first.once_answered(move |answer, _| Self::several([answer, next.clone()]))
        }));
        if parts.len() == 1 { parts.remove(0) } else { Self::Several(parts) }
    }

    /// For an `Ask`, `then` is given what its answer comes to. Any other is left as it is.
    pub fn once_answered(
        self,
        then: impl Fn(Self, &Scene) -> Self + Send + Sync + 'static,
    ) -> Self {
        match self {
            Self::Ask { question, follow_up: FollowUp(read) } => {
                ask_back(question, move |said, scene| Some(then(read(said, scene)?, scene)))
            }
            other => other,
        }
    }

    /// Another reading of the same words may do better.
    pub fn is_refusal(&self) -> bool {
        self.parts().iter().all(|part| matches!(part, Self::Unable(_) | Self::Off(_)))
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Several(parts) => parts,
            single => std::slice::from_ref(single),
        }
    }

    pub fn into_parts(self) -> Vec<Self> {
        match self {
            Self::Several(parts) => parts,
            single => vec![single],
        }
    }

    /// Those that are made with no question first.
    pub fn calls(&self) -> impl Iterator<Item = &ToolCall> {
        self.parts().iter().filter_map(|part| match part {
            Self::Call(call) => Some(call),
            _ => None,
        })
    }

    pub fn follow_up(&self) -> Option<&FollowUp> {
        self.parts().iter().find_map(|part| match part {
            Self::Ask { follow_up, .. } => Some(follow_up),
            _ => None,
        })
    }
}

/// Asks for what a request lacks. `answered` is given the next words, unless they are a no or a
/// whole new command, and returns None if they are no answer.
pub fn ask_back(
    question: impl Into<String>,
    answered: impl Fn(&Utterance, &Scene) -> Option<Intent> + Send + Sync + 'static,
) -> Intent {
    Intent::Ask { question: question.into(), follow_up: FollowUp(Arc::new(answered)) }
}

type ReadAnswer = dyn Fn(&Utterance, &Scene) -> Option<Intent> + Send + Sync;

/// Reads the answer to a question back.
#[derive(Clone)]
pub struct FollowUp(pub(crate) Arc<ReadAnswer>);

/// A question equals only itself.
impl PartialEq for FollowUp {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Debug for FollowUp {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("FollowUp")
    }
}
