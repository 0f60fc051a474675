//! What counts as a failure, whatever the API.

use antiphon_proto::Overrides;
use antiphon_providers::ProviderPool;
use tokio_stream::wrappers::UnboundedReceiverStream;

use super::*;

type Pieces = mpsc::UnboundedSender<Result<String, Infallible>>;

/// A server that sends `start`, and hands over the rest of each reply.
async fn hanging(settings: Value, start: String) -> (Fake, mpsc::UnboundedReceiver<Pieces>) {
    let (opened, bodies) = mpsc::unbounded_channel();
    let respond = move |asked: &Asked| {
        let (body, pieces) = mpsc::unbounded_channel();
        body.send(Ok(start.clone())).unwrap();
        if asked.is_chat() {
            opened.send(body).unwrap();
        }
        Body::from_stream(UnboundedReceiverStream::new(pieces)).into_response()
    };
    (Fake::serve(settings, respond).await, bodies)
}

#[tokio::test(start_paused = true)]
async fn each_failure_names_its_cause_and_fix() {
    for kind in KINDS {
        let ([start, end], mark) = (greeting(kind), if kind == "ollama" { "" } else { "data: " });
        let broken = format!("{start}{mark}{{\"error\":{{\"message\":\"out of memory\"}}}}\n\n");
        let endless = format!("{mark}{}", "x".repeat(2 * frames::MAX_FRAME_BYTES));
        for (status, body, cause, fix) in [
            (401, r#"{"error":{"message":"no"}}"#, "401 Unauthorized (“no”)", "api_key_env"),
            (404, r#"{"error":"no such model"}"#, "(“no such model”)", "`model`"),
            (429, "slow\ndown", "(“slow down”)", "wait"),
            (429, r#"{"error":{"code":"insufficient_quota"}}"#, "429", "add credit"),
            (400, r#"{"error":"Your credit balance is too low"}"#, "400", "add credit"),
            (409, "", "409", "try again"),
            (529, "", "529", "overloaded"),
            (200, &broken, "(“out of memory”)", "its log"),
            (200, r#"{"error":"wrong route"}"#, "(“wrong route”)", "its log"),
            (200, "", "empty reply", "`base_url`"),
            (200, &end, "empty reply", "`base_url`"),
            (200, &start, "broke off", "try again"),
            (200, "data: <html>\n\n", "other than a chat reply", "`base_url`"),
            (200, &endless, "more than 1 MiB", "`base_url`"),
        ] {
            let fake = Fake::replying(json!({"kind": kind}), status, body).await;
            let failure = fake.answer(hello()).await.unwrap_err();
            let message = failure.message();
            assert!(message.contains(cause) && message.contains(fix), "{kind}: {failure}");
            assert_ne!(failure.code(), Code::InvalidArgument, "{kind}: {failure}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_mark_or_spaces_before_a_reply_and_no_break_after_it_are_no_failure() {
    let object = json!({"choices": [{"message": {"content": "Hello"}}]}).to_string();
    let streams = KINDS.map(|kind| (kind, greeting(kind).concat()));
    for (kind, body) in streams.into_iter().chain([("openai", object)]) {
        for lead in ["\u{feff}", " \r\n       \t"] {
            let body = format!("{lead}{}", body.trim_end());
            let fake = Fake::replying(json!({"kind": kind}), 200, &body).await;
            assert_eq!(fake.answer(hello()).await.unwrap().text, "Hello", "{body:?}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_dropped_call_closes_the_connection() {
    for kind in KINDS {
        let (fake, mut bodies) = hanging(json!({"kind": kind}), greeting(kind)[0].clone()).await;
        let provider = fake.provider().await;
        provider
            .generate(hello(), Attempt::default())
            .await
            .unwrap()
            .next()
            .await
            .unwrap()
            .unwrap();
        bodies.recv().await.unwrap().closed().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_stall_is_noticed_sooner_with_a_spare_and_pings_do_not_hide_it() {
    for (timeout_s, spare, wait) in [(None, false, 20), (None, true, 5), (Some(30), true, 30)] {
        let settings = json!({"kind": "anthropic", "timeout_s": timeout_s});
        let (mut fake, mut bodies) = hanging(settings, greeting("anthropic")[0].clone()).await;
        let mut reply = fake
            .provider()
            .await
            .generate(hello(), Attempt { spare, ..Attempt::default() })
            .await
            .unwrap();
        reply.next().await.unwrap().unwrap();
        let body = bodies.recv().await.unwrap();
        fake.clock.take();
        let pings = tokio::spawn(async move {
            while body.send(Ok(events(&[json!({"type": "ping"})]))).is_ok() {
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        });
        let failure = reply.next().await.unwrap().unwrap_err();
        assert!(failure.message().contains(&format!("nothing for {wait} s")), "{failure}");
        pings.abort();
    }
}

#[tokio::test(start_paused = true)]
async fn a_server_that_never_answers_or_is_absent_fails_the_call_but_not_the_start() {
    let clock = hold_clock();
    // Bound but not listening, so the port stays ours and refuses connections.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let base_url = format!("http://me:secret@{}/v1", socket.local_addr().unwrap()).parse().ok();
    let settings = LlmProvider { kind: LlmKind::Openai, base_url, ..LlmProvider::default() };
    let failure = answer(&Remote::start(&settings).await.unwrap(), hello()).await.unwrap_err();
    assert!(failure.message().contains("start it") && !failure.message().contains("secret"));
    drop(clock);
    let _mute = socket.listen(8).unwrap();
    let hasty = Remote::new(&LlmProvider { timeout_s: Some(0.1), ..settings }).unwrap();
    assert!(answer(&hasty, hello()).await.unwrap_err().message().contains("sent nothing"));
}

#[tokio::test(start_paused = true)]
async fn a_rejected_key_is_named_by_the_check_but_never_repeated() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}sk-123 \r\n").unwrap();
    let headers = ["authorization", "authorization", "x-api-key", "x-goog-api-key"];
    for (kind, header) in KINDS.into_iter().zip(headers) {
        let respond = move |asked: &Asked| {
            let message = format!("bad {}", asked.headers[header].to_str().unwrap());
            let (status, reason) =
                if kind == "gemini" { (400, "API_KEY_INVALID") } else { (401, "") };
            let error = json!({"message": message, "details": [{"reason": reason}]});
            sends(status, &json!({"error": error}).to_string())
        };
        let fake = Fake::serve(json!({"kind": kind, "api_key_file": file.path()}), respond).await;
        let checked = Remote::examine(&fake.settings).await.unwrap_err().to_string();
        let asked = answer(&Remote::new(&fake.settings).unwrap(), hello()).await.unwrap_err();
        for message in [&checked, asked.message()] {
            let place = file.path().to_str().unwrap();
            assert!(message.contains("[key]") && message.contains(place), "{message}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_failed_first_choice_hands_over_to_another_api_and_is_then_passed_over() {
    for status in [200, 429] {
        let mut first = Fake::replying(json!({"kind": "openai"}), status, "").await;
        let spare =
            Fake::replying(json!({"kind": "gemini"}), 200, &greeting("gemini").concat()).await;
        let mut config = Config::default();
        config.llm.providers.insert("local".into(), first.settings.clone());
        config.llm.providers.insert("spare".into(), spare.settings.clone());
        config.llm.fallback.push("spare".into());
        let pool =
            ProviderPool::<LlmProvider, _>::start(config, &Overrides::default(), crate::load).await;
        let chain = pool.unwrap().chain().await;
        let answer = gather(crate::service::reply(chain.clone(), hello())).await.unwrap();
        assert_eq!((&*answer.text, first.chats().len()), ("Hello", 1));
        assert_eq!(chain.capabilities().provider, "spare");
    }
}

#[tokio::test(start_paused = true)]
async fn a_server_that_asks_for_a_pause_gets_no_request_until_it_is_over() {
    let busy = |_: &Asked| (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "30")]).into_response();
    let mut fake = Fake::serve(json!({"kind": "openai"}), busy).await;
    let provider = fake.provider().await;
    for (wait_s, requests, cause) in [(0, 1, "429"), (10, 0, "for 20 s more"), (20, 1, "429")] {
        tokio::time::advance(Duration::from_secs(wait_s)).await;
        let failure = answer(&provider, hello()).await.unwrap_err();
        assert!(failure.message().contains(cause), "{failure}");
        assert_eq!((failure.code(), fake.chats().len()), (Code::ResourceExhausted, requests));
    }
}

#[tokio::test(start_paused = true)]
async fn a_model_that_only_ever_thinks_is_given_up_once_in_every_api() {
    let chunk = |delta| events(&[json!({"choices": [{"delta": delta}]})]);
    let block = json!({"type": "content_block_delta", "delta": {"thinking": "Hm"}});
    let part = json!({"candidates": [{"content": {"parts": [{"text": "Hm", "thought": true}]}}]});
    for (kind, thought) in [
        ("openai", chunk(json!({"reasoning_content": "Hm"}))),
        ("openai", chunk(json!({"content": "<think>"}))),
        ("openai", chunk(json!({"content": "\n"}))),
        ("openai", events(&[json!({"type": "response.reasoning_summary_text.delta"})])),
        ("ollama", format!("{}\n", json!({"message": {"thinking": "Hm"}}))),
        ("anthropic", events(&[block])),
        ("gemini", events(&[part])),
    ] {
        let (mut fake, mut bodies) = hanging(json!({"kind": kind}), String::new()).await;
        // The clock is moved by hand, and may run far ahead of the socket.
        fake.settings.timeout_s = Some(1e6);
        fake.settings.load_timeout_s = Some(1_000_000);
        let provider = fake.provider().await;
        let think = async {
            let body = bodies.recv().await.unwrap();
            while body.send(Ok(thought.clone())).is_ok() {
                tokio::time::advance(Duration::from_secs(1)).await;
            }
        };
        let (failure, ()) = tokio::join!(answer(&provider, hello()), think);
        let failure = failure.unwrap_err();
        assert!(failure.message().contains("thought for 30 s"), "{thought}: {failure}");
        assert_eq!(failure.code(), Code::DeadlineExceeded);
        assert_eq!(fake.chats().iter().filter(|asked| asked.mentions("Be brief")).count(), 1);
    }
}
