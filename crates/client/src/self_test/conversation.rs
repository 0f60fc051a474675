//! The checks that a simulated caller makes on the Realtime socket.

use antiphon_wire::{
    client::ClientEvent,
    response::ResponseStatus,
    server::ServerEvent,
    settings::{Extension, Generation, MaxTokens, Update},
};
use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::report::{Finding, Report};
use crate::{
    Gateway, RATE,
    caller::{Caller, Clip, Echo, Event, Options},
    events,
    ledger::{STAGES, StageTimes},
    word_error_rate,
};

const QUESTIONS: [&str; 5] = [
    "What is the capital of France?",
    "How many legs does a spider have?",
    "What do people drink in the morning?",
    "Tell me something about the moon.",
    "Which animal is the largest in the world?",
];
pub const LONG_REPLY: &str = "The river rises in the northern hills and runs through open \
    farmland until it reaches the harbour, where fishing boats come home on the evening tide.";
const INTERRUPTION: &str = "Stop, I have another question.";
/// Synthesis and recognition each slip now and then; a broken stage gets most words wrong.
const MOST_WORD_ERRORS: f64 = 0.35;
/// Keeps the model's answers, and so the test, short.
const REPLY_TOKENS: MaxTokens = MaxTokens::Count(32);
const SETTLE_S: f64 = 0.7;
const SILENCE_S: f64 = 3.0;
const NOTICE_SPEECH_S: f64 = 10.0;
const REPLY_S: f64 = 120.0;
/// Beyond this an interruption has not worked, however busy the machine.
const SLOWEST_STOP_MS: f64 = 2000.0;
const ECHO: Echo = Echo { gain: 0.316, delay: 0.12 };

const SPEECH_STARTED: &str = "input_audio_buffer.speech_started";
const TRANSCRIBED: &str = "conversation.item.input_audio_transcription.completed";

pub async fn check(
    report: &mut Report,
    gateway: &Gateway,
    turns: usize,
    parrot: bool,
) -> Result<()> {
    report.add("speech round trip", round_trip(gateway).await)?;
    match dial(gateway, None, parrot).await {
        Ok(caller) => {
            report.add("silence", silence(&caller).await)?;
            for (number, question) in (1..=turns).zip(QUESTIONS.iter().cycle()) {
                let turn = spoken_turn(gateway, &caller, question, MOST_WORD_ERRORS).await;
                report.add(&format!("turn {number}"), turn)?;
            }
            caller.hang_up().await;
        }
        Err(error) => drop(report.add("socket", Err(error))?),
    }
    let interruption = interruption_ms(gateway).await.map(|ms| Finding {
        passed: true,
        detail: format!("the reply fell silent {ms:.0} ms after the caller's voice began"),
        figures: json!({"latency_ms": ms}),
    });
    report.add("interruption", interruption)?;
    report.add("own echo", own_echo(gateway).await).map(drop)
}

/// A caller who needs no wake word and can be interrupted, whatever the system's own settings.
async fn dial(gateway: &Gateway, echo: Option<Echo>, parrot: bool) -> Result<Caller> {
    let caller =
        Caller::dial(gateway.realtime_url(None), Options { echo, ..Options::default() }).await?;
    let antiphon = Some(Extension {
        wake_phrase: Some(String::new()),
        half_duplex: Some(false),
        parrot: parrot.then_some(true),
        ..Extension::default()
    });
    let generation = Generation { max_output_tokens: Some(REPLY_TOKENS), ..Generation::default() };
    caller.configure(Update { antiphon, generation, ..Update::default() }).await?;
    Ok(caller)
}

async fn round_trip(gateway: &Gateway) -> Result<Finding> {
    let said = "The quick brown fox jumps over the lazy dog.";
    let heard = gateway.transcribe(&gateway.speak(said).await?, RATE).await?;
    let errors = word_error_rate(said, &heard);
    let passed = errors <= MOST_WORD_ERRORS;
    let advice = if passed { "" } else { "; check that the voice and recogniser speak English" };
    Ok(Finding {
        passed,
        detail: format!("said \"{said}\", heard \"{heard}\"{advice}"),
        figures: json!({"said": said, "heard": heard, "word_error_rate": errors}),
    })
}

