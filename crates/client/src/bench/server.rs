//! A server to time, as the command line names it.

use anyhow::{Context, Result};
use url::Url;

use crate::{Endpoint, Gateway, text::printable};

#[derive(Clone, Debug)]
pub struct Server {
    pub name: String,
    pub url: Endpoint,
}

impl Server {
    /// A ws or wss URL is dialled as it is, and any other address is taken for a gateway's.
    pub fn parse(argument: &str) -> Result<Self> {
        let (name, address) = argument
            .split_once('=')
            .filter(|(name, _)| !name.trim().is_empty() && !name.contains("://"))
            .context("write it as NAME=URL, such as ours=ws://127.0.0.1:8770/v1/realtime")?;
        let url = match Url::parse(address) {
            Ok(mut url) if matches!(url.scheme(), "ws" | "wss") => {
                if !url.query_pairs().any(|(key, _)| key == "antiphon") {
                    url.query_pairs_mut().append_pair("antiphon", "1");
                }
                url.into()
            }
            _ => Gateway::new(address)?.realtime_url(None),
        };
        Ok(Self { name: printable(name), url })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_socket_url_is_kept_and_a_gateway_address_is_completed() {
        let url = |argument| Server::parse(argument).unwrap().url.to_string();
        assert_eq!(url("peer=ws://127.0.0.1:9?model=a"), "ws://127.0.0.1:9/?model=a&antiphon=1");
        assert_eq!(url("ours=localhost:9"), "ws://localhost:9/v1/realtime?antiphon=1");
    }

    #[test]
    fn a_server_needs_a_name() {
        for argument in ["ws://127.0.0.1:9", "ws://127.0.0.1:9?model=a", "=ws://127.0.0.1:9"] {
            assert!(Server::parse(argument).unwrap_err().to_string().contains("NAME=URL"));
        }
    }
}
