"""An MCP server on standard streams that can show its environment, and die when told to.

Its argument says how it greets: `new` by discovery alone, `old` by the handshake alone, and
`brittle` likewise, but it dies of being asked for discovery.
"""

import json
import os
import sys
from typing import Any

TOOLS = [
    {"name": name, "inputSchema": {"type": "object"}, "annotations": {"readOnlyHint": True}}
    for name in ("process", "crash")
]
AGE = sys.argv[1]


def answer(method: str, params: dict[str, Any]) -> dict[str, Any] | None:
    """None for a method that it does not have."""
    if method == "server/discover":
        if AGE == "brittle":
            sys.exit("unknown method")
        found = {"supportedVersions": ["2026-07-28"], "capabilities": {"tools": {}}}
        cached = {"resultType": "complete", "ttlMs": 0, "cacheScope": "private"}
        return found | cached if AGE == "new" else None
    if method == "initialize":
        server = {"name": "fake", "version": "1"}
        greeting = {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": server}
        return None if AGE == "new" else greeting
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
        unknown = {"error": {"code": -32601, "message": "Method not found"}}
        reply = unknown if result is None else {"result": result}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"]} | reply), flush=True)
