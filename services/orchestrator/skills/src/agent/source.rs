//! Probing the agent, which arms its tools.

use std::{collections::HashSet, sync::Arc};

use antiphon_config::{BackgroundAgent, Tools};
use antiphon_language::wording::{brief, sentence};
use antiphon_tools::{Offer, Trouble};
use async_trait::async_trait;
use serde_json::json;

use super::{
    inbox::{AgentRequest, Inbox},
    labels::LABELS,
    tasks::Tasks,
    tools::{Delegate, Message, Status, TOOLS},
};
use crate::support::{
    api::{self, Api},
    source::{Source, Supply},
};

const SOURCE: &str = "agent";

const APPROVE: &str = "Only you can allow it, in the cockpit or with antiphon approvals.";

struct Agent {
    settings: BackgroundAgent,
    api: Option<Arc<Api>>,
    tasks: Arc<Tasks>,
    inbox: Option<Arc<Inbox>>,
    /// The requests that the user has been told of.
    told: HashSet<String>,
}

/// With no agent, its tools are listed as off.
pub fn offer(settings: &Tools, tasks: &Arc<Tasks>, inbox: Option<Arc<Inbox>>, supply: &mut Supply) {
    let Some(settings) = settings.agent.clone() else {
        let fix = "Add a [tools.agent] section with its `url`.";
        return supply.fixed.withhold(&TOOLS, &Trouble::new("No background agent is set up.", fix));
    };
    let agent = Agent { settings, api: None, tasks: tasks.clone(), inbox, told: HashSet::new() };
    supply.sources.push(Box::new(agent));
}

impl Agent {
    async fn reach(&mut self) -> Result<Arc<Api>, Trouble> {
        let BackgroundAgent { url, api_key_env, api_key_file, .. } = &self.settings;
        let api = match self.api.take() {
            Some(api) => api,
            None => Arc::new(Api::new(LABELS, &api::remote(url, api_key_env, api_key_file, None))?),
        };
        api.knock("models").await?;
        Ok(self.api.insert(api).clone())
    }

    /// The inbox, if it answers. Its new requests are announced.
    async fn visit(&mut self) -> Result<Arc<Inbox>, Trouble> {
        let unset = || Trouble::new("The agent takes no messages.", "Set `tools.agent.mcp_url`.");
        let inbox = self.inbox.clone().ok_or_else(unset)?;
        let requests = inbox.requests().await?;
        self.told.retain(|id| requests.iter().any(|request| request.id == *id));
        for AgentRequest { id, summary } in requests {
            let news = format!("The agent asks: {} {APPROVE}", sentence(&brief(&summary, 200)));
            let card = json!({"type": "agent_request", "id": id, "summary": summary});
            if !self.told.contains(&id) && self.tasks.tell(news, card) {
                self.told.insert(id);
            }
        }
        Ok(inbox)
    }
}

#[async_trait]
impl Source for Agent {
    fn waiting(&self) -> Offer {
        Offer::waiting(SOURCE, &TOOLS, LABELS.spoken)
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
        offer.add(Arc::new(Status { tasks, inbox: self.inbox.clone() }));
        match (self.visit().await, self.settings.target.clone()) {
            (Ok(inbox), Some(target)) => offer.add(Arc::new(Message { inbox, target })),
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
