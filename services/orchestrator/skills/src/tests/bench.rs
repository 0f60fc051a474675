//! Every server here is a fake on loopback, and every folder is temporary.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use antiphon_config::{Config, Tools};
use antiphon_language::Language;
use antiphon_store::Store;
use antiphon_tools::{Assessed, Caller, Listed, Outcome, Risk, Tool, ToolCall, ToolError};
use axum::{Json, Router, http::StatusCode, response::IntoResponse, routing::post};
use serde_json::{Value, json};
use tempfile::TempDir;
use url::Url;

use crate::{Delays, Tasks, Toolbox, Unheard};

pub struct Bench {
    pub toolbox: Arc<Toolbox>,
    pub config: Config,
    pub store: Arc<Store>,
    pub folder: TempDir,
}

impl Bench {
    pub async fn new(own: Vec<Arc<dyn Tool>>, set: impl FnOnce(&mut Tools, &Path)) -> Self {
        let (folder, mut config) = (TempDir::new().unwrap(), Config::default());
        config.tools.folder = Some(folder.path().join("tools"));
        config.tools.notes.folder = Some(folder.path().join("notes"));
        std::fs::create_dir(folder.path().join("tools")).unwrap();
        set(&mut config.tools, folder.path());
        let store = Arc::new(Store::open(&folder.path().join("home")).unwrap());
        let tasks = Tasks::new(store.clone(), Unheard::new(store.clone()));
        Self {
            toolbox: Toolbox::start(&config, own, tasks, Delays::new(store.clone()), store.clone())
                .await
                .unwrap(),
            config,
            store,
            folder,
        }
    }

    pub async fn with(set: impl FnOnce(&mut Tools, &Path)) -> Self {
        Self::new(Vec::new(), set).await
    }

    pub async fn armed(&self, name: &str) {
        until(|| self.toolbox.armed().specs().iter().any(|spec| spec.name == name)).await;
    }

    /// Waits until it is off for a reason or with a fix that has these words.
    pub async fn off(&self, name: &str, words: &str) {
        let fits = |tool: &Listed| tool.off.as_ref().is_some_and(|why| why.contains(words));
        until(|| self.toolbox.listing().iter().any(|tool| tool.name == name && fits(tool))).await;
    }

    pub fn assess(&self, name: &str, arguments: Value) -> Result<Assessed, ToolError> {
        self.toolbox.armed().assess(&ToolCall::new(name, arguments), Language::ENGLISH)
    }

    pub fn risk(&self, name: &str, arguments: Value) -> Risk {
        self.assess(name, arguments).unwrap().risk
    }

    pub async fn call(&self, name: &str, arguments: Value) -> Outcome {
        let caller = Caller { conversation_id: "hall".into(), ..Caller::default() };
        self.toolbox.run(self.assess(name, arguments).unwrap(), caller).await
    }

    /// A call's action, and then its spoken result.
    pub async fn words_in(&self, language: Language, name: &str, arguments: &Value) -> [String; 2] {
        let call = ToolCall::new(name, arguments.clone());
        let assessed = self.toolbox.armed().assess(&call, language).unwrap();
        let action = assessed.spoken_action.clone();
        let outcome = self.toolbox.run(assessed, Caller { language, ..Caller::default() }).await;
        [action, outcome.spoken.unwrap_or(outcome.content)]
    }

    /// What the embedded model's user would hear.
    pub async fn say(&self, name: &str, arguments: Value) -> String {
        let outcome = self.call(name, arguments).await;
        outcome.spoken.unwrap_or(outcome.content)
    }
}

pub async fn until(mut holds: impl FnMut() -> bool) {
    let wait = async {
        while !holds() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), wait).await.expect("it never came about");
}

pub async fn serve(routes: Router) -> Url {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(async { axum::serve(listener, routes).await });
    url
}

/// An MCP server at `/mcp`. `call` is given a tool's name and arguments, and returns the result.
pub fn mcp_routes(
    tools: Value,
    call: impl Fn(&str, &Value) -> Value + Send + Sync + 'static,
) -> Router {
    let call = Arc::new(call);
    let answer = move |Json(request): Json<Value>| async move {
        let params = &request["params"];
        let result = match request["method"].as_str().unwrap() {
            "initialize" => json!({
                "protocolVersion": "2024-11-05",
                "capabilities": {"tools": {}},
                "serverInfo": {"name": "fake", "version": "1"},
            }),
            "tools/list" => json!({"tools": tools}),
            "tools/call" => call(params["name"].as_str().unwrap(), &params["arguments"]),
            "server/discover" => return StatusCode::BAD_REQUEST.into_response(),
            _ => return StatusCode::ACCEPTED.into_response(),
        };
        Json(json!({"jsonrpc": "2.0", "id": request["id"], "result": result})).into_response()
    };
    Router::new().route("/mcp", post(answer))
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..").join(path)
}

/// A zombie has ended too: in a container there may be nobody to collect it.
pub fn has_ended(pid: &str) -> bool {
    std::fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |stat| stat.contains(") Z "))
}
