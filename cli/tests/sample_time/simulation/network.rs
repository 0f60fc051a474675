//! The clock, and the messages that are on their way from one part to another.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use antiphon_dialogue::{Event, Job};
use antiphon_proto::{
    CommitRequest, ControlReplyRequest, ConversationEvent, ReplyAudio, UtteranceAudio,
    attach_event::{Hold, Playback},
    attach_request, join_request,
};

/// How often each part takes a step, and how long a message takes.
pub const STEP: Duration = Duration::from_millis(1);
pub const CONVERSATION_ID: &str = "conversation";
pub const DEVICE_ID: &str = "device";

pub enum ToCapture {
    Request(attach_request::Kind),
    Commit(CommitRequest),
    ControlReply(ControlReplyRequest),
    ReplyAudio(ReplyAudio),
    Judged { pause: u64, finished: f32 },
}

pub enum ToCaller {
    Playback(Playback),
    Hold(Hold),
    Event(Box<ConversationEvent>),
}

pub struct Network {
    began: Instant,
    pub now: Instant,
    /// Nothing passes to or from the caller before this.
    pub gateway_stalled_until: Instant,
    pub capture: Mailbox<ToCapture>,
    /// What capture says to a commit or a reply's control.
    pub answers: Mailbox<Event>,
    /// With the job that each comes from, if any.
    pub dialogue: Mailbox<(Option<Job>, Event)>,
    pub asr: Mailbox<UtteranceAudio>,
    pub caller: Mailbox<ToCaller>,
}

impl Network {
    pub fn new() -> Self {
        #[expect(clippy::disallowed_methods, reason = "an `Instant` is made in no other way")]
        let began = Instant::now();
        Self {
            began,
            now: began,
            gateway_stalled_until: began,
            capture: Mailbox::new(),
            answers: Mailbox::new(),
            dialogue: Mailbox::new(),
            asr: Mailbox::new(),
            caller: Mailbox::new(),
        }
    }

    /// Since the call began.
    pub fn seconds(&self) -> f64 {
        (self.now - self.began).as_secs_f64()
    }

    /// When a message that is sent now arrives.
    pub fn soon(&self) -> Instant {
        self.now + STEP
    }

    pub fn ask_capture(&mut self, request: attach_request::Kind) {
        self.capture.post(self.through_gateway(), ToCapture::Request(request));
    }

    pub fn ask_dialogue(&mut self, request: join_request::Kind) {
        let event = Event::Request { device_id: DEVICE_ID.into(), request };
        self.dialogue.post(self.through_gateway(), (None, event));
    }

    pub fn tell_caller(&mut self, message: ToCaller) {
        self.caller.post(self.through_gateway(), message);
    }

    pub fn report(&mut self, job: &Job, at: Instant, event: Event) {
        self.dialogue.post(at, (Some(job.clone()), event));
    }

    fn through_gateway(&self) -> Instant {
        self.soon().max(self.gateway_stalled_until)
    }
}

/// Messages in the order of their arrival, and then of their posting.
pub struct Mailbox<T>(VecDeque<(Instant, T)>);

impl<T> Mailbox<T> {
    fn new() -> Self {
        Self(VecDeque::new())
    }

    pub fn post(&mut self, arrival: Instant, message: T) {
        let place = self.0.partition_point(|(other, _)| *other <= arrival);
        self.0.insert(place, (arrival, message));
    }

    pub fn take(&mut self, now: Instant) -> Option<T> {
        if self.0.front()?.0 > now {
            return None;
        }
        self.0.pop_front().map(|(_, message)| message)
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.0.retain(|(_, message)| keep(message));
    }
}
