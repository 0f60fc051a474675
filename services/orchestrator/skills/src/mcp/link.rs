//! The connection to one MCP server, made again whenever it is found dead.

use std::{error::Error, io, process::Stdio, sync::Arc, time::Duration};

use antiphon_config::McpServer;
use antiphon_language::wording::brief;
use antiphon_providers::{is_local, key};
use antiphon_tools::Trouble;
use reqwest::redirect::Policy;
use rmcp::{
    RoleClient, ServiceError,
    model::{
        CallToolRequestParams, CallToolResult, ClientCapabilities, ClientConfig, Implementation,
        ProtocolVersion, Tool,
    },
    service::{
        ClientCacheConfig, ClientInitializeError, ClientLifecycleMode, RunningService,
        serve_client_with_lifecycle,
    },
    transport::{
        StreamableHttpClientTransport, TokioChildProcess,
        streamable_http_client::StreamableHttpClientTransportConfig,
    },
};
use serde_json::Value;
use tokio::{sync::Mutex, time::timeout};
use url::Url;

use crate::support::{
    api::{self, root_cause},
    program,
};

/// `uvx` and `npx` may first have to download the server.
const START_WAIT: Duration = Duration::from_secs(120);
/// An older server may ignore discovery, which rmcp waits 10 s for.
const DIAL_WAIT: Duration = Duration::from_secs(20);
const ANSWER_WAIT: Duration = Duration::from_secs(10);
const LAST_WORDS_WAIT: Duration = Duration::from_secs(2);
const CAUSE_CHARS: usize = 300;

type Session = RunningService<RoleClient, ClientConfig>;

/// Goes in brackets after "Check it".
#[derive(Debug, thiserror::Error)]
enum ConnectError {
    #[error("it did not greet us in time")]
    NoGreeting,
    #[error("it wants a key; name it with api_key_env or api_key_file")]
    KeyWanted,
    #[error(transparent)]
    KeyUnreadable(anyhow::Error),
    #[error("it has no `command`")]
    NoCommand,
    #[error("`command` is a list; give each argument its own quotes")]
    CommandNotSplit,
    #[error("cannot run {name}: {error}")]
    CannotRun { name: String, error: io::Error },
    #[error("it said “{last_words}”")]
    Exited { last_words: String },
    /// The innermost cause, with no key in it.
    #[error("{cause}")]
    Transport { cause: String },
}

impl ConnectError {
    fn transport(error: &(dyn Error + 'static)) -> Self {
        Self::Transport { cause: root_cause(error) }
    }
}

pub struct Link {
    /// The key of the reply that names it.
    spoken: &'static str,
    name: String,
    section: String,
    settings: McpServer,
    session: Mutex<Option<Arc<Session>>>,
}

impl Link {
    pub fn new(spoken: &'static str, name: &str, section: String, settings: McpServer) -> Self {
        Self { spoken, name: name.into(), section, settings, session: Mutex::new(None) }
    }

    /// Whether a call is under way. Many servers answer nothing else until it ends.
    pub async fn is_busy(&self) -> bool {
        self.session.lock().await.as_ref().is_some_and(|session| Arc::strong_count(session) > 1)
    }

    pub async fn tools(&self) -> Result<Vec<Tool>, Trouble> {
        let session = self.session().await?;
        let listed = timeout(ANSWER_WAIT, session.list_all_tools()).await;
        let error = match listed.unwrap_or(Err(ServiceError::Timeout { timeout: ANSWER_WAIT })) {
            Ok(tools) => return Ok(tools),
            Err(error) => error,
        };
        self.forget(&session).await;
        Err(self.silent(&root_cause(&error)))
    }

    /// Never sent twice: a call that broke off may have taken effect.
    pub async fn call(&self, name: &str, arguments: Value) -> Result<CallToolResult, Trouble> {
        let session = self.session().await?;
        let arguments = serde_json::from_value(arguments).unwrap_or_default();
        let call = CallToolRequestParams::new(name.to_owned()).with_arguments(arguments);
        match session.call_tool(call).await {
            Ok(result) => Ok(result),
            Err(ServiceError::McpError(error)) => {
                let said = format!("It said “{}”.", brief(&error.message, CAUSE_CHARS));
                Err(Trouble::at_named(self.spoken, &self.name, "tools.refused_request", said))
            }
            Err(error) => {
                self.forget(&session).await;
                let Trouble { fix, .. } = self.silent(&root_cause(&error));
                Err(Trouble::at_named(self.spoken, &self.name, "tools.broke_off_midway", fix))
            }
        }
    }

