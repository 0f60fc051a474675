//! The world's planner and tools, and its record of what they did.

use std::sync::Arc;

use antiphon_language::Language;
use antiphon_messages::{
    GenerateRequest, Role, ToolCall,
    conversation_event::{Kind, tool_result::Status},
};
use antiphon_tools::{Armed, Assessed, Caller, Outcome, Question, Risk, Spec, Tool};
use serde_json::{Value, json};

use super::world::World;
use crate::{CallRecord, Plan, Step};

/// A request that starts with one of these words is a call, with its other words as `what`.
const TOOLS: [(&str, Risk); 4] =
    [("add", Risk::Safe), ("erase", Risk::Safe), ("send", Risk::Confirm), ("unlock", Risk::High)];
pub const DEVICE_TOOL: &str = "nod";

pub struct Workshop {
    /// For any request that is no call. Its `ending` is for calls too.
    pub plan: Plan,
    /// What a model that calls tools says before it does.
    pub preamble: String,
    /// The model makes these calls, a round at a time, whatever it is asked.
    pub rounds: Vec<Vec<ToolCall>>,
    pub takes_ms: u64,
    pub outcome: Outcome,
    /// A tool asks this before it does anything.
    pub question: Option<Question>,
    /// Of each run.
    pub callers: Vec<Caller>,
    pub log: Vec<CallRecord>,
    /// These two are from the newest request for a plan.
    pub last_calls: Vec<antiphon_tools::ToolCall>,
    pub open_call: Option<antiphon_tools::ToolCall>,
    pub had_follow_up: bool,
    pub held: Option<antiphon_messages::HeldTranscript>,
    /// Each run's call, and what it did.
    runs: Vec<(String, String)>,
}

struct Verb(&'static str, Risk);

#[async_trait::async_trait]
impl Tool for Verb {
    fn spec(&self) -> Spec {
        let parameters = Spec::object(json!({"what": {"type": "string"}}), &["what"]);
        Spec::new(self.0, "", parameters)
    }

    fn risk(&self, _: &Value) -> Risk {
        self.1
    }

    fn action(&self, arguments: &Value, _: Language) -> String {
        format!("{} {}", self.0, arguments["what"].as_str().unwrap_or_default())
    }

    async fn run(&self, _: Value, _: &Caller) -> Outcome {
        unreachable!("the machine runs nothing itself")
    }
}

pub fn armed() -> Arc<Armed> {
    let tools = TOOLS.map(|(name, risk)| Arc::new(Verb(name, risk)) as Arc<dyn Tool>);
    Arc::new(Armed::of(tools.into(), Vec::new()))
}

pub fn call(name: &str, what: &str) -> ToolCall {
    let arguments_json = json!({"what": what}).to_string();
    ToolCall { id: "call_0".into(), name: name.into(), arguments_json }
}

fn command(text: &str) -> Option<ToolCall> {
    let text = text.to_lowercase();
    let (verb, what) = text.trim_end_matches('.').split_once(' ')?;
    (verb == DEVICE_TOOL || TOOLS.iter().any(|(name, _)| *name == verb)).then(|| call(verb, what))
}

impl Default for Workshop {
    fn default() -> Self {
        Self {
            plan: Plan::default(),
            preamble: String::new(),
            rounds: Vec::new(),
            takes_ms: 50,
            outcome: Outcome::said("It is done."),
            question: None,
            callers: Vec::new(),
            log: Vec::new(),
            last_calls: Vec::new(),
            open_call: None,
            had_follow_up: false,
            held: None,
            runs: Vec::new(),
        }
    }
}

impl Workshop {
    pub fn plan(&self, text: &str, model_calls_tools: bool) -> Plan {
        match command(text).filter(|_| !model_calls_tools) {
            Some(ToolCall { name, arguments_json, .. }) => {
                let call = antiphon_tools::ToolCall::new(name, arguments_json.parse().unwrap());
                Plan { step: Step::Call(call), ending: self.plan.ending, ..Plan::default() }
            }
            None => self.plan.clone(),
        }
    }

    /// What a model asks of tools. A provider would refuse a call with no result.
    pub fn calls(&mut self, request: &GenerateRequest) -> Vec<ToolCall> {
        let mut owed = 0;
        for message in &request.messages {
            assert_eq!(message.role() == Role::Tool, owed > 0, "{:?}", request.messages);
            owed = if owed > 0 { owed - 1 } else { message.tool_calls.len() };
        }
        assert_eq!(owed, 0);
        let asked = request.messages.last().filter(|last| last.role() == Role::User);
        match () {
            () if request.tools.is_empty() => Vec::new(),
            () if !self.rounds.is_empty() => self.rounds.remove(0),
            () => Vec::from_iter(asked.and_then(|asked| command(&asked.text))),
        }
    }

    pub fn record(&mut self, call: CallRecord) {
        match self.log.iter_mut().find(|known| known.id == call.id) {
            Some(known) => {
                assert!(known.result.is_none(), "a call got two results");
                *known = call;
            }
            None => self.log.push(call),
        }
    }

    pub fn has_run(&self, call_id: &str) -> bool {
        self.runs.iter().any(|(id, _)| id == call_id)
    }

    pub fn run(&mut self, call_id: &str, assessed: Assessed, caller: Caller) -> Outcome {
        let stored = self.log.iter().find(|call| call.id == call_id).expect("it is stored first");
        let is_agreed = caller.agreed.is_some();
        self.callers.push(caller);
        if self.question.is_some() && !is_agreed {
            return Outcome { question: self.question.clone(), ..Outcome::default() };
        }
        assert!(stored.result.is_none() && (stored.action == assessed.action || is_agreed));
        assert!(!self.has_run(call_id), "a call ran twice");
        self.runs.push((call_id.into(), assessed.action));
        self.outcome.clone()
    }
}

impl World {
    pub fn done(&self) -> Vec<&str> {
        self.workshop.runs.iter().map(|(_, action)| &**action).collect()
    }

    pub fn results(&self) -> Vec<Status> {
        self.all(|kind| if let Kind::ToolResult(it) = kind { Some(it.status()) } else { None })
    }
}
