//! Probing the agent, which arms its tools.

use std::{collections::HashSet, sync::Arc};

use antiphon_config::{BackgroundAgent, Tools};
use antiphon_language::{
    Language,
    wording::{brief, sentence},
};
use antiphon_store::News;
use antiphon_tools::{Offer, Trouble};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::json;

use super::{
    inbox::{AgentRequest, Inbox},
    labels::LABELS,
    tasks::Tasks,
    tools::{Delegate, Message, Status, TOOLS},
    worker::Worker,
};
use crate::support::source::{Source, Supply};

const SOURCE: &str = "agent";
/// Begins the id of the news of a request.
const REQUEST: &str = "request_";

struct Agent {
    settings: BackgroundAgent,
    worker: Option<Worker>,
    tasks: Arc<Tasks>,
    inbox: Option<Arc<Inbox>>,
    /// The requests that the user has been told of.
    told: HashSet<String>,
}

/// With no agent, its tools are listed as off.
pub fn offer(settings: &Tools, tasks: &Arc<Tasks>, inbox: Option<Arc<Inbox>>, supply: &mut Supply) {
    tasks.set_agent(settings.agent.clone());
    let Some(settings) = settings.agent.clone() else {
        let fix = "Add a [tools.agent] section with its `url`.";
        return supply.fixed.withhold(&TOOLS, &Trouble::plain("agent.not_set_up", fix));
    };
    let agent = Agent { settings, worker: None, tasks: tasks.clone(), inbox, told: HashSet::new() };
    supply.sources.push(Box::new(agent));
}

impl Agent {
    async fn reach(&mut self) -> Result<Worker, Trouble> {
        let worker = self.worker.take().map_or_else(|| Worker::new(&self.settings), Ok)?;
        worker.api.knock("models").await?;
        Ok(self.worker.insert(worker).clone())
    }

    /// The inbox, if it answers. Its new requests are announced.
    async fn visit(&mut self) -> Result<Arc<Inbox>, Trouble> {
        let unset = || Trouble::plain("agent.takes_no_messages", "Set `tools.agent.mcp_url`.");
        let inbox = self.inbox.clone().ok_or_else(unset)?;
        let requests = inbox.requests().await?;
        let is_open = |id: &str| requests.iter().any(|request| news_id(request) == id);
        self.told.retain(|id| is_open(id));
        // One that has been answered is no longer worth saying.
        let unheard = &self.tasks.unheard;
        for old in unheard.all(Timestamp::now()).await.unwrap_or_default() {
            if old.id.starts_with(REQUEST) && !is_open(&old.id) {
                let _ = unheard.remove(&old.id).await;
            }
        }
        for request in &requests {
            let id = news_id(request);
            if !self.told.contains(&id) && self.tasks.tell(|it| news_of(request, it)).await {
                self.told.insert(id);
            }
        }
        Ok(inbox)
    }
}

fn news_id(request: &AgentRequest) -> String {
    format!("{REQUEST}{}", request.id)
}

fn news_of(request: &AgentRequest, language: Language) -> News {
    let AgentRequest { id, summary } = request;
    News {
        id: news_id(request),
        text: language.say("agent.asks", json!({"summary": sentence(&brief(summary, 200))})),
        card: Some(json!({"type": "agent_request", "id": id, "summary": summary})),
        due_ms: Timestamp::now().as_millisecond(),
        ..News::default()
    }
}

#[async_trait]
impl Source for Agent {
    fn waiting(&self) -> Offer {
        Offer::waiting(SOURCE, &TOOLS, LABELS.spoken)
    }

    async fn probe(&mut self) -> Option<Offer> {
        let (mut offer, tasks) = (Offer::new(SOURCE), self.tasks.clone());
        // A restore may have brought back tasks that nobody follows.
        let _ = tasks.all().await;
        match self.reach().await {
            Ok(worker) => offer.add(Arc::new(Delegate { worker, tasks: tasks.clone() })),
            Err(trouble) => offer.withhold(&TOOLS[..1], &trouble),
        }
        // An agent that is too busy to answer a probe still has a status.
        offer.add(Arc::new(Status { tasks, inbox: self.inbox.clone() }));
        match (self.visit().await, self.settings.target.clone()) {
            (Ok(inbox), Some(target)) => offer.add(Arc::new(Message { inbox, target })),
            (Ok(_), None) => {
                let unset = Trouble::plain("agent.takes_no_messages", "Set `tools.agent.target`.");
                offer.withhold(&TOOLS[2..], &unset);
            }
            (Err(trouble), _) => offer.withhold(&TOOLS[2..], &trouble),
        }
        Some(offer)
    }
}
