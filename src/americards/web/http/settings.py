"""What the operator has told the web layer."""

from dataclasses import dataclass
from datetime import tzinfo


@dataclass(frozen=True)
class Settings:
    public_url: str | None = None  # an origin such as https://cards.example, behind a proxy
    lan_url: str | None = None  # for invitations made on the room's own machine
    trusted_proxies: str = "127.0.0.1,::1"  # whose X-Forwarded-For is believed
    loopback_url: str | None = None  # on a home network: where the host's own cookie is kept
    time_zone: tzinfo | None = None  # in which the day turns; without one, the machine's
