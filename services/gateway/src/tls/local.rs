//! The certificate that the local authority signs for this gateway, kept fresh and complete.
//!
//! A client that dials an address does not say which in its handshake, and a container cannot see
//! its host's. So names are also learnt from requests, starting with the plain HTTP page's.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    path::PathBuf,
    sync::Arc,
    time::{Duration, SystemTime},
};

use anyhow::{Context, anyhow};
use bytes::Bytes;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use rustls::sign::CertifiedKey;

use super::{
    authority::{Authority, DAY},
    keys,
};
use crate::{
    files::{self, PRIVATE, READABLE},
    names,
};

const AUTHORITY: &str = "authority.pem";
const PUBLIC: &str = "ca.crt";
const LEAF: &str = "gateway.pem";
const NAMES: &str = "names.txt";
const GUESSES: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(8).unwrap());
/// Of each kind of learnt name. The oldest is forgotten.
const MAX_LEARNT: usize = 16;
const RENEWAL_DAYS: u32 = 60;
const CHECK_EVERY: Duration = Duration::from_secs(60);

pub struct Local {
    folder: PathBuf,
    configured: Vec<String>,
    /// Made when first needed, by which time the user has said what this gateway is called.
    authority: Option<Arc<Authority>>,
    /// Names that paired devices use.
    remembered: Vec<String>,
    /// Names that anyone has used. They are kept apart, so that they cannot push the others out.
    guessed: Vec<String>,
    guesses: DefaultDirectRateLimiter,
    /// With when it was last found good.
    leaf: Option<(Arc<CertifiedKey>, SystemTime)>,
}

impl Local {
    pub fn open(folder: PathBuf, configured: Vec<String>) -> anyhow::Result<Self> {
        let names = files::read(&folder.join(NAMES))?.unwrap_or_default();
        Ok(Self {
            remembered: names.split_whitespace().take(MAX_LEARNT).map(Into::into).collect(),
            guessed: Vec::new(),
            guesses: RateLimiter::direct(GUESSES),
            authority: None,
            leaf: None,
            folder,
            configured,
        })
    }

    pub fn authority(&mut self) -> anyhow::Result<Arc<Authority>> {
        if let Some(authority) = &self.authority {
            return Ok(authority.clone());
        }
        let path = self.folder.join(AUTHORITY);
        let pem = match files::read(&path)? {
            Some(pem) => pem,
            None => {
                let own = [&self.configured[..], &names::hostnames()].concat();
                let pem = Authority::create(&own, SystemTime::now())?;
                files::write(&path, &pem, PRIVATE).map(|()| pem)?
            }
        };
        let authority = Authority::parse(&pem).map_err(|error| {
            anyhow!(
                "{} is not a usable certificate authority ({error}); remove it, then restore a \
                 backup or install the new one on each device",
                path.display()
            )
        })?;
        let public = self.folder.join(PUBLIC);
        // Writing it at every start would end TLS on a full disk.
        if files::read(&public).ok().flatten().as_deref() != Some(authority.certificate.trim()) {
            files::write(&public, &authority.certificate, READABLE)?;
        }
        Ok(self.authority.insert(authority.into()).clone())
    }

    pub fn guess(&mut self, name: &str) {
        let new = !self.knows(name) && !self.guessed.iter().any(|known| known == name);
        if new && names::is_local(name) && self.guesses.check().is_ok() {
            add(&mut self.guessed, name);
            self.leaf = None;
        }
    }

    pub fn remember(&mut self, name: &str) {
        if !self.knows(name) {
            add(&mut self.remembered, name);
            self.leaf = None;
            let saved =
                files::write(&self.folder.join(NAMES), &self.remembered.join("\n"), PRIVATE);
            saved.unwrap_or_else(|error| tracing::warn!("{error}"));
        }
    }

    pub fn leaf(&mut self, now: SystemTime) -> anyhow::Result<Arc<CertifiedKey>> {
        let recent = |at: &SystemTime| now.duration_since(*at).is_ok_and(|age| age < CHECK_EVERY);
        if let Some((leaf, _)) = self.leaf.as_ref().filter(|(_, at)| recent(at)) {
            return Ok(leaf.clone());
        }
        let (authority, path) = (self.authority()?, self.folder.join(LEAF));
        let mut wanted = ["localhost", "127.0.0.1", "::1"].map(String::from).to_vec();
        wanted.extend(names::addresses().iter().map(ToString::to_string));
        wanted.extend(
            [&names::hostnames()[..], &self.configured, &self.remembered, &self.guessed].concat(),
        );
        wanted.sort();
        wanted.dedup();
        // It lasts through restarts, since a browser ties a dismissed warning to the certificate.
        let kept = files::read(&path).ok().flatten().and_then(|pem| keys::pair(&pem, &pem).ok());
        let good = |leaf: &Arc<CertifiedKey>| {
            let valid = |name: &str, at| authority.vouches(&leaf.cert[0], name, at);
            valid("localhost", now + DAY * RENEWAL_DAYS)
                && wanted.iter().all(|name| valid(name, now) || !authority.covers(name))
        };
        let leaf = match kept.filter(good) {
            Some(leaf) => leaf,
            None => {
                wanted.retain(|name| authority.covers(name));
                let pem = authority.issue(&wanted, now)?;
                files::write(&path, &pem, PRIVATE).unwrap_or_else(|e| tracing::warn!("{e}"));
                keys::pair(&pem, &pem)?
            }
        };
        Ok(self.leaf.insert((leaf, now)).0.clone())
    }

