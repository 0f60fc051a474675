//! The gRPC face: checks requests, finds a provider that answers, and traces each call.

use std::{sync::Arc, time::Duration};

use antiphon_config::LlmProvider;
use antiphon_proto::{
    EmbedRequest, EmbedResponse, FindEntitiesRequest, FindEntitiesResponse, GenerateEvent,
    GenerateRequest, PrefillResponse, Role, generate_event::Kind, llm_server::Llm,
};
use antiphon_providers::{FallbackChain, PooledProvider, ProviderPool, Tab};
use antiphon_service::RpcContext;
use futures::{StreamExt, TryStreamExt, stream};
use serde_json::{Map, Value};
use tonic::{Code, Request, Response, Status};

use crate::{
    encode::Encoders,
    history,
    provider::{Attempt, LanguageModel, Reply, too_small},
    thinking::Thinking,
};

/// Callers give up on a quiet stream, but a model may rightly take minutes to load or to think.
const HEARTBEAT: Duration = Duration::from_secs(15);
const MAX_SCHEMA_BYTES: usize = 64 << 10;
const NO_PARAMETERS: &str = r#"{"type":"object","properties":{}}"#;

pub struct Service {
    pub pool: Arc<ProviderPool<LlmProvider, dyn LanguageModel>>,
    pub encoders: Encoders,
    /// An injected fault.
    pub delay: Duration,
}

#[tonic::async_trait]
impl Llm for Service {
    type GenerateStream = Reply;

    async fn generate(&self, request: Request<GenerateRequest>) -> Result<Response<Reply>, Status> {
        let call = RpcContext::of(&request);
        let span = call.span("llm.generate");
        let request = checked(request.into_inner()).and_then(|request| {
            let none = || Status::invalid_argument("there are no messages; send at least one");
            Some(request).filter(|request| !request.messages.is_empty()).ok_or_else(none)
        });
        let request = request.inspect_err(|status| span.fail(status.code()))?;
        if !self.delay.is_zero() {
            tokio::time::sleep(self.delay).await;
        }
        let mut begun = false;
        let events = reply(self.pool.chain().await, request).map(move |event| {
            // A remote server's complaint may quote what was said, so only its code is traced.
            let event = event.inspect_err(|status| span.fail(status.code()))?;
            let elapsed_ms = call.elapsed_ms();
            if event.kind.is_some() && !std::mem::replace(&mut begun, true) {
                span.set("llm.first_token_ms", f64::from(elapsed_ms));
            }
            if let Some(Kind::Done(done)) = &event.kind
                && let Some(usage) = done.usage
            {
                span.set("gen_ai.usage.input_tokens", i64::from(usage.input_tokens));
                span.set("gen_ai.usage.output_tokens", i64::from(usage.output_tokens));
                span.set("llm.cached_tokens", i64::from(usage.cached_tokens));
            }
            Ok(GenerateEvent { elapsed_ms, ..event })
        });
        Ok(Response::new(events.boxed()))
    }

    async fn prefill(
        &self,
        request: Request<GenerateRequest>,
    ) -> Result<Response<PrefillResponse>, Status> {
        // A call from outside any turn would start a trace of its own.
        let traced = request.metadata().get("traceparent").is_some_and(|value| !value.is_empty());
        let _span = traced.then(|| RpcContext::of(&request).span("llm.prefill"));
        let request = checked(request.into_inner())?;
        let head = self.pool.chain().await.head();
        if may_answer(&head, &request) {
            head.provider()?.prefill(request).await?;
        }
        Ok(Response::new(PrefillResponse {}))
    }

    async fn embed(
        &self,
        request: Request<EmbedRequest>,
    ) -> Result<Response<EmbedResponse>, Status> {
        self.encoders.embed(request).await
    }

    async fn find_entities(
        &self,
        request: Request<FindEntitiesRequest>,
    ) -> Result<Response<FindEntitiesResponse>, Status> {
        self.encoders.find_entities(request).await
    }
}

/// The reply of the first provider that has one.
pub fn reply(chain: Arc<FallbackChain<dyn LanguageModel>>, request: GenerateRequest) -> Reply {
    let able = Vec::from_iter(chain.in_order().into_iter().filter(|it| may_answer(it, &request)));
    if able.is_empty() {
        let refusal = too_small(&chain.config.llm.chosen().model);
        return stream::iter([Err(refusal)]).boxed();
    }
    let tab = Tab::default();
    let charged = tab.clone();
    let answer = async move {
        let attempt = |pooled: Arc<PooledProvider<dyn LanguageModel>>| {
            let spare = able.iter().any(|it| it.name != pooled.name && it.problem().is_none());
            let thinking = Thinking::allowed(&chain.config.llm.providers[&pooled.name], spare);
            let (request, attempt) = (&request, Attempt { spare, tab: charged.clone() });
            async move {
                let reply = pooled.provider()?.generate(request.clone(), attempt).await?;
                Ok(thinking.watch(reply, request))
            }
        };
        let is_last = |event: &GenerateEvent| matches!(event.kind, Some(Kind::Done(_)));
        chain.first_to_answer(attempt, is_last).await.map_err(|failure| {
            // A small model's refusal may have come first, but is not why there is no answer.
            let all_failed = able.iter().all(|it| it.problem().is_some());
            match request.large_only && all_failed && failure.code() == Code::Unimplemented {
                true => Status::unavailable(failure.message()),
                false => failure,
            }
        })
    };
    with_heartbeats(stream::once(answer).try_flatten().boxed(), tab)
}

