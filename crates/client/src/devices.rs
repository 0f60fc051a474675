//! `antiphon pair` and `antiphon devices`.

use antiphon_wire::routes::{
    devices::{Device, DeviceAdded, DeviceList, DeviceRevoked, NewDevice},
    pairing::{Invitation, InvitationRequest},
};
use anyhow::Result;
use reqwest::Method;

use crate::{
    Target,
    report::Report,
    text::{print, printable, table},
};

const ROUTE: &str = "v1/devices";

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
    #[command(flatten)]
    report: Report,
}

#[derive(clap::Subcommand)]
pub enum Devices {
    /// List the paired devices
    List(Report),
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
        let Self { name, admin, address, report } = self;
        let request = InvitationRequest { name, admin, address };
        let answer = report.post::<Invitation>("v1/invitations", &request).await?;
        // The QR code needs its spaces and lines.
        let text = answer.body.text.replace(|c: char| c.is_control() && c != '\n', " ");
        report.show(&answer.json, || text)
    }
}

impl Devices {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::List(report) => {
                let answer = report.get::<DeviceList>(ROUTE, &[]).await?;
                report.show(&answer.json, || list(&answer.body.devices))
            }
            Self::Add { name, admin, target: Target { gateway } } => {
                let request = gateway.request(Method::POST, ROUTE, &[]);
                let request = request.json(&NewDevice { name, admin });
                let DeviceAdded { token } = gateway.answer(request).await?;
                print(printable(&token))
            }
            Self::Revoke { name, target: Target { gateway } } => {
                let request = gateway.request(Method::DELETE, ROUTE, &[("name", &name)]);
                gateway.answer::<DeviceRevoked>(request).await?;
                print(format_args!("Revoked {}.", printable(&name)))
            }
        }
    }
}

pub fn list(devices: &[Device]) -> String {
    if devices.is_empty() {
        return "No device is paired.".into();
    }
    let mut rows = vec![["NAME", "SCOPE", "PAIRED", "CONNECTIONS"].map(String::from).to_vec()];
    for Device { name, scope, paired_at, connections } in devices {
        rows.push(vec![name.clone(), scope.clone(), paired_at.clone(), connections.to_string()]);
    }
    table(&rows)
}
