"""What a Python program needs to join Antiphon's bus: the cluster token, and TLS.

See docs/bus.md. Under the account that runs Antiphon, it finds both by itself.
"""

import ipaddress
import os
import socket
import ssl
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import nats
from nats.aio.client import Client

# The name in every member's certificate.
NAME = "antiphon.cluster"


def token_file() -> Path:
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    home = Path(os.environ.get("ANTIPHON_HOME") or data / "antiphon")
    return Path(os.environ.get("ANTIPHON_CLUSTER__TOKEN_FILE") or home / "cluster.token")


class Member:
    def __init__(self, url: str) -> None:
        self.url, file = url, token_file()
        self.token = os.environ.get("ANTIPHON_CLUSTER__TOKEN", "").strip()
        try:
            self.token = self.token or file.read_text(encoding="utf-8-sig").strip()
        except OSError as error:
            sys.exit(f"No cluster token ({error}). Set ANTIPHON_HOME or ANTIPHON_CLUSTER__TOKEN.")

        # The address that leads to NATS, which the other services can probably reach.
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect((urlsplit(url).hostname, 4222))
            self.own_address = ipaddress.ip_address(probe.getsockname()[0])

        self.certificates = file.with_name("cluster-tls")
        wanted = os.environ.get("ANTIPHON_CLUSTER__TLS") != "false"
        self.tls = wanted and os.path.isdir(self.certificates)
        if wanted and not self.tls and not self.own_address.is_loopback:
            sys.exit(f"TLS needs {self.certificates}. Copy that folder from the first host.")

    async def join(self, **options: Any) -> Client:
        if self.tls:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            tls.load_verify_locations(self.certificates / "authority.pem")
            options |= {"tls": tls, "tls_hostname": NAME}
        return await nats.connect(self.url, token=self.token, max_reconnect_attempts=-1, **options)
