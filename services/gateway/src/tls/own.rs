//! The user's own certificate, read again when its files change.

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use anyhow::{Context, anyhow};
use rustls::sign::CertifiedKey;

use super::keys;
use crate::files;

pub struct Own {
    /// The certificate's and the key's.
    paths: [PathBuf; 2],
    modified: [Option<SystemTime>; 2],
    leaf: Arc<CertifiedKey>,
}

impl Own {
    pub fn open(paths: [PathBuf; 2]) -> anyhow::Result<Self> {
        Ok(Self { modified: modified(&paths), leaf: load(&paths)?, paths })
    }

    pub fn leaf(&mut self) -> Arc<CertifiedKey> {
        let now = modified(&self.paths);
        if std::mem::replace(&mut self.modified, now) != now {
            match load(&self.paths) {
                Ok(leaf) => self.leaf = leaf,
                // A renewal writes one file before the other.
                Err(error) => tracing::warn!("keeping the last certificate: {error:#}"),
            }
        }
        self.leaf.clone()
    }
}

fn modified(paths: &[PathBuf; 2]) -> [Option<SystemTime>; 2] {
    paths.each_ref().map(|path| path.metadata().and_then(|file| file.modified()).ok())
}

fn load([certificate, key]: &[PathBuf; 2]) -> anyhow::Result<Arc<CertifiedKey>> {
    let read = |path: &PathBuf, setting| {
        let missing = || format!("there is no {}; correct gateway.{setting}", path.display());
        files::read(path)?.with_context(missing)
    };
    keys::pair(&read(certificate, "certificate")?, &read(key, "private_key")?).map_err(|error| {
        anyhow!(
            "cannot serve HTTPS with {} and {} ({error}); give a PEM certificate chain and its \
             own unencrypted key",
            certificate.display(),
            key.display()
        )
    })
}

#[test]
fn a_renewal_is_taken_up_once_both_files_agree() {
    let home = tempfile::tempdir().unwrap();
    let paths = ["chain.pem", "key.pem"].map(|name| home.path().join(name));
    let save = |file: usize, pem: String, time| {
        std::fs::write(&paths[file], format!("\u{feff}{}", pem.replace('\n', "\r\n"))).unwrap();
        let time = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(time);
        std::fs::File::open(&paths[file]).unwrap().set_modified(time).unwrap();
    };
    let refusal = || Own::open(paths.clone()).err().unwrap().to_string();
    let [old, new] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["a".into()]).unwrap());
    assert!(refusal().contains("gateway.certificate"));
    save(0, old.cert.pem(), 1);
    save(1, old.signing_key.serialize_pem(), 1);
    let mut own = Own::open(paths.clone()).unwrap();
    save(0, new.cert.pem(), 2);
    assert!(own.leaf().cert[0] == *old.cert.der() && refusal().contains("its own"));
    save(1, new.signing_key.serialize_pem(), 2);
    assert_eq!(own.leaf().cert[0], *new.cert.der());
}
