//! A voice that makes the same sound on every run.

use std::{
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
};

use antiphon_config::Sources;
use antiphon_models::Store;
use serde_json::Value;

use super::process::antiphon;

/// The voice that `home` is configured with, with its randomness off.
pub fn steady_voice(home: &Path) -> PathBuf {
    let voice = home.join("steady.onnx");
    if !voice.exists() {
        let config = Sources::read(Some(&home.join("antiphon.toml"))).unwrap().config().unwrap();
        let name = &config.tts.chosen().voice;
        let folder = config.models.dir.join(name);
        if !Store::new(&config.models.dir).has(name) {
            assert!(antiphon(home).args(["models", "pull", name]).status().unwrap().success());
        }
        let settings = fs::read(folder.join(format!("{name}.onnx.json"))).unwrap();
        let mut settings: Value = serde_json::from_slice(&settings).unwrap();
        settings["inference"]["noise_scale"] = 0.into();
        settings["inference"]["noise_w"] = 0.into();
        fs::write(home.join("steady.onnx.json"), settings.to_string()).unwrap();
        symlink(folder.join(format!("{name}.onnx")), &voice).unwrap();
    }
    voice
}
