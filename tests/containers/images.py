"""What deploy/Dockerfile starts from in tests: a stand-in base, and this checkout's binaries."""

import hashlib
import os
import tempfile
from pathlib import Path

from .docker import CHECKOUT, docker, run, together, works

SERVICES = ["nats", "gateway", "orchestrator", "capture", "asr", "llm", "tts"]
BINARY = Path(os.environ.get("ANTIPHON_BIN", CHECKOUT / "target/release/antiphon"))
PROPS = "antiphon-stand-in:props"
FIRST_BUILD_S = 1800


def build_arguments(project: str) -> dict[str, str]:
    base = run("scripts/stand-in.sh", timeout=FIRST_BUILD_S)
    # Their names keep these slow stages when older images are pruned.
    slow = [
        "-t antiphon-stand-in:libraries -f deploy/Dockerfile --target libraries .",
        "-t antiphon-stand-in:example -f examples/espeak-tts/Dockerfile .",
        f"-t {PROPS} tests/containers/props",
    ]
    build = ["docker", "build", "--force-rm", "--build-arg", f"DEBIAN_IMAGE={base}"]
    together(lambda rest: run(*build, *rest.split(), timeout=FIRST_BUILD_S), slow)
    return {"DEBIAN_IMAGE": base, "RUST_IMAGE": base, "BINARIES": binaries(project)}


def binaries(project: str) -> str:
    names = ["antiphon", *(f"antiphon-{service}" for service in SERVICES)]
    files = [BINARY.with_name(name) for name in names]
    stamp = hashlib.sha256(str([file.stat().st_mtime_ns for file in files]).encode())
    image = f"{project}-binaries:{stamp.hexdigest()[:12]}"
    if works("docker", "image", "inspect", image):
        return image
    if older := docker("images", "--format", "{{.Repository}}:{{.Tag}}", f"{project}*"):
        docker("rmi", *older.split())
    docker("image", "prune", "--force", "--filter", "label=antiphon.stand-in")
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out")
        out.mkdir()
        together(lambda file: run("install", "--strip", file, out), files)
        run("tar", "-C", folder, "-cf", f"{folder}/out.tar", "out")
        docker("import", f"{folder}/out.tar", image)
    return image
