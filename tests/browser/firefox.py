"""Debian's Firefox, through WebDriver BiDi. Playwright drives only newer ones, or its own."""

import json
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

from .cockpit import WAIT_LIMIT_S


def eventually(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + WAIT_LIMIT_S
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)


class Firefox:
    """Its one tab."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def open(self, url: str, first: str) -> None:
        """The script `first` runs before the page's own."""
        self._ask("script.addPreloadScript", functionDeclaration=f"() => {{ {first} }}")
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression: str) -> Any:
        """As if the user had just clicked."""
        answer = self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
            userActivation=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def wait_until(self, expression: str) -> None:
        eventually(lambda: self.evaluate(expression), expression)

    def _ask(self, method: str, **params: object) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(WAIT_LIMIT_S))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def launch(profile: Path, env: dict[str, str]) -> Iterator[Firefox]:
    program = shutil.which("firefox-esr")
    assert program, "firefox-esr is not installed; `make accept` installs it"
    profile.mkdir()
    (profile / "user.js").write_text('user_pref("media.navigator.permission.disabled", true);\n')
    command = [program, "--headless", "--profile", str(profile), "--remote-debugging-port", "0"]
    with subprocess.Popen(command, env=env) as process:
        try:
            server = profile / "WebDriverBiDiServer.json"
            eventually(lambda: server.exists() and server.read_text(), "Firefox")
            address = json.loads(server.read_text())
            url = f"ws://{address['ws_host']}:{address['ws_port']}/session"
            with connect(url, proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
