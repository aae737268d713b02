"""Recovery keys."""

import hashlib
import re
from itertools import combinations
from math import log2

import pytest

from americards.players.recovery import KEY_WORDS, read_key
from americards.players.words import WORDS
from americards.room.errors import RoomError
from tests.history.stored import contract, keep_pad, known
from tests.players.people import get, key_of, post, second_device
from tests.rooms import Person, at_once, play_until, refusal

KEY = "piano taco viking zebra radio kiwi opera samba fjord pizza"


def test_the_words_never_change_and_cannot_be_mistaken_for_each_other():
    assert hashlib.sha256(" ".join(WORDS).encode()).hexdigest()[:12] == "537bf8ed0f16"
    assert KEY_WORDS * log2(len(set(WORDS))) == 80
    assert all(re.fullmatch("[a-z]{4,7}", word) for word in WORDS)
    for one, other in combinations(WORDS, 2):
        assert one[:4] != other[:4]
        assert len(one) != len(other) or sum(map(str.__ne__, one, other)) > 1


@pytest.mark.parametrize(
    "typed",
    [
        f"  {KEY.title()}.\n",
        KEY.replace(" ", ""),
        KEY.replace(" ", "–"),
        KEY.replace("opera", "òpera"),
        "\r\n".join(f"{at}. {word}," for at, word in enumerate(KEY.upper().split(), 1)),
        f"http://192.168.1.20:8052/recover#{KEY.replace(' ', '-')}",
        f"My key\r\n{KEY}\r\nhttps://cards.example/recover#{KEY.replace(' ', '%20')}\r\nKeep it",
    ],
)
def test_a_key_is_read_however_it_is_written(typed):
    assert read_key(typed) == KEY


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        (KEY.replace("viking", "vikking"), "word 3, .vikking., .* did you mean .viking.?"),
        (KEY.replace("pizza", "øøø"), "word 10, .øøø., .* check its spelling"),
        (KEY.replace("taco ", ""), "has 10 words; this has 9"),
        ("", "this has 0"),
    ],
)
def test_a_mistake_is_named(typed, told):
    with pytest.raises(RoomError, match=told):
        read_key(typed)


def test_a_key_brings_back_a_seat_in_mid_deal_after_a_restart(room):
    north = Person(room.url).open().start()
    before, made = north.on_turn(), post(north, "/recovery").json()
    room.restart()
    phone = second_device(north, key=made["url"])
    assert (phone.view()["hand"], get(phone)) == (before["hand"], get(north))
    assert phone.http.cookies["americards"] != north.http.cookies["americards"]
    assert phone.move("pass").status_code == 200
    stored = room.stored_bytes()
    secrets = made["key"], made["url"].partition("#")[2], phone.http.cookies["americards"]
    assert [each for each in secrets if each.encode() in stored] == []


def test_a_new_key_replaces_the_last_and_can_be_used_again_and_again(room):
    north, stranger = Person(room.url), Person(room.url)
    old, new, own = key_of(north), key_of(north), get(stranger)
    assert refusal(post(stranger, "/recover", key=old)) == (404, "no-key")
    assert get(stranger) == own
    for device in stranger, stranger, north, Person(room.url):
        assert post(device, "/recover", key=new).json() == get(north)
    assert len(get(north, "/devices")) == 3


@pytest.mark.sqlite
def test_wrong_keys_are_limited_on_loopback_too_and_right_ones_are_free(room):
    key, stranger = key_of(Person(room.url)), Person(room.url)
    for _ in range(21):
        post(stranger, "/recover", key=key).raise_for_status()
    tries = [lambda typed=typed: post(stranger, "/recover", key=typed) for typed in [KEY, "x"] * 12]
    assert sorted(answer.status_code for answer in at_once(*tries)) == [404] * 20 + [429] * 4
    assert refusal(post(stranger, "/recover", key=key)) == (429, "too-many-guesses")
    assert post(Person(room.url, address="203.0.113.9"), "/recover", key=key).status_code == 200


def test_a_key_is_offered_once_there_is_something_to_lose(room):
    def offered(person):
        on_home = f'data-player="{get(person)["id"]}"' in person.http.get("/").text
        assert on_home == get(person, "/belongings")["needs_key"]
        return on_home

    north, keeper = Person(room.url).open("americana", 2), known(room)
    assert not offered(north)
    play_until([north.start()], lambda view: view["deal"]["number"] > 1 or view["winners"])
    assert offered(north)
    north.do("leave")
    keep_pad(room, keeper, list("NESW"), [contract(0, 2, 7, 3)])
    assert offered(north) == offered(keeper) is True
    key_of(north)
    assert not offered(north)
