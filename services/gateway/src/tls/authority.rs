//! The local certificate authority. Its certificate limits it to private addresses, local names and
//! the names that it was made for, so installing it hands nobody the rest of the web.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, SystemTime},
};

use anyhow::Context;
use ipnet::IpNet;
use rcgen::{
    BasicConstraints, CertificateParams, CidrSubnet, DnType, ExtendedKeyUsagePurpose,
    GeneralSubtree, IsCa, Issuer, KeyPair, KeyUsagePurpose, NameConstraints, date_time_ymd,
};
use rustls::{
    RootCertStore,
    client::{WebPkiServerVerifier, danger::ServerCertVerifier},
    pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime, pem::PemObject},
};
use sha2::{Digest, Sha256};

use super::keys;
use crate::names;

pub const DAY: Duration = Duration::from_secs(24 * 3600);
/// Within the 398 days that browsers allow.
const LEAF_DAYS: u32 = 365;
const AUTHORITY_DAYS: u32 = 20 * 365;
const BEGIN: &str = "-----BEGIN CERTIFICATE-----";
const END: &str = "-----END CERTIFICATE-----";

pub struct Authority {
    /// PEM, without the key.
    pub certificate: String,
    /// SHA-256, as phones show it.
    pub fingerprint: String,
    issuer: Issuer<'static, KeyPair>,
    verifier: Arc<WebPkiServerVerifier>,
}

impl Authority {
    /// A new authority's certificate and key, in that order, as PEM.
    pub fn create(own_names: &[String], now: SystemTime) -> anyhow::Result<String> {
        let (key, mut params) = (KeyPair::generate()?, CertificateParams::default());
        describe(&mut params, &key);
        set_term(&mut params, now, AUTHORITY_DAYS);
        // A box with no battery may be wrong about today.
        params.not_before = date_time_ymd(2020, 1, 1).min(params.not_before);
        params.not_after = date_time_ymd(2045, 1, 1).max(params.not_after);
        params.name_constraints = Some(constraints(own_names));
        Ok(params.self_signed(&key)?.pem() + &key.serialize_pem())
    }

    pub fn parse(pem: &str) -> anyhow::Result<Self> {
        let der = CertificateDer::from_pem_slice(pem.as_bytes())?;
        let key = KeyPair::try_from(&PrivateKeyDer::from_pem_slice(pem.as_bytes())?)?;
        let (mut params, mut roots) = (CertificateParams::default(), RootCertStore::empty());
        describe(&mut params, &key);
        let digest: Vec<_> =
            Sha256::digest(&der).iter().map(|byte| format!("{byte:02X}")).collect();
        let begin = pem.find(BEGIN).unwrap_or_default();
        let certificate = pem[begin..].split_inclusive(END).take(1).chain(["\n"]).collect();
        roots.add(der)?;
        let verifier = WebPkiServerVerifier::builder_with_provider(roots.into(), keys::provider());
        let (issuer, verifier) = (Issuer::new(params, key), verifier.build()?);
        let authority = Self { certificate, fingerprint: digest.join(":"), issuer, verifier };
        authority.covers("localhost").then_some(authority).context("its key is another's")
    }

    /// A server's certificate and key, as PEM. One name that is not covered would spoil the rest.
    pub fn issue(&self, names: &[String], now: SystemTime) -> anyhow::Result<String> {
        let (key, mut params) = (KeyPair::generate()?, CertificateParams::new(names)?);
        // With its space, no client takes this for a host's name.
        params.distinguished_name.push(DnType::CommonName, "Antiphon gateway");
        params.is_ca = IsCa::ExplicitNoCa;
        params.key_usages = vec![KeyUsagePurpose::DigitalSignature];
        params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        params.use_authority_key_identifier_extension = true;
        set_term(&mut params, now, LEAF_DAYS);
        Ok(params.signed_by(&key, &self.issuer)?.pem() + &key.serialize_pem())
    }

