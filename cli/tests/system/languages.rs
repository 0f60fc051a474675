//! One setting chooses a language.

use antiphon_client::caller::Clip;
use reqwest::multipart;
use serde_json::Value;

use crate::{
    client::{self, Client},
    harness::{System, antiphon, complaint, corpus, eventually, printed, refused},
    systems,
};

/// Whichever recogniser has the language.
async fn heard(system: &System, samples: &[f32], language: &'static str) -> String {
    let file = multipart::Part::bytes(antiphon_media::encode_wav(samples, antiphon_client::RATE));
    let form = multipart::Form::new().part("file", file).text("language", language);
    let request = system.http().post(format!("{}/v1/audio/transcriptions", system.url));
    let answer: Value = request.multipart(form).send().await.unwrap().json().await.unwrap();
    answer["text"].as_str().unwrap_or_else(|| panic!("{answer}")).into()
}

#[tokio::test]
async fn german_is_chosen_live_for_one_device_and_the_rest_stay_english() {
    const KEY: &str = "devices.oma.language";
    const SENTENCE: &str = "Soll ich die Lampe im Wohnzimmer ausschalten?";
    let system = systems::local().await;
    let models = async || system.replica("asr").await.models;
    assert_eq!(models().await, ["moonshine-base"]);
    refused(system.run(&["set", KEY, "zz"]), "does not hear");

    let chosen = system.run(&["set", KEY, "DE_de"]);
    let notices = String::from_utf8_lossy(&chosen.stderr).into_owned();
    assert!(printed(chosen).contains("\"de-DE\""));
    assert!(notices.contains("German: the embedded language model"), "{notices}");
    eventually("Whisper", async || {
        (models().await == ["moonshine-base", "whisper-base"]).then_some(())
    })
    .await;
    // The hub may not serve its voice, and then that is said.
    let has_voice = system.replica("tts").await.languages.contains(&"de".into());
    assert_eq!(notices.contains("German: eSpeak NG"), !has_voice, "{notices}");
    let status = async || printed(system.run(&["status"]));
    eventually("the notice", async || status().await.contains("German:").then_some(())).await;

    let mut oma = Client::open_manual(client::request(&system, "antiphon=1&device=Oma")).await;
    oma.type_in("Stelle einen Timer auf zwanzig Minuten").await;
    assert!(oma.reply(1).await.1.contains("20 Minuten"), "{}", oma.timeline());
    oma.type_in("Timer abbrechen").await;
    oma.reply(2).await;
    let guarded = [
        ("Bestell uns doch eine Pizza", "nichts bestellen"),
        ("Darf mein Hund Rosinen fressen?", "Tierarzt"),
        ("Wie hat Bayern gestern gespielt?", "Ich kann das nicht nachschlagen"),
    ];
    for (count, (text, wanted)) in (3..).zip(guarded) {
        oma.type_in(text).await;
        assert!(oma.reply(count).await.1.contains(wanted), "{}", oma.timeline());
    }

    let mut parrot = Client::open_manual(client::request(&system, "antiphon=1&device=Oma")).await;
    parrot.configure(serde_json::json!({"antiphon": {"parrot": true}})).await;
    parrot.type_in(SENTENCE).await;
    parrot.reply(1).await;
    // eSpeak NG's sound differs from run to run, and Whisper hears too little of it to judge by.
    let loud = parrot.audio().into_iter().filter(|sample| sample.abs() > 0.01).count();
    assert!(loud > antiphon_client::RATE as usize / 2, "{}", parrot.timeline());

    let english = system.gateway.speak("Good morning, everyone.").await.unwrap();
    assert!(heard(&system, &english, "").await.contains("morning"));

    printed(system.run(&["reset", KEY]));
    eventually("no Whisper", async || (models().await == ["moonshine-base"]).then_some(())).await;
    eventually("no notice", async || (!status().await.contains("German:")).then_some(())).await;
}

#[tokio::test]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn a_german_device_hears_a_spoken_turn_in_german() {
    const KEY: &str = "devices.opa.language";
    let system = systems::local().await;
    let models = async || system.replica("asr").await.models.len();
    printed(system.run(&["set", KEY, "de"]));
    eventually("Whisper", async || (models().await == 2).then_some(())).await;

    let mut opa = Client::open_manual(client::request(&system, "antiphon=1&device=Opa")).await;
    opa.configure(serde_json::json!({"antiphon": {"parrot": true}})).await;
    opa.say(&Clip::read(&corpus().join("speech/de-leopard.flac")).unwrap().samples).await;
    opa.reply(1).await;
    assert!(opa.turns()[0].contains("hinter diesem Portal"), "{}", opa.timeline());

    printed(system.run(&["reset", KEY]));
    eventually("no Whisper", async || (models().await == 1).then_some(())).await;
}

#[test]
fn a_faulty_pack_is_named_by_each_process_that_reads_packs() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("en")).unwrap();
    std::fs::write(home.path().join("en/mine.yaml"), "replies: [").unwrap();
    for command in ["up", "asr", "tts", "orchestrator", "gateway"] {
        let run = antiphon(home.path()).env("ANTIPHON_PACKS", home.path()).arg(command).output();
        assert!(complaint(run.unwrap()).contains("en/mine.yaml"), "{command}");
    }
}