async fn silence(caller: &Caller) -> Result<Finding> {
    caller.until(caller.now() + SILENCE_S).await;
    if let Some(cause) = caller.ended() {
        bail!(cause);
    }
    let stirred =
        [SPEECH_STARTED, "response.created"].iter().any(|k| !caller.of_type(k).is_empty());
    ensure!(!stirred, "room tone was taken for speech; raise capture.vad_threshold");
    let detail = format!("{SILENCE_S} s of room tone made no turn");
    Ok(Finding { passed: true, detail, figures: Value::Null })
}

/// Speaks `said` into the microphone and listens to the whole answer.
pub async fn spoken_turn(
    gateway: &Gateway,
    caller: &Caller,
    said: &str,
    most_word_errors: f64,
) -> Result<Finding> {
    let clip = Clip::new(gateway.speak(said).await?);
    caller.until(caller.queued_until() + SETTLE_S).await;
    let voice = caller.say(&clip);
    caller.until(voice.end).await;
    let done =
        answer(caller, voice.start, voice.end).await.with_context(|| format!("\"{said}\""))?;
    let sound = caller.audible_spans(voice.end).first().map(|span| span.start);
    let timings = || {
        caller.select(voice.end, |event| match &event.parsed {
            ServerEvent::Ledger(timing) => Some(timing.clone()),
            _ => None,
        })
    };
    let timing = caller.wait_until(done.at + 1.0, || timings().pop()).await;
    let (ledger, trace_id) = timing.map(|timing| (timing.ledger, timing.trace_id)).unzip();

    let heard = transcripts(caller, voice.start, TRANSCRIBED);
    let reply = transcripts(caller, voice.end, "response.output_audio_transcript.done");
    let errors = word_error_rate(said, &heard);
    let waited_ms = sound.map(|at| ((at - voice.end) * 1000.0).round());
    let fault = if heard.is_empty() || errors > most_word_errors {
        Some(format!("the words were \"{said}\""))
    } else if sound.is_none() || reply.is_empty() {
        Some("the reply was not audible".into())
    } else {
        ledger_fault(ledger.clone().map(StageTimes::from), (done.at - voice.start) * 1000.0)
            .map(Into::into)
    };
    let ending = match &fault {
        Some(fault) => format!(", but {fault}; check the log of `antiphon up`"),
        None => format!(" after {:.0} ms", waited_ms.unwrap_or_default()),
    };
    Ok(Finding {
        passed: fault.is_none(),
        detail: format!("heard \"{heard}\", answered \"{reply}\"{ending}"),
        figures: json!({
            "said": said, "heard": heard, "reply": reply, "word_error_rate": errors,
            "voice_to_voice_ms": waited_ms, "ledger": ledger, "trace_id": trace_id,
        }),
    })
}

/// Waits for the `response.done` that answers speech between two moments.
async fn answer(caller: &Caller, start: f64, end: f64) -> Result<Event> {
    let lost = |otherwise: &str| caller.ended().unwrap_or_else(|| otherwise.into());
    let discarded = |since| caller.since(since, "antiphon.utterance.discarded").pop();
    let noticed = || caller.since(start, SPEECH_STARTED).pop().or_else(|| discarded(start));
    if caller.wait_until(end + NOTICE_SPEECH_S, noticed).await.is_none() {
        bail!(lost("no speech was noticed; check capture.vad_threshold and the wake settings"));
    }
    // A pause inside the clip can start a reply, which the rest of the clip cancels.
    let finished = || {
        let mut outcomes = caller.since(end, "response.done").into_iter();
        outcomes.find(|event| events::ending(&event.parsed) != Some(ResponseStatus::Cancelled))
    };
    let unanswered = || discarded(end).filter(|_| caller.since(start, TRANSCRIBED).is_empty());
    let Some(event) = caller.wait_until(end + REPLY_S, || finished().or_else(unanswered)).await
    else {
        bail!(lost("no reply was finished in two minutes; check the log of `antiphon up`"));
    };
    if let ServerEvent::Discarded { reason, .. } = &event.parsed {
        bail!("discarded as `{reason}`; docs/turn-taking.md explains the reasons");
    }
    events::check(&event.parsed)?;
    Ok(event)
}

