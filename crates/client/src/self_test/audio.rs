//! `self-test --audio`: this machine's devices, through the same path that `talk` uses.

use std::time::Duration;

use antiphon_audio::{HEARING_RATE, cleaner::BLOCK, level_db, resample};
use anyhow::{Result, ensure};
use serde_json::json;
use tokio::time::{Instant, sleep};

use super::{
    conversation::{LONG_REPLY, interruption_ms},
    report::{Finding, Report},
};
use crate::{
    Gateway, RATE, percentile,
    sound::{self, DeviceChoice, MicrophoneAudio, POLL, Sound},
};

/// Less than this leaves echo loud enough to pass for speech.
const LEAST_SUPPRESSION_DB: f32 = 10.0;
/// Sound that is no further above the room's own noise is not told from it.
const ABOVE_NOISE_DB: f32 = 6.0;
const FAINTEST_ECHO_DB: f32 = -65.0;
/// The canceller learns the room during this much speech, which is left out of the figures.
const LEARNING_SAMPLES: usize = 3 * HEARING_RATE as usize;
const DEVICE_STOPS: usize = 10;
const SPOKEN_STOPS: usize = 5;
/// Above what a Bluetooth loudspeaker buffers.
const SLOWEST_DEVICE_STOP_MS: f64 = 400.0;

/// The devices are checked even with no gateway, but the speech comes from one.
pub async fn check(
    report: &mut Report,
    gateway: Option<&Gateway>,
    choice: &DeviceChoice,
) -> Result<()> {
    let (mut sound, noise_db) = match open(choice).await {
        Ok((sound, noise_db, finding)) => {
            report.add("devices", Ok(finding))?;
            (sound, noise_db)
        }
        Err(error) => return report.add("devices", Err(error)).map(drop),
    };
    let Some(gateway) = gateway else { return Ok(()) };
    let (speech, spoken) = (gateway.speak(LONG_REPLY), listen(&mut sound, Duration::MAX));
    // The devices are drained meanwhile, or their queues would overflow.
    let speech = tokio::select! {
        speech = speech => speech,
        Err(error) = spoken => Err(error),
    };
    let speech = match speech {
        Ok(speech) => speech,
        Err(error) => return report.add("speech", Err(error)).map(drop),
    };
    report.add("echo suppression", suppression(&mut sound, &speech, noise_db).await)?;
    report.add("loudspeaker stop", device_stops(&mut sound, &speech).await)?;
    drop(sound);
    report.add("echo canceller", canceller(&speech))?;
    report.add("interruption", spoken_stops(gateway).await).map(drop)
}

async fn open(choice: &DeviceChoice) -> Result<(Sound, f32, Finding)> {
    let listed = sound::list()?;
    let mut sound = Sound::open(choice, true, Duration::ZERO)?;
    // Some devices swallow their first second.
    listen(&mut sound, Duration::from_millis(1500)).await?;
    let noise_db = level_db(&listen(&mut sound, Duration::from_secs(1)).await?.raw);
    let ids: Vec<_> = listed.iter().map(|device| &*device.id).collect();
    let finding = Finding {
        passed: true,
        detail: format!(
            "opened {}, of {}; the room is at {noise_db:.0} dBFS",
            sound.description(),
            ids.join(", ")
        ),
        figures: json!({"devices": listed, "noise_db": noise_db.round()}),
    };
    Ok((sound, noise_db, finding))
}

/// Records this much from the microphone.
async fn listen(sound: &mut Sound, length: Duration) -> Result<MicrophoneAudio> {
    let mut all = MicrophoneAudio::default();
    while (all.raw.len() as f64) < length.as_secs_f64() * f64::from(HEARING_RATE) {
        sleep(POLL).await;
        let heard = sound.poll()?;
        all.raw.extend(heard.raw);
        all.clean.extend(heard.clean);
    }
    Ok(all)
}

