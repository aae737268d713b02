"""What a player does with their name, key and devices."""

import io
from zipfile import ZipFile

from tests.rooms import Person

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)


def get(person, path=""):
    return person.http.get(f"/api/me{path}").raise_for_status().json()


def post(person, path="", **body):
    return person.http.post(f"/api/me{path}", json=body)


def key_of(person):
    return post(person, "/recovery").raise_for_status().json()["key"]


def second_device(person, url=None, key=None):
    """Another browser, which has used this player's recovery key."""
    device = Person(url or person.http.base_url, person.name).watch(person)
    post(device, "/recover", key=key or key_of(person)).raise_for_status()
    return device


def same_cookie(person, url=None):
    twin = Person(url or person.http.base_url, person.name).watch(person)
    twin.http.cookies.update(person.http.cookies)
    return twin


def sign_out(person, device):
    current = get(device, "/devices")[0]["id"]
    return post(person, f"/devices/{current}/sign-out")


def files_of(person):
    answer = person.http.get("/api/me/export.zip").raise_for_status()
    with ZipFile(io.BytesIO(answer.content)) as packed:
        return {name: packed.read(name).decode() for name in packed.namelist()}


def forget(person):
    return post(person, "/forget", id=get(person)["id"])
