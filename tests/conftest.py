"""One real Antiphon, shared by the browser and client tests."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from .system import System

CHECKOUT = Path(__file__).parents[1]
BINARY = Path(os.environ.get("ANTIPHON_BIN", CHECKOUT / "target/release/antiphon"))


@pytest.fixture(scope="session")
def system(tmp_path_factory: pytest.TempPathFactory) -> Iterator[System]:
    running = System(BINARY, tmp_path_factory.mktemp("home"))
    try:
        running.wait_until_ready()
        yield running
    finally:
        running.stop()
