"""Learns how likely an English turn is to end on its last words, and writes the pack's weights.

    ~/.cache/antiphon/tools/bin/python scripts/train_endings.py

It is a logistic regression that tells the model-written utterances in kinds/examples from their
own beginnings. `floor/endings.rs` runs it.
"""

import re
import textwrap
from collections import Counter, defaultdict
from itertools import accumulate
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "services/orchestrator/intents/kinds/examples"
PACK_FILE = ROOT / "crates/language/packs/en/endings.yaml"
MOST_WORDS = 7
SUFFIX_LETTERS = 3
# A rarer term would only be learnt by heart, and a lighter one changes nothing.
LEAST_USES = 3
LEAST_WEIGHT = 0.25
# Each example is written once, but a turn is said more often the shorter than this it is.
SHORT_WORDS = 6
STEPS = 150
LEARNING_RATE = 0.5
WEIGHT_DECAY = 2.0
# What comes before one of these is often a sentence already, so it teaches nothing.
AFTERTHOUGHTS = re.compile(
    "and|or|but|so|because|if|when|while|with|without|in|on|at|for|from|by|please|now|today|"
    "tomorrow|tonight|again|then|too|yet|later|before|after|until|this|next|last|right"
)


def words_of(text: str) -> list[str]:
    found = re.findall(r"[\w']*\w[\w']*", text.lower().replace("\u2019", "'"))
    return ["0" if word[0].isdigit() else word for word in found]


def terms_of(words: list[str]) -> list[str]:
    """For "12 Thé!": thé -thé 0_thé 0_* ^_*_* ^_0_* 0~thé 0#2 #2."""
    third, second, last = ["^", "^", *words][-3:]
    first, count = words[0], min(len(words), MOST_WORDS)
    return [
        last,
        f"-{last[-SUFFIX_LETTERS:]}",
        f"{second}_{last}",
        f"{second}_*",
        f"{third}_*_*",
        f"{third}_{second}_*",
        f"{first}~{last}",
        f"{first}#{count}",
        f"#{count}",
    ]


def beginnings(line: str, whole: set[tuple[str, ...]]) -> list[list[str]]:
    """Those that are probably no sentence."""
    words = words_of(line)
    clause_ends = set(accumulate(len(words_of(part)) for part in re.split("[.?!,] ", line)))
    return [
        words[:count]
        for count in range(1, len(words))
        if count not in clause_ends
        and tuple(words[:count]) not in whole
        and not AFTERTHOUGHTS.fullmatch(words[count])
    ]


def fit(rows: list[list[str]], ends: list[bool], terms: list[str]) -> dict[str, float]:
    # Place 0 is for all other terms, and keeps no weight.
    places = {term: place for place, term in enumerate(terms, 1)}
    uses = np.array([[places.get(term, 0) for term in row] for row in rows])
    wanted = np.array(ends, float)
    weights, squares = np.zeros(len(terms) + 1), np.full(len(terms) + 1, 1e-8)
    for _ in range(STEPS):
        errors = 1 / (1 + np.exp(-weights[uses].sum(axis=1))) - wanted
        by_term = np.bincount(uses.ravel(), np.repeat(errors, uses.shape[1]), len(weights))
        slope = WEIGHT_DECAY * weights + by_term
        slope[0] = 0
        squares += slope**2
        weights -= LEARNING_RATE * slope / np.sqrt(squares)
    return {term: float(weights[place]) for term, place in places.items()}


def main() -> None:
    files = [path for path in sorted(EXAMPLES.glob("*.txt")) if path.stem != "foreign"]
    examples = [line for path in files for line in path.read_text("utf-8").splitlines()]
    distinct = [words for words in map(words_of, examples) if words]
    turns = [words for words in distinct for _ in range(max(1, SHORT_WORDS - len(words)))]
    whole = set(map(tuple, turns))
    begun = [words for line in examples for words in beginnings(line, whole)]
    rows = [terms_of(words) for words in turns + begun]
    ends = [True] * len(turns) + [False] * len(begun)
    uses = Counter(term for row in rows for term in row)
    weights = fit(rows, ends, [term for term, count in uses.items() if count >= LEAST_USES])
    # Every turn has a length, so each gets a score.
    kept = [term for term in weights if abs(weights[term]) >= LEAST_WEIGHT or term[0] == "#"]
    by_weight: defaultdict[float, list[str]] = defaultdict(list)
    for term, weight in sorted(fit(rows, ends, kept).items()):
        by_weight[round(weight, 1)].append(term)
    lines = ["# scripts/train_endings.py writes this: a weight, and the terms that have it.", ""]
    lines.append("weights: |")
    for weight, terms in sorted(by_weight.items()):
        wrapped = textwrap.wrap(" ".join(terms), 110, break_on_hyphens=False)
        lines.extend(f"  {weight} {line}" for line in wrapped)
    PACK_FILE.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
