//! A model that is downloaded as a checkpoint, and kept as the one file that is made from it.
//!
//! The checkpoint goes only once that file is whole and its SHA-256 is recorded beside it, and
//! never from a folder that is a link.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::ensure;
use sha2::{Digest, Sha256};

use crate::{
    Error, Model, Result, Store,
    catalogue::Converted,
    download::{blocking, hex, part_path, size_of},
    lock::lock,
    offline,
    progress::Progress,
    room::check_room,
    store::{discard, entry, may_download, may_replace, mend, missing, remove},
    thorough,
};

/// Reads the checkpoint in a folder, and writes what it becomes.
pub type Convert = fn(&Path, &mut dyn Write) -> anyhow::Result<()>;

impl Converted {
    pub(crate) fn is_in(&self, folder: &Path) -> bool {
        size_of(&folder.join(&self.name)) == Some(self.size)
    }
}

impl Store {
    /// The converted file of a catalogue entry, which is made if it is absent or damaged. When it
    /// alone is here, this uses no network, and hashes it only if it has changed.
    pub async fn fetch_converted(&self, name: &str, convert: Convert) -> Result<PathBuf> {
        Conversion::new(self, entry(name)?, convert)?.fetch().await
    }

    /// As [`Self::fetch_converted`], but always hashes the file, and makes it again if it has no
    /// record.
    pub async fn verify_converted(&self, name: &str, convert: Convert) -> Result<PathBuf> {
        Conversion::new(self, entry(name)?, convert)?.verify().await
    }
}

pub(crate) struct Conversion<'a> {
    store: &'a Store,
    model: &'a Model,
    converted: &'a Converted,
    convert: Convert,
    folder: PathBuf,
    file: PathBuf,
}

impl<'a> Conversion<'a> {
    pub fn new(store: &'a Store, model: &'a Model, convert: Convert) -> Result<Self> {
        let converted = model.converted.as_ref().ok_or(Error::Unknown(model.name.clone()))?;
        let folder = store.dir.join(&model.name);
        Ok(Self { store, model, converted, convert, file: folder.join(&converted.name), folder })
    }

    pub async fn fetch(self) -> Result<PathBuf> {
        if self.is_damaged().await? {
            mend(&self.file, self.make_again()).await?;
        }
        if self.converted.is_in(&self.folder) {
            // A folder that cannot be written to still serves.
            if let Err(error) = offline(self.tidy()).await {
                tracing::debug!("the checkpoint of {} stays: {error}", self.model.name);
            }
            return Ok(self.file);
        }
        // Another process may have finished, and deleted the checkpoint, between the two looks.
        if !self.has_checkpoint() && !self.converted.is_in(&self.folder) {
            may_download(&self.model.name)?;
        }
        self.complete(lock(&self.folder).await?).await?;
        Ok(self.file)
    }

    pub async fn verify(self) -> Result<PathBuf> {
        if self.is_finished() {
            return thorough(self.fetch()).await;
        }
        // With no record it may well be sound, so it serves until it is replaced.
        self.complete(lock(&self.folder).await?).await?;
        Ok(self.file)
    }

    async fn make_again(&self) -> Result<()> {
        let held = lock(&self.folder).await?;
        // The lock's last holder may have mended it.
        if self.is_damaged().await? {
            discard(&self.file)?;
        }
        self.complete(held).await
    }

    /// Removes a checkpoint that was left beside the file.
    async fn tidy(&self) -> Result<()> {
        let is_left = !self.folder.is_symlink() && self.checkpoint().any(|path| path.exists());
        if is_left && (self.is_finished() || self.has_checkpoint()) {
            self.complete(lock(&self.folder).await?).await?;
        }
        Ok(())
    }

    /// Does whatever the last holder of the folder's lock has left undone.
    async fn complete(&self, mut held: fs::File) -> Result<()> {
        if !self.is_finished() {
            may_replace(&self.file)?;
            // What is converted from a damaged checkpoint would pass for sound ever after.
            thorough(self.store.discard_damaged(&self.folder, &self.model.files)).await?;
            self.store.download_missing(self.model, &self.folder).await?;
            check_room(&self.folder, self.model)?;
            held = self.make(held).await?;
            if let Some(sha256) = self.recorded() {
                self.store.vouch_for(&self.file, &sha256).await;
            }
        }
        if !self.folder.is_symlink() {
            self.checkpoint().try_for_each(|path| remove(&path))?;
        }
        drop(held);
        Ok(())
    }

    /// The lock goes with the work, which carries on if the caller gives up.
    async fn make(&self, held: fs::File) -> Result<fs::File> {
        let (folder, file) = (self.folder.clone(), self.file.clone());
        let (convert, Converted { name, size }) = (self.convert, self.converted.clone());
        let progress = Progress::new("Converting", format!("{}/{name}", self.model.name), size);
        let work = move || {
            let part = part_path(&file);
            let output = fs::File::create(&part)?;
            let mut output = Output { file: output, hasher: Sha256::new(), written: 0, progress };
            let made = convert(&folder, &mut output).and_then(|()| output.finish(&file, size));
            Ok(made.map(|()| held).map_err(|cause| {
                _ = fs::remove_file(&part);
                Error::Convert { folder, cause }
            }))
        };
        blocking(work).await.map_err(Error::disk(&self.folder))?
    }

    fn checkpoint(&self) -> impl Iterator<Item = PathBuf> {
        self.model.files.iter().map(|file| self.folder.join(&file.name))
    }

    fn has_checkpoint(&self) -> bool {
        missing(&self.folder, &self.model.files).is_empty()
    }

    fn is_finished(&self) -> bool {
        self.recorded().is_some()
    }

    async fn is_damaged(&self) -> Result<bool> {
        match self.recorded() {
            Some(sha256) => Ok(!self.store.is_sound(&self.file, &sha256).await?),
            None => Ok(false),
        }
    }

    /// The SHA-256 that the file had when it was made. None if it has lost its size or its record.
    fn recorded(&self) -> Option<String> {
        let record = fs::read_to_string(record_path(&self.file)).ok()?;
        let sha256 = record.split_whitespace().next().filter(|word| word.len() == 64)?;
        self.converted.is_in(&self.folder).then(|| sha256.into())
    }
}

/// It is in the form that `sha256sum --check` reads.
fn record_path(file: &Path) -> PathBuf {
    file.with_added_extension("sha256")
}

struct Output {
    file: fs::File,
    hasher: Sha256,
    written: u64,
    progress: Progress,
}

impl Output {
    /// Gives it the name `target`, and a record.
    fn finish(self, target: &Path, size: u64) -> anyhow::Result<()> {
        ensure!(self.written == size, "it came to {} bytes, not {size}", self.written);
        self.file.sync_all()?;
        // Whenever the power fails, no record is left beside a file that it does not describe.
        remove(&record_path(target))?;
        fs::rename(part_path(target), target)?;
        let name = target.file_name().unwrap_or_default().display();
        let mut record = fs::File::create(record_path(target))?;
        record.write_all(format!("{}  {name}\n", hex(&self.hasher.finalize())).as_bytes())?;
        Ok(record.sync_all()?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.file.write(bytes)?;
        self.hasher.update(&bytes[..length]);
        self.written += length as u64;
        self.progress.show(self.written);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
