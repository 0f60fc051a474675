//! A device's loudspeaker across replies, and the copy of its sound that the echo canceller needs.

use std::time::{Duration, Instant};

use antiphon_audio::{HEARING_RATE, RateError, Resampler, pcm};
use antiphon_config::Config;
use antiphon_proto::{
    Audio, DeviceSettings, FailedStage, ReplyProgress, Tone,
    attach_event::{Hold, Kind, Playback},
    control_reply_request::Play,
};
use antiphon_telemetry::Span;

use super::{
    playout::{Pacing, Playout},
    reference::Reference,
    sound::Sounds,
    tones,
};

const DEFAULT_RATE: u32 = 24_000;
const OBEDIENT_LEAD: Duration = Duration::from_secs(1);
/// A sound that has not proved to be an interruption by now is part of the room.
const LONGEST_HOLD: Duration = Duration::from_secs(4);
/// A reply falls silent this long after a hiss began. A shorter one is never heard to pause it.
const HISS_TO_SILENCE: Duration = Duration::from_millis(96);

pub struct Reply {
    pub playout: Playout,
    pub opened: Instant,
    obedient: bool,
    /// For how long the client goes on sounding once the reply is held.
    plays_on: Duration,
    language: String,
    tone: Tone,
    to_reference: Resampler,
    filler_at: Option<Instant>,
    delay: Duration,
    /// With an injected delay, when playout may begin.
    begins_at: Option<Instant>,
    span: Option<Span>,
}

pub struct Loudspeaker {
    reply: Option<Reply>,
    pub reference: Reference,
    hold_wanted_since: Option<Instant>,
    /// When the last of the earlier replies fell silent.
    silent_from: Option<Instant>,
    /// That of the newest reply. It also holds for an apology that no orchestrator has opened.
    pub language: String,
    last_filler: String,
}

impl Loudspeaker {
    pub fn new(language: &str, now: Instant) -> Self {
        Self {
            reply: None,
            reference: Reference::new(now),
            hold_wanted_since: None,
            silent_from: None,
            language: language.into(),
            last_filler: String::new(),
        }
    }

    pub fn open(
        &mut self,
        reply_id: String,
        settings: &DeviceSettings,
        config: &Config,
        now: Instant,
    ) -> Result<(), RateError> {
        let rate = if settings.output_rate == 0 { DEFAULT_RATE } else { settings.output_rate };
        let to_reference = Resampler::new(rate, HEARING_RATE)?;
        let obedient = settings.controls_playback;
        let lead_ms = settings.lead_ms.unwrap_or(config.capture.playout_lead_ms);
        let plain_lead = Duration::from_millis(lead_ms.into());
        let lead = if obedient { OBEDIENT_LEAD.max(plain_lead) } else { plain_lead };
        let pacing = Pacing { rate, lead: (!settings.unpaced).then_some(lead), obedient };
        self.cancel(now);
        self.silent_from = self.silent_from();
        self.hold_wanted_since = None;
        self.reply = Some(Reply {
            playout: Playout::new(reply_id, pacing, now),
            opened: now,
            obedient,
            plays_on: if obedient { Duration::ZERO } else { plain_lead },
            language: self.language.clone(),
            tone: Tone::Unspecified,
            to_reference,
            filler_at: None,
            delay: Duration::from_millis(config.faults.playout_delay_ms.into()),
            begins_at: None,
            span: None,
        });
        Ok(())
    }

    pub fn reply(&mut self, reply_id: &str) -> Option<&mut Reply> {
        self.reply.as_mut().filter(|reply| reply.playout.reply_id() == reply_id)
    }

    pub fn cancel(&mut self, now: Instant) {
        if let Some(reply) = self.reply.as_mut().filter(|reply| !reply.playout.is_finished()) {
            reply.playout.cancel(now);
            reply.span = None;
            self.reference.empty(now);
        }
    }

    /// Whether to hold the reply for a hiss that began this long ago.
    pub fn yields_to_hiss(&self, ms: u32) -> bool {
        let plays_on = self.reply.as_ref().map_or(Duration::ZERO, |reply| reply.plays_on);
        Duration::from_millis(ms.into()) + plays_on >= HISS_TO_SILENCE
    }

