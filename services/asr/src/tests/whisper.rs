use futures::StreamExt;
use tonic::Code;

use super::{
    utterances::{Utterance, next_marked},
    *,
};

#[tokio::test]
async fn whisper_hears_live_speech_and_no_words_in_noise() {
    let (mut rig, speech) = (Rig::whisper().await, speak(QUESTION));
    let can = rig.pool.chain().await.capabilities();
    assert!(can.languages.len() > 90 && can.languages.contains(&"zh".into()));
    let utterance = Utterance::open(&rig.bus).await;
    let (early, late) = speech.split_at(2 * SECOND);
    utterance.keep(early, Mark::Unspecified);
    let mut stream = utterance.call(&rig).await;
    let partial = stream.next().await.unwrap().unwrap();
    assert_eq!((partial.mark(), &*words(&partial.text)[0]), (Mark::Unspecified, "what"));
    utterance.publish(late, Mark::Pause).await;
    let paused = next_marked(&mut stream).await;
    assert_close(&paused.text, QUESTION);
    assert_eq!(paused.language, "en");

    // Capture has called these speech, so they reach the model.
    for sound in [vec![0.0; SECOND], hiss(2 * SECOND)] {
        let utterance = Utterance::open(&rig.bus).await;
        utterance.keep(&sound, Mark::End);
        assert_eq!(next_marked(&mut utterance.call(&rig).await).await.text, "");
    }

    let german =
        speak_in("de", "Das ist nicht gut, und ich weiß auch nicht, was wir jetzt machen sollen.");
    for (asked, reported) in [("", "de"), ("NL-be", "nl")] {
        rig.language = asked;
        assert_eq!(rig.transcribe(&german, HEARING_RATE).await.unwrap().language, reported);
    }
    rig.language = "german";
    assert_eq!(rig.transcribe(&[], HEARING_RATE).await.unwrap_err().code(), Code::InvalidArgument);
}

#[tokio::test]
async fn a_configured_language_is_checked_and_then_is_the_usual_one() {
    let mut config = Config::default();
    config.asr.provider = "whisper".into();
    config.asr.providers.get_mut("whisper").unwrap().language = Some("xx".into());
    let refusal = crate::fetch_models(&config).await.unwrap_err().to_string();
    assert!(refusal.contains("`asr.providers.whisper.language`"), "{refusal}");
    config.asr.providers.get_mut("whisper").unwrap().language = Some(" pt-BR".into());
    let heard = Rig::with(config).await.transcribe(&[], HEARING_RATE).await.unwrap();
    assert_eq!(heard.language, "pt");
}
