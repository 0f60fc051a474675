use super::*;

#[tokio::test(start_paused = true)]
async fn turns_alternate_and_a_stream_gives_text_calls_and_cost() {
    let start = |index, block| json!({"type": "content_block_start", "index": index, "content_block": block});
    let delta =
        |index, delta| json!({"type": "content_block_delta", "index": index, "delta": delta});
    let counts = json!({"input_tokens": 5, "cache_read_input_tokens": 4, "output_tokens": 1});
    let chunks = [
        json!({"type": "message_start", "message": {"usage": counts}}),
        start(0, json!({"type": "thinking", "thinking": ""})),
        delta(0, json!({"type": "thinking_delta", "thinking": "Hm"})),
        start(1, json!({"type": "text", "text": ""})),
        delta(1, json!({"type": "text_delta", "text": "Wait."})),
        start(2, json!({"type": "tool_use", "id": "toolu_1", "name": "weather", "input": {}})),
        delta(2, json!({"type": "input_json_delta", "partial_json": "{\"place\":"})),
        delta(2, json!({"type": "input_json_delta", "partial_json": "\"Rome\"}"})),
        start(3, json!({"type": "tool_use", "id": "toolu_2", "name": "time", "input": {}})),
        json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 20}}),
        json!({"type": "message_stop"}),
    ];
    let named = chunks.map(|it| format!("event: {}\ndata: {it}\n\n", it["type"].as_str().unwrap()));
    let price = json!({"million_input_tokens": 1, "million_output_tokens": 5});
    let mut fake =
        Fake::replying(json!({"kind": "anthropic", "price": price}), 200, &named.concat()).await;
    let answer = fake.answer(GenerateRequest { temperature: Some(1.5), ..busy() }).await.unwrap();
    assert_eq!((&*answer.text, answer.done.usage), ("Wait.", usage(9, 4, 20)));
    assert_eq!(outline(&answer), [r#"weather{"place":"Rome"}"#, "time{}"]);
    assert_eq!(answer.costs, [Some(9 + 4 * 5), Some(109), Some(109), Some(109)]);

    let text = |text| json!({"type": "text", "text": text});
    let call =
        |id| json!({"type": "tool_use", "id": id, "name": "weather", "input": {"place": "Oslo"}});
    let source = json!({"type": "base64", "media_type": "image/png", "data": "cG5n"});
    let expected = json!({
        "model": "m",
        "system": "S",
        "messages": [
            {"role": "user", "content": [text("(The conversation begins.)")]},
            {"role": "assistant", "content": [text("Hi")]},
            {"role": "user", "content": [{"type": "image", "source": source}, text("N\nHere?")]},
            {"role": "assistant", "content": [call("a_0"), call("b")]},
            {"role": "user", "content": [
                {"type": "tool_result", "tool_use_id": "a_0", "content": "sun"},
                {"type": "tool_result", "tool_use_id": "b"},
            ]},
        ],
        "tools": [{"name": "weather", "description": "Today's", "input_schema": weather_schema()}],
        "stream": true,
        "max_tokens": 12,
        "temperature": 1.0,
        "thinking": {"type": "disabled"},
    });
    let asked = fake.chats().remove(0);
    assert_eq!((&*asked.uri, asked.body), ("/v1/messages", expected));
    assert_eq!(asked.headers["anthropic-version"], "2023-06-01");
}

#[tokio::test(start_paused = true)]
async fn no_turn_is_empty_the_user_speaks_last_and_a_schema_is_made_acceptable() {
    let mut fake = Fake::serve(json!({"kind": "anthropic"}), |_| greets("anthropic")).await;
    let schema =
        json!({"type": "object", "properties": {"minimum": {"type": "integer", "minimum": 1}}});
    let messages = request("", &["", "A", " ", "B", "C"]).messages;
    fake.answer(GenerateRequest { messages, ..with_schema(&schema) }).await.unwrap();
    let body = fake.chats().remove(0).body;
    let said =
        dialect::items(&body["messages"]).flat_map(|it| dialect::names(&it["content"], "text"));
    assert_eq!(Vec::from_iter(said), ["A\nB", "C", "Go on."]);
    let properties = json!({"minimum": {"type": "integer"}});
    let closed = json!({"type": "object", "properties": properties, "additionalProperties": false});
    assert_eq!((body.get("system"), &body["output_config"]["format"]["schema"]), (None, &closed));
}

#[tokio::test(start_paused = true)]
async fn a_model_that_must_think_gets_low_effort_and_room_for_it() {
    let respond = |asked: &Asked| match (asked.mentions("thinking"), asked.mentions("temperature"))
    {
        (true, _) => refuses("\"thinking.type\" is not supported for this model."),
        (_, true) => refuses("`temperature` is deprecated for this model."),
        _ => greets("anthropic"),
    };
    let mut fake = Fake::serve(json!({"kind": "anthropic"}), respond).await;
    fake.answer(hello()).await.unwrap();
    let chats = fake.chats();
    assert_eq!(chats[1].body["thinking"]["type"], "between_tools");
    assert!(chats[3].mentions(r#""effort":"low""#) && chats[3].body["max_tokens"] == 4108);
}

#[tokio::test(start_paused = true)]
async fn an_older_model_thinks_on_a_budget_and_gets_its_thoughts_back() {
    let start = |block| json!({"type": "content_block_start", "content_block": block});
    let delta = |delta| json!({"type": "content_block_delta", "delta": delta});
    let sealed = json!({"type": "redacted_thinking", "data": "E"});
    let calls = events(&[
        start(json!({"type": "thinking", "thinking": ""})),
        delta(json!({"thinking": "H"})),
        delta(json!({"thinking": "m"})),
        delta(json!({"signature": "S"})),
        start(sealed.clone()),
        start(json!({"type": "tool_use", "id": "toolu_1", "name": "weather"})),
        json!({"type": "message_stop"}),
    ]);
    let respond = move |asked: &Asked| {
        let unsigned = asked.mentions("tool_result") && !asked.mentions("signature");
        match asked.body["thinking"]["type"].as_str() {
            Some("adaptive") => refuses("adaptive thinking is not supported on this model"),
            Some("enabled") if unsigned => refuses("The message must start with a thinking block"),
            _ => sends(200, &calls),
        }
    };
    let settings = json!({"kind": "anthropic", "reasoning_effort": "low"});
    let mut fake = Fake::serve(settings, respond).await;
    let provider = fake.provider().await;
    let called = answer(&provider, hello()).await.unwrap();
    answer(&provider, busy()).await.unwrap();
    assert_eq!(fake.chats()[3].body["thinking"]["type"], "disabled");
    answer(&provider, after(&called)).await.unwrap();
    let body = fake.chats().remove(0).body;
    assert_eq!(body["thinking"], json!({"type": "enabled", "budget_tokens": 1024}));
    let (content, thought) = (
        &body["messages"][1]["content"],
        json!({"type": "thinking", "thinking": "Hm", "signature": "S"}),
    );
    assert_eq!((&content[0], &content[1], body.get("output_config")), (&thought, &sealed, None));
}
