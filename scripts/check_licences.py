"""Fails if a Rust crate that Antiphon is built from has terms that have not been accepted, or if
NOTICE.md does not credit something that it downloads."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent

PERMISSIVE = {
    *("Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "CDLA-Permissive-2.0", "ISC", "MIT", "MIT-0"),
    *("Unicode-3.0", "WTFPL", "Zlib"),
}
# Each is named in NOTICE.md.
EXCEPTIONS = {"option-ext": {"MPL-2.0"}}


def is_satisfied(expression: str, accepted: set[str]) -> bool:
    """For an SPDX expression, or the older form that has `/` for OR."""

    def flat(text: str) -> bool:
        choices = re.split(r" OR |/", text)
        return any(all(it.strip() in accepted for it in one.split(" AND ")) for one in choices)

    def settle(group: re.Match[str]) -> str:
        return min(accepted) if flat(group[1]) else "refused"

    groups = 1
    while groups:
        expression, groups = re.subn(r"\(([^()]*)\)", settle, expression)
    return flat(expression)


def uncredited() -> list[str]:
    """The runtime is credited as a library, and a `-float` model as its namesake."""
    catalogue = json.loads((ROOT / "crates/models/catalogue.json").read_text())
    names = {it["name"].removesuffix("-float") for it in catalogue if "platform" not in it}
    notice = (ROOT / "NOTICE.md").read_text()
    return sorted(name for name in names if f"`{name}`" not in notice)


def main() -> None:
    if missing := uncredited():
        sys.exit(f"Give the maker and the terms of {', '.join(missing)} in NOTICE.md.")
    tree = "cargo tree --locked --workspace --all-features --edges no-dev --prefix none --format"
    listing = subprocess.check_output([*tree.split(), "{l}|{p}"], text=True)
    crates = {tuple(re.split(r"\|| v(?=\d)", line)[:2]) for line in listing.splitlines() if line}
    refused = [
        f"{name} is under {terms or 'no stated licence'}"
        for terms, name in sorted(crates)
        if not is_satisfied(terms, PERMISSIVE | EXCEPTIONS.get(name, set()))
    ]
    if refused:
        sys.exit("\n".join([*refused, f"Use another crate, or accept its terms in {sys.argv[0]}."]))


if __name__ == "__main__":
    main()
