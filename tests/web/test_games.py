"""What a game must give the web layer, and what it can do without."""

import re
from importlib.resources import files

import pytest

from americards import parse_record, telesina
from americards.core.cards import parse_cards
from americards.core.words import N_
from americards.games import GAMES
from americards.web import games
from americards.web.games import web_of
from tests.rooms import Person, gather, is_over, play, play_until

pytestmark = pytest.mark.sqlite
WEB = files("americards.web")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_has_its_pages_scripts_and_styles(game):
    web = web_of(game)
    assert all((web.kind, web.pitch, web.showcase, web.lesson_cards, web.styles))
    paths = [f"static/css/{name}.css" for name in web.styles]
    paths += [f"features/{file}" for _, file in web.templates]
    assert [path for path in paths if not (WEB / path).is_file()] == []


def test_the_examples_on_telesinas_pages_rank_as_they_say(room):
    page = Person(room.url).http.get("/rules/telesina").text

    def rows(html):
        found = re.findall(r'<span class="cards".*?</span>', html, re.DOTALL)
        return [parse_cards(" ".join(re.findall(r'#mini-(\w\w)"', row))) for row in found]

    for seats in telesina.GAME.seats:
        ranking = telesina.Rules(deck="by-players").ranking(seats)
        hands = rows(re.search(r'<ol class="hand-ranks">.*?</ol>', page, re.DOTALL)[0])
        assert [ranking.strength(hand).kind for hand in hands] == sorted(telesina.Kind)[::-1]
        assert set().union(*hands) <= set(ranking.deck)
    ranking, compared = telesina.Rules().ranking(4), 0
    for example in re.findall(r'<ul class="laid.*?</ul>', page, re.DOTALL):
        hands, vela = rows(example), ()
        if "Vela" in example:
            vela = hands.pop()
        marked = [bool(best) for best in re.findall(r'<li( class="best")?>', example)]
        if "to act" not in example:
            winners = ranking.winners([(*hand, *vela) for hand in hands], len(hands))
            assert winners == [marked.index(True)], example
            compared += 1
    assert compared == 8


def test_a_hand_counts_the_vela_only_if_it_has_all_its_own_cards():
    record = """format = 1
game = "telesina"
players = ["North", "East", "South"]
rules = { limit = "no-limit" }
[[deals]]
hands = ["9d Kd Ks Jd 7d", "As Ah Qc Qs Ac", "Qh 8h"]
vela = "Qd"
moves = ["p2 bet 199", "p3 fold", "p1 call"]
"""
    shown = web_of(telesina.GAME).deal(parse_record(record).match.current.view(2), N_)
    assert shown["hands"] == ["flush in diamonds", "full house of aces", "queen high"]
    fives = [five and " ".join(five) for five in shown["result"]["best_five"]]
    assert fives[::2] == ["Kd Qd Jd 9d 7d", None]


@pytest.mark.parametrize(
    ("hand", "laid_out"),
    [
        ("As 7h 7d 8s 8h", "8s 8h 7h 7d As"),
        ("As 7h Td 8s Qh", "Td 9s 8s 7h As"),
        ("As 7s Ts 8s Qh", "Ts 9s 8s 7s As"),
        ("Th Ad Js Qh Kd", "Ad Kd Qh Js Th"),
        ("Ts Ks As Js Qs", "As Ks Qs Js Ts"),
        ("7s As Js 8s Qh", "As Js 9s 8s 7s"),
    ],
)
def test_the_five_that_play_are_laid_out_as_they_rank(hand, laid_out):
    record = f"""format = 1
game = "telesina"
players = ["North", "East"]
rules = {{ limit = "no-limit" }}
[[deals]]
hands = ["{hand}", "7c Ac 8c Jc Kc"]
vela = "9s"
"""
    view = parse_record(record).match.current.apply("bet 199").apply("call").view(0)
    assert " ".join(web_of(telesina.GAME).deal(view, N_)["result"]["best_five"][0]) == laid_out


def test_a_game_without_a_module_is_played_listed_and_replayed(room, monkeypatch):
    monkeypatch.setattr(games.LAYER, "find", lambda game: None)
    north = Person(room.url).open("americana", 2, rules={"max_deals": 1}, hints=True).start()
    north.on_turn()
    assert north.do("pause", on=True)["legal"] == []
    north.do("pause", on=False)
    view = play_until([north], is_over)
    assert (view["deal"], view["memory"]) == ({"number": 1, "dealer": 2}, None)
    assert north.get("deals").json()[0]["deal"] == view["deal"]
    match, replayed = parse_record(north.get("record").text).match, north.get("replay/1").json()
    assert [each["move"] for each in replayed["moves"]] == [str(m) for _, m in match.current.moves]
    assert replayed["frames"][-1]["totals"] == view["totals"]
    assert [each["id"] for each in north.http.get("/api/tables").json()] == [north.table]
    assert north.http.get("/api/history").json()["matches"][0]["for_chips"] is True
    assert north.http.get(f"/t/{north.table}").status_code == 200


@pytest.mark.parametrize(
    ("moves", "terms"),
    [
        (["bid 7", "pass", "pass"], ("7", True, False)),
        (["bid amerikaner"], ("Amerikaner", False, True)),
    ],
)
def test_a_contract_tells_its_terms(room, moves, terms):
    people = gather(room, 3)
    contract = play([people[0].start(), *people[1:]], *moves).view()["deal"]["contract"]
    assert (contract["title"], contract["is_number"], contract["alone"]) == terms


def test_a_scorepad_lists_its_tables_bids(room):
    body = {"names": list("NESW"), "rules": {"min_bid": 13}}
    bids = Person(room.url).http.post("/api/pads", json=body).json()["bids"]
    assert list(bids[0]) == ["bid", "move", "title", "rank", "tricks", "is_number", "alone"]
    assert [tuple(bid.values()) for bid in bids] == [
        (13, "bid 13", "13", 13, 13, True, False),
        ("amerikaner", "bid amerikaner", "Amerikaner", 14, 13, False, True),
    ]
