//! Speech made in advance, so that a failure is heard even when TTS is what failed.

use std::{
    collections::VecDeque,
    f32::consts::{PI, TAU},
    sync::Arc,
    time::Duration,
};

use antiphon_audio::{HEARING_RATE, pcm, resample};
use antiphon_bus::{Channel, Directory, Service};
use antiphon_config::Conversation;
use antiphon_proto::{SpeakRequest, speak_event::Kind, tts_client::TtsClient};
use anyhow::Context;
use tokio::{
    sync::watch,
    time::{Instant, sleep, timeout},
};

const LOOK_FOR_TTS: Duration = Duration::from_millis(100);
const LOOK_AT_VOICE: Duration = Duration::from_millis(500);
const LONGEST_REST: Duration = Duration::from_secs(600);
const VOICES_KEPT: usize = 8;
const PATIENCE: Duration = Duration::from_secs(30);
/// After a restart an apology is due at once, and is worth this much delay.
const FIRST_WAIT: Duration = Duration::from_millis(1500);

pub struct Sound {
    pub text: String,
    samples: Vec<f32>,
    rate: u32,
}

impl Sound {
    pub fn at_rate(&self, rate: u32) -> Vec<f32> {
        resample(&self.samples, self.rate, rate).unwrap_or_default()
    }
}

/// The apology and the filler, in the voice that TTS last announced.
pub struct Sounds {
    spoken: watch::Receiver<Spoken>,
    tones: Arc<Sound>,
}

#[derive(Clone, Default)]
struct Spoken {
    apology: Option<Arc<Sound>>,
    filler: Option<Arc<Sound>>,
}

impl Sounds {
    /// Renders them now, or else in the background as soon as a TTS replica is there.
    pub async fn prepare(directory: Directory, config: &Conversation) -> Self {
        let (sender, mut spoken) = watch::channel(Spoken::default());
        let (apology, filler) = (config.apology.clone(), config.filler.clone());
        tokio::spawn(follow(Speaker { directory, apology, filler }, sender));
        let _ = timeout(FIRST_WAIT, spoken.changed()).await;
        Self { spoken, tones: Arc::new(falling_tones()) }
    }

    pub fn apology(&self) -> Arc<Sound> {
        let apology = self.spoken.borrow().apology.clone();
        apology.filter(|sound| !sound.samples.is_empty()).unwrap_or_else(|| self.tones.clone())
    }

    pub fn filler(&self) -> Option<Arc<Sound>> {
        self.spoken.borrow().filler.clone()
    }
}

trait Source {
    /// What tells the voice that would speak now from any other.
    fn voice(&self) -> Option<String>;

    async fn render(&self) -> anyhow::Result<Spoken>;
}

struct Speaker {
    directory: Directory,
    apology: String,
    filler: Option<String>,
}

impl Source for Speaker {
    fn voice(&self) -> Option<String> {
        let can = self.directory.prefer(Service::Tts, None)?.capabilities.unwrap_or_default();
        Some(format!("{} {}", can.provider, can.models.join(" ")))
    }

    async fn render(&self) -> anyhow::Result<Spoken> {
        let replica = self.directory.prefer(Service::Tts, None).context("TTS has gone")?;
        let mut tts = TtsClient::new(self.directory.at(&replica.address)?.channel);
        let apology = Some(Arc::new(render(&mut tts, &self.apology).await?));
        let filler = match &self.filler {
            Some(text) => Some(Arc::new(render(&mut tts, text).await?)),
            None => None,
        };
        Ok(Spoken { apology, filler })
    }
}

/// A rendering may be paid for, so a voice that comes back is not asked again, and one that fails
/// is asked less and less often.
async fn follow(source: impl Source, spoken: watch::Sender<Spoken>) {
    let (mut known, mut failures) = (VecDeque::<(String, Spoken)>::new(), 0);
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
    let request = SpeakRequest { text: text.into(), ..SpeakRequest::default() };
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

/// The apology when no voice has ever been available.
fn falling_tones() -> Sound {
    let length = HEARING_RATE / 4;
    let tone = |hertz: f32| {
        (0..length).map(move |n| {
            let swell = (PI * n as f32 / length as f32).sin();
            0.3 * swell * (TAU * hertz * n as f32 / HEARING_RATE as f32).sin()
        })
    };
    let samples = tone(587.0).chain(tone(440.0)).collect();
    Sound { text: String::new(), samples, rate: HEARING_RATE }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    /// The voice that is announced, and each one that was asked to speak. "away" fails.
    #[derive(Clone, Default)]
    struct Fake(Arc<Mutex<(String, Vec<String>)>>);

    impl Source for Fake {
        fn voice(&self) -> Option<String> {
            Some(self.0.lock().unwrap().0.clone())
        }

        async fn render(&self) -> anyhow::Result<Spoken> {
            let text = self.voice().unwrap();
            self.0.lock().unwrap().1.push(text.clone());
            anyhow::ensure!(text != "away");
            Ok(Spoken { apology: Some(Arc::new(Sound { text, ..falling_tones() })), filler: None })
        }
    }

    #[tokio::test(start_paused = true)]
    async fn sounds_follow_the_voice_and_a_server_is_seldom_asked() {
        let (fake, (sender, spoken)) = (Fake::default(), watch::channel(Spoken::default()));
        let sounds = Sounds { spoken, tones: Arc::new(falling_tones()) };
        tokio::spawn(follow(fake.clone(), sender));
        for (voice, heard) in [("amy", "amy"), ("joe", "joe"), ("away", "joe"), ("amy", "amy")] {
            fake.0.lock().unwrap().0 = voice.into();
            sleep(Duration::from_secs(2)).await;
            assert_eq!(sounds.apology().text, heard);
            sleep(Duration::from_secs(600)).await;
        }
        let asked = fake.0.lock().unwrap().1.clone();
        let times = |voice| asked.iter().filter(|it| *it == voice).count();
        assert_eq!([times("amy"), times("joe"), times("away")], [1, 1, 11]);
    }
}
