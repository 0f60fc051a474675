//! `antiphon backup` and `antiphon restore`.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    os::fd::AsFd,
    path::PathBuf,
};

use antiphon_wire::routes::{
    backup::{DeviceFate, Restored},
    devices::DeviceList,
};
use anyhow::{Context, Result, anyhow, ensure};
use reqwest::{Body, Method, Response};
use tempfile::NamedTempFile;
use tokio::{net::TcpStream, time::timeout};
use tokio_util::io::ReaderStream;

use crate::{
    Gateway, Target,
    address::is_this_machine,
    conversations, devices,
    gateway::CONNECT_LIMIT,
    text::{check_destination, print, printable, table},
};

const PIECE_BYTES: usize = 256 << 10;
const NOT_HELD: &str = "A backup does not hold antiphon.toml or the files that it names, API keys, \
                        admin.token, cluster.token, notes, your own tools, vocabulary, reactions, \
                        voices or models.";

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
    /// What `antiphon backup` wrote, a snapshot, or - for standard input
    #[arg(required_unless_present = "afresh")]
    file: Option<PathBuf>,
    /// Begin with nothing stored. Devices stay paired
    #[arg(long, conflicts_with = "file")]
    pub afresh: bool,
    /// On a new machine, let the backup's admin devices do more than talk
    #[arg(long)]
    pub keep_admins: bool,
    /// With nothing running: the gateway's ANTIPHON_HOME, if it is not the orchestrator's
    #[arg(long, value_name = "FOLDER")]
    pub gateway_home: Option<PathBuf>,
    #[command(flatten)]
    target: Target,
}

/// What is at the gateway's address.
#[derive(PartialEq)]
pub enum Reach {
    /// One with an orchestrator, or whatever is on another machine.
    Gateway,
    /// Something on this machine that cannot pass a backup on.
    NoOrchestrator,
    Nothing,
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
            copy(gateway, fetch.await?, &mut io::stdout()).await?;
            eprintln!("{NOT_HELD} Copy those yourself.");
            return Ok(());
        }
        check_destination(path)?;
        ensure!(self.force || !path.exists(), "{name} exists; choose another name, or add --force");
        ensure!(
            path.is_file() || !path.exists(),
            "{name} is not a plain file; give - and redirect the output"
        );
        let unwritable =
            |error: io::Error| anyhow!("cannot write {name}: {error}; choose another path");
        let folder = antiphon_disk::folder_of(path);
        // Only we can read it, and it gets its name only once it is whole.
        let mut file = NamedTempFile::with_prefix_in(".antiphon-", folder).map_err(unwritable)?;
        let size = copy(gateway, fetch.await?, &mut file).await?;
        file.as_file().sync_all().map_err(unwritable)?;
        let named = if self.force { file.persist(path) } else { file.persist_noclobber(path) };
        named.map_err(|failure| unwritable(failure.error))?;
        antiphon_disk::sync_folder_of(path).map_err(unwritable)?;
        print(format_args!(
            "Wrote {name} ({} kB). It holds conversations and the certificate authority's key, so \
             keep it private.\n{NOT_HELD} Copy those yourself.",
            size.div_ceil(1000)
        ))
    }
}

async fn copy(gateway: &Gateway, mut response: Response, output: &mut impl Write) -> Result<usize> {
    let unwritable = |error| anyhow!("cannot write the backup: {error}; send it somewhere else");
    let mut size = 0;
    while let Some(piece) = gateway.piece(&mut response).await.context("the backup was cut off")? {
        output.write_all(&piece).map_err(unwritable)?;
        size += piece.len();
    }
    output.flush().map(|()| size).map_err(unwritable)
}

impl Restore {
    /// Through the gateway.
    pub async fn run(self) -> Result<()> {
        ensure!(
            !self.afresh,
            "--afresh works only on this machine, with Antiphon stopped; stop it first"
        );
        let (gateway, file) = (&self.target.gateway, self.open()?);
        let body = ReaderStream::with_capacity(tokio::fs::File::from_std(file), PIECE_BYTES);
        // A refusal in the middle of an upload would look like a broken connection.
        gateway.answer::<DeviceList>(gateway.request(Method::GET, "v1/devices", &[])).await?;
        let options = self.keep_admins.then_some(("keep_admins", "true"));
        let request = gateway.request(Method::POST, "v1/restore", options.as_slice());
        self.report(&gateway.answer(request.body(Body::wrap_stream(body))).await?)
    }

    pub fn open(&self) -> Result<File> {
        const FIX: &str = "give a file that `antiphon backup` wrote";
        let path = self.file.as_deref().context(FIX)?;
        if path == "-" {
            ensure!(!io::stdin().is_terminal(), "nothing is piped in; {FIX}");
            return Ok(io::stdin().as_fd().try_clone_to_owned()?.into());
        }
        ensure!(!path.is_dir(), "{} is a folder; {FIX}", path.display());
        File::open(path).map_err(|error| anyhow!("cannot read {}: {error}; {FIX}", path.display()))
    }

    pub async fn reach(&self) -> Result<Reach> {
        let gateway = &self.target.gateway;
        let url = gateway.request(Method::GET, "", &[]).build()?.url().clone();
        if !is_this_machine(&url) {
            return Ok(Reach::Gateway);
        }
        let addresses = url.socket_addrs(|| None).unwrap_or_default();
        let dialled = timeout(CONNECT_LIMIT, TcpStream::connect(&*addresses)).await;
        if matches!(dialled, Ok(Err(error)) if error.kind() == io::ErrorKind::ConnectionRefused) {
            return Ok(Reach::Nothing);
        }
        Ok(match gateway.waiting_for().await {
            Ok(missing) if !missing.iter().any(|name| name == "orchestrator") => Reach::Gateway,
            _ => Reach::NoOrchestrator,
        })
    }

    pub fn report(&self, restored: &Restored) -> Result<()> {
        let Restored { conversations, fates, snapshot, set_aside, new_authority, .. } = restored;
        print(match self.afresh {
            true => "Began afresh, with nothing stored.".into(),
            false => format!("Restored {}.", conversations::count(*conversations)),
        })?;
        if !snapshot.is_empty() {
            print(format_args!("What was there is kept as {}", printable(snapshot)))?;
        }
        if !set_aside.is_empty() {
            print(format_args!("The damaged database is kept in {}", printable(set_aside)))?;
        }
        if *new_authority {
            print("The certificate authority is the backup's.")?;
        }
        let mut rows = vec![["DEVICE", "SCOPE", "WHAT HAPPENED"].map(String::from).to_vec()];
        for DeviceFate { name, scope, note, .. } in fates {
            rows.push(vec![name.clone(), scope.as_deref().unwrap_or("none").into(), note.clone()]);
        }
        let devices = if fates.is_empty() { devices::list(&[]) } else { table(&rows) };
        print(format_args!("\n{devices}"))?;
        if fates.iter().any(|device| device.fate == "demoted") {
            print("If you revoked none of those admins, restore again with --keep-admins.")?;
        }
        if self.afresh { Ok(()) } else { print(format_args!("\n{NOT_HELD} Those are unchanged.")) }
    }
}
