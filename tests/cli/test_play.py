import os
import re
from pathlib import Path

import pytest

from americards import AmericardsError, parse_record, read_record
from americards.cli.games import TELLERS
from americards.cli.play import saving, session
from americards.cli.play.saving import Seating
from americards.games import game_of
from tests.paths import CASES

CLEAR = "\x1b[H\x1b[2J\x1b[3J"
CASUAL = ("amerikaner", "--bot", "casual")
WATCHED = ("play", "americana", "--bot", "casual", "--people", 0, "--rule", "max_deals=3")


def before_move(case, moves):
    """A case's first deal, as it stood after some of its moves."""
    match = read_record(CASES / f"{case}.toml").match
    return list(match.steps(match.deals[0]))[moves]


def unplayed(case):
    text = (CASES / f"{case}.toml").read_text()
    Path("start.toml").write_text(text[: text.index("moves =")])
    return "start.toml"


def cards_in(text):
    return set(re.findall(r"\b[2-9TJQKA][shdc]\b", text))


@pytest.mark.parametrize(
    ("case", "moves", "typed", "meant"),
    [
        ("amerikaner-kitty-trick", 0, "7", "bid 7"),
        ("amerikaner-kitty-trick", 0, "A", "bid amerikaner"),
        ("amerikaner-kitty-trick", 0, "Amerikaner", "bid amerikaner"),
        ("amerikaner-kitty-trick", 3, "2c,3c 4c5c", "discard 2c 3c 4c 5c"),
        ("amerikaner-kitty-trick", 4, "Hearts", "trump h"),
        ("amerikaner-kitty-trick", 5, "10♠", "play Ts"),
        ("amerikaner-kitty-trick", 5, "PLAY as", "play As"),
        ("amerikaner-named-card-falls", 5, "ks", "name Ks"),
        ("americana-side-pots", 0, "4", "bet 4"),
        ("americana-side-pots", 0, "min", "bet 2"),
        ("americana-side-pots", 0, "all in", "bet 9"),
        ("americana-side-pots", 1, "20", "raise 20"),
        ("americana-side-pots", 1, "max", "raise 29"),
        ("americana-side-pots", 1, "c", "call"),
        ("americana-show-order", 3, "c", "check"),
    ],
)
def test_short_entries_make_the_move_that_was_meant(case, moves, typed, meant):
    deal = before_move(case, moves)
    teller = TELLERS.of(game_of(deal.rules))((), False)
    assert str(deal.apply(teller.notation(typed, deal.view(deal.turn))).moves[-1][1]) == meant


def test_a_move_may_be_typed_after_its_seat_as_in_a_record(run):
    assert "North passes" in run("play", *CASUAL, typed=["p1 pass"]).stdout


def test_without_a_game_it_lists_them_and_asks(run):
    out = run("play", "--bot", "casual", typed=["2"]).stdout
    assert "1  Amerikaner: tricks, with a hidden partner\n2  Americana: five-card stud" in out
    assert "Americana for 4 players" in out


def test_a_wrong_entry_names_the_rule_and_the_legal_moves(run):
    typed = ["14", "xyzzy", "help", "7", "quit"]
    out = run("play", *CASUAL, "--save", "m.toml", typed=typed).stdout
    assert "North cannot bid more than 13 tricks.\nLegal moves: pass, bid 1..13" in out
    assert "'xyzzy' is not a move" in out
    assert "for short:\n  7         bid 7 tricks; a bids Amerikaner, and p passes\n" in out
    assert str(read_record("m.toml").match.deals[0].moves[0][1]) == "bid 7"


@pytest.mark.parametrize("case", ["amerikaner-made", "amerikaner-kitty-trick"])
def test_people_who_share_a_keyboard_never_share_a_screen(run, case):
    match = read_record(CASES / f"{case}.toml").match
    typed, holder = [], None
    for seat, move in match.current.moves:
        typed += [move] if seat == holder else ["", move]
        holder = seat
    words = ("--resume", unplayed(case), "--people", match.seats, "--save", "m.toml")
    screens = run("play", *words, typed=typed).stdout.split(CLEAR)
    assert read_record("m.toml").match.deals[0] == match.current
    steps = list(match.steps(match.current))[:-1]
    turns = [d for n, d in enumerate(steps) if not n or d.turn != steps[n - 1].turn]
    for deal, screen in zip(turns, screens, strict=False):
        public, private = screen.split("presses Enter to look")
        played = cards_in(" ".join(str(m) for _, m in deal.moves if "discard" not in str(m)))
        assert cards_in(public) <= played
        assert set(deal.hands[deal.turn]) <= cards_in(private)
    assert len(screens) > len(turns)


def test_quitting_covers_the_hand_on_a_shared_screen(run):
    out = run("play", "americana", "--people", 4, typed=["", "quit"]).stdout
    assert cards_in(out.split(CLEAR)[-1]) == set()
    assert "--resume" in out.split(CLEAR)[-1]


