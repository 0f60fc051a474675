use std::collections::BTreeSet;

use antiphon_config::Filler;
use antiphon_proto::FailedStage::{self, Hearing, Model, Unspecified, Voice};

use super::*;

const COMPLETE: [&str; 6] = ["en", "de", "fr", "es", "nl", "pt"];

/// The voice that is announced, and each one that was asked to speak. "away" fails.
#[derive(Clone, Default)]
struct Fake(Arc<Mutex<(String, Vec<String>)>>);

impl Source for Fake {
    fn voice(&self) -> Option<String> {
        Some(self.0.lock().0.clone())
    }

    /// Its rate tells the voice.
    async fn render(&self, phrase: &Phrase) -> anyhow::Result<Sound> {
        let voice = self.voice().unwrap();
        self.0.lock().1.push(voice.clone());
        anyhow::ensure!(voice != "away");
        Ok(Sound { text: phrase.text.clone(), samples: vec![0.5], rate: voice.len() as u32 })
    }
}

async fn rendered(config: Conversation, codes: &[&str]) -> Sounds {
    let wanted = phrases::wanted(&config, &Vec::from_iter(codes.iter().map(|&code| code.into())));
    let (sender, sounds) = watch::channel(Sounds::default());
    extend(&mut Vec::new(), &wanted, &Fake::default(), &sender).await;
    sounds.borrow().clone()
}

fn apology<'a>(sounds: &'a Sounds, stage: FailedStage, code: &str) -> &'a str {
    &sounds.apology(stage, code).unwrap().text
}

fn fillers(sounds: &Sounds, code: &str) -> Vec<String> {
    let next = |last: &String| Some(sounds.filler(last, code)?.text.clone());
    std::iter::successors(next(&String::new()), next).take(20).collect()
}

#[tokio::test]
async fn each_stage_has_an_apology_of_its_own_in_each_language() {
    let sounds = rendered(Conversation::default(), &[&COMPLETE[..], &["it"]].concat()).await;
    let stages = [Unspecified, Hearing, Model, Voice, FailedStage::Conversation];
    let all = COMPLETE.map(|code| stages.map(|stage| apology(&sounds, stage, code)));
    assert_eq!(BTreeSet::from_iter(all.concat()).len(), 30);
    assert!(apology(&sounds, Voice, "de").contains("meine Stimme"));
    assert!(apology(&sounds, Voice, "it").starts_with("Scusa"), "its pack names no stage");
    assert!(apology(&sounds, Voice, "sv").contains("my voice"), "it has not been rendered");
}

#[tokio::test]
async fn the_owners_apology_is_the_only_one() {
    let config = Conversation { apology: "Oops.".into(), ..Conversation::default() };
    let sounds = rendered(config, &COMPLETE).await;
    assert_eq!((apology(&sounds, Model, "de"), sounds.0.len()), ("Oops.", 1));
}

#[tokio::test]
async fn fillers_take_turns_in_the_devices_language_unless_they_are_the_owners() {
    let with = |filler| Conversation { filler, ..Conversation::default() };
    let usual = rendered(with(Some(Filler::Usual(true))), &COMPLETE).await;
    let said = COMPLETE.map(|code| fillers(&usual, code));
    assert!(said.iter().all(|said| said.len() == 20 && said.windows(2).all(|it| it[0] != it[1])));
    assert_eq!(said[1][..2], ["Einen Moment.", "Eine Sekunde."]);
    assert!(fillers(&usual, "sv").is_empty());

    let own = Filler::Several(["Hm.", "Hm.", "Ah."].map(String::from).into());
    assert_eq!(
        fillers(&rendered(with(Some(own)), &COMPLETE).await, "de")[..3],
        ["Hm.", "Ah.", "Hm."]
    );
    let one = rendered(with(Some(Filler::One("Hm.".into()))), &[""]).await;
    assert_eq!(fillers(&one, "de")[..2], ["Hm.", "Hm."]);
    assert!(fillers(&rendered(with(None), &["en"]).await, "en").is_empty());
}

#[tokio::test(start_paused = true)]
async fn sounds_follow_the_voice_and_the_languages_and_a_server_is_seldom_asked() {
    let (fake, languages) = (Fake::default(), Languages::of(&Config::default()));
    let (sender, sounds) = watch::channel(Sounds::default());
    tokio::spawn(follow(fake.clone(), Conversation::default(), languages.clone(), sender));
    for (voice, heard) in [("amy", "amy"), ("jo", "jo"), ("away", "jo"), ("amy", "amy")] {
        fake.0.lock().0 = voice.into();
        sleep(Duration::from_secs(2)).await;
        assert_eq!(sounds.borrow().apology(Model, "").unwrap().rate as usize, heard.len());
        sleep(Duration::from_secs(600)).await;
    }
    languages.add("fr");
    sleep(Duration::from_secs(2)).await;
    assert!(apology(&sounds.borrow(), Voice, "fr").contains("ma voix"));
    let asked = fake.0.lock().1.clone();
    let times = |voice| asked.iter().filter(|asked| *asked == voice).count();
    assert_eq!([times("amy"), times("jo"), times("away")], [10, 5, 10]);
}
