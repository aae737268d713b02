"""Every refusal as JSON with a stable code, or as a page for a browser that asked for one."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response

from americards.core.errors import AmericardsError, quote
from americards.core.words import N_, Say
from americards.room import metrics
from americards.web.language import say_for
from americards.web.limits import LimitError
from americards.web.templating import render

# Any other code is a request that can never succeed as it stands: 422.
_STATUS = {
    403: (
        "not-host",
        "not-seated",
        "removed",
        "wrong-origin",
        "not-local",
        "not-keeper",
        "no-hints",
    ),
    404: (
        "no-table",
        "no-code",
        "no-link",
        "no-pad",
        "no-record",
        "no-deal-yet",
        "no-group",
        "no-review",
    ),
    408: ("too-slow",),
    409: (
        *("stale-version", "conflict", "table-full", "seat-taken", "already-started"),
        *("not-playing", "still-playing", "still-here", "no-undo", "not-on-turn"),
    ),
    413: ("too-large",),
    423: ("paused",),
    500: ("unreadable-table",),
    503: ("store-failed", "store-unsure", "coach-busy", "coach-warming-up", "coach-unavailable"),
}
_STATUS_OF = {code: status for status, codes in _STATUS.items() for code in codes}
_NOT_STORED = N_("nothing was saved and nothing is lost, so try again ({cause})")


class Refusal(BaseModel):
    code: str
    message: str


def explain(error: AmericardsError, say: Say) -> dict[str, str]:
    """An error as a client gets it, in their language where there is a translation."""
    metrics.REFUSALS.labels(error.code).inc()
    if error.code == "store-failed":
        message = say(_NOT_STORED).format(cause=error.message)
    elif error.values:
        message = say(error.template).format(**error.values)
    else:
        message = say(error.message)
    return {"code": error.code, "message": message}


def refusal(request: HTTPConnection, error: AmericardsError, status: int | None = None) -> Response:
    body = explain(error, say_for(request))
    status = status or (429 if isinstance(error, LimitError) else _STATUS_OF.get(error.code, 422))
    if not request.url.path.startswith("/api/") and "html" in request.headers.get("accept", ""):
        response: Response = render(request, "error.html", status, message=body["message"])
    else:
        response = JSONResponse(body, status)
    if isinstance(error, LimitError):
        response.headers["Retry-After"] = str(error.retry_after)
    return response


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(AmericardsError)
    async def refused(request: Request, error: AmericardsError) -> Response:
        return refusal(request, error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = next((part for part in first["loc"][1:] if isinstance(part, str)), None)
        where = quote(field) if field else "the body must be a JSON object"
        return refusal(request, AmericardsError("bad-request", f"{where}: {first['msg']}"))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        code = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
        message = N_("there is no such page") if error.status_code == 404 else error.detail
        response = refusal(request, AmericardsError(code, message), error.status_code)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def failed(request: Request, _: Exception) -> Response:
        # Never the error's own text, which could name a hidden card.
        phrase = HTTPStatus.INTERNAL_SERVER_ERROR.phrase
        return refusal(request, AmericardsError("internal-error", phrase), 500)
