use super::*;

fn candidate(parts: Value) -> Value {
    json!({"candidates": [{"content": {"role": "model", "parts": parts}}]})
}

#[tokio::test(start_paused = true)]
async fn a_calls_signature_goes_back_with_it_and_thoughts_are_paid_for_but_not_said() {
    let mut said = candidate(json!([{"text": "Hm", "thought": true}, {"text": "Wait."}]));
    said["usageMetadata"] = json!({"promptTokenCount": 9, "candidatesTokenCount": 2});
    let mut called = candidate(json!([
        {"functionCall": {"name": "weather", "args": {"place": "Rome"}}, "thoughtSignature": "c2ln"},
        {"functionCall": {"name": "time"}},
    ]));
    called["candidates"][0]["finishReason"] = "STOP".into();
    called["usageMetadata"] =
        json!({"promptTokenCount": 9, "candidatesTokenCount": 6, "thoughtsTokenCount": 4});
    let price = json!({"million_input_tokens": 1, "million_output_tokens": 10});
    let settings = json!({"kind": "gemini", "price": price});
    let mut fake = Fake::replying(settings, 200, &events(&[said, called])).await;
    let (provider, mut request) = (fake.provider().await, busy());
    let first = answer(&provider, request.clone()).await.unwrap();
    assert_eq!(outline(&first), [r#"weather{"place":"Rome"}"#, "time{}"]);
    assert_eq!((&*first.text, first.done.usage), ("Wait.", usage(9, 0, 10)));
    assert_eq!(first.costs, [Some(29), Some(109), Some(109), Some(109)]);

    let call = |id| json!({"id": id, "name": "weather", "args": {"place": "Oslo"}});
    let response = |id, output| json!({"functionResponse": {"id": id, "name": "weather", "response": {"output": output}}});
    let image = json!({"inlineData": {"mimeType": "image/png", "data": "cG5n"}});
    let declared = json!({"name": "weather", "description": "Today's", "parametersJsonSchema": weather_schema()});
    let expected = json!({
        "systemInstruction": {"parts": [{"text": "S"}]},
        "contents": [
            {"role": "user", "parts": [{"text": "(The conversation begins.)"}]},
            {"role": "model", "parts": [{"text": "Hi"}]},
            {"role": "user", "parts": [image, {"text": "N\nHere?"}]},
            {"role": "model", "parts": [
                {"functionCall": call("a:0"), "thoughtSignature": "skip_thought_signature_validator"},
                {"functionCall": call("b")},
            ]},
            {"role": "user", "parts": [response("a:0", "sun"), response("b", "")]},
        ],
        "tools": [{"functionDeclarations": [declared]}],
        "generationConfig": {
            "maxOutputTokens": 12, "temperature": 0.0, "thinkingConfig": {"thinkingBudget": 0},
        },
    });
    let asked = fake.chats().remove(0);
    assert_eq!(&asked.uri, "/v1beta/models/m:streamGenerateContent?alt=sse");
    assert_eq!(asked.body, expected);

    request.messages.push(ChatMessage { tool_calls: first.calls, ..calling(&[]) });
    request.messages = history::paired(request.messages);
    answer(&provider, request).await.unwrap();
    let parts = &fake.chats()[0].body["contents"][5]["parts"];
    assert_eq!(dialect::names(parts, "thoughtSignature"), ["c2ln"]);
}

#[tokio::test(start_paused = true)]
async fn a_model_that_must_think_gets_the_lowest_level_that_it_takes() {
    let respond = |asked: &Asked| match (asked.mentions("Budget"), asked.mentions("MINIMAL")) {
        (true, _) => refuses("Budget 0 is invalid. This model only works in thinking mode."),
        (_, true) => refuses("Thinking level MINIMAL is not supported for this model."),
        _ => greets("gemini"),
    };
    let mut fake = Fake::serve(json!({"kind": "gemini"}), respond).await;
    fake.answer(with_schema(&weather_schema())).await.unwrap();
    let expected = json!({
        "maxOutputTokens": 4108,
        "temperature": 0.0,
        "thinkingConfig": {"thinkingLevel": "LOW"},
        "responseMimeType": "application/json",
        "responseJsonSchema": weather_schema(),
    });
    assert_eq!(fake.chats()[2].body["generationConfig"], expected);
}

#[tokio::test(start_paused = true)]
async fn a_blocked_prompt_is_not_the_servers_fault_but_a_malformed_call_is() {
    for (chunk, code) in [
        (json!({"promptFeedback": {"blockReason": "SAFETY"}}), Code::InvalidArgument),
        (json!({"candidates": [{"finishReason": "MALFORMED_FUNCTION_CALL"}]}), Code::Unavailable),
    ] {
        let fake = Fake::replying(json!({"kind": "gemini"}), 200, &events(&[chunk])).await;
        assert_eq!(fake.answer(hello()).await.unwrap_err().code(), code);
    }
}
