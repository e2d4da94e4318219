"""A model's server with no network: a `journeys.Page` is handed its replies' bytes directly."""

import json
from types import SimpleNamespace

from endpoint import Request

PLAIN = {
    "narrate": "The moment passes.",
    "interpret": '{"actions": []}',
    "record": '{"changes": [], "minutes": 0, "suggestions": []}',
    "search": '{"spot": ""}',
    "gate": '{"passes": true}',
    "summarise": '{"summary": "Little has happened.", "memories": []}',
}
_NEVER_FETCHED = SimpleNamespace(url="http://127.0.0.1/v1")


def event(text, finish=None):
    choice = {"delta": {"content": text}, "finish_reason": finish}
    return f"data: {json.dumps({'choices': [choice]}, ensure_ascii=False)}\n\n".encode()


def saying(text):
    return [event(text), event("", "stop"), b"data: [DONE]\n\n"]


def answer_with(page, reply, **settings):
    """`reply(request)` gives a reply's chunks, or its status and chunks, or None for a plain one."""
    chunks = iter(())

    def interrupt(need):
        nonlocal chunks
        if need["type"] == "fetch":
            request = Request(need["method"], need["url"], {}, json.loads(need["body"] or "{}"))
            given = reply(request) or saying(PLAIN[request.role])
            status, body = given if isinstance(given, tuple) else (200, given)
            chunks = iter(body)
            return {"type": "opened", "status": status, "headers": {}}
        if need["type"] == "read":
            chunk = next(chunks, None)
            return {"type": "ended"} if chunk is None else {"type": "chunk", "data": chunk}
        return {"type": "ok"} if need["type"] == "close" else None

    page.interrupt = interrupt
    return page.use(_NEVER_FETCHED, **settings)
