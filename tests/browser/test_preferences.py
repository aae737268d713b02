"""The language and the settings outlast Safari, which deletes what scripts store after a week."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.rooms import until

LANGUAGE = "americards-language"
DAYS_400 = "Max-Age=34560000"


def let_a_week_pass(visitor):
    """Only the cookies that a script could not have set are left."""
    visitor.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    context = visitor.page.context
    for cookie in context.cookies():
        if not cookie["httpOnly"]:
            context.clear_cookies(name=cookie["name"])


def test_the_language_the_settings_and_the_name_are_there_after_a_week(visit):
    visitor = visit("/new/amerikaner")
    page = visitor.page
    page.get_by_label("Your name").fill('Åse; "Ø" & <b>')
    visitor.press("Invite friends")
    expect(visitor.find(".lobby")).to_be_visible()
    visitor.go("/").press("Settings")
    page.get_by_label("Deck").select_option("four")
    until(lambda: any("deck=four" in cookie["value"] for cookie in page.context.cookies()))
    with page.expect_navigation():
        page.get_by_label("Language").select_option("nb")
    let_a_week_pass(visitor)
    visitor.go("/new/americana")
    expect(visitor.find("html")).to_have_attribute("lang", "nb")
    expect(visitor.find("html")).to_have_attribute("data-deck", "four")
    expect(visitor.find("[data-preference=deck]")).to_have_value("four")
    expect(visitor.find("#name")).to_have_value('Åse; "Ø" & <b>')


def test_a_language_that_a_script_once_set_is_taken_over_by_the_room(visit):
    visitor = visit()
    visitor.page.evaluate(f"document.cookie = '{LANGUAGE}=it; Path=/; Max-Age=600'")
    let_a_week_pass(visitor.go("/"))
    expect(visitor.go("/").find("h1")).to_have_text("Accomodati")


def test_a_language_that_cannot_be_saved_is_not_shown_as_chosen(visit):
    visitor = visit()
    visitor.page.route("**/preferences", lambda route: route.abort())
    visitor.press("Settings")
    visitor.page.get_by_label("Language").select_option("it")
    expect(visitor.find("#toast")).to_contain_text("does not answer")
    expect(visitor.page.get_by_label("Language")).to_have_value("en")


def cookies_in(response):
    return [line for line in response.headers.get_list("set-cookie") if "americards-" in line]


def test_pages_renew_a_chosen_language_and_choose_none_themselves(room):
    with httpx.Client(base_url=room.url, trust_env=False) as http:
        assert cookies_in(http.get("/", headers={"Accept-Language": "nb"})) == []
        assert cookies_in(http.get("/", headers={"Cookie": f"{LANGUAGE}=xx"})) == []
        (renewed,) = cookies_in(http.get("/", headers={"Cookie": f"{LANGUAGE}=it"}))
    assert {f"{LANGUAGE}=it", DAYS_400, "Path=/"} <= set(renewed.split("; "))


@pytest.mark.parametrize(
    "body",
    [{"language": "xx"}, {"settings": {"colour": "red"}}, {"settings": {"name": "x" * 41}}],
)
def test_what_is_no_preference_sets_no_cookie(room, body):
    answer = httpx.post(f"{room.url}/api/preferences", json=body, trust_env=False)
    assert (answer.json()["code"], cookies_in(answer)) == ("bad-request", [])
