"""Prints how much of the players' own decks `deck build` also chose: deck_agreement.py PROGRAM DATABASE.

Lands are left out. "By chance" is the share expected of as many spells taken at random from the pool.
"""

import json
import subprocess
import sys
from collections import Counter, defaultdict

program, database = sys.argv[1:]


def ask(*arguments):
    return json.loads(subprocess.run([program, *arguments, "--json", "--lang", "en", "--db", database],
                                     check=True, capture_output=True).stdout)


def copies(cards, among):
    counts = Counter()
    for card in cards:
        if card["name"] in among:
            counts[card["name"]] += card["copies"]
    return counts


totals = defaultdict(Counter)
for entry in ask("drafts")["drafts"]:
    draft = ask("drafts", "show", entry["id"])
    if not draft["complete"] or not draft["deck"] or draft["bot"]:
        continue
    built = ask("deck", "build", entry["id"])
    pool = built["main"] + built["sideboard"]
    spells = {card["name"] for card in pool if "Land" not in (card["type_line"] or "")}
    own, ours = copies(draft["deck"]["main"], spells), copies(built["main"], spells)
    totals[draft["source"]].update(drafts=1, cards=own.total(), shared=(own & ours).total(),
                                   chance=own.total() * ours.total() / copies(pool, spells).total())
for source, total in sorted(totals.items()):
    print(f"{source}: {total['drafts']} drafts, {total['shared']} of {total['cards']} cards"
          f" ({total['shared'] / total['cards']:.1%}); by chance {total['chance'] / total['cards']:.1%}")
