"""No text is cut on the scorepad, the referee, the history or a replay, on the smallest phones."""

import pytest
from playwright.sync_api import expect

from americards import Record, format_record
from americards.scorepad import DealEntry
from tests.browser.clipping import LANGUAGES, NARROW, clipped, sizes_in, speak
from tests.browser.visitor import PHONE
from tests.history.stored import DAY, EVENING, contract, keep_pad, known, played, store
from tests.played import played as recorded

NAMES = [
    *("Kristoffer A", "Kristoffer B", "Maria Alessandra"),
    *("Maria Antonietta", "Bjørn", "Gianfranco Maria Esposito della Rovere"),
]
FAILED = contract(0, None, "amerikaner", 1, 6)


@pytest.fixture
def north(room):
    return known(room, NAMES[0])


@pytest.fixture(params=LANGUAGES)
def reader(request, visit, north):
    visitor = visit(None, NARROW)
    visitor.sizes = sizes_in(request.param, (NARROW, PHONE))
    cookie = {"name": "americards", "value": north.http.cookies["americards"], "url": visitor.url}
    visitor.page.context.add_cookies([cookie])
    speak(visitor, request.param)
    return visitor


def cut(visitor, selector, **options):
    """What is clipped at the reader's widths, once `selector` is shown."""
    expect(visitor.find(selector).first).to_be_visible()
    found = []
    for size in sorted(visitor.sizes, key=lambda each: each != visitor.page.viewport_size):
        if visitor.page.viewport_size != size:
            visitor.page.set_viewport_size(size)
            visitor.page.evaluate("new Promise(requestAnimationFrame)")
        found += clipped(visitor.page, **options)
    return found


def test_the_scorepad(room, north, reader, visit):
    pad = keep_pad(room, north, NAMES, [FAILED, FAILED, contract(0, 1, 1, 8, 6)], min_bid=1)
    long = keep_pad(room, north, NAMES, [FAILED] * 25, target=26, all_pass="pass-round")
    rules = {"kitty": 0, "max_deals": 12, "partnered": True, "all_pass": "next-dealer"}
    fixed = keep_pad(
        room, north, NAMES, [DealEntry("redeal"), contract(0, None, "solo", 1, 6)], **rules
    )
    found = cut(reader.go("/pad"), ".unfinished", names="#dealer")

    found += cut(reader.go(f"/pad/{pad.id}"), ".keys")
    expect(reader.find(".totals b").first).to_have_text("−103")
    for names in ".totals bdi", ".deals thead bdi":
        first, second, *others = reader.find(names).all_inner_texts()
        assert (first[:2], first[-2:], second[-2:], len(set(others))) == ("Kr", " A", " B", 4)
    for key in 5, 0, 2, 1, -1:
        reader.find(".keys button").nth(key).click()
        found += cut(reader, ".keys, .save", in_sight=".keys, .save")
    reader.find("#open-players").click()
    found += cut(reader, "#players-form", names="select")

    found += cut(reader.go(f"/pad/{long.id}"), ".totals")
    reader.find(".keys .wide").first.click()
    found += cut(reader, ".keys")
    reader.find("#open-share").click()
    found += cut(reader, "#share .link")

    found += cut(reader.go(f"/pad/{fixed.id}"), ".reminders", in_sight=".keys")

    won = keep_pad(room, north, NAMES, [DealEntry("thrown-in"), FAILED], target=1)
    found += cut(reader.go(f"/pad/{won.id}"), ".won")
    reader.page.context.clear_cookies(name="americards")
    for each in long, won, fixed:
        found += cut(reader.go(f"/pad/{each.id}"), ".following")
    assert not found, "\n".join(sorted(set(found)))


def test_the_referee(reader):
    find = reader.go("/showdown").find
    found = cut(reader, ".picker")
    find("#add-hand").click()
    find("#stakes").check()
    hands = ["Qs Qd Ah 9c 7d", "Qh Qc As 9d 7c", "Ks Jd Th 8c 7h"]
    for at, (cards, chips) in enumerate(zip(hands, (10**9, 10**9 - 1, 12345), strict=True)):
        find(".name").nth(at).fill(NAMES[at - 1])
        find(".text").nth(at).fill(cards)
        find(".paid").nth(at).fill(str(chips))
    found += cut(reader, ".awards", names="#dealer", sideways=".figures")

    reader.go("/showdown?game=telesina")
    find("#rule-deck").select_option("by-players")
    find("#seats").select_option("6")
    for at, cards in enumerate(["5s", *hands[:2]]):
        find(".text").nth(at).fill(cards)
    find(".name").first.fill(NAMES[-1])
    found += cut(reader, ".six")
    assert not found, "\n".join(sorted(set(found)))


def test_the_history(room, north, reader):
    found = cut(reader.go("/history"), "#nothing")
    people = [north, *(known(room, name) for name in NAMES[1:4])]
    for day in range(2):
        pad = keep_pad(room, north, NAMES, [FAILED] * 25 + [contract(2, 5, 6, 0, 6)])
        events = played(people, "americana", 3, home_game=True, stack=10**9, rules={"ante": 10**7})
        table = store(room, events, EVENING + day * DAY)
    for path in "", f"/groups/{pad.id}", f"/groups/{table.id}":
        expect(reader.go(f"/history{path}").find("article").first).to_be_visible()
        reader.find(".chart summary").first.click()
        sideways = ".figures" if table.id in path else ".chart .figures"
        found += cut(reader, ".chart .figures", names=".whose select", sideways=sideways)
        labels = reader.find(".ends").first.locator("bdi").all_inner_texts()
        assert len(set(labels)) == len(labels)
    assert not found, "\n".join(sorted(set(found)))


@pytest.mark.parametrize("game", ["amerikaner", "americana"])
def test_a_replay(north, reader, game):
    found = cut(reader.go("/replay"), "#upload")
    text = format_record(Record(NAMES, recorded(game, seats=6).match))
    link = north.http.post("/api/records", content=text).json()["id"]
    for place in "move=9", "move=999&cards=all&list=moves":
        reader.go(f"/r/{link}?{place}")
        found += cut(reader, "#steps button", names=".name")
    reader.find("#share-button").click()
    found += cut(reader, "#sharing .link")
    assert not found, "\n".join(sorted(set(found)))
