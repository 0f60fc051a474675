//! An ONNX model's files from any repository on the hub.

use std::path::PathBuf;

use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::{
    Error, Result, Store,
    catalogue::File,
    download::hex,
    pin::{Pin, is_commit, is_plain, is_repository},
};

#[derive(Deserialize)]
struct Head {
    sha: String,
}

/// From `/api/models/<repo>/tree/<commit>`.
#[derive(Deserialize)]
struct Entry {
    path: String,
    #[serde(default)]
    size: u64,
    lfs: Option<Blob>,
}

#[derive(Deserialize)]
struct Blob {
    /// A SHA-256.
    oid: String,
}

impl Store {
    /// A folder with the first of the `sets` of files that `repo` holds whole, at its top or in
    /// `onnx/`. Weights that a graph keeps in a file beside it come too.
    pub async fn fetch_hub_files(&self, repo: &str, sets: &[Vec<&str>]) -> Result<PathBuf> {
        if !is_repository(repo) {
            return Err(Error::HubName(repo.into()));
        }
        Ok(self.fetch_pinned(repo, sets[0][0], self.find_files(repo, "", sets)).await?.0)
    }

    /// A folder with these files from one folder of `repo`. No other folder may have their names.
    pub async fn fetch_hub_folder(
        &self,
        repo: &str,
        folder: &str,
        names: Vec<&str>,
    ) -> Result<PathBuf> {
        if !is_repository(repo) || !folder.split('/').chain(names.iter().copied()).all(is_plain) {
            return Err(Error::HubName(format!("{repo}/{folder}/{}", names[0])));
        }
        let (folder, sets) = (format!("/{folder}"), [names]);
        Ok(self.fetch_pinned(repo, sets[0][0], self.find_files(repo, &folder, &sets)).await?.0)
    }

    /// `folder` is empty, or starts with a slash.
    async fn find_files(&self, repo: &str, folder: &str, sets: &[Vec<&str>]) -> Result<Pin> {
        let Head { sha: revision } = self.describe(repo, "", None).await?;
        if !is_commit(&revision) {
            return Err(Error::Listing { repo: repo.into(), cause: "it names no commit".into() });
        }
        let route = format!("/tree/{revision}{folder}");
        let tree: Vec<Entry> = self.describe(repo, &route, Some("recursive=true")).await?;
        let prefix = format!("{}/", folder.strip_prefix('/').unwrap_or("onnx"));
        let find =
            |name: &str| tree.iter().find(|entry| entry.path.trim_start_matches(&*prefix) == name);
        let Some(set) = sets.iter().find(|set| set.iter().all(|name| find(name).is_some())) else {
            let lacking: Vec<_> = sets[0].iter().copied().filter(|n| find(n).is_none()).collect();
            return Err(Error::NoFiles { repo: repo.into(), files: lacking.join(", ") });
        };
        let names =
            set.iter().flat_map(|name| ["", "_data", ".data"].map(|x| format!("{name}{x}")));
        let mut files = Vec::new();
        for name in names.collect::<Vec<_>>() {
            let Some(Entry { path, size, lfs }) = find(&name) else { continue };
            let sha256 = match lfs {
                Some(blob) => blob.oid.clone(),
                // The hub knows a SHA-256 only for large files, so two downloads must agree.
                None => {
                    let address = self.hub.address(&format!("{repo}/resolve/{revision}/{path}"))?;
                    hex(&Sha256::digest(self.read_small(repo, &address).await?))
                }
            };
            files.push(File { name, path: path.clone(), size: *size, sha256 });
        }
        Ok(Pin { revision, files })
    }
}
