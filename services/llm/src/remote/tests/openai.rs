use super::*;

fn plain() -> Value {
    json!({"kind": "openai"})
}

fn delta(delta: Value) -> Value {
    json!({"choices": [{"index": 0, "delta": delta, "finish_reason": null}]})
}

fn piece(call: Value) -> Value {
    delta(json!({"tool_calls": [call]}))
}

fn finish(reason: &str) -> Value {
    json!({"choices": [{"delta": {}, "finish_reason": reason}]})
}

#[tokio::test(start_paused = true)]
async fn a_stream_gives_its_text_usage_and_cost_but_not_its_reasoning() {
    let events = [
        r#"{"choices":[{"delta":{"role":"assistant","content":null,"reasoning_content":"Hm"}}]}"#,
        r#"{"choices":[{"delta":{"content":"\n\nHéloïse"}}],"usage":null,"error":null}"#,
        r#"{"choices":[{"delta":{"content":" 🎉"},"finish_reason":"length"}]}"#,
        r#"{"choices":[],"usage":{"prompt_tokens":9,"completion_tokens":2,"prompt_tokens_details":{"cached_tokens":4},"cost":0.000123}}"#,
    ];
    let body = format!("\u{feff}: ping\r\n\r\ndata: {}", events.join("\r\n\r\ndata:"));
    let price = json!({"million_input_tokens": 1, "million_output_tokens": 10});
    for (preset, cost) in [(None, 29), (Some("openrouter"), 123)] {
        let settings = json!({"kind": "openai", "preset": preset, "price": price});
        let answer = Fake::replying(settings, 200, &body).await.answer(hello()).await.unwrap();
        assert_eq!((&*answer.text, answer.done.cut_short), ("Héloïse 🎉", true));
        assert_eq!(
            (answer.done.usage, answer.costs),
            (usage(9, 4, 2), vec![Some(3 + 30), Some(3 + 40), Some(cost)])
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_server_that_ignores_stream_works() {
    let call = json!({"id": "a", "function": {"name": "time", "arguments": "{}"}});
    let message = json!({"content": "Hello", "reasoning_content": "Hm", "tool_calls": [call]});
    let body = format!(" {:#}", json!({"choices": [{"message": message}]}));
    let answer = Fake::replying(plain(), 200, &body).await.answer(hello()).await.unwrap();
    assert_eq!((&*answer.text, outline(&answer)), ("Hello", vec!["time{}".into()]));
}

#[tokio::test(start_paused = true)]
async fn calls_are_put_together_however_a_server_numbers_them() {
    for (first, second) in [(json!(0), json!(1)), (json!(0), json!(0)), (json!(null), json!(null))]
    {
        let body = events(&[
            piece(
                json!({"index": first, "id": "a", "function": {"name": "weather", "arguments": ""}}),
            ),
            piece(json!({"index": first, "function": {"arguments": "{\"place\":"}})),
            piece(json!({"index": first, "id": "", "function": {"arguments": "\"Oslo\"}"}})),
            piece(json!({"index": second, "id": "b", "function": {"name": "time"}})),
            finish("tool_calls"),
        ]);
        let answer = Fake::replying(plain(), 200, &body).await.answer(hello()).await.unwrap();
        assert_eq!(outline(&answer), [r#"weather{"place":"Oslo"}"#, "time{}"]);
        assert_eq!((&*answer.calls[1].id, &*answer.text), ("b", ""));
    }
}

#[tokio::test(start_paused = true)]
async fn half_a_call_is_never_passed_on() {
    let half = piece(json!({"index": 0, "id": "a", "function": {"name": "unlock"}}));
    for (chunks, cause) in
        [(vec![half.clone()], "broke off"), (vec![half, finish("length")], "max_tokens")]
    {
        let failure = Fake::replying(plain(), 200, &events(&chunks)).await.answer(hello()).await;
        assert!(failure.unwrap_err().message().contains(cause));
    }
}

#[tokio::test(start_paused = true)]
async fn a_request_holds_tools_images_a_schema_and_the_users_flags() {
    let flags = json!({"chatty": true});
    let settings = json!({"kind": "openai", "chat_template_kwargs": flags, "temperature": 0.3});
    let mut fake = Fake::serve(settings, |_| greets("openai")).await;
    fake.answer(GenerateRequest { temperature: None, ..busy() }).await.unwrap();
    let call = |id| {
        let function = json!({"name": "weather", "arguments": r#"{"place":"Oslo"}"#});
        json!({"id": id, "type": "function", "function": function})
    };
    let image = json!({"type": "image_url", "image_url": {"url": "data:image/png;base64,cG5n"}});
    let function =
        json!({"name": "weather", "description": "Today's", "parameters": weather_schema()});
    let expected = json!({
        "model": "m",
        "messages": [
            {"role": "system", "content": "S"},
            {"role": "assistant", "content": "Hi"},
            {"role": "system", "content": "N"},
            {"role": "user", "content": [image, {"type": "text", "text": "Here?"}]},
            {"role": "assistant", "content": "", "tool_calls": [call("a:0"), call("b")]},
            {"role": "tool", "content": "sun", "tool_call_id": "a:0"},
            {"role": "tool", "content": "", "tool_call_id": "b"},
        ],
        "tools": [{"type": "function", "function": function}],
        "stream": true,
        "stream_options": {"include_usage": true},
        "max_tokens": 12,
        "temperature": 0.3,
        "chat_template_kwargs": {"enable_thinking": false, "chatty": true},
    });
    let asked = fake.chats().remove(0);
    assert_eq!((&*asked.uri, asked.body), ("/v1/chat/completions", expected));
    let mut closed = weather_schema();
    (closed["required"], closed["additionalProperties"]) = (json!(["place"]), json!(false));
    for (schema, strict) in [(weather_schema(), false), (closed, true)] {
        fake.answer(with_schema(&schema)).await.unwrap();
        let format = json!({"name": "reply", "schema": schema, "strict": strict});
        assert_eq!(fake.chats()[0].body["response_format"]["json_schema"], format);
    }
}

#[tokio::test(start_paused = true)]
async fn turns_do_without_what_the_server_has_refused() {
    let mut fake = Fake::serve(plain(), |asked| {
        let late_note = asked.body["messages"][2]["role"] == "system";
        let faults = [
            (asked.mentions("stream_options"), "stream_options is not allowed"),
            (asked.mentions("\"max_tokens"), "use max_completion_tokens"),
            (asked.mentions("enable_thinking"), "Extra input: chat_template_kwargs"),
            (asked.mentions("\"tools"), "tools param requires --jinja flag"),
            (late_note, "System message must be at the beginning."),
            (asked.mentions("image_url"), "image input is not supported"),
        ];
        faults.iter().find(|(found, _)| *found).map_or(greets("openai"), |(_, why)| refuses(why))
    })
    .await;
    let (provider, mut request) = (fake.provider().await, busy());
    request.messages[3].images.clear();
    for attempts in [6, 1] {
        assert_eq!(answer(&provider, request.clone()).await.unwrap().text, "Hello");
        assert_eq!(fake.chats().len(), attempts);
    }
    assert!(!provider.capabilities().tools);
    assert!(answer(&provider, busy()).await.unwrap_err().message().contains("cannot see"));
}

#[tokio::test(start_paused = true)]
async fn a_turn_uses_the_connection_that_was_warmed() {
    let mut fake = Fake::serve(plain(), |_| greets("openai")).await;
    let provider = Remote::new(&fake.settings).unwrap();
    provider.warm().await;
    let warmed = fake.asked.recv().await.unwrap();
    // The clock moves once every task is idle, and so has handed the connection back to the pool.
    fake.clock = None;
    tokio::time::sleep(Duration::from_millis(5)).await;
    fake.clock = Some(hold_clock());
    answer(&provider, hello()).await.unwrap();
    assert_eq!(fake.chats()[0].peer, warmed.peer);
}

#[tokio::test(start_paused = true)]
async fn a_hosted_model_thinks_as_little_as_it_can_unless_the_user_chose() {
    let least = "Unsupported value: 'reasoning_effort' does not support 'none' with this model. \
                 Supported values are: 'minimal', 'low', 'medium', and 'high'.";
    let unknown = "Unrecognized request argument supplied: reasoning_effort";
    let mandatory = "Reasoning is mandatory for this endpoint and cannot be disabled.";
    for (preset, refusal, place, effort) in [
        ("openai", least, "/reasoning_effort", Some("minimal")),
        ("openai", unknown, "/reasoning_effort", None),
        ("openrouter", mandatory, "/reasoning/effort", Some("low")),
    ] {
        let respond = move |asked: &Asked| match asked.mentions("\"none\"") {
            true => refuses(refusal),
            false => greets("openai"),
        };
        let mut fake = Fake::serve(json!({"kind": "openai", "preset": preset}), respond).await;
        fake.answer(hello()).await.unwrap();
        let asked = &fake.chats()[1];
        assert_eq!(asked.body.pointer(place).and_then(Value::as_str), effort);
        assert_eq!(asked.mentions("tokens\":4108"), effort.is_some());
        assert!(!asked.mentions("chat_template_kwargs"));
        fake.settings.reasoning_effort = Some("none".into());
        assert_eq!(fake.answer(hello()).await.unwrap_err().code(), Code::InvalidArgument);
    }
}

#[tokio::test(start_paused = true)]
async fn servers_that_describe_their_model_are_believed() {
    let respond = |asked: &Asked| {
        let host = json!({"context_length": 1024, "supported_parameters": ["temperature"]});
        let answer = match &*asked.uri {
            "/v1/models" => json!({"data": [{"id": "m", "owned_by": "llamacpp"}]}),
            "/v1/models/m/endpoints" => {
                json!({"data": {"architecture": {"input_modalities": ["text"]}, "endpoints": [host]}})
            }
            _ => json!({
                "default_generation_settings": {"n_ctx": 1024},
                "chat_template_caps": {"supports_tools": false},
                "modalities": {"vision": false},
            }),
        };
        sends(200, &answer.to_string())
    };
    for preset in [None, Some("openrouter")] {
        let fake = Fake::serve(json!({"kind": "openai", "preset": preset}), respond).await;
        let can = fake.provider().await.capabilities();
        assert_eq!((can.tools, can.images, can.free_to_guess), (false, false, true));
        assert_eq!((can.context_tokens, can.history_tokens), (1024, 640));
    }
}

#[tokio::test(start_paused = true)]
async fn a_complaint_of_one_tool_or_option_does_not_cost_all_tools() {
    for (complaint, must_call, goes_without) in [
        ("Invalid schema for tool 'weather': 'format' is not supported", false, false),
        ("tool_choice 'required' is not supported", true, false),
        ("m does not support tools", true, false),
        ("m does not support tools", false, true),
    ] {
        let respond = move |asked: &Asked| match asked.body.get("tools") {
            Some(_) => refuses(complaint),
            None => greets("openai"),
        };
        let fake = Fake::serve(plain(), respond).await;
        let provider = fake.provider().await;
        let answer = answer(&provider, GenerateRequest { must_call, ..busy() }).await;
        assert_eq!((answer.is_ok(), provider.capabilities().tools), (goes_without, !goes_without));
    }
}

#[tokio::test(start_paused = true)]
async fn signed_thoughts_go_back_with_their_call() {
    let extra = json!({"google": {"thought_signature": "G"}});
    let thought = |text, signature| json!({"type": "reasoning.text", "index": 0, "text": text, "signature": signature});
    let sealed = json!({"type": "reasoning.encrypted", "id": "a", "data": "E"});
    let body = events(&[
        delta(json!({"reasoning_details": [thought("H", "")]})),
        delta(json!({"reasoning_details": [thought("m", "S")]})),
        piece(json!({"id": "a", "function": {"name": "weather"}, "extra_content": extra})),
        delta(json!({"reasoning_details": [sealed]})),
        finish("tool_calls"),
    ]);
    let mut fake = Fake::replying(plain(), 200, &body).await;
    let provider = fake.provider().await;
    let called = answer(&provider, hello()).await.unwrap();
    answer(&provider, after(&called)).await.unwrap();
    let message = &fake.chats()[1].body["messages"][2];
    assert_eq!(message["tool_calls"][0]["extra_content"], extra);
    assert_eq!(message["reasoning_details"], json!([thought("Hm", "S"), sealed]));
}

#[tokio::test(start_paused = true)]
async fn a_call_that_another_model_made_gets_googles_stand_in_signature() {
    let respond = |asked: &Asked| match asked.mentions(signatures::NO_SIGNATURE) {
        true => greets("openai"),
        false => refuses("Function call is missing a thought_signature in functionCall parts."),
    };
    assert_eq!(Fake::serve(plain(), respond).await.answer(busy()).await.unwrap().text, "Hello");
}
