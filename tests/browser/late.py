"""One call to the room, which a slow network holds back for as long as a test wants."""

import json
from contextlib import contextmanager

from tests.rooms import until

_HOLD = """(part, isSent) => {
  const send = fetch;
  window.fetch = async (address, options) => {
    if (!address.includes(part)) return send(address, options);
    window.fetch = send;
    const ask = () => send(address, { ...options, signal: null });
    const answer = isSent && (await ask());
    await new Promise((resume) => (window.letGo = resume));
    return answer || ask();
  };
}"""


@contextmanager
def late(visitor, part, *, only_answer=False):
    """The first call with this in its address arrives after the block.

    The block is given a function that waits until that call is held.
    """
    page, script = visitor.page, f"({_HOLD})(...{json.dumps([part, only_answer])})"
    page.evaluate(script)
    page.add_init_script(script)

    def is_held():
        until(lambda: page.evaluate("'letGo' in window"))

    yield is_held
    is_held()
    page.evaluate("letGo()")
