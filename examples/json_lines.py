"""An Amerikaner bot that talks JSON lines. It needs no library, so any language can do the same.

In this folder: americards arena amerikaner --bots "exec:python3 json_lines.py" --bots random
"""

import json
import sys
from typing import Any


def rank(card: str) -> int:
    """A card is its rank and its suit, like `Td`. A joker, like `X1`, comes out lowest."""
    return "23456789TJQKA".find(card[0])


def choose(view: dict[str, Any]) -> str:
    hand: list[str] = view["hand"]
    legal: list[str] = view["legal"]
    words = [move.split()[-1] for move in legal]  # "play Td" gives "Td"

    def length(suit: str) -> int:
        return sum(card[1] == suit for card in hand)

    match view["phase"]:
        case "auction":
            honours = sum(rank(card) >= rank("K") for card in hand)
            bid = f"bid {max(map(length, 'shdc')) + honours // 2}"
            return bid if bid in legal else "pass"
        case "discard":  # the one legal move, such as "discard 4", says how many
            return "discard " + " ".join(sorted(hand, key=rank)[: int(words[0])])
        case "trump":
            return f"trump {max(words, key=length)}"
        case "name":
            return f"name {max(words, key=rank)}"
        case _:
            high = max(words, key=rank)
            beaten = any(rank(played["card"]) > rank(high) for played in view["trick"])
            return f"play {min(words, key=rank) if beaten else high}"


def main() -> None:
    for question in map(json.loads, sys.stdin):
        answer: dict[str, object]
        if question["type"] == "hello":
            answer = {"ready": True}
            if question["game"] != "amerikaner":
                answer = {"error": "this bot plays Amerikaner"}
        else:
            answer = {"id": question["id"], "move": choose(question["view"])}
        print(json.dumps(answer), flush=True)  # unflushed, it would never arrive


if __name__ == "__main__":
    main()
