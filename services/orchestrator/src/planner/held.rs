//! What is done with a command that the recogniser offers beside the words that it heard freely.

use antiphon_dialogue::{Plan, PlanRequest};
use antiphon_intents::{Intent, Matcher, Scene, Trust};
use antiphon_proto::Transcript;
use antiphon_telemetry::meter;

use super::{Planner, step, surroundings::Surroundings, turn::Turn};

impl Planner {
    /// A held reading that is believed becomes the transcript's text. It stays beside the text only
    /// if it is worth a question.
    pub fn weigh(&self, request: &PlanRequest, transcript: &mut Transcript) {
        let around = Surroundings::of(request, self);
        let tools = around.tools();
        let scene = around.scene(&tools);
        let heard = || around.matcher.recognize(&request.text, around.follow_up().as_ref(), &scene);
        let trust = weigh(request, &around.matcher, heard, &scene).map(|(trust, _)| trust);
        let held = transcript.held.take_if(|_| trust != Some(Trust::Ask));
        if let Some(held) = held.filter(|_| trust == Some(Trust::Take)) {
            meter::count("held_readings_taken");
            transcript.stable_bytes = 0;
            transcript.text = held.text;
        }
    }
}

/// "Shall I ...?", even with a model that has tools, since that has only the free words. `heard`
/// is what those mean.
pub fn question(turn: &Turn, heard: Option<&Intent>) -> Option<Plan> {
    let (_, meant) = weigh(turn.request, turn.matcher, || heard.cloned(), &turn.scene)?;
    let doubts = meant.into_parts().into_iter().map(|part| match part {
        Intent::Call(call) | Intent::Doubt(call) => Some(Intent::Doubt(call)),
        _ => None,
    });
    let doubts = Intent::several(doubts.collect::<Option<Vec<_>>>()?);
    Some(step::plan(doubts, turn.armed, turn.scene.language, false))
}

/// A client's own agent gets the free words as they are.
fn weigh(
    request: &PlanRequest,
    matcher: &Matcher,
    heard: impl FnOnce() -> Option<Intent>,
    scene: &Scene,
) -> Option<(Trust, Intent)> {
    let held = request.held.as_ref().filter(|_| !request.is_instructed)?;
    matcher.weigh(&request.text, heard, &held.text, held.gap, scene)
}
