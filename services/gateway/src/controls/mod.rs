//! What the owner can ask and change while the system runs. Each is both a route and an event on
//! the socket, with the same fields and the same answer.

mod answers;
mod dashboard;
mod routes;
mod scan;

use std::collections::HashMap;

use answers::approval;
pub use answers::{cost, parsed, profile};
use antiphon_bus::{Channel, Service};
use antiphon_proto::{
    AnswerApprovalRequest, ChangeSettingsRequest, GetSettingsRequest, GetSpendingRequest,
    ListActionsRequest, ListApprovalsRequest, ListOffersRequest, ListProvidersRequest,
    ListToolsRequest, ReloadToolsRequest, ResetSpendingRequest, providers_client::ProvidersClient,
    settings_client::SettingsClient, tools_client::ToolsClient,
};
pub use routes::routes;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tonic::{Code, Status};

use crate::{App, error::ApiError};

const ENGINES: [Service; 3] = [Service::Asr, Service::Llm, Service::Tts];
const USUAL_ACTIONS: u32 = 50;

#[derive(Deserialize)]
#[serde(tag = "type")]
pub enum Control {
    #[serde(rename = "antiphon.settings.get")]
    GetSettings,
    #[serde(rename = "antiphon.settings.update")]
    ChangeSettings(Change),
    #[serde(rename = "antiphon.providers.get")]
    ListProviders,
    #[serde(rename = "antiphon.offers.get")]
    ListOffers(Whose),
    #[serde(rename = "antiphon.servers.scan")]
    Scan(scan::Place),
    #[serde(rename = "antiphon.spending.get")]
    GetSpending,
    #[serde(rename = "antiphon.spending.reset")]
    ResetSpending,
    #[serde(rename = "antiphon.tools.get")]
    ListTools,
    #[serde(rename = "antiphon.tools.reload")]
    ReloadTools,
    #[serde(rename = "antiphon.actions.get")]
    ListActions(Limit),
    #[serde(rename = "antiphon.approvals.get")]
    ListApprovals,
    #[serde(rename = "antiphon.approval.answer")]
    AnswerApproval(Verdict),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Change {
    set: Map<String, Value>,
    reset: Vec<String>,
    reset_all: bool,
}

#[derive(Deserialize)]
pub struct Whose {
    stage: String,
    #[serde(default)]
    provider: String,
}

#[derive(Deserialize)]
pub struct Limit {
    limit: Option<u32>,
}

#[derive(Deserialize)]
pub struct Verdict {
    id: String,
    approved: bool,
}

impl Control {
    /// Whether an event of this type is meant as one, however its fields are.
    pub fn is_named_by(kind: &str) -> bool {
        let parsed = Self::deserialize(json!({"type": kind}));
        !parsed.is_err_and(|error| error.to_string().starts_with("unknown variant"))
    }

    /// The type of the event that answers it.
    pub fn answer_type(&self) -> &'static str {
        match self {
            Self::GetSettings | Self::ChangeSettings(_) => "antiphon.settings",
            Self::ListProviders => "antiphon.providers",
            Self::ListOffers(_) => "antiphon.offers",
            Self::Scan(_) => "antiphon.servers",
            Self::GetSpending | Self::ResetSpending => "antiphon.spending",
            Self::ListTools | Self::ReloadTools => "antiphon.tools",
            Self::ListActions(_) => "antiphon.actions",
            Self::ListApprovals => "antiphon.approvals",
            Self::AnswerApproval(_) => "antiphon.approval.answered",
        }
    }

