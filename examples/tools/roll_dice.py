#!/usr/bin/env python3
"""A tool with arguments, which answers one way for the model and another for the ear."""

import json
import random
import sys

DESCRIPTION = {
    "description": "Roll dice.",
    "risk": "safe",
    "parameters": {
        "type": "object",
        "properties": {
            "dice": {"type": "integer", "minimum": 1, "maximum": 20},
            "sides": {"type": "integer", "minimum": 2, "maximum": 100},
        },
        "additionalProperties": False,
    },
}


def roll(dice: int = 1, sides: int = 6) -> dict[str, str]:
    rolls = [random.randint(1, int(sides)) for _ in range(int(dice))]
    return {"content": f"Rolled {rolls}: {sum(rolls)}.", "spoken": f"You rolled {sum(rolls)}."}


if __name__ == "__main__":
    answer = DESCRIPTION if sys.argv[1] == "describe" else roll(**json.load(sys.stdin)["arguments"])
    print(json.dumps(answer))
