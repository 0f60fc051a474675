//! How a member proves itself to others over gRPC, and checks them.

use std::{sync::Arc, time::Duration};

use antiphon_config::Cluster;
use anyhow::Context;
use tonic::{
    Request, Status,
    metadata::{AsciiMetadataValue, MetadataMap},
    service::{Interceptor, interceptor::InterceptedService},
    transport::{self, Certificate, ClientTlsConfig, Endpoint, Identity, ServerTlsConfig},
};

use crate::{Certificates, Token, tls::MEMBER};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);

/// A connection to a replica, whose calls carry the cluster token.
pub type Channel = InterceptedService<transport::Channel, Bearer>;

/// The default trusts anyone, which is safe on loopback only.
#[derive(Clone, Default)]
pub struct Trust {
    pub token: Option<Token>,
    pub certificates: Option<Arc<Certificates>>,
}

#[derive(Clone)]
pub struct Bearer(Option<AsciiMetadataValue>);

impl Interceptor for Bearer {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        self.0.clone().map(|value| request.metadata_mut().insert("authorization", value));
        Ok(request)
    }
}

impl Trust {
    pub fn load(cluster: &Cluster) -> anyhow::Result<Self> {
        let token = Token::find(cluster)?;
        let issue = || {
            Certificates::issue(token.as_ref().context(
                "cluster.tls needs a cluster token; start with `antiphon up --cluster`, or set \
                 ANTIPHON_CLUSTER__TOKEN as `antiphon invite` shows",
            )?)
        };
        let certificates = cluster.tls.then(issue).transpose()?.map(Arc::new);
        Ok(Self { token, certificates })
    }

    /// Connects at the first call. While a call is open, a peer that answers nothing for
    /// `silence` counts as lost.
    pub fn dial(&self, address: &str, silence: Duration) -> anyhow::Result<Channel> {
        let scheme = if self.certificates.is_some() { "https" } else { "http" };
        let mut endpoint = Endpoint::from_shared(format!("{scheme}://{address}"))?
            .tcp_nodelay(true)
            .connect_timeout(CONNECT_TIMEOUT)
            .http2_keep_alive_interval(silence / 4)
            .keep_alive_timeout(silence * 3 / 4)
            // One connection carries every client's stream, so a stalled few must not fill it.
            .initial_connection_window_size(1 << 30)
            .initial_stream_window_size(1 << 18);
        if let Some(certificates) = &self.certificates {
            let tls = ClientTlsConfig::new().domain_name(MEMBER).timeout(silence);
            let authority = Certificate::from_pem(&certificates.authority);
            endpoint = endpoint.tls_config(tls.ca_certificate(authority))?;
        }
        let bearer = self.token.as_ref().map(|token| format!("Bearer {}", token.expose()));
        let mut bearer: Option<AsciiMetadataValue> = bearer.map(|text| text.parse()).transpose()?;
        bearer.iter_mut().for_each(|value| value.set_sensitive(true));
        Ok(InterceptedService::new(endpoint.connect_lazy(), Bearer(bearer)))
    }

    pub fn server_tls(&self) -> Option<ServerTlsConfig> {
        let Certificates { certificate, key, .. } = self.certificates.as_deref()?;
        let tls = ServerTlsConfig::new().identity(Identity::from_pem(certificate, key));
        Some(tls.timeout(HANDSHAKE_TIMEOUT))
    }

    pub fn admit(&self, call: &MetadataMap) -> Result<(), Status> {
        let offered = call.get("authorization").map(|value| value.as_bytes());
        let offered = offered.and_then(|value| value.strip_prefix(b"Bearer ")).unwrap_or_default();
        if self.token.as_ref().is_none_or(|token| token.matches(offered)) {
            return Ok(());
        }
        antiphon_telemetry::meter::count("calls_without_token");
        Err(Status::unauthenticated(
            "the cluster token is missing or wrong; send `authorization: Bearer TOKEN`",
        ))
    }
}
