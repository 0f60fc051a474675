"""One stack serves every test, and each leaves it as it found it."""

from collections.abc import Callable, Generator, Iterator

import pytest

from .caller import Caller
from .docker import compose_command, works
from .stack import Stack


@pytest.fixture(scope="package")
def stack(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Stack]:
    if not works("docker", "info"):
        pytest.skip("needs a Docker daemon that this user may use")
    assert works(*compose_command(), "version"), "Compose is missing; `make accept` installs it"
    running = Stack(tmp_path_factory.mktemp("desk"))
    try:
        running.start()
        yield running
    except AssertionError as error:
        error.add_note(running.logs())
        raise
    finally:
        running.remove()


@pytest.fixture
def call(stack: Stack) -> Iterator[Callable[..., Caller]]:
    callers: list[Caller] = []

    def connect(conversation: str = "") -> Caller:
        callers.append(stack.call(conversation))
        return callers[-1]

    stack.script("Yes.")
    yield connect
    stack.release()
    for caller in callers:
        caller.socket.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Function,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    stack = item.funcargs.get("stack") if item.funcargs else None
    if report.failed and report.when == "call" and isinstance(stack, Stack):
        report.sections.append(("Containers' logs", stack.logs()))
    return report


def pytest_itemcollected(item: pytest.Item) -> None:
    item.add_marker("accept")


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    items.sort(key=lambda item: bool(item.get_closest_marker("last")))
