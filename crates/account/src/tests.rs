use std::net::{Shutdown, TcpStream};

use super::*;

/// The way in use, and the one that stands in for it.
fn answers(local: SocketAddr, peer: SocketAddr) -> [Option<Account>; 2] {
    [LOOKUP.unwrap(), table::owner].map(|owner| owner(canonical(local), canonical(peer)))
}

#[test]
fn a_socket_has_an_owner_for_as_long_as_a_program_holds_it() {
    for (bound, dialled) in [
        ("127.0.0.1:0", "127.0.0.1"),
        ("127.0.0.1:0", "::ffff:127.0.0.1"),
        ("0.0.0.0:0", "127.0.0.2"),
        ("[::]:0", "127.0.0.1"),
        ("[::1]:0", "::1"),
    ] {
        if (bound.contains('[') || dialled.contains(':')) && TcpListener::bind("[::1]:0").is_err() {
            continue;
        }
        let server = TcpListener::bind(bound).unwrap();
        let at = SocketAddr::new(dialled.parse().unwrap(), server.local_addr().unwrap().port());
        assert_eq!(listener(at), Some(own()), "{bound} {dialled}");
        assert_eq!(answers(at, nobody(canonical(at))), [Some(own()); 2], "{bound} {dialled}");

        let client = TcpStream::connect(at).unwrap();
        let (accepted, peer) = server.accept().unwrap();
        let local = accepted.local_addr().unwrap();
        assert_eq!(caller(local, peer), Some(own()), "{bound} {dialled}");
        client.shutdown(Shutdown::Write).unwrap();
        assert_eq!(answers(peer, local), [Some(own()); 2], "it still waits for the answer");
        drop(client);
        assert_eq!(answers(peer, local), [None; 2], "closed");
        drop(accepted);
        assert_eq!(answers(peer, local), [None; 2], "in TIME_WAIT");
    }
}

#[test]
fn a_listener_is_not_taken_for_a_caller_or_for_another_host() {
    let server = TcpListener::bind("0.0.0.0:0").unwrap();
    let at = |ip: [u8; 4]| SocketAddr::from((ip, server.local_addr().unwrap().port()));
    assert_eq!(answers(at([127, 0, 0, 1]), ([127, 0, 0, 1], 9).into()), [None; 2]);
    assert_eq!(listener(at([192, 0, 2, 7])), None);
}

#[test]
fn only_a_loopback_address_or_localhost_is_loopback() {
    for here in ["127.0.0.1:7", "localhost:7", "[::ffff:127.0.0.1]:7"] {
        assert_eq!(loopback(here), Some(([127, 0, 0, 1], 7).into()));
    }
    assert!(loopback("[::1]:7").is_some());
    for elsewhere in ["0.0.0.0:7", "10.0.0.1:7", "nats:7", "localhost.example:7", "localhost"] {
        assert_eq!(loopback(elsewhere), None);
    }
}
