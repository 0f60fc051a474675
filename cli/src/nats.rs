//! `antiphon nats`: becomes nats-server, guarded by the cluster token.

use std::{
    env, fs,
    io::{Seek, Write},
    net::SocketAddr,
    os::{
        fd::{IntoRawFd, RawFd},
        unix::process::CommandExt,
    },
    path::PathBuf,
    process::Command,
};

use antiphon_bus::{Bus, Token, Trust};
use anyhow::{Context, anyhow};
use rustix::fs::{MemfdFlags, memfd_create};

use crate::{config::ConfigFile, serve::reachable};

const HANDSHAKE_S: u32 = 5;

/// Run NATS for Antiphon. It asks for the cluster token, and makes one if need be.
#[derive(clap::Parser)]
#[command(version)]
pub struct Nats {
    #[command(flatten)]
    file: ConfigFile,
    /// Where to listen
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:4222")]
    listen: SocketAddr,
    /// Only check that the server at that address admits us
    #[arg(long)]
    probe: bool,
}

impl Nats {
    pub async fn run(self) -> anyhow::Result<()> {
        let cluster = self.file.sources()?.config()?.cluster;
        if self.probe {
            let url = format!("nats://{}", reachable(self.listen));
            return Bus::join(&url, Trust::load(&cluster)?).await.map(drop);
        }
        let server = find_server()?;
        let token = Token::find_or_create(&cluster)?;
        let trust = Trust::load(&cluster)?;
        share_certificates(&trust);
        let mut settings = format!("authorization {{ token: \"{}\" }}\n", token.expose());
        if let Some(certificates) = &trust.certificates {
            let (certificate, key) =
                (hand_over(&certificates.certificate)?, hand_over(&certificates.key)?);
            // On loopback, TLS is for a client that cannot otherwise tell whose server this is.
            settings += &format!(
                "tls {{ cert_file: \"/dev/fd/{certificate}\", key_file: \"/dev/fd/{key}\", \
                 timeout: {HANDSHAKE_S} }}\nallow_non_tls: {}\n",
                self.listen.ip().is_loopback()
            );
        }
        let mut command = Command::new(&server);
        command.args(["--addr", &self.listen.ip().to_string()]);
        command.args(["--port", &self.listen.port().to_string()]);
        command.args(["--config", &format!("/dev/fd/{}", hand_over(&settings)?)]);
        Err(anyhow!("cannot run {} ({}); install it again", server.display(), command.exec()))
    }
}

/// Keeps them beside the token, for as long as TLS is on. Antiphon's own services make theirs.
fn share_certificates(trust: &Trust) {
    let folder = trust.file.with_file_name("cluster-tls");
    let Some(certificates) = &trust.certificates else {
        return drop(fs::remove_dir_all(folder));
    };
    if let Err(error) = certificates.save(&folder) {
        let folder = folder.display();
        tracing::warn!("cannot write {folder} ({error}); a service in another language needs it");
    }
}

/// A file in memory, which the next program inherits. Arguments would show in `ps`.
fn hand_over(secret: &str) -> anyhow::Result<RawFd> {
    let write = || -> std::io::Result<_> {
        let mut file = fs::File::from(memfd_create("nats.conf", MemfdFlags::empty())?);
        file.write_all(secret.as_bytes())?;
        file.rewind()?;
        Ok(file.into_raw_fd())
    };
    write().map_err(|error| anyhow!("cannot pass NATS its settings ({error}); allow memfd_create"))
}

pub fn find_server() -> anyhow::Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    // Debian puts it where an ordinary user's PATH does not look.
    let usual = env::split_paths(&path).map(|folder| match folder.to_str() {
        Some("/usr/bin") => vec![folder, "/usr/sbin".into()],
        _ => vec![folder],
    });
    usual.flatten().map(|folder| folder.join("nats-server")).find(|file| file.is_file()).context(
        "nats-server is not on the PATH; install it with `sudo apt install nats-server`, \
         or run `make run`",
    )
}
