use std::collections::HashMap;

use opentelemetry::{
    Context, KeyValue, Value, global,
    propagation::TextMapPropagator,
    trace::{Status, TraceContextExt, Tracer},
};
use opentelemetry_sdk::propagation::TraceContextPropagator;

/// The gRPC metadata key and NATS header that carry trace context.
pub const TRACEPARENT: &str = "traceparent";

/// Ends when it is dropped. Attributes never hold what was said.
pub struct Span(Context);

impl Span {
    /// Starts a new trace when `traceparent` is empty.
    pub fn start(name: &'static str, traceparent: &str) -> Self {
        let parent = extract(traceparent);
        Self(parent.with_span(global::tracer("antiphon").start_with_context(name, &parent)))
    }

    pub fn traceparent(&self) -> String {
        let mut carrier = HashMap::new();
        TraceContextPropagator::new().inject_context(&self.0, &mut carrier);
        carrier.remove(TRACEPARENT).unwrap_or_default()
    }

    pub fn set(&self, key: impl Into<opentelemetry::Key>, value: impl Into<Value>) {
        self.0.span().set_attribute(KeyValue::new(key, value));
    }

    pub fn fail(&self, message: impl ToString) {
        self.0.span().set_status(Status::error(message.to_string()));
    }
}

impl Drop for Span {
    fn drop(&mut self) {
        self.0.span().end();
    }
}

/// The 32 hexadecimal digits that a trace viewer searches by.
pub fn trace_id(traceparent: &str) -> String {
    extract(traceparent).span().span_context().trace_id().to_string()
}

fn extract(traceparent: &str) -> Context {
    let carrier = HashMap::from([(TRACEPARENT.to_owned(), traceparent.to_owned())]);
    TraceContextPropagator::new().extract_with_context(&Context::new(), &carrier)
}
