//! Handing long tasks to a background agent. Approving its requests is never a tool, because
//! whatever a model reads could then ask for it.

mod desk;
mod reply;
mod tasks;

use std::{collections::HashSet, sync::Arc, time::Duration};

use antiphon_config::{BackgroundAgent, Tools};
use antiphon_language::wording::{brief, count, sentence};
use serde_json::{Value, json};

use crate::{
    Caller, Outcome, Risk, Spec, Tool,
    api::{self, Api, Names},
    source::{Offer, Source},
    tool::{not_blank, some_text, text},
    trouble::Trouble,
};

pub use self::{
    desk::{AgentRequest, Desk, RESPOND},
    tasks::{Announcement, TaskReport, Tasks},
};

const SOURCE: &str = "agent";
const TOOLS: [&str; 3] = ["delegate_task", "task_status", "message_task"];
const NAMES: Names = Names {
    spoken: "The agent",
    section: "tools.agent",
    main_route: "chat/completions",
    when_refused: "Name its key with api_key_env or api_key_file in [tools.agent].",
};
const USUAL_TASK_TIMEOUT: Duration = Duration::from_secs(3600);
const APPROVE: &str = "Only you can allow it, in the cockpit or with antiphon approvals.";

struct Lane {
    settings: BackgroundAgent,
    api: Option<Arc<Api>>,
    tasks: Arc<Tasks>,
    desk: Option<Arc<Desk>>,
    /// The requests that the user has been told of.
    told: HashSet<String>,
}

/// With no agent, its tools are listed in `fixed` as off.
pub fn source(
    settings: &Tools,
    tasks: &Arc<Tasks>,
    desk: Option<Arc<Desk>>,
    fixed: &mut Offer,
) -> Option<Box<dyn Source>> {
    let Some(settings) = settings.agent.clone() else {
        let fix = "Add a [tools.agent] section with its `url`.";
        fixed.withhold(&TOOLS, &Trouble::new("No background agent is set up.", fix));
        return None;
    };
    Some(Box::new(Lane { settings, api: None, tasks: tasks.clone(), desk, told: HashSet::new() }))
}

impl Lane {
    async fn reach(&mut self) -> Result<Arc<Api>, Trouble> {
        let BackgroundAgent { url, api_key_env, api_key_file, .. } = &self.settings;
        let api = match self.api.take() {
            Some(api) => api,
            None => Arc::new(Api::new(NAMES, &api::remote(url, api_key_env, api_key_file, None))?),
        };
        api.knock("models").await?;
        Ok(self.api.insert(api).clone())
    }

    /// The desk, if it answers. Its new requests are announced.
    async fn visit(&mut self) -> Result<Arc<Desk>, Trouble> {
        let unset = || Trouble::new("The agent takes no messages.", "Set `tools.agent.mcp_url`.");
        let desk = self.desk.clone().ok_or_else(unset)?;
        let requests = desk.requests().await?;
        self.told.retain(|id| requests.iter().any(|request| request.id == *id));
        for AgentRequest { id, summary } in requests {
            let news = format!("The agent asks: {} {APPROVE}", sentence(&brief(&summary, 200)));
            let card = json!({"type": "agent_request", "id": id, "summary": summary});
            if !self.told.contains(&id) && self.tasks.tell(news, card) {
                self.told.insert(id);
            }
        }
        Ok(desk)
    }
}

#[tonic::async_trait]
impl Source for Lane {
    fn waiting(&self) -> Offer {
        Offer::waiting(SOURCE, &TOOLS, NAMES.spoken)
    }

    async fn probe(&mut self) -> Option<Offer> {
        let (mut offer, tasks) = (Offer::new(SOURCE), self.tasks.clone());
        match self.reach().await {
            Ok(api) => {
                let settings = self.settings.clone();
                offer.add(Arc::new(Delegate { api, settings, tasks: tasks.clone() }));
            }
            Err(trouble) => offer.withhold(&TOOLS[..1], &trouble),
        }
        // An agent that is too busy to answer a probe still has a status.
        offer.add(Arc::new(Status { tasks, desk: self.desk.clone() }));
        match (self.visit().await, self.settings.target.clone()) {
            (Ok(desk), Some(target)) => offer.add(Arc::new(Message { desk, target })),
            (Ok(_), None) => {
                let unset =
                    Trouble::new("The agent takes no messages.", "Set `tools.agent.target`.");
                offer.withhold(&TOOLS[2..], &unset);
            }
            (Err(trouble), _) => offer.withhold(&TOOLS[2..], &trouble),
        }
        Some(offer)
    }
}

struct Delegate {
    api: Arc<Api>,
    settings: BackgroundAgent,
    tasks: Arc<Tasks>,
}

#[tonic::async_trait]
impl Tool for Delegate {
    fn spec(&self) -> Spec {
        let task = some_text("The whole task. The agent has not heard this conversation.");
        let description = "Hand a long task to a background agent, which reports when it is done.";
        Spec::new(TOOLS[0], description, Spec::object(json!({"task": task}), &["task"]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), String> {
        not_blank(arguments, "task")
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Confirm
    }

    fn action(&self, arguments: &Value) -> String {
        format!("give the agent the task “{}”", text(arguments, "task"))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let (task, api) = (text(&arguments, "task"), self.api.clone());
        let model = self.settings.model.as_deref().unwrap_or("agent");
        let mut body = json!({"model": model, "messages": [{"role": "user", "content": task}]});
        let stream = self.settings.stream;
        if stream {
            body["stream"] = true.into();
        }
        let timeout = self.settings.timeout_s.map_or(USUAL_TASK_TIMEOUT, Duration::from_secs_f32);
        let request = api.post(NAMES.main_route, &body).timeout(timeout);
        self.tasks.begin(task, caller, move |progress| async move {
            match stream {
                true => reply::streamed(&api, request, progress).await,
                false => reply::whole(&api, request).await,
            }
        })
    }
}

struct Status {
    tasks: Arc<Tasks>,
    desk: Option<Arc<Desk>>,
}

#[tonic::async_trait]
impl Tool for Status {
    fn spec(&self) -> Spec {
        let description = "How the background agent's tasks are going, and their results.";
        Spec::new(TOOLS[1], description, Spec::object(json!({}), &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, _: &Value) -> String {
        "check on the agent's tasks".into()
    }

    async fn run(&self, _: Value, caller: &Caller) -> Outcome {
        let mut status = self.tasks.status(caller);
        if let Some(desk) = &self.desk
            && let Ok(requests) = desk.requests().await
            && !requests.is_empty()
        {
            let waiting = format!(" It has {} for approval.", count(requests.len(), "request"));
            status.content += &waiting;
            status.spoken = status.spoken.map(|spoken| spoken + &waiting);
        }
        status
    }
}

struct Message {
    desk: Arc<Desk>,
    target: String,
}

#[tonic::async_trait]
impl Tool for Message {
    fn spec(&self) -> Spec {
        let properties = json!({"message": some_text("What to tell it.")});
        let description = "Send the background agent a short message about its task.";
        Spec::new(TOOLS[2], description, Spec::object(properties, &["message"]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), String> {
        not_blank(arguments, "message")
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Confirm
    }

    fn action(&self, arguments: &Value) -> String {
        format!("tell the agent “{}”", text(arguments, "message"))
    }

    async fn run(&self, arguments: Value, _: &Caller) -> Outcome {
        match self.desk.send(&self.target, text(&arguments, "message")).await {
            Ok(()) => Outcome::said("I've passed that on."),
            Err(trouble) => trouble.into(),
        }
    }
}
