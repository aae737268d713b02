"""The catalogues against the sources, and the pages and hands in each language."""

import re
from contextlib import closing

import pytest

from americards import americana
from americards.games import GAMES
from americards.web.http.language import COOKIE, browser_words, translations
from tests.rooms import Person
from tools import words

each_language = pytest.mark.parametrize("language", words.TRANSLATED)
each_domain = pytest.mark.parametrize("domain", words.DOMAINS)


@each_language
@each_domain
def test_a_catalogue_is_in_step_with_the_sources(language, domain):
    fresh = words.updated(words.extracted(domain), words.read(language, domain))
    on_disk = words.path_of(language, domain).read_text("utf-8")
    assert on_disk.splitlines() == words.written(fresh).splitlines(), "run python -m tools.words"


@each_language
@each_domain
def test_everything_is_translated(language, domain):
    catalog = words.updated(words.extracted(domain), words.read(language, domain))
    assert len(catalog) > 100
    assert words.untranslated(catalog) == []


@each_domain
def test_no_italian_a_comes_before_a_games_name(domain):
    """It would have to be "ad" before Amerikaner and Americana, and not before Telesina."""
    names = "|".join(game.title for game in GAMES.values() if game.title.startswith("A"))
    clash = re.compile(rf"\b[aA] (<\w+>)?({names}|(\{{|%\()(game|title|bid)\b)")
    texts = (text for each in words.read("it", domain) for text in words.forms(each.string))
    assert list(filter(clash.search, texts)) == []


def blanks(text):
    return sorted(re.findall(r"\{\w*\}|%\(\w+\)\w|[{}%]", text))


def markup(text):
    return re.findall(r"<[^>]*>|[<>&\"]", text)


@each_language
@each_domain
def test_blanks_and_markup_match_the_english(language, domain):
    for message in words.read(language, domain):
        if message.id:
            pairs = zip(words.forms(message.id), words.forms(message.string), strict=True)
            for english, text in pairs:
                assert (blanks(text), markup(text)) == (blanks(english), markup(english)), english


@each_language
def test_no_two_entries_give_the_scripts_different_words_for_one_text(language):
    for message in words.read(language, "browser"):
        if message.id:
            given = tuple(browser_words(language).get(text) for text in words.forms(message.id))
            assert given == words.forms(message.string)


def test_every_call_in_the_scripts_has_text_that_can_be_extracted():
    for path in (words.WEB / "static" / "js").rglob("*.js"):
        source = path.read_text("utf-8")
        if path.parts[-2:] != ("lib", "words.js"):
            calls = re.findall(r"(?<![\w$])tn?\(", source)
            assert len(list(words.in_script(source))) == len(calls), path.name


def test_calls_are_found_inside_calls_and_template_literals():
    source = """[...t("a {b}", { b: tn("c", "d", 2) }), `${x ? `${t('e')}` : split("f")}`]"""
    assert list(words.in_script(source)) == ["a {b}", ("c", "d"), "e"]


def test_refusals_are_found_unless_they_are_formatted():
    source = """
def route():
    limits, message = state.limits, "a"
    limits.spend(allowance, client, "code", message)
    RoomError("code", "b")
    RoomError("code", f"c {d}")
    N_("e")
"""
    assert list(words.in_python(source, refusals=True)) == ["a", "b", "e"]
    assert list(words.in_python(source, refusals=False)) == ["e"]


@each_language
def test_every_page_renders(room, language):
    person, say = Person(room.url), translations(language).gettext
    with closing(person.http) as http:
        http.cookies.set(COOKIE, language)
        pages = {"/": "Rules", "/device": "Rules", "/nowhere": "Back to the card room"}
        for game in GAMES:
            pages[f"/new/{game}"] = "House rules"
            pages[f"/rules/{game}"] = "In short"
            pages[f"/t/{person.open(game).table}"] = "Americards home"
        for path, english in pages.items():
            page = http.get(path, headers={"Accept": "text/html"})
            assert page.status_code == (404 if path == "/nowhere" else 200), path
            assert f'<html lang="{language}"' in page.text, path
            assert say(english) != english
            assert say(english) in page.text, path


@pytest.mark.parametrize(
    ("hand", "norwegian", "italian"),
    [
        ("As Qc 9d 8d 7h", "ess høy", "carta alta (asso)"),
        ("Ks Kh Qd 9s 7h", "par i konger", "coppia di re"),
        ("Qs Qh 8d 8c 7h", "to par, damer og åttere", "doppia coppia, donne e otto"),
        ("Js Jh Jd Ac 8s", "tress i knekter", "tris di fanti"),
        ("Ts 9h 8c 7d As", "straight til ti", "scala, dieci in testa"),
        ("7s 7h 7c 8d 8c", "hus med tre sjuere", "full di sette"),
        ("Ac Qc Tc 8c 7c", "flush i kløver", "colore di fiori"),
        ("As Ah Ad Ac Ks", "fire ess", "poker di assi"),
        ("Qd Jd Td 9d 8d", "straight flush til dame", "scala reale, donna in testa"),
        ("As Ks Qs Js Ts", "royal flush i spar", "scala reale massima di picche"),
    ],
)
def test_a_hand_is_named(hand, norwegian, italian):
    for language, name in {"nb": norwegian, "it": italian}.items():
        say = translations(language).gettext
        assert americana.describe(hand, americana.Rules(), say=say) == name


@pytest.mark.parametrize(
    ("hands", "norwegian", "italian"),
    [
        ("Ac Qc Tc 8c 7c, Ks Kh Kd 9s 9h", "flush slår hus", "colore batte full"),
        ("As Ah Qd 9s 7h, Ks Kh Qc 9d 7c", "ess slår konger", "assi battono re"),
        (
            "As Qc 9d 8d 7h, Kh Qd 9c 8c 7s",
            "ess høy slår konge høy",
            "decide la carta più alta: asso batte re",
        ),
        (
            "As Ah Qd 9s 7h, Ad Ac Jc 9d 7c",
            "sidekortet avgjør: dame slår knekt",
            "decide il kicker: donna batte fante",
        ),
        (
            "As Qc 9d 8d 7h, Ah Kd Jc 9s 8c",
            "spar ess slår hjerter ess som høyeste kort, fordi spar går foran hjerter",
            "decide il seme della carta più alta: asso di picche batte asso di cuori, "
            "perché picche vale più di cuori",
        ),
        (
            "Ks Kh 9s 9h 7s, Kd Kc 9d 9c 7c",
            "like to par deler potten",
            "doppie coppie uguali dividono il piatto",
        ),
        (
            "Ts 9s 8s 7s As, Ah Kh Qh Jh Th",
            "laveste straight flush slår den høyeste",
            "la scala reale minima batte la massima",
        ),
    ],
)
def test_a_win_is_explained(hands, norwegian, italian):
    for language, sentence in {"nb": norwegian, "it": italian}.items():
        say = translations(language).gettext
        assert americana.reason(hands.split(", "), americana.Rules(), say=say) == sentence
