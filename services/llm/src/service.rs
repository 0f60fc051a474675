//! The gRPC face: checks requests, stamps events with their time, and traces each call.

use std::{sync::Arc, time::Duration};

use antiphon_proto::{
    GenerateEvent, GenerateRequest, PrefillResponse, Role, generate_event::Kind, llm_server::Llm,
};
use antiphon_service::Call;
use futures::{StreamExt, stream::BoxStream};
use tonic::{Request, Response, Status};

use crate::provider::Provider;

pub struct Service {
    pub provider: Arc<dyn Provider>,
    /// An injected fault.
    pub delay: Duration,
}

#[tonic::async_trait]
impl Llm for Service {
    type GenerateStream = BoxStream<'static, Result<GenerateEvent, Status>>;

    async fn generate(
        &self,
        request: Request<GenerateRequest>,
    ) -> Result<Response<Self::GenerateStream>, Status> {
        let call = Call::of(&request);
        let (span, request) = (call.span("llm.generate"), request.into_inner());
        let started = async {
            check(&request)?;
            if request.messages.is_empty() {
                return Err(Status::invalid_argument("there are no messages; send at least one"));
            }
            if !self.delay.is_zero() {
                tokio::time::sleep(self.delay).await;
            }
            self.provider.generate(request).await
        };
        let reply = started.await.inspect_err(|status| span.fail(status.code()))?;
        let events = reply.enumerate().map(move |(index, kind)| {
            // A remote server's complaint may quote what was said, so only its code is traced.
            let kind = kind.inspect_err(|status| span.fail(status.code()))?;
            let elapsed_ms = call.elapsed_ms();
            if index == 0 {
                span.set("llm.first_token_ms", f64::from(elapsed_ms));
            }
            if let Kind::Done(done) = &kind
                && let Some(usage) = done.usage
            {
                span.set("gen_ai.usage.input_tokens", i64::from(usage.input_tokens));
                span.set("gen_ai.usage.output_tokens", i64::from(usage.output_tokens));
                span.set("llm.cached_tokens", i64::from(usage.cached_tokens));
            }
            Ok(GenerateEvent { kind: Some(kind), elapsed_ms })
        });
        Ok(Response::new(events.boxed()))
    }

    async fn prefill(
        &self,
        request: Request<GenerateRequest>,
    ) -> Result<Response<PrefillResponse>, Status> {
        // A call from outside any turn would start a trace of its own.
        let traced = request.metadata().get("traceparent").is_some_and(|value| !value.is_empty());
        let _span = traced.then(|| Call::of(&request).span("llm.prefill"));
        check(request.get_ref())?;
        self.provider.prefill(request.into_inner()).await?;
        Ok(Response::new(PrefillResponse {}))
    }
}

fn check(request: &GenerateRequest) -> Result<(), Status> {
    let mut messages = request.messages.iter();
    if !request.tools.is_empty()
        || messages.clone().any(|m| m.role() == Role::Tool || !m.tool_calls.is_empty())
    {
        return Err(Status::unimplemented("tools are not supported yet; send only text"));
    }
    if messages.clone().any(|message| !message.images.is_empty()) {
        return Err(Status::unimplemented("images are not supported yet; send only text"));
    }
    if messages.any(|message| message.role() == Role::Unspecified) {
        return Err(Status::invalid_argument(
            "a message has no role; give it system, user or assistant",
        ));
    }
    match request.temperature {
        Some(value) if !(0.0..=2.0).contains(&value) => {
            Err(Status::invalid_argument(format!("the temperature is {value}; use 0 to 2")))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use antiphon_proto::{Image, Tool};
    use tonic::Code;

    use super::*;
    use crate::provider::testing::request;

    fn refusal(change: impl FnOnce(&mut GenerateRequest)) -> Option<Code> {
        let mut request = request("", &["Be brief.", "Hello"]);
        change(&mut request);
        check(&request).err().map(|status| status.code())
    }

    #[test]
    fn what_cannot_be_honoured_is_refused() {
        let (missing, wrong) = (Some(Code::Unimplemented), Some(Code::InvalidArgument));
        assert_eq!(refusal(|_| {}), None);
        assert_eq!(refusal(|r| r.tools.push(Tool::default())), missing);
        assert_eq!(refusal(|r| r.messages[1].images.push(Image::default())), missing);
        assert_eq!(refusal(|r| r.messages[1].role = Role::Tool.into()), missing);
        assert_eq!(refusal(|r| r.messages[1].role = 99), wrong);
        assert_eq!(refusal(|r| r.temperature = Some(f32::NAN)), wrong);
    }
}
