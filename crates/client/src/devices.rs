//! `antiphon pair` and `antiphon devices`.

use anyhow::Result;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    Target,
    socket::string,
    text::{print, print_json, printable, table},
};

#[derive(clap::Args)]
pub struct Pair {
    /// What to call the device [default: its kind, such as iPhone]
    #[arg(long)]
    name: Option<String>,
    /// Let it do everything, not only talk
    #[arg(long)]
    admin: bool,
    /// Where the device reaches the gateway [default: gateway.public_url, or this machine]
    #[arg(long, value_name = "HOST[:PORT]")]
    address: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Subcommand)]
pub enum Devices {
    /// List the paired devices
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        target: Target,
    },
    /// Print a new token, for a program. It is never shown again
    Add {
        name: String,
        /// Let it do everything, not only talk
        #[arg(long)]
        admin: bool,
        #[command(flatten)]
        target: Target,
    },
    /// End a device's token, and close its sockets
    Revoke {
        name: String,
        #[command(flatten)]
        target: Target,
    },
}

impl Pair {
    pub async fn run(self) -> Result<()> {
        let wish = json!({"name": self.name, "admin": self.admin, "address": self.address});
        let gateway = &self.target.gateway;
        let invitation = gateway
            .answer(gateway.request(Method::POST, "v1/invitations", &[]).json(&wish))
            .await?;
        if self.json {
            return print_json(&invitation);
        }
        // The QR code needs its spaces and lines.
        print(string(&invitation["text"]).replace(|c: char| c.is_control() && c != '\n', " "))
    }
}

impl Devices {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::List { json, target: Target { gateway } } => {
                let listed =
                    gateway.answer(gateway.request(Method::GET, "v1/devices", &[])).await?;
                if json { print_json(&listed) } else { print(list(&listed["devices"])) }
            }
            Self::Add { name, admin, target: Target { gateway } } => {
                let request = gateway.request(Method::POST, "v1/devices", &[]);
                let added =
                    gateway.answer(request.json(&json!({"name": name, "admin": admin}))).await?;
                print(printable(string(&added["token"])))
            }
            Self::Revoke { name, target: Target { gateway } } => {
                gateway
                    .answer(gateway.request(Method::DELETE, "v1/devices", &[("name", &name)]))
                    .await?;
                print(format_args!("Revoked {}.", printable(&name)))
            }
        }
    }
}

pub fn list(devices: &Value) -> String {
    let Some(devices) = devices.as_array().filter(|devices| !devices.is_empty()) else {
        return "No device is paired.".into();
    };
    let mut rows = vec![["NAME", "SCOPE", "PAIRED", "CONNECTIONS"].map(String::from).to_vec()];
    rows.extend(devices.iter().map(|device| {
        let text = ["name", "scope", "paired_at"].map(|field| string(&device[field]).to_owned());
        text.into_iter().chain([device["connections"].to_string()]).collect()
    }));
    table(&rows)
}
