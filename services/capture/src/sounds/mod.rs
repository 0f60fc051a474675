//! Keeps the apologies and the fillers in the voice that TTS last announced.

mod phrases;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use antiphon_audio::{HEARING_RATE, pcm};
use antiphon_bus::{Directory, Service};
use antiphon_config::{Config, Conversation};
use antiphon_proto::{SpeakRequest, speak_event::Kind, tts_client::TtsClient};
use anyhow::Context;
use parking_lot::Mutex;
use tokio::{
    sync::watch,
    time::{Instant, sleep, timeout},
};

use self::phrases::Phrase;
use crate::attachment::{Clip, Sound, Sounds};

const LOOK_FOR_TTS: Duration = Duration::from_millis(100);
const LOOK_AT_VOICE: Duration = Duration::from_millis(500);
const LONGEST_REST: Duration = Duration::from_secs(600);
const VOICES_KEPT: usize = 8;
const MOST_LANGUAGES: usize = 8;
const PATIENCE: Duration = Duration::from_secs(30);
/// After a restart an apology is due at once, and the first is worth this much delay.
const FIRST_WAIT: Duration = Duration::from_millis(1500);

/// Those that devices are spoken to in, the general one first.
#[derive(Clone, Default)]
pub struct Languages(Arc<Mutex<Vec<String>>>);

impl Languages {
    pub fn of(config: &Config) -> Self {
        let languages = Self::default();
        languages.add(&config.conversation.language);
        config.languages().iter().for_each(|code| languages.add(code));
        languages
    }

    pub fn add(&self, code: &str) {
        let mut known = self.0.lock();
        if known.len() < MOST_LANGUAGES && !known.iter().any(|known| known == code) {
            known.push(code.into());
        }
    }
}

/// Renders the first now, if a TTS replica is there, and the rest in the background.
pub async fn prepare(
    directory: Directory,
    config: &Conversation,
    languages: Languages,
) -> watch::Receiver<Sounds> {
    let (sender, mut sounds) = watch::channel(Sounds::default());
    tokio::spawn(follow(directory, config.clone(), languages, sender));
    let _ = timeout(FIRST_WAIT, sounds.changed()).await;
    sounds
}

trait Source {
    /// What tells the voice that would speak now from any other.
    fn voice(&self) -> Option<String>;

    async fn render(&self, phrase: &Phrase) -> anyhow::Result<Sound>;
}

impl Source for Directory {
    fn voice(&self) -> Option<String> {
        let can = self.prefer(Service::Tts, None)?.capabilities.unwrap_or_default();
        Some(format!("{} {}", can.provider, can.models.join(" ")))
    }

    async fn render(&self, phrase: &Phrase) -> anyhow::Result<Sound> {
        let replica = self.prefer(Service::Tts, None).context("TTS has gone")?;
        let mut tts = TtsClient::new(self.at(&replica.address)?.channel);
        let (text, language) = (phrase.text.clone(), phrase.spoken_in().into());
        let request = SpeakRequest { text: text.clone(), language, ..SpeakRequest::default() };
        let mut events = tts.speak(request).await?.into_inner();
        let mut sound = Sound { text, samples: Vec::new(), rate: HEARING_RATE };
        while let Some(event) = events.message().await? {
            if let Some(Kind::Audio(audio)) = event.kind {
                sound.samples.extend(pcm::decode(&audio.pcm));
                sound.rate = audio.sample_rate;
            }
        }
        Ok(sound)
    }
}

/// A rendering may be paid for, so a voice that comes back is not asked again, and one that fails
/// is asked less and less often.
async fn follow(
    source: impl Source,
    config: Conversation,
    languages: Languages,
    spoken: watch::Sender<Sounds>,
) {
    let (mut known, mut failures) = (VecDeque::<(String, Vec<Clip>)>::new(), 0);
    while !spoken.is_closed() {
        let Some(voice) = source.voice() else {
            sleep(LOOK_FOR_TTS).await;
            continue;
        };
        let kept = known.iter().find(|(name, _)| *name == voice);
        let mut clips = kept.map(|(_, clips)| clips.clone()).unwrap_or_default();
        let wanted = phrases::wanted(&config, &languages.0.lock());
        extend(&mut clips, &wanted, &source, &spoken).await;
        sleep(LOOK_AT_VOICE).await;
        // If another voice is announced by now, a fallback may have spoken for this one.
        let is_its_own = source.voice().as_ref() == Some(&voice);
        let is_complete = clips.len() == wanted.len();
        if is_its_own && !clips.is_empty() {
            known.retain(|(name, _)| *name != voice);
            known.truncate(VOICES_KEPT - 1);
            known.push_front((voice.clone(), clips));
        }
        if is_its_own && is_complete {
            failures = 0;
            continue;
        }
        let until = Instant::now() + (LOOK_AT_VOICE * (1 << failures.min(16))).min(LONGEST_REST);
        failures += 1;
        while Instant::now() < until && source.voice().as_ref() == Some(&voice) {
            sleep(LOOK_AT_VOICE).await;
        }
    }
}

/// Renders what `clips` lacks, up to the first failure. `wanted` only ever grows at its end.
async fn extend(
    clips: &mut Vec<Clip>,
    wanted: &[Phrase],
    source: &impl Source,
    spoken: &watch::Sender<Sounds>,
) {
    loop {
        // Until a new voice has said anything, the old one's sounds stay.
        if !clips.is_empty() {
            spoken.send_replace(Sounds(clips[..].into()));
        }
        let Some(phrase) = wanted.get(clips.len()) else { return };
        let Ok(Ok(sound)) = timeout(PATIENCE, source.render(phrase)).await else { return };
        let (purpose, language) = (phrase.purpose, phrase.language.clone());
        clips.push(Clip { purpose, language, sound: Arc::new(sound) });
    }
}
