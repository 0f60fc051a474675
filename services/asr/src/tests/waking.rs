//! What reaches a server while a wake phrase is awaited.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use antiphon_config::{AsrKind, AsrProvider};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
};

use super::{
    fakes::{Fake, Fault},
    servers::{KINDS, using},
    utterances::{Utterance, next_marked},
    *,
};

const PHRASE: &str = "computer";

/// A fake behind a relay, and the count of the bytes that it has been sent.
async fn metered(kind: AsrKind, fault: Fault) -> (Arc<Fake>, AsrProvider, Arc<AtomicUsize>) {
    let (fake, mut provider) = Fake::start(kind, fault).await;
    let relay = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = provider.base_url.as_mut().unwrap();
    let (server, bytes) = (url.port().unwrap(), Arc::new(AtomicUsize::new(0)));
    url.set_port(Some(relay.local_addr().unwrap().port())).unwrap();
    let counted = bytes.clone();
    tokio::spawn(async move {
        while let Ok((client, _)) = relay.accept().await {
            let server = TcpStream::connect(("127.0.0.1", server)).await.unwrap();
            let ((asked, mut back), (mut answers, mut on)) =
                (client.into_split(), server.into_split());
            tokio::spawn(async move { tokio::io::copy(&mut answers, &mut back).await });
            let (mut asked, counted) = (BufReader::new(asked), counted.clone());
            tokio::spawn(async move {
                while let Ok(piece @ [_, ..]) = asked.fill_buf().await {
                    let length = piece.len();
                    counted.fetch_add(length, Relaxed);
                    let _ = on.write_all(piece).await;
                    asked.consume(length);
                }
            });
        }
    });
    (fake, provider, bytes)
}

/// The last transcript of some speech, and the bytes that a server got meanwhile.
async fn hear(rig: &Rig, speech: &[f32], bytes: &AtomicUsize) -> (Transcript, usize) {
    let (utterance, before) = (Utterance::open(&rig.bus).await, bytes.load(Relaxed));
    utterance.keep(speech, Mark::End);
    let last = next_marked(&mut utterance.call(rig).await).await;
    (last, bytes.load(Relaxed) - before)
}

async fn asleep(config: Config) -> Rig {
    Rig { wake_phrase: PHRASE, ..Rig::with(config).await }
}

#[tokio::test(start_paused = true)]
async fn a_server_hears_only_a_request_with_the_wake_phrase() {
    let (chatter, summons) = (speak(QUESTION), speak("Computer."));
    let request = speak("Computer, what time is it?");
    for kind in KINDS {
        let (_fake, provider, bytes) = metered(kind, Fault::None).await;
        let rig = asleep(using(&[&provider])).await;
        let (heard, sent) = hear(&rig, &chatter, &bytes).await;
        assert_close(&heard.text, QUESTION);
        assert_eq!((heard.addressed, sent), (false, 0), "{kind:?}");
        let (heard, sent) = hear(&rig, &summons, &bytes).await;
        assert_eq!((words(&heard.text), sent), (vec![PHRASE.into()], 0), "{kind:?}");
        // A fake finds no words in real speech, so these are the server's.
        let (heard, sent) = hear(&rig, &request, &bytes).await;
        assert!(heard.addressed && !heard.text.contains("time"), "{kind:?}: {heard:?}");
        assert!(sent >= request.len() * 2, "{kind:?}: {sent}");
    }
}

#[tokio::test(start_paused = true)]
async fn nor_does_a_fallback_hear_more() {
    let (_fake, server, bytes) = metered(AsrKind::Openai, Fault::None).await;
    let rig = asleep(using(&[Config::default().asr.chosen(), &server])).await;
    let (chatter, request) = (speak(QUESTION), speak("Computer, what time is it?"));
    assert_eq!(hear(&rig, &request, &bytes).await.1, 0);

    rig.pool.chain().await.first_choice().failed(&Status::internal("broken"));
    assert_eq!(hear(&rig, &chatter, &bytes).await.1, 0);
    assert!(hear(&rig, &request, &bytes).await.1 > request.len());
}

#[tokio::test(start_paused = true)]
async fn with_no_model_to_listen_nothing_is_sent() {
    let (_fake, provider, bytes) = metered(AsrKind::Deepgram, Fault::None).await;
    let mut config = using(&[&provider]);
    config.models.dir = "/dev/null/models".into();
    let rig = asleep(config).await;
    let (utterance, before) = (Utterance::open(&rig.bus).await, bytes.load(Relaxed));
    utterance.keep(&speak("Computer, what time is it?"), Mark::End);
    let failure = utterance.call(&rig).await.try_next().await.unwrap_err();
    assert!(failure.message().contains("antiphon models pull moonshine-base"), "{failure}");
    assert_eq!(bytes.load(Relaxed), before);
}
