"""What the host's window or terminal knows of its phones. It imports nothing slow."""

from collections.abc import Mapping
from typing import NamedTuple


class WatchRequest(NamedTuple):
    number: int
    name: str
    address: str


class PhoneStatus(NamedTuple):
    port: int | None = None
    """None while the port is closed."""
    invitation: str | None = None
    seat_codes: Mapping[str, str] = {}
    asking: tuple[WatchRequest, ...] = ()

    def url(self, address: str, token: str | None = None) -> str:
        """With no token, the bare address, at which a browser can ask to watch."""
        host = f"[{address}]" if ":" in address else address
        return f"http://{host}:{self.port}/" + (f"#{token}" if token else "")
