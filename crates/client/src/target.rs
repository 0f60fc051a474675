//! The flags that every command here shares.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, Error, FromArgMatches, error::ErrorKind};

use crate::Gateway;

pub struct Target {
    pub gateway: Gateway,
}

#[derive(Args)]
struct Flags {
    /// The gateway's address
    #[arg(long, value_name = "URL", env = "ANTIPHON_URL", default_value = "http://127.0.0.1:8770")]
    url: String,
    /// A device's token. Other accounts can see a flag, but not the variable [default, for a gateway on this machine: its admin.token]
    #[arg(long, value_name = "TOKEN", env = "ANTIPHON_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// Trust this certificate authority for HTTPS
    #[arg(long, value_name = "FILE", env = "ANTIPHON_CA")]
    ca: Option<String>,
}

impl FromArgMatches for Target {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let Flags { url, token, ca } = Flags::from_arg_matches(matches)?;
        let gateway =
            Gateway::with_access(&url, token.as_deref(), ca.map(PathBuf::from).as_deref());
        let gateway = gateway.map_err(|error| Error::raw(ErrorKind::ValueValidation, error))?;
        Ok(Self { gateway })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

impl Args for Target {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}