    async fn session(&self) -> Result<Arc<Session>, Trouble> {
        let mut held = self.session.lock().await;
        held.take_if(|session| session.is_transport_closed());
        if let Some(session) = &*held {
            return Ok(session.clone());
        }
        let preferred_versions = vec![ProtocolVersion::LATEST];
        let either = ClientLifecycleMode::Auto { preferred_versions, legacy_version: None };
        let session = match self.connect(either).await {
            // Some older servers die of a request that they do not know.
            Err(ConnectError::Exited { .. } | ConnectError::Transport { .. }) => {
                self.connect(ClientLifecycleMode::Initialize).await
            }
            session => session,
        };
        let session = session.map_err(|cause| self.silent(&cause.to_string()))?;
        // The cache would go on listing the tools of a server that has gone.
        session.set_response_cache_config(ClientCacheConfig::disabled()).await;
        Ok(held.insert(Arc::new(session)).clone())
    }

    async fn forget(&self, session: &Arc<Session>) {
        self.session.lock().await.take_if(|held| Arc::ptr_eq(held, session));
    }

    async fn connect(&self, mode: ClientLifecycleMode) -> Result<Session, ConnectError> {
        let session = match &self.settings.url {
            Some(url) => timeout(DIAL_WAIT, self.dial(url, mode)).await,
            None => timeout(START_WAIT, self.launch(mode)).await,
        };
        session.unwrap_or(Err(ConnectError::NoGreeting))
    }

    async fn dial(&self, url: &Url, mode: ClientLifecycleMode) -> Result<Session, ConnectError> {
        let McpServer { api_key_env, api_key_file, .. } = &self.settings;
        let key = key::read(&api::remote(url, api_key_env, api_key_file, None));
        let key = key.map_err(ConnectError::KeyUnreadable)?.map(|key| key.secret);
        let mut client = antiphon_models::http_client().tcp_nodelay(true).redirect(Policy::none());
        if is_local(url) {
            client = client.no_proxy();
        }
        let client = client.build().map_err(|error| ConnectError::transport(&error))?;
        let mut config = StreamableHttpClientTransportConfig::with_uri(url.as_str());
        config.auth_header = key.clone();
        let transport = StreamableHttpClientTransport::with_client(client, config);
        serve_client_with_lifecycle(greeting(), transport, mode).await.map_err(
            |error| match error {
                error if error.is_authorization_required() => ConnectError::KeyWanted,
                ClientInitializeError::TransportError { error, .. } => {
                    let cause = root_cause(&*error.error);
                    let cause = key.iter().fold(cause, |cause, key| cause.replace(key, "[key]"));
                    ConnectError::Transport { cause }
                }
                error => ConnectError::transport(&error),
            },
        )
    }

    async fn launch(&self, mode: ClientLifecycleMode) -> Result<Session, ConnectError> {
        let McpServer { command, env, pass_env, .. } = &self.settings;
        let (name, arguments) = command.split_first().ok_or(ConnectError::NoCommand)?;
        let mut command = program::command(antiphon_config::expand_home(name.as_ref()), pass_env);
        command.args(arguments).envs(env);
        let spawned = TokioChildProcess::builder(command).stderr(Stdio::piped()).spawn();
        let (child, log) = spawned.map_err(|error| match name.contains(' ') {
            true => ConnectError::CommandNotSplit,
            false => ConnectError::CannotRun { name: name.clone(), error },
        })?;
        let last_words = tokio::spawn(program::last_words(log));
        match serve_client_with_lifecycle(greeting(), child, mode).await {
            Ok(session) => Ok(session),
            Err(error) => Err(match timeout(LAST_WORDS_WAIT, last_words).await {
                Ok(Ok(said)) if !said.is_empty() => ConnectError::Exited { last_words: said },
                _ => ConnectError::transport(&error),
            }),
        }
    }

    fn silent(&self, cause: &str) -> Trouble {
        // An address may hold a secret.
        let address = self.settings.url.iter().map(Url::as_str);
        let cause = address.fold(cause.to_owned(), |cause, url| cause.replace(url, "its address"));
        let fix = format!("Check it, and [{}] ({}).", self.section, brief(&cause, CAUSE_CHARS));
        Trouble::at_named(self.spoken, &self.name, "tools.not_answering", fix)
    }
}

fn greeting() -> ClientConfig {
    let us = Implementation::new("antiphon", env!("CARGO_PKG_VERSION"));
    ClientConfig::new(ClientCapabilities::default(), us)
        .with_protocol_version(ProtocolVersion::LATEST_WITH_INITIALIZE)
}

/// A result as text. Pictures and sound are only mentioned.
pub fn text_of(result: &CallToolResult) -> String {
    let parts = result.content.iter().map(|part| {
        let text = part.as_text().map(|text| text.text.clone());
        text.or_else(|| part.as_resource().map(|resource| resource.get_text()))
            .or_else(|| part.as_resource_link().map(|link| link.uri.clone()))
            .unwrap_or_else(|| "(Something that is not text.)".into())
    });
    match (&result.content[..], &result.structured_content) {
        ([], Some(value)) => value.to_string(),
        _ => parts.collect::<Vec<_>>().join("\n"),
    }
}
