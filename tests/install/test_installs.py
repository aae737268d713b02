"""The package as others get it: outside the checkout, and with no Node."""

import os
import shutil
import subprocess
from sys import executable
from zipfile import ZipFile

import pytest
from uv import find_uv_bin

from tests.paths import ROOT
from tests.rooms import Person, room_process

SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*words, cwd):
    done = subprocess.run(list(map(str, words)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def source(tmp_path):
    """A copy of the project, so that uncommitted work is tested too."""
    copy = tmp_path / "source"
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", ".gitignore", "pins.txt", "run.py":
        shutil.copy(ROOT / name, copy)
    return copy


def check_room(*command, cwd, path=""):
    words = *command, "serve", "--port", "0", "--data", cwd / "data"
    with room_process(*words, cwd=cwd, env=os.environ | {"PATH": path}) as (_, url):
        north = Person(url).open().start()
        assert north.move("pass").status_code == 200
        script = north.http.get("/static/js/amerikaner/main.js")
        assert script.headers["content-type"].startswith("text/javascript")
        for page in "/", "/rules/americana", "/new/amerikaner", f"/t/{north.table}":
            assert 'id="dk-panel"' in north.http.get(page).text
        assert north.http.get("/static/icons/icon-192.png").headers["content-type"] == "image/png"


def test_a_wheel_that_is_built_from_the_source_archive_has_every_file(source):
    run(find_uv_bin(), "build", "--out-dir", source.parent / "dist", cwd=source)
    wheel, package = next(source.parent.glob("dist/*.whl")), source / "src"
    files = {each.relative_to(package).as_posix() for each in package.rglob("*") if each.is_file()}
    with ZipFile(wheel) as packed:
        assert files - set(packed.namelist()) == set()


@pytest.mark.skipif(not shutil.which("git"), reason="the install from a git URL needs git")
def test_an_install_from_a_git_url_runs_the_room(source):
    settings = "user.name=Tests", "user.email=tests@example.invalid", "commit.gpgsign=false"
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *(word for each in settings for word in ("-c", each)), "commit", "-m.", cwd=source)
    uv, place, requirement = find_uv_bin(), source.parent, f"git+{source.as_uri()}"
    run(uv, "venv", "--python", executable, "env", cwd=place)
    run(uv, "pip", "install", "--python", "env", "-c", "source/pins.txt", requirement, cwd=place)
    source.rename(place / "gone")
    check_room(place / "env" / SCRIPTS / "americards", cwd=place)


def test_the_first_command_needs_only_python(source):
    check_room(executable, source / "run.py", cwd=source.parent)
    assert (source / ".uv").is_dir()
