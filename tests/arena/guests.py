"""A program for the arena that behaves as its first argument says. It needs no library."""

import json
import os
import sys
import time
from pathlib import Path

RUBBISH = {"rubbish": "hello \x1b]0;there\x07", "nested": "[" * 60_000}


def plain_move(view):
    verb, _, rest = view["legal"][-1 if "boards" in view else 0].partition(" ")
    if verb == "discard":
        rest = " ".join(view["hand"][: int(rest)])
    return f"{verb} {rest.partition('..')[0]}".strip()


def hang():
    time.sleep(120)


def flood():
    while True:
        print("x" * 4096, end="")


def answer(habit, question):
    reply = {"id": question["id"], "move": plain_move(question["view"])}
    match habit:
        case "hang":
            hang()
        case "crash":
            sys.exit("out of \x1b[31mluck [bold]")
        case "crash-now-and-then" if question["seed"] % 8 == 0:
            sys.exit(3)
        case "flood":
            flood()
        case "stale":
            reply["id"] -= 1
        case "number":
            reply["move"] = 7
        case "error":
            reply = {"id": question["id"], "error": "no idea"}
        case "say":
            reply["move"] = sys.argv[2]
        case "chatter":
            print("thinking " * 20_000, file=sys.stderr)
    return RUBBISH.get(habit) or json.dumps(reply)


def main(habit):
    # With a folder in GUEST_LOGS, each process leaves there what it was sent, under its id.
    folder = os.environ.get("GUEST_LOGS")
    for line in sys.stdin:
        if folder:
            with Path(folder, str(os.getpid())).open("a") as log:
                log.write(line)
        question = json.loads(line)
        if habit == "deaf":
            hang()
        hello = question["type"] == "hello"
        if habit == "stall" and not hello:
            sys.stdin.read()  # unlike a hang, it ends with the process that asked
        print('{"ready": true}' if hello else answer(habit, question), flush=True)


if __name__ == "__main__":
    main(os.environ.get("GUEST_HABIT") or sys.argv[1])
