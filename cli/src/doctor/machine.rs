//! What this machine needs in order to run the services.

use antiphon_config::Config;
use anyhow::{Context, anyhow};

use super::report::Report;

/// A `worker` runs engines for a system on another host.
#[allow(unused_variables, reason = "features decide which checks exist")]
pub async fn examine(config: &Config, worker: bool, report: &mut Report) {
    if !worker {
        report.check("home", home());
        let server = crate::nats::find_server();
        report.check("nats-server", server.map(|path| path.display().to_string()));
    }
    // Nothing below can be read with a faulty pack.
    if let Err(fault) = antiphon_language::pack::check() {
        return report.check("language packs", Err::<&str, _>(fault.into()));
    }
    #[cfg(feature = "orchestrator")]
    if !worker {
        let files = antiphon_orchestrator::check_phrases_and_reactions(config);
        report.check("phrases and reactions", files.map(|()| "valid"));
    }
    #[cfg(feature = "capture")]
    engine("capture", Ok("cpu".into()), antiphon_capture::fetch_models(config), report).await;
    #[cfg(feature = "asr")]
    {
        let device = antiphon_asr::check_device(config);
        engine("asr", device, antiphon_asr::fetch_models(config), report).await;
        servers("asr", antiphon_asr::check_servers(config).await, report);
        match antiphon_asr::check_vocabulary(config) {
            // The lines that can be read are still used.
            Err(error) => report.note("vocabulary", format!("{error:#}")),
            good => report.check("vocabulary", good),
        }
    }
    #[cfg(feature = "tts")]
    {
        report.check("espeak-ng", antiphon_tts::check_phonemes().map(|()| "installed"));
        let device = antiphon_tts::check_device(config);
        engine("tts", device, antiphon_tts::fetch_models(config), report).await;
        servers("tts", antiphon_tts::check_servers(config).await, report);
    }
    #[cfg(feature = "llm")]
    {
        let config = &crate::config::with_chosen_llm(config);
        language_model(config, report).await;
        servers("llm", antiphon_llm::check_servers(config).await, report);
        let encoders = antiphon_models::offline(antiphon_llm::fetch_encoders(config)).await;
        report.check("embedding model", encoders.map(|()| "downloaded"));
    }
    if !worker {
        languages(config, report).await;
    }
    #[cfg(feature = "client")]
    if !worker {
        report.check(
            "FFmpeg",
            antiphon_client::load_ffmpeg().map(|()| "installed").map_err(Into::into),
        );
        sound(report);
    }
}

/// A system works without these, so one that is missing is no failure.
async fn languages(config: &Config, report: &mut Report) {
    let config = crate::config::with_stored(config);
    let mut parts = antiphon_models::offline(crate::serve::fetch_for_languages(&config)).await;
    parts.retain(|(_, outcome)| outcome.is_err());
    if parts.is_empty() {
        report.check("languages", Ok("downloaded"));
    }
    for (name, error) in parts.into_iter().filter_map(|(name, it)| Some((name, it.err()?))) {
        report.note(name, format!("{error:#}"));
    }
}

fn home() -> anyhow::Result<String> {
    let home = antiphon_config::home();
    let existing = home.ancestors().find(|folder| folder.exists()).unwrap_or(".".as_ref());
    let home = home.display().to_string();
    match tempfile::tempfile_in(existing) {
        Ok(_) => Ok(home),
        Err(error) => Err(anyhow!("cannot write in {home} ({error}); set ANTIPHON_HOME elsewhere")),
    }
}

#[allow(dead_code, reason = "a build may have no engine")]
async fn engine(
    name: &str,
    device: anyhow::Result<String>,
    fetch: impl Future<Output = anyhow::Result<()>>,
    report: &mut Report,
) {
    // The device decides which models are needed.
    let usable = device.is_ok();
    report.check(&format!("{name} device"), device);
    if usable {
        let models = antiphon_models::offline(fetch).await;
        report.check(&format!("{name} models"), models.map(|()| "downloaded"));
    }
}

#[cfg(feature = "llm")]
async fn language_model(config: &Config, report: &mut Report) {
    let device = antiphon_llm::check_device(config);
    let usable = device.is_ok();
    report.check("llm device", device);
    if let Some(wanted) = antiphon_llm::auto_model(config)
        && let Some(model) = antiphon_llm::stand_in(config)
    {
        let detail =
            format!("{model} serves until `antiphon models pull` or a start gets {wanted}");
        report.note("llm models", detail);
    } else if usable {
        let names = antiphon_models::offline(antiphon_llm::fetch_models(config)).await;
        let describe = |names: Vec<String>| match names.is_empty() {
            true => "none needed".into(),
            false => format!("downloaded: {}", names.join(", ")),
        };
        report.check("llm models", names.map(describe));
    }
}

#[allow(dead_code, reason = "a build may have no engine")]
fn servers(stage: &str, outcomes: Vec<(String, anyhow::Result<String>)>, report: &mut Report) {
    for (provider, outcome) in outcomes {
        let outcome = outcome.map(|detail| format!("{provider}: {detail}"));
        report.check(&format!("{stage} server"), outcome.context(provider));
    }
}

#[cfg(feature = "client")]
fn sound(report: &mut Report) {
    let devices = antiphon_client::sound_devices().unwrap_or_default();
    let inputs = devices.iter().filter(|device| device.input).count();
    let outputs = devices.iter().filter(|device| device.output).count();
    let found = format!("{inputs} for input and {outputs} for output");
    if inputs.min(outputs) > 0 {
        return report.check("sound devices", Ok(found));
    }
    report.note(
        "sound devices",
        format!("{found}; plug one in for `antiphon talk`, or use a browser"),
    );
}
