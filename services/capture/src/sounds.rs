//! Keeps the apology and the filler in the voice that TTS last announced.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use antiphon_audio::{HEARING_RATE, pcm};
use antiphon_bus::{Channel, Directory, Service};
use antiphon_config::Conversation;
use antiphon_language::{Language, replies::APOLOGY};
use antiphon_proto::{SpeakRequest, speak_event::Kind, tts_client::TtsClient};
use anyhow::Context;
use tokio::{
    sync::watch,
    time::{Instant, sleep, timeout},
};

use crate::attachment::{Sound, Sounds};

const LOOK_FOR_TTS: Duration = Duration::from_millis(100);
const LOOK_AT_VOICE: Duration = Duration::from_millis(500);
const LONGEST_REST: Duration = Duration::from_secs(600);
const VOICES_KEPT: usize = 8;
const PATIENCE: Duration = Duration::from_secs(30);
/// After a restart an apology is due at once, and is worth this much delay.
const FIRST_WAIT: Duration = Duration::from_millis(1500);

/// Renders them now, or else in the background as soon as a TTS replica is there.
pub async fn prepare(directory: Directory, config: &Conversation) -> watch::Receiver<Sounds> {
    let (sender, mut sounds) = watch::channel(Sounds::default());
    let tts = Tts { directory, apology: apology(config), filler: config.filler.clone() };
    tokio::spawn(follow(tts, sender));
    let _ = timeout(FIRST_WAIT, sounds.changed()).await;
    sounds
}

/// The owner's own, or else the usual one in the general language.
fn apology(config: &Conversation) -> String {
    match config.apology == Conversation::default().apology {
        true => APOLOGY.said_in(Language::of(&config.language)),
        false => config.apology.clone(),
    }
}

trait Source {
    /// What tells the voice that would speak now from any other.
    fn voice(&self) -> Option<String>;

    async fn render(&self) -> anyhow::Result<Sounds>;
}

struct Tts {
    directory: Directory,
    apology: String,
    filler: Option<String>,
}

impl Source for Tts {
    fn voice(&self) -> Option<String> {
        let can = self.directory.prefer(Service::Tts, None)?.capabilities.unwrap_or_default();
        Some(format!("{} {}", can.provider, can.models.join(" ")))
    }

    async fn render(&self) -> anyhow::Result<Sounds> {
        let replica = self.directory.prefer(Service::Tts, None).context("TTS has gone")?;
        let mut tts = TtsClient::new(self.directory.at(&replica.address)?.channel);
        let apology = Some(Arc::new(render(&mut tts, &self.apology).await?));
        let filler = match &self.filler {
            Some(text) => Some(Arc::new(render(&mut tts, text).await?)),
            None => None,
        };
        Ok(Sounds { apology, filler })
    }
}

/// A rendering may be paid for, so a voice that comes back is not asked again, and one that fails
/// is asked less and less often.
async fn follow(source: impl Source, spoken: watch::Sender<Sounds>) {
    let (mut known, mut failures) = (VecDeque::<(String, Sounds)>::new(), 0);
    while !spoken.is_closed() {
        let Some(voice) = source.voice() else {
            sleep(LOOK_FOR_TTS).await;
            continue;
        };
        if let Some((_, sounds)) = known.iter().find(|(name, _)| *name == voice) {
            spoken.send_replace(sounds.clone());
            sleep(LOOK_AT_VOICE).await;
            continue;
        }
        let sounds = timeout(PATIENCE, source.render()).await.ok().and_then(Result::ok);
        if let Some(sounds) = &sounds {
            spoken.send_replace(sounds.clone());
        }
        sleep(LOOK_AT_VOICE).await;
        // If another voice is announced by now, a fallback may have spoken for this one.
        if let Some(sounds) = sounds.filter(|_| source.voice().as_ref() == Some(&voice)) {
            known.truncate(VOICES_KEPT - 1);
            known.push_front((voice, sounds));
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

async fn render(tts: &mut TtsClient<Channel>, text: &str) -> anyhow::Result<Sound> {
    // A language with no apology of its own has the English one.
    let language = if text == Conversation::default().apology { "en" } else { "" }.into();
    let request = SpeakRequest { text: text.into(), language, ..SpeakRequest::default() };
    let mut events = tts.speak(request).await?.into_inner();
    let mut sound = Sound { text: text.into(), samples: Vec::new(), rate: HEARING_RATE };
    while let Some(event) = events.message().await? {
        if let Some(Kind::Audio(audio)) = event.kind {
            sound.samples.extend(pcm::decode(&audio.pcm));
            sound.rate = audio.sample_rate;
        }
    }
    Ok(sound)
}

#[cfg(test)]
mod tests {
    use parking_lot::Mutex;

    use super::*;

    /// The voice that is announced, and each one that was asked to speak. "away" fails.
    #[derive(Clone, Default)]
    struct Fake(Arc<Mutex<(String, Vec<String>)>>);

    impl Source for Fake {
        fn voice(&self) -> Option<String> {
            Some(self.0.lock().0.clone())
        }

        async fn render(&self) -> anyhow::Result<Sounds> {
            let text = self.voice().unwrap();
            self.0.lock().1.push(text.clone());
            anyhow::ensure!(text != "away");
            let apology = Sound { text, samples: Vec::new(), rate: HEARING_RATE };
            Ok(Sounds { apology: Some(Arc::new(apology)), filler: None })
        }
    }

    #[test]
    fn the_usual_apology_is_translated_and_the_owners_is_not() {
        let usual = Conversation::default();
        assert_eq!(apology(&usual), usual.apology);
        let german = Conversation { language: "de".into(), ..usual };
        assert!(apology(&german).starts_with("Entschuldigung"));
        assert_eq!(apology(&Conversation { apology: "Oops.".into(), ..german }), "Oops.");
    }

    #[tokio::test(start_paused = true)]
    async fn sounds_follow_the_voice_and_a_server_is_seldom_asked() {
        let fake = Fake::default();
        let (sender, sounds) = watch::channel(Sounds::default());
        tokio::spawn(follow(fake.clone(), sender));
        for (voice, heard) in [("amy", "amy"), ("joe", "joe"), ("away", "joe"), ("amy", "amy")] {
            fake.0.lock().0 = voice.into();
            sleep(Duration::from_secs(2)).await;
            assert_eq!(sounds.borrow().apology.as_ref().unwrap().text, heard);
            sleep(Duration::from_secs(600)).await;
        }
        let asked = fake.0.lock().1.clone();
        let times = |voice| asked.iter().filter(|asked| *asked == voice).count();
        assert_eq!([times("amy"), times("joe"), times("away")], [1, 1, 11]);
    }
}
