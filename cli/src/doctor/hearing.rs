//! Whether the running system hears a sentence that it says itself.

use antiphon_bus::{Directory, Service};
use antiphon_client::{Gateway, RATE, word_error_rate};
use antiphon_proto::{ListProvidersRequest, Replica, providers_client::ProvidersClient};
use anyhow::{Context, ensure};
use tokio::time::{Duration, timeout};

use super::report::Report;

const CHECK: &str = "speech and hearing";
const SENTENCE: &str = "The weather is lovely, so we are walking to the park.";
/// A voice reads these in its own language.
const DIGITS: &str = "1, 2, 3, 4, 5, 6, 7.";
/// A sound recogniser gets nearly all of it, and a damaged one nearly none.
const MOST_WRONG: f64 = 0.5;
const ASK_WAIT: Duration = Duration::from_secs(5);
const WORK_WAIT: Duration = Duration::from_secs(60);

pub async fn examine(gateway: &Gateway, directory: &Directory, spend: bool, report: &mut Report) {
    let [Some(voice), Some(ear)] =
        [Service::Tts, Service::Asr].map(|it| directory.prefer(it, None))
    else {
        return;
    };
    let takes_part =
        |it: &Replica| it.ready && [&voice.service, &ear.service].contains(&&it.service);
    for replica in directory.replicas().into_iter().filter(takes_part) {
        if !spend && !is_free(&replica, directory).await {
            let why = format!("not tried, since {} may cost money; add --spend", replica.service);
            return report.note(CHECK, why);
        }
    }
    let languages = |it: Replica| it.capabilities.unwrap_or_default().languages;
    let is_english = languages(voice).first().is_none_or(|own| own.starts_with("en"));
    // One that hears many languages may have been told to expect another.
    let expects_english = languages(ear) == ["en"];
    let trial = timeout(WORK_WAIT, hear(gateway, is_english, expects_english)).await;
    let late = "no answer within a minute; see `antiphon status` and the log of `antiphon up`";
    report.check(CHECK, trial.context(late).flatten());
}

/// A fallback that is a server may bill, whatever the provider before it does.
async fn is_free(replica: &Replica, directory: &Directory) -> bool {
    let Some(can) = replica.capabilities.as_ref().filter(|can| can.free) else { return false };
    let Ok(peer) = directory.at(&replica.address) else { return false };
    let mut providers = ProvidersClient::new(peer.channel);
    match timeout(ASK_WAIT, providers.list_providers(ListProvidersRequest {})).await {
        Ok(Ok(list)) => {
            let list = list.into_inner();
            let mut used = list.providers.iter().filter(|it| list.order.contains(&it.name));
            used.all(|it| it.name == can.provider || it.address.is_empty())
        }
        Ok(Err(status)) => status.code() == tonic::Code::Unimplemented,
        Err(_) => false,
    }
}

async fn hear(
    gateway: &Gateway,
    is_english: bool,
    expects_english: bool,
) -> anyhow::Result<String> {
    let said = if is_english { SENTENCE } else { DIGITS };
    let sound = gateway.speak(said).await.context("the voice failed")?;
    let heard = gateway.transcribe(&sound, RATE).await.context("the recogniser failed")?;
    let is_wrong = is_english && expects_english && word_error_rate(said, &heard) > MOST_WRONG;
    ensure!(
        heard.contains(char::is_alphanumeric) && !is_wrong,
        "it said \"{said}\" and heard \"{heard:.200}\", so the recogniser is deaf or the voice is \
         broken. `antiphon say` lets you hear which; run `antiphon models pull` and restart, or \
         replace a model file of your own"
    );
    Ok(format!("it heard itself say \"{heard:.200}\""))
}
