"""Writes what kind of thing each everyday noun is, from WordNet 3.0.

apt-get install wordnet-base wamerican wbritish
python3 scripts/make_nouns.py /usr/share/wordnet /usr/share/dict/{american,british}-english \
    > services/llm/encoders/src/nouns/nouns.txt

A kind is a sense with many others below it, and is known by a number. The lines are sorted. Each
has a key, a colon and kinds: `#7` has those that kind 7 belongs to, itself included; `=food` has
those that the label names; and `cake` has the narrowest that the noun belongs to.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

LEAST_MEMBERS = 100
# Senses come in the order of their use, and the later ones are rare.
NOUN_SENSES = 4
LABEL_SENSES = 3


def rows(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.split("|")[0].split() for line in lines if not line.startswith(" "))


def main() -> None:
    wordnet = Path(sys.argv[1])
    everyday = {word.lower() for path in sys.argv[2:] for row in rows(Path(path)) for word in row}
    senses = {row[0]: row[-int(row[2]) :] for row in rows(wordnet / "index.noun")}
    described = {row[0]: row for row in rows(wordnet / "data.noun")}
    parents = {
        sense: [row[at + 1] for at, field in enumerate(row) if field == "@"]
        for sense, row in described.items()
    }
    # An adjective is seldom meant as a name: "delicious" is no apple.
    for word in senses.keys() & {row[0] for row in rows(wordnet / "index.adj")}:
        senses[word] = [sense for sense in senses[word] if word in described[sense]]

    @cache
    def above(sense: str) -> frozenset[str]:
        return frozenset([sense]).union(*map(above, parents[sense]))

    members = Counter(kind for sense in parents for kind in above(sense))
    large = sorted(sense for sense, count in members.items() if count >= LEAST_MEMBERS)
    numbers = {sense: number for number, sense in enumerate(large)}

    table = {f"#{number}": set(above(sense)) for sense, number in numbers.items()}
    for noun, own in senses.items():
        if named := numbers.keys() & own[:LABEL_SENSES]:
            table["=" + noun.replace("_", " ")] = named
    irregular = [row[:2] for row in rows(wordnet / "noun.exc") if row[1] in senses]
    for written, noun in [*([noun, noun] for noun in senses), *irregular]:
        kinds = numbers.keys() & set().union(*map(above, senses[noun][:NOUN_SENSES]))
        narrowest = kinds.difference(*(above(kind) - {kind} for kind in kinds))
        if narrowest and written in everyday and written.isalpha():
            table.setdefault(written, set()).update(narrowest)
    for key, kinds in sorted(table.items()):
        listed = sorted(numbers[kind] for kind in kinds if kind in numbers)
        print(f"{key}:{' '.join(map(str, listed))}")


if __name__ == "__main__":
    main()
