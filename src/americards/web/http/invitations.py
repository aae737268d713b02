"""The address that other people reach the room at, and its QR code."""

import io

import segno
from starlette.requests import HTTPConnection
from starlette.responses import Response
from typing_extensions import TypedDict

from americards.web.http.settings import Settings

THIS_MACHINE = frozenset(("localhost", "127.0.0.1", "::1"))


class Link(TypedDict):
    """`qr` is its QR code, as rows of 1 for dark and 0 for light."""

    url: str
    seconds: int
    qr: list[str]


def address_for_others(request: HTTPConnection) -> str:
    settings: Settings = request.app.state.settings
    if settings.public_url:
        return settings.public_url
    if settings.lan_url and request.url.hostname in THIS_MACHINE:
        return settings.lan_url
    return str(request.base_url).rstrip("/")


def qr_code(link: str) -> segno.QRCode:
    return segno.make_qr(link, error="m")


def private_link(url: str, seconds: int) -> Link:
    rows = ["".join(map(str, row)) for row in qr_code(url).matrix]
    return {"url": url, "seconds": seconds, "qr": rows}


def qr_picture(link: str) -> Response:
    picture = io.BytesIO()
    qr_code(link).save(picture, "svg", light="#fff", omitsize=True, border=3)
    return Response(picture.getvalue(), media_type="image/svg+xml")
