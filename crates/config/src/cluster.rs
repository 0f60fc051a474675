//! `[cluster]`: what lets services trust each other.

use std::{fmt, path::PathBuf};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Cluster {
    pub token: Option<Secret>,
    /// Unset, `cluster.token` in the home folder is read, which NATS makes.
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub token_file: Option<PathBuf>,
    /// Everywhere but on loopback.
    pub tls: bool,
}

impl Default for Cluster {
    fn default() -> Self {
        Self { token: None, token_file: None, tls: true }
    }
}

/// Text that is never shown.
#[derive(Clone)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("hidden")
    }
}

impl Serialize for Secret {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str("hidden")
    }
}

impl<'de> Deserialize<'de> for Secret {
    /// The usual complaint would quote the value.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer);
        text.map(Self).map_err(|_| serde::de::Error::custom("it must be text, in quotes"))
    }
}
