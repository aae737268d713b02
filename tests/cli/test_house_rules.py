"""Telesina, and the house rules that change what the terminal tells."""

from pathlib import Path

import pytest

from americards import read_record
from americards.cli.play import session

TELESINA = """
format = 1
game = "telesina"
players = ["North", "South"]
[rules]
max_deals = 1
knock = true
[[deals]]
hands = ["9h Ah Jh 7h Qs", "Kd Ks 8d Kc 8s"]
vela = "Th"
"""
BOTH = "--people", 2, "--bot", "casual"
CASUAL = "play", "amerikaner", "--bot", "casual", "--seed", 1, "--save", "m.toml"


def resumed(run, text, *moves):
    """What two people at one keyboard are told. Each presses Enter to look before a move."""
    Path("t.toml").write_text(text)
    typed = [line for move in moves for line in ("", move)]
    return " ".join(run("play", "--resume", "t.toml", *BOTH, typed=typed).stdout.split())


def test_the_vela_is_told_when_it_is_turned_and_then_the_five_that_play(run):
    out = resumed(run, TELESINA, "knock", "2", *["c"] * 9)
    before, _, after = out.partition("Round 5 vela Th")
    assert "least bet 2" in before
    assert "North checks South bets 2" in before
    assert "Vela ?? turned after round 4" in before
    assert "Th" not in before.split()
    assert "North shows 9h Ah Jh 7h Qs, flush in hearts, playing 9h Ah Jh 7h Th" in after


def test_a_deal_that_ends_early_keeps_its_vela_even_in_a_replay(run):
    assert "Th" not in resumed(run, TELESINA, "2", "f").split()
    Path("t.toml").write_text(TELESINA + 'moves = ["p1 bet 2", "p2 fold"]')
    told = run("replay", "t.toml").stdout
    assert "North wins" in told
    assert "Th" not in told.split()


def test_a_deal_cannot_be_resumed_without_its_vela(run):
    with pytest.raises(ValueError, match="cannot go on without the vela"):
        resumed(run, TELESINA.replace('vela = "Th"', ""))


def test_a_deck_that_is_not_the_usual_one_is_told(run):
    def told(*words):
        return " ".join(run("play", *words, "--bot", "casual").stdout.split())

    assert "Deck 40 cards, five to ace" in told("telesina", "--preset", "italian", "--seats", 6)
    assert "Taken out 2c 2d" in told("amerikaner", "--preset", "twos-out", "--seats", 5)
    assert "Deck" not in told("telesina")
    assert "Taken out" not in told("amerikaner", "--preset", "twos-out", "--seats", 4)


def test_an_open_kitty_is_told_and_a_bots_discards_are_not(run):
    out = run(*CASUAL, "--seats", 5, "--rule", "open_kitty=true", typed=["p"]).stdout
    deal = read_record("m.toml").match.current
    kitty = next(line for line in out.splitlines() if "Kitty" in line).split()
    assert set(kitty) == {"Kitty", *deal.dealt.kitty, "face", "up"}
    secret = set(deal.discards) - set(deal.dealt.kitty)
    assert secret
    assert not secret & set(out.split())


@pytest.mark.parametrize(("typed", "bid"), [("s", "Solo"), ("SOLO", "Solo"), ("a", "Amerikaner")])
def test_each_named_bid_has_a_letter(run, typed, bid):
    out = run(*CASUAL, "--preset", "hundred", typed=[typed]).stdout
    assert f"North, 12 to make for {bid}" in out


def test_enter_names_the_highest_card_where_the_rules_leave_no_choice(run):
    out = run(*CASUAL, "--rule", "named_card=highest", typed=["13", "h", ""]).stdout
    assert (
        f"Enter names it > \n  North names {read_record('m.toml').match.current.contract.named}"
        in out
    )


def test_the_deals_that_are_left_are_counted_down_after_resuming_too(run):
    run(*CASUAL, "--rule", "max_deals=2", "--rule", "target=1")
    out = run("play", "--resume", "m.toml", "--people", 0).stdout
    titles = [line for line in out.splitlines() if line.startswith("── Deal")]
    assert ("2 deals left" in titles[0], "last deal" in titles[-1]) == (True, True)
    assert "To go on" not in out


def test_bots_give_up_a_match_of_a_fixed_length_only_if_no_deal_is_played(run, monkeypatch):
    monkeypatch.setattr(session, "STALLED_DEALS", 1)
    watched = "--people", 0, "--rule", "max_deals=12", "--rule", "redeal=off"
    out = run(*CASUAL, *watched, "--rule", "min_bid=13").stdout
    assert "were thrown in, so the bots stop here" in out
    Path("m.toml").unlink()
    out = run(*CASUAL, *watched, "--rule", "min_bid=13", "--rule", "all_pass=pass-round").stdout
    assert "stop here" not in out
    assert len(read_record("m.toml").match.deals) == 12


@pytest.mark.parametrize("preset", ["hundred", "classic"])
def test_the_arena_counts_solos_only_where_they_can_be_bid(run, preset):
    words = "amerikaner", "--bots", "casual", "--preset", preset, "--deals", 4, "--jobs", 1
    lines = run("arena", *words).stdout.splitlines()
    titles = next(line for line in lines if line.startswith("Bidding"))
    assert titles.endswith("Solo") == (preset == "hundred")
