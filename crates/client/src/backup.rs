//! `antiphon backup` and `antiphon restore`.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use antiphon_wire::routes::{backup::Restored, devices::DeviceList};
use anyhow::{Result, anyhow, ensure};
use reqwest::{Body, Method, Response};
use tempfile::NamedTempFile;
use tokio::time::timeout;
use tokio_util::io::ReaderStream;

use crate::{
    Target, conversations, devices,
    text::{check_destination, print, printable},
};

const STALL_LIMIT: Duration = Duration::from_secs(60);
const PIECE_BYTES: usize = 256 << 10;

#[derive(clap::Args)]
pub struct Backup {
    /// Where to write it, or - for standard output
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Args)]
pub struct Restore {
    /// What `antiphon backup` wrote, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    target: Target,
}

impl Backup {
    pub async fn run(self) -> Result<()> {
        let (gateway, path, name) = (&self.target.gateway, &self.file, self.file.display());
        let fetch = gateway.download(gateway.request(Method::POST, "v1/backup", &[]));
        if path == "-" {
            ensure!(
                !io::stdout().is_terminal(),
                "a backup is not text; name a file, or add `> FILE`"
            );
            return copy(fetch.await?, &mut io::stdout()).await.map(drop);
        }
        check_destination(path)?;
        ensure!(self.force || !path.exists(), "{name} exists; choose another name, or add --force");
        ensure!(
            path.is_file() || !path.exists(),
            "{name} is not a plain file; give - and redirect the output"
        );
        let unwritable =
            |error: io::Error| anyhow!("cannot write {name}: {error}; choose another path");
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        // Only we can read it, and it gets its name only once it is whole.
        let mut file = NamedTempFile::with_prefix_in(".antiphon-", folder).map_err(unwritable)?;
        let size = copy(fetch.await?, &mut file).await?;
        file.as_file().sync_all().map_err(unwritable)?;
        let named = if self.force { file.persist(path) } else { file.persist_noclobber(path) };
        named.map_err(|failure| unwritable(failure.error))?;
        // Not every file system can sync a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        print(format_args!(
            "Wrote {name} ({} kB). It holds conversations and the certificate authority's key, so \
             keep it private.",
            size.div_ceil(1000)
        ))
    }
}

async fn copy(mut response: Response, output: &mut impl Write) -> Result<usize> {
    let cut = || anyhow!("the backup was cut off; check `antiphon status`, and run it again");
    let unwritable = |error| anyhow!("cannot write the backup: {error}; send it somewhere else");
    let mut size = 0;
    while let Some(piece) =
        timeout(STALL_LIMIT, response.chunk()).await.map_err(|_| cut())?.map_err(|_| cut())?
    {
        output.write_all(&piece).map_err(unwritable)?;
        size += piece.len();
    }
    output.flush().map(|()| size).map_err(unwritable)
}

impl Restore {
    pub async fn run(self) -> Result<()> {
        let (gateway, name) = (&self.target.gateway, self.file.display());
        const FIX: &str = "give a file that `antiphon backup` wrote";
        let body = if self.file == Path::new("-") {
            ensure!(!io::stdin().is_terminal(), "nothing is piped in; {FIX}");
            Body::wrap_stream(ReaderStream::with_capacity(tokio::io::stdin(), PIECE_BYTES))
        } else {
            ensure!(!self.file.is_dir(), "{name} is a folder; {FIX}");
            let file = tokio::fs::File::open(&self.file).await;
            let file = file.map_err(|error| anyhow!("cannot read {name}: {error}; {FIX}"))?;
            Body::wrap_stream(ReaderStream::with_capacity(file, PIECE_BYTES))
        };
        // A refusal in the middle of an upload would look like a broken connection.
        gateway.answer::<DeviceList>(gateway.request(Method::GET, "v1/devices", &[])).await?;
        let restored: Restored =
            gateway.answer(gateway.request(Method::POST, "v1/restore", &[]).body(body)).await?;
        print(format_args!(
            "Restored {}. What was there is kept by the orchestrator as\n{}\n\n{}",
            conversations::count(restored.conversations),
            printable(&restored.snapshot),
            devices::list(&restored.devices),
        ))?;
        if !restored.devices.is_empty() {
            print("Revoke again any of these devices that you revoked after the backup.")?;
        }
        if restored.new_authority {
            print("The gateway now uses the backup's certificate authority.")?;
        }
        Ok(())
    }
}
