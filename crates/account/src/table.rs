//! Reading the list of all sockets in /proc, for a kernel that was built without sock_diag.

use std::{
    fs,
    net::{IpAddr, SocketAddr},
};

use crate::{Account, canonical};

pub fn owner(local: SocketAddr, peer: SocketAddr) -> Option<Account> {
    let tables = ["/proc/net/tcp", "/proc/net/tcp6"].map(fs::read_to_string);
    let listens_there = |at: SocketAddr| {
        let any = at.ip().is_unspecified() && (at.is_ipv6() || local.is_ipv4());
        at == local || any && at.port() == local.port()
    };
    let rows = tables.iter().flatten().flat_map(|table| table.lines()).filter_map(open_socket);
    let mut owners = rows.filter_map(|(at, to, owner)| match peer.port() {
        0 => (to.port() == 0 && listens_there(at)).then_some(owner),
        _ => (at == local && to == peer).then_some(owner),
    });
    // The list does not say which of two listeners would answer.
    owners.next().filter(|&first| owners.all(|owner| owner == first))
}

fn open_socket(row: &str) -> Option<(SocketAddr, SocketAddr, Account)> {
    let columns: Vec<_> = row.split_whitespace().collect();
    let [_, local, peer, _, _, _, _, uid, _, inode, ..] = columns[..] else { return None };
    // A closed socket lingers with no inode, and may read as root's.
    (inode != "0").then_some((address(local)?, address(peer)?, uid.parse().ok()?))
}

/// In hexadecimal, as 32-bit words in this machine's byte order.
fn address(text: &str) -> Option<SocketAddr> {
    let (words, port) = text.split_once(':')?;
    let word = |at| u32::from_str_radix(words.get(at..at + 8)?, 16).ok().map(u32::to_ne_bytes);
    let bytes = (0..words.len()).step_by(8).map(word).collect::<Option<Vec<_>>>()?.concat();
    let ip = match <[u8; 4]>::try_from(&bytes[..]) {
        Ok(four) => IpAddr::from(four),
        Err(_) => IpAddr::from(<[u8; 16]>::try_from(bytes).ok()?),
    };
    Some(canonical((ip, u16::from_str_radix(port, 16).ok()?).into()))
}
