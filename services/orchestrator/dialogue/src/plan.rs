//! What the planner is asked, and what it answers.

use antiphon_intents::{Exchange, FollowUp};
use antiphon_language::grammar::Ending;
use antiphon_messages::HeldTranscript;
use antiphon_tools::{Caller, ToolCall};

use crate::setup::ModelCapabilities;

#[derive(Clone, Debug)]
pub struct PlanRequest {
    pub text: String,
    /// A command that the recogniser might have heard instead.
    pub held: Option<HeldTranscript>,
    pub caller: Caller,
    pub model: ModelCapabilities,
    /// The client has brought its own instructions.
    pub is_instructed: bool,
    /// Empty for none.
    pub background: String,
    /// ISO 639-1; empty if none is chosen.
    pub language: String,
    pub has_image: bool,
    /// The image came with these words, so they are about it.
    pub is_about_image: bool,
    /// What the user said just before, with no answer yet. A model reads the two as one.
    pub lead_up: String,
    /// The user's turns before this one, the newest first.
    pub earlier: Vec<EarlierTurn>,
    pub client_tools: Vec<antiphon_messages::Tool>,
    /// From the last turn's `Step::Ask`.
    pub follow_up: Option<FollowUp>,
    /// Those that worked in the reply just before, if that was not long ago.
    pub last_calls: Vec<ToolCall>,
    /// The last few turns with their replies, the newest first.
    pub recent: Vec<Exchange>,
    /// One of that reply whose tool asked a question, such as "Which one?".
    pub open_call: Option<ToolCall>,
}

#[derive(Clone, Debug)]
pub struct EarlierTurn {
    pub text: String,
    /// A model answered it, with no tool.
    pub was_talk: bool,
    pub made_calls: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub step: Step,
    pub grounds: Grounds,
    /// Said in place of a model's words that lack those grounds. If empty, that nothing was done.
    pub refusal: String,
    /// The tools that change nothing, so that their results bear out no action.
    pub reading_tools: Vec<&'static str>,
    /// The turn goes on from the last, so its answer may rightly be the same.
    pub follows_on: bool,
    /// Lines for the prompt, such as memories. Each stands alone.
    pub context: Vec<String>,
    /// The ids of the memories among those.
    pub memories: Vec<u64>,
    /// The turn needs an image, whether or not there is one.
    pub image: bool,
    pub history: bool,
    pub max_sentences: Option<u32>,
    /// Whether the words are a command, and whether it is over.
    pub ending: Ending,
}

/// What a model's answer must rest on.
#[derive(Clone, Debug, PartialEq)]
pub enum Grounds {
    /// What it knows. It may claim no action.
    Knowledge,
    /// The same, but the turn may have needed a tool, so it may not say how things stand either.
    MaybeResult,
    /// The same, but a wrong answer may hurt, so it may not reassure.
    MaybeHazard,
    /// What a large model knows.
    LargeModel,
    /// A result from this turn, of any tool but these.
    Result { unrelated_tools: Vec<&'static str> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Call(ToolCall),
    /// Calls that were probably meant. They are made only after a yes to "Shall I `action`?".
    Confirm {
        calls: Vec<ToolCall>,
        action: String,
    },
    Say(String),
    Ask {
        question: String,
        follow_up: FollowUp,
    },
    Chat,
    /// Calls, made one after another; then words; then questions, each once the last is answered.
    /// It holds no `Chat`, and an `Ask` only at its end.
    Several(Vec<Step>),
}

impl Step {
    /// All but a call with no arguments may.
    pub fn may_hold_words(&self) -> bool {
        !matches!(self, Self::Call(call) if *call.arguments() == serde_json::json!({}))
    }

    /// `first`, and then `rest`.
    pub fn several(first: impl IntoIterator<Item = Self>, rest: &[Self]) -> Self {
        let mut steps = Vec::from_iter(first.into_iter().chain(rest.iter().cloned()));
        if steps.len() == 1 { steps.remove(0) } else { Self::Several(steps) }
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            step: Step::Chat,
            grounds: Grounds::Knowledge,
            refusal: String::new(),
            reading_tools: Vec::new(),
            follows_on: false,
            context: Vec::new(),
            memories: Vec::new(),
            image: false,
            history: true,
            max_sentences: None,
            ending: Ending::NoCommand,
        }
    }
}