fn transcripts(caller: &Caller, since: f64, kind: &str) -> String {
    let events = caller.since(since, kind);
    let texts = events.iter().filter_map(|event| match &event.parsed {
        ServerEvent::TranscriptionCompleted(done) => Some(done.transcript.trim()),
        ServerEvent::AudioTranscriptDone { transcript, .. } => Some(transcript.trim()),
        _ => None,
    });
    texts.collect::<Vec<_>>().join(" ").trim().into()
}

fn ledger_fault(ledger: Option<StageTimes>, whole_turn_ms: f64) -> Option<&'static str> {
    /// Room for rounding each stage.
    const SLACK_MS: f64 = 6.0;
    let Some(StageTimes { total_ms, stages }) = ledger else { return Some("no ledger came") };
    if !STAGES.iter().all(|stage| stages.get(*stage).is_some_and(|&ms| ms >= 0.0)) {
        Some("a stage of the ledger is missing or negative")
    } else if (stages.values().sum::<f64>() - total_ms).abs() > SLACK_MS {
        Some("the ledger's stages do not add up to its total")
    } else if total_ms <= 0.0 || total_ms > whole_turn_ms {
        Some("the ledger's total is impossible")
    } else {
        None
    }
}

/// Starts a long reply whose words are known, and returns when it is first heard.
async fn announce(caller: &Caller) -> Result<f64> {
    caller.send(ClientEvent::Announce { text: LONG_REPLY.into() }).await?;
    let silent = || caller.ended().unwrap_or("an announcement was not heard; check the log".into());
    caller.first_sound(0.0).await.with_context(silent)
}

/// From the first voiced sample of an interruption to the end of the loudspeaker's queue.
pub async fn interruption_ms(gateway: &Gateway) -> Result<f64> {
    let clip = Clip::new(gateway.speak(INTERRUPTION).await?);
    let caller = dial(gateway, None, true).await?;
    caller.until(announce(&caller).await? + 1.5).await;
    let voice = caller.say(&clip);
    let done = caller.wait_for("response.done", 1).await?;
    let ms = ((caller.queued_until() - voice.start) * 1000.0).round();
    caller.hang_up().await;
    events::check(&done.parsed)?;
    ensure!(
        events::ending(&done.parsed) == Some(ResponseStatus::Cancelled) && ms <= SLOWEST_STOP_MS,
        "the reply went on for {ms:.0} ms under the caller's voice; check capture's load and log"
    );
    Ok(ms)
}

async fn own_echo(gateway: &Gateway) -> Result<Finding> {
    let caller = dial(gateway, Some(ECHO), true).await?;
    announce(&caller).await?;
    let done = caller.wait_for("response.done", 1).await?;
    // The echo's tail could still become a turn.
    caller.until(caller.queued_until().max(done.at) + 1.5).await;
    let undisturbed =
        caller.of_type(SPEECH_STARTED).is_empty() && caller.of_type(TRANSCRIBED).is_empty();
    caller.hang_up().await;
    events::check(&done.parsed)?;
    ensure!(
        undisturbed && events::ending(&done.parsed) == Some(ResponseStatus::Completed),
        "the system took its own echo for the caller; set capture.duplex = \"half\""
    );
    let detail = "a reply that came back at -10 dB, 120 ms late, finished and made no turn".into();
    Ok(Finding { passed: true, detail, figures: Value::Null })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_ledger_that_adds_up_is_sane() {
        let fault = |total_ms, figures: &[f64]| {
            let stages =
                STAGES.map(String::from).into_iter().zip(figures.iter().copied()).collect();
            ledger_fault(Some(StageTimes { total_ms, stages }), 5000.0)
        };
        assert_eq!(fault(600.0, &[100.0; 6]), None);
        assert!(fault(500.0, &[100.0; 5]).is_some());
        assert!(fault(400.0, &[100.0, 100.0, 100.0, 100.0, 100.0, -100.0]).is_some());
        assert!(fault(900.0, &[100.0; 6]).is_some());
        assert!(fault(6000.0, &[1000.0; 6]).is_some());
    }
}
