//! Carries out a control, by asking the service that it is for.

use std::collections::HashMap;

use antiphon_bus::Service;
use antiphon_proto::{
    AnswerApprovalRequest, ChangeSettingsRequest, GetSettingsRequest, GetSpendingRequest,
    ListActionsRequest, ListApprovalsRequest, ListOffersRequest, ListProvidersRequest,
    ListToolsRequest, ReloadToolsRequest, ResetSpendingRequest, providers_client::ProvidersClient,
    settings_client::SettingsClient, tools_client::ToolsClient,
};
use antiphon_wire::controls::{
    Answer, ApprovalAnswered, Approvals, Change, Control, Limit, OffersQuery, Providers,
    StageProviders, Verdict,
};
use serde_json::Value;
use tonic::{Code, Status};

use super::{answers, scan};
use crate::{
    App,
    error::{ApiError, explained},
};

const STAGES: [Service; 3] = [Service::Asr, Service::Llm, Service::Tts];
const USUAL_ACTIONS: u32 = 50;

pub async fn run(app: &App, control: Control) -> Result<Answer, ApiError> {
    let settings = || app.directory.channel(Service::Orchestrator).map(SettingsClient::new);
    let tools = || app.directory.channel(Service::Orchestrator).map(ToolsClient::new);
    Ok(match control {
        Control::GetSettings => {
            answers::settings(settings()?.get_settings(GetSettingsRequest {}).await?.into_inner())
        }
        Control::ChangeSettings(change) => {
            answers::settings(settings()?.change_settings(checked(change)?).await?.into_inner())
        }
        Control::ListProviders => Answer::Providers(Box::new(Providers {
            asr: providers(app, Service::Asr).await,
            llm: providers(app, Service::Llm).await,
            tts: providers(app, Service::Tts).await,
        })),
        Control::ListOffers(OffersQuery { stage, provider }) => {
            let stage = STAGES.into_iter().find(|known| known.name() == stage);
            let stage = stage.ok_or_else(|| ApiError::invalid("a stage is asr, llm or tts"))?;
            let mut client = ProvidersClient::new(app.directory.channel(stage)?);
            let offers = client.list_offers(ListOffersRequest { provider }).await;
            answers::offers(offers.map_err(|status| unlisted(stage, status))?.into_inner())
        }
        Control::Scan(target) => Answer::Servers(scan::run(target).await?),
        Control::GetSpending => {
            answers::spending(settings()?.get_spending(GetSpendingRequest {}).await?.into_inner())
        }
        Control::ResetSpending => {
            let ended = settings()?.reset_spending(ResetSpendingRequest {}).await?;
            answers::spending(ended.into_inner())
        }
        Control::ListTools => {
            answers::tools(tools()?.list_tools(ListToolsRequest {}).await?.into_inner())
        }
        Control::ReloadTools => {
            answers::tools(tools()?.reload_tools(ReloadToolsRequest {}).await?.into_inner())
        }
        Control::ListActions(Limit { limit }) => {
            let request = ListActionsRequest { limit: limit.unwrap_or(USUAL_ACTIONS) };
            answers::actions(tools()?.list_actions(request).await?.into_inner())
        }
        Control::ListApprovals => {
            let pending = tools()?.list_approvals(ListApprovalsRequest {}).await?.into_inner();
            let approvals = pending.approvals.into_iter().map(answers::approval).collect();
            Answer::Approvals(Approvals { approvals })
        }
        Control::AnswerApproval(Verdict { id, approved }) => {
            let settled = tools()?.answer_approval(AnswerApprovalRequest { id, approved }).await?;
            let approval = answers::approval(settled.into_inner());
            Answer::ApprovalAnswered(ApprovalAnswered { approval, approved })
        }
    })
}

fn checked(change: Change) -> Result<ChangeSettingsRequest, ApiError> {
    let mut set = HashMap::new();
    let mut reset = change.reset;
    for (key, value) in change.set {
        match value {
            Value::Null => reset.push(key),
            Value::String(text) => drop(set.insert(key, text)),
            Value::Bool(_) | Value::Number(_) => drop(set.insert(key, value.to_string())),
            _ => {
                let fix = "give a text, a number or a boolean for a key such as \"speech.rate\"";
                return Err(ApiError::invalid(format!("`{key:.64}` is not one value; {fix}")));
            }
        }
    }
    if set.is_empty() && reset.is_empty() && !change.reset_all {
        return Err(ApiError::invalid("nothing would change; give `set`, `reset` or `reset_all`"));
    }
    Ok(ChangeSettingsRequest { set, reset, reset_all: change.reset_all })
}

/// A stage that cannot be asked says why, and does not hide the others.
async fn providers(app: &App, stage: Service) -> StageProviders {
    let list = async {
        let mut client = ProvidersClient::new(app.directory.channel(stage)?);
        client.list_providers(ListProvidersRequest {}).await
    };
    match list.await {
        Ok(list) => StageProviders::Listed(answers::providers(list.into_inner())),
        Err(status) => StageProviders::Failed { error: unlisted(stage, status).message().into() },
    }
}

fn unlisted(stage: Service, status: Status) -> Status {
    match status.code() {
        Code::Unimplemented => Status::unimplemented(format!(
            "this {stage} service does not list its providers; see its own configuration"
        )),
        _ => explained(status),
    }
}
