"""`antiphon completions`, in a real bash."""

import subprocess

import pytest

from .conftest import BINARY

COMPLETE = """
source <("$0" completions bash)
COMP_WORDS=(antiphon "$@") COMP_CWORD=$#
_antiphon antiphon "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[*]}"
"""


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("self", "self-test"), ("memories se", "search"), ("up --la", "--lan")],
)
def test_bash_completes_commands_and_flags(typed: str, offered: str) -> None:
    command = ["bash", "-c", COMPLETE, str(BINARY), *typed.split()]
    assert subprocess.check_output(command, text=True, timeout=60).split() == [offered]