/// The canceller alone, on a made-up room, which tells its faults from the devices'.
fn canceller(speech: &[f32]) -> Result<Finding> {
    let played = resample(speech, RATE, HEARING_RATE)?;
    let delay = std::iter::repeat_n(0.0, 12 * BLOCK);
    let echo: Vec<f32> = delay.chain(played.iter().map(|sample| sample * 0.3)).collect();
    let mut cleaner = sound::echo_canceller()?;
    let blocks = echo.as_chunks().0.iter().zip(played.as_chunks().0);
    let clean: Vec<f32> = blocks.flat_map(|(echo, played)| cleaner.process(echo, played)).collect();
    let removed = settled_db(&echo)? - settled_db(&clean)?;
    Ok(Finding {
        passed: removed >= LEAST_SUPPRESSION_DB,
        detail: format!("WebRTC's canceller runs, and takes {removed:.0} dB off a simulated echo"),
        figures: json!({"suppression_db": removed.round()}),
    })
}

fn settled_db(samples: &[f32]) -> Result<f32> {
    ensure!(samples.len() > LEARNING_SAMPLES, "the test speech is too short; check the voice");
    Ok(level_db(&samples[LEARNING_SAMPLES..]))
}

async fn suppression(sound: &mut Sound, speech: &[f32], noise_db: f32) -> Result<Finding> {
    sound.playback.play("echo", speech);
    let length = Duration::from_secs_f64(speech.len() as f64 / f64::from(RATE));
    let heard = listen(sound, length).await?;
    let (echo_db, left_db) = (settled_db(&heard.raw)?, settled_db(&heard.clean)?);
    let audible_db = (noise_db + ABOVE_NOISE_DB).max(FAINTEST_ECHO_DB);
    if echo_db < audible_db {
        let detail = "the microphone hears no echo, so there was none to cancel; that is right \
                      for headphones, and otherwise one of the devices is muted";
        let figures = json!({"echo_heard": false, "suppression_db": null});
        return Ok(Finding { passed: true, detail: detail.into(), figures });
    }
    let removed = echo_db - left_db;
    let passed = removed >= LEAST_SUPPRESSION_DB || left_db < audible_db;
    let advice = if passed { "" } else { "; turn the loudspeaker down, or use --half-duplex" };
    Ok(Finding {
        passed,
        detail: format!(
            "{removed:.0} dB, from {echo_db:.0} to {left_db:.0} dBFS, with {} device glitches{advice}",
            sound.glitches()
        ),
        figures: json!({
            "echo_heard": true, "suppression_db": removed.round(),
            "echo_db": echo_db.round(), "residual_db": left_db.round(), "glitches": sound.glitches(),
        }),
    })
}

/// From the order to stop until the last sample has left the device.
async fn device_stops(sound: &mut Sound, speech: &[f32]) -> Result<Finding> {
    let mut times = Vec::new();
    for trial in 0..DEVICE_STOPS {
        sound.playback.play(&format!("stop {trial}"), speech);
        listen(sound, Duration::from_millis(450)).await?;
        let ordered = Instant::now();
        sound.playback.drop_queue();
        while sound.playback.is_sounding() {
            sleep(Duration::from_millis(1)).await;
            sound.poll()?;
        }
        times.push(ordered.elapsed().as_secs_f64() * 1000.0);
    }
    let mut finding = statistics(&times, "from the order to stop until the device is silent");
    if times.iter().filter(|&&ms| ms > SLOWEST_DEVICE_STOP_MS).count() > DEVICE_STOPS / 2 {
        finding.passed = false;
        finding.detail += "; choose an output that buffers less";
    }
    Ok(finding)
}

async fn spoken_stops(gateway: &Gateway) -> Result<Finding> {
    let mut times = Vec::new();
    for _ in 0..SPOKEN_STOPS {
        times.push(interruption_ms(gateway).await?);
    }
    Ok(statistics(&times, "from a simulated caller's voice until the reply is silent"))
}

fn statistics(times: &[f64], what: &str) -> Finding {
    let [p50, p95, max] =
        [50.0, 95.0, 100.0].map(|rank| percentile(times, rank).unwrap_or_default().round());
    let trials = times.len();
    Finding {
        passed: true,
        detail: format!("{what}: p50 {p50} ms, p95 {p95} ms, worst {max} ms in {trials} trials"),
        figures: json!({"trials": trials, "p50_ms": p50, "p95_ms": p95, "max_ms": max}),
    }
}
