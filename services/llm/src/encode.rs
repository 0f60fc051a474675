//! The gRPC face of the encoders, which do not depend on the chat provider.

use std::time::Duration;

use antiphon_config::Config;
use antiphon_encoders::EMBEDDING_MODEL;
use antiphon_models::Store;
use antiphon_proto::{
    EmbedRequest, EmbedResponse, Embedding, Entity, FindEntitiesRequest, FindEntitiesResponse,
};
use antiphon_service::RpcContext;
use antiphon_telemetry::{Span, TRACEPARENT};
use tokio::{sync::Semaphore, time::timeout};
use tonic::{Request, Response, Status};

const MAX_TEXTS: usize = 256;
const MAX_TEXT_KIB: usize = 16;
const MAX_LABELS: usize = 64;
const MAX_LABEL_BYTES: usize = 64;
/// They count against the service's limit on calls, most of which is left for generation.
const EMBED_CALLS: usize = 48;
const ENTITY_CALLS: usize = 16;
const DEADLINE: Duration = Duration::from_secs(60);

pub struct Encoders {
    models: antiphon_encoders::Encoders,
    embedding: Semaphore,
    finding: Semaphore,
}

/// Downloads what embeddings need. The service chats without it.
pub async fn fetch_encoders(config: &Config) -> anyhow::Result<()> {
    antiphon_encoders::fetch(&Store::new(&config.models.dir)).await
}

impl Encoders {
    pub fn start(config: &Config) -> Self {
        let models = antiphon_encoders::Encoders::start(Store::new(&config.models.dir));
        Self {
            models,
            embedding: Semaphore::new(EMBED_CALLS),
            finding: Semaphore::new(ENTITY_CALLS),
        }
    }

    pub async fn embed(
        &self,
        request: Request<EmbedRequest>,
    ) -> Result<Response<EmbedResponse>, Status> {
        let (span, texts) = (span(&request, "llm.embed"), request.into_inner().texts);
        at_most(texts.len(), MAX_TEXTS, "texts")?;
        texts.iter().try_for_each(|text| check_text(text))?;
        let work = async {
            let mut embeddings = Vec::new();
            for text in texts {
                embeddings.push(Embedding { values: self.models.embed(text).await? });
            }
            Ok(EmbedResponse { model: EMBEDDING_MODEL.into(), embeddings })
        };
        limited(&self.embedding, span, work).await
    }

    pub async fn find_entities(
        &self,
        request: Request<FindEntitiesRequest>,
    ) -> Result<Response<FindEntitiesResponse>, Status> {
        let span = span(&request, "llm.find_entities");
        let FindEntitiesRequest { text, labels } = request.into_inner();
        check_text(&text)?;
        at_most(labels.len(), MAX_LABELS, "labels")?;
        for label in &labels {
            at_most(label.len(), MAX_LABEL_BYTES, "bytes in a label")?;
            if label.trim().is_empty() {
                return Err(Status::invalid_argument(
                    "a label is empty; give one such as \"food\"",
                ));
            }
        }
        let work = async {
            let entities = self.models.entities(&text, &labels).await?.into_iter();
            let entities = entities.map(|entity| Entity {
                label: entity.label,
                text: text[entity.span].into(),
                score: entity.score,
            });
            Ok(FindEntitiesResponse { entities: entities.collect() })
        };
        limited(&self.finding, span, work).await
    }
}

/// A call from outside any turn would start a trace of its own.
fn span<M>(request: &Request<M>, name: &'static str) -> Option<Span> {
    let traced = request.metadata().get(TRACEPARENT).is_some_and(|value| !value.is_empty());
    traced.then(|| RpcContext::of(request).span(name))
}

fn check_text(text: &str) -> Result<(), Status> {
    at_most(text.len().div_ceil(1024), MAX_TEXT_KIB, "KiB in a text")
}

fn at_most(count: usize, most: usize, of: &str) -> Result<(), Status> {
    match count <= most {
        true => Ok(()),
        false => {
            Err(Status::invalid_argument(format!("there are {count} {of}; send at most {most}")))
        }
    }
}

async fn limited<T>(
    calls: &Semaphore,
    span: Option<Span>,
    work: impl Future<Output = anyhow::Result<T>>,
) -> Result<Response<T>, Status> {
    let outcome = async {
        let busy =
            |_| Status::resource_exhausted("the encoder is busy; try again or add a replica");
        let _permit = calls.try_acquire().map_err(busy)?;
        let late =
            |_| Status::deadline_exceeded("the encoder's model may be downloading; try again");
        let done = timeout(DEADLINE, work).await.map_err(late)?;
        done.map_err(|error| Status::unavailable(format!("{error:#}")))
    };
    let outcome = outcome.await;
    if let (Some(span), Err(status)) = (&span, &outcome) {
        span.fail(status.code());
    }
    outcome.map(Response::new)
}

#[cfg(test)]
mod tests {
    use tonic::Code;

    use super::*;

    #[tokio::test]
    async fn answers_name_their_model_and_what_is_too_much_is_refused() {
        let encoders = Encoders::start(&Config::default());
        let embed = async |texts| encoders.embed(Request::new(EmbedRequest { texts })).await;
        let find = async |text: &str, labels| {
            let request = FindEntitiesRequest { text: text.into(), labels };
            encoders.find_entities(Request::new(request)).await
        };
        let answer = embed(vec!["One".into(), "x".repeat(16 << 10)]).await.unwrap().into_inner();
        assert_eq!((&*answer.model, answer.embeddings.len()), ("all-minilm-l6-v2", 2));
        let found = find("Ça va? Pizza!", vec!["food".into()]).await.unwrap().into_inner().entities;
        assert_eq!((found.len(), &*found[0].label, &*found[0].text), (1, "food", "Pizza"));

        let long = "x".repeat((16 << 10) + 1);
        for refusal in [
            embed(vec![String::new(); 257]).await.unwrap_err(),
            embed(vec![long.clone()]).await.unwrap_err(),
            find(&long, Vec::new()).await.unwrap_err(),
            find("", vec!["x".into(); 65]).await.unwrap_err(),
            find("", vec![long.clone()]).await.unwrap_err(),
            find("", vec![" ".into()]).await.unwrap_err(),
        ] {
            assert_eq!(refusal.code(), Code::InvalidArgument, "{refusal}");
        }
        let _all = encoders.embedding.try_acquire_many(EMBED_CALLS as u32).unwrap();
        assert_eq!(embed(Vec::new()).await.unwrap_err().code(), Code::ResourceExhausted);
    }
}
