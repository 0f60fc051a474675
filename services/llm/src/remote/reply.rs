//! Reading a reply in any dialect: its deadlines, its limits, and what counts as a failure.

use std::{mem::take, sync::Arc, time::Duration};

use antiphon_proto::{
    GenerateEvent, ToolCall,
    generate_event::{Done, Kind},
};
use futures::{StreamExt, TryStreamExt, future, stream};
use reqwest::Response;
use serde_json::Value;
use tokio::time::{Instant, timeout, timeout_at};
use tonic::{Code, Status};

use super::{
    billing::Billing,
    dialect::Dialect,
    frames::{DONE, Fault, Frames, frames},
    partial::{Ending, PartialReply},
    thoughts::Thoughts,
};
use crate::{
    provider::{Reply, event},
    thinking::Thinking,
};

/// How long a finished reply waits for its usage, and for the end that frees its connection.
const TAIL_WAIT: Duration = Duration::from_secs(1);
/// Of JSON, which is some 300 bytes for each token.
const MAX_REPLY_BYTES: usize = 32 << 20;
const MAX_CALLS: usize = 128;

#[derive(Clone, Copy)]
pub struct Waits {
    pub first: Duration,
    pub stall: Duration,
}

pub struct Reader {
    dialect: Arc<dyn Dialect>,
    billing: Billing,
    frames: Frames,
    bytes: usize,
    /// Only the model's writing moves it: a role or a ping does not show that the model works.
    deadline: Instant,
    /// The length of the wait that ends then.
    wait: Duration,
    stall: Duration,
    has_text: bool,
    partial: PartialReply,
    thoughts: Thoughts,
    thinking: Thinking,
}

impl Reader {
    /// The model's first token is due by `deadline`.
    pub fn read(
        dialect: Arc<dyn Dialect>,
        billing: Billing,
        response: Response,
        deadline: Instant,
        Waits { first: wait, stall }: Waits,
        thoughts: Thoughts,
        thinking: Thinking,
    ) -> Reply {
        let (frames, partial) = (frames(response, dialect.framing()), PartialReply::default());
        let reader = Self {
            dialect,
            billing,
            frames,
            bytes: 0,
            deadline,
            wait,
            stall,
            has_text: false,
            partial,
            thoughts,
            thinking,
        };
        let batches = stream::try_unfold(Some(reader), async |reader| {
            let Some(mut reader) = reader else { return Ok::<_, Status>(None) };
            Ok(Some(match reader.next_text().await? {
                Some(text) => (vec![event(Kind::Text(text))], Some(reader)),
                None => (reader.finish()?, None),
            }))
        });
        batches.map_ok(|events| stream::iter(events).map(Ok)).try_flatten().boxed()
    }

    async fn next_text(&mut self) -> Result<Option<String>, Status> {
        if self.has_text && self.partial.ending.is_none() {
            // The time that our caller took to ask again is not the server's.
            self.deadline = Instant::now() + self.stall;
        }
        while !self.partial.closed {
            let frame = match timeout_at(self.deadline, self.frames.next()).await {
                Ok(Some(Ok(frame))) if frame.trim() == DONE => break,
                Ok(Some(Ok(frame))) => frame,
                _ if self.partial.ending.is_some() => break,
                Ok(None) if self.is_blank() => break,
                Ok(None) => return Err(self.explain(Fault::Cut)),
                Ok(Some(Err(fault))) => return Err(self.explain(fault)),
                Err(_) => return Err(self.dialect.server().silent(self.wait)),
            };
            let wrote = self.absorb(&frame)?;
            let text = self.thoughts.push(&take(&mut self.partial.text));
            let text = self.spoken(text);
            if wrote && self.partial.ending.is_none() {
                self.thinking.note(text.is_some() || !self.partial.calls.is_empty())?;
            }
            if text.is_some() {
                return Ok(text);
            }
        }
        self.partial.closed = true;
        let whole = self.partial.ending.as_ref().is_none_or(|ending| *ending == Ending::Whole);
        let held = self.thoughts.finish(whole);
        Ok(self.spoken(held))
    }

    fn is_blank(&self) -> bool {
        !self.has_text && !self.thoughts.holds_text() && self.partial.calls.is_empty()
    }

