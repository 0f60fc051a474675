//! The sound of every device. A named device's is stored; any other's lasts with its conversation,
//! until a restart.

use std::{collections::HashMap, sync::Arc};

use antiphon_bus::Directory;
use antiphon_config::profile_name;
use antiphon_language::{Language, Line, grammar::Utterance};
use antiphon_proto::SpeakRequest;
use antiphon_store::{DeviceSound, Store};
use antiphon_tools::{Caller, Outcome};
use parking_lot::Mutex;
use serde_json::json;
use tokio::time::Instant;

use super::{
    loudness::{Change, Order},
    sound::{Sound, VOLUMES, Voice},
    studio::Studio,
};
use crate::{safety, support::wording::could_not};

const MAX_DEVICES: usize = 20_000;

pub struct Voices {
    pub(super) store: Arc<Store>,
    pub(super) studio: Box<dyn Studio>,
    sounds: Mutex<HashMap<Owner, Sound>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Owner {
    Device(String),
    Conversation(String),
}

impl Owner {
    fn of(caller: &Caller) -> Self {
        match profile_name(&caller.device_name) {
            name if name.is_empty() => Self::Conversation(caller.conversation_id.clone()),
            name => Self::Device(name),
        }
    }
}

impl Voices {
    pub async fn open(store: Arc<Store>, directory: Directory) -> anyhow::Result<Arc<Self>> {
        Self::with_studio(store, Box::new(directory)).await
    }

    pub(super) async fn with_studio(
        store: Arc<Store>,
        studio: Box<dyn Studio>,
    ) -> anyhow::Result<Arc<Self>> {
        let voices = Self { store, studio, sounds: Mutex::default() };
        voices.refresh().await?;
        Ok(Arc::new(voices))
    }

    /// Reads them again, as after a restore.
    pub async fn refresh(&self) -> anyhow::Result<()> {
        let sounds = self.store.device_sounds().await?.into_iter().map(|stored| {
            let volume = stored.volume.clamp(*VOLUMES.start(), *VOLUMES.end());
            let voice = serde_json::from_str(&stored.voice).unwrap_or_default();
            (Owner::Device(stored.device), Sound { volume, voice, mute: None })
        });
        *self.sounds.lock() = sounds.collect();
        Ok(())
    }

    /// Makes a request for speech sound as its listener has asked.
    pub fn tune(&self, request: &mut SpeakRequest, listener: &Caller, is_an_announcement: bool) {
        if let Some(sound) = self.sounds.lock().get(&Owner::of(listener)) {
            sound.apply(request, is_an_announcement, Instant::now());
        }
    }

    /// For each turn. A mute ends at any sign that an answer is wanted aloud, whoever then answers.
    pub fn hear(&self, caller: &Caller, text: &str) {
        if self.sound(caller).mute.is_none() {
            return;
        }
        let wants_sound = |language: Language| {
            let said = Utterance::new(text, language);
            Order::of(&said).is_some_and(|order| order.change != Change::Mute)
                || said.says("voice.calling")
                || safety::warning(text, language).is_some()
        };
        let ends = wants_sound(caller.language)
            || wants_sound(Language::ENGLISH)
            || safety::has_a_subject(text);
        if let Some(sound) = self.sounds.lock().get_mut(&Owner::of(caller)) {
            sound.mute.take_if(|mute| {
                mute.has_begun = true;
                ends || Instant::now() >= mute.until
            });
        }
    }

    pub(super) fn sound(&self, caller: &Caller) -> Sound {
        self.sounds.lock().get(&Owner::of(caller)).cloned().unwrap_or_default()
    }

    /// The error is what to tell the user.
    pub(super) async fn set(&self, caller: &Caller, sound: Sound) -> Result<(), Box<Outcome>> {
        let (owner, before) = (Owner::of(caller), self.sound(caller));
        if !self.has_room_for(&owner) {
            let full = Line::new("voice.too_many_devices", json!({"most": MAX_DEVICES}));
            return Err(Box::new(full.into()));
        }
        if let Owner::Device(device) = owner.clone()
            && (before.volume, &before.voice) != (sound.volume, &sound.voice)
        {
            let voice = json!(sound.voice).to_string();
            let stored = DeviceSound { device, volume: sound.volume, voice };
            self.store.put_device_sound(stored).await.map_err(could_not)?;
        }
        self.sounds.lock().insert(owner, sound);
        self.release(&before.voice).await;
        Ok(())
    }

    /// Frees a designed speaker's place on its server, unless it is still in use or kept.
    pub(super) async fn release(&self, voice: &Voice) {
        let Some(id) = voice.designed() else { return };
        let is_used = self.sounds.lock().values().any(|it| it.voice.designed() == Some(id));
        if is_used || self.store.keeps_speaker(id.into()).await.unwrap_or(true) {
            return;
        }
        if let Err(error) = self.studio.delete(id).await {
            tracing::warn!("the voice {id} stays until `antiphon voices delete`: {error:#}");
        }
    }

    fn has_room_for(&self, owner: &Owner) -> bool {
        let mut sounds = self.sounds.lock();
        if sounds.len() >= MAX_DEVICES && !sounds.contains_key(owner) {
            sounds.retain(|owner, _| matches!(owner, Owner::Device(_)));
        }
        sounds.len() < MAX_DEVICES || sounds.contains_key(owner)
    }
}

/// A change that a device which gets no sound cannot notice is not passed off as one.
pub(super) fn told(sentence: String, caller: &Caller) -> Outcome {
    match caller.is_text_only {
        true => Outcome::said(format!("{sentence} {}", caller.language.line("voice.only_text"))),
        false => Outcome::said(sentence),
    }
}