@pytest.mark.parametrize("seed", range(4))
def test_no_hole_card_of_a_bot_is_printed_unless_it_is_shown(run, seed):
    words = ("americana", "--rule", "max_deals=1", "--seed", seed, "--save", "m.toml")
    out = run("play", *words, "--bot=casual", typed=["c", "min"] * 30).stdout
    match = read_record("m.toml").match
    assert match.winners
    assert cards_in(out) == {
        card for hand in match.current.known_cards(0).hands for card in hand
    } - {"??"}


def test_a_mucked_hand_is_neither_printed_nor_betrayed_by_the_reason(run):
    text = (CASES / "americana-show-order.toml").read_text()
    Path("m.toml").write_text(text.replace('"p1 call", "p2 call",', '"p1 call",'))
    out = run("play", "--resume", "m.toml", "--at", 2, "--bot=casual", typed=["call"]).stdout
    assert "North mucks" in out
    assert "East wins 15: one pair beats high card" in out
    assert "7c" not in out.partition("Deal 2")[0]  # which is shuffled anew


def test_a_bots_hand_kitty_and_discards_are_not_printed(run):
    words = (*CASUAL, "--seats", 5, "--seed", 1, "--save", "m.toml")
    out = run("play", *words, typed=["pass"]).stdout
    deal = read_record("m.toml").match.current
    assert deal.discards
    assert cards_in(out) == {*deal.hands[0], *deal.trick, deal.contract.named}


def test_a_resumed_match_is_the_one_that_was_never_stopped(run):
    words = ("americana", "--at", 2, "--name", "West", "--bot", "random", "--seed", 5)
    typed = ["c", "min"] * 4
    run("play", *words, "--save", "whole.toml", typed=typed)
    out = run("play", *words, "--save", "two parts.toml", typed=typed[:2]).stdout
    assert f"--resume '{Path('two parts.toml').absolute()}'" in out
    run("play", "--resume", typed=typed[2:])
    text = Path("two parts.toml").read_text()
    assert text == Path("whole.toml").read_text()
    assert Seating.find(text) == Seating((1,), "random", 5)
    assert parse_record(text).players == ("North", "West", "South", "East")


def test_matches_without_a_seed_differ_and_get_a_file_each(run):
    for _ in range(2):
        assert "the match" in run(*WATCHED).stdout.replace("the win", "the match")
    first, second = map(read_record, Path("data").rglob("*.toml"))
    assert first.match.deals[0].dealt != second.match.deals[0].dealt


def test_a_preset_can_be_adjusted(run):
    words = ("--preset=duel", "--stack=50", "--rule=ante=3", "--bot=casual", "--save=m.toml")
    run("play", *words, typed=["2"])
    match = read_record("m.toml").match
    assert (match.start, match.rules.ante, match.rules.limit) == ((50, 50), 3, "no-limit")


@pytest.mark.parametrize(("answer", "ends"), [("watch", True), ("stop", False)])
def test_a_broke_player_may_watch_or_stop(run, answer, ends):
    Path("m.toml").write_text(
        '# americards play: people=1 bot=casual seed=1\nformat = 1\ngame = "americana"\n'
        'players = ["North", "East", "South"]\nstart = [0, 9, 9]\nrules = {max_deals = 2}\n'
    )
    assert "Watch" in run("play", "--resume", "m.toml", typed=[answer]).stdout
    assert bool(read_record("m.toml").match.winners) is ends


def test_files_that_play_did_not_write_are_left_alone(run):
    file = unplayed("americana-cap")
    text = Path(file).read_text()
    with pytest.raises(AmericardsError, match="already exists"):
        run(*WATCHED, "--save", file)
    run("play", "--resume", file, "--bot=casual", typed=["2"])
    assert Path(file).read_text() == text
    assert read_record(next(Path("data").rglob("*.toml"))).match.deals[0].moves


def test_a_file_changed_from_outside_is_not_overwritten():
    record = read_record(CASES / "americana-cap.toml")
    file = saving.SaveFile.create("m.toml", record, Seating((0,), "casual"))
    Path("m.toml").write_text("another match")
    file.save(record, Seating((0,), "casual"))
    assert Path("m.toml").read_text() == "another match"
    assert read_record(file.path) == record


