//! The ledger tells the truth.

use serde_json::Value;

use crate::{
    harness::{System, mocks},
    systems::one_core,
};

/// Far more than any stage takes by itself, even on a busy machine.
const DELAY_MS: f64 = 2000.0;

async fn one_turn(system: &System) -> (Value, f64) {
    let call = system.dial(Default::default()).await;
    let said = call.say(&system.clip("When does the shop open?").await);
    let heard = call.first_sound(said.end).await.unwrap();
    call.wait_for("response.done", 1).await.unwrap();
    (call.wait_for("antiphon.ledger", 1).await.unwrap().body, (heard - said.end) * 1000.0)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_delay_in_any_stage_appears_in_that_stage() {
    let _cores = one_core().await;
    let chat = mocks::chat("It is noon.", 0).config;
    for slow in ["endpointing", "asr", "llm", "tts", "playout"] {
        let fault = match slow {
            "endpointing" => "capture = { end_of_turn = 'silence', silence_ms = 2000 }".into(),
            // A doubtful end of turn would hide most of the delay behind itself.
            _ => format!("capture.end_of_turn = 'silence'\nfaults.{slow}_delay_ms = {DELAY_MS}"),
        };
        let (event, outside_ms) = one_turn(&System::start(&format!("{chat}{fault}")).await).await;
        let ledger = &event["ledger"];
        let figure = |table: &str, stage: &str| ledger[table][stage].as_f64().unwrap_or(0.0);
        let stages = ledger["stages"].as_object().unwrap();
        let total_ms = ledger["total_ms"].as_f64().unwrap();
        assert!(figure("stages", slow) + figure("hidden", slow) >= DELAY_MS * 0.95, "{ledger}");
        for other in stages.keys().filter(|&stage| stage != slow) {
            assert!((0.0..figure("stages", slow)).contains(&figure("stages", other)), "{ledger}");
        }
        let sum: f64 = stages.values().filter_map(Value::as_f64).sum();
        assert!((sum - total_ms).abs() < 1.0, "{ledger}");
        assert!(figure("stages", "transport") < total_ms / 10.0, "{ledger}");
        assert!((outside_ms / total_ms - 1.0).abs() < 0.15, "{outside_ms} outside, but {ledger}");
    }
}
