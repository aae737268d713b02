"""Replays and reviews, as somebody new would use them."""

import re

import pytest
from playwright.sync_api import expect

from americards import format_record, parse_record
from americards.room.thinking import worker_process
from americards.room.thinking.reviewer import Reviewer
from tests.browser.deals import EVEN, TELESINA, TO_THE_VELA, VELA, started
from tests.browser.pads import double_tap, give_local_links
from tests.browser.test_axe import AXE, Audit
from tests.browser.visitor import DESKTOP
from tests.played import played
from tests.rooms import Person, play, play_until, until


@pytest.fixture
def expert(monkeypatch):
    """The real coach in its own process, beside a room whose bots load nothing."""
    monkeypatch.setattr(Reviewer, "check_ready", lambda *_: None)
    monkeypatch.setattr(worker_process, "give_way", lambda pid: None)  # other tests would starve it


def follow(visitor, name):
    """A link from a table in play opens a tab, which the visitor then looks at."""
    with visitor.page.context.expect_page() as opened:
        visitor.page.get_by_role("link", name=name).first.click()
    visitor.page = opened.value
    visitor.page.on("pageerror", visitor.faults.append)


def reviewed(visitor):
    visitor.page.wait_for_selector("[data-reviewed]", timeout=240_000)  # it may have to compile


def audit(visitor, selector):
    if AXE.exists():
        (checked := Audit())(visitor, selector)
        assert checked.found == {}


def try_again(visitor):
    visitor.press("Try again from here")
    visitor.page.wait_for_url(re.compile(r"/t/[\w-]+$"))
    return visitor.view()


def test_play_amerikaner_find_the_worst_move_and_try_again(expert, rig, room, seat):
    rig(EVEN)
    north = Person(room.url).open().start()
    visitor = seat(north)
    hand = visitor.cards()
    visitor.press("More bids", "Amerikaner", "Bid Amerikaner")
    visitor.play_until(".deal-result")
    follow(visitor, "Review this deal")
    reviewed(visitor)
    expect(visitor.find(".faults li").first).to_contain_text("Worst move Auction")
    expect(visitor.find(".open-hands")).to_contain_text("It bid 13")
    expect(visitor.find(".open-hands")).to_contain_text("could not be made")
    visitor.press("End of the deal")
    expect(visitor.find("#note h2")).to_have_text("Amerikaner failed")
    visitor.find(".faults button").first.click()
    expect(visitor.find("#note .coming")).to_contain_text("Played Amerikaner−52.0")
    expect(visitor.find(".hand")).to_be_in_viewport()
    assert visitor.cards() == hand
    audit(visitor, ".opinion")
    view = try_again(visitor)
    assert view["id"] != north.table
    assert (sorted(view["hand"]), view["deal"]["auction"], view["turn"]) == (sorted(hand), [], 1)


def test_a_fold_at_the_vela_is_reviewed_and_tried_again(expert, rig, room, seat):
    rig(TELESINA, shared=VELA)
    moves = [*TO_THE_VELA, "bet 2", "fold", "fold"]  # North folds a flush that nothing can beat
    north, *_ = started(room, 3, "telesina", rules={"max_deals": 1}, moves=moves)
    visitor = seat(north).go(f"/t/{north.table}/replay?deal=1&review=1")
    reviewed(visitor)
    expect(visitor.find("#note h2")).to_contain_text("Worst move")
    expect(visitor.find("#note .coming")).to_contain_text("Fold")
    view = try_again(visitor)
    assert (view["deal"]["shared"], view["deal"]["to_call"]) == ([VELA], 2)


