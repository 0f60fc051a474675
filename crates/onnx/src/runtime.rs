use std::{
    env,
    path::Path,
    sync::{Mutex, PoisonError},
};

use antiphon_models::Store;
use anyhow::anyhow;
use ort::{
    environment::Environment,
    logging::LogLevel,
    session::{Session, builder::SessionBuilder},
};

const CATALOGUE_NAME: &str = "onnxruntime";
const LIBRARY: &str = "libonnxruntime.so";
/// Without this the library reports its use to Microsoft.
const NO_TELEMETRY: &str = "ORT_DISABLE_TELEMETRY";

/// The library allows a process one environment, ever.
static LOADED: Mutex<Option<Runtime>> = Mutex::new(None);

#[derive(Clone)]
pub struct Runtime(Environment);

impl Runtime {
    /// Downloads the library if it is missing.
    pub async fn fetch(store: &Store) -> anyhow::Result<()> {
        store.fetch(CATALOGUE_NAME).await?;
        Ok(())
    }

    /// Fetches and loads the library; later calls share the first one's.
    pub async fn load(store: &Store) -> anyhow::Result<Self> {
        let library = store.fetch(CATALOGUE_NAME).await?.join(LIBRARY);
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        let runtime = match loaded.take() {
            Some(runtime) => runtime,
            None => Self::open(&std::path::absolute(library)?)?,
        };
        Ok(loaded.insert(runtime).clone())
    }

    fn open(library: &Path) -> anyhow::Result<Self> {
        if env::var_os(NO_TELEMETRY).is_none_or(|value| value != "1") {
            // SAFETY: Rust's own readers of the environment take a lock, so only C code could race
            // with this. Our binaries set the variable before they start a thread and never get here.
            #[allow(unsafe_code)]
            unsafe {
                env::set_var(NO_TELEMETRY, "1");
            }
        }
        let builder = ort::init_from(library).map_err(|error| {
            anyhow!("cannot load ONNX Runtime ({error}); delete that file to download it again")
        })?;
        let environment = builder.with_telemetry(false).build()?;
        // The library logs each cancelled run as an error, and returns every real one anyway.
        environment.set_log_level(LogLevel::Fatal);
        Ok(Self(environment))
    }

    /// Options for a session whose idle workers sleep. They inherit the priority of the thread
    /// that commits it.
    pub fn builder(&self, threads: usize) -> anyhow::Result<SessionBuilder> {
        let configure = || -> ort::Result<_> {
            Ok(Session::builder(&self.0)?
                .with_intra_threads(threads.max(1))?
                .with_inter_threads(1)?
                .with_intra_op_spinning(false)?
                .with_inter_op_spinning(false)?
                .with_log_level(LogLevel::Fatal)?)
        };
        Ok(configure()?)
    }

    pub fn session(&self, path: impl AsRef<Path>, threads: usize) -> anyhow::Result<Session> {
        let path = path.as_ref();
        self.builder(threads)?.commit_from_file(path).map_err(|error| {
            anyhow!("cannot load {} ({error}); replace it with an ONNX model", path.display())
        })
    }
}