    /// Whether a device that trusts this authority takes `leaf` as `name`'s.
    pub fn vouches(&self, leaf: &CertificateDer, name: &str, at: SystemTime) -> bool {
        let at = UnixTime::since_unix_epoch(since_epoch(at));
        ServerName::try_from(name)
            .is_ok_and(|name| self.verifier.verify_server_cert(leaf, &[], &name, &[], at).is_ok())
    }

    pub fn covers(&self, name: &str) -> bool {
        let now = SystemTime::now();
        let trial = self.issue(&[name.into()], now).unwrap_or_default();
        let trial = CertificateDer::from_pem_slice(trial.as_bytes());
        trial.is_ok_and(|trial| is_plain(name) && self.vouches(&trial, name, now))
    }
}

/// What a leaf repeats of its issuer. It follows from the key, so the certificate need not be read.
fn describe(params: &mut CertificateParams, key: &KeyPair) {
    let digest = Sha256::digest(key.public_key_raw());
    let name = format!("Antiphon local CA {:02X}{:02X}{:02X}", digest[0], digest[1], digest[2]);
    params.distinguished_name.push(DnType::CommonName, name);
    params.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
    params.key_usages = vec![KeyUsagePurpose::KeyCertSign, KeyUsagePurpose::CrlSign];
    params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
}

fn constraints(own_names: &[String]) -> NameConstraints {
    let network = |network: IpNet| {
        GeneralSubtree::IpAddress(CidrSubnet::from_addr_prefix(
            network.addr(),
            network.prefix_len(),
        ))
    };
    let domains = names::LOCAL_DOMAINS.map(|domain| GeneralSubtree::DnsName(domain.into()));
    let mut permitted_subtrees = [&names::private_networks().map(network)[..], &domains].concat();
    let mut excluded_subtrees = Vec::new();
    for name in own_names.iter().filter(|name| is_plain(name)) {
        let subtree = name.parse::<IpAddr>().map(|address| network(address.into()));
        let subtree = subtree.unwrap_or(GeneralSubtree::DnsName(name.clone()));
        if !permitted_subtrees.contains(&subtree) {
            permitted_subtrees.push(subtree);
            // A machine called "dev" must not bring every name under .dev with it.
            if !name.contains(['.', ':']) {
                excluded_subtrees.push(GeneralSubtree::DnsName(format!(".{name}")));
            }
        }
    }
    NameConstraints { permitted_subtrees, excluded_subtrees }
}

/// Some clients refuse a whole certificate over one odd name.
fn is_plain(name: &str) -> bool {
    ServerName::try_from(name).is_ok() && !name.contains('_') && !name.ends_with('.')
}

fn set_term(params: &mut CertificateParams, now: SystemTime, days: u32) {
    let now = date_time_ymd(1970, 1, 1) + Duration::from_secs(since_epoch(now).as_secs());
    (params.not_before, params.not_after) = (now - DAY, now + DAY * days);
}

fn since_epoch(time: SystemTime) -> Duration {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

#[test]
fn it_can_vouch_for_this_network_and_nothing_else() {
    let own =
        ["dev", "voice.example.com", "203.0.113.9", "localhost", "odd name"].map(String::from);
    let authority = Authority::parse(&Authority::create(&own, SystemTime::now()).unwrap()).unwrap();
    let ours = ["192.168.1.5", "100.101.2.3", "fd00::5", "::1", "nas.local", "nas.home.arpa"];
    for name in ours.into_iter().chain(own[..4].iter().map(String::as_str)) {
        assert!(authority.covers(name), "{name}");
    }
    for name in ["bank.dev", "example.com", "nas", "notlocal", "203.0.113.10", "2001:db8::1", ""] {
        assert!(!authority.covers(name), "{name}");
    }
    assert!(!authority.certificate.contains("KEY"));
    assert!(
        Authority::parse(&(authority.certificate + &KeyPair::generate().unwrap().serialize_pem()))
            .is_err()
    );
}
