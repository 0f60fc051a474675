use std::{env, path::Path};

use antiphon_config::Device;
use antiphon_models::Store;
use anyhow::anyhow;
use ort::{
    environment::Environment,
    ep::{CUDA, cuda::ConvAlgorithmSearch},
    logging::LogLevel,
    session::{Session, builder::SessionBuilder},
};
use parking_lot::Mutex;

const LIBRARY: &str = "libonnxruntime.so";
/// Without this the library reports its use to Microsoft.
const NO_TELEMETRY: &str = "ORT_DISABLE_TELEMETRY";

/// The library allows a process one environment, ever.
static LOADED: Mutex<Option<Environment>> = Mutex::new(None);

#[derive(Clone)]
pub struct Runtime {
    environment: Environment,
    device: Device,
}

impl Runtime {
    /// Downloads the library if it is missing.
    pub async fn fetch(store: &Store) -> anyhow::Result<()> {
        Self::fetch_for(store, Device::Cpu).await
    }

    pub async fn fetch_for(store: &Store, device: Device) -> anyhow::Result<()> {
        store.fetch(catalogue_name(device)).await?;
        Ok(())
    }

    pub async fn load(store: &Store) -> anyhow::Result<Self> {
        Self::load_for(store, Device::Cpu).await
    }

    /// Fetches and loads the library; later calls share the first one's. A session that cannot be
    /// put on `device` is an error.
    pub async fn load_for(store: &Store, device: Device) -> anyhow::Result<Self> {
        let library = store.fetch(catalogue_name(device)).await?.join(LIBRARY);
        let mut loaded = LOADED.lock();
        let environment = match loaded.take() {
            Some(environment) => environment,
            None => Self::open(&std::path::absolute(library)?)?,
        };
        let runtime = Self { environment: loaded.insert(environment).clone(), device };
        // So that a device's fault is not blamed on the first model.
        runtime.builder(1)?;
        Ok(runtime)
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// For a model so small that a trip to the GPU would cost more than the work.
    pub fn on_cpu(&self) -> Self {
        Self { device: Device::Cpu, ..self.clone() }
    }

    fn open(library: &Path) -> anyhow::Result<Environment> {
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
        Ok(environment)
    }

    /// Options for a session whose idle workers sleep. They inherit the priority of the thread
    /// that commits it.
    pub fn builder(&self, threads: usize) -> anyhow::Result<SessionBuilder> {
        let configure = || -> ort::Result<_> {
            Ok(Session::builder(&self.environment)?
                .with_intra_threads(threads.max(1))?
                .with_inter_threads(1)?
                .with_intra_op_spinning(false)?
                .with_inter_op_spinning(false)?
                .with_log_level(LogLevel::Fatal)?)
        };
        let Device::Cuda(index) = self.device else { return Ok(configure()?) };
        // The default search times every way to convolve, for each new length of sound.
        let cuda = CUDA::default().with_conv_algorithm_search(ConvAlgorithmSearch::Heuristic);
        let cuda = cuda.with_device_id(index.into()).build().error_on_failure();
        configure()?.with_execution_providers([cuda]).map_err(|error| {
            let cause = error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
            anyhow!(
                "ONNX Runtime cannot use \"{}\" ({cause}); check `nvidia-smi`, CUDA 13 and \
                 cuDNN 9, or set device = \"cpu\"",
                self.device
            )
        })
    }

    pub fn session(&self, path: impl AsRef<Path>, threads: usize) -> anyhow::Result<Session> {
        let path = path.as_ref();
        self.builder(threads)?.commit_from_file(path).map_err(|error| {
            anyhow!("cannot load {} ({error}); replace it with an ONNX model", path.display())
        })
    }
}

fn catalogue_name(device: Device) -> &'static str {
    match device {
        Device::Cpu => "onnxruntime",
        Device::Cuda(_) => "onnxruntime-gpu",
    }
}

#[cfg(test)]
mod tests {
    use antiphon_config::Config;

    use super::*;

    #[tokio::test]
    async fn a_library_without_cuda_makes_no_session_for_it() {
        let runtime = Runtime::load(&Store::new(&Config::default().models.dir)).await.unwrap();
        let cuda = Runtime { device: Device::Cuda(0), ..runtime };
        let refusal = cuda.builder(1).err().unwrap().to_string();
        assert!(refusal.contains("cannot use \"cuda\"") && !refusal.contains('\n'), "{refusal}");
        assert!(cuda.on_cpu().builder(1).is_ok());
    }
}
