"""Plain http: the fixed list of files, and the checks that every request must pass."""

import gzip
import re
import socket
from collections.abc import Mapping
from contextvars import Context
from http import HTTPStatus

import msgspec
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from engine.i18n import best_language, use_language
from engine.net.address import is_numeric
from engine.presentation.figures import APPEARANCES, SHIRTS, figure_svg
from engine.presentation.poses import MOODS, POSES, Mood
from engine.table.messages import Figure
from engine.web.folders import Folders
from engine.web.words import page_words

SOCKET_PATH = "/socket"

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}
_SERVED = {"/": "web/*", "/art/": "art/*.svg", "/sounds/": "sounds/*.wav"}
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9.-]+))(?::[0-9]{1,5})?")


def figure_path(figure: Figure, *, bot: bool = False) -> str:
    """With "?cheer" or "?groan" after it, the figure is in that mood."""
    look = "bot" if bot else figure.look % len(APPEARANCES)
    return f"/figure/{figure.pose % len(POSES)}-{figure.colour % len(SHIRTS)}-{look}.svg"


VACANT_STOOL = "/figure/vacant.svg"


class Files:
    def __init__(self, folders: Folders) -> None:
        self._translations = folders.translations
        self._files = {
            prefix + path.name: path
            for prefix, pattern in _SERVED.items()
            for path in folders.resources.glob(pattern)
            if path.suffix in _TYPES
        }
        self._files["/"] = self._files.pop("/index.html")
        self._figures: Mapping[str, tuple[Figure | None, bool]] = {
            figure_path(figure := Figure(pose, colour, look), bot=bot): (figure, bot)
            for pose in range(len(POSES))
            for colour in range(len(SHIRTS))
            for look in range(len(APPEARANCES))
            for bot in (False, True)
        } | {VACANT_STOOL: (None, False)}
        machine = socket.gethostname().lower().partition(".")[0]
        self._own_names = {"localhost", machine, f"{machine}.local"}

    def respond(self, request: Request) -> Response | None:
        """None lets the request become a websocket."""
        host, path = _only(request, "Host").lower(), request.path.partition("?")[0]
        if not self._is_ours(host):  # any other name may be a rebinding attack's
            return _refusal(HTTPStatus.MISDIRECTED_REQUEST)
        if path == SOCKET_PATH:
            same_origin = _only(request, "Origin").lower() == f"http://{host}"
            return None if same_origin else _refusal(HTTPStatus.FORBIDDEN)
        if request.method not in ("GET", "HEAD"):
            return _refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        if (found := self._content(path, request)) is None:
            return _refusal(HTTPStatus.NOT_FOUND)
        (suffix, body), accepted = found, _only(request, "Accept-Encoding").split(",")
        packed = suffix != ".wav" and "gzip" in map(str.strip, accepted)
        response = _response(HTTPStatus.OK, suffix, gzip.compress(body) if packed else body, host)
        if packed:
            response.headers["Content-Encoding"] = "gzip"
        return response if request.method == "GET" else _without_body(response)

    def _is_ours(self, host: str) -> bool:
        match = _HOST.fullmatch(host)
        name = (match[1] or match[2]) if match else ""
        return is_numeric(name) or name in self._own_names

    def _content(self, path: str, request: Request) -> tuple[str, bytes] | None:
        if file := self._files.get(path):
            return file.suffix, file.read_bytes()
        if path in self._figures:
            figure, bot = self._figures[path]
            asked = request.path.partition("?")[2]
            mood: Mood = next((mood for mood in MOODS if mood == asked), "")
            return ".svg", figure_svg(figure, bot=bot, frame=3, mood=mood).encode()
        if path == "/words.json":
            wanted = ",".join(request.headers.get_all("Accept-Language")).split(",")
            language = best_language(tag.partition(";")[0].strip() for tag in wanted)
            return ".json", Context().run(self._words, language)
        return (".json", b"{}") if path == "/ping" else None

    def _words(self, language: str) -> bytes:
        use_language(language, self._translations)
        return msgspec.json.encode(page_words(language))


def _only(request: Request, header: str) -> str:
    values = request.headers.get_all(header)
    return values[0] if len(values) == 1 else ""


def _refusal(status: HTTPStatus) -> Response:
    return _response(status, ".json", b"", "localhost")


def _response(status: HTTPStatus, suffix: str, body: bytes, host: str) -> Response:
    # Script and style must be of the build that serves them. Pictures and sounds may be kept.
    keeps = suffix in (".svg", ".wav")
    headers = {
        "Content-Type": _TYPES[suffix],
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Vary": "Accept-Encoding",
        "Cache-Control": "max-age=86400" if keeps else "no-store",
        "Content-Security-Policy": _POLICY.format(host=host),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def _without_body(response: Response) -> Response:
    return Response(response.status_code, response.reason_phrase, response.headers)
