//! `antiphon transcribe` and `antiphon say`: one stage alone.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::{
    RATE, Target,
    text::{check_destination, print, printable, write_file},
};

#[derive(clap::Args)]
pub struct Transcribe {
    /// Audio in any common format
    file: PathBuf,
    #[command(flatten)]
    target: Target,
}

impl Transcribe {
    pub async fn run(self) -> Result<()> {
        let audio = crate::audio::read(&self.file)?;
        print(printable(&self.target.gateway.transcribe(&audio.samples, audio.sample_rate).await?))
    }
}

#[derive(clap::Args)]
pub struct Say {
    /// What to say
    text: String,
    /// The WAV file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    target: Target,
}

impl Say {
    pub async fn run(self) -> Result<()> {
        ensure!(!self.text.trim().is_empty(), "the text is empty; give some words to say");
        check_destination(&self.out)?;
        let samples = self.target.gateway.speak(&self.text).await?;
        write_file(&self.out, antiphon_media::encode_wav(&samples, RATE))
    }
}
