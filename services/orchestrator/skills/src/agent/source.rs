//! Probing the agent, which arms its tools.

use std::{collections::HashSet, sync::Arc};

use antiphon_config::{BackgroundAgent, Tools};
use antiphon_language::wording::{brief, sentence};
use antiphon_tools::{Offer, Trouble};
use async_trait::async_trait;
use serde_json::json;

use super::{
    desk::{AgentRequest, Desk},
    labels::NAMES,
    tasks::Tasks,
    tools::{Delegate, Message, Status, TOOLS},
};
use crate::support::{
    api::{self, Api},
    source::{Source, Supply},
};

const SOURCE: &str = "agent";

const APPROVE: &str = "Only you can allow it, in the cockpit or with antiphon approvals.";

struct Lane {
    settings: BackgroundAgent,
    api: Option<Arc<Api>>,
    tasks: Arc<Tasks>,
    desk: Option<Arc<Desk>>,
    /// The requests that the user has been told of.
    told: HashSet<String>,
}

/// With no agent, its tools are listed as off.
pub fn offer(settings: &Tools, tasks: &Arc<Tasks>, desk: Option<Arc<Desk>>, supply: &mut Supply) {
    let Some(settings) = settings.agent.clone() else {
        let fix = "Add a [tools.agent] section with its `url`.";
        return supply.fixed.withhold(&TOOLS, &Trouble::new("No background agent is set up.", fix));
    };
    let lane = Lane { settings, api: None, tasks: tasks.clone(), desk, told: HashSet::new() };
    supply.sources.push(Box::new(lane));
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

#[async_trait]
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
