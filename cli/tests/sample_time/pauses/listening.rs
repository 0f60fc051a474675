//! What the real capture and recogniser make of each pause in a sound.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_asr::Progress;
use antiphon_audio::{HEARING_RATE, pcm};
use antiphon_capture::attachment::{Addresses, Attachment, Output, Sounds};
use antiphon_config::Config;
use antiphon_proto::{
    Audio, Mark, Transcript, Utterance, UtteranceAudio,
    attach_request::{Kind, Open},
    utterance::Quiet,
};
use serde::{Deserialize, Serialize};

use crate::simulation::{RECOGNIZER, block_on, for_capture};

const PIECE_MS: u32 = 20;
const JUDGING_MS: u32 = 60;
const RECOGNITION_MS: u32 = 80;
/// The recogniser's work is done only this near to a pause, since the rest changes nothing.
const NEAR_MS: u32 = 260;

/// Moments are in milliseconds from the sound's start.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pause {
    pub voice_began: u32,
    pub voice_ended: u32,
    /// Each moment at which capture told how much quiet it had heard, and that much.
    pub quiet: Vec<(u32, u32)>,
    pub voiced_ms: u32,
    /// Smart Turn's score, and when it came.
    pub judged: Option<(u32, f32)>,
    /// None if speech overtook the transcript.
    pub transcribed: Option<u32>,
    pub text: String,
    #[serde(skip)]
    mark: (String, u64),
}

/// The pauses that are noticed after the moment `from`.
pub fn pauses_in(samples: &[f32], from: u32) -> Vec<Pause> {
    let (mut pauses, pieces) = capture(samples, from);
    let mut ids = Vec::from_iter(pauses.iter().map(|pause| pause.mark.0.clone()));
    ids.dedup();
    for id in ids {
        let pieces = pieces.iter().filter(|(_, piece)| piece.utterance_id == id);
        let mut own = Vec::from_iter(pauses.iter_mut().filter(|pause| pause.mark.0 == id));
        recognise(pieces, &mut own);
    }
    pauses
}

fn capture(samples: &[f32], from: u32) -> (Vec<Pause>, Vec<(u32, UtteranceAudio)>) {
    let config = Arc::new(Config::default());
    #[expect(clippy::disallowed_methods, reason = "an `Instant` is made in no other way")]
    let (models, start) = (for_capture(&config), Instant::now());
    let mut attachment =
        Attachment::new(config, &models, Open::default(), Addresses::default(), start).unwrap();
    let (mut pauses, mut pieces) = (Vec::<Pause>::new(), Vec::new());
    let chunks = samples.chunks((HEARING_RATE * PIECE_MS / 1000) as usize);
    for (ms, chunk) in (1..).map(|count| count * PIECE_MS).zip(chunks) {
        let now = start + Duration::from_millis(ms.into());
        let audio = Audio { pcm: pcm::encode(chunk), sample_rate: HEARING_RATE };
        attachment.request(Kind::Audio(audio), now).unwrap();
        let mut outputs = attachment.advance(&Sounds::default(), usize::MAX, now);
        // A pause may be judged in the very frame that begins it.
        outputs.sort_by_key(|output| matches!(output, Output::Judge { .. }));
        for output in outputs {
            match output {
                Output::Audio { piece, .. } => pieces.push((ms, piece)),
                Output::State(state) if ms >= from => {
                    state.utterances.iter().for_each(|it| note(it, ms, &mut pauses));
                }
                Output::Judge { samples, .. } if !pauses.is_empty() => {
                    let score = models.turn.as_ref().unwrap().finished_probability(&samples);
                    pauses.last_mut().unwrap().judged = Some((ms + JUDGING_MS, score.unwrap()));
                }
                _ => {}
            }
        }
    }
    (pauses, pieces)
}

fn note(utterance: &Utterance, now: u32, pauses: &mut Vec<Pause>) {
    let Some(Quiet { heard_ms, elapsed_ms, .. }) = utterance.quiet else { return };
    let mark = (utterance.id().to_owned(), utterance.position);
    if pauses.last().is_none_or(|pause| pause.mark != mark) {
        pauses.push(Pause {
            voice_began: utterance.start_ms as u32,
            voice_ended: now.saturating_sub(elapsed_ms as u32),
            voiced_ms: utterance.voiced_ms,
            mark,
            ..Pause::default()
        });
    }
    pauses.last_mut().unwrap().quiet.push((now, heard_ms));
}

fn recognise<'a>(
    pieces: impl Iterator<Item = &'a (u32, UtteranceAudio)>,
    pauses: &mut [&mut Pause],
) {
    let mut utterance = RECOGNIZER.begin("en").unwrap();
    let (mut pieces, mut work_ends, mut heard) = (pieces.peekable(), None, Vec::new());
    let is_near = |now: u32| {
        let mut judged = pauses.iter().filter(|pause| pause.judged.is_some());
        judged.any(|pause| now.abs_diff(pause.quiet[0].0) <= NEAR_MS)
    };
    loop {
        let work_end = work_ends.filter(|&at| is_near(at));
        let (now, progress): (u32, Progress) =
            match (pieces.next_if(|(at, _)| work_end.is_none_or(|end| *at < end)), work_end) {
                (Some((at, piece)), _) => (*at, utterance.hear(piece).unwrap()),
                (None, Some(at)) => {
                    work_ends = None;
                    (at, block_on(utterance.finish_work()).unwrap())
                }
                (None, None) => break,
            };
        if progress.began_work {
            work_ends = Some(now + RECOGNITION_MS);
        }
        heard.extend(progress.transcripts.into_iter().map(|transcript| (now, transcript)));
    }
    for pause in pauses {
        let is_its =
            |it: &Transcript| it.position == pause.mark.1 && it.mark() != Mark::Unspecified;
        let Some((at, transcript)) = heard.iter().find(|(_, it)| is_its(it)) else { continue };
        pause.transcribed = Some(*at);
        pause.text.clone_from(&transcript.text);
    }
}
