//! Whether the model can run where the configuration says.

use antiphon_config::Device;
use anyhow::{Context, ensure};

use super::{native::Gpu, processor};

/// The GPU that `device` means, if it means one.
pub fn find(device: Device) -> anyhow::Result<Option<Gpu>> {
    processor::check()?;
    let Device::Cuda(index) = device else { return Ok(None) };
    ensure!(
        cfg!(feature = "cuda"),
        "the llm device is \"{device}\", but this build has no CUDA; build it with `--features \
         cuda`, use a model server with kind = \"openai\", or set device = \"cpu\""
    );
    Gpu::find(index).map(Some).with_context(|| {
        format!(
            "the llm device is \"{device}\", but llama.cpp finds no such GPU; check the NVIDIA \
             driver with `nvidia-smi`, give a container the GPU with `--gpus all`, or set \
             device = \"cpu\""
        )
    })
}

/// The device in words, or why it cannot be used.
pub fn check(device: Device) -> anyhow::Result<String> {
    Ok(find(device)?.map_or(device.into(), |gpu| format!("{device} ({})", gpu.name())))
}
