//! One device's task: it gives the attachment its inputs and the time, and carries out its outputs.

use std::{sync::Arc, time::Instant};

use antiphon_bus::{Bus, Directory, Received, subject};
use antiphon_config::Config;
use antiphon_proto::{
    AttachEvent, AttachRequest, CommitRequest, ControlReplyRequest, ReplayRequest, ReplyAudio,
    ReplyProgress, attach_event, attach_request,
};
use futures::StreamExt;
use tokio::{
    sync::{mpsc, oneshot, watch},
    task::JoinSet,
    time::sleep_until,
};
use tokio_util::sync::CancellationToken;
use tonic::{Status, Streaming};

use crate::{
    attachment::{Addresses, Attachment, Output, ReplyError, Sounds},
    models::Models,
    sounds::Languages,
};

/// Room kept in the device's queue for events that cannot wait.
const SPARE_EVENTS: usize = 8;
/// Fast input makes pauses quicker than they can be judged; silence ends those beyond this many.
const MOST_JUDGEMENTS: usize = 2;

/// What all attachments have in common.
pub struct Shared {
    pub config: Arc<Config>,
    pub bus: Bus,
    pub directory: Directory,
    pub stopping: CancellationToken,
    pub address: Box<dyn Fn() -> String + Send + Sync>,
    pub reply_subject: String,
    pub sounds: watch::Receiver<Sounds>,
    pub languages: Languages,
    pub models: Models,
}

pub enum Control {
    Commit(CommitRequest, oneshot::Sender<bool>),
    Reply(ControlReplyRequest, oneshot::Sender<Result<ReplyProgress, ReplyError>>),
    Audio(ReplyAudio),
}

pub type Events = mpsc::Sender<Result<AttachEvent, Status>>;

pub struct Driver {
    attachment: Attachment,
    shared: Arc<Shared>,
    events: Events,
    judgements: JoinSet<(u64, anyhow::Result<f32>)>,
}

impl Driver {
    pub fn new(
        shared: Arc<Shared>,
        open: attach_request::Open,
        events: Events,
    ) -> anyhow::Result<Self> {
        let addresses = Addresses {
            capture_address: (shared.address)(),
            reply_subject: shared.reply_subject.clone(),
        };
        let config = shared.config.clone();
        let attachment = Attachment::new(config, &shared.models, open, addresses, Instant::now())?;
        Ok(Self { attachment, shared, events, judgements: JoinSet::new() })
    }

    pub fn id(&self) -> &str {
        self.attachment.id()
    }

    pub async fn run(
        mut self,
        mut requests: Streaming<AttachRequest>,
        mut controls: mpsc::Receiver<Control>,
    ) -> anyhow::Result<()> {
        let (shared, events) = (self.shared.clone(), self.events.clone());
        let mut replays = shared.bus.subscribe(&subject::replay(self.id())).await?;
        self.advance().await?;
        loop {
            let deadline = self.attachment.deadline(self.room(), Instant::now());
            tokio::select! {
                () = events.closed() => return Ok(()),
                Some(control) = controls.recv() => self.control(control),
                Some(Received { message, reply_to }) = replays.next() => {
                    let request: ReplayRequest = message;
                    let audio = self.attachment.replay(request);
                    shared.bus.publish(&reply_to.unwrap_or_default(), &audio, "").await;
                }
                Some(judgement) = self.judgements.join_next() => {
                    let (pause, finished) = judgement?;
                    self.attachment.judged(pause, finished?, Instant::now());
                }
                request = requests.message(), if self.attachment.takes_requests() => {
                    let Ok(Some(AttachRequest { kind })) = request else { return Ok(()) };
                    if let Some(request) = kind {
                        self.attachment.request(request, Instant::now())?;
                    }
                }
                () = sleep_until(deadline.into()) => self.attachment.tick(Instant::now())?,
            }
            self.advance().await?;
            // While capture drains, the gateway takes a device that is let go to another replica.
            if shared.stopping.is_cancelled() && self.attachment.is_between_turns(Instant::now()) {
                return Ok(());
            }
        }
    }

    fn control(&mut self, control: Control) {
        let now = Instant::now();
        match control {
            Control::Commit(request, answer) => {
                let _ = answer.send(self.attachment.commit(&request, now));
            }
            Control::Reply(request, answer) => {
                let sounds = self.sounds();
                let _ = answer.send(self.attachment.control_reply(request, &sounds, now));
            }
            Control::Audio(piece) => self.attachment.receive(piece, now),
        }
    }

    async fn advance(&mut self) -> anyhow::Result<()> {
        for output in self.attachment.advance(&self.sounds(), self.room(), Instant::now()) {
            let bus = &self.shared.bus;
            match output {
                Output::Device(event) => self.send(event)?,
                Output::Audio { piece, traceparent } => {
                    let subject = subject::utterance(&piece.utterance_id);
                    bus.publish(&subject, &piece, &traceparent).await;
                }
                Output::State(state) => {
                    bus.publish(&subject::attachment(&state.attachment_id), &state, "").await;
                    let is_carried = bus.is_connected() && self.shared.directory.bus_is_up();
                    if !is_carried && self.room() > 0 {
                        let _ = self.send(attach_event::Kind::Detour(state));
                    }
                }
                Output::Judge { pause, samples } => self.judge(pause, samples),
            }
        }
        Ok(())
    }

    fn judge(&mut self, pause: u64, samples: Vec<f32>) {
        if let Some(model) = self.shared.models.turn.clone()
            && self.judgements.len() < MOST_JUDGEMENTS
        {
            self.judgements.spawn_blocking(move || (pause, model.finished_probability(&samples)));
        }
    }

    fn sounds(&self) -> Sounds {
        self.shared.sounds.borrow().clone()
    }

    /// In the device's queue, for events that can wait.
    fn room(&self) -> usize {
        self.events.capacity().saturating_sub(SPARE_EVENTS)
    }

    fn send(&self, kind: attach_event::Kind) -> anyhow::Result<()> {
        let sent = self.events.try_send(Ok(AttachEvent { kind: Some(kind) }));
        sent.map_err(|_| anyhow::anyhow!("the device has stopped reading"))
    }
}
