//! What a user's words ask for, worked out without a language model.

mod commands;
mod house;
mod matcher;
mod names;
mod near;
mod phrases;
mod reactions;
mod route;
#[cfg(test)]
mod tests;

use antiphon_tools::{Entity, Spec};
use jiff::civil::Date;
use serde_json::Value;

pub use matcher::Matcher;
pub use names::Names;
pub use near::{Example, Near};
pub use reactions::{Reaction, Reactions, Reactor};
pub use route::{Route, Subject, topic};

/// The built-in tools that change nothing, and the rest of them.
const READERS: &str = "get_time get_date get_weather timer_status system_status get_cost recall \
    task_status search_notes web_search home_state home_list";
const DOERS: &str = "set_timer cancel_timer pause_timer resume_timer set_reminder remember forget \
    save_note read_page set_mood home_control delegate_task message_task";

fn is_built_in(tool: &str) -> bool {
    READERS.split(' ').chain(DOERS.split(' ')).any(|name| name == tool)
}

/// What there is to talk about.
pub struct Scene<'a> {
    /// The armed tools, and the client's.
    pub tools: &'a [&'a Spec],
    pub house: &'a [Entity],
    /// Those of `house`.
    pub names: &'a Names,
    /// Where the user is; empty if that is not known.
    pub room: &'a str,
    /// By the user's clock.
    pub today: Date,
}

impl Scene<'_> {
    pub fn tool(&self, name: &str) -> Option<&Spec> {
        self.tools.iter().copied().find(|tool| tool.name == name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub name: String,
    pub arguments: Value,
}

impl Call {
    /// An argument that is null is left out.
    fn new(name: &str, mut arguments: Value) -> Self {
        arguments.as_object_mut().into_iter().for_each(|all| all.retain(|_, it| !it.is_null()));
        Self { name: name.into(), arguments }
    }

    fn pauses_or_resumes(&self) -> bool {
        let action = self.arguments["service"].as_str().unwrap_or(&self.name);
        ["pause_timer", "resume_timer", "media_player.media_pause", "media_player.media_play"]
            .contains(&action)
    }

    fn only_reads(&self) -> bool {
        READERS.split(' ').any(|name| name == self.name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Call(Call),
    /// Probably meant, and not to be done without asking.
    Doubt(Call),
    Say(String),
    Ask {
        question: String,
        follow_up: Option<FollowUp>,
    },
    /// Why it cannot be done. A model with tools might do better.
    Unable(String),
    /// It is for this tool, which is not armed.
    Off(String),
}

/// A question back, which the next utterance may answer.
#[derive(Clone, Debug, PartialEq)]
pub struct FollowUp(Pending);

impl FollowUp {
    /// Whether to make this call.
    pub fn agreement(call: Call) -> Self {
        Self(Pending::Agreement(call))
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Pending {
    Agreement(Call),
    Thing {
        wish: house::Wish,
        among: Vec<String>,
    },
    /// A request that the answer will finish.
    Rest {
        request: String,
        missing: commands::Missing,
    },
}
