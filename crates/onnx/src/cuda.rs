//! Whether CUDA will work, found out before hundreds of megabytes are fetched for it.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_uint};

use antiphon_config::Device;
use anyhow::{anyhow, ensure};
use libloading::Library;

const DRIVER: &str = "libcuda.so.1";
/// What the catalogue's `onnxruntime-gpu` was built with, as the driver counts it.
const CUDA_13: c_int = 13_000;
/// It links to all but cuDNN, which it loads at the first convolution.
const LIBRARIES: [&str; 5] =
    ["libcudart.so.13", "libcublasLt.so.13", "libcublas.so.13", "libcurand.so.10", "libcudnn.so.9"];

/// What the driver says. A `status` of zero is success.
#[derive(Default)]
struct Report {
    status: c_int,
    version: c_int,
    gpus: Vec<String>,
}

/// The device of a `stage` in words, or why it cannot be used.
pub fn check_device(stage: &str, device: Device) -> anyhow::Result<String> {
    let Device::Cuda(index) = device else { return Ok(device.to_string()) };
    // SAFETY: these are NVIDIA's libraries, which ONNX Runtime would load in any case.
    let loads = |name: &str| unsafe { Library::new(name) }.is_ok();
    judge(ask_driver().ok(), index.into(), loads).map(|gpu| format!("{device} ({gpu})")).map_err(
        |why| anyhow!("the {stage} device is \"{device}\", but {why}, or set device = \"cpu\""),
    )
}

fn judge(
    report: Option<Report>,
    index: usize,
    loads: impl Fn(&str) -> bool,
) -> anyhow::Result<String> {
    let Report { status, version, mut gpus } = report.ok_or_else(|| {
        anyhow!(
            "there is no NVIDIA driver ({DRIVER}); install one, give a container the GPU with \
             `--gpus all`"
        )
    })?;
    ensure!(
        !gpus.is_empty(),
        "the NVIDIA driver finds no GPU (CUDA error {status}); check `nvidia-smi` and \
         CUDA_VISIBLE_DEVICES"
    );
    ensure!(
        version >= CUDA_13,
        "the NVIDIA driver supports only CUDA {}.{}; install driver 580 or later",
        version / 1000,
        version % 1000 / 10
    );
    ensure!(index < gpus.len(), "the last GPU is cuda:{}; choose another", gpus.len() - 1);
    let missing: Vec<_> = LIBRARIES.into_iter().filter(|name| !loads(name)).collect();
    ensure!(
        missing.is_empty(),
        "{} cannot be loaded; install CUDA 13 and cuDNN 9, add their folders to LD_LIBRARY_PATH",
        missing.join(", ")
    );
    Ok(gpus.swap_remove(index))
}

fn ask_driver() -> Result<Report, libloading::Error> {
    type Count = unsafe extern "C" fn(*mut c_int) -> c_int;
    type Get = unsafe extern "C" fn(*mut c_int, c_int) -> c_int;
    type Name = unsafe extern "C" fn(*mut c_char, c_int, c_int) -> c_int;
    let (mut report, mut count) = (Report::default(), 0);
    // SAFETY: the signatures are those of cuda.h, and each pointer has room for what is written.
    unsafe {
        // The driver starts threads, so it is never unloaded.
        let driver = Box::leak(Box::new(Library::new(DRIVER)?));
        report.status = driver.get::<unsafe extern "C" fn(c_uint) -> c_int>("cuInit")?(0);
        driver.get::<Count>("cuDriverGetVersion")?(&mut report.version);
        if report.status == 0 {
            report.status = driver.get::<Count>("cuDeviceGetCount")?(&mut count);
        }
        for index in 0..count {
            let (mut gpu, mut name) = (0, [0_u8; 256]);
            driver.get::<Get>("cuDeviceGet")?(&mut gpu, index);
            driver.get::<Name>("cuDeviceGetName")?(name.as_mut_ptr().cast(), 255, gpu);
            let name = CStr::from_bytes_until_nul(&name).unwrap_or_default();
            report.gpus.push(name.to_string_lossy().into());
        }
    }
    Ok(report)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_obstacle_is_named_with_its_fix() {
        let driver = |status, version, count| {
            Some(Report { status, version, gpus: (0..count).map(|n| format!("GPU {n}")).collect() })
        };
        for (report, index, cause, fix) in [
            (None, 0, "no NVIDIA driver", "--gpus all"),
            (driver(100, 13_000, 0), 0, "CUDA error 100", "nvidia-smi"),
            (driver(0, 12_040, 1), 0, "CUDA 12.4", "580"),
            (driver(0, 13_000, 2), 2, "cuda:1", "another"),
            (driver(0, 13_000, 1), 0, "libcudnn.so.9 cannot", "cuDNN 9"),
        ] {
            let why = judge(report, index, |name| !name.contains("dnn")).unwrap_err().to_string();
            assert!(why.contains(cause) && why.contains(fix), "{why}");
        }
        assert_eq!(judge(driver(0, 13_010, 2), 1, |_| true).unwrap(), "GPU 1");
    }
}
