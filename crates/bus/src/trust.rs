//! How a member proves itself to others over gRPC, and checks them.

use std::{io, net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use antiphon_account::Account;
use antiphon_config::Cluster;
use anyhow::Context;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tonic::{
    Request, Status,
    metadata::{AsciiMetadataValue, MetadataMap},
    service::{Interceptor, interceptor::InterceptedService},
    transport::{self, Certificate, ClientTlsConfig, Endpoint, Identity, ServerTlsConfig},
};

use crate::{Certificates, Token, tls::MEMBER, token};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);

/// A connection to a replica, whose calls carry the cluster token.
pub type Channel = InterceptedService<transport::Channel, Bearer>;

/// The default has no token: nobody admits it, and it admits nobody.
#[derive(Clone, Default)]
pub struct Trust {
    pub token: Option<Token>,
    /// None if `cluster.tls` is off.
    pub certificates: Option<Arc<Certificates>>,
    /// Where the token is looked for.
    pub file: PathBuf,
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
        let certificates = token.as_ref().filter(|_| cluster.tls).map(Certificates::issue);
        let certificates = certificates.transpose()?.map(Arc::new);
        Ok(Self { token, certificates, file: token::file(cluster) })
    }

    pub fn require_token(&self) -> anyhow::Result<&Token> {
        self.token.as_ref().with_context(|| {
            format!(
                "there is no cluster token in {}. `antiphon up` or `antiphon nats` makes it; on \
                 another host or account, set ANTIPHON_CLUSTER__TOKEN as `antiphon invite` shows",
                self.file.display()
            )
        })
    }

    /// Connects at the first call, to an address that a member has just announced. While a call is
    /// open, a peer that answers nothing for `silence` counts as lost.
    pub fn dial(&self, address: &str, silence: Duration) -> anyhow::Result<Channel> {
        let certificates = self.certificates_for(address);
        let scheme = if certificates.is_some() { "https" } else { "http" };
        let mut endpoint = Endpoint::from_shared(format!("{scheme}://{address}"))?
            .tcp_nodelay(true)
            .connect_timeout(CONNECT_TIMEOUT)
            .http2_keep_alive_interval(silence / 4)
            .keep_alive_timeout(silence * 3 / 4)
            // One connection carries every client's stream, so a stalled few must not fill it.
            .initial_connection_window_size(1 << 30)
            .initial_stream_window_size(1 << 18);
        if let Some(certificates) = certificates {
            let tls = ClientTlsConfig::new().domain_name(MEMBER).timeout(silence);
            let authority = Certificate::from_pem(&certificates.authority);
            endpoint = endpoint.tls_config(tls.ca_certificate(authority))?;
        }
        let channel = match antiphon_account::loopback(address) {
            Some(at) if antiphon_account::kernel_tells() => {
                let announcer = antiphon_account::listener(at).unwrap_or(antiphon_account::own());
                let connect = tower::service_fn(move |_| connect_to(at, announcer));
                endpoint.connect_with_connector_lazy(connect)
            }
            _ => endpoint.connect_lazy(),
        };
        let bearer = self.token.as_ref().map(|token| format!("Bearer {}", token.expose()));
        let mut bearer: Option<AsciiMetadataValue> = bearer.map(|text| text.parse()).transpose()?;
        bearer.iter_mut().for_each(|value| value.set_sensitive(true));
        Ok(InterceptedService::new(channel, Bearer(bearer)))
    }

    /// For a server that announces `address`.
    pub fn server_tls(&self, address: &str) -> Option<ServerTlsConfig> {
        let Certificates { certificate, key, .. } = self.certificates_for(address)?;
        let tls = ServerTlsConfig::new().identity(Identity::from_pem(certificate, key));
        Some(tls.timeout(HANDSHAKE_TIMEOUT))
    }

    pub fn admit(&self, call: &MetadataMap) -> Result<(), Status> {
        let offered = call.get("authorization").map(|value| value.as_bytes());
        let offered = offered.and_then(|value| value.strip_prefix(b"Bearer ")).unwrap_or_default();
        if self.token.as_ref().is_some_and(|token| token.matches(offered)) {
            return Ok(());
        }
        antiphon_telemetry::meter::count("calls_without_token");
        Err(Status::unauthenticated(
            "the cluster token is missing or wrong; send `authorization: Bearer TOKEN`",
        ))
    }

    /// Nobody can listen in on loopback.
    fn certificates_for(&self, address: &str) -> Option<&Certificates> {
        self.certificates.as_deref().filter(|_| antiphon_account::loopback(address).is_none())
    }
}

async fn connect_to(address: SocketAddr, member: Account) -> io::Result<TokioIo<TcpStream>> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    still_held(address, member).map(|()| TokioIo::new(stream))
}

/// Once a member has died, any account can take its port, and would be sent the token.
pub(crate) fn still_held(address: SocketAddr, member: Account) -> io::Result<()> {
    match antiphon_account::listener(address) == Some(member) {
        true => Ok(()),
        false => Err(io::Error::other(format!("{address} has passed to another account"))),
    }
}

#[tokio::test]
async fn a_port_that_another_account_holds_is_hung_up_on() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, own) = (listener.local_addr().unwrap(), antiphon_account::own());
    assert!(connect_to(address, own).await.is_ok());
    assert!(connect_to(address, own + 1).await.unwrap_err().to_string().contains("account"));
}

#[test]
fn tls_is_for_every_address_but_loopback_unless_it_is_turned_off() {
    let token = Some(antiphon_config::Secret("a-token-that-is-long-enough".into()));
    let usual = Cluster { token, ..Cluster::default() };
    let [on, off] = [usual.clone(), Cluster { tls: false, ..usual }].map(|it| Trust::load(&it));
    let (on, off) = (on.unwrap(), off.unwrap());
    for (address, tls) in [("10.0.0.1:7", true), ("box:7", true), ("127.0.0.1:7", false)] {
        assert_eq!([&on, &off].map(|trust| trust.server_tls(address).is_some()), [tls, false]);
    }
    assert!(Trust::default().admit(&MetadataMap::new()).is_err());
}
