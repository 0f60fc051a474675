//! One request's way through the providers: who speaks it, what it costs, and signs of life.

use std::{sync::Arc, time::Duration};

use antiphon_audio::HEARING_RATE;
use antiphon_bus::Service;
use antiphon_config::{Price, ProviderEntry};
use antiphon_proto::SpeakRequest;
use antiphon_providers::{FallbackChain, PooledProvider, Tab, cost};
use antiphon_speakable::Reading;
use futures::{FutureExt, StreamExt, TryStreamExt, stream};
use tokio::sync::watch;
use tonic::{Code, Status};

use super::{captions::Captions, tuning::Tuner};
use crate::provider::{Piece, Pieces, SynthesisRequest, Voice, VoicePool, voice_key};

/// Callers take a longer silence for a stall.
const SIGN_OF_LIFE: Duration = Duration::from_secs(1);
/// In a row. After these the service's own limit on a stall ends the call.
const MOST_SIGNS: u32 = 120;
/// A listener's own voice stays loaded for this long after it has spoken.
const CHOSEN_VOICE_KEPT: Duration = Duration::from_secs(3600);

pub struct Work {
    pieces: Pieces,
    attempt: watch::Receiver<Attempt>,
    signs: u32,
}

/// What is known of the provider that is being tried.
struct Attempt {
    is_free: bool,
    steady: bool,
    /// Of this provider, and those that were tried before it.
    tab: Tab,
    /// Of a voice that was asked for by name. No other voice stands in for a mistaken one.
    refusal: Option<Status>,
}

impl Work {
    pub fn start(pool: Arc<VoicePool>, request: SpeakRequest) -> Self {
        let none = Attempt { is_free: true, steady: false, tab: Tab::default(), refusal: None };
        let (sender, attempt) = watch::channel(none);
        let pieces = stream::once(speak(pool, request, sender)).try_flatten().boxed();
        Self { pieces, attempt, signs: 0 }
    }

    /// None when the caller should hear that the work goes on, or that it now has a cost.
    pub async fn next(&mut self) -> Result<Option<Piece>, Status> {
        loop {
            tokio::select! {
                biased;
                piece = self.pieces.next() => {
                    self.signs = 0;
                    let stopping = || Status::unavailable("speech is stopping; try again");
                    return piece.ok_or_else(stopping)?.map(Some);
                }
                Ok(()) = self.attempt.changed() => {
                    if !self.attempt.borrow().is_free {
                        return Ok(None);
                    }
                }
                () = tokio::time::sleep(SIGN_OF_LIFE) => {
                    if !self.attempt.borrow().steady && self.signs < MOST_SIGNS {
                        self.signs += 1;
                        return Ok(None);
                    }
                }
            }
        }
    }

    pub fn cost(&self) -> Option<u64> {
        self.attempt.borrow().tab.total()
    }
}

fn cost_of(price: &Price, characters: usize, spoken: Duration) -> Option<u64> {
    let parts = [cost::characters(price, characters), cost::audio(price, spoken)];
    parts.into_iter().flatten().reduce(u64::saturating_add)
}

async fn speak(
    pool: Arc<VoicePool>,
    request: SpeakRequest,
    attempt: watch::Sender<Attempt>,
) -> Result<Pieces, Status> {
    let or =
        |asked: String, usual: &str| if asked.trim().is_empty() { usual.into() } else { asked };
    let chain = pool.chain().await;
    // A local voice that is asked for by name is asked for in its own language.
    let has_own = !request.voice.trim().is_empty() && chain.config.tts.chosen().remote().is_none();
    let language =
        or(request.language, if has_own { "" } else { &chain.config.conversation.language });
    let chain = chain.for_language(&language);
    let config = &chain.config;
    // A device whose voice belongs to another provider still speaks.
    let of_a_device =
        config.devices.values().any(|profile| profile.voice.as_ref() == Some(&request.voice));
    let tuning = request.tuning.unwrap_or_default();
    let chosen = chosen_voice(&pool, &chain, &tuning.voice).await;
    let is_chosen = chosen.is_some();
    let named = match chosen {
        Some(chosen) => Ok(chosen),
        None => named_voice(&pool, &chain, &request.voice).await,
    };
    let named = named.or_else(|why| if of_a_device { Ok(None) } else { Err(why) })?;
    let can =
        named.clone().unwrap_or_else(|| chain.head()).provider().map(|voice| voice.capabilities());
    let voices_own = can.unwrap_or_default().languages.into_iter().next().unwrap_or_default();
    let reading = Reading::new(&request.text, &or(language.clone(), &voices_own));
    if reading.text().is_empty() {
        let nothing = Piece { sample_rate: HEARING_RATE, last: true, ..Piece::default() };
        return Ok(stream::iter([Ok(nothing)]).boxed());
    }
    let speed = if request.speed == 0.0 { config.speech.rate } else { request.speed };
    let mut tuner = Tuner::new(&tuning);
    let synthesis = SynthesisRequest {
        text: reading.text().into(),
        speed: tuner.spoken_speed(speed),
        style: or(request.style, &config.speech.style).trim().into(),
        language,
        urgent: request.urgent,
        has_spare: false,
        is_named: false,
    };
    let begin = |pooled: Arc<PooledProvider<dyn Voice>>| {
        let named = named.clone().filter(|_| Arc::ptr_eq(&pooled, chain.first_choice()));
        let is_named = named.is_some();
        let synthesis =
            SynthesisRequest { has_spare: chain.has_spare(&pooled), is_named, ..synthesis.clone() };
        let must_be_it = is_named && !is_chosen;
        std::future::ready(begin(named.unwrap_or(pooled), synthesis, must_be_it, attempt.clone()))
    };
    let pieces = chain.first_to_answer(begin, |piece| piece.last).await?;
    let mut captions = Captions::new(request.text, tuner.heard_speed(speed));
    let finished = move |piece: Result<Piece, Status>| {
        Ok(captions.add_to(timed_in_source(tuner.tune(piece?)?, &reading)))
    };
    Ok(pieces.map(finished).boxed())
}

