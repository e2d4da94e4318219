"""Loopback stand-ins for a service with accounts: what it charges, and how it hands out a key."""

import base64
import hashlib
import secrets
from urllib.parse import urlencode

from endpoint import Endpoint, Fail


class Charging(Endpoint):
    """It reports usage unasked, as OpenRouter does."""

    def __init__(self, **options):
        super().__init__(**options)
        self.charge = {"cost": 0.001}

    def closing(self, say, request):
        if say.finish:
            yield self.delta({}, say.finish)
            yield self.event({"choices": [], "usage": {"prompt_tokens": 9, **self.charge}})
            yield "data: [DONE]\n\n"


class SigningIn(Charging):
    """OpenRouter's PKCE flow, as its documentation gives it. A code is good once, and with its verifier."""

    def __init__(self, key):
        super().__init__(key=key)
        self.returns = lambda granted: granted
        """From the callback's query if the player agrees, to the one that the browser is sent back with."""
        self.callbacks = []
        self._challenges = {}

    @property
    def exchanges(self):
        return [request for request in self.received if request.path == "/api/v1/auth/keys"]

    def objection(self, request):
        if request.path == "/auth":
            return self._authorise(request.query)
        if request.path == "/api/v1/auth/keys":
            return self._exchange(request.body)
        return super().objection(request)

    def _authorise(self, query):
        if query["code_challenge_method"] != "S256" or {"?", "#"} & set(query["callback_url"]):
            return Fail(400)
        code = secrets.token_hex(8)
        self._challenges[code] = query["code_challenge"]
        returned = self.returns({"code": code, "state": query["state"]})
        self.callbacks.append(f"{query['callback_url']}?{urlencode(returned)}")
        return Fail(302, headers={"Location": self.callbacks[-1]})

    def _exchange(self, body):
        if body["code_challenge_method"] != "S256" or not 43 <= len(body["code_verifier"]) <= 128:
            return Fail(400, "Invalid code_challenge_method")
        digest = hashlib.sha256(body["code_verifier"].encode()).digest()
        if self._challenges.pop(body["code"], None) != base64.urlsafe_b64encode(digest).decode().rstrip("="):
            return Fail(403, "Invalid code or code_verifier")
        return Fail(200, {"key": self.key})
