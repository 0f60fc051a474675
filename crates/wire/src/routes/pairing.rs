//! `/v1/invitations`, which makes a pairing code, and `/v1/pairing`, which spends one.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct InvitationRequest {
    pub name: Option<String>,
    #[serde(default)]
    pub admin: bool,
    /// Where the device reaches the gateway.
    pub address: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Invitation {
    pub link: String,
    pub code: String,
    pub expires_in_s: u64,
    pub fingerprint: Option<String>,
    /// The link as rows of 1 for dark and 0 for light. None for a link to this machine alone.
    pub qr: Option<Vec<String>>,
    /// All of that for a terminal, with a QR code.
    pub text: String,
}

/// Whether a page may go on, as whom, and what it needs to lead its user to HTTPS.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct PairingStatus {
    pub admitted: bool,
    pub admin: bool,
    pub device: Option<String>,
    pub secure_url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub authority: Option<LocalAuthority>,
}

/// The certificate authority that `/ca.crt` serves.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct LocalAuthority {
    pub fingerprint: String,
    /// Whether it can vouch for the address that the page would use.
    pub covers: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct PairingCode {
    pub code: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Paired {
    pub name: String,
}