    /// What a backup must hold for paired devices to go on working.
    pub fn export(&self) -> anyhow::Result<HashMap<String, Bytes>> {
        let mut exported = HashMap::new();
        for name in [AUTHORITY, NAMES] {
            exported.extend(
                files::read(&self.folder.join(name))?.map(|text| (name.into(), text.into())),
            );
        }
        Ok(exported)
    }

    /// Returns whether the authority changed. A backup without one leaves ours.
    pub fn import(&mut self, backup: &HashMap<String, Bytes>) -> anyhow::Result<bool> {
        let text = |name| backup.get(name).map(|bytes| String::from_utf8_lossy(bytes));
        let Some(pem) = text(AUTHORITY) else { return Ok(false) };
        Authority::parse(&pem).context("the backup's certificate authority is damaged")?;
        let path = self.folder.join(AUTHORITY);
        let changed = files::read(&path)?.as_deref() != Some(pem.trim());
        files::write(&path, &pem, PRIVATE)?;
        (self.authority, self.leaf) = (None, None);
        let names = text(NAMES).unwrap_or_default();
        names.split_whitespace().take(MAX_LEARNT).for_each(|name| self.remember(name));
        self.authority().map(|_| changed)
    }

    fn knows(&self, name: &str) -> bool {
        ["localhost", "127.0.0.1", "::1"].contains(&name)
            || self.configured.iter().chain(&self.remembered).any(|known| known == name)
    }
}

fn add(names: &mut Vec<String>, name: &str) {
    names.drain(..names.len().saturating_sub(MAX_LEARNT - 1));
    names.push(name.into());
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    fn serves(local: &mut Local, name: &str, at: SystemTime) -> bool {
        local.authority().unwrap().vouches(&local.leaf(at).unwrap().cert[0], name, at)
    }

    #[test]
    fn names_are_learnt_and_only_paired_devices_make_them_last() {
        let (home, now) = (tempfile::tempdir().unwrap(), SystemTime::now());
        let mut local = Local::open(home.path().join("tls"), vec![]).unwrap();
        assert!(!serves(&mut local, "10.9.8.7", now));
        local.guess("10.9.8.7");
        local.remember("192.168.77.1");
        local.remember("bank.example");
        assert!(serves(&mut local, "10.9.8.7", now) && !serves(&mut local, "bank.example", now));
        (0..999).for_each(|n| local.guess(&format!("box{n}.local")));
        assert!(serves(&mut local, "192.168.77.1", now) && local.guessed.len() <= MAX_LEARNT);
        for file in [AUTHORITY, LEAF] {
            let mode = local.folder.join(file).metadata().unwrap().permissions().mode();
            assert_eq!(mode & 0o777, PRIVATE);
        }

        let mut elsewhere =
            Local::open(home.path().join("new"), vec!["late.example".into()]).unwrap();
        assert!(serves(&mut elsewhere, "late.example", now));
        assert!(elsewhere.import(&local.export().unwrap()).unwrap());
        let leaf = elsewhere.leaf(now).unwrap();
        let trusted = |name| local.authority.as_ref().unwrap().vouches(&leaf.cert[0], name, now);
        assert!(trusted("192.168.77.1") && !trusted("10.9.8.7") && !trusted("late.example"));
    }

    #[test]
    fn the_certificate_lasts_through_restarts_and_is_renewed_in_good_time() {
        let (home, now) = (tempfile::tempdir().unwrap(), SystemTime::now());
        let open = || Local::open(home.path().into(), vec![]).unwrap();
        let first = open().leaf(now).unwrap().cert.clone();
        let mut local = open();
        assert_eq!(local.leaf(now + DAY * 200).unwrap().cert, first);
        assert_ne!(local.leaf(now + DAY * 320).unwrap().cert, first);
        // The last is a clock that was set back.
        assert!([400, 4000, 0].into_iter().all(|day| serves(&mut local, "::1", now + DAY * day)));
    }
}