    /// Returns the event that tells an obedient client.
    pub fn hold(&mut self, wanted: bool, now: Instant) -> Option<Kind> {
        let wanted = wanted && self.is_replying();
        self.hold_wanted_since = wanted.then(|| self.hold_wanted_since.unwrap_or(now));
        let held = self.hold_wanted_since.is_some_and(|since| now - since < LONGEST_HOLD);
        let reply = self.reply.as_mut()?;
        (reply.playout.hold(held, now) && reply.obedient).then(|| {
            match held {
                true => self.reference.pause(now),
                false => self.reference.resume(now),
            }
            Kind::Hold(Hold { reply_id: reply.playout.reply_id().into(), held })
        })
    }

    pub fn poll(&mut self, sounds: &Sounds, now: Instant) -> Option<Kind> {
        let reply = self.reply.as_mut()?;
        let playout = &mut reply.playout;
        if reply.filler_at.take_if(|at| now >= *at).is_some()
            && playout.awaits_first_audio()
            && let Some(filler) = sounds.filler(&self.last_filler, &reply.language)
        {
            self.last_filler.clone_from(&filler.text);
            playout.lead_in(filler.at_rate(playout.rate()));
        }
        if !reply.delay.is_zero() && playout.is_live() && !playout.awaits_first_audio() {
            reply.begins_at = Some(now + std::mem::take(&mut reply.delay));
        }
        reply.begins_at.take_if(|at| now >= *at);
        if reply.begins_at.is_some() {
            return None;
        }
        let ran_dry = playout.queued(now).is_zero();
        let samples = playout.poll(now);
        reply.span.take_if(|_| playout.is_finished());
        let samples = samples?;
        if ran_dry {
            // The few samples that the resampler still holds were played before the gap.
            reply.to_reference.finish();
            self.reference.empty(now);
        }
        self.reference.queue(reply.to_reference.push(&samples), now);
        let audio = Audio { pcm: pcm::encode(&samples), sample_rate: playout.rate() };
        let (reply_id, cues) = (playout.reply_id().into(), playout.take_cues());
        Some(Kind::Playback(Playback { reply_id, audio: Some(audio), cues }))
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let reply = self.reply.as_ref()?;
        let playing = reply.begins_at.or(reply.playout.deadline(now));
        playing.into_iter().chain(reply.filler_at).min()
    }

    /// Whether it is sounding, or was within `tail`.
    pub fn sounded_within(&self, tail: Duration, now: Instant) -> bool {
        self.silent_from().is_some_and(|silent| now < silent + tail)
    }

    pub fn progress(&self, now: Instant) -> Option<ReplyProgress> {
        self.reply.as_ref().map(|reply| reply.playout.progress(now))
    }

    pub fn is_replying(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.playout.is_live())
    }

    /// Its newest reply is a round of an alarm or a timer.
    pub fn rings(&self) -> bool {
        self.reply.as_ref().is_some_and(|it| !matches!(it.tone, Tone::Unspecified | Tone::Chime))
    }

    fn silent_from(&self) -> Option<Instant> {
        self.reply.as_ref().and_then(|reply| reply.playout.silent_from()).or(self.silent_from)
    }
}

impl Reply {
    /// After what has come of its first `segments`.
    pub fn apologise(&mut self, segments: u32, stage: FailedStage, sounds: &Sounds, now: Instant) {
        let rate = self.playout.rate();
        let (text, samples) = match sounds.apology(stage, &self.language) {
            Some(spoken) => (spoken.text.clone(), spoken.at_rate(rate)),
            None => (String::new(), tones::falling(rate)),
        };
        self.playout.apologise(segments, text, samples, now);
    }

    pub fn play(&mut self, voice_end: Instant, play: &Play, config: &Config, now: Instant) {
        if self.playout.is_live() || self.playout.is_finished() {
            return;
        }
        self.playout.release(voice_end, now);
        let lead_in = config.capture.lead_in_ms * self.playout.rate() / 1000;
        // Loudspeakers that sleep wake on a signal, not on digital silence.
        let faint_hum = (0..lead_in).map(|n| if n / 60 % 2 == 0 { 0.0005 } else { -0.0005 });
        self.playout.lead_in(faint_hum.collect());
        self.tone = play.tone();
        self.playout.lead_in(tones::samples(self.tone, self.playout.rate()));
        let wait = Duration::from_millis(config.conversation.filler_after_ms.into());
        let fills = config.conversation.has_filler() && self.tone == Tone::Unspecified;
        self.filler_at = fills.then(|| voice_end + wait);
        self.span = Some(Span::start("capture.playout", &play.traceparent));
    }
}
