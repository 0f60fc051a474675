//! How Antiphon sounds on each device, and the voices that were kept by speaking.

use rusqlite::{OptionalExtension, params};

use crate::store::Store;

#[derive(Clone, Debug, PartialEq)]
pub struct DeviceSound {
    pub device: String,
    pub volume: u8,
    /// JSON.
    pub voice: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptVoice {
    pub name: String,
    /// JSON.
    pub voice: String,
}

impl Store {
    pub async fn device_sounds(&self) -> anyhow::Result<Vec<DeviceSound>> {
        self.browse(|db| {
            let mut all = db.prepare("SELECT device, volume, voice FROM device_sounds")?;
            let sounds = all.query_map([], |row| {
                Ok(DeviceSound { device: row.get(0)?, volume: row.get(1)?, voice: row.get(2)? })
            })?;
            Ok(sounds.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn put_device_sound(&self, sound: DeviceSound) -> anyhow::Result<()> {
        self.run(move |db| {
            let put = "INSERT OR REPLACE INTO device_sounds VALUES (?, ?, ?)";
            Ok(db.execute(put, params![sound.device, sound.volume, sound.voice]).map(drop)?)
        })
        .await
    }

    pub async fn kept_voice(&self, key: String) -> anyhow::Result<Option<KeptVoice>> {
        self.run(move |db| {
            let find = "SELECT name, voice FROM kept_voices WHERE key = ?";
            let kept = db.query_row(find, [key], |row| {
                Ok(KeptVoice { name: row.get(0)?, voice: row.get(1)? })
            });
            Ok(kept.optional()?)
        })
        .await
    }

    /// The names of the newest, and how many there are in all.
    pub async fn kept_voices(&self, most: u32) -> anyhow::Result<(Vec<String>, u32)> {
        self.run(move |db| {
            let mut newest =
                db.prepare("SELECT name FROM kept_voices ORDER BY rowid DESC LIMIT ?")?;
            let names = newest.query_map([most], |row| row.get(0))?.collect::<Result<_, _>>()?;
            Ok((names, db.query_row("SELECT count(*) FROM kept_voices", [], |row| row.get(0))?))
        })
        .await
    }

    /// It replaces one with the same key.
    pub async fn keep_voice(&self, key: String, kept: KeptVoice) -> anyhow::Result<()> {
        self.confirm(move |db| {
            let keep = "INSERT OR REPLACE INTO kept_voices VALUES (?, ?, ?)";
            Ok(db.execute(keep, [key, kept.name, kept.voice]).map(drop)?)
        })
        .await
    }

    pub async fn remove_kept_voice(&self, key: String) -> anyhow::Result<()> {
        self.confirm_removal(move |db| {
            Ok(db.execute("DELETE FROM kept_voices WHERE key = ?", [key]).map(drop)?)
        })
        .await
    }

    /// Whether a kept voice is built on the provider's voice with this id.
    pub async fn keeps_speaker(&self, id: String) -> anyhow::Result<bool> {
        self.browse(move |db| {
            let any = "SELECT EXISTS (SELECT 1 FROM kept_voices WHERE voice ->> 'speaker' = ?)";
            Ok(db.query_row(any, [id], |row| row.get(0))?)
        })
        .await
    }
}
