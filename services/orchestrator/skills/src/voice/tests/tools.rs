//! The speech provider is a fake, and the store is real.

use std::sync::Arc;

use antiphon_language::Language;
use antiphon_proto::{Offers, SpeakRequest, Tuning, offers};
use antiphon_store::Store;
use antiphon_tools::{Caller, Outcome};
use async_trait::async_trait;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::voice::{Voices, sound::MUTE_LASTS, studio::Studio, tools};

const JOHN: &str = "en_US-john-medium";

/// Its list has the voices that were designed and not deleted.
#[derive(Clone, Default)]
struct Fake(Offers, Arc<Mutex<Vec<String>>>);

#[async_trait]
impl Studio for Fake {
    async fn offers(&self) -> anyhow::Result<Offers> {
        Ok(self.0.clone())
    }

    async fn try_out(&self, speaker: &str, _: String) -> anyhow::Result<()> {
        anyhow::ensure!(speaker == JOHN, "it cannot be fetched");
        Ok(())
    }

    async fn design(&self, description: &str) -> anyhow::Result<String> {
        self.1.lock().push(description.into());
        Ok(description.into())
    }

    async fn delete(&self, id: &str) -> anyhow::Result<()> {
        self.1.lock().retain(|it| it != id);
        Ok(())
    }
}

struct Rig {
    voices: Arc<Voices>,
    caller: Caller,
    fake: Fake,
    _home: TempDir,
}

impl Rig {
    async fn new(offers: Offers) -> Self {
        let (home, fake) = (TempDir::new().unwrap(), Fake(offers, Arc::default()));
        let store = Arc::new(Store::open(home.path()).unwrap());
        let voices = Voices::with_studio(store, Box::new(fake.clone())).await.unwrap();
        let caller = Caller { device_name: "Kitchen".into(), ..Caller::default() };
        Self { voices, caller, fake, _home: home }
    }

    async fn local() -> Self {
        let offered = |id: &str| offers::Voice { id: id.into(), ..Default::default() };
        let voices = ["en_US-ljspeech-medium", JOHN, "en_GB-cori-high"].map(offered).into();
        Self::new(Offers { voices, ..Offers::default() }).await
    }

    async fn restart(&mut self) {
        let (store, fake) = (self.voices.store.clone(), Box::new(self.fake.clone()));
        self.voices = Voices::with_studio(store, fake).await.unwrap();
    }

    async fn call(&self, name: &str, arguments: Value) -> Outcome {
        let tool = tools(&self.voices).into_iter().find(|tool| tool.spec().name == name);
        tool.unwrap().run(arguments, &self.caller).await
    }

    async fn volume(&self, arguments: Value) -> String {
        self.call("voice_volume", arguments).await.content
    }

    async fn change(&self, to: &str) -> String {
        self.call("voice_change", json!({"to": to})).await.content
    }

    async fn library(&self, action: &str, name: &str) -> String {
        self.call("voice_library", json!({"action": action, "name": name})).await.content
    }

    fn request(&self, text: &str, is_an_announcement: bool) -> SpeakRequest {
        let language = self.caller.language.code().into();
        let mut request = SpeakRequest { text: text.into(), language, ..Default::default() };
        self.voices.tune(&mut request, &self.caller, is_an_announcement);
        request
    }

    fn tuning(&self) -> Tuning {
        self.request("Done.", false).tuning.unwrap_or_default()
    }
}

#[tokio::test]
async fn a_named_device_keeps_its_own_volume_and_any_other_only_until_a_restart() {
    let mut rig = Rig::local().await;
    assert_eq!(rig.volume(json!({"change": 5})).await, "My volume is now 10 out of 10.");
    assert_eq!(rig.volume(json!({"change": 1})).await, "That's as loud as I go.");
    assert_eq!(rig.volume(json!({"change": -10})).await, "My volume is now 1 out of 10.");
    assert_eq!(rig.volume(json!({"change": -1})).await, "That's as quiet as I go.");
    assert_eq!(rig.request("Time is up.", true).tuning.unwrap().gain_db, -8.0);

    rig.caller = Caller { conversation_id: "desk".into(), is_text_only: true, ..Caller::default() };
    assert_eq!(rig.tuning().gain_db, 0.0);
    assert!(rig.volume(json!({"level": 9})).await.ends_with("you won't hear a difference."));
    assert_eq!(rig.tuning().gain_db, 5.0);
    rig.restart().await;
    assert_eq!(rig.tuning().gain_db, 0.0);
    rig.caller.device_name = " kitchen".into();
    assert_eq!(rig.tuning().gain_db, -24.0);
}

