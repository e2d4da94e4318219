"""A scripted model server on loopback that speaks OpenAI's chat API, with CORS and streaming.

    with Endpoint() as endpoint:                      # endpoint.url ends in /v1; any model name
        endpoint.script("narrate", "The door opens.", Fail(401, "Incorrect API key"))
        endpoint.script("record", {"changes": [], "minutes": 30, "suggestions": []})
        held = Hold("The first half", " and the rest.")
        endpoint.script("narrate", held)              # later: held.reached.wait(), held.release()
        endpoint.requests("narrate")[-1].text         # what the engine sent

Each role answers from its own queue, and from `defaults` once that is empty. An answer is text, a
dict (sent as JSON), one of the classes below, or a function from the `Request` to any of those.
"""

import json
import re
import threading
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

MODEL = "scripted"

# A structured call is known by a key that its instructions describe, with or without a schema.
ROLE_KEYS = {
    "edit": '"show"',
    "record": '"changes"',
    "interpret": '"actions"',
    "search": '"spot"',
    "gate": '"passes"',
    "summarise": '"summary"',
}


@dataclass
class Say:
    """Text with a chosen ending. With `finish=None` the stream just stops."""

    text: str
    finish: str | None = "stop"
    reasoning: str = ""
    error: str | None = None
    """An error sent after the text, and so after HTTP 200."""


@dataclass
class Fail:
    """An HTTP error. A string becomes OpenAI's error object; anything else is the whole body."""

    status: int
    body: object = "Something went wrong."
    headers: dict = field(default_factory=dict)


@dataclass
class Hold:
    """Streams `first`, waits to be released, then streams `rest`."""

    first: str = ""
    rest: str = ""
    reached: threading.Event = field(default_factory=threading.Event)
    released: threading.Event = field(default_factory=threading.Event)

    def release(self):
        self.released.set()


class Drop:
    """Closes the connection without answering."""


@dataclass
class Request:
    method: str
    path: str
    headers: dict
    body: dict
    query: dict = field(default_factory=dict)

    @property
    def contents(self):
        """The text of each message, the system's first."""
        parts = [self.body["system"]] if "system" in self.body else []
        parts += [message["content"] for message in self.body.get("messages", [])]
        return [p if isinstance(p, str) else "".join(b["text"] for b in p) for p in parts]

    @property
    def text(self):
        return "\n".join(self.contents)

    @property
    def role(self):
        if not self.contents:
            return None
        if "connection test" in self.contents[0]:
            return "test"
        if re.match(r"You (write|help to plan) a text adventure", self.contents[0]):
            return "draft"
        if jobs := re.findall(r"<job>(\w+)</job>", self.text):  # The calls share their instructions.
            return jobs[-1]
        return next((role for role, key in ROLE_KEYS.items() if key in self.contents[0]), "narrate")


class Endpoint:
    base_path = "/v1"
    chat_path = "/v1/chat/completions"
    stream_type = "text/event-stream"

    def __init__(self, *, key=None, cors=True):
        self.key = key
        self.cors = cors
        self.received = []
        self.pages = {"/v1/models": {"data": [{"id": MODEL}]}}
        self.defaults = {
            "test": "Ready.",
            "narrate": "The moment passes quietly.",
            "interpret": {"actions": []},
            "record": {"changes": [], "minutes": 0, "suggestions": []},
            "search": {"spot": ""},
            "gate": {"passes": True},
            "draft": {},
            "summarise": {"summary": "Little has happened so far.", "memories": []},
        }
        self._queues = defaultdict(deque)
        self._holds = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.endpoint = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + self.base_path

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        for hold in self._holds:
            hold.release()
        self._server.shutdown()
        self._server.server_close()

    def script(self, role, *answers):
        self._queues[role].extend(answers)

    def requests(self, role=None):
        """The chat requests received, for one role or for all."""
        return [r for r in self.received if r.role and role in (None, r.role)]

    def objection(self, request):
        """The `Fail` that this server gives a request it does not accept. Subclasses add quirks."""
        if self.key and request.headers.get("authorization") != f"Bearer {self.key}":
            return Fail(401, "Incorrect API key provided.")
        return None

    def answer(self, request):
        queue = self._queues[request.role]
        answer = queue.popleft() if queue else self.defaults[request.role]
        if callable(answer):
            answer = answer(request)
        if isinstance(answer, Hold):
            self._holds.append(answer)
        if isinstance(answer, dict):
            answer = json.dumps(answer, ensure_ascii=False)
        return Say(answer) if isinstance(answer, str) else answer

    def opening(self, say):
        yield self.delta({"role": "assistant", "content": None})
        if say.reasoning:
            yield self.delta({"reasoning_content": say.reasoning})

    def piece(self, text):
        return self.delta({"content": text})

    def closing(self, say, request):
        if say.error:
            yield self.event({"error": {"message": say.error}})
        elif say.finish:
            yield self.delta({}, say.finish)
            if request.body.get("stream_options", {}).get("include_usage"):
                yield self.usage()
            yield "data: [DONE]\n\n"

    def usage(self):
        usage = {"prompt_tokens": 100, "completion_tokens": 20}
        usage["prompt_tokens_details"] = {"cached_tokens": 60}
        return self.event({"choices": [], "usage": usage})

    def delta(self, delta, finish=None):
        return self.event({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})

    def event(self, data):
        return f"data: {json.dumps(data, ensure_ascii=False)}\n\n"


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_OPTIONS(self):
        allowed = self.headers.get("Access-Control-Request-Headers", "")
        self._begin(204, {"Access-Control-Allow-Headers": allowed})

    def do_GET(self):
        self._serve()

    def do_POST(self):
        self._serve()

    def _serve(self):
        endpoint = self.server.endpoint
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, self.path.split("?")[0], headers, json.loads(body or "{}"))
        request.query = dict(parse_qsl(urlsplit(self.path).query))
        endpoint.received.append(request)
        answer = endpoint.objection(request)
        with suppress(ConnectionError):  # The client hangs up on Stop and on a roll in mid-text.
            if answer is None and request.path in endpoint.pages:
                self._json(200, endpoint.pages[request.path], {})
            elif answer is None and request.path != endpoint.chat_path:
                self._reply(Fail(404, "Not Found"), request)
            else:
                self._reply(answer or endpoint.answer(request), request)

    def _reply(self, answer, request):
        endpoint = self.server.endpoint
        if isinstance(answer, Drop):
            return
        if isinstance(answer, Fail):
            body = answer.body
            body = {"error": {"message": body}} if isinstance(body, str) else body
            self._json(answer.status, body, answer.headers)
            return
        say = Say(answer.rest) if isinstance(answer, Hold) else answer
        self._begin(200, {"Content-Type": endpoint.stream_type})
        self._write(endpoint.opening(say))
        if isinstance(answer, Hold):
            self._words(answer.first)
            answer.reached.set()
            answer.released.wait()
        self._words(say.text)
        self._write(endpoint.closing(say, request))

    def _words(self, text):
        self._write(map(self.server.endpoint.piece, re.findall(r"\s*\S+|\s+", text)))

    def _write(self, events):
        for event in events:
            self.wfile.write(event.encode())

    def _json(self, status, body, headers):
        self._begin(status, {"Content-Type": "application/json", **headers})
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def _begin(self, status, headers):
        self.send_response(status)
        if self.server.endpoint.cors:
            self.send_header("Access-Control-Allow-Origin", "*")
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
