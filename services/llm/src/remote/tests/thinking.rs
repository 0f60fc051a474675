//! Models that think although they were told not to.

use super::*;

/// Reasoning in `field`, and then the answer if the request left room for it.
fn thinks(asked: &Asked, field: &str) -> Response {
    let (room, is_ollama) = (asked.mentions(":4108"), asked.uri == "/api/chat");
    let mut messages = vec![json!({field: "Okay, the user"})];
    if room {
        messages.push(
            json!({"content": if field == "content" { "</think>\n\nHello" } else { "Hello" }}),
        );
    }
    let reason = if room { "stop" } else { "length" };
    if is_ollama {
        let lines = messages.iter().map(|message| json!({"message": message}));
        let lines = lines.chain([json!({"done": true, "done_reason": reason})]);
        return sends(200, &String::from_iter(lines.map(|line| format!("{line}\n"))));
    }
    let choices = messages.iter().map(|message| json!({"delta": message}));
    let choices = choices.chain([json!({"finish_reason": reason})]);
    sends(200, &events(&Vec::from_iter(choices.map(|choice| json!({"choices": [choice]})))))
}

#[tokio::test(start_paused = true)]
async fn ollama_is_left_to_set_apart_the_thoughts_that_a_template_opens() {
    // An older server leaves them in the text all the same.
    for sets_apart in [true, false] {
        let respond = move |asked: &Asked| match (asked.is_chat(), asked.body["think"] == false) {
            (false, _) => sends(200, r#"{"template": "<think>{{ .Thinking }}</think> <think>"}"#),
            (true, off) => thinks(asked, if sets_apart && !off { "thinking" } else { "content" }),
        };
        let mut fake = Fake::serve(json!({"kind": "ollama"}), respond).await;
        let provider = fake.provider().await;
        for _ in 0..2 {
            assert_eq!(answer(&provider, hello()).await.unwrap().text, "Hello");
            assert_eq!(fake.chats()[0].body.get("think"), None);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn unmarked_thoughts_are_expected_from_a_name_or_a_setting() {
    for (model, effort) in
        [("Qwen3-4B-Thinking-2507", None), ("qwen3:4b", None), ("m", Some("low"))]
    {
        let settings = json!({"kind": "openai", "reasoning_effort": effort});
        let mut fake = Fake::serve(settings, |asked| thinks(asked, "content")).await;
        fake.settings.model = model.into();
        assert_eq!(fake.answer(hello()).await.unwrap().text, "Hello", "{model}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_thought_that_breaks_off_is_not_taken_for_the_answer() {
    let mut fake = Fake::replying(json!({"kind": "openai"}), 200, &greeting("openai")[0]).await;
    fake.settings.model = "qwq".into();
    let first =
        fake.provider().await.generate(hello(), Attempt::default()).await.unwrap().next().await;
    assert!(first.unwrap().unwrap_err().message().contains("broke off"));
}

#[tokio::test(start_paused = true)]
async fn a_model_that_spends_its_limit_on_thought_is_asked_again_with_room() {
    for (kind, field) in [("ollama", "thinking"), ("openai", "reasoning_content")] {
        let mut fake = Fake::serve(json!({"kind": kind}), move |asked| thinks(asked, field)).await;
        let provider = fake.provider().await;
        for attempts in [2, 1] {
            assert_eq!(answer(&provider, hello()).await.unwrap().text, "Hello");
            assert_eq!(fake.chats().len(), attempts);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_free_server_is_tried_out_once_so_that_no_unmarked_thought_is_passed_on() {
    let reply = [
        json!({"delta": {"content": "Okay, the user"}}),
        json!({"delta": {"content": "</think>Hello"}, "finish_reason": "stop"}),
    ];
    let reply = events(&reply.map(|choice| json!({"choices": [choice]})));
    let settings = json!({"kind": "openai", "price": {"free": true}});
    let mut fake = Fake::replying(settings, 200, &reply).await;
    let provider = fake.provider().await;
    for trials in [1, 0] {
        provider.warm().await;
        assert_eq!(fake.chats().len(), trials);
    }
    assert_eq!(answer(&provider, hello()).await.unwrap().text, "Hello");
}
