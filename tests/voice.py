"""The default voice with its randomness off, so that a test hears the same sound on every run."""

import json
import os
import subprocess
from pathlib import Path

MODELS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "antiphon/models")
VOICE = "en_US-ljspeech-medium"


def steady_voice(binary: Path, folder: Path, models: Path = MODELS) -> Path:
    """Links it into `folder`. `models` is where the service that speaks has its models."""
    subprocess.run([binary, "models", "pull", VOICE], check=True, stdout=subprocess.DEVNULL)
    settings = json.loads((MODELS / VOICE / f"{VOICE}.onnx.json").read_bytes())
    settings["inference"] |= {"noise_scale": 0, "noise_w": 0}
    voice, beside = folder / "steady.onnx", folder / "steady.onnx.json"
    beside.write_text(json.dumps(settings))
    beside.chmod(0o644)
    voice.symlink_to(models / VOICE / f"{VOICE}.onnx")
    return voice