    /// A reply never starts with white space.
    fn spoken(&mut self, text: String) -> Option<String> {
        let text = if self.has_text { text } else { text.trim_start().into() };
        self.has_text |= !text.is_empty();
        (!text.is_empty()).then_some(text)
    }

    /// Returns whether the model wrote anything in this frame.
    fn absorb(&mut self, frame: &str) -> Result<bool, Status> {
        let chunk: Value = serde_json::from_str(frame).map_err(|_| self.explain(Fault::Garbled))?;
        if !chunk["error"].is_null() || chunk["object"] == "error" || chunk["type"] == "error" {
            return Err(self.failed(frame));
        }
        let (was_current, had_ended) =
            (take(&mut self.partial.usage_is_current), self.partial.ending.is_some());
        self.dialect.read(&chunk, &mut self.partial);
        let thought = take(&mut self.partial.thought);
        if thought {
            self.thoughts.saw_apart();
        }
        let wrote = take(&mut self.partial.working) || thought || !self.partial.text.is_empty();
        self.partial.usage_is_current |= was_current && !wrote;
        self.billing.note_frame(&self.partial, wrote);
        if self.partial.ending.is_some() && !had_ended {
            self.deadline = Instant::now() + TAIL_WAIT;
        } else if wrote {
            self.deadline = Instant::now() + self.stall;
            self.wait = self.stall;
        }
        self.bytes += frame.len();
        if self.bytes > MAX_REPLY_BYTES || self.partial.calls.len() > MAX_CALLS {
            let problem = format!("sent a reply of more than 32 MiB or {MAX_CALLS} tool calls");
            let fix = "set a limit on its tokens, or use another model";
            return Err(self.dialect.server().failure(Code::Unavailable, &problem, fix));
        }
        Ok(wrote)
    }

    fn finish(mut self) -> Result<Vec<GenerateEvent>, Status> {
        let ending = self.partial.ending.take().unwrap_or(Ending::Whole);
        let (mut calls, cut_short) = (take(&mut self.partial.calls), ending != Ending::Whole);
        // Half of a call must not run.
        let whole = |call: &ToolCall| serde_json::from_str::<Value>(&call.arguments_json).is_ok();
        calls.retain(|call| !call.name.is_empty() && (!cut_short || whole(call)));
        for call in calls.iter_mut().filter(|call| call.arguments_json.trim().is_empty()) {
            call.arguments_json = "{}".into();
        }
        let server = self.dialect.server();
        let empty = |fix| Err(server.failure(Code::Unavailable, "sent an empty reply", fix));
        match ending {
            Ending::Failed(reason) => return Err(self.failed(&reason)),
            _ if self.has_text || !calls.is_empty() => {}
            Ending::Declined(reason) => {
                let problem = format!("declined to answer ({})", server.quote(&reason));
                return Err(server.failure(Code::InvalidArgument, &problem, "ask in other words"));
            }
            Ending::CutShort => {
                return empty("turn the model's thinking off, or raise conversation.max_tokens");
            }
            Ending::Whole => {
                return empty("check `kind` and `base_url`, and that `model` is a chat model");
            }
        }
        if let Some(first) = calls.first().filter(|_| !self.partial.signed.is_empty()) {
            self.dialect.keep(&first.id, take(&mut self.partial.signed).into());
        }
        let done = Done { cut_short, usage: self.partial.usage };
        // Only a body that is read to its end leaves the connection open for the next turn.
        tokio::spawn(timeout(TAIL_WAIT, self.frames.try_for_each(|_| future::ok(()))));
        let kinds = calls.into_iter().map(Kind::ToolCall).chain([Kind::Done(done)]);
        Ok(kinds.map(event).collect())
    }

    fn failed(&self, complaint: &str) -> Status {
        let server = self.dialect.server();
        let problem = format!("failed during its reply ({})", server.quote(complaint));
        server.failure(Code::Unavailable, &problem, "see its log, and try again")
    }

    fn explain(&self, fault: Fault) -> Status {
        let problem = match fault {
            Fault::Cut => return self.dialect.server().cut(),
            Fault::TooLarge => "sent an event of more than 1 MiB",
            Fault::Garbled => "sent something other than a chat reply",
        };
        self.dialect.server().failure(Code::Unavailable, problem, "check `kind` and `base_url`")
    }
}
