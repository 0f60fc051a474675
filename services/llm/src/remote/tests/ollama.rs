use super::*;

#[tokio::test(start_paused = true)]
async fn it_sends_its_own_options_and_reads_lines() {
    let call = json!({"function": {"name": "weather", "arguments": {"place": "Tromsø"}}});
    let lines = [
        json!({"message": {"content": "", "thinking": "Hm"}, "done": false}),
        json!({"message": {"content": "Voilà", "tool_calls": [call]}, "done": false}),
        json!({"done": true, "done_reason": "stop", "prompt_eval_count": 9, "eval_count": 2}),
    ];
    let settings = json!({"kind": "ollama", "context_tokens": 8192, "keep_alive": "30m"});
    let mut fake = Fake::replying(settings, 200, &lines.map(|it| it.to_string()).join("\n")).await;
    fake.settings.base_url.as_mut().unwrap().set_path("/v1/");
    let answer = fake.answer(busy()).await.unwrap();
    assert_eq!((&*answer.text, answer.done.usage), ("Voilà", usage(9, 0, 2)));
    assert!(outline(&answer) == [r#"weather{"place":"Tromsø"}"#] && !answer.calls[0].id.is_empty());
    let Asked { uri, body, .. } = fake.chats().remove(0);
    assert_eq!(
        (&*uri, &body["think"], &body["keep_alive"]),
        ("/api/chat", &json!(false), &json!("30m"))
    );
    assert_eq!(body["options"], json!({"num_ctx": 8192, "num_predict": 12, "temperature": 0.0}));
    let messages = &body["messages"];
    assert_eq!(messages[3], json!({"role": "user", "content": "N\nHere?", "images": ["cG5n"]}));
    assert_eq!(messages[4]["tool_calls"][0]["function"]["arguments"], json!({"place": "Oslo"}));
    assert_eq!(messages[5]["tool_name"], "weather");
    fake.answer(with_schema(&weather_schema())).await.unwrap();
    assert_eq!(fake.chats()[0].body["format"], weather_schema());
    fake.provider().await.warm().await;
    let load = std::iter::from_fn(|| fake.asked.try_recv().ok()).last().unwrap().body;
    assert_eq!((load.get("messages"), &load["options"]), (None, &json!({"num_ctx": 8192})));
}

#[tokio::test(start_paused = true)]
async fn the_server_says_what_the_model_can_do() {
    let show = |_: &Asked| sends(200, r#"{"capabilities":["completion","vision"]}"#);
    let can = Fake::serve(json!({"kind": "ollama"}), show).await.provider().await.capabilities();
    assert_eq!((can.tools, can.images), (false, true));
}

#[tokio::test(start_paused = true)]
async fn loading_has_its_own_deadline_which_a_spare_does_not_wait_for() {
    // It takes connections and, like a server that is loading, answers none.
    let loading = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let base_url = format!("http://{}", loading.local_addr().unwrap());
    let failure = async |load_timeout_s: Option<u32>, spare| {
        let settings = json!({
            "kind": "ollama", "model": "m", "base_url": base_url,
            "timeout_s": 0.1, "load_timeout_s": load_timeout_s,
        });
        let provider = Remote::new(&serde_json::from_value(settings).unwrap()).unwrap();
        provider.generate(hello(), Attempt { spare, ..Attempt::default() }).await.err().unwrap()
    };
    assert!(failure(Some(1), false).await.message().contains("did not load its model in 1 s"));
    assert!(failure(None, true).await.message().contains("sent nothing for 0.1 s"));
}

#[tokio::test(start_paused = true)]
async fn the_context_that_is_announced_is_the_one_that_is_asked_for() {
    let trained = json!({"general.architecture": "x", "x.context_length": 2048});
    for (about, extra, tokens) in [
        (json!({}), json!({}), 8192),
        (json!({"model_info": trained}), json!({}), 2048),
        (json!({"parameters": "top_k   20\nnum_ctx    32768"}), json!({}), 32768),
        (json!({}), json!({"options": {"num_ctx": 4096}}), 4096),
    ] {
        let respond = move |asked: &Asked| match asked.is_chat() {
            true => greets("ollama"),
            false => sends(200, &about.to_string()),
        };
        let mut fake = Fake::serve(json!({"kind": "ollama", "extra_body": extra}), respond).await;
        assert_eq!(fake.provider().await.capabilities().context_tokens, tokens);
        fake.answer(hello()).await.unwrap();
        assert_eq!(fake.chats()[0].body["options"]["num_ctx"], tokens);
    }
}

#[tokio::test(start_paused = true)]
async fn a_small_llama_3_is_offered_tools_only_if_the_user_insists() {
    for (model, tools, offered) in [
        ("llama3.2:3b", None, false),
        ("llama3.2:3b", Some(true), true),
        ("llama3.1:70b", None, true),
    ] {
        let settings = json!({"kind": "ollama", "tools": tools});
        let mut fake = Fake::replying(settings, 200, &greeting("ollama").concat()).await;
        fake.settings.model = model.into();
        assert_eq!(fake.provider().await.capabilities().tools, offered);
        fake.answer(busy()).await.unwrap();
        assert_eq!(fake.chats()[0].body.get("tools").is_some(), offered);
    }
}
