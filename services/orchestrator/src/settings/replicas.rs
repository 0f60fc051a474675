//! Asking the engines about their providers. Each reads its own host's file, so only they know.

use std::time::Duration;

use antiphon_bus::{Directory, Service};
use antiphon_proto::{
    ListProvidersRequest, Overrides, ProviderList, Replica, TryOverridesRequest,
    providers_client::ProvidersClient,
};
use futures::future::join_all;
use tokio::time::{sleep, timeout};
use tonic::{Code, Status};

use super::keys;

const LIST_WAIT: Duration = Duration::from_secs(2);
/// A trial may download a model. One that is cut short resumes when it is tried again.
const TRIAL_WAIT: Duration = Duration::from_secs(840);
const SWITCH_WAIT: Duration = Duration::from_secs(3);
const SWITCH_POLL: Duration = Duration::from_millis(5);

pub async fn providers(directory: &Directory, stage: Service) -> Result<ProviderList, Status> {
    let replica = directory.prefer(stage, None).ok_or_else(|| stage.unavailable())?;
    let mut client = ProvidersClient::new(directory.at(&replica.address)?.channel);
    let listed = timeout(LIST_WAIT, client.list_providers(ListProvidersRequest {})).await;
    let listed = listed.map_err(|_| Status::unavailable(format!("{stage} is busy; try again")))?;
    listed.map(tonic::Response::into_inner).map_err(|status| explained(stage, status))
}

/// Has every replica load what the change needs. One that can take it is enough, since hosts may
/// differ; what the others say becomes warnings.
pub async fn trial(
    directory: &Directory,
    stage: Service,
    overrides: &Overrides,
    changed: &[String],
) -> Result<Vec<String>, Status> {
    let is_own = changed.iter().any(|key| keys::owner(key) == Some(stage));
    let replicas: Vec<_> = (directory.replicas().into_iter())
        .filter(|replica| {
            replica.ready
                && replica.service == stage.name()
                && (is_own || revision(replica).is_some())
        })
        .collect();
    if replicas.is_empty() && is_own {
        return Err(stage.unavailable());
    }
    let request =
        TryOverridesRequest { overrides: Some(overrides.clone()), changed: changed.into() };
    let try_at = async |replica: &Replica| {
        let mut client = ProvidersClient::new(directory.at(&replica.address)?.channel);
        let tried = timeout(TRIAL_WAIT, client.try_overrides(request.clone())).await;
        let slow = |_| Status::deadline_exceeded("the model is still loading; try again");
        tried.map_err(slow)?.map_err(|status| explained(stage, status))
    };
    let outcomes = join_all(replicas.iter().map(try_at)).await;
    if let Some(Err(refusal)) = outcomes.first().filter(|_| outcomes.iter().all(Result::is_err)) {
        return Err(refusal.clone());
    }
    let warnings = replicas.iter().zip(outcomes).flat_map(|(replica, outcome)| match outcome {
        Ok(answer) => answer.into_inner().warnings,
        Err(why) => vec![format!("{stage} on {} cannot follow: {}", replica.host, why.message())],
    });
    Ok(warnings.collect())
}

/// Until every replica that follows the settings says that it has these.
pub async fn switched(directory: &Directory, to: &str) {
    let behind =
        |replica: &Replica| replica.ready && revision(replica).is_some_and(|held| held != to);
    let all = async {
        while directory.replicas().iter().any(behind) {
            sleep(SWITCH_POLL).await;
        }
    };
    let _ = timeout(SWITCH_WAIT, all).await;
}

fn revision(replica: &Replica) -> Option<&str> {
    Some(&*replica.capabilities.as_ref()?.settings_revision).filter(|revision| !revision.is_empty())
}

fn explained(stage: Service, status: Status) -> Status {
    match status.code() {
        Code::Unimplemented => Status::unimplemented(format!(
            "this {stage} service cannot be switched at run time; change its own configuration"
        )),
        _ => status,
    }
}
