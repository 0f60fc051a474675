"""An MCP server on standard streams that can show its environment, and die when told to."""

import json
import os
import sys
from typing import Any

TOOLS = [
    {"name": name, "inputSchema": {"type": "object"}, "annotations": {"readOnlyHint": True}}
    for name in ("process", "crash")
]


def answer(method: str, params: dict[str, Any]) -> dict[str, Any]:
    if method == "initialize":
        server = {"name": "fake", "version": "1"}
        return {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": server}
    if method == "tools/list":
        return {"tools": TOOLS}
    if params["name"] == "crash":
        sys.exit(1)
    process = json.dumps({"pid": os.getpid(), "variables": sorted(os.environ)})
    return {"content": [{"type": "text", "text": process}]}


for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        result = answer(request["method"], request.get("params", {}))
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
