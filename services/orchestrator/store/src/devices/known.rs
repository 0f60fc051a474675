//! What a home or a backup knows of devices, and who is paired once the two have met.

use std::collections::BTreeSet;

use antiphon_proto::{DeviceFate, PairedDevice};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub const MAX_DEVICES: usize = 256;
/// Among the revoked, it stands for tokens that were revoked while no record was kept.
pub const UNRECORDED: &[u8] = b"unrecorded";

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Device {
    #[serde(skip)]
    pub hash: Vec<u8>,
    pub name: String,
    pub admin: bool,
    pub paired_ms: i64,
    /// It is known only from a time when no record was kept, and may have been revoked then.
    pub is_doubtful: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Known {
    pub paired: Vec<Device>,
    pub revoked: BTreeSet<Vec<u8>>,
}

/// What a restore does to a device. "Here" is the home, before it.
#[derive(Clone, Copy)]
enum Fate {
    Kept,
    Added,
    Demoted,
    Revoked,
    Unconfirmed,
    NameTaken,
    NoRoom,
}

impl Known {
    pub fn find(&self, hash: &[u8]) -> Option<&Device> {
        self.paired.iter().find(|device| device.hash == hash)
    }

    pub fn named(&self, name: &str) -> Option<&Device> {
        self.paired.iter().find(|device| device.name.eq_ignore_ascii_case(name))
    }

    pub fn revoke(&mut self, hash: &[u8]) {
        self.paired.retain(|device| device.hash != hash);
        self.revoked.insert(hash.into());
    }

    pub fn list(&self) -> Vec<PairedDevice> {
        let listed = |device: &Device| PairedDevice {
            name: device.name.clone(),
            token_hash: device.hash.clone().into(),
            admin: device.admin,
            paired_at: format!(
                "{:.3}",
                Timestamp::from_millisecond(device.paired_ms).unwrap_or_default()
            ),
        };
        self.paired.iter().map(listed).collect()
    }

    /// Those that either side has, less those that either side has, or may have, revoked.
    ///
    /// Nothing here can tell whether a device that only `backup` has was revoked after it was made.
    /// Such a token must not be able to make others, so it may only talk, unless `keeps_admins`.
    pub fn merged(&self, backup: &Self, keeps_admins: bool) -> (Self, Vec<DeviceFate>) {
        let mut merged = Self { paired: Vec::new(), revoked: &self.revoked | &backup.revoked };
        let mut fates = Vec::new();
        let only_theirs = backup.paired.iter().filter(|device| self.find(&device.hash).is_none());
        for device in self.paired.iter().chain(only_theirs) {
            let (ours, theirs) = (self.find(&device.hash), backup.find(&device.hash));
            let is_doubtful = ours.iter().chain(&theirs).all(|device| device.is_doubtful);
            let disowns = |side: &Self| {
                side.revoked.contains(UNRECORDED) && side.find(&device.hash).is_none()
            };
            let was_admin = theirs.is_some_and(|device| device.admin);
            let admin = ours.is_some_and(|device| device.admin) || (was_admin && keeps_admins);
            let fate = if merged.revoked.contains(&device.hash) {
                Fate::Revoked
            } else if is_doubtful && (disowns(self) || disowns(backup)) {
                Fate::Unconfirmed
            } else if merged.named(&device.name).is_some() {
                Fate::NameTaken
            } else if merged.paired.len() >= MAX_DEVICES {
                Fate::NoRoom
            } else if was_admin && !admin {
                Fate::Demoted
            } else if ours.is_some() {
                Fate::Kept
            } else {
                Fate::Added
            };
            let paired = matches!(fate, Fate::Kept | Fate::Added | Fate::Demoted);
            if paired {
                merged.paired.push(Device { admin, is_doubtful, ..device.clone() });
            }
            let (name, (fate, note)) = (device.name.clone(), fate.words());
            let (fate, note) = (fate.into(), note.into());
            fates.push(DeviceFate { name, paired, admin: paired && admin, fate, note });
        }
        (merged, fates)
    }
}

impl Fate {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Kept => ("kept", "It was paired here, and still is."),
            Self::Added => (
                "added",
                "It is paired from the backup. If you revoked it on another machine, do so here.",
            ),
            Self::Demoted => (
                "demoted",
                "It is paired from the backup, but may only talk, in case you revoked it on another \
                 machine. To make it an admin, revoke it and pair it again.",
            ),
            Self::Revoked => ("revoked", "It was revoked, and stays out."),
            Self::Unconfirmed => (
                "unconfirmed",
                "It is left out: an older Antiphon may have revoked it, and kept no record. Pair it \
                 again if you still use it.",
            ),
            Self::NameTaken => (
                "name_taken",
                "It is left out: another device has its name. Pair it again if you still use it.",
            ),
            Self::NoRoom => {
                ("no_room", "It is left out: too many are paired. Revoke one, and pair it again.")
            }
        }
    }
}
