"""Serves the review page to this computer alone, under a path that cannot be guessed."""

import secrets
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from pydantic import BaseModel, Field

from reportgen.errors import ReportgenError
from reportgen.execution.files import as_json
from reportgen.grading.course import Graded
from reportgen.grading.reviewing.decisions import SavedMeanwhile
from reportgen.grading.reviewing.desk import Desk
from reportgen.locations import TEMPLATES

FILES = {
    "": ("page.html", "text/html"),
    "page.css": ("page.css", "text/css"),
    "page.js": ("page.js", "text/javascript"),
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}
MOST_REQUEST_BYTES = 2_000_000


class _Request(BaseModel):
    question: str = ""
    student: str = ""
    keys: dict[str, str] = Field({})
    points: float | None = None
    comment: str = ""


class ReviewPage:
    """Open at `url` until the block is left. Then, if a mark was changed, `graded` is the result
    of grading again."""

    def __init__(self, desk: Desk, grade_again: Callable[[], Graded], port: int) -> None:
        self._desk, self._grade_again = desk, grade_again
        self.graded: Graded | None = None
        self._finished, self._one_at_a_time = threading.Event(), threading.Lock()
        self._token = secrets.token_urlsafe(24)
        try:
            self._server = ThreadingHTTPServer(("127.0.0.1", port), _handler(self))
        except OSError as error:
            raise ReportgenError(f"Cannot serve on port {port}: {error.strerror}.") from None
        self.url = f"http://127.0.0.1:{self._server.server_port}/{self._token}/"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.1,), daemon=True).start()
        return self

    def wait(self) -> None:
        """Until Finish is pressed. On Windows, Ctrl-C ends only a wait that has a limit."""
        while not self._finished.wait(0.5):
            continue

    def __exit__(self, failure: object, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()
        with self._one_at_a_time:
            if self._desk.changed and failure is None:
                self.graded = self._grade_again()

    def admitted(self, host: str, path: str) -> str | None:
        """The rest of the path. Checking the host stops a site that points its own name here."""
        token, slash, rest = path.removeprefix("/").partition("/")
        known = secrets.compare_digest(token.encode(), self._token.encode())
        return (
            rest
            if known and slash and host.rpartition(":")[0] in ("127.0.0.1", "localhost")
            else None
        )

    def act(self, action: str, own: _Request) -> tuple[HTTPStatus, Any]:
        desk = self._desk
        actions: dict[str, Callable[[], Any]] = {
            "overview": desk.overview,
            "question": lambda: desk.question(own.question),
            "details": lambda: desk.details(own.question, own.student),
            "decide": lambda: desk.decide(own.question, own.keys, own.points, own.comment),
            "finish": dict,
        }
        if action not in actions:
            return HTTPStatus.NOT_FOUND, None
        with self._one_at_a_time:
            try:
                return HTTPStatus.OK, actions[action]()
            except SavedMeanwhile:
                return HTTPStatus.CONFLICT, "review.csv was saved at the same moment. Try again."
            except ReportgenError as error:
                return HTTPStatus.CONFLICT, f"{error.cause} {error.remedy}"

    def finish(self) -> None:
        self._finished.set()


def _handler(page: ReviewPage) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        timeout = 30

        def do_GET(self) -> None:
            name = page.admitted(self.headers.get("Host", ""), self.path)
            if name not in FILES:
                self.send_error(HTTPStatus.FORBIDDEN if name is None else HTTPStatus.NOT_FOUND)
                return
            file, kind = FILES[name]
            self.answer(HTTPStatus.OK, (TEMPLATES / "review" / file).read_bytes(), kind)

        def do_POST(self) -> None:
            action = page.admitted(self.headers.get("Host", ""), self.path)
            if action is None:
                self.send_error(HTTPStatus.FORBIDDEN)
                return
            try:
                size = min(max(0, int(self.headers.get("Content-Length", 0))), MOST_REQUEST_BYTES)
                request = _Request.model_validate_json(self.rfile.read(size))
            except ValueError:
                self.send_error(HTTPStatus.BAD_REQUEST)
                return
            status, content = page.act(action, request)
            self.answer(status, as_json(content), "application/json")
            if action == "finish":
                page.finish()

        def answer(self, status: HTTPStatus, content: bytes, kind: str) -> None:
            self.send_response(status)
            about = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(content))}
            for name, value in (HEADERS | about).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_: object) -> None:
            """Each line would show the token."""

    return Handler
