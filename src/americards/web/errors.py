"""Every refusal as JSON with a stable code, or as a page for a browser that asked for one."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from americards.core.errors import AmericardsError, quote
from americards.web.templating import render

# Any other code is a request that can never succeed as it stands: 422.
_STATUS = {
    "not-host": 403,
    "not-seated": 403,
    "no-table": 404,
    "already-started": 409,
    "conflict": 409,
    "stale-version": 409,
    "table-full": 409,
    "unreadable-table": 500,
    "store-failed": 503,
}


class Refusal(BaseModel):
    code: str
    message: str


def refuse(request: Request, status: int, code: str, message: str) -> Response:
    if not request.url.path.startswith("/api/") and "html" in request.headers.get("accept", ""):
        return render(request, "error.html", status, message=message)
    return JSONResponse({"code": code, "message": message}, status)


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(AmericardsError)
    async def refused(request: Request, error: AmericardsError) -> Response:
        return refuse(request, _STATUS.get(error.code, 422), error.code, error.message)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = next((part for part in first["loc"][1:] if isinstance(part, str)), None)
        where = quote(field) if field else "the body must be a JSON object"
        return refuse(request, 422, "bad-request", f"{where}: {first['msg']}")

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        code = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
        message = "there is no such page" if error.status_code == 404 else error.detail
        response = refuse(request, error.status_code, code, message)
        response.headers.update(error.headers or {})
        return response
