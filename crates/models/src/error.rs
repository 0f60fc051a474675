//! Each message is whole: it names the cause and the fix, and has no further source.

use std::{
    io,
    path::{Path, PathBuf},
};

use indicatif::DecimalBytes;
use reqwest::StatusCode;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no model called {0:?}; `antiphon models list` shows the names")]
    Unknown(String),
    #[error(
        "{0} has not been downloaded; run `antiphon models pull`, or start the service, which \
         fetches it"
    )]
    Absent(String),
    #[error(
        "{name} has no build for {platform}; run this service on Linux (x86-64 or arm64) or on \
         an Apple silicon Mac"
    )]
    Platform { name: String, platform: String },
    #[error("{url} was refused with {status}; {}", fix_for(*.status, *.from_hub))]
    Refused { url: String, status: StatusCode, from_hub: bool },
    #[error(
        "could not download {url} ({cause}); check the network connection and any proxy, then \
         try again: the download goes on where it stopped"
    )]
    Network { url: String, cause: String },
    #[error(
        "the download of {url} was corrupt (its size or SHA-256 is not the expected one) and has \
         been deleted; try again, and if it recurs check any proxy or HF_ENDPOINT mirror"
    )]
    Corrupt { url: String },
    #[error(
        "could not store a model at {} ({cause}); free some disk space, fix the permissions, or \
         set `models.dir` to another folder", .path.display()
    )]
    Disk { path: PathBuf, cause: io::Error },
    #[error(
        "{name} needs {} of disk space in {}, which has {}; free some, or set `models.dir` to \
         another folder", DecimalBytes(*.needed), .dir.display(), DecimalBytes(*.free)
    )]
    Room { name: String, dir: PathBuf, needed: u64, free: u64 },
    #[error(
        "could not convert the model in {} ({cause:#}); check the free disk space there, or \
         delete the folder to download it again", .folder.display()
    )]
    Convert { folder: PathBuf, cause: anyhow::Error },
    #[error(
        "another process is downloading into {} and has stopped making progress; end it, then \
         try again", .0.display()
    )]
    Busy(PathBuf),
    #[error(
        "{} is not the expected file, and is left alone because its folder is a link; delete the \
         file, or remove the link", .0.display()
    )]
    Linked(PathBuf),
    #[error(
        "{} is damaged (its SHA-256 is not the expected one); run `antiphon models pull`, or start \
         the service, which fetches it again", .0.display()
    )]
    Damaged(PathBuf),
    #[error(
        "{} is damaged (its SHA-256 is not the expected one). Copy a sound one over it, or let \
         Antiphon fetch it again, which failed: {cause}", .path.display()
    )]
    Unmended { path: PathBuf, cause: Box<Error> },
    #[error("HF_ENDPOINT is {0:?}, which is not an http or https URL; correct or unset it")]
    Endpoint(String),
    #[error("HF_TOKEN holds characters that no token has; copy the token again, or unset it")]
    Token,
    #[error(
        "{0:?} is not a hub model name; write owner/repo, owner/repo:Q4_0 or \
         owner/repo/file.gguf"
    )]
    HubName(String),
    #[error("{0} has no GGUF file; use a repository that has, whose name usually ends in -GGUF")]
    NoGguf(String),
    #[error("{repo} lacks {files}; name a repository that holds this kind of model in ONNX form")]
    NoFiles { repo: String, files: String },
    #[error("{name} matches no single GGUF file; name one of these: {choices}")]
    WhichGguf { name: String, choices: String },
    #[error(
        "the hub's description of {repo} cannot be used ({cause}); check HF_ENDPOINT, or \
         download the file yourself and give its path"
    )]
    Listing { repo: String, cause: String },
}

impl Error {
    pub(crate) fn disk(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Disk { path: path.to_owned(), cause }
    }

    pub(crate) fn network(url: &reqwest::Url, error: &reqwest::Error) -> Self {
        let mut root: &dyn std::error::Error = error;
        while let Some(source) = root.source() {
            root = source;
        }
        Self::Network { url: shown(url), cause: root.to_string() }
    }

    /// Whether asking again at once may help.
    pub(crate) fn is_transient(&self) -> bool {
        match self {
            Self::Network { .. } => true,
            Self::Refused { status, .. } => status.is_server_error(),
            _ => false,
        }
    }
}

/// A mirror's address may hold a password.
pub(crate) fn shown(url: &reqwest::Url) -> String {
    format!("{}{}", url.origin().ascii_serialization(), url.path())
}

fn fix_for(status: StatusCode, from_hub: bool) -> &'static str {
    match status.as_u16() {
        401 | 403 if from_hub => {
            "check the name and that this network allows the hub; a private or gated model needs \
             its terms accepted and a valid HF_TOKEN"
        }
        404 if from_hub => "check the model's name, and HF_ENDPOINT if it is set",
        429 | 500.. => "the server is busy, so try again in a few minutes",
        _ => "check that this network and any proxy allow that host",
    }
}
