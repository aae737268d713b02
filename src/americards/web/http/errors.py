"""Every refusal as JSON with a stable code, or as a page for a browser that asked for one."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic_core import ErrorDetails
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from typing_extensions import TypedDict

from americards.core.errors import AmericardsError, quote
from americards.core.words import N_, Say
from americards.records import RecordError
from americards.room import metrics
from americards.web.http.language import say_for
from americards.web.http.limits import LimitError
from americards.web.http.templating import render

# Any other code is a request that can never succeed as it stands: 422.
_STATUS = {
    403: (
        *("not-host", "not-seated", "removed", "not-keeper", "no-hints"),
        *("wrong-origin", "not-local", "not-member", "not-organiser", "not-yet-played"),
        *("reserved", "link-withdrawn", "forgotten", "signed-out"),
        "not-answered",
        *("daily-private", "finish-first", "one-try"),
    ),
    404: (
        *("no-table", "no-code", "no-link", "no-pad", "no-group"),
        *("no-record", "no-deal-yet", "no-review", "no-key", "no-device", "no-club"),
        *("no-member", "no-evening", "no-match", "no-season"),
        *("no-puzzle", "none-due"),
    ),
    408: ("too-slow",),
    409: (
        *("stale-version", "conflict", "table-full", "seat-taken", "already-started"),
        *("not-playing", "still-playing", "still-here", "no-undo", "not-on-turn"),
        *("in-use", "has-pen", "club-result", "has-place", "last-organiser", "club-in-use"),
    ),
    413: ("too-large",),
    423: ("paused",),
    500: ("unreadable-table",),
    503: (
        *("store-failed", "store-unsure", "store-damaged"),
        *("coach-busy", "coach-warming-up", "coach-unavailable"),
    ),
}
_STATUS_OF = {code: status for status, codes in _STATUS.items() for code in codes}
_HTTP = {
    400: N_("the request cannot be read"),
    404: N_("there is no such page"),
    405: N_("this page does not take that kind of request"),
}
_FAILED = N_("something went wrong in the room; try again")
# By Pydantic's stable names for its errors, whose own messages are in English only.
_FAULTS = {
    ("missing",): N_("{field} is missing"),
    ("extra_forbidden",): N_("{field} is not something that this request takes"),
    ("int_type", "int_parsing", "int_from_float"): N_("{field} must be a whole number"),
    ("string_type", "string_unicode"): N_("{field} must be text"),
    ("bool_type", "bool_parsing"): N_("{field} must be true or false"),
    ("list_type",): N_("{field} must be a list"),
    ("dict_type", "model_type", "model_attributes_type"): N_("{field} must be a JSON object"),
    ("greater_than_equal",): N_("{field} must be {ge} or more"),
    ("less_than_equal",): N_("{field} must be at most {le}"),
    ("string_too_long",): N_("{field} may have at most {max_length} characters"),
    ("too_long",): N_("{field} may have at most {max_length} entries"),
    ("literal_error",): N_("{field} must be one of {choices}"),
}
_FAULT_OF = {kind: template for kinds, template in _FAULTS.items() for kind in kinds}


class Refusal(TypedDict):
    code: str
    message: str


def explain(error: AmericardsError, say: Say) -> Refusal:
    """An error as a client gets it, in their language where there is a translation."""
    metrics.REFUSALS.labels(error.code).inc()
    in_a_form = not isinstance(error, RecordError)  # a record's text has house rules by their keys
    return {"code": error.code, "message": error.tell(say, titles=in_a_form)}


def refusal(request: HTTPConnection, error: AmericardsError, status: int | None = None) -> Response:
    body = explain(error, say_for(request))
    status = status or (429 if isinstance(error, LimitError) else _STATUS_OF.get(error.code, 422))
    if not request.url.path.startswith("/api/") and "html" in request.headers.get("accept", ""):
        response: Response = render(request, "notice.html", status, **body)
    else:
        response = JSONResponse(body, status)
    if isinstance(error, LimitError):
        response.headers["Retry-After"] = str(error.retry_after)
    return response


def _bad_request(fault: ErrorDetails) -> AmericardsError:
    """A request that does not fit its route's schema, in words that can be translated."""
    field = next((part for part in fault["loc"][1:] if isinstance(part, str)), None)
    if field is None:
        return AmericardsError("bad-request", "the body must be a JSON object")
    context = fault.get("ctx", {})
    limits = {name: context[name] for name in ("ge", "le", "max_length") if name in context}
    choices = str(context.get("expected", "")).replace("' or '", "', '")
    template = _FAULT_OF.get(fault["type"], N_("{field} cannot be {value}"))
    value = quote(fault.get("input"))
    return AmericardsError(
        "bad-request", template, field=quote(field), value=value, choices=choices, **limits
    )


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(AmericardsError)
    async def refused(request: Request, error: AmericardsError) -> Response:
        return refusal(request, error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return refusal(request, _bad_request(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        code = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
        message = _HTTP.get(error.status_code, _HTTP[400])
        response = refusal(request, AmericardsError(code, message), error.status_code)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def failed(request: Request, _: Exception) -> Response:
        # Never the error's own text, which could name a hidden card.
        return refusal(request, AmericardsError("internal-error", _FAILED), 500)
