//! The cluster token: the one secret that services share.

use std::path::PathBuf;

use antiphon_config::{Cluster, read_text};
use anyhow::{Context, ensure};
use subtle::ConstantTimeEq;

/// The TLS keys are derived from it, so it must be too long to guess.
const LENGTH: std::ops::RangeInclusive<usize> = 20..=256;

#[derive(Clone)]
pub struct Token(String);

impl Token {
    /// None if this host has not been given one.
    pub fn find(cluster: &Cluster) -> anyhow::Result<Option<Self>> {
        if let Some(token) = cluster.token.as_ref().filter(|token| !token.0.is_empty()) {
            // A shell may have filled it from a file.
            let (text, ..) = encoding_rs::UTF_8.decode(token.0.as_bytes());
            return Self::parse(&text, "cluster.token").map(Some);
        }
        let path = file(cluster);
        if cluster.token_file.is_none() && !path.exists() {
            return Ok(None);
        }
        let name = path.display().to_string();
        let text = read_text(&path).map_err(|error| {
            anyhow::anyhow!("cannot read {name} ({error}); save the cluster token there as UTF-8")
        })?;
        Self::parse(&text, &name).map(Some)
    }

    pub fn find_or_create(cluster: &Cluster) -> anyhow::Result<Self> {
        let path = file(cluster);
        if cluster.token.as_ref().is_none_or(|token| token.0.is_empty()) && !path.exists() {
            let [first, second] = [(); 2].map(|()| uuid::Uuid::new_v4().simple());
            let token = format!("cluster_{first}{second}\n");
            antiphon_disk::write(&path, token.as_bytes(), 0o600).map_err(|error| {
                let path = path.display();
                anyhow::anyhow!("cannot write {path} ({error}); set cluster.token_file elsewhere")
            })?;
        }
        Self::find(cluster)?.context("the cluster token has just been removed; start again")
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    pub fn matches(&self, offered: &[u8]) -> bool {
        self.0.as_bytes().ct_eq(offered).into()
    }

    pub(crate) fn parse(text: &str, source: &str) -> anyhow::Result<Self> {
        let text = text.trim();
        let plain = text.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.+/=".contains(&b));
        ensure!(
            plain && LENGTH.contains(&text.len()),
            "the cluster token in {source} must be {} to {} letters, digits or -_.+/=; copy it \
             from `antiphon invite` on the first host",
            LENGTH.start(),
            LENGTH.end()
        );
        Ok(Self(text.into()))
    }
}

pub(crate) fn file(cluster: &Cluster) -> PathBuf {
    cluster.token_file.clone().unwrap_or_else(|| antiphon_config::home().join("cluster.token"))
}

#[test]
fn a_token_is_made_once_and_read_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/token");
    let cluster = Cluster { token_file: Some(path.clone()), ..Cluster::default() };
    assert!(Token::find(&cluster).is_err_and(|error| error.to_string().contains("new/token")));
    let made = Token::find_or_create(&cluster).unwrap();
    std::fs::write(&path, format!("\u{feff} {} \r\n", made.expose())).unwrap();
    assert!(Token::find_or_create(&cluster).unwrap().matches(made.expose().as_bytes()));
    assert!(!made.matches(b"") && !made.matches(&made.expose().as_bytes()[1..]));
    for weak in ["", "secret", "a token with \"quotes\" and spaces"] {
        std::fs::write(&path, weak).unwrap();
        assert!(Token::find(&cluster).is_err_and(|error| error.to_string().contains("invite")));
    }
}
