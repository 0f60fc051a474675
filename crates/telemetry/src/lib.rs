//! Logs on standard error, and OpenTelemetry spans joined by W3C trace context.

pub mod meter;
mod span;

use std::{
    env,
    io::{IsTerminal, stderr},
    time::Duration,
};

use anyhow::Context;
use opentelemetry_otlp::{SpanExporter, WithExportConfig};
use opentelemetry_sdk::{Resource, trace::SdkTracerProvider};
pub use span::{Span, TRACEPARENT, trace_id};
use tracing_subscriber::EnvFilter;

const EXPORT_TIMEOUT: Duration = Duration::from_secs(2);

/// Logs at the levels in `ANTIPHON_LOG`.
pub fn init_logs() {
    let filter = EnvFilter::try_from_env("ANTIPHON_LOG")
        .unwrap_or_else(|_| EnvFilter::new("warn,antiphon=info,rmcp=off"));
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr);
    // Its report of a log that cannot be written, as on a full disk, would panic.
    logs.log_internal_errors(false).with_ansi(stderr().is_terminal()).init();
}

/// A failure's message, fit for a log or a trace. What it quotes from another server, in curly
/// quotes, may repeat what was said.
pub fn without_quotation(message: &str) -> String {
    match (message.find('“'), message.rfind('”')) {
        (Some(open), Some(close)) if open < close => {
            format!("{}“…{}", &message[..open], &message[close..])
        }
        _ => message.into(),
    }
}

/// Sends the last spans when it is dropped.
pub struct Tracing(SdkTracerProvider);

impl Tracing {
    /// Spans always get ids, but leave the process only when an endpoint is set.
    pub fn start(service: &str, config: &antiphon_config::Telemetry) -> anyhow::Result<Self> {
        let resource = Resource::builder().with_service_name(format!("antiphon-{service}")).build();
        let mut provider = SdkTracerProvider::builder().with_resource(resource);
        let standard = ["OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"];
        if config.otlp_endpoint.is_some() || standard.into_iter().any(|v| env::var_os(v).is_some())
        {
            let mut exporter = SpanExporter::builder().with_http().with_timeout(EXPORT_TIMEOUT);
            if let Some(base) = &config.otlp_endpoint {
                let base = base.as_str().trim_end_matches('/').trim_end_matches("/v1/traces");
                exporter = exporter.with_endpoint(format!("{base}/v1/traces"));
            }
            provider = provider.with_batch_exporter(exporter.build().context(
                "cannot export traces; give an OTLP/HTTP endpoint such as http://127.0.0.1:4318",
            )?);
        }
        let provider = provider.build();
        opentelemetry::global::set_tracer_provider(provider.clone());
        Ok(Self(provider))
    }
}

impl Drop for Tracing {
    fn drop(&mut self) {
        if let Err(error) = self.0.shutdown_with_timeout(EXPORT_TIMEOUT) {
            tracing::warn!("the last spans were not exported: {error}");
        }
    }
}
