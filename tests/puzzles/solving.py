"""What a player does at the puzzles, and mistakes that need no search."""

from random import Random

from americards import coach, make_bot
from americards.coach.advice import weigh_up
from americards.coach.game import COACHES
from americards.games import GAMES
from americards.puzzles import mistakes
from americards.puzzles.pack import pack_of
from americards.puzzles.puzzle import Shipped


def shipped(game, **wanted):
    entries = pack_of(game).values()
    fitting = (e for e in entries if all(getattr(e, key) == wanted[key] for key in wanted))
    return [Shipped(game, entry) for entry in fitting]


def entry_of(puzzle):
    return pack_of(GAMES[puzzle["game"]])[puzzle["id"]]


def ask_next(person, game="amerikaner", **query):
    return person.http.get("/api/puzzles/next", params={"game": game, **query})


def next_puzzle(person, game="amerikaner", **query):
    return ask_next(person, game, **query).raise_for_status().json()


def standing(person, game="amerikaner"):
    return person.http.get("/api/puzzles", params={"game": game}).raise_for_status().json()


def send(person, puzzle_id, move):
    return person.http.post(f"/api/puzzles/{puzzle_id}/answer", json={"move": move})


def answer(person, puzzle, *, right):
    move = entry_of(puzzle).figures[0 if right else 1].move
    return send(person, puzzle["id"], move).raise_for_status().json()


def reviewed(puzzle):
    """A finished match in which the obvious move was made, and the review of that move."""
    game, view, figures = puzzle.game, puzzle.view, puzzle.entry.figures
    found, rules = [each.appraisal(game) for each in figures[:3]], COACHES.of(game)
    played = found[1].move
    choices = weigh_up(rules, view, found, played)
    own = next(each for each in choices if each.move == played)
    match, bot = puzzle.match.apply(played), make_bot(game, "casual")
    while match.turn is not None:
        match = match.apply(bot.choose(match.current.view(match.turn), Random(0)))
    place = 1, len(puzzle.position.moves) + 1, view.seat
    findings = played, choices[0].move, own.loss, 0, own.verdict, choices
    return match, coach.Decision(*place, *findings, None, rules.where(view))


def mistakes_in(game, **wanted):
    for puzzle in shipped(game, **wanted):
        match, decision = reviewed(puzzle)
        if decision.verdict == "mistake":
            yield match, decision


def make_mistake(room, person, game, **wanted):
    standing(person)  # which gives a new visitor their cookie
    match, decision = next(mistakes_in(game, **wanted))
    assert mistakes.remember(room.room.database, person.identity, match, match.current, decision)
    return match, decision
