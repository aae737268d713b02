"""A URL that says nothing of TLS, to a server on loopback that has it or lacks it."""

import shutil
import subprocess
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import text

from americards.store import StoreError
from americards.store.opening import open_database
from tests.ports import free_port

ENCRYPTED = text("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
CERTIFY = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=db -keyout server.key -out server.crt"


@contextmanager
def server(programs, *, tls):
    from benchmarks.rig.postgres import USER, Cluster

    port = free_port()
    cluster = Cluster(programs, None, "fsync=off", "listen_addresses=127.0.0.1", f"port={port}")
    cluster.url += f"&port={port}"
    with cluster:
        if tls:
            cluster.stop()
            data = cluster.folder / "data"
            subprocess.run(CERTIFY.split(), cwd=data, capture_output=True, check=True)
            shutil.chown(data / "server.key", data.stat().st_uid)
            (data / "postgresql.auto.conf").write_text("ssl = on")
            cluster.start()
        yield f"postgresql://{USER}@127.0.0.1:{port}/postgres"


def is_encrypted(url):
    with closing(open_database(url)) as database, database.transaction() as connection:
        return connection.scalar(ENCRYPTED)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("PGSSLMODE", raising=False)
    return tmp_path


def test_a_fault_on_this_side_does_not_turn_encryption_off(postgres, home):
    if not shutil.which("openssl"):
        pytest.skip("a certificate needs openssl")
    with server(postgres.programs, tls=True) as url:
        assert is_encrypted(url)
        # It cannot be looked into, even by root, as a home that systemd hides.
        (home / ".postgresql").symlink_to(".postgresql")
        with pytest.raises(StoreError, match=r"postgresql\.crt"):
            is_encrypted(url)
        assert not is_encrypted(f"{url}?sslmode=disable")


def test_a_server_without_tls_is_used_and_one_elsewhere_is_warned_of(
    postgres, home, caplog, monkeypatch
):
    with server(postgres.programs, tls=False) as url:
        assert (is_encrypted(url), caplog.messages) == (False, [])
        monkeypatch.setattr("ipaddress.IPv4Address.is_loopback", False)
        assert not is_encrypted(url)
        assert caplog.messages == ["the database connection is not encrypted"]
