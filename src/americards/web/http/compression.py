"""Pages and static files are sent compressed. The API's answers are small, and are not."""

import re

from starlette.requests import HTTPConnection

VARY = {"Vary": "Accept-Encoding"}
GZIPPED = {"Content-Encoding": "gzip"}
AS_IT_IS = {"Content-Encoding": "identity"}  # which keeps a proxy from compressing it
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q\s*=\s*0(?:\.0*)?\s*(?:,|$))", re.IGNORECASE)


def takes_gzip(connection: HTTPConnection) -> bool:
    return bool(_GZIP.search(connection.headers.get("accept-encoding", "")[:400]))


def may_be_measured(connection: HTTPConnection) -> bool:
    """Whether another site has asked for a known player's page, as it could again and again.

    A page has secrets beside other people's text, so its compressed size would tell of them.
    """
    is_led_here = connection.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    return is_led_here and not connection.scope.get("is_new")
