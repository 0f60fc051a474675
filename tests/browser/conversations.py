"""Ways to fill a conversation for a page to show: tools of a test's own, and other devices."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from ..system import System

# It answers with its arguments, so a scripted model chooses the card.
PROGRAM = """#!/bin/sh
[ "$1" = describe ] && echo '{spec}' && exit
tee -a ../ran | sed 's/^{{"arguments":\\(.*\\),"conversation_id".*/\\1/'
"""
PARROT = """async ([conversation, texts, pauseMs]) => {
  const query = new URLSearchParams({ conversation, device: "Hall" });
  const socket = new WebSocket(`ws://${location.host}/v1/realtime?${query}`);
  const send = (type, fields) => socket.send(JSON.stringify({ type, ...fields }));
  const next = (type) => new Promise((resolve) => {
    socket.onmessage = ({ data }) => JSON.parse(data).type === type && resolve();
  });
  await next("session.created");
  send("session.update", { session: { output_modalities: ["text"], antiphon: { parrot: true } } });
  for (const text of texts) {
    const content = [{ type: "input_text", text }];
    send("conversation.item.create", { item: { role: "user", content } });
    send("response.create");
    await next("response.done");
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  socket.close();
}"""


@contextmanager
def own_tools(system: System) -> Iterator[Path]:
    """Arms the safe `show` and the high-risk `delete_things`, and chooses the scripted model.
    Yields the file that gets a line for each run."""
    folder, ran = system._home / "tools", system._home / "ran"
    folder.mkdir(exist_ok=True)
    ran.write_text("")
    for name in ("show", "delete_things"):
        spec = {"description": "For a test", "risk": "safe", "parameters": {"type": "object"}}
        (folder / name).write_text(PROGRAM.format(spec=json.dumps(spec)))
        (folder / name).chmod(0o755)
    system.api("POST", "/v1/tools/reload")
    try:
        with system.changed({"llm.provider": "scripted"}):
            yield ran
    finally:
        shutil.rmtree(folder)
        system.api("POST", "/v1/tools/reload")


def converse(page: Page, conversation: str, *texts: str, pause_ms: int = 0) -> None:
    """A device called Hall types each text, and has it repeated in writing."""
    page.evaluate(PARROT, [conversation, texts, pause_ms])
