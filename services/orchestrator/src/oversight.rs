//! `antiphon.v1.Tools`: the owner's view of the tools, and the owner's approvals.

use std::{path::PathBuf, sync::Arc};

use antiphon_config::Sources;
use antiphon_proto::{
    ActionLog, AnswerApprovalRequest, ListActionsRequest, ListApprovalsRequest, ListToolsRequest,
    PendingApproval, PendingApprovals, ReloadToolsRequest, ToolList, tool_list::Entry,
    tools_server::Tools,
};
use antiphon_skills::{AgentRequest, Toolbox};
use antiphon_store::Store;
use antiphon_tools::{Listed, Trouble};
use tonic::{Request, Response, Status};

use crate::{approvals::Approvals, planner::Planner, settings::Settings};

const MAX_ACTIONS: u32 = 1000;
/// Starts the id of a background agent's request.
const AGENT: &str = "agent:";

type Answer<T> = Result<Response<T>, Status>;

pub struct Oversight {
    pub config_file: Option<PathBuf>,
    pub settings: Arc<Settings>,
    pub toolbox: Arc<Toolbox>,
    pub planner: Arc<Planner>,
    pub approvals: Approvals,
    pub store: Arc<Store>,
}

impl Oversight {
    fn tools(&self) -> Response<ToolList> {
        let entry = |Listed { name, source, description, risk, off }| Entry {
            name,
            description,
            source,
            risk: risk.map(|risk| format!("{risk:?}").to_lowercase()).unwrap_or_default(),
            problem: off.unwrap_or_default(),
        };
        Response::new(ToolList { tools: self.toolbox.listing().into_iter().map(entry).collect() })
    }

    async fn agent_requests(&self) -> Result<Vec<PendingApproval>, Trouble> {
        Ok(self.toolbox.agent_requests().await?.into_iter().map(pending).collect())
    }
}

pub fn pending(AgentRequest { id, summary }: AgentRequest) -> PendingApproval {
    PendingApproval {
        id: format!("{AGENT}{id}"),
        name: "agent".into(),
        action: summary,
        ..PendingApproval::default()
    }
}

fn unavailable(trouble: Trouble) -> Status {
    Status::unavailable(trouble.to_string())
}

#[tonic::async_trait]
impl Tools for Oversight {
    async fn list_tools(&self, _: Request<ListToolsRequest>) -> Answer<ToolList> {
        Ok(self.tools())
    }

    async fn reload_tools(&self, _: Request<ReloadToolsRequest>) -> Answer<ToolList> {
        let reload = async {
            let config = Sources::read(self.config_file.as_deref())?.config()?;
            self.planner.reload(&config)?;
            self.settings.rearm(Some(config)).await
        };
        reload.await.map_err(|error| Status::invalid_argument(format!("{error:#}")))?;
        Ok(self.tools())
    }

    async fn list_actions(&self, request: Request<ListActionsRequest>) -> Answer<ActionLog> {
        let actions = self.store.actions(request.get_ref().limit.min(MAX_ACTIONS)).await;
        let actions = actions.map_err(|error| Status::internal(format!("{error:#}")))?;
        Ok(Response::new(ActionLog { actions }))
    }

    async fn list_approvals(&self, _: Request<ListApprovalsRequest>) -> Answer<PendingApprovals> {
        let mut approvals = self.approvals.pending();
        // An agent that is away must not hide the calls that wait here.
        match self.agent_requests().await {
            Ok(requests) => approvals.extend(requests),
            Err(why) => tracing::warn!("the agent's requests cannot be listed: {why}"),
        }
        Ok(Response::new(PendingApprovals { approvals }))
    }

    async fn answer_approval(
        &self,
        request: Request<AnswerApprovalRequest>,
    ) -> Answer<PendingApproval> {
        let AnswerApprovalRequest { id, approved } = request.into_inner();
        let settled = match id.strip_prefix(AGENT) {
            None => self.approvals.answer(&id, approved),
            Some(own_id) => {
                let requests = self.agent_requests().await.map_err(unavailable)?;
                let request = requests.into_iter().find(|request| request.id == id);
                if request.is_some() {
                    let answered = self.toolbox.answer_agent_request(own_id, approved).await;
                    answered.map_err(unavailable)?;
                }
                request
            }
        };
        settled.map(Response::new).ok_or_else(|| {
            Status::not_found(format!(
                "nothing waits as \"{id:.64}\"; see `antiphon approvals list`"
            ))
        })
    }
}
