//! Who is asking, and whether they may. `enter` sees every request; `require` guards a route.

mod codes;
mod devices;
mod entry;
mod hosts;
mod identity;
pub mod invitation;
pub mod pairing;
mod pass;
mod plain;
mod refresh;
mod refusals;
mod state;
mod token;

pub use self::{
    devices::device_name,
    entry::enter,
    pass::{Need, Pass, require},
    refresh::attend,
    refusals::not_an_admin,
    state::Door,
};
