//! Connections to one server, and what to say when it fails.

use std::{sync::Arc, time::Duration};

use futures::FutureExt;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::{
    net::{
        TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    time::{Instant, timeout},
};
use tonic::{Code, Status};
use url::Url;

use crate::{Error, Event, Reader};

/// For a connection or a description, as against a model's work.
const ASK_WAIT: Duration = Duration::from_secs(5);
/// A router may have forgotten an older connection without a word.
const SPARE_LIFE: Duration = Duration::from_secs(60);
const QUOTED_CHARACTERS: usize = 300;
const SEE_LOG: &str = "see its log, and try again";

pub struct Server {
    /// Its host and port.
    address: Arc<str>,
    spare: Mutex<Option<(Connection, Instant)>>,
}

/// For one request. Dropping it tells the server to stop.
pub struct Connection {
    pub sender: Sender,
    pub receiver: Receiver,
}

pub struct Sender(OwnedWriteHalf, Arc<str>);

pub struct Receiver(Reader<OwnedReadHalf>, Arc<str>);

impl Server {
    /// `url` is `tcp://HOST` or `tcp://HOST:PORT`.
    pub fn new(url: &Url, usual_port: u16) -> Self {
        let (host, port) = (url.host_str().unwrap_or_default(), url.port().unwrap_or(usual_port));
        Self { address: format!("{host}:{port}").into(), spare: Mutex::default() }
    }

    pub async fn connect(&self) -> Result<Connection, Status> {
        let spare = self.spare.lock().take();
        // Anything to read on an unused connection means that the server has left it.
        if let Some((mut connection, opened)) = spare
            && opened.elapsed() < SPARE_LIFE
            && connection.receiver.0.read().now_or_never().is_none()
        {
            return Ok(connection);
        }
        let unreachable = |cause: String| {
            let problem = format!("cannot be reached ({cause})");
            self.failure(Code::Unavailable, &problem, "start it, or correct `base_url`")
        };
        let stream = timeout(ASK_WAIT, TcpStream::connect(&*self.address)).await;
        let stream = stream.map_err(|_| unreachable("no answer".into()))?;
        let stream = stream.and_then(|stream| stream.set_nodelay(true).map(|()| stream));
        let (from, to) = stream.map_err(|error| unreachable(error.to_string()))?.into_split();
        let receiver = Receiver(Reader::new(from), self.address.clone());
        Ok(Connection { sender: Sender(to, self.address.clone()), receiver })
    }

    /// Opens the connection that the next request will use.
    pub async fn warm(&self) {
        if let Ok(connection) = self.connect().await {
            *self.spare.lock() = Some((connection, Instant::now()));
        }
    }

    /// The data of its `info`, which lists programs under `asr`, `tts` and so on.
    pub async fn describe(&self) -> Result<Value, Status> {
        let Connection { mut sender, mut receiver } = self.connect().await?;
        let info = async {
            sender.send(&Event::new("describe", json!({}))).await?;
            loop {
                let event = receiver.receive().await?;
                if event.kind == "info" {
                    return Ok(event.data);
                }
            }
        };
        timeout(ASK_WAIT, info).await.map_err(|_| {
            let fix = "check its load, and that `base_url` has its Wyoming port";
            self.failure(Code::Unavailable, "does not describe itself", fix)
        })?
    }

    pub fn failure(&self, code: Code, problem: &str, fix: &str) -> Status {
        failure(&self.address, code, problem, fix)
    }

    pub fn silent(&self, wait: Duration) -> Status {
        let problem = format!("sent nothing for {} s", wait.as_secs_f32());
        self.failure(Code::DeadlineExceeded, &problem, "check its load, or raise `timeout_s`")
    }
}

impl Sender {
    pub async fn send(&mut self, event: &Event) -> Result<(), Status> {
        event.write(&mut self.0).await.map_err(|error| broken(&self.1, &error))
    }
}

impl Receiver {
    /// An `error` event and a closed connection are failures. Safe to cancel.
    pub async fn receive(&mut self) -> Result<Event, Status> {
        let event = self.0.read().await.and_then(|event| event.ok_or(Error::Cut));
        let event = event.map_err(|error| broken(&self.1, &error))?;
        if event.kind != "error" {
            return Ok(event);
        }
        let words = event.data["text"].as_str().unwrap_or_default().chars();
        let words = words.map(|c| if c.is_control() { ' ' } else { c }).take(QUOTED_CHARACTERS);
        // These marks keep it out of logs and traces.
        let problem = format!("reported an error (“{}”)", String::from_iter(words));
        Err(failure(&self.1, Code::Unavailable, &problem, SEE_LOG))
    }
}

fn broken(address: &str, error: &Error) -> Status {
    let fix = if let Error::Malformed = error { "check `kind` and `base_url`" } else { SEE_LOG };
    failure(address, Code::Unavailable, &error.to_string(), fix)
}

fn failure(address: &str, code: Code, problem: &str, fix: &str) -> Status {
    Status::new(code, format!("the Wyoming server at tcp://{address} {problem}; {fix}"))
}