fn may_answer(pooled: &PooledProvider<dyn LanguageModel>, request: &GenerateRequest) -> bool {
    !request.large_only || pooled.provider().is_ok_and(|provider| provider.capabilities().large)
}

/// Every event also gets the call's cost so far.
fn with_heartbeats(reply: Reply, tab: Tab) -> Reply {
    let events = stream::try_unfold(reply, async |mut reply| {
        let next = tokio::time::timeout(HEARTBEAT, reply.try_next()).await;
        Ok(next.unwrap_or(Ok(Some(GenerateEvent::default())))?.map(|event| (event, reply)))
    });
    events.map_ok(move |event| GenerateEvent { cost_micros: tab.total(), ..event }).boxed()
}

fn checked(mut request: GenerateRequest) -> Result<GenerateRequest, Status> {
    for tool in request.tools.iter_mut().filter(|tool| tool.parameters_json.trim().is_empty()) {
        tool.parameters_json = NO_PARAMETERS.into();
    }
    if let Some(fault) = fault(&request) {
        return Err(Status::invalid_argument(fault));
    }
    if !request.json_schema.is_empty() {
        // Half an object cannot be continued, and a call would not fit the schema.
        request.written.clear();
        request.tools.clear();
    }
    request.messages = history::paired(request.messages);
    Ok(request)
}

fn fault(request: &GenerateRequest) -> Option<String> {
    let is_schema = |text: &str| {
        text.len() <= MAX_SCHEMA_BYTES && serde_json::from_str::<Map<String, Value>>(text).is_ok()
    };
    let schema_fix = "give a JSON Schema, as an object of at most 64 KiB";
    let mut messages = request.messages.iter();
    Some(if messages.clone().any(|message| message.role() == Role::Unspecified) {
        "a message has no role; give it system, user, assistant or tool".into()
    } else if messages.clone().any(|m| !m.images.is_empty() && m.role() != Role::User) {
        "only the user's messages may hold images; move them there".into()
    } else if messages.any(|m| !m.tool_calls.is_empty() && m.role() != Role::Assistant) {
        "only the assistant's messages may hold tool calls; move them there".into()
    } else if request.tools.iter().any(|tool| tool.name.trim().is_empty()) {
        "a tool has no name; give it one".into()
    } else if let Some(tool) = request.tools.iter().find(|tool| !is_schema(&tool.parameters_json)) {
        format!("the parameters of the tool \"{:.64}\" cannot be read; {schema_fix}", tool.name)
    } else if !request.json_schema.is_empty() && !is_schema(&request.json_schema) {
        format!("json_schema cannot be read; {schema_fix}")
    } else {
        let value = request.temperature.filter(|value| !(0.0..=2.0).contains(value))?;
        format!("the temperature is {value}; use 0 to 2")
    })
}

#[cfg(test)]
mod tests {
    use antiphon_proto::{Image, Tool};

    use super::*;
    use crate::{
        provider::event,
        tests::{calling, request, weather_tool},
    };

    fn refusal(change: impl FnOnce(&mut GenerateRequest)) -> String {
        let mut request = request("", &["Be brief.", "Hello"]);
        change(&mut request);
        checked(request).err().map(|status| status.message().into()).unwrap_or_default()
    }

    #[test]
    fn what_cannot_be_honoured_is_refused() {
        let tool = |json: &str| Tool { parameters_json: json.into(), ..weather_tool() };
        assert_eq!(refusal(|r| r.tools.push(tool(" "))), "");
        for (refusal, cause) in [
            (refusal(|r| r.tools.push(tool("[]"))), "\"weather\" cannot be read"),
            (refusal(|r| r.tools.push(Tool::default())), "no name"),
            (refusal(|r| r.messages[0].images.push(Image::default())), "images"),
            (refusal(|r| r.messages[1].tool_calls = calling(&["a"]).tool_calls), "tool calls"),
            (refusal(|r| r.messages[1].role = 99), "no role"),
            (refusal(|r| r.json_schema = "{".into()), "json_schema"),
            (refusal(|r| r.temperature = Some(f32::NAN)), "0 to 2"),
        ] {
            assert!(refusal.contains(cause), "{refusal}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_long_wait_is_filled_with_heartbeats_that_keep_the_cost() {
        let tab = Tab::default();
        let bill = Arc::new(tab.open(antiphon_bus::Service::Llm));
        bill.set(None);
        let slow = stream::iter([(7, bill.clone()), (9, bill)]).then(async |(cost, bill)| {
            tokio::time::sleep(HEARTBEAT * 3 / 2).await;
            bill.set(Some(cost));
            Ok(event(Kind::Text("a".into())))
        });
        let events =
            with_heartbeats(slow.boxed(), tab).map_ok(|e| (e.kind.is_some(), e.cost_micros));
        let expected = [(false, None), (true, Some(7)), (false, Some(7)), (true, Some(9))];
        assert_eq!(events.try_collect::<Vec<_>>().await.unwrap(), expected);
    }
}
