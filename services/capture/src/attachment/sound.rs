//! Speech made in advance, so that a failure is heard even when TTS is what failed.

use std::sync::Arc;

use antiphon_audio::resample;
use antiphon_proto::FailedStage;

pub struct Sound {
    pub text: String,
    pub samples: Vec<f32>,
    pub rate: u32,
}

impl Sound {
    pub(super) fn at_rate(&self, rate: u32) -> Vec<f32> {
        resample(&self.samples, self.rate, rate).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Apology(FailedStage),
    Filler,
}

#[derive(Clone)]
pub struct Clip {
    pub purpose: Purpose,
    /// None for the owner's own words, which every device hears.
    pub language: Option<String>,
    pub sound: Arc<Sound>,
}

/// Those that a voice has spoken so far, the general language's first.
#[derive(Clone, Default)]
pub struct Sounds(pub Arc<[Clip]>);

impl Sounds {
    /// Being understood matters more than naming the stage.
    pub(crate) fn apology(&self, stage: FailedStage, language: &str) -> Option<&Sound> {
        let purposes = [stage, FailedStage::Unspecified].map(Purpose::Apology);
        let own = purposes.iter().find_map(|&purpose| self.of(purpose, Some(language)).next());
        own.or_else(|| purposes.iter().find_map(|&purpose| self.of(purpose, None).next()))
    }

    /// The one whose turn it is after `last`.
    pub(crate) fn filler(&self, last: &str, language: &str) -> Option<&Sound> {
        let pool = || self.of(Purpose::Filler, Some(language));
        pool().skip_while(|sound| sound.text != last).nth(1).or_else(|| pool().next())
    }

    fn of(&self, purpose: Purpose, language: Option<&str>) -> impl Iterator<Item = &Sound> {
        let fits = move |clip: &&Clip| {
            let languages = clip.language.as_deref().zip(language);
            clip.purpose == purpose && languages.is_none_or(|(its, wanted)| its == wanted)
        };
        let sounds = self.0.iter().filter(fits).map(|clip| &*clip.sound);
        sounds.filter(|sound| !sound.samples.is_empty())
    }
}
