//! HTTPS: the user's own certificate, or else one from a local authority.

mod authority;
mod keys;
mod local;
mod own;

use std::{fmt, path::Path, sync::Arc, time::SystemTime};

use antiphon_config::Gateway;
use anyhow::bail;
use parking_lot::{Mutex, MutexGuard};
use rustls::{
    ServerConfig,
    server::{ClientHello, ResolvesServerCert},
    sign::CertifiedKey,
};
use tokio_rustls::TlsAcceptor;

pub use self::local::Local;
use self::{authority::Authority, own::Own};
use crate::names;

/// Of the local authority, in the home.
pub const FOLDER: &str = "tls";

pub struct Certificates {
    own: Option<Mutex<Own>>,
    local: Mutex<Local>,
}

impl Certificates {
    pub fn open(config: &Gateway, home: &Path) -> anyhow::Result<Arc<Self>> {
        let own = match (&config.certificate, &config.private_key) {
            (Some(chain), Some(key)) => Some(Own::open([home.join(chain), home.join(key)])?.into()),
            (None, None) => None,
            _ => bail!("gateway.certificate and gateway.private_key go together; set both"),
        };
        let local = Local::open(home.join(FOLDER), names::configured(config))?.into();
        let certificates = Self { own, local };
        if config.needs_token() {
            certificates.authority()?;
        }
        Ok(certificates.into())
    }

    pub fn acceptor(self: Arc<Self>) -> anyhow::Result<TlsAcceptor> {
        let mut config = ServerConfig::builder_with_provider(keys::provider())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(self);
        config.alpn_protocols = vec![b"http/1.1".into()];
        Ok(Arc::new(config).into())
    }

    /// None when the user's own certificate is in use.
    pub fn authority(&self) -> anyhow::Result<Option<Arc<Authority>>> {
        self.own.is_none().then(|| self.local().authority()).transpose()
    }

    pub fn local(&self) -> MutexGuard<'_, Local> {
        self.local.lock()
    }
}

impl ResolvesServerCert for Certificates {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        if let Some(own) = &self.own {
            return Some(own.lock().leaf());
        }
        let mut local = self.local();
        if let Some(name) = hello.server_name() {
            local.guess(name);
        }
        local.leaf(SystemTime::now()).inspect_err(|error| tracing::error!("{error:#}")).ok()
    }
}

impl fmt::Debug for Certificates {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Certificates")
    }
}
