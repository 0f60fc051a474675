"""Writes the words whose spelling Antiphon knows, from SCOWL's lists.

apt-get install wamerican wbritish
python3 scripts/make_words.py /usr/share/dict/{american,british}-english \
    > crates/language/src/dictionary/words.txt

There is a line for each first letter. A digit says how many letters a word shares with the last.
"""

import itertools
import sys
from pathlib import Path


def main() -> None:
    listed = (Path(path).read_text(encoding="utf-8").split() for path in sys.argv[1:])
    words = {word.lower() for word in itertools.chain(*listed) if word.isascii() and word.isalpha()}
    for _, group in itertools.groupby(sorted(words), key=lambda word: word[0]):
        for last, word in itertools.pairwise(["", *group]):
            shared = max(n for n in range(min(len(last), 9) + 1) if last[:n] == word[:n])
            print(shared, word[shared:], sep="", end="")
        print()


if __name__ == "__main__":
    main()