def test_play_americana_find_the_worst_move_of_the_match_and_try_again(expert, rig, room, seat):
    rig(["Ks Kh Kd Kc 7s", "7c Ah 8d 9c Jd"])
    north, east = started(room, 2, "americana", rules={"max_deals": 2})
    visitor = seat(north, size=DESKTOP)
    for calls in 0, 3:  # North folds a pair of kings, and then four of them
        for _ in range(calls):
            east.move(next(m for m in east.on_turn()["legal"] if "bet" in m).partition("..")[0])
            north.move("call", north.on_turn())
            if north.view()["turn"] == 1:
                north.move("check")
        east.move(east.on_turn()["legal"][-1].partition("..")[0])
        north.on_turn()
        visitor.shows(north.view())
        visitor.press("Fold")
    visitor.page.get_by_role("link", name="Replay the match").click()
    visitor.press("Review the whole match")
    reviewed(visitor)
    expect(visitor.find("#note h2")).to_contain_text("Worst move")
    expect(visitor.find("#note .coming")).to_contain_text("Fold")
    expect(visitor.page).to_have_url(re.compile(r"deal=2&move=\d+&seat=1&review=match"))
    visitor.press("All cards")
    assert visitor.cards(".felt .card") == ["back", "Ah", "8d", "9c", "Jd"]
    audit(visitor, ".opinion")

    visitor.press("Share")
    expect(visitor.find(".shows")).to_contain_text("your own hole cards")
    visitor.press("Make a link")
    link = visitor.page.get_by_label("Link", exact=True).input_value()
    assert north.table not in link
    audit(visitor, "#share .link")
    visitor.page.goto(link)
    expect(visitor.find(".dock .card")).to_have_count(5)
    view = try_again(visitor)
    assert (view["hand"], view["turn"]) == (["Ks", "Kh", "Kd", "Kc", "7s"], 1)
    assert "fold" in view["legal"]


def test_a_pasted_record_is_mended_stepped_through_by_keyboard_and_removed(visit, room, tmp_path):
    record = played("amerikaner", kitty=4)
    text = format_record(record).replace("West", "<b>{name}")
    visitor = visit("/replay")
    page, keys = visitor.page, visitor.page.keyboard
    page.get_by_label("Or paste a record").fill(broken := text.replace("p3 pass", "p4 pass", 1))
    visitor.press("Show the replay")
    expect(visitor.find("#upload-error")).to_contain_text("Deal 1, move 3: <b>{name} (p4) cannot")
    expect(page.get_by_label("Or paste a record")).to_have_value(broken)
    audit(visitor, "#upload")
    (tmp_path / "match.toml").write_text(text, encoding="utf-16")
    page.get_by_label("Choose a file").set_input_files(tmp_path / "match.toml")

    first, second = record.match.deals
    expect(visitor.find(".hand .card")).to_have_count(12)
    assert sorted(visitor.cards("#table [data-card]")) == sorted(first.dealt.hands[0])
    for key in "End", "ArrowRight":
        keys.press(key)
    expect(page.get_by_label("Which deal")).to_have_value("2")
    page.get_by_label("Seen from").select_option(label="<b>{name}")
    visitor.press("All cards", "Next move")
    expect(page).to_have_url(re.compile(r"/r/[\w-]+\?deal=2&move=2&seat=4&cards=all$"))
    page.reload()
    expect(visitor.find("#table [data-card]")).to_have_count(52)
    assert sorted(visitor.cards()) == sorted(second.dealt.hands[3])
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    visitor.press("Review this deal")
    expect(visitor.find(".holdup")).to_contain_text("runs without the expert")
    room.room.bots.warmup.why_unavailable = lambda game: "warming-up"
    visitor.press("Go on")
    expect(visitor.find(".holdup")).to_contain_text("still warming up")
    visitor.press("Stop")
    expect(visitor.button("Go on")).to_be_visible()
    visitor.press("The moves")
    visitor.find(".move").nth(20).click()
    keys.press("ArrowLeft")
    expect(visitor.find(".move").nth(19)).to_be_focused()
    audit(visitor, ".move")

    address = page.url
    visitor.press("Share", "Remove this replay")
    page.wait_for_url("**/replay")
    assert page.goto(address).status == 404


