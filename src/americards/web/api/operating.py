"""For whoever runs the room."""

from fastapi import APIRouter, Request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import Response

from americards.room.errors import RoomError
from americards.web.invitations import THIS_MACHINE

router = APIRouter()


@router.get("/healthz")
async def health() -> dict[str, str]:
    """Liveness."""
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
async def read_metrics(request: Request) -> Response:
    """Prometheus metrics, for the room's own machine only."""
    # A proxy on this machine gives itself away by one header or the other.
    local = {request.client and request.client.host, request.url.hostname} <= THIS_MACHINE
    if not local or "x-forwarded-for" in request.headers:
        raise RoomError("not-local", "metrics are only for the room's own machine")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
