"""Players' names."""

import pytest

from americards.core.text import clean_name
from tests.tables import refused


@pytest.mark.parametrize("name", ["N", "Øst", "北", "North East", "👩\u200d🚀", "<b>", "n" * 40])
def test_any_text_of_1_to_40_characters_is_a_name(name):
    assert clean_name(f"  {name} ") == name


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "\u00a0\u200d", "\u0301"])
def test_a_name_that_shows_nothing_is_refused(name):
    with refused("bad-name", "a name cannot be empty"):
        clean_name(name)


@pytest.mark.parametrize("mark", ["\0", "\n", "\t", "\x1b", "\ud800", "\u2028", "\u202e"])
def test_a_name_with_a_control_character_is_refused(mark):
    name = f"No{mark}rth"
    with refused("bad-name", f"the name {name!r} holds a control character"):
        clean_name(name)


def test_a_name_of_41_characters_is_refused():
    with refused("bad-name", "a name has at most 40 characters; this has 41"):
        clean_name("n" * 41)