def test_a_link_that_comes_late_is_not_shown_for_another_choice_of_cards(rig, room, seat):
    rig(["Ks Kh Kd Kc 7s", "7c Ah 8d 9c Jd"])
    north, east = started(room, 2, "americana", rules={"max_deals": 1})
    east.move(east.on_turn()["legal"][-1].partition("..")[0])
    north.move("fold", north.on_turn())
    visitor, held = seat(north), []
    page = visitor.page
    page.get_by_role("link", name="Replay the match").click()
    page.route("**/share", lambda route: held.append(route), times=1)
    visitor.press("Share", "Make a link")
    page.get_by_label("Include my hole cards").uncheck()
    until(lambda: page.wait_for_timeout(10) or held)  # routes are handled only in such calls
    held[0].continue_()
    expect(visitor.find("#sharing button").first).to_be_focused()  # once the answer is in
    expect(visitor.find("#sharing .link")).to_have_count(0)

    visitor.press("Make a link")
    page.goto(page.get_by_label("Link", exact=True).input_value())
    expect(visitor.find(".dock .card")).to_have_count(2)
    assert visitor.cards(".dock .card") == ["back", "Kh"]


def download(visitor):
    with visitor.page.expect_download() as downloading:
        visitor.page.get_by_role("link", name="Download the record").click()
    return parse_record(downloading.value.path().read_bytes()).match.deals


def test_the_download_holds_back_the_hole_cards_that_the_link_does(rig, room, seat):
    rig(["Ks Kh Kd Kc 7s", "7c Ah 8d 9c Jd"])
    north, east = started(room, 2, "americana", rules={"max_deals": 1})
    east.move(east.on_turn()["legal"][-1].partition("..")[0])
    north.move("fold", north.on_turn())
    visitor = seat(north).go(f"/t/{north.table}/replay")
    visitor.press("Share")
    assert download(visitor)[0].dealt.hands[0] == ("Ks", "Kh")
    visitor.page.get_by_label("Include my hole cards").uncheck()
    assert download(visitor)[0].dealt.hands[0] == ("??", "Kh")
    visitor.page.reload()
    visitor.press("Share")
    expect(visitor.page.get_by_label("Include my hole cards")).not_to_be_checked()


def test_a_replay_that_was_opened_as_a_spectator_shares_no_later_hole_card(rig, room, seat):
    rig(["Ks Kh Kd Kc 7s", "7c Ah 8d 9c Jd"])
    north, east = started(room, 2, "americana", home_game=True)
    play([north, east], "bet 2", "fold")
    late = Person(room.url, "Late").watch(north)
    late.view()
    visitor = seat(late, size=DESKTOP).go(f"/t/{north.table}/replay")
    visitor.press("Share")
    expect(visitor.find(".shows")).to_contain_text("only the hole cards that were shown")

    east.do("leave")
    late.join(north)
    number = play_until([late, north], lambda view: view["hand"][:1] == ["7c"])["deal"]["number"]
    play([north, late], "bet 2", "fold")
    visitor.press("Make a link")
    link = visitor.page.get_by_label("Link", exact=True).input_value()
    shared = late.http.get(f"/api/records/{re.search(r'/r/([^?]+)', link)[1]}/record").text
    for deals in parse_record(shared).match.deals, download(visitor):
        assert deals[number - 1].dealt.hands[1] == ("??", "Ah")


def test_a_replay_keeps_its_place_ignores_a_double_tap_and_warns_of_a_local_link(room, visit):
    visitor = visit("/replay")
    page, text = visitor.page, format_record(played("amerikaner"))
    expect(page.get_by_label("Choose a file")).to_be_focused()
    page.get_by_label("Or paste a record").fill(text)
    page.reload()
    expect(page.get_by_label("Or paste a record")).to_have_value(text)
    visitor.press("Show the replay")
    expect(visitor.button("Next move")).to_be_focused()
    visitor.press("The moves", "End of the deal")
    double_tap(visitor, visitor.button("Next deal"))
    expect(page).to_have_url(re.compile(r"\?deal=2&move=1&seat=1&list=moves$"))
    page.reload()
    expect(visitor.find(".move").first).to_have_attribute("aria-current", "true")

    visitor.press("Share")
    expect(visitor.find("#sharing .link")).to_be_visible()
    expect(visitor.find("#sharing .warning")).to_have_count(0)
    give_local_links(room)
    page.reload()
    visitor.press("Share")
    expect(visitor.find("#sharing .warning")).to_contain_text("Only this computer")
