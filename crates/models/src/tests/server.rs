//! A local stand-in for the hub and for PyPI, with the faults that real networks have.

use std::{collections::HashMap, io, sync::Arc};

use axum::{
    Router,
    body::Body,
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
};
use futures::{StreamExt, stream};
use parking_lot::{Mutex, MutexGuard};
use tokio::{net::TcpListener, task::JoinHandle};

#[derive(Default)]
pub struct Script {
    /// By path and query.
    pub files: HashMap<String, Vec<u8>>,
    pub redirect_to: Option<String>,
    pub status: Option<StatusCode>,
    pub ignores_range: bool,
    /// Breaks each connection after this many bytes.
    pub cuts_after: Option<usize>,
    pub stalls: bool,
    pub requests: Vec<Seen>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub offset: usize,
    pub authorization: Option<String>,
}

pub struct Server {
    pub url: String,
    script: Arc<Mutex<Script>>,
    task: JoinHandle<()>,
}

impl Server {
    pub async fn start() -> Self {
        let script = Arc::<Mutex<Script>>::default();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let router = Router::new().fallback(answer).with_state(script.clone());
        let task = tokio::spawn(async { axum::serve(listener, router).await.unwrap() });
        Self { url, script, task }
    }

    pub fn script(&self) -> MutexGuard<'_, Script> {
        self.script.lock()
    }

    pub fn offsets(&self) -> Vec<usize> {
        self.script().requests.iter().map(|seen| seen.offset).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn answer(State(script): State<Arc<Mutex<Script>>>, uri: Uri, sent: HeaderMap) -> Response {
    let mut script = script.lock();
    let text = |name| sent.get(name).map(|value| value.to_str().unwrap().to_owned());
    let offset = text(header::RANGE)
        .map_or(0, |range| range["bytes=".len()..].trim_end_matches('-').parse().unwrap());
    script.requests.push(Seen { offset, authorization: text(header::AUTHORIZATION) });
    if let Some(origin) = &script.redirect_to {
        return Redirect::temporary(&format!("{origin}{uri}")).into_response();
    }
    let (None, Some(file)) = (script.status, script.files.get(&uri.to_string())) else {
        return script.status.unwrap_or(StatusCode::NOT_FOUND).into_response();
    };
    let (status, rest) = match offset {
        1.. if !script.ignores_range => (StatusCode::PARTIAL_CONTENT, &file[offset..]),
        _ => (StatusCode::OK, &file[..]),
    };
    let body = match script.cuts_after.filter(|&length| length < rest.len()) {
        _ if script.stalls => Body::from_stream(stream::pending::<io::Result<Vec<u8>>>()),
        Some(length) => {
            let cut = stream::once(async {
                // Lets the first piece reach the socket.
                tokio::task::yield_now().await;
                Err(io::Error::other("cut"))
            });
            Body::from_stream(stream::iter([Ok(rest[..length].to_vec())]).chain(cut))
        }
        None => Body::from(rest.to_vec()),
    };
    (status, body).into_response()
}
