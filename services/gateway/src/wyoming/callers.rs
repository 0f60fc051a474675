//! Who may speak Wyoming. On this machine every account has the same address, so there the account
//! counts too.

use std::net::IpAddr;

use antiphon_config::Wyoming;
use tokio::net::TcpStream;

use crate::server::caller;

/// What to tell the owner, if the caller may not.
pub async fn refusal(config: &Wyoming, from: IpAddr, stream: &TcpStream) -> Option<String> {
    const IF: &str = "if that is your Home Assistant";
    if !config.allowed_peers.contains(from) {
        return Some(format!("{IF}, add it to `wyoming.allowed_peers`"));
    }
    if !caller::is_this_machine(from) {
        return None;
    }
    match caller::account(stream).await {
        Some(id) if id == antiphon_account::own() || config.allowed_accounts.contains(&id) => None,
        Some(id) => {
            Some(format!("it is user {id}'s; {IF}, add {id} to `wyoming.allowed_accounts`"))
        }
        None => Some("the system does not say whose it is; connect from another host".into()),
    }
}
