"""Draws sentences from Home Assistant's templates, and says how hassil reads each.

Arguments: a language's file of sentences, a count, and the house's names as JSON.
It prints one JSON object for each sentence.
"""

import json
import random
import sys
from pathlib import Path

from hassil import expression, intents, recognize_best
from hassil.numbers import get_rbnf_engine

ANY_WORDS = ["zumba", "qix vorp"]


class Drawer:
    def __init__(self, grammar, names):
        self.grammar, self.names, self.chance = grammar, names, random.Random(7)

    def draw(self, part, domains):
        match part:
            case expression.TextChunk():
                return part.text
            case expression.Alternative():
                return self.draw(self.chance.choice(part.items), domains)
            case expression.Permutation():
                items = self.chance.sample(part.items, len(part.items))
                return "".join(self.draw(item, domains) for item in items)
            case expression.Group():
                return "".join(self.draw(item, domains) for item in part.items)
            case expression.RuleReference():
                return self.draw(self.grammar.expansion_rules[part.rule_name].expression, domains)
        return self.value(part.list_name, domains)

    def value(self, name, domains):
        if name == "name":
            things = [it for it, domain in self.names[name] if not domains or domain in domains]
            return self.chance.choice(things or [""])
        if name in self.names:
            return self.chance.choice(self.names[name])
        match values := self.grammar.slot_lists[name]:
            case intents.TextSlotList():
                return self.draw(self.chance.choice(values.values).text_in, domains)
            case intents.RangeSlotList():
                return self.spelt(self.chance.randrange(values.start, values.stop + 1, values.step))
        return self.chance.choice(ANY_WORDS)

    def spelt(self, number):
        try:
            words = get_rbnf_engine(self.grammar.language).format_number(number).text
        except ValueError:
            return str(number)
        return self.chance.choice([str(number), words])


def main(path, count, names):
    grammar = intents.Intents.from_dict(json.loads(Path(path).read_text()))
    lists = {name: intents.TextSlotList.from_strings(names[name]) for name in ("area", "floor")}
    things = [(name, name, {"domain": domain}) for name, domain in names["name"]]
    lists["name"] = intents.TextSlotList.from_tuples(things)
    drawer, room = Drawer(grammar, names), {"area": "here"}
    blocks = [block for intent in grammar.intents.values() for block in intent.data]
    for _ in range(count):
        block = drawer.chance.choice(blocks)
        template = drawer.chance.choice(block.sentences).expression
        text = " ".join(drawer.draw(template, block.requires_context.get("domain")).split())
        best = recognize_best(text, grammar, lists, intent_context=room, best_slot_name="name")
        if best:
            slots = {name: slot.value for name, slot in best.entities.items()}
            slots = {name: value for name, value in slots.items() if value != room["area"]}
            print(json.dumps({"text": text, "intent": best.intent.name, "slots": slots}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), json.loads(sys.argv[3]))
