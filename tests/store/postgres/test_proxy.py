"""deploy/nginx.conf in a real nginx, in front of two rooms."""

import asyncio
import json
import shutil
import ssl
import subprocess
from contextlib import AsyncExitStack, suppress

import httpx
import pytest
from websockets.asyncio.client import connect

from americards.hosting.process import raise_file_limit
from tests.ports import free_port
from tests.rooms import Person, refusal, until

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
TRUSTING = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
TRUSTING.check_hostname, TRUSTING.verify_mode = False, ssl.CERT_NONE


@pytest.fixture
def proxied(two_rooms, tmp_path, pytestconfig):
    """The rooms, and the proxy's address. It has one worker, and its own ports and files."""
    if not (NGINX and shutil.which("openssl")):
        pytest.skip("the proxy's configuration needs nginx and openssl")
    rooms, port = two_rooms(), free_port()
    site = (pytestconfig.rootpath / "deploy" / "nginx.conf").read_text()
    for old, new in {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8052 ": f":{rooms[0].port} ",
        ":8053 ": f":{rooms[1].port} ",
        "/etc/ssl/cards.example": str(tmp_path),
    }.items():
        assert old in site
        site = site.replace(old, new)
    (tmp_path / "site.conf").write_text(site)
    paths = " ".join(f"{name}_temp_path {name};" for name in TEMPORARY)
    main = (pytestconfig.rootpath / "deploy" / "nginx-main.conf").read_text()
    for old, new in {
        "user www-data;": "daemon off; master_process off;",
        "/run/nginx.pid": "pid",
        "/var/log/nginx/error.log": "stderr",
        "include /etc/nginx/modules-enabled/*.conf;": "",
        "include /etc/nginx/mime.types;": paths,
        "/etc/nginx/conf.d/*.conf": "site.conf",
    }.items():
        assert old in main
        main = main.replace(old, new)
    (tmp_path / "nginx.conf").write_text(main)
    certify = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=cards.example"
    files = "-keyout key.pem -out fullchain.pem"
    subprocess.run(f"{certify} {files}".split(), cwd=tmp_path, capture_output=True, check=True)

    def answers():
        assert nginx.poll() is None, (tmp_path / "log").read_text()
        with suppress(httpx.TransportError):
            return Person(url).http.get("/healthz").is_success

    url = f"https://127.0.0.1:{port}"
    raise_file_limit()  # for both ends of many sockets, and for an nginx with no master to do it
    command = NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"
    with (tmp_path / "log").open("w") as log, subprocess.Popen(command, stderr=log) as nginx:
        try:
            until(answers)
            yield rooms, url
        finally:
            nginx.terminate()


def secure(person, **options):
    """Not the threaded client, which reads and writes one TLS socket at once, and can hang."""
    address = f"wss://{person.http.base_url.netloc.decode()}/api/tables/{person.table}/socket"
    cookie = {"Cookie": f"americards={person.http.cookies['americards']}"}
    return connect(address, ssl=TRUSTING, proxy=None, additional_headers=cookie, **options)


def test_a_table_is_played_through_both_rooms_and_then_through_the_one_that_is_left(proxied):
    rooms, url = proxied
    north = Person(url)
    assert "; Secure" in north.http.get("/").headers["set-cookie"]
    north.http.headers["Origin"] = url
    east = Person(url, "East").join(north.open())
    assert north.start().http.get(f"/t/{north.table}").is_success
    assert all(north.table in room.room._tables for room in rooms)
    move = json.dumps({"version": north.view()["version"], "move": "bid 1"})

    async def bid():
        async with asyncio.timeout(30), secure(north, origin=url) as one, secure(east) as other:
            await one.send(move)
            while "answer" not in (frame := json.loads(await one.recv())):
                pass
            assert frame["ok"]
            while not json.loads(await other.recv())["legal"]:
                pass

    asyncio.run(bid())
    assert refusal(north.http.get("/metrics")) == (403, "not-local")
    foreign = north.http.post("/api/device-links", headers={"Origin": "https://other.example"})
    assert refusal(foreign) == (403, "wrong-origin")
    assert north.http.post("/api/records", content=b"#" * 500_000).status_code == 422

    rooms[0].stop()
    east.move("bid 2").raise_for_status()
    north.sees(lambda view: len(view["deal"]["auction"]) >= 4)


def test_one_worker_holds_more_sockets_than_debians_settings_allow(proxied):
    _, url = proxied
    hosts = [Person(url).open() for _ in range(5)]

    async def watch():
        async with AsyncExitStack() as stack:
            for table in [host.table for host in hosts] * 90:
                address = f"{url.replace('https', 'wss')}/api/tables/{table}/socket"
                socket = await stack.enter_async_context(connect(address, ssl=TRUSTING, proxy=None))
                assert json.loads(await socket.recv())["id"] == table

    asyncio.run(watch())


def test_a_failed_request_leaves_no_invitation_in_the_log(proxied, tmp_path):
    rooms, url = proxied
    north = Person(url).open()
    for room in rooms:
        room.stop()
    assert north.http.get(f"/t/{north.table}").status_code == 502
    assert north.table not in (tmp_path / "log").read_text()
