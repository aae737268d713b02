"""Every route of the progress page, used once with success, and a row in each of its tables."""

import pytest

from tests.history.stored import known, store
from tests.progress.reviewing import lend_reviewer, progress_of, review_all, table_events


def use_every_route(room):
    north = known(room)
    store(room, table_events([north]))
    with pytest.MonkeyPatch.context() as patch:
        lend_reviewer(patch)
        review_all(north)
    assert progress_of(north)["counted"] == 1