fn begin(
    pooled: Arc<PooledProvider<dyn Voice>>,
    synthesis: SynthesisRequest,
    must_be_it: bool,
    attempt: watch::Sender<Attempt>,
) -> Result<Pieces, Status> {
    if let Some(refusal) = &attempt.borrow().refusal {
        return Err(refusal.clone());
    }
    let voice = pooled.provider()?;
    let (characters, mut spoken) = (synthesis.text.chars().count(), Duration::ZERO);
    let bill = attempt.borrow().tab.open(Service::Tts);
    bill.set(cost_of(&pooled.price, characters, spoken));
    attempt.send_modify(|now| (now.is_free, now.steady) = (pooled.price.free, voice.is_steady()));
    // This holds `pooled`, so a voice on trial stays loaded for as long as it speaks.
    let pieces = voice.speak(synthesis).inspect(move |piece| match piece {
        Ok(piece) => {
            spoken += Duration::from_secs(piece.samples.len() as u64) / piece.sample_rate.max(1);
            bill.set(cost_of(&pooled.price, characters, spoken));
        }
        Err(status) => {
            // A server that stalls has taken the text, and one that refuses has not.
            if spoken.is_zero() && status.code() != Code::DeadlineExceeded {
                bill.set(Some(0));
            }
            if must_be_it && status.code() == Code::InvalidArgument {
                attempt.send_modify(|now| now.refusal = Some(status.clone()));
            }
        }
    });
    Ok(pieces.boxed())
}

/// As [`named_voice`], for a tuning's. None if it has none, or one that the provider now lacks.
async fn chosen_voice(
    pool: &VoicePool,
    chain: &FallbackChain<dyn Voice>,
    voice: &str,
) -> Option<Option<Arc<PooledProvider<dyn Voice>>>> {
    let voice = Some(voice).filter(|voice| !voice.trim().is_empty())?;
    let chosen = named_voice(pool, chain, voice).await.ok()?;
    let kept = chosen.clone();
    tokio::spawn(tokio::time::sleep(CHOSEN_VOICE_KEPT).map(|()| drop(kept)));
    Some(chosen)
}

/// The first choice of provider with another of its voices, if one is asked for.
async fn named_voice(
    pool: &VoicePool,
    chain: &FallbackChain<dyn Voice>,
    voice: &str,
) -> Result<Option<Arc<PooledProvider<dyn Voice>>>, Status> {
    let (voice, first) = (voice.trim(), chain.first_choice().provider());
    let is_own = |own: &Arc<dyn Voice>| {
        own.capabilities().models.first().is_some_and(|model| model == voice)
    };
    if voice.is_empty() || first.is_ok_and(is_own) {
        return Ok(None);
    }
    let key = voice_key(&chain.config);
    let config = chain.config.changed([(&*key, voice)]);
    let config = config.map_err(|error| Status::invalid_argument(error.to_string()))?;
    let pooled = pool.on_trial(config.clone()).await;
    let provider = pooled.provider().map_err(|why| Status::invalid_argument(why.message()))?;
    provider.validate(&config, &[key]).await?;
    Ok(Some(pooled))
}

/// A written word that is said as several is over when the last of them is.
fn timed_in_source(mut piece: Piece, reading: &Reading) -> Piece {
    piece.words.retain_mut(|word| {
        let (text, end) = (reading.text(), word.text_end as usize);
        let rest = text[end..].trim_start();
        let next_end = text.len() - rest.trim_start_matches(|c: char| !c.is_whitespace()).len();
        word.text_end = reading.source_end(end) as u32;
        rest.is_empty() || reading.source_end(next_end) > word.text_end as usize
    });
    piece
}
