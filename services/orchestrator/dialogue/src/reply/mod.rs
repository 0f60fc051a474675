//! One reply, from its plan to its last sample. Until it is committed it is a guess: it works, but
//! shows, stores, runs and plays nothing.

mod advance;
mod asked;
mod guard;
mod outlet;
mod output;
mod rounds;
mod script;
mod speech;
mod state;
mod stopwatch;
mod text;
mod told;
mod writer;

use std::time::{Duration, Instant};

use antiphon_messages::{Tone, Usage};

pub use self::{
    outlet::Outlet,
    rounds::Rounds,
    script::Script,
    state::{Ending, Filler, Next, Opening},
    writer::Limits,
};
use self::{
    output::Output,
    speech::Speech,
    state::{Stage, State},
    stopwatch::Stopwatch,
    text::Text,
};
use crate::{
    brief::Brief,
    command::Action,
    failure::Failure,
    outbox::{Origin, Outbox},
};

pub const STILL_WORKING_AFTER: Duration = Duration::from_secs(10);

pub struct Reply {
    id: String,
    origin: Origin,
    state: State,
    stage: Stage,
    /// It goes on only to apologise. That can befall a reply in any state.
    failure: Option<Failure>,
    brief: Brief,
    /// Otherwise its words, or the last of them, are our own.
    is_the_models: bool,
    wants_receipt: bool,
    tone: Tone,
    rounds: Rounds,
    text: Text,
    output: Output,
    stopwatch: Stopwatch,
    usage: Option<Usage>,
    /// The model's last call ran out of tokens.
    cut_short: bool,
    progressed_at: Instant,
}

impl Reply {
    /// With no `outlet` it is in text only.
    pub fn begin(
        origin: Origin,
        outlet: Option<Outlet>,
        brief: Brief,
        opening: Opening,
        now: Instant,
        out: &mut Outbox,
    ) -> Self {
        let id = out.new_id();
        let output = match outlet {
            Some(outlet) => Output::Speech(Box::new(Speech::new(&id, &origin, outlet))),
            None => Output::Text { shown_bytes: 0 },
        };
        let mut reply = Self {
            id,
            origin,
            state: State::Guess,
            stage: Stage::Written,
            failure: None,
            text: Text::new(brief.language.cutting_rules()),
            brief,
            is_the_models: false,
            wants_receipt: false,
            tone: Tone::Unspecified,
            rounds: Rounds::default(),
            output,
            stopwatch: Stopwatch::start(now),
            usage: None,
            cut_short: false,
            progressed_at: now,
        };
        match opening {
            Opening::Apologise(failure) => reply.failure = Some(failure),
            Opening::Say(text) => reply.say(&text),
            Opening::Resume => reply.stage = Stage::Resuming,
            Opening::Plan(request) => {
                out.push(&reply.origin, Action::Plan(reply.id.clone(), *request));
                reply.stage = Stage::Planning;
            }
            Opening::Take(step) => reply.stage = Stage::Planned(step),
        }
        reply
    }
}