#[tokio::test]
async fn a_mute_spares_what_must_be_heard_and_always_ends() {
    let mut rig = Rig::local().await;
    let mute = async |rig: &Rig| {
        assert!(rig.volume(json!({"mute": true})).await.starts_with("I'll be quiet for 1 hour"));
        assert!(!rig.tuning().silent, "the user hears how to end it");
        rig.voices.hear(&rig.caller, "Turn on the lamp");
        assert!(rig.tuning().silent);
    };
    mute(&rig).await;
    for (text, is_an_announcement) in [("Time is up.", true), ("Shall I unlock it?", false)] {
        assert!(!rig.request(text, is_an_announcement).tuning.unwrap().silent, "{text}");
    }
    for words in
        ["Unmute", "Louder", "I can't hear you", "Are you there?", "I can smell gas in the kitchen"]
    {
        rig.voices.hear(&rig.caller, words);
        assert!(!rig.tuning().silent, "{words}");
        mute(&rig).await;
    }
    rig.restart().await;
    assert!(!rig.tuning().silent);
    mute(&rig).await;
    tokio::time::pause();
    tokio::time::advance(MUTE_LASTS).await;
    assert!(!rig.tuning().silent);
}

#[tokio::test]
async fn a_local_voice_says_just_what_has_changed() {
    let mut rig = Rig::local().await;
    let like = "I can't really sound like that, but my voice is now deeper and slower.";
    for (to, said, pitch, percent, speaker) in [
        ("a grumpy lighthouse keeper", like, -2.0, 88.0, ""),
        ("much deeper", "My voice is now deeper.", -6.0, 88.0, ""),
        ("deeper", "My voice won't go any further that way.", -6.0, 88.0, ""),
        ("a bit faster", "My voice is now faster.", -6.0, 94.0, ""),
        ("Morgan Freeman", "I can't sound like that", -6.0, 94.0, ""),
        ("", "This is my normal voice.", 0.0, 100.0, ""),
        ("not deep", "I can't sound like that", 0.0, 100.0, ""),
        ("British", "I have no speaker like that.", 0.0, 100.0, ""),
        ("a British man", "I have no speaker like that. My voice is now deeper.", -2.0, 100.0, ""),
        ("man's", "My voice is now a man's.", -2.0, 100.0, JOHN),
    ] {
        let (told, tuning) = (rig.change(to).await, rig.tuning());
        assert!(told.starts_with(said), "{to}: {told}");
        assert_eq!(
            (tuning.pitch, (tuning.pace * 100.0).round(), &*tuning.voice),
            (pitch, percent, speaker)
        );
    }
    rig.caller.language = Language::of("de");
    assert_eq!(rig.tuning().voice, "", "an English speaker reads no German");

    let fixed = Rig::new(Offers { fixed_pace: true, ..Offers::default() }).await;
    assert_eq!(fixed.change("slower").await, "This voice can't change its pace.");
}

#[tokio::test]
async fn a_kept_voice_outlasts_a_restart_and_goes_only_by_its_whole_name() {
    let mut rig = Rig::local().await;
    assert!(rig.library("keep", "Keeper").await.starts_with("This is my normal voice"));
    rig.change("deeper").await;
    assert_eq!(rig.library("keep", "old keeper").await, "I've kept this voice as Old keeper.");
    rig.change("deeper").await;
    let again = rig.call("voice_library", json!({"action": "keep", "name": "Old Keeper"})).await;
    assert_eq!(again.question.unwrap().action, "replace the voice that is called Old Keeper");
    rig.library("keep", "Bear").await;
    rig.restart().await;
    assert_eq!(rig.tuning().pitch, -4.0);

    rig.caller.device_name = "Hall".into();
    assert_eq!(rig.change("OLD KEEPER").await, "This is the Old keeper voice.");
    assert_eq!(rig.tuning().pitch, -2.0);
    assert_eq!(rig.library("list", "").await, "I have kept Bear and Old keeper.");
    assert_eq!(rig.library("delete", "Keeper").await, "I have kept no voice called Keeper.");
    assert_eq!(rig.library("delete", "bear").await, "I've deleted the Bear voice.");
    assert_eq!(rig.library("list", "").await, "I have kept Old keeper.");
}

#[tokio::test]
async fn a_provider_that_reads_a_description_gets_it() {
    let styled = Rig::new(Offers { takes_style: true, ..Offers::default() }).await;
    styled.change("a grumpy keeper").await;
    assert_eq!(
        (&*styled.request("Hi", false).style, styled.tuning().pitch),
        ("a grumpy keeper", 0.0)
    );

    let mut rig = Rig::new(Offers { can_design: true, ..Offers::default() }).await;
    for (description, name) in [("a pirate", "Jack"), ("a queen", "")] {
        let asked = rig.call("voice_change", json!({"to": description})).await.question.unwrap();
        assert!(!rig.fake.1.lock().contains(&asked.subject), "it may cost money");
        rig.caller.agreed = Some(asked.subject);
        rig.change(description).await;
        assert_eq!(rig.tuning().voice, description);
        if !name.is_empty() {
            rig.library("keep", name).await;
        }
    }
    rig.change("").await;
    assert_eq!(*rig.fake.1.lock(), ["a pirate"], "one that is left unkept frees its place");
    rig.library("delete", "Jack").await;
    assert!(rig.fake.1.lock().is_empty());
}
