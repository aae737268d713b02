"""The check of the pages against the oldest supported browsers finds what they lack."""

import shutil
import subprocess

import pytest

from tests.paths import ROOT

pytestmark = pytest.mark.skipif(
    not (shutil.which("node") and (ROOT / "node_modules" / "css-tree").exists()),
    reason="the check needs Node and its packages: run `npm ci`",
)

TOO_NEW = {
    "a { color: light-dark(red, blue) }": ("css", "light-dark() is not in Safari 16.4"),
    ":root { --ink: light-dark(red, blue) }": ("css", "light-dark() is not in Safari 16.4"),
    "a { align-content: safe center }": ("css", "align-content: safe is not in Safari 16.4"),
    "a { place-content: safe center }": ("css", "align-content: safe is not in Safari 16.4"),
    "a { user-select: none }": ("css", "user-select is not in Safari 16.4"),
    "a { width: round(up, 3px, 2px) }": ("css", "round() is not in Chrome 111"),
    "a { color: rgb(from red r g b) }": ("css", "rgb(from …) is not in Chrome 111"),
    "a { height: 2lh }": ("css", "the unit lh is not in Firefox 115"),
    "a:has(b) { color: red }": ("css", ":has is not in Firefox 115"),
    "a { b { color: red } }": ("css", "nesting is not in Safari 16.4"),
    "@starting-style { a { color: red } }": ("css", "@starting-style is not in Safari 16.4"),
    "@media (scripting: none) {}": ("css", "(scripting) is not in Safari 16.4"),
    "/[a]/v": ("js", "the syntax is too new"),
    "Object.groupBy([], String)": ("js", "Object.groupBy is not in Safari 16.4"),
    "AbortSignal.any([])": ("js", "AbortSignal.any is not in Safari 16.4"),
    "requestIdleCallback(print)": ("js", "requestIdleCallback is not in Safari 16.4"),
    "navigator.vibrate(1)": ("js", "navigator.vibrate is not in Safari 16.4"),
    "menu.showPopover()": ("js", ".showPopover() is not in Safari 16.4"),
    'menu.closest("p:has(b)")': ("js", ":has is not in Firefox 115"),
    'h("div.menu", { popover: true })': ("js", "popover= is not in Safari 16.4"),
    "<search></search>": ("html", "<search> is not in Safari 16.4"),
    '<details {{ "open" if a > b }} name="a">': ("html", "name= is not in Safari 16.4"),
}
OLD_ENOUGH = {
    "css": "a { -webkit-user-select: none; user-select: none; white-space: nowrap; height: 1dvh }",
    "js": "navigator.vibrate?.(1); [].findLast(Boolean); const navigation = 1; navigation;",
    "html": '<dialog title="popover">{{ search }}</dialog>',
}


def test_each_thing_that_is_too_new_is_named_and_nothing_else(tmp_path):
    for number, (code, (kind, _)) in enumerate(TOO_NEW.items()):
        (tmp_path / f"new-{number}.{kind}").write_text(code, encoding="utf-8")
    for kind, code in OLD_ENOUGH.items():
        (tmp_path / f"old.{kind}").write_text(code, encoding="utf-8")
    check = [shutil.which("node"), ROOT / "tools" / "baseline" / "main.js", "."]
    done = subprocess.run(check, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (1, "")
    lines = done.stdout.splitlines()
    missed = [
        code
        for number, (code, (_, words)) in enumerate(TOO_NEW.items())
        if not any(line.startswith(f"new-{number}.") and words in line for line in lines)
    ]
    assert missed == []
    assert [line for line in lines if line.startswith("old.")] == []
