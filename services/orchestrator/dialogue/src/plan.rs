//! What the planner is asked, and what it answers.

use antiphon_intents::FollowUp;
use antiphon_tools::{Caller, ToolCall};

#[derive(Debug)]
pub struct PlanRequest {
    pub text: String,
    pub caller: Caller,
    pub model_calls_tools: bool,
    pub has_image: bool,
    pub client_tools: Vec<antiphon_messages::Tool>,
    /// From the last turn's `Step::Ask`.
    pub follow_up: Option<FollowUp>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub step: Step,
    /// Lines for the prompt, such as memories. Each stands alone.
    pub context: Vec<String>,
    /// The turn needs an image, whether or not there is one.
    pub image: bool,
    pub history: bool,
    pub max_sentences: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Call(ToolCall),
    /// A call that was probably meant. It is made only after a yes to "Shall I `action`?".
    Confirm {
        call: ToolCall,
        action: String,
    },
    Say(String),
    Ask {
        question: String,
        follow_up: Option<FollowUp>,
    },
    Chat,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            step: Step::Chat,
            context: Vec::new(),
            image: false,
            history: true,
            max_sentences: None,
        }
    }
}
