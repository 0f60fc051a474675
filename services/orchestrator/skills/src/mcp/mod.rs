//! The tools of the user's MCP servers.

mod link;
mod server;
#[cfg(test)]
mod tests;

use antiphon_config::Tools;

use crate::support::source::Supply;

pub use self::link::{Link, text_of};

pub fn offer(settings: &Tools, supply: &mut Supply) {
    for (name, server) in &settings.mcp {
        supply.sources.push(server::source(name, server));
    }
}
