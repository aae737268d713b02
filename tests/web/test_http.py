"""What holds for every route: methods, caching, proxies, and requests that never end."""

import json
import socket

import pytest

from americards.room.token_bucket import TokenBucket
from americards.web.http import limits
from americards.web.http.settings import Settings
from tests.rooms import Person, present, refusal

pytestmark = pytest.mark.sqlite


def paths_of(person):
    table = person.table
    pages = "/", "/rules/americana", f"/t/{table}", f"/t/{table}/qr.svg", "/t/none", "/history"
    return *pages, "/healthz", "/openapi.json", f"/api/tables/{table}", "/api/tables/none"


def talk(room, *parts):
    """All that the room says before it hangs up."""
    with socket.create_connection(("127.0.0.1", room.port), 10) as raw:
        for part in parts:
            raw.sendall(part)
        return raw.makefile("rb").read()


def test_head_is_get_without_the_body(room):
    north = Person(room.url).open()
    for path in paths_of(north):
        head, got = north.http.head(path), north.http.get(path)
        assert head.status_code == got.status_code, path
        assert int(head.headers["content-length"]) == got.num_bytes_downloaded > 0
    said = talk(room, b"HEAD / HTTP/1.1\r\nHost: room\r\nConnection: close\r\n\r\n")
    assert said.partition(b"\r\n\r\n")[1:] == (b"\r\n\r\n", b"")
    assert north.http.head(f"/api/tables/{north.table}/start").status_code == 405


def test_no_shared_cache_may_keep_an_answer_that_sets_a_cookie(room):
    north = Person(room.url).open()
    for path in paths_of(north):
        north.http.cookies.clear()
        headers = north.http.get(path).headers
        assert "americards=" in headers["set-cookie"]
        wanted = "no-store" if path.startswith("/api/") else "private, no-cache"
        assert headers.get("cache-control") in (wanted, "no-store"), path


@pytest.mark.parametrize("trusted", ["*", "0.0.0.0/0", "127.0.0.1"])
@pytest.mark.parametrize("lines", [["{}, 192.0.2.1"], ["{}", "192.0.2.1"]], ids=["one", "two"])
def test_a_client_behind_a_proxy_that_appends_cannot_pick_its_address(room, trusted, lines):
    room.settings = Settings(trusted_proxies=trusted)
    room.restart()
    room.limits.requests = TokenBucket(burst=1, per_second=1e-6)

    def status(*lines):
        headers = [("X-Forwarded-For", line) for line in lines]
        return Person(room.url).http.get("/healthz", headers=headers).status_code

    claims = "198.51.100.1", "198.51.100.2", "127.0.0.1"
    assert [status(*(line.format(claim) for line in lines)) for claim in claims] == [200, 429, 429]
    assert status("192.0.2.2") == 200


def test_a_client_that_is_no_trusted_proxy_is_not_believed(room):
    room.settings = Settings("http://cards.example", trusted_proxies="192.0.2.9")
    room.restart()
    room.limits.requests = TokenBucket(burst=1, per_second=1e-6)
    answers = [Person(room.url, address=f"192.0.2.{at}").http.get("/healthz") for at in (1, 2)]
    assert [answer.status_code for answer in answers] == [200, 429]


def test_an_https_room_takes_no_write_from_its_own_name_over_plain_http(room):
    room.settings = Settings("https://cards.example")
    room.restart()
    http = Person(room.url).http
    answers = [
        http.post("/api/device-links", headers={"Host": "cards.example", "Origin": origin})
        for origin in ("http://cards.example", "https://cards.example")
    ]
    assert [answer.status_code for answer in answers] == [403, 200]
    assert "; Secure" in answers[1].headers["set-cookie"]


def test_a_body_that_is_not_text_is_refused_as_the_schema_says(room):
    http = Person(room.url).http
    answer = http.post(
        "/api/tables", content=b'"\xff"', headers={"content-type": "application/json"}
    )
    assert refusal(answer) == (400, "bad-request")
    schema = http.get("/openapi.json").json()
    listed = schema["paths"]["/api/tables"]["post"]["responses"]["400"]
    name = listed["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    assert set(schema["components"]["schemas"][name]["required"]) == set(answer.json())
    assert "400" not in schema["paths"]["/api/tables"]["get"]["responses"]


def test_headers_that_never_end_are_refused_and_a_large_body_is_not(room):
    start = b"GET / HTTP/1.1\r\nHost: room\r\nCookie: "
    said = talk(room, start.ljust(64 * 1024 + 1, b"x"))
    assert (said.split()[1], said.endswith(b"headers are too large.")) == (b"400", True)
    assert Person(room.url).http.post("/api/records", content=b"#" * 500_000).status_code == 422


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HTTP/1.1\r\nHost: ro", b"GET /healthz HTTP/1.1\r\n\r\nGET /healthz HT"]
)
def test_a_request_that_stalls_is_dropped_and_an_open_socket_is_not(room, monkeypatch, sent):
    north = Person(room.url).open()
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 1, raising=False)
    room.server.config.timeout_keep_alive = 600
    with present(north) as open_socket:
        assert talk(room, sent).count(b"200 OK") == sent.count(b"\r\n\r\n")
        open_socket.send("ping")
        assert json.loads(open_socket.recv(20)) == {"pong": True}
