//! What a request costs when it does not end with the server's own count.

use super::*;

/// A dollar for a million tokens in, and a hundred for a million out.
fn priced(kind: &str) -> Value {
    json!({"kind": kind, "price": {"million_input_tokens": 1, "million_output_tokens": 100}})
}

#[tokio::test(start_paused = true)]
async fn a_reply_that_breaks_off_is_estimated_and_a_refused_one_is_free() {
    for kind in KINDS {
        // "Be brief." and "Hi" are three tokens, and "Hello" is one.
        for (status, body, micros) in [(200, &*greeting(kind)[0], 103), (200, "", 3), (500, "", 0)]
        {
            let fake = Fake::replying(priced(kind), status, body).await;
            let attempt = Attempt::default();
            if let Ok(reply) = fake.provider().await.generate(hello(), attempt.clone()).await {
                gather(reply).await.unwrap_err();
            }
            assert_eq!(attempt.tab.total(), Some(micros), "{kind} {status} {body}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_proxy_with_a_price_gets_no_guesses_and_no_question_of_ours() {
    let mut fake = Fake::serve(priced("openai"), |_| greets("openai")).await;
    let provider = fake.provider().await;
    provider.warm().await;
    assert!(!provider.capabilities().free_to_guess && fake.chats().is_empty());
}