    pub async fn run(self, app: &App) -> Result<Value, ApiError> {
        let settings = || channel(app, Service::Orchestrator).map(SettingsClient::new);
        let tools = || channel(app, Service::Orchestrator).map(ToolsClient::new);
        Ok(match self {
            Self::GetSettings => {
                answers::settings(settings()?.get_settings(GetSettingsRequest {}).await?.get_ref())
            }
            Self::ChangeSettings(change) => {
                answers::settings(settings()?.change_settings(change.request()?).await?.get_ref())
            }
            Self::ListProviders => providers(app).await,
            Self::ListOffers(Whose { stage, provider }) => {
                let stage = ENGINES.into_iter().find(|it| it.name() == stage);
                let stage = stage.ok_or_else(|| ApiError::invalid("a stage is asr, llm or tts"))?;
                let mut client = ProvidersClient::new(channel(app, stage)?);
                let offers = client.list_offers(ListOffersRequest { provider }).await;
                answers::offers(offers.map_err(|status| unlisted(stage, status))?.get_ref())
            }
            Self::Scan(place) => scan::run(place).await?,
            Self::GetSpending => {
                answers::spending(settings()?.get_spending(GetSpendingRequest {}).await?.get_ref())
            }
            Self::ResetSpending => {
                let ended = settings()?.reset_spending(ResetSpendingRequest {}).await?;
                answers::spending(ended.get_ref())
            }
            Self::ListTools => {
                answers::tools(tools()?.list_tools(ListToolsRequest {}).await?.get_ref())
            }
            Self::ReloadTools => {
                answers::tools(tools()?.reload_tools(ReloadToolsRequest {}).await?.get_ref())
            }
            Self::ListActions(Limit { limit }) => {
                let request = ListActionsRequest { limit: limit.unwrap_or(USUAL_ACTIONS) };
                answers::actions(tools()?.list_actions(request).await?.get_ref())
            }
            Self::ListApprovals => {
                let pending = tools()?.list_approvals(ListApprovalsRequest {}).await?.into_inner();
                json!({"approvals": pending.approvals.iter().map(approval).collect::<Value>()})
            }
            Self::AnswerApproval(Verdict { id, approved }) => {
                let settled =
                    tools()?.answer_approval(AnswerApprovalRequest { id, approved }).await?;
                json!({"approval": approval(settled.get_ref()), "approved": approved})
            }
        })
    }
}

impl Change {
    fn request(self) -> Result<ChangeSettingsRequest, ApiError> {
        let (mut set, mut reset) = (HashMap::new(), self.reset);
        for (key, value) in self.set {
            match value {
                Value::Null => reset.push(key),
                Value::String(text) => drop(set.insert(key, text)),
                Value::Bool(_) | Value::Number(_) => drop(set.insert(key, value.to_string())),
                _ => {
                    let fix =
                        "give a text, a number or a boolean for a key such as \"speech.rate\"";
                    return Err(ApiError::invalid(format!("`{key:.64}` is not one value; {fix}")));
                }
            }
        }
        if set.is_empty() && reset.is_empty() && !self.reset_all {
            return Err(ApiError::invalid(
                "nothing would change; give `set`, `reset` or `reset_all`",
            ));
        }
        Ok(ChangeSettingsRequest { set, reset, reset_all: self.reset_all })
    }
}

/// A stage that cannot be asked says why, and does not hide the others.
async fn providers(app: &App) -> Value {
    let mut stages = Map::new();
    for stage in ENGINES {
        let list = async {
            ProvidersClient::new(channel(app, stage)?).list_providers(ListProvidersRequest {}).await
        };
        let described = match list.await {
            Ok(list) => answers::providers(list.get_ref()),
            Err(status) => json!({"error": unlisted(stage, status).message()}),
        };
        stages.insert(stage.name().into(), described);
    }
    stages.into()
}

pub fn channel(app: &App, service: Service) -> Result<Channel, Status> {
    app.directory.channel(service)
}

fn unlisted(stage: Service, status: Status) -> Status {
    match status.code() {
        Code::Unimplemented => Status::unimplemented(format!(
            "this {stage} service does not list its providers; see its own configuration"
        )),
        _ => status,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_with_bad_fields_is_still_known_by_its_type() {
        let kinds = ["antiphon.offers.get", "antiphon.settings.get", "antiphon.announce", ""];
        assert_eq!(kinds.map(Control::is_named_by), [true, true, false, false]);
    }
}
