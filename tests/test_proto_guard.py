"""scripts/proto-guard.sh, on a copy of proto/ with one edit."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
FIELD = "float speed = 3;"


def guard(copy: Path, action: str) -> subprocess.CompletedProcess[str]:
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    command = [str(copy / "scripts/proto-guard.sh"), action]
    return subprocess.run(command, env=env, capture_output=True, text=True)


def edit(copy: Path, field: str) -> None:
    for folder in "proto", "scripts":
        shutil.copytree(CHECKOUT / folder, copy / folder, dirs_exist_ok=True)
    shutil.copy(CHECKOUT / "buf.yaml", copy)
    file = copy / "proto/antiphon/v1/tts.proto"
    file.write_text(file.read_text().replace(FIELD, field))


@pytest.mark.parametrize("field", ["", "float speed = 99;", "float pace = 3;", "bool speed = 3;"])
def test_a_breaking_change_is_refused_and_cannot_be_recorded(tmp_path: Path, field: str) -> None:
    edit(tmp_path, field)
    for action in "check", "record":
        refusal = guard(tmp_path, action)
        assert refusal.returncode
        assert '"SpeakRequest"' in refusal.stderr


def test_an_addition_passes_once_it_is_recorded(tmp_path: Path) -> None:
    edit(tmp_path, f"{FIELD} float pitch = 99;")
    assert "make proto-baseline" in guard(tmp_path, "check").stderr
    assert [guard(tmp_path, action).returncode for action in ("record", "check")] == [0, 0]
