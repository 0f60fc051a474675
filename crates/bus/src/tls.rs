//! TLS between hosts, with no files to copy: the certificate authority's key is derived from the
//! cluster token, so every member can issue itself a certificate and check any other's.

use std::{io, path::Path, sync::Arc};

use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair, KeyUsagePurpose,
};
use rustls::{
    ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        WebPkiServerVerifier,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    },
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
};
use sha2::{Digest, Sha256};

use crate::Token;

/// Every member's name. Addresses change, and prove nothing that the token does not.
pub const MEMBER: &str = "antiphon.cluster";
/// What precedes the seed in an Ed25519 key's PKCS #8 form (RFC 8410).
const ED25519_PKCS8: [u8; 16] =
    *b"\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";

/// All in PEM.
pub struct Certificates {
    pub authority: String,
    pub certificate: String,
    pub key: String,
}

impl Certificates {
    pub fn issue(token: &Token) -> anyhow::Result<Self> {
        let seed = Sha256::new().chain_update("antiphon cluster authority 1\n");
        let seed = seed.chain_update(token.expose()).finalize();
        let mut authority = CertificateParams::default();
        authority.distinguished_name.push(DnType::CommonName, "Antiphon cluster");
        authority.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
        authority.key_usages = vec![KeyUsagePurpose::KeyCertSign];
        let signer = KeyPair::try_from([&ED25519_PKCS8[..], &seed[..]].concat())?;
        let authority = CertifiedIssuer::self_signed(authority, signer)?;

        let (mut member, key) = (CertificateParams::new([MEMBER.into()])?, KeyPair::generate()?);
        member.distinguished_name.push(DnType::CommonName, MEMBER);
        Ok(Self {
            certificate: member.signed_by(&key, &authority)?.pem(),
            authority: authority.pem(),
            key: key.serialize_pem(),
        })
    }

    /// For a member in another language, which then need not derive them.
    pub fn save(&self, folder: &Path) -> io::Result<()> {
        let member = format!("{}{}", self.certificate, self.key);
        antiphon_disk::write(&folder.join("authority.pem"), self.authority.as_bytes(), 0o600)?;
        antiphon_disk::write(&folder.join("member.pem"), member.as_bytes(), 0o600)
    }

    /// For the NATS client, which would otherwise expect the name that it dialled.
    pub(crate) fn client(&self) -> anyhow::Result<ClientConfig> {
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_slice(self.authority.as_bytes())?)?;
        #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds quickly")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let usual = WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone());
        let config = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(AnyMember(usual.build()?)));
        Ok(config.with_no_client_auth())
    }
}

/// The usual checks, against [`MEMBER`].
#[derive(Debug)]
struct AnyMember(Arc<WebPkiServerVerifier>);

impl ServerCertVerifier for AnyMember {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        _dialled: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let member = ServerName::try_from(MEMBER).expect("a valid name");
        self.0.verify_server_cert(certificate, intermediates, &member, ocsp, now)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.0.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.0.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_verify_schemes()
    }
}
