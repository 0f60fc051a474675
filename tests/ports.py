"""Ports for servers that a test starts later."""

import socket

_reserved: list[socket.socket] = []


def reserve_port() -> int:
    """It stays bound, so Linux gives it only to a server that names it."""
    reservation = socket.socket()
    reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    reservation.bind(("127.0.0.1", 0))
    _reserved.append(reservation)
    return int(reservation.getsockname()[1])