def test_a_full_disk_is_reported_and_the_match_goes_on(run, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    run("play", *CASUAL)
    monkeypatch.setattr(saving, "write_whole", full)
    out = run("play", "--resume", typed=["7"]).stdout
    assert out.count("No space left") == 1
    assert "North bids 7" in out
    assert "could not be saved" in out
    assert len(list(Path().rglob("*.toml"))) == 1


def test_moves_that_their_file_cannot_take_are_saved_in_the_data_folder(run, monkeypatch):
    run("play", *CASUAL, "--save", "m.toml")
    replace = Path.replace

    def unplugged(draft, target):
        if target.name == "m.toml":
            raise OSError(5, "Input/output error")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", unplugged)
    out = run("play", "--resume", typed=["7"]).stdout
    (saved,) = Path("data").rglob("*.toml")
    assert str(read_record(saved).match.deals[0].moves[0][1]) == "bid 7"
    assert f"--resume {saved.absolute()}" in out


def test_a_first_save_that_fails_leaves_no_file_in_the_way(run, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(AmericardsError, match=r"cannot save in m\.toml: No space left"):
        run("play", *CASUAL, "--save", "m.toml")
    assert not Path("m.toml").exists()


def test_an_empty_save_is_passed_over_and_a_damaged_one_named_with_a_remedy(run):
    run("play", *CASUAL, "--seed", 1, typed=["7"])  # in which nobody asks for a redeal
    (saved,) = Path("data").rglob("*.toml")
    (saved.parent / "last").unlink()
    saved.with_name("newer.toml").touch()
    os.utime(saved, (0, 0))
    assert "North bids 7" in run("play", "--resume").stdout
    saved.write_text("format = ")
    with pytest.raises(AmericardsError, match=rf"{saved.name}: .*mend or remove that file"):
        run("play", "--resume")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_save_with_its_hidden_cards_is_for_its_owner_alone(run):
    run("play", *CASUAL, "--save", "m.toml", typed=["7"])
    assert Path("m.toml").stat().st_mode & 0o777 == 0o600


def test_a_match_stops_before_its_record_is_too_large_to_resume(run, monkeypatch):
    monkeypatch.setattr(saving, "MOST_BYTES", saving._ROOM_FOR_A_DEAL + 400)
    out = run("play", "americana", "--bot=casual", "--save=m.toml", typed=["c", "min"] * 99).stdout
    assert "as long as a record may be" in out
    assert len(read_record("m.toml").match.deals) <= 2


def test_bots_that_all_pass_for_ever_are_stopped(run):
    words = ("--people=0", "--rule=min_bid=13", "--seed=1", "--save=m.toml")
    assert "Nobody has come nearer the target in 100 deals" in run("play", *CASUAL, *words).stdout
    assert len(read_record("m.toml").match.finished_deals) == 100


def test_bots_whose_scores_only_sink_are_stopped(run, monkeypatch):
    monkeypatch.setattr(session, "STALLED_DEALS", 10)
    words = ("--people=0", "--bot=random", "--rule=min_bid=9", "--seed=1", "--save=m.toml")
    assert "nearer the target" in run("play", "amerikaner", *words).stdout
    assert len(read_record("m.toml").match.deals) == 20


def test_bots_with_endless_stacks_are_stopped(run, monkeypatch):
    monkeypatch.setattr(session, "MOST_DEALS", 7)
    words = ("americana", "--people=0", "--bot=casual", f"--stack={10**14}", "--save=m.toml")
    assert "7 deals without a winner" in run("play", *words).stdout
    assert len(read_record("m.toml").match.finished_deals) == 7


@pytest.mark.parametrize(
    ("words", "players"),
    [
        ("--name south", ("south", "East", "North", "West")),
        ("--name East --people 2", ("East", "North", "South", "West")),
    ],
)
def test_a_persons_name_is_nobody_elses(run, words, players):
    run("play", *CASUAL, *words.split(), "--save", "m.toml")
    assert read_record("m.toml").players == players


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("bridge", "not a game"),
        ("americana --seats 9", "2 to 6 players"),
        ("americana --seats 2 --people 3", "cannot take 3 people"),
        ("americana --at 1,1", "different seats"),
        ("americana --people 1 --name A --name B", "2 names"),
        ("americana --name Kari --name kari", "cannot both be called Kari"),
        ("americana --name \u3164", "cannot be empty"),
        (f"americana --stack {10**15 // 4 + 1}", "at most 1 000 000 000 000 000 chips"),
        ("americana --preset dual", "did you mean 'duel'"),
        ("americana --rule ante", "name=value"),
        ("americana --rule anti=2", "did you mean 'ante'"),
        ("americana --bot genius", "not a bot level"),
        ("americana --save no/such/m.toml", "cannot save"),
        ("amerikaner --stack 5", "no chips"),
        ("--resume", "no unfinished match"),
        ("--resume --seats 3", "cannot change a saved match"),
    ],
)
def test_a_bad_setup_is_refused_and_leaves_no_file(run, words, message):
    with pytest.raises(AmericardsError, match=message):
        run("play", *words.split())
    assert list(Path().rglob("*.toml")) == []


def test_a_match_that_is_over_or_lacks_cards_cannot_be_resumed(run):
    with pytest.raises(AmericardsError, match="is over"):
        run("play", "--resume", CASES / "amerikaner-shared-win.toml")
    Path("m.toml").write_text((CASES / "americana-cap.toml").read_text().replace('"7h ', '"?? '))
    with pytest.raises(AmericardsError, match="all five of p3's cards"):
        run("play", "--resume", "m.toml")
