use antiphon_config::Config;
use antiphon_proto::Overrides;
use antiphon_providers::testing::hold_clock;
use serde_json::{Value, json};
use tonic::Code;

use super::*;
use crate::remote::fake::{Fake, reply, wav};

/// A server with these answers, and the service with that server as its provider.
async fn start(fields: Value, answers: Value) -> (Fake, VoicesService) {
    let fake = Fake::start(move |asked| Some(reply(200, answers.get(&asked.line)?.clone()))).await;
    let mut config = Config::default();
    config.tts.providers.insert("far".into(), fake.entry(fields));
    config.tts.provider = "far".into();
    let pool = VoicePool::start(config, &Overrides::default(), crate::load).await.unwrap();
    (fake, VoicesService(pool))
}

async fn clone(service: &VoicesService, name: &str, consent: bool) -> Answer {
    let (recording, transcript) = (wav(100, 8000).into(), "Hi\r\nthere".into());
    let request = CloneVoiceRequest { name: name.into(), recording, consent, transcript };
    service.clone_voice(Request::new(request)).await
}

async fn design(service: &VoicesService) -> Answer {
    let description = "A grumpy lighthouse keeper".into();
    service.design_voice(Request::new(DesignVoiceRequest { description })).await
}

async fn save(service: &VoicesService, name: &str) -> Answer {
    service.save_voice(Request::new(SaveVoiceRequest { name: name.into() })).await
}

async fn delete(service: &VoicesService, voice: &str) -> Answer {
    service.delete_voice(Request::new(DeleteVoiceRequest { voice: voice.into() })).await
}

fn id(answer: Answer) -> String {
    answer.unwrap().into_inner().id
}

#[tokio::test(start_paused = true)]
async fn elevenlabs_clones_designs_renames_and_deletes() {
    let _clock = hold_clock();
    let voice = |id, name, category| json!({ "voice_id": id, "name": name, "category": category });
    let voices = [
        voice("a", "Amy", "premade"),
        voice("b", "Mine", "cloned"),
        voice("c", "New", "generated"),
    ];
    let answers = json!({
        "GET /v2/voices?page_size=100": { "voices": voices, "has_more": false },
        "POST /v1/voices/add": { "voice_id": "d", "requires_verification": false },
        "POST /v1/text-to-voice/design": { "previews": [{ "generated_voice_id": "p" }], "text": "" },
        "POST /v1/text-to-voice": { "voice_id": "e" },
        "POST /v1/voices/c/edit": { "status": "ok" },
        "DELETE /v1/voices/b": { "status": "ok" },
    });
    let (fake, service) = start(json!({ "kind": "elevenlabs", "voice": "c" }), answers).await;
    for (refusal, cause) in [
        (clone(&service, "Åsa", false).await, "consent"),
        (clone(&service, "mine", true).await, "already"),
        (clone(&service, " .. ", true).await, "1 to 64"),
        (save(&service, "Amy").await, "already"),
        (delete(&service, "Amy").await, "no cloned or designed"),
        (delete(&service, "New").await, "in use"),
    ] {
        assert!(refusal.unwrap_err().message().contains(cause), "{cause}");
    }
    assert!(fake.orders().is_empty());
    let made = [
        clone(&service, " Åsa\n", true).await,
        design(&service).await,
        save(&service, "Keeper").await,
        delete(&service, "mine").await,
    ];
    assert_eq!(made.map(id), ["d", "e", "c", "b"]);
    let asked = fake.orders();
    assert!(asked[0].has_field("name", "Åsa\r\n") && asked[0].has_field("files", "RIFF"));
    assert!(asked[2].json()["generated_voice_id"] == "p" && asked[3].has_field("name", "Keeper"));
}

#[tokio::test(start_paused = true)]
async fn a_server_that_takes_uploads_clones_and_deletes() {
    let _clock = hold_clock();
    let answers = json!({
        "GET /v1/audio/voices": { "voices": ["amy", "a/b?"], "uploaded_voices": [{ "name": "a/b?" }] },
        "POST /v1/audio/voices": { "success": true, "voice": { "name": "me" } },
        "DELETE /v1/audio/voices/a%2Fb%3F": { "success": true },
    });
    let (fake, service) = start(json!({ "voice": "amy" }), answers).await;
    assert_eq!(
        [clone(&service, "me", true).await, delete(&service, "a/b?").await].map(id),
        ["me", "a/b?"]
    );
    let asked = fake.orders().remove(0);
    assert!(asked.has_field("audio_sample", "RIFF") && asked.has_field("ref_text", "Hi there"));
    assert!(asked.has_field("consent", "confirmed"));
    assert!(design(&service).await.unwrap_err().message().contains("\"far\" cannot design"));
}

#[tokio::test(start_paused = true)]
async fn a_server_with_designed_voices_does_all_four() {
    let _clock = hold_clock();
    let answers = json!({
        "GET /v1/audio/voices": {
            "voices": [{ "name": "designed:1" }, { "name": "designed:2" }], "can_clone": true,
        },
        "POST /v1/voices/clone": { "voice": "designed:3", "id": "3" },
        "POST /v1/voices/design": { "voice": "designed:4", "id": "4" },
        "POST /v1/voices/designed/1/rename": { "voice": "designed:keeper", "id": "keeper" },
        "DELETE /v1/voices/designed/2": null,
    });
    let (fake, service) = start(json!({ "voice": "designed:1" }), answers).await;
    let made = [
        clone(&service, "me", true).await,
        design(&service).await,
        save(&service, "Keeper").await,
        delete(&service, "designed:2").await,
    ];
    assert_eq!(made.map(id), ["designed:3", "designed:4", "designed:keeper", "designed:2"]);
    assert!(fake.orders()[0].has_field("file", "RIFF"));
}

#[tokio::test(start_paused = true)]
async fn a_recording_goes_to_no_server_that_does_not_offer_cloning() {
    let _clock = hold_clock();
    for fields in [json!({}), json!({ "preset": "openai" })] {
        let (fake, service) = start(fields, json!({})).await;
        assert_eq!(clone(&service, "me", true).await.unwrap_err().code(), Code::Unimplemented);
        assert!(fake.orders().is_empty());
    }
}
