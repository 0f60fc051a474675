//! Calls to the llm service's small encoders.

use std::time::Duration;

use antiphon_bus::{Channel, Directory, Service, traced};
use antiphon_proto::{
    EmbedRequest, EmbedResponse, Entity, FindEntitiesRequest, llm_client::LlmClient,
};
use tonic::{Response, Status};

/// A turn sets a shorter one of its own.
const DEADLINE: Duration = Duration::from_secs(10);

/// The answer has one embedding for each text.
pub async fn embed(
    directory: &Directory,
    texts: Vec<String>,
    traceparent: &str,
) -> Result<EmbedResponse, Status> {
    let (asked, request) = (texts.len(), traced(EmbedRequest { texts }, traceparent));
    let answer = in_time(client(directory)?.embed(request)).await?;
    match answer.embeddings.len() {
        given if given == asked => Ok(answer),
        given => Err(Status::internal(format!("{asked} texts got {given} embeddings"))),
    }
}

pub async fn entities(
    directory: &Directory,
    text: String,
    labels: Vec<String>,
    traceparent: &str,
) -> Result<Vec<Entity>, Status> {
    let request = traced(FindEntitiesRequest { text, labels }, traceparent);
    Ok(in_time(client(directory)?.find_entities(request)).await?.entities)
}

/// Not `pick`: these calls would upset the turns that replicas take at generating.
fn client(directory: &Directory) -> Result<LlmClient<Channel>, Status> {
    let replica = directory.prefer(Service::Llm, None).ok_or_else(|| Service::Llm.unavailable())?;
    Ok(LlmClient::new(directory.at(&replica.address)?.channel))
}

async fn in_time<T>(call: impl Future<Output = Result<Response<T>, Status>>) -> Result<T, Status> {
    let late = |_| Status::deadline_exceeded("the llm service's encoder is too slow; see its log");
    Ok(tokio::time::timeout(DEADLINE, call).await.map_err(late)??.into_inner())
}
