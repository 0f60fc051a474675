//! What a client needs to get in: its token, and the authority that vouches for the gateway.

use std::{fmt, fs, net::SocketAddr, os::unix::fs::MetadataExt, path::Path, sync::Arc};

use antiphon_account::Account;
use anyhow::{Result, anyhow, ensure};
use encoding_rs::UTF_8;
use reqwest::header::HeaderValue;
use rustls::{
    ClientConfig, RootCertStore,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, pem::PemObject},
};
use url::Url;

use crate::address::{is_this_machine, loopback_addresses};

#[derive(Clone, Debug, Default)]
pub struct Access {
    /// Marked sensitive, so that it is never printed.
    authorization: Option<HeaderValue>,
    /// For a token that nobody gave us: where it may go, and who must be listening there.
    only_to: Option<(SocketAddr, Account)>,
    /// Trusts one authority, in place of the system's.
    pub tls: Option<Arc<ClientConfig>>,
}

/// A Realtime socket's URL. One that a [`Gateway`](crate::Gateway) gave out carries its access.
#[derive(Clone, Debug)]
pub struct Endpoint {
    pub(crate) url: String,
    pub(crate) access: Access,
}

impl Access {
    /// Asked before each connection, since a port can change hands.
    pub fn authorization(&self) -> Option<HeaderValue> {
        let held = |(address, owner)| antiphon_account::listener(address) == Some(owner);
        self.authorization.clone().filter(|_| self.only_to.is_none_or(held))
    }

    /// With the token in `file`, if the account that owns the file listens at `base`. A name there
    /// becomes the address that was checked, unless TLS will check the server too.
    pub fn with_own_token(self, file: &Path, base: &mut Url) -> Result<Self> {
        let (Ok(token), Ok(kept)) = (antiphon_config::read_text(file), file.metadata()) else {
            return Ok(self);
        };
        let ours = |&address: &SocketAddr| antiphon_account::listener(address) == Some(kept.uid());
        let Some(address) = loopback_addresses(base).into_iter().find(ours) else {
            return Ok(self);
        };
        if base.scheme() == "http" {
            base.set_ip_host(address.ip()).expect("an http URL has a host");
        }
        Self { only_to: Some((address, kept.uid())), ..self }.with_token(&token)
    }

    /// A gateway would refuse the token, but only once it had crossed the network.
    pub fn ensure_unreadable(&self, base: &Url) -> Result<()> {
        let exposed =
            self.authorization.is_some() && base.scheme() == "http" && !is_this_machine(base);
        ensure!(
            !exposed || std::env::var_os("ANTIPHON_PLAIN_HTTP").is_some_and(|it| it == "1"),
            "over plain HTTP, anyone on the network could read the token; use https://{} with \
             --ca, or set ANTIPHON_PLAIN_HTTP=1 if gateway.plain_http_peers lists this host",
            base.authority()
        );
        Ok(())
    }

    pub fn with_token(mut self, token: &str) -> Result<Self> {
        // The shell may have read it from a file.
        let (token, ..) = UTF_8.decode(token.as_bytes());
        let token = token.trim();
        let header = HeaderValue::from_str(&format!("Bearer {token}")).ok();
        let mut header = header
            .filter(|_| token.bytes().all(|byte| byte.is_ascii_graphic()))
            .ok_or_else(|| {
                anyhow!(
                    "the token has odd characters; give just what `antiphon devices add` printed"
                )
            })?;
        header.set_sensitive(true);
        self.authorization = (!token.is_empty()).then_some(header);
        Ok(self)
    }

    pub fn with_authority(mut self, file: &Path) -> Result<Self> {
        const FIX: &str = "give --ca the file that the gateway serves as /ca.crt";
        let name = file.display();
        let bytes =
            fs::read(file).map_err(|error| anyhow!("cannot read {name}: {error}; {FIX}"))?;
        let (pem, ..) = UTF_8.decode(&bytes);
        let mut roots = RootCertStore::empty();
        // Windows exports DER.
        let found = CertificateDer::pem_slice_iter(pem.as_bytes()).map_while(Result::ok);
        roots.add_parsable_certificates(found.chain([bytes.clone().into()]));
        ensure!(!roots.is_empty(), "{name} holds no certificate; {FIX}");
        let tls = ClientConfig::builder_with_provider(provider().into());
        let tls = tls.with_safe_default_protocol_versions()?.with_root_certificates(roots);
        self.tls = Some(tls.with_no_client_auth().into());
        Ok(self)
    }
}

impl Endpoint {
    pub fn as_str(&self) -> &str {
        &self.url
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.url)
    }
}

impl From<String> for Endpoint {
    fn from(url: String) -> Self {
        Self { url, access: Access::default() }
    }
}

impl From<&str> for Endpoint {
    fn from(url: &str) -> Self {
        url.to_owned().into()
    }
}

impl From<Url> for Endpoint {
    fn from(url: Url) -> Self {
        url.as_str().into()
    }
}

impl<T: Clone + Into<Endpoint>> From<&T> for Endpoint {
    fn from(url: &T) -> Self {
        url.clone().into()
    }
}

pub fn install_tls_provider() {
    // An error only says that one is installed already.
    let _ = provider().install_default();
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds quickly")]
fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// The message for a connection that failed with `cause`, if the certificate was why.
pub fn distrust(name: &str, cause: &str) -> Option<anyhow::Error> {
    let fix = match cause.contains("not valid for name") {
        true => "use an address that it names, or add one with `antiphon pair --address`",
        false => "save the gateway's /ca.crt, and give that file with --ca",
    };
    cause.contains("certificate").then(|| anyhow!("{name} is not trusted ({cause}); {fix}"))
}
