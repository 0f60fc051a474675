//! What the benchmark's callers say.

use std::path::{Path, PathBuf};

use antiphon_audio::AUDIBLE;
use anyhow::{Context, Result, ensure};

use crate::{Gateway, caller::Clip, text::printable};

/// None is a command that is matched locally, so every turn goes through the language model.
const QUESTIONS: [&str; 10] = [
    "Why is the sky blue?",
    "Name a river in Africa.",
    "What is the capital of France?",
    "How far away is the sun?",
    "How many legs does a spider have?",
    "What should I cook for dinner?",
    "Tell me a fact about the moon.",
    "Give me a word that rhymes with cat.",
    "How do I boil an egg?",
    "Who painted the Mona Lisa?",
];
/// In a folder, other files are notes and manifests.
const AUDIO_EXTENSIONS: [&str; 12] =
    ["aac", "aif", "aiff", "flac", "m4a", "mp3", "mp4", "oga", "ogg", "opus", "wav", "webm"];
/// Clips are held in memory, at 6 MB a minute.
const MOST_AUDIO_S: f64 = 3.0 * 3600.0;

pub struct NamedClip {
    pub name: String,
    pub clip: Clip,
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<NamedClip>> {
    let mut clips = Vec::new();
    let mut total_s = 0.0;
    for path in paths {
        for file in if path.is_dir() { audio_files(path)? } else { vec![path.clone()] } {
            let clip = Clip::read(&file)?;
            ensure!(
                clip.samples.iter().any(|sample| sample.abs() > AUDIBLE / 10.0),
                "{} is silent, so there is nothing to time; leave it out",
                file.display()
            );
            total_s += clip.duration();
            ensure!(total_s <= MOST_AUDIO_S, "the clips last over three hours; give fewer");
            let name = printable(&file.file_name().unwrap_or_default().to_string_lossy());
            clips.push(NamedClip { name, clip });
        }
    }
    Ok(clips)
}

fn audio_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_audio = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        !name.starts_with('.') && AUDIO_EXTENSIONS.contains(&extension)
    };
    let entries = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_audio).collect();
    ensure!(
        !files.is_empty(),
        "{} holds no audio files; give a folder that does, or name the files",
        folder.display()
    );
    files.sort();
    Ok(files)
}

pub async fn synthesise(gateway: &Gateway, turns: Option<u16>) -> Result<Vec<NamedClip>> {
    let mut clips = Vec::new();
    for command in QUESTIONS.into_iter().take(turns.map_or(usize::MAX, usize::from)) {
        let clip = Clip::new(gateway.speak(command).await?);
        clips.push(NamedClip { name: command.into(), clip });
    }
    Ok(clips)
}
