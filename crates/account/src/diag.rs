//! Asking for one socket by sock_diag(7), which is as quick however many there are.

use std::{
    io::Read,
    net::{IpAddr, SocketAddr},
};

use socket2::{Socket, Type};

use crate::Account;

const AF_INET: u8 = 2;
const AF_INET6: u8 = 10;
const AF_NETLINK: i32 = 16;
const NETLINK_SOCK_DIAG: i32 = 4;
const SOCK_DIAG_BY_FAMILY: u16 = 20;
const NLM_F_REQUEST: u16 = 1;
const IPPROTO_TCP: u8 = 6;
/// Of an `nlmsghdr` and an `inet_diag_req_v2`.
const QUESTION_BYTES: u32 = 72;

/// Where these are in an `nlmsghdr` that an `inet_diag_msg` follows.
const KIND: usize = 4;
const PEER_PORT: usize = 22;
const UID: usize = 80;
const INODE: usize = 84;

pub fn owner(local: SocketAddr, peer: SocketAddr) -> Option<Account> {
    let mut kernel =
        Socket::new(AF_NETLINK.into(), Type::DGRAM, Some(NETLINK_SOCK_DIAG.into())).ok()?;
    // It has answered by the time that `send` returns.
    kernel.set_nonblocking(true).ok()?;
    kernel.send(&question(local, peer)).ok()?;
    let mut answer = [0; 512];
    let length = kernel.read(&mut answer).ok()?;
    let answer = &answer[..length];
    let found = field(answer, KIND)? == SOCK_DIAG_BY_FAMILY.to_ne_bytes()
        // In place of a connection that is gone, it gives whatever listens on that port.
        && field(answer, PEER_PORT)? == peer.port().to_be_bytes()
        // A closed socket lingers with no inode, and may read as root's.
        && field(answer, INODE)? != [0; 4];
    field(answer, UID).filter(|_| found).map(Account::from_ne_bytes)
}

fn question(local: SocketAddr, peer: SocketAddr) -> Vec<u8> {
    let family = if local.is_ipv4() { AF_INET } else { AF_INET6 };
    let (sequence_and_sender, any_state, any_interface, no_cookie) =
        ([0; 8], [0xff; 4], [0; 4], [0xff; 8]);
    [
        &QUESTION_BYTES.to_ne_bytes()[..],
        &SOCK_DIAG_BY_FAMILY.to_ne_bytes(),
        &NLM_F_REQUEST.to_ne_bytes(),
        &sequence_and_sender,
        &[family, IPPROTO_TCP, 0, 0],
        &any_state,
        &local.port().to_be_bytes(),
        &peer.port().to_be_bytes(),
        &padded(local.ip()),
        &padded(peer.ip()),
        &any_interface,
        &no_cookie,
    ]
    .concat()
}

fn padded(address: IpAddr) -> [u8; 16] {
    match address {
        IpAddr::V4(address) => (u128::from(address.to_bits()) << 96).to_be_bytes(),
        IpAddr::V6(address) => address.octets(),
    }
}

fn field<const N: usize>(answer: &[u8], at: usize) -> Option<[u8; N]> {
    answer.get(at..)?.first_chunk().copied()
}
