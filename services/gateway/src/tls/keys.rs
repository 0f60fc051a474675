//! The cryptography in use, and a certificate joined to its key.

use std::sync::Arc;

use anyhow::Context;
use rustls::{
    crypto::CryptoProvider,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    sign::CertifiedKey,
};

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds quickly")]
pub fn provider() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}

pub fn pair(chain: &str, key: &str) -> anyhow::Result<Arc<CertifiedKey>> {
    let chain = CertificateDer::pem_slice_iter(chain.as_bytes()).collect::<Result<_, _>>()?;
    let key = PrivateKeyDer::from_pem_slice(key.as_bytes()).context("no key was found")?;
    Ok(CertifiedKey::from_der(chain, key, &provider())?.into())
}
